// A track or a ghost as a link. The race's page fetches this only when it has such a link to read or write.
import { isRaceFile } from "./bundle";
import { linkView, openDialog } from "./dialog";
import { button, download } from "./dom";
import { linkOfFile, readLink } from "./links";

export async function fileInLink(text: string): Promise<File> {
  const { main, files } = await readLink(text);
  const bytes = files.get(main);
  if (!bytes || !isRaceFile(main)) throw new Error("This link holds neither a track nor a ghost.");
  return new File([bytes], main);
}

export async function shareFile(name: string, text: string): Promise<void> {
  const link = await linkOfFile(name.replace(/[^\p{L}\p{N}. _-]/gu, "_").replace(/^[.-]/, "_"), text);
  const title = name.endsWith(".ghost") ? "Dare a friend to beat this lap" : "Send this track";
  openDialog(title, ...linkView(link, button(`Download ${name}`, () => { download(name, text); })));
}
