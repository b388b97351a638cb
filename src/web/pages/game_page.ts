// The front page, the list of lessons, and the pages of the games, on which files can be opened.
import { type Bundle, fetchBuiltIn, fetchBytes, fetched, type Parts } from "./bundle";
import { button, download, find, make, messageOf } from "./dom";
import { Player, showFailure } from "./player";
import { Progress } from "./progress";

const TEXT_LIMIT = 1 << 20;
const CART_LIMIT = 16 << 20;

new Progress(() => undefined);
const parent = document.querySelector<HTMLElement>("[data-cart]");
let player: Player | undefined;
let playing = "";

async function play(place: HTMLElement, parts: Parts): Promise<void> {
  const isGame = !("isDemo" in place.dataset);
  const started = await Player.start(place, parts, { savesPrefix: "warmwheels/saves/", isGame });
  player?.stop();
  player = started;
  playing = parts.bundle.lua ? "" : parts.bundle.name;
  if (isGame) player.canvas.focus({ preventScroll: true });
  else player.host.call("web_hide_captions");
}

async function luaParts(file: File): Promise<Parts> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const fonts = (await (await fetched("carts/fonts.json")).json()) as Bundle;
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return {
    bundle: { name: file.name.replace(/\.\w+$/, ""), lua: file.name, files: { ...fonts.files, [file.name]: data } },
    console: await fetchBytes("console-lua.wasmz"),
  };
}

async function openFile(place: HTMLElement, file: File): Promise<void> {
  const isCart = /\.(lua|tic|png)$/i.test(file.name);
  if (!isCart && !/\.(track|ghost)$/i.test(file.name)) throw new Error(`${file.name}: choose a .track, .ghost, .lua or .tic file.`);
  const limit = isCart ? CART_LIMIT : TEXT_LIMIT;
  if (file.size > limit) throw new Error(`${file.name}: it is over the limit of ${String(limit >> 20)} MB.`);
  if (isCart) return play(place, await luaParts(file));
  const text = await file.text();
  if (text.includes("\0")) throw new Error(`${file.name}: this is UTF-16 or not text at all; save it as UTF-8.`);
  if (playing !== "race") await play(place, await fetchBuiltIn("race"));
  player?.host.call("web_drop", file.name, text);
  player?.canvas.focus();
}

function listDownloads(list: HTMLElement): void {
  const saves = player?.saves.entries().filter(([name]) => /\.(track|ghost)$/.test(name)) ?? [];
  const items = saves.map(([name, text]) => make("li", "", button(name, () => { download(name, text); })));
  list.replaceChildren(...(items.length ? items : [make("li", "", "None yet. Save a track in the editor, or drive a time trial.")]));
}

function offerFiles(place: HTMLElement, chooser: HTMLInputElement): void {
  const open = (file?: File): void => {
    if (!file) return;
    openFile(place, file).catch((error: unknown) => {
      if (player) player.say(messageOf(error));
      else showFailure(place, error);
    });
  };
  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]);
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => { event.preventDefault(); });
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  const downloads = document.querySelector<HTMLElement>("#downloads");
  downloads?.addEventListener("toggle", () => { listDownloads(find(HTMLElement, "ul", downloads)); });
}

if (parent) {
  const chooser = document.querySelector<HTMLInputElement>("input[type=file]");
  if (chooser) offerFiles(parent, chooser);
  fetchBuiltIn(parent.dataset.cart ?? "")
    .then((parts) => play(parent, parts))
    .catch((error: unknown) => { showFailure(parent, error); });
}
