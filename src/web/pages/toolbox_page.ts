// The page of the reader's own toolbox: a slot for each function of the course, filled as it passes.
import { download, find, setText } from "./dom";
import { TOOLBOX_FOLDER, toolboxHeader } from "./progress";
import { readStored, watchStorage } from "./storage";

const slots = [...document.querySelectorAll<HTMLDetailsElement>("[data-function]")];
const save = find(HTMLButtonElement, "#download");

function show(): void {
  let count = 0;
  for (const slot of slots) {
    const piece = readStored(`${TOOLBOX_FOLDER}${slot.dataset.function ?? ""}.h`);
    slot.classList.toggle("kept", Boolean(piece));
    setText(find(HTMLElement, "pre", slot), piece ?? "");
    if (piece) count++;
  }
  Object.assign(find(HTMLProgressElement, "progress"), { max: slots.length, value: count });
  setText(find(HTMLElement, "#count"), `${String(count)} of ${String(slots.length)} are yours.`);
  save.disabled = count === 0;
}

save.addEventListener("click", () => { download("my_toolbox.h", toolboxHeader(save.dataset.start ?? "")); });
show();
watchStorage(show);
