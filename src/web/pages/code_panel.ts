// A lesson's code in the page: the exercise and a copy of the whole lesson. Each edit is kept in the
// browser, compiled, and swapped in under the same drive.
import { fetched } from "./bundle";
import { Compiler } from "./compiler";
import { button, download, find, make, messageOf, setText } from "./dom";
import type { Editor } from "./editor";
import type { Player } from "./player";
import type { Diagnostic } from "./report";
import { loadCart } from "./side_module";
import { BrowserStore } from "./storage";

// An edit is compiled once typing has paused for this long.
const PAUSE_MS = 300;

export type Version = "exercise" | "copy";

/** The files of each version by their names, as src/web/site/site.c writes them. The main file is the first. */
type Sources = Record<Version, Record<string, string>>;

export class CodePanel {
  version: Version = "exercise";
  /** The version whose code is running, if it is not the lesson's own cart. */
  running: Version | undefined;
  onSwap: () => void = () => undefined;
  private sources: Sources | undefined;
  private editor: Editor | undefined;
  private opening: Promise<void> | undefined;
  private file = "";
  private timer = 0;
  private isCompiling = false;
  private isStale = false;
  private shownFailure = "";
  private readonly work: BrowserStore;
  private readonly status = make("p", "status");
  private readonly progress = make("progress", "");
  private readonly tabs = { exercise: this.tab("exercise", "The exercise"), copy: this.tab("copy", "The whole lesson") };
  private readonly files = make("select", "");
  private readonly compiler = new Compiler((done, total) => { this.showFetching(done, total); });

  constructor(private readonly element: HTMLElement, private readonly lesson: string, private readonly player: Player) {
    this.work = new BrowserStore(`warmwheels/work/${lesson}/`, (message) => { player.say(message); });
    this.status.role = "status";
    this.progress.hidden = this.files.hidden = true;
    this.files.ariaLabel = "File";
    this.files.addEventListener("change", () => { this.showFile(this.files.value); });
    element.prepend(make("div", "bar", this.tabs.exercise, this.tabs.copy, this.files, make("span", "gap"),
      button("Run", () => { void this.compile(); }),
      button("Start over", () => this.editor?.replace(this.sources?.[this.version][this.file] ?? "")),
      button("Download", () => { this.download(); })));
    element.append(this.status, this.progress);
    // The editor outweighs all the rest of the page, so it waits until the reader reaches for the code.
    for (const type of ["pointerover", "focusin"]) element.addEventListener(type, () => { void this.open(); });
    if (this.work.entries().length > 0) void this.open();
  }

  /** Fetches the editor and the sources, once. */
  open(): Promise<void> {
    this.opening ??= Promise.all([import("./editor"), fetched(`carts/${this.lesson}.sources.json`).then((response) => response.json())])
      .then(([{ Editor }, sources]) => {
        this.sources = sources as Sources;
        this.editor = new Editor(find(HTMLElement, ".source", this.element), (text) => { this.takeEdit(text); }, () => { void this.compile(); });
        this.showVersion(this.version);
      })
      .catch((error: unknown) => { this.say(messageOf(error), true); });
    return this.opening;
  }

  /** Goes back to the lesson's own cart. */
  runLesson(): void {
    this.running = undefined;
    this.player.host.call("web_swap", 0, 0, "");
    this.onSwap();
  }

  /** The text of a line of the reader's code that is running, which the editor then goes to. */
  revealLine(file: string, line: number): string | undefined {
    if (!this.running) return undefined;
    if (this.running === this.version && file === this.file) this.editor?.goTo(line);
    return this.textOf(this.running, file).split("\n")[line - 1];
  }

  /** Marks the line at which the reader's code stopped. */
  showFailure(failure: string): void {
    if (failure === this.shownFailure) return;
    this.shownFailure = failure;
    if (this.running === this.version && failure) this.mark(failure);
  }

  private tab(version: Version, label: string): HTMLButtonElement {
    return button(label, () => { this.showVersion(version); });
  }

  private textOf(version: Version, file: string): string {
    return this.work.get(`${version}/${file}`) ?? this.sources?.[version][file] ?? "";
  }

  private fileNames(): string[] {
    return Object.keys(this.sources?.[this.version] ?? {});
  }

  private showVersion(version: Version): void {
    this.version = version;
    for (const [name, tab] of Object.entries(this.tabs)) tab.ariaPressed = String(name === version);
    const names = this.fileNames();
    this.files.replaceChildren(...names.map((name) => new Option(name)));
    this.files.hidden = names.length < 2;
    this.showFile(names[0] ?? "");
    const hasWork = names.some((name) => this.work.get(`${version}/${name}`) !== undefined);
    this.say(hasWork ? "This is your work from before. Edit it, or press Run." : "Edit the code. It runs as soon as you stop typing.");
    if (this.running && this.running !== version) this.runLesson();
  }

  private showFile(file: string): void {
    this.file = file;
    const text = this.textOf(this.version, file);
    this.editor?.open(text);
    const marker = text.split("\n").findIndex((line) => line.includes("// your turn"));
    if (marker >= 0) this.editor?.goTo(marker + 2);
  }

  private download(): void {
    const names = this.fileNames();
    const ownName = `${this.version === "copy" ? "my_" : ""}${this.lesson}${this.version === "copy" ? "" : "_exercise"}.c`;
    for (const name of names) download(names.length > 1 ? name : ownName, this.textOf(this.version, name));
  }

  private takeEdit(text: string): void {
    this.work.set(`${this.version}/${this.file}`, text);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => { void this.compile(); }, PAUSE_MS);
  }

  private say(message: string, isBad = false): void {
    setText(this.status, message);
    this.status.classList.toggle("bad", isBad);
  }

  private showFetching(done: number, total: number): void {
    const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);
    Object.assign(this.progress, { max: total, value: done, hidden: done >= total });
    this.say(done < total ? `Fetching the compiler, just this once: ${megabytes(done)} of ${megabytes(total)} MB.` : "Compiling…");
  }

  private mark(output: string): Diagnostic[] {
    const problems = this.player.host.callForJson("web_diagnostics", output) as Diagnostic[];
    this.editor?.mark(problems.filter((problem) => problem.file === this.file));
    return problems;
  }

  private async compileAndSwap(): Promise<void> {
    const { host } = this.player;
    const version = this.version;
    const [main = ""] = this.fileNames();
    const files = Object.fromEntries(this.fileNames().map((name) => [name, this.textOf(version, name)]));
    const source = files[main] ?? "";
    if (version === "exercise") files[main] = host.callForText("web_with_trial", main, source);
    this.say("Compiling…");
    const { output, module } = await this.compiler.compile({ files });
    if (version !== this.version) return;
    const error = this.mark(output).find((problem) => !problem.isWarning);
    if (!module) throw new Error(`${error ? `${error.file}:${String(error.line)}: ${error.text}` : output} (The old code runs on.)`);
    const { cart, trial } = await loadCart(host, module);
    host.call("web_swap", cart, trial, source);
    this.running = version;
    this.shownFailure = "";
    this.say("Your code is running, on the same drive.");
    this.onSwap();
  }

  /** An edit that comes while the compiler is at work is compiled after it. */
  private async compile(): Promise<void> {
    clearTimeout(this.timer);
    this.isStale = true;
    if (this.isCompiling || !this.sources) return;
    this.isCompiling = true;
    while (this.isStale) {
      this.isStale = false;
      await this.compileAndSwap().catch((error: unknown) => { this.say(messageOf(error), true); });
    }
    this.isCompiling = false;
  }
}
