// Brings a lesson's page to life: the cart beside the text follows the part that is being read.
import { fetchBuiltIn, fromBase64, type Bundle } from "./bundle";
import { CodePanel } from "./code_panel";
import { button, find, make, setText } from "./dom";
import { Inspector } from "./inspector";
import { Player, showFailure } from "./player";
import { Progress } from "./progress";
import type { Diagnostic, LessonReport, Report } from "./report";

// The part that lies across this share of the window's height is the one being read.
const READING_LINE = { wide: 0.42, narrow: 0.72 };

const parent = find(HTMLElement, "[data-cart]");
const { cart: name = "", source = "" } = parent.dataset;
const sections = [...document.querySelectorAll<HTMLElement>("section.part")];
const formulas = sections.map((section) => section.querySelector<HTMLElement>(".formula"));

class LessonPage {
  private readonly progress = new Progress((message) => { this.player.say(message); });
  private readonly inspector: Inspector;
  private readonly code: CodePanel;
  private readonly banner = make("p", "banner");
  private readonly backToLesson = button("Run the lesson's own cart", () => { this.code.runLesson(); });
  private readonly showFailure = button("Show me where", () => { this.act("web_show_failure"); });
  private page = -1;
  private shownSite = "";

  constructor(private readonly player: Player, private readonly bundle: Bundle) {
    player.host.call("web_open_lesson", source);
    this.inspector = new Inspector(find(HTMLElement, "aside"), player, () => { this.show(); });
    this.code = new CodePanel(find(HTMLElement, "#code"), name, player);
    this.code.onSwap = () => { this.act("web_turn_to", this.page); };
    player.onPicture = () => { this.show(); };
    player.stage.append(this.banner);
    find(HTMLElement, "#verdict").after(make("p", "actions", this.showFailure, this.backToLesson));
    for (const [selector, call] of [["[data-show=demo]", "web_show_demo"], ["[data-show=solution]", "web_show_solution"]] as const) {
      for (const element of document.querySelectorAll(selector)) {
        element.addEventListener("click", () => { this.demonstrate(call); });
      }
    }
    addEventListener("scroll", () => { this.followScroll(); }, { passive: true });
    sections.forEach((section, page) => { section.addEventListener("focusin", () => { this.turnTo(page); }); });
    this.followScroll();
    document.body.classList.add("live");
  }

  private act(call: string, ...values: number[]): void {
    this.player.host.call(call, ...values);
    this.show();
  }

  private demonstrate(call: string): void {
    if (this.code.running) this.code.runLesson();
    this.act(call);
    this.player.canvas.focus({ preventScroll: true });
  }

  private turnTo(page: number): void {
    if (page === this.page) return;
    this.page = page;
    sections.forEach((section, i) => section.classList.toggle("current", i === page));
    this.act("web_turn_to", page);
  }

  private followScroll(): void {
    const line = innerHeight * (matchMedia("(min-width: 60rem)").matches ? READING_LINE.wide : READING_LINE.narrow);
    this.turnTo(Math.max(0, sections.filter((section) => section.getBoundingClientRect().top < line).length - 1));
  }

  private show(): void {
    const report = this.player.host.callForJson("web_report", true) as Report;
    this.inspector.show(report);
    this.code.showFailure(report.failure);
    this.showSite(report);
    if (!report.lesson) return;
    report.lesson.formulas.forEach((html, i) => {
      const formula = formulas[i];
      if (formula && formula.innerHTML !== html) formula.innerHTML = html;
    });
    this.showChallenge(report.lesson);
    this.showVerdict(report.lesson);
  }

  private showSite({ site, paused }: Report): void {
    const shown = paused ? site || "none" : "";
    if (shown === this.shownSite) return;
    this.shownSite = shown;
    const [place] = this.player.host.callForJson("web_diagnostics", site) as Diagnostic[];
    if (!place) {
      this.inspector.site.textContent = paused ? "Click a pixel to find the line that drew it." : "";
      return;
    }
    const own = new TextDecoder().decode(fromBase64(this.bundle.files[site.replace(/:\d+$/, "")] ?? ""));
    const text = this.code.revealLine(place.file, place.line) ?? own.split("\n")[place.line - 1] ?? "";
    this.inspector.site.replaceChildren(`Line ${String(place.line)}: `, make("code", "", text.trim()));
  }

  private showChallenge({ goalMet, isShowing, isCopy }: LessonReport): void {
    const outcome = find(HTMLElement, "#outcome");
    let words = "The goal is marked in the picture with pink dashes. Click the picture, and drive.";
    if (isCopy) words = "Your own code is running. A challenge counts only in the lesson's cart.";
    if (goalMet) words = isShowing ? "Like that. Now press a key, and do it yourself." : "You did it!";
    setText(outcome, words);
    outcome.classList.toggle("good", goalMet && !isShowing);
    if (goalMet && !isShowing) this.progress.finish(name, "challenge");
  }

  private showVerdict({ verdict, isShowing, isCopy }: LessonReport): void {
    const element = find(HTMLElement, "#verdict");
    const key = JSON.stringify(verdict ?? null);
    let banner = isShowing ? "Showing you. Press a key to take over." : "";
    if (isCopy) banner = verdict && !verdict.passed ? "Your code. The right answer is the faint one." : "Your code";
    setText(this.banner, banner);
    this.backToLesson.hidden = !isCopy;
    this.showFailure.hidden = !verdict?.hasFrame;
    if (element.dataset.shown === key) return;
    element.dataset.shown = key;
    element.className = `note ${verdict?.passed ? "good" : "bad"}`;
    element.hidden = !verdict;
    if (!verdict) return;
    const mistake = make("span", "");
    mistake.innerHTML = verdict.mistake;
    element.replaceChildren(verdict.passed ? "That is right! It agrees with the lesson in every case that was tried." : `Not yet: ${verdict.message}. `, mistake);
    if (verdict.passed) this.progress.finish(name, "exercise");
  }
}

fetchBuiltIn(name)
  .then(async (parts) => new LessonPage(await Player.start(parent, parts, { savesPrefix: "warmwheels/saves/", isGame: false }), parts.bundle))
  .catch((error: unknown) => { showFailure(parent, error); });
