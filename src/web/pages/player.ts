// A cart that plays in an element: its picture, its messages, and the controls below it.
import { type CartOptions, openCart, type Parts } from "./bundle";
import { type Console, HEIGHT, WIDTH } from "./console";
import { Devices } from "./devices";
import { button, download, make, messageOf, setText } from "./dom";
import { keepPixelsEven } from "./even_pixels";
import { pauseMenu } from "./pause_menu";
import type { Status } from "./report";
import { sound } from "./sound";
import { KEY_LABELS, touchButtons } from "./touch";

export const NOT_SAVED = "Not saved: this browser's storage is full or blocked. Your work lasts only until you close the page.";

export interface PlayerOptions extends CartOptions {
  /** A game is the page's main thing: it has the wheel and controls of its own, and pauses without the focus. */
  isGame: boolean;
}

export class Player {
  readonly canvas = make("canvas", "screen");
  readonly stage = make("div", "stage", this.canvas);
  readonly controls = make("div", "controls");
  readonly devices: Devices;
  /** Called after each turn of the loop in which the picture changed. */
  onPicture: () => void = () => undefined;
  private readonly enlarge = keepPixelsEven(this.canvas);
  private readonly notice = make("p", "notice");
  private readonly trouble = make("p", "trouble");
  private readonly notSaved = make("p", "not-saved");
  private readonly stopped = new AbortController();
  private touchPad: HTMLElement[] = [];
  private touchNames = "";
  private menu?: HTMLElement;
  private downloadButton?: HTMLButtonElement;
  private noticeTimer = 0;

  /** Leaves the element as it is if the cart cannot be opened. */
  static async start(parent: HTMLElement, parts: Parts, options: PlayerOptions): Promise<Player> {
    const device = matchMedia("(pointer: coarse)").matches ? "touch" : "browser";
    return new Player(parent, await openCart(parts, { ...options, input: options.input ?? `set device=${device}` }), options.isGame);
  }

  private constructor(parent: HTMLElement, readonly host: Console, isGame: boolean) {
    this.devices = new Devices(host, this.canvas, isGame, this.stopped.signal);
    this.show(parent);
    if (isGame) this.addGameControls(parent);
    const samples = new Map<string, Promise<AudioBuffer>>();
    host.connect({
      showMessage: (text) => { this.say(text); },
      showSave: (name) => { this.offerDownload(name); },
      playSound: (frame) => { sound.playFrame(frame); },
      playSample: (name, file) => {
        sound.playSample(name, file, samples).catch(() => { this.say(`This browser cannot play ${name}.`); });
      },
    });
    addEventListener("pagehide", () => host.call("web_flush"), { signal: this.stopped.signal });
    requestAnimationFrame(this.turn);
  }

  stop(): void {
    this.stopped.abort();
    this.host.call("web_flush");
  }

  status(): Status {
    return this.host.callForJson("web_report", false) as Status;
  }

  /** Gives the cart the keyboard. */
  focus(): void {
    this.canvas.focus({ preventScroll: true });
  }

  /** Shows a message for long enough to read it. */
  say(message: string): void {
    this.notice.textContent = message;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => { this.notice.textContent = ""; }, 4000 + 40 * message.length);
  }

  /** Call it again when new code may have given the buttons other names. */
  showTouchButtons(): void {
    const names = this.buttonNames();
    if (names.join("\n") === this.touchNames) return;
    this.touchNames = names.join("\n");
    for (const half of this.touchPad) half.remove();
    this.touchPad = touchButtons(names, (held) => {
      this.focus();
      this.host.call("web_set_touch", held);
    });
    this.stage.after(...this.touchPad);
  }

  private buttonNames(): string[] {
    return KEY_LABELS.map((_, i) => this.host.callForText("web_button_name", i));
  }

  private show(parent: HTMLElement): void {
    Object.assign(this.canvas, { width: WIDTH, height: HEIGHT, tabIndex: 0, role: "application" });
    this.canvas.ariaLabel = "The cart. While it has the focus, the arrows and Z, X, A and S play it. Shift and Tab leave it.";
    this.notice.role = "status";
    this.trouble.role = this.notSaved.role = "alert";
    this.stage.append(this.notice, this.trouble);
    parent.replaceChildren(this.stage);
    this.showTouchButtons();
    for (const type of ["keydown", "pointerdown", "pointerup"]) {
      // To a browser only the lifting of a finger is a press that allows sound.
      parent.addEventListener(type, () => { if (navigator.userActivation.hasBeenActive) sound.wake(); }, { signal: this.stopped.signal });
    }
  }

  private addGameControls(parent: HTMLElement): void {
    const mute = this.gameButton("Mute", () => { mute.ariaPressed = String(sound.isMuted = !sound.isMuted); });
    mute.ariaPressed = String(sound.isMuted);
    this.menu = pauseMenu(this.buttonNames(), {
      resume: () => { this.resume(); },
      restart: () => {
        this.host.call("web_restart");
        this.resume();
      },
    });
    this.canvas.after(this.menu);
    this.controls.append(this.notSaved, button("Menu", () => { this.openMenu(); }), mute);
    if (document.fullscreenEnabled) {
      this.controls.append(this.gameButton("Full screen", () => {
        void (document.fullscreenElement ? document.exitFullscreen() : parent.requestFullscreen());
      }));
    }
    parent.append(this.controls);
    const restartIfEnded = (): void => { if (this.status().hasQuit) this.host.call("web_restart"); };
    this.stage.addEventListener("click", () => { this.resume(); restartIfEnded(); });
    this.canvas.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") restartIfEnded();
      if (key === "Escape") this.openMenu();
    });
    this.canvas.addEventListener("blur", () => { this.pause(true); });
    this.canvas.addEventListener("focus", () => { this.pause(false); });
  }

  private gameButton(label: string, action: () => void): HTMLButtonElement {
    return button(label, () => {
      action();
      this.focus();
    });
  }

  private pause(isPaused: boolean): void {
    this.host.call("web_pause", isPaused);
    if (this.menu) this.menu.hidden = !isPaused;
  }

  private openMenu(): void {
    this.pause(true);
    this.menu?.querySelector("button")?.focus({ preventScroll: true });
  }

  private resume(): void {
    this.focus();
    this.pause(false);
  }

  private offerDownload(name: string): void {
    this.downloadButton?.remove();
    this.downloadButton = this.gameButton(`Download ${name}`, () => { download(name, this.host.callForText("web_save_text", name)); });
    this.notSaved.after(this.downloadButton);
  }

  private showPicture(address: number): void {
    const pixels = new Uint8ClampedArray(this.host.memory.buffer, address, WIDTH * HEIGHT * 4);
    this.canvas.getContext("2d")?.putImageData(new ImageData(pixels, WIDTH), 0, 0);
    this.enlarge();
    const { failure, hasQuit, border, cannotSave } = this.status();
    this.stage.style.backgroundColor = border;
    setText(this.trouble, failure || (hasQuit ? "The cart has ended. Click it to start again." : ""));
    setText(this.notSaved, cannotSave ? NOT_SAVED : "");
    this.onPicture();
  }

  // A hidden tab gets no animation frames, and so rests.
  private readonly turn = (milliseconds: number): void => {
    if (this.stopped.signal.aborted) return;
    try {
      const pressed = this.devices.pollPads();
      if (pressed && this.menu) this.pause(pressed === "start" && this.menu.hidden);
      const picture = this.host.call("web_update", milliseconds / 1000);
      if (picture) this.showPicture(picture);
      requestAnimationFrame(this.turn);
    } catch (error) {
      this.trouble.textContent = `The cart has damaged the console (${messageOf(error)}). Load the page again; your work is kept.`;
    }
  };
}

/** Puts the reason that a cart could not start in its place. */
export function showFailure(parent: HTMLElement, error: unknown): void {
  const message = make("p", "trouble", messageOf(error));
  message.role = "alert";
  parent.replaceChildren(make("div", "stage", message));
}
