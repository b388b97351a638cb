// The front page, the list of lessons, and the pages of the games, on which files can be opened.
import { type Bundle, fetchBuiltIn, fetchBytes, fetched, isRaceFile, openCart, type Parts, toBase64 } from "./bundle";
import { messageOf } from "./dom";
import { startFrontFigure } from "./front_figure";
import { Player, showFailure } from "./player";
import { showProgress } from "./progress";
import { offerLatest, offerSaves } from "./race_saves";
import type { Status } from "./report";

const TEXT_LIMIT = 1 << 20;
const CART_LIMIT = 16 << 20;

let player: Player | undefined;
let isRacing = false;

async function play(place: HTMLElement, parts: Parts): Promise<Player> {
  const started = await Player.start(place, parts, { savesFolder: "saves", isGame: true });
  player?.stop();
  player = started;
  isRacing = !parts.bundle.lua && parts.bundle.name === "race";
  player.focus();
  return started;
}

async function luaParts(file: File): Promise<Parts> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const fonts = (await (await fetched("carts/fonts.json")).json()) as Bundle;
  const data = toBase64(bytes);
  return {
    bundle: { name: file.name.replace(/\.\w+$/, ""), lua: file.name, files: { ...fonts.files, [file.name]: data } },
    console: await fetchBytes("console-lua.wasmz"),
  };
}

/** The race checks the file out of sight first, so that a damaged one does not end the game that is playing. */
async function checkedRace(opens: { name: string; text: string }): Promise<Parts> {
  const plain = await fetchBuiltIn("race");
  const parts = { ...plain, bundle: { ...plain.bundle, opens } };
  const trial = await openCart(parts, { input: "set check=yes" });
  trial.call("web_step");
  const { failure } = trial.callForJson("web_report", false) as Status;
  if (failure) throw new Error(failure);
  return parts;
}

async function startRaceFor(place: HTMLElement, opens: { name: string; text: string }): Promise<Player> {
  const parts = await checkedRace(opens);
  delete parts.bundle.opens;
  const race = await play(place, parts);
  race.host.call("web_step"); // to its title, from which a file leads to the choice of a race
  return race;
}

async function openFile(place: HTMLElement, file: File): Promise<void> {
  const isCart = /\.(lua|tic|png)$/i.test(file.name);
  if (!isCart && !isRaceFile(file.name)) throw new Error(`${file.name}: choose a .track, .ghost, .lua, .tic or .png file.`);
  const limit = isCart ? CART_LIMIT : TEXT_LIMIT;
  if (file.size > limit) throw new Error(`${file.name}: it is over the limit of ${String(limit >> 20)} MB.`);
  if (isCart) {
    await play(place, await luaParts(file));
    return;
  }
  const text = await file.text();
  if (text.includes("\0")) throw new Error(`${file.name}: this is UTF-16 or not text at all; save it as UTF-8.`);
  const race = isRacing && player ? player : await startRaceFor(place, { name: file.name, text });
  race.host.call("web_drop", file.name, text);
}

// The chooser has no `accept`, since iOS greys out every file when that names an ending it does not know.
function offerFiles(place: HTMLElement, chooser: HTMLInputElement): void {
  const open = async (file?: File): Promise<void> => {
    if (!file) return;
    await openFile(place, file).catch((error: unknown) => {
      if (player) player.say(messageOf(error));
      else showFailure(place, error);
    });
    player?.canvas.focus();
  };
  chooser.addEventListener("change", () => {
    void open(chooser.files?.[0]);
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => { event.preventDefault(); });
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
}

/** The link's track or ghost is on its first frame, so the race begins at once. */
async function openLink(place: HTMLElement): Promise<void> {
  try {
    const file = await (await import("./race_links")).fileInLink(location.hash);
    await play(place, await checkedRace({ name: file.name, text: await file.text() }));
  } catch (error) {
    (player ?? (await play(place, await fetchBuiltIn("race")))).say(messageOf(error));
  }
}

showProgress();
const parent = document.querySelector<HTMLElement>("[data-cart]");
if (parent && "isDemo" in parent.dataset) {
  startFrontFigure(parent).catch((error: unknown) => { showFailure(parent, error); });
} else if (parent) {
  const chooser = document.querySelector<HTMLInputElement>("input[type=file]");
  const downloads = document.querySelector<HTMLElement>("#downloads ul");
  const sayError = (error: unknown): void => { player?.say(messageOf(error)); };
  if (chooser) offerFiles(parent, chooser);
  if (downloads) offerSaves(downloads, sayError);
  offerLatest(() => (isRacing ? player?.controls : undefined), sayError);
  const hasLink = (): boolean => parent.dataset.cart === "race" && /^#\d+\./.test(location.hash);
  const start = (): void => {
    const starting = hasLink() ? openLink(parent) : fetchBuiltIn(parent.dataset.cart ?? "").then((parts) => play(parent, parts));
    starting.catch((error: unknown) => { showFailure(parent, error); });
  };
  addEventListener("hashchange", () => { if (hasLink()) start(); });
  start();
}
