// An open cart: its editors, beside the running cart and its inspector.
import { Compiler, showProgressIn } from "../compiler";
import type { Console } from "../console";
import { button, make, setText } from "../dom";
import { Inspector } from "../inspector";
import { type Bytes, fetchStudio } from "../links";
import { Player } from "../player";
import type { Diagnostic, Report } from "../report";
import { type Files, storedFiles } from "../storage";
import { AssetEditors } from "./asset_editors";
import { CodePane } from "./code_pane";
import { rename } from "./gallery";
import type { Entry, Library } from "./library";
import { withPlainLines } from "./new_cart";
import type { WorkspaceReport } from "./report";
import { Sharing } from "./sharing";
import { StatePanel } from "./state_panel";

// In the order of src/studio/editors/tab.h. The first has no editor, and only a narrow screen shows it.
const TABS = ["Play", "Code", "Sprites", "Map", "Effects", "Music"];
const [PLAY, CODE, SPRITES] = [0, 1, 2];
const THUMBNAIL_MILLISECONDS = 10_000;
// Characters. All carts share the browser's few megabytes.
const SAVES_LIMIT = 512 << 10;

export interface Recording {
  recording: string;
  frame: number;
}

export interface WorkspaceActions {
  /** Shows a message, with a button beside it. */
  say: (text: string, action?: HTMLElement) => void;
  /** Closes the cart, makes a change to its files, and opens it again. */
  reopen: (change: () => void) => void;
  chooseFiles: () => void;
}

/** A Lua cart's main file, or a C cart's folder. */
function pathToRun({ name, main }: Entry): string {
  return main ? `work/${name}/${main}` : `work/${name}`;
}

/** The cart's own folder and its own saves, and nothing else: a remix is still a stranger's code. */
function filesOf(library: Library, { id, name }: Entry): Files {
  const folder = `work/${name}/`;
  const saves = storedFiles(`made/${id}/`, SAVES_LIMIT);
  const own = (key: string): string => (key.startsWith(folder) ? key.slice(folder.length) : "");
  const isSave = (key: string): boolean => !key.startsWith("work/");
  return {
    read: (key) => (isSave(key) ? saves.read(key) : own(key) ? library.read(id, own(key)) : undefined),
    stamp: (key) => (isSave(key) ? saves.stamp(key) : own(key) ? library.stamp(id, own(key)) : 0),
    list: (start) => (isSave(start) ? saves.list(start) : library.paths(id).flatMap((path) => ((folder + path).startsWith(start) ? [(folder + path).slice(start.length)] : []))),
    write: (key, bytes) => {
      if (isSave(key)) return saves.write(key, bytes);
      if (own(key).split("/").some((part) => !part || part.startsWith("."))) return false;
      library.write(id, own(key), bytes?.slice());
      if (Date.now() - (library.entry(id)?.editedAt ?? Infinity) > 1000) library.update(id, { editedAt: Date.now() });
      return true;
    },
  };
}

export class Workspace {
  readonly element = make("main", "workspace");
  private readonly host: Console;
  private readonly code: CodePane;
  private readonly editors: AssetEditors;
  private readonly inspector: Inspector;
  private readonly state: StatePanel;
  private readonly title = button("", () => { rename(this.library, this.entry.id); });
  private readonly tabs = TABS.map((label, tab) => button(label, () => { this.showTab(tab); }));
  private readonly cover = make("p", "cover");
  private readonly closed = new AbortController();
  private tab = CODE;
  private reloads = 0;
  private shownSite = "";
  private thumbnailAt = 0;

  static async open(library: Library, entry: Entry, actions: WorkspaceActions, run?: Recording): Promise<Workspace> {
    const progressBar = make("progress", "");
    progressBar.hidden = true;
    const prepare = (host: Console): void => {
      new Compiler(host, (progress) => {
        showProgressIn(progressBar, progress);
        progressBar.dispatchEvent(new Event("change"));
      });
    };
    const place = make("div", "player");
    const editing = { path: pathToRun(entry), prepare };
    const player = await Player.start(place, await fetchStudio(), { savesFolder: "saves", files: filesOf(library, entry), editing, isGame: false, ...(run?.recording && { input: run.recording }) });
    return new Workspace(library, entry, actions, player, place, progressBar, run?.recording ? run.frame : undefined);
  }

  /** Once the code has loaded, the run goes to `openingFrame`. */
  private constructor(private readonly library: Library, readonly entry: Entry, private readonly actions: WorkspaceActions, private readonly player: Player,
    place: HTMLElement, private readonly progressBar: HTMLProgressElement, private openingFrame?: number) {
    const host = (this.host = player.host);
    const run = (): void => { host.call("web_swap_code", pathToRun(entry)); };
    this.code = new CodePane(host, library, entry, { run, deleteFile: (file) => { this.deleteFile(file); } });
    this.editors = new AssetEditors(host, entry.name, { showTab: (tab) => { this.showTab(tab); }, leave: () => { player.focus(); }, chooseSheet: actions.chooseFiles });
    const side = Object.assign(make("aside", "", place), { ariaLabel: "The running cart" });
    this.inspector = new Inspector(side, player, () => { this.show(); });
    this.state = new StatePanel(player, () => { this.show(); });
    side.append(this.state.element);
    player.stage.append(this.cover, progressBar);
    player.onPicture = progressBar.onchange = () => { this.show(); };

    const sharing = (): Sharing => new Sharing(host, library.cart(entry), library.entry(entry.id)?.title ?? entry.title);
    Object.assign(this.title, { className: "title", title: "Rename" });
    this.element.append(
      make("div", "top", Object.assign(make("a", "", "← My carts"), { href: "make/#" }), make("h1", "", this.title),
        Object.assign(make("a", "guide", "Guide"), { href: `manual/${library.read(entry.id, "my_toolbox.h") ? "your-game" : "make"}.html`, target: "_blank" }),
        button("Download", () => { sharing().showDownloads(); }), Object.assign(button("Share", () => { sharing().showLink(); }), { className: "primary" })),
      make("nav", "tabs", ...this.tabs, Object.assign(button("+", actions.chooseFiles, "Add a file…"), { className: "add" })),
      make("div", "pane", this.code.element, this.editors.element), side);
    library.addEventListener("change", () => { this.followLibrary(); }, { signal: this.closed.signal });
    this.followLibrary();
    this.showTab(CODE);
    requestAnimationFrame(this.turn);
  }

  close(): void {
    this.closed.abort();
    this.saveThumbnail();
    this.player.stop();
    this.element.remove();
  }

  /** A picture goes into the sprite sheet. Any other file joins the cart's, and one that it replaces is kept. */
  addFile(name: string, bytes: Bytes): void {
    if (/\.png$/i.test(name)) {
      this.showTab(SPRITES);
      this.editors.update(SPRITES, performance.now() / 1000);
      this.actions.say(this.host.callForText("web_editors_import", name, bytes, bytes.length) || `${name} is in the sheet, at the chosen sprite.`);
      this.editors.invalidate();
      return;
    }
    const isSound = /\.(wav|ogg)$/i.test(name);
    if (isSound && this.entry.main) throw new Error(`${name}: only a C cart can play a recorded sound. Make one under Effects.`);
    const before = this.library.read(this.entry.id, name);
    if (before) this.library.backUp(this.entry.id, name, before);
    this.library.write(this.entry.id, name, withPlainLines(name, bytes));
    this.actions.say(`Added ${name}.${isSound ? ` Play it with sample("${name}");` : ""}${before ? " The file that it replaces is kept as a .bak file." : ""}`);
  }

  private deleteFile(file: string): void {
    const { library, actions, entry: { id } } = this;
    const bytes = library.read(id, file);
    actions.reopen(() => { library.write(id, file); });
    actions.say(`Deleted ${file}.`, button("Undo", () => { library.write(id, file, bytes); }));
  }

  private followLibrary(): void {
    const { title } = this.library.entry(this.entry.id) ?? this.entry;
    setText(this.title, title);
    document.title = `${title} · Make · Warm Wheels`;
    if (this.tab === CODE) this.code.follow();
    this.editors.invalidate();
  }

  private showTab(tab: number): void {
    this.tab = tab;
    this.tabs.forEach((element, i) => { element.ariaPressed = String(i === tab); });
    this.element.dataset.tab = TABS[tab];
    this.code.element.hidden = tab > CODE;
    this.editors.element.hidden = tab <= CODE;
    this.followLibrary();
    if (tab > CODE) this.editors.focus();
    if (tab === PLAY) this.player.focus();
  }

  private readonly turn = (milliseconds: number): void => {
    if (this.closed.signal.aborted) return;
    this.editors.update(this.tab, milliseconds / 1000);
    requestAnimationFrame(this.turn);
  };

  private show(): void {
    const report = this.host.callForJson("web_report", true) as Report;
    const work = this.host.callForJson("web_workspace_report") as WorkspaceReport;
    const waiting = this.progressBar.hidden ? "" : this.progressBar.ariaLabel ?? "";
    this.inspector.show(report);
    this.state.show(work, report);
    this.code.show(work, report.failure, waiting);
    this.showSite(report);
    setText(this.cover, work.isLoaded ? "" : waiting || (work.isCompiling ? "Compiling…" : "The cart will run here once its code is right."));
    if (work.reloads !== this.reloads) {
      this.editors.invalidate();
      this.player.showTouchButtons();
    }
    this.reloads = work.reloads;
    if (work.isLoaded && this.openingFrame !== undefined) {
      this.host.call("web_seek", this.openingFrame);
      this.openingFrame = undefined;
    }
    if (report.frame > 10 && Date.now() - this.thumbnailAt > THUMBNAIL_MILLISECONDS) this.saveThumbnail();
  }

  private showSite({ site, paused }: Report): void {
    const shown = paused ? site || "none" : "";
    if (shown === this.shownSite) return;
    this.shownSite = shown;
    const [place] = this.host.callForJson("web_diagnostics", site) as Diagnostic[];
    if (place) this.inspector.site.replaceChildren(`${place.file}, line ${String(place.line)}: `, make("code", "", this.code.reveal(place)?.trim() ?? ""));
    else this.inspector.site.textContent = paused ? "Click a pixel to find the line that drew it." : "";
  }

  private saveThumbnail(): void {
    this.thumbnailAt = Date.now();
    const entry = this.library.entry(this.entry.id);
    const picture = this.player.canvas.toDataURL();
    if (entry && !this.cover.textContent && this.reloads > 0 && picture !== entry.picture) this.library.update(entry.id, { picture });
  }
}
