// Gathers the keyboard, the pointer, pads and the touch buttons into the input of a frame.
import { type Console, HEIGHT, WIDTH } from "./console";

// Keys are known by their places. Each list is in the order of the console's buttons.
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const ONE_PLAYER = [...ARROWS, "KeyZ", "KeyX", "KeyA", "KeyS"];
const FIRST_OF_TWO = ["KeyW", "KeyS", "KeyA", "KeyD", "ShiftLeft"];
const SECOND_OF_TWO = [...ARROWS, "ShiftRight"];

// For each of the console's buttons, those of a standard gamepad that press it.
const PAD_BUTTONS = [[12], [13], [14], [15], [0, 7], [1, 6], [2, 4], [3, 5]];
const STICK_PRESSED = 0.5;
const DEAD_ZONE = 0.15;

const KEY_NAMES: Record<string, string> = {
  Equal: "equals", BracketLeft: "leftbracket", BracketRight: "rightbracket", Quote: "apostrophe",
  Backquote: "grave", Enter: "return", ShiftLeft: "shift", ShiftRight: "shift", NumpadAdd: "padplus",
  NumpadSubtract: "padminus", NumpadDecimal: "padperiod",
};

/** A key's name in an input file. */
function nameOf(code: string): string {
  return KEY_NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "pad").toLowerCase();
}

/** Tab, the function keys and anything with Ctrl, Alt or Cmd stay the browser's. */
function isTheBrowsers(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(event.code);
}

function padButtons(pad: Gamepad): number {
  const [x = 0, y = 0] = pad.axes;
  const byStick = [-y, y, -x, x].map((push) => push > STICK_PRESSED);
  return PAD_BUTTONS.reduce(
    (held, sources, bit) => (byStick[bit] === true || sources.some((i) => pad.buttons[i]?.pressed) ? held | (1 << bit) : held),
    0,
  );
}

function beyondDeadZone(axis = 0): number {
  return (Math.sign(axis) * Math.max(0, Math.abs(axis) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // a frame may be forbidden them
  }
}

export class Devices {
  /** The touch buttons that are held, a bit each. */
  touched = 0;
  /** While this is false the pointer works the page, not the cart. */
  takesPointer = true;
  private readonly held = new Set<string>();
  // A tap is kept until a frame has seen it.
  private readonly tapped = new Set<string>();
  private readonly typed: string[] = [];
  private mouse = { x: 0, y: 0, held: 0, tapped: 0, wheel: 0 };

  /** Keys count only while the canvas has the focus. */
  constructor(private readonly canvas: HTMLCanvasElement, takesWheel: boolean) {
    canvas.addEventListener("keydown", (event) => {
      if (isTheBrowsers(event)) return;
      event.preventDefault();
      this.held.add(event.code);
      if (!event.repeat) this.tapped.add(event.code);
      if (/^.$/u.test(event.key)) this.typed.push(event.key);
    });
    canvas.addEventListener("keyup", (event) => this.held.delete(event.code));
    canvas.addEventListener("blur", () => { this.held.clear(); });
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      canvas.addEventListener(type, (event) => { this.followPointer(event); });
    }
    canvas.addEventListener("contextmenu", (event) => { event.preventDefault(); });
    canvas.addEventListener("wheel", (event) => {
      if (!takesWheel || event.ctrlKey || document.activeElement !== canvas) return;
      event.preventDefault();
      this.mouse.wheel -= Math.sign(event.deltaY);
    }, { passive: false });
  }

  /** The console's pixel under a pointer. The picture keeps its shape, in the middle of the canvas's box. */
  pixelAt(event: MouseEvent): { x: number; y: number } {
    const box = this.canvas.getBoundingClientRect();
    const scale = Math.min(box.width / WIDTH, box.height / HEIGHT);
    return {
      x: Math.floor((event.clientX - box.left - box.width / 2) / scale + WIDTH / 2),
      y: Math.floor((event.clientY - box.top - box.height / 2) / scale + HEIGHT / 2),
    };
  }

  private followPointer(event: PointerEvent): void {
    if (!this.takesPointer) return;
    if (event.type === "pointerdown") this.canvas.setPointerCapture(event.pointerId);
    // The browser counts left, right, middle; the console counts left, middle, right.
    const held = (event.buttons & 1) | ((event.buttons & 4) >> 1) | ((event.buttons & 2) << 1);
    this.mouse = { ...this.mouse, ...this.pixelAt(event), held, tapped: this.mouse.tapped | held };
  }

  private buttonsOf(codes: string[]): number {
    return codes.reduce((held, code, bit) => (this.held.has(code) || this.tapped.has(code) ? held | (1 << bit) : held), 0);
  }

  /** Those whom the pads do not cover get the keyboard, and come first. */
  private holdButtons(host: Console): void {
    const seating = host.call("web_seating");
    const [players, readsSecondPad, claimsLetters] = [seating & 7, seating & 8, seating & 16];
    const pads = connectedPads();
    const onKeyboard = players > 1 ? Math.min(Math.max(players - pads.length, 0), 2) : 0;
    let buttons = onKeyboard === 2
      ? this.buttonsOf(FIRST_OF_TWO) | (this.buttonsOf(SECOND_OF_TWO) << 8)
      : this.buttonsOf(claimsLetters ? ARROWS : ONE_PLAYER);
    pads.forEach((pad, seat) => {
      const player = readsSecondPad ? onKeyboard + seat : 0;
      if (player > 3) return;
      buttons |= padButtons(pad) << (8 * player);
      for (const side of [0, 1]) {
        const [x, y] = [beyondDeadZone(pad.axes[2 * side]), beyondDeadZone(pad.axes[2 * side + 1])];
        if (x || y) host.call("web_hold_stick", player, side, x, y);
      }
    });
    host.call("web_hold_buttons", buttons | this.touched);
  }

  /** Hands the console all that is held, for its next frame. */
  hold(host: Console): void {
    this.holdButtons(host);
    for (const code of new Set([...this.held, ...this.tapped])) host.call("web_hold_key", nameOf(code));
    host.call("web_hold_mouse", this.mouse.x, this.mouse.y, this.mouse.held | this.mouse.tapped, this.mouse.wheel);
    if (this.typed.length) host.call("web_type", this.typed.splice(0, 3).join(""));
    this.tapped.clear();
    this.mouse.tapped = this.mouse.wheel = 0;
  }
}
