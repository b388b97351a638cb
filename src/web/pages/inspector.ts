// What stands around a cart's picture: its figure, its keys and numbers, and the controls for time,
// watches and tweaks.
import { button, make, setText } from "./dom";
import { Figure } from "./figure";
import type { Player } from "./player";
import type { LessonReport, PlottedWatch, Report, Tweak } from "./report";

type Readout = LessonReport["readouts"][number];

// As many as playback/slider.c tells apart, so that each press of an arrow key changes the value.
const SLIDER_STEPS = 80;

function svg(viewBox: string, className: string, ...pathClasses: string[]): [SVGElement, ...SVGElement[]] {
  const element = (tag: string, name: string): SVGElement => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    made.setAttribute("class", name);
    return made;
  };
  const root = element("svg", className);
  const paths = pathClasses.map((name) => element("path", name));
  root.setAttribute("viewBox", viewBox);
  root.ariaHidden = "true";
  root.append(...paths);
  return [root, ...paths];
}

function trace(path: SVGElement | undefined, outline: string): void {
  if (path && path.getAttribute("d") !== outline) path.setAttribute("d", outline);
}

function curve(shares: (number | null)[]): string {
  const points = shares.flatMap((share, i) => (share === null ? [] : [i, 19 - 18 * share]));
  return points.length ? `M${points.join(" ")}` : "";
}

function slider(name: string, onInput: (value: number) => void): HTMLInputElement {
  const input = make("input", "");
  input.type = "range";
  input.ariaLabel = name;
  input.addEventListener("input", () => { onInput(input.valueAsNumber); });
  return input;
}

/** A row is made once for each name and never moved, so that a slider lasts through a drag. */
class Rows<T extends { name: string }> {
  private readonly rows = new Map<string, [HTMLElement, (item: T) => void]>();

  constructor(readonly element: HTMLElement, private readonly makeRow: (item: T) => [HTMLElement, (item: T) => void]) {}

  /** During a replay the cart has not yet named all its items, and so the others stay. */
  show(items: T[], isComplete: boolean): void {
    for (const item of items) {
      const row = this.rows.get(item.name) ?? this.makeRow(item);
      if (!this.rows.has(item.name)) this.element.append(row[0]);
      this.rows.set(item.name, row);
      row[1](item);
    }
    for (const [name, [element]] of this.rows) {
      if (!isComplete || items.some((item) => item.name === name)) continue;
      element.remove();
      this.rows.delete(name);
    }
  }
}

/** A press on the plot gives `seek` its share of the run's length. */
function watchRow({ name }: PlottedWatch, seek: (share: number) => void): [HTMLElement, (watch: PlottedWatch) => void] {
  const value = make("span", "value");
  const [plot, old, now] = svg("0 0 95 20", "plot", "old", "now");
  plot.setAttribute("preserveAspectRatio", "none");
  plot.addEventListener("click", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    seek((clientX - left) / width);
  });
  return [make("div", "row", make("span", "name", name), plot, value), (watch) => {
    setText(value, watch.value?.toFixed(watch.isWhole ? 0 : 3) ?? "");
    trace(old, curve(watch.oldCurve));
    trace(now, curve(watch.curve));
  }];
}

function readoutRow({ name }: Readout): [HTMLElement, (readout: Readout) => void] {
  const value = make("span", "");
  const row = make("b", "", `${name} `, value);
  let room = 0; // in characters; it never shrinks, so that the row stands still
  return [row, (readout) => {
    room = Math.max(room, readout.value.replace("-", "").length + 1);
    value.style.minWidth = `${String(room)}ch`;
    row.className = `c${String(readout.color)}`;
    setText(value, readout.value);
  }];
}

/** The buttons of the touch pad that a list such as "Left/Right steer, Z/Up throttle" names, with what they do. */
function buttonsOf(keys: string): Map<string, string> {
  const used = new Map<string, string>();
  for (const item of keys.split(", ")) {
    const [caps = "", ...words] = item.split(" ");
    const names = caps.toLowerCase().replace("arrows", "up/down/left/right").split("/");
    const letters = names.filter((name) => name.length === 1);
    for (const name of letters.length ? letters : names) used.set(name, letters.length ? words[0] ?? "" : "");
  }
  return used;
}

export class Inspector {
  private readonly keys = make("p", "keys for-keys");
  private readonly readouts = new Rows(make("p", "readouts"), readoutRow);
  private readonly watches = new Rows(make("div", "watches"), (watch: PlottedWatch) =>
    watchRow(watch, (share) => { this.act("web_seek", Math.round(share * this.player.status().length)); }));
  private readonly tweaks = new Rows(make("div", "tweaks"), (tweak: Tweak) => this.tweakRow(tweak));
  private readonly pause = button("Pause", () => { this.togglePause(); });
  private readonly slow = button("Slow", () => { this.act("web_slow", !this.player.status().slow); this.player.focus(); });
  private readonly time = slider("Time", (frame) => { this.act("web_seek", frame); });
  private readonly frame = make("span", "value");
  private readonly drive = button("Drive", () => { this.toggle(this.drive, "driving"); });
  private readonly sliders = button("Sliders", () => { this.toggle(this.sliders, "tweaking"); });
  private shownKeys = "";
  readonly figure: Figure;
  /** Says which line drew a pixel. */
  readonly site = make("p", "site");

  /** `onAction` is called after anything that may have changed the run. */
  constructor(private readonly parent: HTMLElement, private readonly player: Player, private readonly onAction: () => void) {
    this.figure = new Figure(player);
    this.drive.className = "drive";
    this.drive.ariaPressed = this.sliders.ariaPressed = "false";
    this.drive.addEventListener("click", () => { this.act("web_pause", false); });
    const transport = make("div", "transport", this.pause,
      button("◂", () => { this.act("web_seek", player.status().frame - 1); }, "Frame back"),
      button("▸", () => { this.act("web_step_forward"); }, "Frame forward"),
      this.slow, button("↺", () => { this.act("web_restart"); player.focus(); }, "Restart"),
      make("span", "gap"), this.sliders, this.drive);
    if (matchMedia("(min-width: 60rem)").matches) this.toggle(this.sliders, "tweaking");
    this.site.role = "status";
    parent.classList.add("inspector");
    parent.append(make("div", "numbers", this.keys, this.readouts.element), make("div", "time-bar", this.time, this.frame), transport,
      this.site, make("div", "tools", this.tweaks.element, this.watches.element));
    player.canvas.addEventListener("click", (event) => {
      if (player.status().paused) this.act("web_find_pixel", ...player.devices.pixelAt(event));
    });
    this.site.after(make("div", "calls",
      button("◂ Draw call", () => { this.act("web_step_call", -1); }),
      button("Draw call ▸", () => { this.act("web_step_call", 1); })));
  }

  show(report: Report): void {
    setText(this.pause, report.paused ? "Play" : "Pause");
    this.pause.ariaPressed = String(report.paused);
    this.slow.ariaPressed = String(report.slow);
    this.parent.classList.toggle("paused", report.paused);
    this.time.max = String(report.length);
    this.time.valueAsNumber = report.frame;
    setText(this.frame, `${(report.frame / 60).toFixed(2)} s`);
    this.watches.show(report.watches, !report.isReplaying);
    this.tweaks.show(report.tweaks, !report.isReplaying);
    this.figure.show();
    if (!report.lesson) return;
    this.readouts.show(report.lesson.readouts, !report.isReplaying);
    this.showKeys(report.lesson.keys);
  }

  /** From a list such as "Left/Right steer, Z throttle". */
  private showKeys(keys: string): void {
    if (keys === this.shownKeys) return;
    this.shownKeys = keys;
    this.keys.replaceChildren(...keys.split(", ").map((item) => {
      const [caps = "", ...words] = item.split(" ");
      return make("span", "", ...caps.split("/").map((cap) => make("kbd", "", cap)), ` ${words.join(" ")}`);
    }));
    const used = buttonsOf(keys);
    for (const key of this.parent.querySelectorAll<HTMLElement>(".touch span")) {
      const meaning = used.get(/touch-(\w+)/.exec(key.className)?.[1] ?? "");
      key.hidden = meaning === undefined;
      key.querySelector("small")?.replaceChildren(meaning ?? "");
    }
  }

  /** Shows or hides a part, by a class of the parent's. */
  private toggle(switcher: HTMLElement, className: string): void {
    switcher.ariaPressed = String(this.parent.classList.toggle(className));
  }

  private act(call: string, ...values: (number | boolean | string)[]): void {
    this.player.host.call(call, ...values);
    this.onAction();
  }

  private togglePause(): void {
    const wasPaused = this.player.status().paused;
    this.act("web_pause", !wasPaused);
    if (wasPaused) this.player.focus();
  }

  private tweakRow({ name }: Tweak): [HTMLElement, (tweak: Tweak) => void] {
    const input = slider(name, (step) => { this.act("web_tweak", name, step / SLIDER_STEPS); });
    const value = button("", () => { this.act("web_tweak", name, -1); }, `Reset ${name}`);
    input.max = String(SLIDER_STEPS);
    value.className = "value";
    return [make("div", "row", make("span", "name", name), input, value), (tweak) => {
      if (document.activeElement !== input) input.valueAsNumber = tweak.share * SLIDER_STEPS;
      input.ariaValueText = tweak.value;
      setText(value, tweak.value);
      value.disabled = !tweak.isChanged;
    }];
  }
}
