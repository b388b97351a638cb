// Brings a lesson's page to life: the cart beside the text follows the part that is being read.
import { fetchBuiltIn, fromBase64, type Bundle } from "./bundle";
import { CodePanel, type Task } from "./code_panel";
import { button, find, make, setText } from "./dom";
import { Inspector } from "./inspector";
import { NOT_SAVED, Player, showFailure } from "./player";
import { finishTask, showProgress } from "./progress";
import type { Diagnostic, LessonReport, Report } from "./report";
import { watchStorage } from "./storage";

// The part that lies across this share of the text's visible height is the one being read.
const READING_LINE = 0.4;

const parent = find(HTMLElement, "[data-cart]");
const { cart: name = "", source = "" } = parent.dataset;
const description = find(HTMLImageElement, "img", parent).alt;
const aside = find(HTMLElement, "aside");
const sections = [...document.querySelectorAll<HTMLElement>("section.part")];
const onToolbox = `work/${name}/toolbox`;
const formulas = sections.map((section) => section.querySelector<HTMLElement>(".formula"));

class LessonPage {
  private readonly inspector: Inspector;
  private readonly panels: CodePanel[];
  /** Stands in for a problem's picture until its code has been compiled. */
  private readonly preview = make("img", "preview");
  private readonly banner = make("p", "banner");
  private readonly backToLesson = button("Run the lesson's own cart", () => { this.act("web_swap_code", name); });
  private running = "";
  private toolboxUsed = "";
  /** The lesson is being compiled on the reader's functions. */
  private wantsToolbox = false;
  private readonly formulas: string[] = [];
  private page = -1;
  private reloads = 0;
  private shownSite = "";

  constructor(private readonly player: Player, private readonly bundle: Bundle) {
    player.host.call("web_hide_captions");
    this.inspector = new Inspector(aside, player, () => { this.show(); });
    this.panels = sections.filter(({ dataset }) => dataset.task).map((section) =>
      new CodePanel(find(HTMLElement, ".code-panel", section), name, section.dataset.task as Task, player.host, () => { this.show(); }));
    this.preview.alt = "";
    this.offerToolbox();
    player.onPicture = () => { this.show(); };
    player.stage.append(this.preview);
    parent.before(this.banner);
    this.inspector.figure.linkColors(find(HTMLElement, "main"));
    player.canvas.ariaLabel = `${description} ${player.canvas.ariaLabel ?? ""}`;
    find(HTMLElement, "#code").after(make("p", "actions", this.backToLesson));
    for (const element of document.querySelectorAll<HTMLElement>("[data-show]")) {
      element.addEventListener("click", () => {
        this.act("web_show", element.dataset.show === "solution");
        player.focus();
      });
    }
    addEventListener("scroll", () => { this.followScroll(); }, { passive: true });
    sections.forEach((section, page) => { section.addEventListener("focusin", () => { this.turnTo(page); }); });
    this.followScroll();
    document.body.classList.add("live");
    new ResizeObserver(() => { this.followScroll(); }).observe(aside);
    if (matchMedia("(prefers-reduced-motion)").matches) {
      // A picture to stand still takes two frames, since labels avoid what the frame before drew.
      for (let i = 0; i < 2; i++) player.host.call("web_step");
      player.host.call("web_pause", true);
      this.act("web_turn_to", this.page);
    }
  }

  private act(call: string, ...values: (number | string | boolean)[]): void {
    this.player.host.call(call, ...values);
    this.show();
  }

  private offerToolbox(): void {
    const run = find(HTMLButtonElement, "#on-toolbox");
    const follow = (): void => {
      this.toolboxUsed = this.player.host.callForText("web_toolbox_used");
      run.hidden = !this.toolboxUsed;
      setText(find(HTMLElement, "#toolbox-used"), this.toolboxUsed && `This lesson can run on your own ${this.toolboxUsed}.`);
    };
    run.addEventListener("click", () => {
      this.wantsToolbox = Boolean(this.player.host.call("web_run_on_toolbox", onToolbox));
      if (!this.wantsToolbox) this.player.say(NOT_SAVED);
      this.show();
    });
    follow();
    watchStorage(follow);
  }

  private turnTo(page: number): void {
    if (page === this.page) return;
    this.page = page;
    sections.forEach((section, i) => section.classList.toggle("current", i === page));
    // The steps and the challenge are about the lesson's picture, and not a problem's.
    const isLesson = page < sections.findIndex(({ dataset }) => dataset.task);
    if (isLesson && /\/(problem|game)$/.test(this.running)) this.player.host.call("web_swap_code", name);
    this.act("web_turn_to", page);
  }

  private followScroll(): void {
    // On a phone the cart covers the top of the text.
    const box = aside.getBoundingClientRect();
    const covered = box.left < innerWidth / 4 && getComputedStyle(aside).position === "sticky" ? box.height : 0;
    document.body.style.setProperty("--covered", `${String(covered)}px`);
    const line = covered + (innerHeight - covered) * READING_LINE;
    // The last part is too short ever to reach the line, and code that is being typed may lie off it.
    const isAtEnd = scrollY > 0 && scrollY + innerHeight > document.documentElement.scrollHeight - 2;
    const editor = document.activeElement?.closest(".code-panel");
    const { top = 0, bottom = 0 } = editor?.getBoundingClientRect() ?? {};
    if (bottom > covered && top < innerHeight) this.turnTo(sections.findIndex((section) => section.contains(editor ?? null)));
    else this.turnTo(Math.max(0, sections.filter((section) => isAtEnd || section.getBoundingClientRect().top < line).length - 1));
  }

  private show(): void {
    const report = this.player.host.callForJson("web_report", true) as Report;
    this.inspector.show(report);
    for (const panel of this.panels) panel.show(report);
    this.showSite(report);
    if (!report.lesson) return;
    // The lines that a step points at may have moved in the new code.
    if (report.lesson.reloads !== this.reloads) this.player.host.call("web_turn_to", this.page);
    this.reloads = report.lesson.reloads;
    report.lesson.formulas.forEach((html, i) => {
      const formula = formulas[i];
      // Only those near the step that is being read can be in view.
      if (formula && this.formulas[i] !== html && Math.abs(i - this.page) < 3) formula.innerHTML = this.formulas[i] = html;
    });
    this.showChallenge(report.lesson, report.paused);
    this.showWhatRuns(report.lesson);
  }

  private showSite({ site, paused }: Report): void {
    const shown = paused ? site || "none" : "";
    if (shown === this.shownSite) return;
    this.shownSite = shown;
    const [place] = this.player.host.callForJson("web_diagnostics", site) as Diagnostic[];
    if (!place) {
      this.inspector.site.textContent = paused ? "Click anything in the picture to find the line that drew it." : "";
      return;
    }
    const own = new TextDecoder().decode(fromBase64(this.bundle.files[site.replace(/:\d+$/, "")] ?? ""));
    const text = this.panels.map((panel) => panel.revealLine(place.file, place.line)).find(Boolean) ?? own.split("\n")[place.line - 1] ?? "";
    this.inspector.site.replaceChildren(`Line ${String(place.line)}: `, make("code", "", text.trim()));
  }

  private showChallenge({ goalMet, hasMetChallenge, isShowing, running }: LessonReport, isPaused: boolean): void {
    const outcome = find(HTMLElement, "#outcome");
    let words = `The goal is marked in the picture with pink dashes.${isPaused ? " It counts only while the picture plays, so press Play." : ""}`;
    if (running) words = "Your own code is running. A challenge counts only in the lesson's cart.";
    if (goalMet) words = isShowing ? "Like that. Now do it yourself." : "You did it!";
    setText(outcome, words);
    outcome.classList.toggle("good", hasMetChallenge);
    if (hasMetChallenge) finishTask(name, "challenge", () => { this.player.say(NOT_SAVED); });
  }

  private showWhatRuns({ verdict, isShowing, isCompiling, problem, running }: LessonReport): void {
    this.running = running;
    if (this.wantsToolbox && !isCompiling) {
      this.wantsToolbox = false;
      if (problem) this.player.say(problem);
    }
    const section = sections[this.page];
    const preview = running.endsWith(`/${section?.dataset.task ?? "none"}`) ? null : section?.querySelector<HTMLImageElement>(".preview");
    this.preview.hidden = !preview;
    if (preview && this.preview.src !== preview.src) this.preview.src = preview.src;
    let banner = isShowing ? "Showing you. Drag or drive to take over." : "";
    if (running.endsWith("/exercise")) banner = verdict && !verdict.passed ? "Your code. The right answer is the faint one." : "Your code";
    if (running.endsWith("/copy")) banner = "Your code";
    if (running === onToolbox) banner = `Running on your own ${this.toolboxUsed}`;
    if (this.wantsToolbox) banner = "Compiling the lesson with your functions…";
    setText(this.banner, preview ? "" : banner);
    this.backToLesson.hidden = !running;
  }
}

showProgress();
fetchBuiltIn(name)
  .then(async (parts) => new LessonPage(await Player.start(parent, parts, { savesFolder: "saves", lessonSource: source, isGame: false }), parts.bundle))
  .catch((error: unknown) => { showFailure(parent, error); });
