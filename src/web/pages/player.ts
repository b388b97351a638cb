// A cart that plays in an element: its picture, sound, devices and saves, at 60 frames a second.
import { type Bundle, fromBase64, load, type Loaded, type Parts } from "./bundle";
import { type CartEvent, type Console, HEIGHT, WIDTH } from "./console";
import { Devices } from "./devices";
import { button, download, make, messageOf, setText } from "./dom";
import type { Status } from "./report";
import { Sound } from "./sound";
import { BrowserStore } from "./storage";
import { touchButtons } from "./touch";

const FRAME_MS = 1000 / 60;
// A frame may run this early, so that a 60 Hz display's jitter does not make them come in twos and none.
const EARLY_MS = 4;
// Being further behind than this is a stall, or a hidden tab, and is not made up.
const STALL_MS = 4 * FRAME_MS;
const WORK_SECONDS = 0.01;

export interface PlayerOptions {
  /** What its saves' keys begin with, before the cart's name. */
  savesPrefix: string;
  input?: string;
  /** Whether it is the page's main thing, and so has the wheel and buttons of its own. */
  isGame: boolean;
}

export class Player {
  readonly canvas = make("canvas", "screen");
  readonly stage = make("div", "stage", this.canvas);
  readonly host: Console;
  readonly devices: Devices;
  readonly saves: BrowserStore;
  /** Called after each turn of the loop in which the picture changed. */
  onPicture: () => void = () => undefined;
  private readonly sound = new Sound();
  private readonly notice = make("p", "notice");
  private readonly trouble = make("p", "trouble");
  private storageTrouble = "";
  private noticeTimer = 0;
  private nextFrame = 0;
  private request = 0;

  static async start(parent: HTMLElement, parts: Parts, options: PlayerOptions): Promise<Player> {
    return new Player(parent, parts.bundle, await load(parts), options);
  }

  private constructor(parent: HTMLElement, private readonly bundle: Bundle, loaded: Loaded, options: PlayerOptions) {
    this.host = loaded.host;
    this.devices = new Devices(this.canvas, options.isGame);
    this.saves = new BrowserStore(`${options.savesPrefix}${loaded.name}/`, (message, isLasting) => {
      if (isLasting) this.storageTrouble = message;
      else this.say(message);
    }, true);
    this.host.onEvent = (event) => { this.takeEvent(event); };
    this.addSaves();
    loaded.open(options.input ?? "");
    this.openFile();
    this.show(parent, options.isGame);
    this.request = requestAnimationFrame(this.turn);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.sound.close();
  }

  status(): Status {
    return this.host.callForJson("web_report", false) as Status;
  }

  restart(): void {
    this.addSaves();
    this.host.call("web_restart");
    this.openFile();
  }

  /** Plays one frame with whatever is held. */
  playFrame(): void {
    this.devices.hold(this.host);
    if (this.host.call("web_takes_over")) this.restart();
    if (this.host.call("web_play")) this.sound.playFrame(this.host);
  }

  /** Shows a message for long enough to read it. */
  say(message: string): void {
    this.notice.textContent = message;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => { this.notice.textContent = ""; }, 4000 + 40 * message.length);
  }

  private addSaves(): void {
    for (const [name, text] of this.saves.entries()) this.host.call("web_add_save", name, text);
  }

  private openFile(): void {
    if (this.bundle.opens) this.host.call("web_drop", this.bundle.opens.name, this.bundle.opens.text);
  }

  private show(parent: HTMLElement, isGame: boolean): void {
    Object.assign(this.canvas, { width: WIDTH, height: HEIGHT, tabIndex: 0, role: "application" });
    this.canvas.ariaLabel = "The cart. While it has the focus, the arrows and Z, X, A and S play it.";
    this.notice.role = "status";
    this.trouble.role = "alert";
    this.stage.append(this.notice, this.trouble);
    const touch = touchButtons((held) => { this.devices.touched = held; });
    parent.classList.add("player");
    parent.replaceChildren(this.stage, touch);
    if (isGame) this.stage.append(this.cornerButtons(parent));
    for (const element of [this.stage, touch]) {
      for (const type of ["keydown", "pointerdown", "pointerup"]) {
        // Only a finger's lifting counts as a press to a browser.
        element.addEventListener(type, () => { if (navigator.userActivation.hasBeenActive) this.sound.wake(); });
      }
    }
  }

  private cornerButtons(parent: HTMLElement): HTMLElement {
    const thenPlayOn = (action: () => void) => () => {
      action();
      this.canvas.focus({ preventScroll: true });
    };
    const mute = button("♪", thenPlayOn(() => {
      this.sound.isMuted = !this.sound.isMuted;
      mute.ariaPressed = String(this.sound.isMuted);
    }), "Mute");
    const corner = make("div", "corner", mute);
    const toggleFullScreen = (): void => {
      void (document.fullscreenElement ? document.exitFullscreen() : parent.requestFullscreen());
    };
    if (document.fullscreenEnabled) corner.append(button("↗", thenPlayOn(toggleFullScreen), "Full screen"));
    this.canvas.addEventListener("click", () => {
      if (this.status().hasQuit) this.restart();
    });
    return corner;
  }

  private takeEvent({ kind, name, text }: CartEvent): void {
    if (kind === "trace") console.log(text);
    if (kind === "save") this.saves.set(name, text);
    if (kind === "showSave") download(name, this.saves.get(name) ?? "");
    if (kind === "rejectSave") this.saves.protect(name);
    if (kind === "notice" || kind === "warning" || kind === "rejectSave") this.say(text ?? "");
    if (kind === "sample") {
      this.sound.playSample(name, () => fromBase64(this.bundle.files[`assets/${name}`] ?? "")).catch(() => {
        this.say(`This browser cannot play ${name}.`);
      });
    }
  }

  private drawPicture(): void {
    const address = this.host.call("web_work", WORK_SECONDS);
    if (!address) return;
    const pixels = new Uint8ClampedArray(this.host.memory.buffer, address, WIDTH * HEIGHT * 4);
    this.canvas.getContext("2d")?.putImageData(new ImageData(pixels, WIDTH), 0, 0);
    const { failure, hasQuit, border } = this.status();
    this.stage.style.background = border;
    setText(this.trouble, failure || (hasQuit ? "The cart has ended. Click it to start again." : this.storageTrouble));
    this.onPicture();
  }

  // A hidden tab gets no animation frames, and so rests.
  private readonly turn = (now: number): void => {
    try {
      if (now - this.nextFrame > STALL_MS) this.nextFrame = now;
      for (; this.nextFrame <= now + EARLY_MS; this.nextFrame += FRAME_MS) {
        if (this.host.call("web_is_due")) this.playFrame();
      }
      this.drawPicture();
      this.request = requestAnimationFrame(this.turn);
    } catch (error) {
      this.trouble.textContent = `The cart has damaged the console (${messageOf(error)}). Load the page again; your work is kept.`;
    }
  };
}

/** Puts the reason that a cart could not start in its place. */
export function showFailure(parent: HTMLElement, error: unknown): void {
  const message = make("p", "trouble", messageOf(error));
  message.role = "alert";
  parent.classList.add("player");
  parent.replaceChildren(make("div", "stage", message));
}
