// The smooth drawing over a cart's picture, and the handles in it that can be dragged.
import { HEIGHT, WIDTH } from "./console";
import { make } from "./dom";
import type { Player } from "./player";

const SVG = "http://www.w3.org/2000/svg";
const NO_COLOR = -1;
const ARROW_SCANCODES: Record<string, number> = { ArrowRight: 79, ArrowLeft: 80, ArrowDown: 81, ArrowUp: 82 };

// A cart shares the console's memory and can forge what it says. So a line of src/studio/figure/svg.c
// is never given to the browser as markup: only these names, with values that cannot hold a URL.
const ELEMENT = /^<(path|circle|text)( [^>]*?)\/?>(?:(.*)<\/text>)?$/;
const NAME = /^ (d|c?[xy]|r|text-anchor|(?:fill|stroke|font)[a-z-]*)=$/;
const VALUE = /^[-\w .#]*$/;

/** One element, which is changed in place for as long as it has the same tag and attributes. */
class Primitive {
  private line = "";
  /** What stands between the quotation marks: a name, its value, the next name, and so on. */
  private pieces: string[] = [];

  constructor(public element: SVGElement) {}

  show(line: string): void {
    if (line === this.line) return;
    this.line = line;
    const [, tag = "g", attributes = "", text = ""] = ELEMENT.exec(line) ?? [];
    const pieces = attributes.split('"');
    const isAlike = pieces.length === this.pieces.length && pieces.every((piece, i) => i % 2 === 1 || piece === this.pieces[i]);
    if (tag !== this.element.tagName || !isAlike) {
      this.element.replaceWith((this.element = document.createElementNS(SVG, tag)));
      this.pieces = [];
    }
    for (let i = 1; i < pieces.length; i += 2) {
      const value = pieces[i] ?? "";
      if (value === this.pieces[i]) continue;
      const name = NAME.exec(pieces[i - 1] ?? "")?.[1];
      if (name && VALUE.test(value)) this.element.setAttribute(name, value);
    }
    this.pieces = pieces;
    if (tag !== "text") return;
    const words = text.replace(/&#(\d\d);/g, (_, code: string) => String.fromCharCode(Number(code)));
    if (this.element.textContent !== words) this.element.textContent = words;
  }
}

export class Figure {
  private readonly svg = document.createElementNS(SVG, "svg");
  private readonly handles = make("div", "handles");
  private readonly primitives: Primitive[] = [];
  private scale = 1;
  private pointedColor = NO_COLOR;

  constructor(private readonly player: Player) {
    player.host.call("web_use_figure");
    this.svg.setAttribute("viewBox", `0 0 ${String(WIDTH)} ${String(HEIGHT)}`);
    this.svg.ariaHidden = "true";
    const frame = make("div", "figure", this.svg, this.handles);
    player.canvas.after(frame);
    new ResizeObserver(() => {
      this.scale = Math.min(player.canvas.clientWidth / WIDTH, player.canvas.clientHeight / HEIGHT) || 1;
      frame.style.width = `${String(WIDTH * this.scale)}px`;
      frame.style.height = `${String(HEIGHT * this.scale)}px`;
      this.show();
    }).observe(player.canvas);
    this.letFingersScroll();
  }

  /** Call it whenever the picture has changed. */
  show(): void {
    const [places = "", ...lines] = this.player.host.callForText("web_figure", this.scale, this.pointedColor).split("\n").slice(0, -1);
    while (this.primitives.length > lines.length) this.primitives.pop()?.element.remove();
    lines.forEach((line, i) => {
      (this.primitives[i] ??= new Primitive(this.svg.appendChild(document.createElementNS(SVG, "g")))).show(line);
    });
    this.showHandles(places.split(" ").slice(0, -1).slice(0, 32));
  }

  /**
   * Pointing at a quantity, in the picture or in words of the classes c0 to c15 within an element,
   * lights it in all of them. On a touch screen a tap does that.
   */
  linkColors(words: HTMLElement): void {
    const point = (color: number): void => {
      if (color === this.pointedColor) return;
      this.pointedColor = color;
      words.dataset.pointed = `c${String(color)}`;
      this.show();
    };
    const follow = (event: PointerEvent): void => {
      const target = event.target as Element;
      const isOnPicture = this.player.stage.contains(target);
      if (isOnPicture && !event.buttons) point(this.player.host.call("web_color_at", ...this.player.devices.pixelAt(event)));
      else point(Number(/^c(\d+)$/.exec(target.closest("b")?.className ?? "")?.[1] ?? NO_COLOR));
    };
    words.addEventListener("pointermove", follow);
    words.addEventListener("pointerdown", follow);
    words.addEventListener("pointerleave", ({ pointerType }) => { if (pointerType !== "touch") point(NO_COLOR); });
  }

  private showHandles(places: string[]): void {
    while (this.handles.children.length > places.length) this.handles.lastChild?.remove();
    places.forEach((place, i) => {
      const [x = NaN, y = NaN] = place.split(",").map(Number);
      const handle = (this.handles.children[i] ?? this.handles.appendChild(this.makeHandle(i + 1))) as HTMLElement;
      handle.style.translate = `${((x + 0.5) * this.scale).toFixed(1)}px ${((y + 0.5) * this.scale).toFixed(1)}px`;
    });
  }

  private makeHandle(number: number): HTMLElement {
    const { host } = this.player;
    const handle = make("div", "handle");
    Object.assign(handle, { tabIndex: 0, role: "application", ariaLabel: `Handle ${String(number)}. The arrow keys move it.` });
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      handle.addEventListener(type, (event) => {
        if (type === "pointerdown") {
          this.player.focus();
          handle.setPointerCapture(event.pointerId);
          this.player.stage.classList.add("dragged");
        }
        host.call("web_set_mouse", ...this.player.devices.pixelAt(event), event.buttons & 1);
      });
    }
    // After a drag the keys should drive the cart, so a press leaves the focus there.
    handle.addEventListener("mousedown", (event) => { event.preventDefault(); });
    handle.addEventListener("focus", () => host.call("web_choose_handle", number));
    handle.addEventListener("blur", () => {
      host.call("web_choose_handle", 0);
      host.call("web_release_all");
    });
    for (const type of ["keydown", "keyup"] as const) {
      handle.addEventListener(type, (event) => {
        const scancode = ARROW_SCANCODES[event.code];
        if (!scancode) return;
        event.preventDefault();
        host.call("web_set_key", scancode, type === "keydown");
      });
    }
    return handle;
  }

  /** Where the style sheet lets a finger scroll the page by the picture, the cart gets only its taps. */
  private letFingersScroll(): void {
    const { canvas, stage, host } = this.player;
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      stage.addEventListener(type, (event) => {
        if (event.pointerType !== "touch" || event.target !== canvas || getComputedStyle(canvas).touchAction === "none") return;
        event.stopPropagation();
        if (type === "pointerup") for (const held of [1, 0]) host.call("web_set_mouse", ...this.player.devices.pixelAt(event), held);
      }, { capture: true });
    }
  }
}
