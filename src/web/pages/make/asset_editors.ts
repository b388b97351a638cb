// The canvas that the editors of art and sound draw on. They are C: see src/web/wasm/studio/editors.c.
import type { Console } from "../console";
import { SCANCODES } from "../devices";
import { askText } from "../dialog";
import { download, make } from "../dom";
import { decode } from "../links";
import { sound } from "../sound";

// These are the numbers of src/studio/ui.
const [PRESS, RELEASE, HOVER, WHEEL] = [1, 4, 8, 16];
const [FACE_BOLD, FACE_MONO] = [1, 2];
const MONO_ADVANCE = 0.6;
const CELL_UNITS = 7;

// The room, in the editors' units, that each of their layouts needs.
const [FULL_WIDTH, FULL_HEIGHT, NARROW_WIDTH, COMPACT_HEIGHT] = [740, 690, 390, 370];
const DOUBLE_CLICK_MILLISECONDS = 350;
const NOTCH_PIXELS = 50;

export interface EditorActions {
  showTab: (tab: number) => void;
  /** The keyboard is to go back to the cart. */
  leave: () => void;
  chooseSheet: () => void;
}

function cssColor(color: number): string {
  return `#${(color & 0xffffff).toString(16).padStart(6, "0")}${(255 - (color >>> 24)).toString(16).padStart(2, "0")}`;
}

export class AssetEditors {
  private readonly canvas = make("canvas", "");
  readonly element = make("section", "asset-editors", this.canvas);
  private needsDrawing = true;
  private lastPress = { time: 0, x: 0, y: 0 };
  private wheel = 0;

  /** `name` is the cart's. */
  constructor(private readonly host: Console, private readonly name: string, private readonly actions: EditorActions) {
    const { canvas } = this;
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: "The editor. Escape leaves it." });
    const context = canvas.getContext("2d", { alpha: false });
    if (context) host.canvasCalls = this.calls(context);
    new ResizeObserver(() => { this.invalidate(); }).observe(canvas);
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) canvas.addEventListener(type, (event) => { this.followPointer(event); });
    canvas.addEventListener("wheel", (event) => { this.turnWheel(event); }, { passive: false });
    canvas.addEventListener("contextmenu", (event) => { event.preventDefault(); });
    canvas.addEventListener("keydown", (event) => { this.pressKey(event); });
    for (const type of ["focus", "blur"]) canvas.addEventListener(type, () => { this.call("web_editors_focus", type === "focus"); });
  }

  /** Call it at each of the display's frames, whichever tab is open. */
  update(tab: number, seconds: number): void {
    const hasMoved = this.host.call("web_editors_update", tab, seconds);
    if (this.element.hidden || !(hasMoved || this.needsDrawing)) return;
    this.needsDrawing = false;
    const { clientWidth, clientHeight } = this.canvas;
    const [width, height] = [Math.round(clientWidth * devicePixelRatio), Math.round(clientHeight * devicePixelRatio)];
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    const isNarrow = clientWidth < 0.8 * FULL_WIDTH;
    const zoom = isNarrow ? width / NARROW_WIDTH : Math.min(width / FULL_WIDTH, height / COMPACT_HEIGHT, Math.max(height / FULL_HEIGHT, devicePixelRatio));
    if (width > 0) this.host.call("web_editors_draw", width, height, Math.max(1, Math.floor(zoom * CELL_UNITS)), matchMedia("(pointer: coarse)").matches);
  }

  invalidate(): void {
    this.needsDrawing = true;
  }

  focus(): void {
    this.canvas.focus({ preventScroll: true });
  }

  private call(name: string, ...values: (number | boolean | string)[]): number {
    this.invalidate();
    return this.host.call(name, ...values);
  }

  // ---- Input

  private pass(kind: number, event: MouseEvent, count: number): void {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    const isTouch = event instanceof PointerEvent && event.pointerType === "touch";
    const button = event.button >= 0 && event.button <= 2 ? event.button + 1 : 0;
    this.call("web_editors_pointer", kind, (event.clientX - box.left) * scale, (event.clientY - box.top) * scale, button, count, event.shiftKey, isTouch);
  }

  private followPointer(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (event.type === "pointermove") {
      this.pass(HOVER, event, 0);
    } else if (event.type === "pointerdown") {
      const { time, x, y } = this.lastPress;
      const isDouble = event.timeStamp - time < DOUBLE_CLICK_MILLISECONDS && Math.hypot(event.clientX - x, event.clientY - y) < 5;
      this.lastPress = { time: isDouble ? 0 : event.timeStamp, x: event.clientX, y: event.clientY };
      this.canvas.setPointerCapture(event.pointerId);
      this.focus();
      this.pass(PRESS, event, isDouble ? 2 : 1);
    } else {
      this.pass(RELEASE, event, 1);
    }
    if (event.type !== "pointermove" && navigator.userActivation.hasBeenActive) sound.wake();
  }

  /** A touchpad sends many small steps, where a wheel sends one for each notch. */
  private turnWheel(event: WheelEvent): void {
    if (event.ctrlKey) return;
    event.preventDefault();
    this.wheel += (event.deltaY || event.deltaX) * (event.deltaMode ? NOTCH_PIXELS : 1);
    if (Math.abs(this.wheel) < NOTCH_PIXELS) return;
    this.pass(WHEEL, event, -Math.sign(this.wheel));
    this.wheel = 0;
  }

  private pressKey(event: KeyboardEvent): void {
    const ctrl = event.ctrlKey || event.metaKey;
    // With Ctrl a key goes by its letter, so that Ctrl+Z undoes under every layout.
    const scancode = SCANCODES.get(ctrl && /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code);
    if (scancode === undefined || event.altKey || (event.code === "Tab" && event.shiftKey)) return;
    sound.wake();
    if (this.call("web_editors_key", scancode, ctrl, event.shiftKey, event.repeat) || (ctrl && event.key === "s")) event.preventDefault();
    if (!this.host.call("web_editors_have_focus")) this.actions.leave();
  }

  // ---- Drawing

  private picture(address: number, columns: number, rows: number, onto = make("canvas", "")): HTMLCanvasElement {
    const image = new ImageData(columns, rows);
    const bytes = new DataView(image.data.buffer);
    new Uint32Array(this.host.memory.buffer, address, columns * rows).forEach((color, i) => { bytes.setUint32(4 * i, (color << 8) | 0xff); });
    if (onto.width < columns || onto.height < rows) Object.assign(onto, { width: Math.max(columns, onto.width), height: Math.max(rows, onto.height) });
    onto.getContext("2d")?.putImageData(image, 0, 0);
    return onto;
  }

  private calls(context: CanvasRenderingContext2D): Console["canvasCalls"] {
    const scratch = make("canvas", "");
    const monospace = getComputedStyle(document.body).getPropertyValue("--mono");
    const fontOf = (face: number, size: number): string => `${face === FACE_BOLD ? "600 " : ""}${String(size)}px ${face === FACE_MONO ? monospace : "system-ui, sans-serif"}`;
    const widths = new Map<string, number>();
    const advance = (character: string, face: number, size: number): number => {
      if (face === FACE_MONO) return size * MONO_ADVANCE;
      const key = `${String(face)} ${String(size)} ${character}`;
      if (!widths.has(key)) widths.set(key, Object.assign(context, { font: fontOf(face, size) }).measureText(character).width);
      return widths.get(key) ?? 0;
    };
    const characters = (address: number, length: number): string[] => Array.from(decode(this.host.bytesAt(address, length)));
    return {
      clip: (x, y, w, h) => {
        context.restore();
        context.save();
        context.beginPath();
        context.rect(x, y, Math.max(w, 0), Math.max(h, 0));
        context.clip();
      },
      fill: (x, y, w, h, color) => { Object.assign(context, { fillStyle: cssColor(color) }).fillRect(x, y, w, h); },
      blit: (x, y, w, h, pixels, columns, rows) => {
        context.imageSmoothingEnabled = false;
        context.drawImage(this.picture(pixels, columns, rows, scratch), 0, 0, columns, rows, x, y, w, h);
      },
      text: (x, y, address, length, face, size, color) => {
        const text = characters(address, length);
        Object.assign(context, { font: fontOf(face, size), fontKerning: "none", fillStyle: cssColor(color) });
        if (face === FACE_MONO) text.forEach((character, i) => { context.fillText(character, x + i * size * MONO_ADVANCE, y); });
        else context.fillText(text.join(""), x, y);
      },
      textWidth: (address, length, face, size) => characters(address, length).reduce((sum, character) => sum + advance(character, face, size), 0),
      // The console is in the middle of a call, so the page changes after it.
      showTab: (tab) => { queueMicrotask(() => { this.actions.showTab(tab); }); },
      importSheet: this.actions.chooseSheet,
      askName: (title, old) => {
        const question = [this.host.textAt(title), "Name", this.host.textAt(old), "Rename"] as const;
        queueMicrotask(() => {
          askText(...question, (name) => {
            this.call("web_editors_rename", name);
            return "";
          });
        });
      },
      exportSheet: (pixels, columns, rows) => {
        this.picture(pixels, columns, rows, Object.assign(make("canvas", ""), { width: columns, height: rows })).toBlob((png) => { if (png) download(`${this.name}-sheet.png`, png); });
      },
    };
  }
}
