// What a cart of one's own begins as: a starter, a lesson, a link, a file or another cart.
import { fetched } from "../bundle";
import { type Cart, decode, encode, readLink } from "../links";
import { toolboxHeader } from "../progress";
import { listStored, readStored } from "../storage";
import type { Library } from "./library";

/** The code editor knows only line feeds, and no byte-order mark. Other bytes stay as they are. */
export function withPlainLines(path: string, bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  if (!/\.(c|h|lua|sprites|sounds|music)$/i.test(path) || bytes.includes(0)) return bytes;
  const [RETURN, FEED] = [13, 10];
  const text = bytes.subarray(decode(bytes.subarray(0, 3)) === "\uFEFF" ? 3 : 0);
  return text.filter((byte, i) => byte !== RETURN || text[i + 1] !== FEED).map((byte) => (byte === RETURN ? FEED : byte));
}

/** Gives the new cart's id. */
export function addCart(library: Library, cart: Cart, title: string, picture = ""): string {
  return library.add({ ...cart, files: new Map([...cart.files].map(([path, bytes]) => [path, withPlainLines(path, bytes)])) }, title, picture);
}

/** On the desktop, carts with one save id share their saves, so a copy gets an id of its own. */
export function withNewSaveId(cart: Cart): Cart {
  const id = Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const pattern = /(save_id = "|-- saveid: )[\da-f]{12}\b/;
  const files = [...cart.files].map(([path, bytes]) => {
    const text = /\.(c|lua)$/.test(path) ? decode(bytes) : "";
    return [path, pattern.test(text) ? encode(text.replace(pattern, (_, start: string) => start + id)) : bytes] as const;
  });
  return { ...cart, files: new Map(files) };
}

/** The files that the reader has edited under "The whole lesson" on a lesson's page. */
export function editedInLesson(lesson: string): string[] {
  return listStored(`work/${lesson}/copy/`).filter((file) => /\.[ch]$/.test(file));
}

/** A starter such as "game.lua", or a lesson with the reader's edits and functions. The site has each as a link. */
export async function fromTemplate(template: string, name: string): Promise<Cart> {
  const cart = await readLink(await (await fetched(`templates/${encodeURIComponent(template)}.txt`)).text(), name);
  for (const file of editedInLesson(template)) {
    // On a lesson's page the code names the lesson's assets, but a cart has its own.
    const text = (readStored(`work/${template}/copy/${file}`) ?? "").replace(/\.assets = "\w+", (?=\.lesson)/, "");
    cart.files.set(cart.files.has(file) ? file : `${name}.c`, encode(text));
  }
  const toolbox = cart.files.get("my_toolbox.h");
  if (toolbox) cart.files.set("my_toolbox.h", encode(toolboxHeader(decode(toolbox))));
  return withNewSaveId(cart);
}
