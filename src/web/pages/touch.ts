// Buttons for a touch screen. Each finger counts by itself, and may slide from one button to another.
import { make } from "./dom";

const LABELS = ["▲", "▼", "◀", "▶", "A", "B", "X", "Y"];
const NAMES = ["up", "down", "left", "right", "a", "b", "x", "y"];

/** `onChange` gets the buttons that are held, a bit each. */
export function touchButtons(onChange: (held: number) => void): HTMLElement {
  const keys = NAMES.map((name, bit) => make("span", `touch-${name}`, LABELS[bit] ?? ""));
  const pad = make("div", "touch", make("div", "touch-group", ...keys.slice(0, 4)), make("div", "touch-group", ...keys.slice(4)));
  pad.ariaHidden = "true";
  const fingers = new Map<number, number>();

  const follow = (event: PointerEvent): void => {
    if (event.type === "pointermove" && !fingers.has(event.pointerId)) return;
    event.preventDefault();
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (event.type === "pointerup" || event.type === "pointercancel") fingers.delete(event.pointerId);
    else fingers.set(event.pointerId, keys.findIndex((key) => key === under));
    const held = [...fingers.values()].reduce((bits, bit) => (bit < 0 ? bits : bits | (1 << bit)), 0);
    keys.forEach((key, bit) => key.classList.toggle("held", Boolean((held >> bit) & 1)));
    onChange(held);
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) pad.addEventListener(type, follow);
  pad.addEventListener("contextmenu", (event) => { event.preventDefault(); });
  return pad;
}
