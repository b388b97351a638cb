// The front page's figure: the first step of a lesson, with its formula beneath it.
import { fetchBuiltIn } from "./bundle";
import { find } from "./dom";
import { Figure } from "./figure";
import { Player } from "./player";
import type { Report } from "./report";

export async function startFrontFigure(parent: HTMLElement): Promise<void> {
  const { cart = "", source = "" } = parent.dataset;
  const description = find(HTMLImageElement, "img", parent).alt;
  const player = await Player.start(parent, await fetchBuiltIn(cart), { lessonSource: source, isGame: false });
  const formula = find(HTMLElement, ".hero .formula");
  const figure = new Figure(player);
  figure.linkColors(find(HTMLElement, ".hero"));
  player.host.call("web_hide_captions");
  player.host.call("web_turn_to", 0);
  player.canvas.ariaLabel = `${description} ${player.canvas.ariaLabel ?? ""}`;
  let shown = "";
  player.onPicture = () => {
    figure.show();
    const html = (player.host.callForJson("web_report", true) as Report).lesson?.formulas[0] ?? "";
    if (html !== shown) formula.innerHTML = shown = html;
  };
}
