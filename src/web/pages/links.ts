// Carts that are folders of files: from a link, into a link, and as the parts that a player needs.
// The format is C's (src/studio/link), so these start a console with no cart in it, and ask that.
import { type Bundle, fetchBytes, fetched, gunzip, type Parts, toBase64 } from "./bundle";
import { Console } from "./console";
import type { Files } from "./storage";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Cart {
  /** Of its folder. */
  name: string;
  /** The file that is run; "" for a C cart, which is the whole folder. */
  main: string;
  /** By their paths within the folder. */
  files: Map<string, Bytes>;
}

export interface LinkedCart extends Cart {
  title: string;
  /** A C cart's compiled code. */
  module: Bytes | undefined;
  /** An input file, or "". */
  recording: string;
  frame: number;
}

export interface WrittenLink {
  link: string;
  /** In characters. */
  chatLimit: number;
}

export const SITE = new URL(".", document.baseURI).href;

export const encode = (text: string): Bytes => new TextEncoder().encode(text);
export const decode = (bytes?: Uint8Array): string => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

let studio: Promise<Parts> | undefined;

/** The console that has Lua, links and the editors in it. After a failure, the next call tries again. */
export function fetchStudio(): Promise<Parts> {
  studio ??= Promise.all([fetched("carts/studio.json").then((response) => response.json() as Promise<Bundle>), fetchBytes("studio.wasmz").then(gunzip)])
    .then(([bundle, console]) => ({ bundle, console }), (error: unknown) => {
      studio = undefined;
      throw error;
    });
  return studio;
}

/** Files that last as long as the page. */
export function filesInMemory(files = new Map<string, Bytes>()): Files {
  const stamps = new Map<string, number>();
  return {
    read: (key) => files.get(key),
    write: (key, bytes) => {
      if (bytes) files.set(key, bytes.slice());
      else files.delete(key);
      stamps.set(key, (stamps.get(key) ?? 1) + 1);
      return true;
    },
    stamp: (key) => (files.has(key) ? stamps.get(key) ?? 1 : 0),
    list: (start) => [...files.keys()].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length)),
  };
}

/** The answer to a call of src/web/wasm/studio/links.c. */
export function unlessError(answer: unknown): unknown {
  const { error } = answer as { error?: string };
  if (error !== undefined) throw new Error(error);
  return answer;
}

async function ask(files: Map<string, Bytes>, call: string, ...values: string[]): Promise<unknown> {
  const host = await Console.start((await fetchStudio()).console, filesInMemory(files));
  return unlessError(host.callForJson(call, ...values));
}

/** `path` is work/NAME, or a file in that. */
function cartAt(path: string, all: Map<string, Bytes>): Cart {
  const [, name = "", main = ""] = path.split("/");
  const folder = `work/${name}/`;
  return { name, main, files: new Map([...all].filter(([key]) => key.startsWith(folder)).map(([key, bytes]) => [key.slice(folder.length), bytes])) };
}

/** Runs none of the link's code. With a name, the cart's files take that. */
export async function readLink(text: string, name = ""): Promise<LinkedCart> {
  const files = new Map<string, Bytes>();
  const { path, ...rest } = (await ask(files, "web_unpack_link", text, name)) as { path: string; title: string; recording: string; frame: number };
  return { ...cartAt(path, files), ...rest, module: files.get("work/.module") };
}

export async function linkOfFile(name: string, text: string): Promise<WrittenLink> {
  return (await ask(new Map(), "web_link_of_file", SITE, name, text)) as WrittenLink;
}

/** A .tic or .png cart becomes a .lua file, which can be edited. Any other stays as it is. */
export async function asText(cart: Cart): Promise<Cart> {
  if (!/\.(tic|png)$/i.test(cart.main)) return cart;
  const folder = `work/${cart.name}`;
  const files = new Map([...cart.files].map(([path, bytes]) => [`${folder}/${path}`, bytes]));
  const { path } = (await ask(files, "web_convert_cart", `${folder}/${cart.main}`, `${folder}/${cart.name}`)) as { path: string };
  files.delete(`${folder}/${cart.main}`);
  return cartAt(path, files);
}

/** A bundle with a cart added to it. A C cart runs from its module, so its sources go in as empty files. */
export function bundleWith(base: Bundle, { name, main, files }: Cart): Bundle {
  const entries = [...files].map(([path, bytes]): [string, string] => {
    if (main) return [path === main ? path : `assets/${path}`, toBase64(bytes)];
    return [`assets/${name}/${path}`, /\.[ch]$/.test(path) ? "" : toBase64(bytes)];
  });
  return { name, isUsers: true, files: { ...base.files, ...Object.fromEntries(entries) }, ...(main ? { lua: main } : { folder: name }) };
}
