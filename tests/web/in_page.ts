// Runs inside a page of the site: plays a built-in cart flat out, with no player around it.
import { fetchBuiltIn, openCart } from "../../src/web/pages/bundle";
import type { Status, Watch } from "../../src/web/pages/report";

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

declare global {
  interface Window {
    playFlatOut: typeof playFlatOut;
  }
}
window.playFlatOut = playFlatOut;
