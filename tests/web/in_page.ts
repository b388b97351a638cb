// Runs inside a page of the site: plays a built-in cart flat out, or times its figure.
import { fetchBuiltIn, openCart } from "../../src/web/pages/bundle";
import { make } from "../../src/web/pages/dom";
import { Figure } from "../../src/web/pages/figure";
import { Player } from "../../src/web/pages/player";
import type { Status, Watch } from "../../src/web/pages/report";

const WARM_UP = 4; // frames

export interface Played {
  /** For each frame. */
  watches: Watch[][];
  /** How long each frame took to run and to turn into a picture. */
  milliseconds: number[];
  recording: string;
}

/** It follows the text of an input file, or else holds `buttons[frame]`. */
async function playFlatOut(name: string, frames: number, input: string, buttons: number[] = []): Promise<string> {
  const host = await openCart(await fetchBuiltIn(name), { input });
  const played: Played = { watches: [], milliseconds: [], recording: "" };
  for (let frame = 0; frame < frames; frame++) {
    const start = performance.now();
    host.call("web_set_touch", buttons[frame] ?? 0);
    host.call("web_step");
    played.milliseconds.push(performance.now() - start);
    const { watches, failure } = host.callForJson("web_report", false) as Status;
    if (failure) throw new Error(failure);
    played.watches.push(watches);
  }
  // One text crosses to the test much faster than many small objects.
  return JSON.stringify({ ...played, recording: host.callForText("web_recording") });
}

/** Plays an input file in a wide player, and gives the mean milliseconds for making and laying out its figure. */
async function timeFigure(name: string, input: string, from: number, frames: number): Promise<number> {
  const parent = make("div", "player");
  parent.style.width = "60rem";
  document.body.replaceChildren(make("main", "", parent));
  const player = await Player.start(parent, await fetchBuiltIn(name), { isGame: false, input });
  const figure = new Figure(player);
  player.host.call("web_hide_captions");
  for (let frame = 0; frame < from; frame++) player.host.call("web_step");
  let total = 0;
  for (let frame = -WARM_UP; frame < frames; frame++) {
    await new Promise<void>((drawn) => { player.onPicture = drawn; });
    if (frame === 0) total = 0;
    const start = performance.now();
    figure.show();
    parent.querySelector("svg")?.getBBox();
    total += performance.now() - start;
  }
  player.stop();
  return total / frames;
}

declare global {
  interface Window {
    playFlatOut: typeof playFlatOut;
    timeFigure: typeof timeFigure;
  }
}
Object.assign(window, { playFlatOut, timeFigure });
