// A cart's files in the code editor, with what the compiler says of them.
import { openSearchPanel } from "@codemirror/search";
import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Console } from "../console";
import { askText, openDialog } from "../dialog";
import { button, make, setText } from "../dom";
import { Editor } from "../editor";
import { decode } from "../links";
import type { Diagnostic } from "../report";
import { callHint, codeHelp, namesOf } from "./code_help";
import type { Entry, Library } from "./library";
import type { Place, WorkspaceReport } from "./report";

const MOST_MATCHES = 200;
const ROOM_FOR_ERRORS = 70; // CSS pixels

export interface CodeActions {
  /** Loads the code again. */
  run: () => void;
  deleteFile: (file: string) => void;
}

function menu(label: string): HTMLSelectElement {
  return Object.assign(make("select", ""), { ariaLabel: label });
}

export class CodePane {
  readonly element = make("section", "code-pane");
  private readonly editor: Editor;
  private readonly folder: string;
  /** Within the folder. */
  private file = "";
  /** Each file keeps its cursor and its steps to undo. */
  private readonly states = new Map<string, EditorState>();
  private readonly files = menu("File");
  private readonly outline = menu("Go to a function");
  private readonly source = make("div", "source");
  private readonly notText = make("p", "not-text");
  private readonly hint = make("p", "help");
  private readonly problems = make("div", "problems");
  private readonly status = make("span", "status");
  private readonly deleteButton: HTMLButtonElement;
  private shownProblems = "";

  constructor(private readonly host: Console, private readonly library: Library, private readonly entry: Entry, actions: CodeActions) {
    this.folder = `work/${entry.name}`;
    this.editor = new Editor(this.source, (before, text) => host.call("web_document_edit", this.path(), before, text, this.folder), actions.run);
    this.deleteButton = button("Delete file", () => { actions.deleteFile(this.file); });
    this.files.addEventListener("change", () => { this.showFile(this.files.value); });
    for (const type of ["focus", "pointerdown"]) this.outline.addEventListener(type, () => { this.listFunctions(); });
    this.outline.addEventListener("change", () => { this.goTo({ path: this.path(), line: Number(this.outline.value) }); });
    this.status.role = "status";
    this.element.append(
      make("div", "bar", this.files, this.outline, button("New file", () => { this.newFile(); }), this.deleteButton, make("span", "gap"),
        button("Replace", () => openSearchPanel(this.editor.view), "Find and replace"), button("Search", () => { this.search(); }, "Search all files")),
      this.source, this.notText, this.hint, this.problems, make("div", "bar", this.status, button("Run", actions.run)));
    this.showFile(this.mainFile());
  }

  /** Shows what something else has changed: another tab, a slider, or the art in a Lua cart. */
  follow(): void {
    const paths = this.library.paths(this.entry.id);
    if (paths.join("\n") !== [...this.files.options].map(({ value }) => value).join("\n")) this.files.replaceChildren(...paths.map((path) => new Option(path, path)));
    this.files.value = this.file;
    if (!this.source.hidden) this.editor.follow(this.text());
  }

  /** `failure` is why the cart has stopped, and `waiting` what the page waits for; either may be "". */
  show({ isLoaded, isCompiling, problem, messages, reloads }: WorkspaceReport, failure: string, waiting: string): void {
    let status = failure ? "The cart has stopped." : "Running. It changes as you type.";
    if (problem) status = isLoaded ? "The last code that worked runs on." : "There is nothing to run until this is fixed.";
    setText(this.status, waiting || (isCompiling && !this.entry.main ? "Compiling…" : status));
    const shown = [this.file, reloads, problem, failure].join();
    if (shown === this.shownProblems) return;
    this.shownProblems = shown;
    const reason = problem || failure;
    const inWords = (text: string): Diagnostic[] => this.host.callForJson("web_diagnostics", text) as Diagnostic[];
    // The first error comes with a hint, in place of the compiler's bare words for it.
    const [first] = inWords(reason);
    const others = inWords(messages).filter(({ line, file, isWarning }) => isWarning || line !== first?.line || file !== first.file);
    const all = first ? [first, ...others] : others;
    this.editor.mark(all.filter(({ path }) => this.fileNamed(path) === this.file));
    this.problems.replaceChildren(...(reason && !first ? [make("p", "error", reason.replaceAll(`${this.folder}/`, ""))] : []), ...all.map((found) => {
      const row = button(`${found.isWarning ? "Warning" : "Error"} in ${this.fileNamed(found.path) ?? found.file}, line ${String(found.line)}: ${found.text}`, () => { this.goTo(found); });
      row.className = found.isWarning ? "warning" : "error";
      return row;
    }));
  }

  /** Goes to a line of one of the cart's files, and gives its text. */
  reveal({ path, line }: Place): string | undefined {
    const file = this.fileNamed(path);
    if (file === undefined) return undefined;
    this.showFile(file);
    this.editor.goTo(line);
    return this.text().split("\n")[line - 1];
  }

  private goTo(place: Place): void {
    this.reveal(place);
    this.outline.value = "";
    this.editor.view.focus();
  }

  // ---- Files

  private path(file = this.file): string {
    return `${this.folder}/${file}`;
  }

  private text(): string {
    return this.host.callForText("web_document_text", this.path());
  }

  private textOf(file: string): string | undefined {
    const bytes = this.library.read(this.entry.id, file);
    return bytes && !bytes.includes(0) ? decode(bytes) : undefined;
  }

  /** The file that a message's path means. Lua cuts a long one short at its start. */
  private fileNamed(path: string): string | undefined {
    const plain = new URL(path.replace(`${this.folder}/`, "").split("/").map(encodeURIComponent).join("/"), "file:///").pathname;
    const [paths, wanted] = [this.library.paths(this.entry.id), decodeURIComponent(plain).slice(1)];
    return paths.find((file) => file === wanted) ?? paths.find((file) => path.startsWith("...") && this.path(file).endsWith(path.slice(3)));
  }

  private mainFile(): string {
    const sources = this.library.paths(this.entry.id).filter((file) => file.endsWith(".c"));
    return this.entry.main || (sources.find((file) => /^CART/m.test(this.textOf(file) ?? "")) ?? sources[0] ?? "");
  }

  private showFile(file: string): void {
    if (file === this.file) return;
    if (!this.source.hidden && this.file) this.states.set(this.file, this.editor.view.state);
    this.file = file;
    this.source.hidden = this.textOf(file) === undefined;
    this.notText.textContent = this.source.hidden ? `${file} is not text.${/\.(wav|ogg)$/i.test(file) ? ` A C cart plays it with sample("${file}").` : ""}` : "";
    this.deleteButton.disabled = file === this.mainFile();
    this.outline.replaceChildren(new Option("Go to…", ""));
    this.hint.replaceChildren();
    const hints = EditorView.updateListener.of(({ view, selectionSet, docChanged }) => {
      // This waits, so that the edit has reached the document.
      if (selectionSet || docChanged) queueMicrotask(() => { this.hint.replaceChildren(...callHint(this.host, this.path(), view)); });
    });
    // The list of errors takes its room from the editor, and must not hide the line that is being typed.
    const margin = EditorView.scrollMargins.of(() => ({ bottom: ROOM_FOR_ERRORS }));
    const state = this.states.get(file);
    if (state) this.editor.view.setState(state);
    else if (!this.source.hidden) this.editor.open(this.text(), [codeHelp(this.host, this.path(), (place) => { this.goTo(place); }), hints, margin]);
    this.follow();
  }

  private newFile(): void {
    askText("New file", "Name", this.entry.main ? "level.lua" : "level.c", "Add", (name) => {
      const error = this.host.callForText("web_new_file", name);
      // A dialog gives the focus back to its button as it closes.
      if (!error) setTimeout(() => { this.goTo({ path: this.path(name), line: Infinity }); });
      return error;
    });
  }

  // ---- Finding things

  private listFunctions(): void {
    const functions = namesOf(this.host).filter(({ kind, path }) => kind === "function" && path === this.path());
    this.outline.replaceChildren(new Option("Go to…", ""), ...functions.map(({ name, line }) => new Option(name, String(line))));
  }

  private search(): void {
    const field = Object.assign(make("input", ""), { type: "search", ariaLabel: "Text to find" });
    const results = make("div", "matches");
    const dialog = openDialog("Search all files", field, results);
    field.addEventListener("input", () => {
      const wanted = field.value.toLowerCase();
      const matches = this.library.paths(this.entry.id).filter((file) => wanted && /\.(c|h|lua)$/.test(file)).flatMap((file) =>
        (this.textOf(file) ?? "").split("\n").flatMap((text, i) => (text.toLowerCase().includes(wanted) ? [{ path: file, line: i + 1, text }] : [])));
      results.replaceChildren(...matches.slice(0, MOST_MATCHES).map((match) => button(`${match.path}:${String(match.line)}  ${match.text.trim()}`, () => {
        dialog.close();
        this.goTo(match);
      })));
      if (wanted && matches.length === 0) results.textContent = "No line has that.";
    });
  }
}
