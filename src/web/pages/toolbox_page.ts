// The page of the reader's own toolbox: a slot for each function of the course, filled as it passes.
import { download, find, setText } from "./dom";
import { listStored, readStored, watchStorage } from "./storage";

// src/studio/session/own_toolbox.h describes the folder.
const FOLDER = "work/toolbox/";
const slots = [...document.querySelectorAll<HTMLDetailsElement>("[data-function]")];
const save = find(HTMLButtonElement, "#download");

function show(): void {
  let count = 0;
  for (const slot of slots) {
    const piece = readStored(`${FOLDER}${slot.dataset.function ?? ""}.h`);
    slot.classList.toggle("kept", Boolean(piece));
    setText(find(HTMLElement, "pre", slot), piece ?? "");
    if (piece) count++;
  }
  Object.assign(find(HTMLProgressElement, "progress"), { max: slots.length, value: count });
  setText(find(HTMLElement, "#count"), `${String(count)} of ${String(slots.length)} are yours.`);
  save.disabled = count === 0;
}

save.addEventListener("click", () => {
  const pieces = listStored(FOLDER).map((file) => readStored(FOLDER + file));
  download("my_toolbox.h", [save.dataset.start, ...pieces].join("\n"));
});
show();
watchStorage(show);
