// Buttons for a touch screen. They carry the names of the keys that they stand for, since those are
// the names that carts and lessons use, and what they do if the cart says so.
import { make } from "./dom";

/**
 * In the order of the console's buttons. A finger keeps to the group on which it came down, and holds
 * the nearest button of that. So a thumb that slips while it steers cannot press anything else.
 */
const BUTTONS = [
  { name: "up", label: "▲", group: "arrows" }, { name: "down", label: "▼", group: "arrows" },
  { name: "left", label: "◀", group: "arrows" }, { name: "right", label: "▶", group: "arrows" },
  { name: "z", label: "Z", group: "pedals" }, { name: "x", label: "X", group: "pedals" },
  { name: "a", label: "A", group: "a" }, { name: "s", label: "S", group: "s" },
];

export const KEY_LABELS = BUTTONS.map(({ label }) => label);

/** In CSS pixels; 0 on the element. */
function distance(element: Element, { clientX, clientY }: PointerEvent): number {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - clientX, 0, clientX - right), Math.max(top - clientY, 0, clientY - bottom));
}

/**
 * Gives the two halves of the pad. If any button has a meaning, those without one are left out.
 * `onChange` gets the buttons that are held, a bit each.
 */
export function touchButtons(meanings: string[], onChange: (held: number) => void): HTMLElement[] {
  const buttons = BUTTONS.map(({ name, label, group }, i) => ({
    element: make("span", `touch-${name}`, label, make("small", "", meanings[i] ?? "")),
    half: i < 4 ? "arrows" : "letters",
    group,
    bit: 1 << i,
  })).filter((_, i) => meanings[i] || !meanings.some(Boolean));
  const fingers = new Map<number, (typeof buttons)[number]>();

  const follow = (event: PointerEvent): void => {
    const group = event.type === "pointerdown"
      ? buttons.find(({ element }) => element === event.target)?.group
      : fingers.get(event.pointerId)?.group;
    const [nearest] = buttons.filter((button) => button.group === group).sort((a, b) => distance(a.element, event) - distance(b.element, event));
    if (!nearest) return;
    event.preventDefault();
    if (event.type === "pointerup" || event.type === "pointercancel") fingers.delete(event.pointerId);
    else fingers.set(event.pointerId, nearest);
    const held = [...fingers.values()].reduce((bits, { bit }) => bits | bit, 0);
    for (const { element, bit } of buttons) element.classList.toggle("held", (held & bit) !== 0);
    onChange(held);
  };

  return ["arrows", "letters"].map((name) => {
    const half = make("div", `touch ${name}`, ...buttons.filter((button) => button.half === name).map(({ element }) => element));
    half.ariaHidden = "true";
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) half.addEventListener(type, follow);
    // Neither a long press nor a near miss may take the focus from the cart.
    for (const type of ["contextmenu", "mousedown"]) half.addEventListener(type, (event) => { event.preventDefault(); });
    return half;
  });
}
