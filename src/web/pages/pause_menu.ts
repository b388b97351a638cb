// What lies over a game while it is paused: going on, starting again, the volume and the cart's controls.
import { button, make } from "./dom";
import { sound } from "./sound";
import { KEY_LABELS } from "./touch";

export interface PauseActions {
  resume: () => void;
  restart: () => void;
}

/** Buttons that do the same share a row. */
function controlsList(names: string[]): HTMLElement {
  const meanings = names.some(Boolean) ? names : ["Directions", "Directions", "Directions", "Directions", "Buttons", "Buttons", "Buttons", "Buttons"];
  const rows = [...new Set(meanings)].filter(Boolean).flatMap((meaning) => [
    make("dt", "", ...KEY_LABELS.filter((_, i) => meanings[i] === meaning).map((label) => make("kbd", "", label))),
    make("dd", "", meaning),
  ]);
  return make("dl", "", ...rows);
}

function volumeSlider(): HTMLElement {
  const slider = Object.assign(make("input", ""), { type: "range", min: "0", max: "10", value: String(sound.volume) });
  slider.addEventListener("input", () => { sound.volume = slider.valueAsNumber; });
  return make("label", "", "Volume", slider);
}

/** `buttonNames` says what each of the console's buttons does. The menu begins hidden. */
export function pauseMenu(buttonNames: string[], { resume, restart }: PauseActions): HTMLElement {
  const actions = make("div", "", make("strong", "", "Paused"), button("Resume", resume), button("Restart", restart), volumeSlider());
  const panel = make("div", "", actions, controlsList(buttonNames));
  const menu = make("div", "pause-menu", panel);
  Object.assign(menu, { hidden: true, role: "dialog", ariaLabel: "Paused" });
  // A click on the picture around the panel resumes too.
  panel.addEventListener("click", (event) => { event.stopPropagation(); });
  menu.addEventListener("keydown", ({ key }) => { if (key === "Escape") resume(); });
  return menu;
}
