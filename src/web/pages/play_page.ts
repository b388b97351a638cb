// Plays the cart in a link. It is a stranger's code, which may take over the console's memory. But
// WebAssembly reaches only what console.ts hands it: here that is a folder of saves of its own, and
// whatever it says is shown as text.
import { isRaceFile } from "./bundle";
import { find, setText } from "./dom";
import { bundleWith, encode, fetchStudio, filesInMemory, type LinkedCart, readLink } from "./links";
import { Player, showFailure } from "./player";
import { type Files, storedFiles } from "./storage";

// Characters. All carts share the browser's few megabytes.
const SAVES_LIMIT = 128 << 10;

/** The folder is named by all that the cart is made of, so no other cart can claim it. */
async function savesOf({ files, module }: LinkedCart): Promise<Files> {
  if (!isSecureContext) return filesInMemory(); // which has no SHA-256
  const parts = [...files, ["", module ?? encode("")] as const].flatMap(([path, bytes]) => [`${String(bytes.length)} ${path}\n`, bytes]);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await new Blob(parts).arrayBuffer()));
  return storedFiles(`linked/${Array.from(hash.subarray(0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("")}/`, SAVES_LIMIT);
}

function offerRewinding(player: Player): void {
  const [slider, time] = [find(HTMLInputElement, "#time"), find(HTMLElement, "#time + span")];
  slider.addEventListener("input", () => player.host.call("web_seek", slider.valueAsNumber));
  player.onPicture = () => {
    const { frame, length } = player.status();
    Object.assign(slider, { max: String(length), valueAsNumber: frame });
    setText(time, `${(frame / 60).toFixed(2)} s`);
  };
}

async function play(place: HTMLElement): Promise<void> {
  const [cart, studio] = await Promise.all([readLink(location.hash), fetchStudio()]);
  if (isRaceFile(cart.main)) {
    location.replace(`race.html${location.hash}`);
    return;
  }
  document.title = `${cart.title} · Warm Wheels`;
  find(HTMLElement, "h1").textContent = cart.title;
  find(HTMLAnchorElement, "#remix").href = `make/#remix=${location.hash.slice(1)}`;
  find(HTMLElement, "#about").hidden = false;
  if (!cart.main && !cart.module) throw new Error("This link has the cart's source, but no compiled code. Remix builds it.");
  const parts = { bundle: bundleWith(studio.bundle, cart), console: studio.console, ...(cart.module && !cart.main && { cart: cart.module }) };
  const options = { savesFolder: "saves", home: "link", files: await savesOf(cart), isGame: true, ...(cart.recording && { input: cart.recording }) } as const;
  const player = await Player.start(place, parts, options);
  offerRewinding(player);
  if (!cart.recording) {
    player.focus();
    return;
  }
  player.host.call("web_seek", cart.frame);
  find(HTMLElement, "#recorded").hidden = false;
  const playFrom = (call: string) => (): void => {
    player.host.call(call, 0);
    player.host.call("web_pause", false);
    player.focus();
  };
  find(HTMLElement, "#watch").addEventListener("click", playFrom("web_seek"));
  find(HTMLElement, "#afresh").addEventListener("click", playFrom("web_restart"));
}

const place = find(HTMLElement, ".player");
addEventListener("hashchange", () => { location.reload(); });
play(place).catch((error: unknown) => { showFailure(place, error); });
