// Offers the tracks and best laps that the race has saved, to share or to download.
import { button, download, make } from "./dom";
import { listStored, readStored, watchStorage, watchWrites } from "./storage";

const RACE_SAVES = "saves/race/";

type OnError = (error: unknown) => void;

function isSharable(key: string): boolean {
  return key.startsWith(RACE_SAVES) && /\.(track|ghost|lap)$/.test(key);
}

/** A best lap is a ghost, which the race keeps as "best-HASH-CLASS.lap". */
function fileNameOf(key: string): string {
  const track = /^name (.+)$/m.exec(readStored(key) ?? "")?.[1] ?? "track";
  return key.slice(RACE_SAVES.length).replace(/^best-\w+(.*)\.lap$/, (_, carClass: string) => `${track}-best${carClass}.ghost`);
}

function share(key: string, onError: OnError): void {
  import("./race_links").then(({ shareFile }) => shareFile(fileNameOf(key), readStored(key) ?? "")).catch(onError);
}

/** A best lap or a track that has just been saved gets a button among the race's controls. */
export function offerLatest(controls: () => HTMLElement | undefined, onError: OnError): void {
  let offer: HTMLElement | undefined;
  watchWrites((key) => {
    if (!isSharable(key) || readStored(key) === null) return;
    offer?.remove();
    offer = button(key.endsWith(".track") ? "Share this track" : "Share this lap", () => { share(key, onError); });
    controls()?.prepend(offer);
  });
}

/** Keeps a list of all of them up to date. */
export function offerSaves(list: HTMLElement, onError: OnError): void {
  let shown: string | undefined;
  const show = (): void => {
    const keys = listStored("").filter(isSharable);
    if (keys.join() === shown) return;
    shown = keys.join();
    const items = keys.map((key) => {
      const file = fileNameOf(key);
      return make("li", "", button(file, () => { download(file, readStored(key) ?? ""); }), button("Share", () => { share(key, onError); }, `Share ${file}`));
    });
    list.replaceChildren(...(items.length ? items : [make("li", "", "None yet. Save a track in the editor, or drive a time trial.")]));
  };
  show();
  watchStorage(show);
}
