// One of a lesson's tasks in the page; beside the exercise is a copy of the whole lesson. Each is a
// folder of documents in the console, which stores every edit, runs it and checks it.
import { fetched } from "./bundle";
import { Compiler, type Progress, showProgressIn } from "./compiler";
import type { Console } from "./console";
import { button, download, find, make, setText } from "./dom";
import type * as Tools from "./editor";
import { NOT_SAVED } from "./player";
import { finishTask } from "./progress";
import type { Diagnostic, LessonReport, Report } from "./report";
import { listStored, readStored, watchStorage } from "./storage";

export type Task = "exercise" | "problem" | "game";
type Version = Task | "copy";

/** The files of each version by their names, as src/web/site/site_lesson.c writes them. The main file is the first. */
type Sources = Partial<Record<Version, Record<string, string>>>;

/** The panels of a page share one compiler, and all show how far its download has come. */
let compiler: Compiler | undefined;
/** The folder that was last edited or run, which is the one that the compiler's messages are about. */
let lastCompiled = "";
const progressListeners: ((progress: Progress) => void)[] = [];

export class CodePanel {
  private version: Version;
  private file = "";
  private loaded: { sources: Sources; editor: Tools.Editor; zip: typeof Tools.zip } | undefined;
  private loading: Promise<void> | undefined;
  private attempts = 0;
  private running = "";
  private shownMarks = "";
  /** What went wrong with the last press of a button, or "". */
  private complaint = "";
  private readonly status = make("p", "status");
  private readonly verdict = make("p", "verdict note");
  private readonly compilerText = make("pre", "");
  private readonly messages = make("details", "messages", make("summary", "", "The compiler's own words"), this.compilerText);
  private readonly showFailure = this.button("Show me where", () => { this.host.call("web_show_failure"); this.onChange(); });
  private readonly notSaved = make("p", "not-saved");
  private readonly progress = make("progress", "");
  private readonly tabs = { exercise: this.tab("exercise", "The exercise"), copy: this.tab("copy", "The whole lesson") };
  private readonly files = make("select", "");
  private readonly backups = make("select", "");

  /** `onChange` is to call `show` with a new report. */
  constructor(private readonly element: HTMLElement, private readonly lesson: string, private readonly task: Task, private readonly host: Console, private readonly onChange: () => void) {
    this.version = task;
    compiler ??= new Compiler(host, (progress) => { for (const listener of progressListeners) listener(progress); });
    progressListeners.push((progress) => {
      const isNews = progress.ariaLabel !== this.progress.ariaLabel || progress.value >= progress.max !== this.progress.hidden;
      showProgressIn(this.progress, progress);
      if (isNews) onChange();
    });
    this.status.role = this.verdict.role = "status";
    if (task === "exercise") this.verdict.id = "verdict";
    this.tabs.exercise.hidden = this.tabs.copy.hidden = task !== "exercise";
    this.messages.hidden = this.showFailure.hidden = true;
    this.notSaved.role = "alert";
    this.progress.hidden = this.files.hidden = this.backups.hidden = true;
    this.files.ariaLabel = "File";
    this.files.addEventListener("change", () => { this.showFile(this.files.value); });
    this.backups.ariaLabel = "Earlier versions";
    this.backups.addEventListener("change", () => { this.replaceText(readStored(this.backups.value) ?? ""); });
    element.prepend(make("div", "bar", this.tabs.exercise, this.tabs.copy, this.files, make("span", "gap"),
      this.showFailure, this.button("Run", () => { this.run(); }),
      this.button("Start over", () => { this.replaceText(this.original(this.file)); }), this.backups,
      this.button("Download", () => { this.download(); })), this.notSaved, this.verdict);
    element.append(this.status, this.messages, this.progress);
    // The editor outweighs all the rest of the page, so it waits until the reader reaches for the code.
    for (const type of ["pointerenter", "focusin"]) element.addEventListener(type, () => { void this.load(); });
    find(HTMLElement, ".source", element).addEventListener("focusin", () => { compiler?.warmUp(); }, { once: true });
    const followStorage = (): void => {
      if (this.loaded) this.showStored();
      else if (this.versions().some((version) => listStored(`${this.folder(version)}/`).length > 0)) void this.load();
    };
    followStorage();
    watchStorage(followStorage);
  }

  show({ failure, lesson }: Report): void {
    if (!lesson) return;
    const isOwn = (folder: string): boolean => this.versions().some((version) => folder === this.folder(version));
    this.running = isOwn(lesson.running) ? lesson.running : "";
    if (!isOwn(lastCompiled)) lesson = { ...lesson, isCompiling: false, problem: "", messages: "" };
    this.showVerdict(lesson);
    setText(this.compilerText, lesson.messages);
    this.messages.hidden = !lesson.messages;
    setText(this.status, this.complaint || (this.loaded ? this.describe(lesson, failure) : ""));
    this.status.classList.toggle("bad", Boolean(this.complaint || (lesson.problem && !lesson.isCompiling)));
    setText(this.notSaved, lesson.hasUnsavedCode ? `${NOT_SAVED} Press Download to keep it.` : "");
    const output = `${lastCompiled === this.folder() ? lesson.messages : ""}\n${lesson.running === this.folder() && !lesson.problem ? failure : ""}`;
    const marks = [this.path(), lesson.reloads, output].join();
    if (marks === this.shownMarks) return;
    this.shownMarks = marks;
    this.loaded?.editor.mark((this.host.callForJson("web_diagnostics", output) as Diagnostic[]).filter(({ file }) => file === this.file));
  }

  /** The text of a line of the reader's code that is running, which the editor then goes to. */
  revealLine(file: string, line: number): string | undefined {
    if (!this.running) return undefined;
    if (this.running === this.folder() && file === this.file) this.loaded?.editor.goTo(line);
    const isOwn = Object.values(this.loaded?.sources ?? {}).some((files) => file in files);
    return isOwn ? this.host.callForText("web_document_text", `${this.running}/${file}`).split("\n")[line - 1] : undefined;
  }

  /** An error in the code stands in the verdict's place, which is in view above a phone's keyboard. */
  private showVerdict({ verdict: latest, isCompiling, problem }: LessonReport): void {
    const verdict = this.running && !isCompiling ? latest : undefined;
    const error = isCompiling ? "" : problem.replace(`${this.file}:`, "Line ");
    const key = JSON.stringify([verdict, error]);
    if (this.verdict.dataset.shown === key) return;
    this.verdict.dataset.shown = key;
    this.showFailure.hidden = !verdict?.hasFrame;
    this.verdict.classList.toggle("good", Boolean(verdict?.passed));
    this.verdict.classList.toggle("bad", verdict ? !verdict.passed : Boolean(error));
    this.verdict.textContent = error;
    if (!verdict) return;
    const mistake = make("strong", "");
    mistake.innerHTML = verdict.mistake;
    this.verdict.replaceChildren(...(verdict.passed ? [`That is right! ${verdict.praise}`] : ["Not yet. ", mistake, make("span", "case", `${verdict.message}.`)]));
    if (verdict.passed) finishTask(this.lesson, this.task, () => { this.complaint = NOT_SAVED; });
    if (!this.host.call("web_keep_functions")) this.complaint = NOT_SAVED;
  }

  private describe({ isCompiling, problem, messages }: LessonReport, failure: string): string {
    const { running } = this;
    const yours = running === this.folder("copy") ? "Your copy of the lesson" : "Your code";
    if (!this.progress.hidden) return this.progress.ariaLabel ?? "";
    if (isCompiling) return "Compiling…";
    if (problem) return `${messages ? "It does not compile yet" : "Your code could not be run"}. (The old code runs on.)`;
    if (running) return failure ? `${yours} has stopped; the picture says why.` : `${yours} is running${this.task === "exercise" ? ", on the same drive" : ""}.`;
    if (lastCompiled === this.folder()) return "The lesson's own cart is running. Press Run for your code.";
    const hasWork = this.fileNames().some((file) => this.textOf(file) !== this.original(file));
    return hasWork ? "This is your work from before. Edit it, or press Run." : "Edit the code. It runs as soon as you stop typing.";
  }

  /** Fetches the editor and the sources. After a failure, the next call tries again. */
  private load(): Promise<void> {
    // A browser remembers that a module failed to load, so each attempt has an address of its own.
    this.loading ??= Promise.all([
      import(new URL(`editor.js?${String(this.attempts++)}`, import.meta.url).href) as Promise<typeof Tools>,
      fetched(`carts/${this.lesson}.sources.json`).then((response) => response.json() as Promise<Sources>),
    ]).then(([{ Editor, zip }, sources]) => {
      for (const version of this.versions()) {
        for (const [file, text] of Object.entries(sources[version] ?? {})) this.host.addFile(`assets/${this.folder(version)}/${file}`, text);
      }
      const hadFocus = this.element.querySelector(".source :focus");
      const editor = new Editor(find(HTMLElement, ".source", this.element), (before, text) => { this.edit(before, text); }, () => { this.run(); });
      this.loaded = { sources, editor, zip };
      this.complaint = "";
      this.showVersion(this.version);
      if (hadFocus) editor.view.focus();
    }, () => {
      this.loading = undefined;
      this.complaint = "The editor could not be fetched. Check the connection, and press Run.";
      this.onChange();
    });
    return this.loading;
  }

  private button(label: string, action: () => void): HTMLButtonElement {
    return button(label, () => void this.load().then(() => { if (this.loaded) action(); }));
  }

  private tab(version: Version, label: string): HTMLButtonElement {
    return this.button(label, () => { this.showVersion(version); });
  }

  // ---- The files of the version that is shown

  private versions(): Version[] {
    return this.task === "exercise" ? [this.task, "copy"] : [this.task];
  }

  private folder(version = this.version): string {
    return `work/${this.lesson}/${version}`;
  }

  private path(file = this.file): string {
    return `${this.folder()}/${file}`;
  }

  private fileNames(): string[] {
    return Object.keys(this.loaded?.sources[this.version] ?? {});
  }

  private original(file: string): string {
    return this.loaded?.sources[this.version]?.[file] ?? "";
  }

  private textOf(file: string): string {
    return this.host.callForText("web_document_text", this.path(file));
  }

  private showVersion(version: Version): void {
    this.version = version;
    for (const [name, tab] of Object.entries(this.tabs)) tab.ariaPressed = String(name === version);
    const names = this.fileNames();
    this.files.replaceChildren(...names.map((name) => new Option(name)));
    this.files.hidden = names.length < 2;
    this.showFile(names[0] ?? "");
  }

  private showFile(file: string): void {
    this.file = file;
    const text = this.textOf(file);
    this.loaded?.editor.open(text);
    const marker = text.split("\n").findIndex((line) => line.includes("// your turn"));
    if (marker >= 0) this.loaded?.editor.goTo(marker + 2);
    const [first, last] = this.host.callForJson("web_task_focus", text) as number[];
    if (first && last) this.loaded?.editor.fold(first, last);
    this.shownMarks = "";
    this.showStored();
    this.onChange();
  }

  /** Shows what another tab has typed, and the file's earlier versions. */
  private showStored(): void {
    this.loaded?.editor.follow(this.textOf(this.file));
    const endings = listStored(this.path()).filter((rest) => rest.endsWith(".bak")).sort((a, b) => a.length - b.length);
    const options = endings.map((ending, i) => new Option(`Earlier version ${String(i + 1)}`, this.path() + ending));
    this.backups.replaceChildren(new Option("Bring back…", ""), ...options);
    this.backups.hidden = options.length === 0;
  }

  // ---- Actions

  private callForFolder(name: string, ...values: string[]): void {
    lastCompiled = this.folder();
    this.complaint = "";
    this.host.call(name, ...values);
    this.onChange();
  }

  private edit(before: string, text: string): void {
    this.callForFolder("web_document_edit", this.path(), before, text, this.folder());
  }

  private run(): void {
    this.host.call("web_flush");
    this.callForFolder("web_swap_code", this.folder());
  }

  /** The text that is replaced becomes an earlier version. */
  private replaceText(text: string): void {
    this.backups.value = "";
    if (this.textOf(this.file) === this.original(this.file) || this.host.call("web_document_back_up", this.path())) {
      this.loaded?.editor.replace(text);
    } else {
      this.complaint = "Your text stays, since this browser's storage has no room for a copy of it. Download it, and reload the page.";
      this.onChange();
    }
  }

  private download(): void {
    const name = this.version === "copy" ? `my_${this.lesson}` : `${this.lesson}_${this.task}`;
    const texts = Object.fromEntries(this.fileNames().map((file) => [file, this.textOf(file)]));
    if (this.fileNames().length === 1) download(`${name}.c`, this.textOf(this.file));
    else if (this.loaded) download(`${name}.zip`, this.loaded.zip(name, texts));
  }
}
