// Passes the keyboard, the pointer and gamepads on to the console, which shares them out among the players.
import { type Console, HEIGHT, WIDTH } from "./console";
import { sound } from "./sound";

/** The browser's names for the keys, in runs that begin at these USB scancodes. */
const KEY_RUNS: [number, string[]][] = [
  [4, "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("").map((letter) => `Key${letter}`)],
  [30, "1234567890".split("").map((digit) => `Digit${digit}`)],
  [40, "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash".split(" ")],
  [51, "Semicolon Quote Backquote Comma Period Slash CapsLock".split(" ")],
  [73, "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp".split(" ")],
  [84, "Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal".split(" ").map((name) => `Numpad${name}`)],
  [224, "ControlLeft ShiftLeft AltLeft".split(" ")],
  [228, "ControlRight ShiftRight AltRight".split(" ")],
  [224, ["MetaLeft"]], // a Mac's Cmd counts as Ctrl
  [228, ["MetaRight"]],
];
export const SCANCODES = new Map(KEY_RUNS.flatMap(([first, codes]) => codes.map((code, i) => [code, first + i] as const)));

// For each PadControl of session/devices.h after the four axes, the standard gamepad's button.
const STANDARD_BUTTONS = [6, 7, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 9];
const START_CONTROL = 4 + STANDARD_BUTTONS.indexOf(9);

/** In the order of PadControl, each from -1 to 1. */
function padControls({ axes, buttons, mapping }: Gamepad): number[] {
  const axis = (index: number): number => axes[index] ?? 0;
  const button = (index: number): number => buttons[index]?.value ?? 0;
  if (mapping === "standard") return [...[0, 1, 2, 3].map(axis), ...STANDARD_BUTTONS.map(button)];
  // Of any other pad only the first stick and four buttons can be trusted: a further axis may be a
  // trigger that rests at -1, which would push for ever.
  return [axis(0), axis(1), ...Array<number>(8).fill(0), ...[0, 1, 2, 3].map(button)];
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // a frame may be forbidden them
  }
}

export class Devices {
  /** Whether the press that is held only gave the canvas the focus. */
  private isFocusingClick = false;
  private lastKey = "";
  private holdsStart = false;

  /** Keys count only while the canvas has the focus. */
  constructor(private readonly host: Console, private readonly canvas: HTMLCanvasElement, usesWheel: boolean, signal: AbortSignal) {
    canvas.addEventListener("keydown", (event) => { this.pressKey(event); });
    canvas.addEventListener("keyup", ({ code }) => host.call("web_set_key", SCANCODES.get(code) ?? 0, false));
    canvas.addEventListener("blur", () => host.call("web_release_all"));
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      canvas.addEventListener(type, (event) => { this.followPointer(event); });
    }
    canvas.addEventListener("contextmenu", (event) => { event.preventDefault(); });
    canvas.addEventListener("wheel", (event) => {
      if (!usesWheel || event.ctrlKey || document.activeElement !== canvas) return;
      event.preventDefault();
      host.call("web_turn_wheel", -Math.sign(event.deltaY));
    }, { passive: false });
    addEventListener("gamepaddisconnected", ({ gamepad }) => host.call("web_unplug_pad", gamepad.index), { signal });
  }

  /** The console's pixel under a pointer. The picture keeps its shape, in the middle of the canvas's box. */
  pixelAt(event: MouseEvent): [number, number] {
    const box = this.canvas.getBoundingClientRect();
    const scale = Math.min(box.width / WIDTH, box.height / HEIGHT);
    return [
      Math.floor((event.clientX - box.left - box.width / 2) / scale + WIDTH / 2),
      Math.floor((event.clientY - box.top - box.height / 2) / scale + HEIGHT / 2),
    ];
  }

  /** A gamepad sends no events, so call this before each frame. It says what kind of button went down, if any. */
  pollPads(): "start" | "other" | undefined {
    const pads = connectedPads();
    const presses = pads.flatMap((pad) => padControls(pad).map((value, control) => this.host.call("web_set_pad", pad.index, control, value)));
    const heldStart = this.holdsStart;
    this.holdsStart = pads.some((pad) => padControls(pad)[START_CONTROL]);
    if (this.holdsStart && !heldStart) return "start";
    if (!presses.some(Boolean)) return undefined;
    sound.wake();
    return "other";
  }

  private cartReads(code: string): boolean {
    return Boolean(this.host.call("web_reads_key", SCANCODES.get(code) ?? 0));
  }

  /** A shortcut stays the browser's unless the cart reads all its keys. Shift+Tab, or Tab after Escape, always leaves. */
  private isForBrowser({ code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
    const modifiers = [...(ctrlKey || metaKey ? ["ControlLeft"] : []), ...(altKey ? ["AltLeft"] : [])];
    if (!SCANCODES.has(code) || (code === "Tab" && (shiftKey || this.lastKey === "Escape"))) return true;
    return (code === "Tab" || modifiers.length > 0) && ![code, ...modifiers].every((key) => this.cartReads(key));
  }

  private pressKey(event: KeyboardEvent): void {
    const scancode = SCANCODES.get(event.code) ?? 0;
    if (!this.isForBrowser(event)) event.preventDefault();
    this.lastKey = event.code;
    if (!event.repeat) this.host.call("web_set_key", scancode, true);
    // While Cmd is held, a Mac does not report the release of another key.
    if (event.metaKey && event.key !== "Meta") this.host.call("web_set_key", scancode, false);
    const isShortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
    if (/^.$/u.test(event.key) && !isShortcut) this.host.call("web_type", event.key);
  }

  private followPointer(event: PointerEvent): void {
    if (event.type === "pointerdown") {
      this.isFocusingClick = event.pointerType === "mouse" && document.activeElement !== this.canvas;
      this.canvas.setPointerCapture(event.pointerId);
      this.canvas.focus({ preventScroll: true });
    }
    // The browser counts left, right, middle; the console counts left, middle, right.
    const held = (event.buttons & 1) | ((event.buttons & 4) >> 1) | ((event.buttons & 2) << 1);
    this.host.call("web_set_mouse", ...this.pixelAt(event), this.isFocusingClick ? 0 : held);
  }
}
