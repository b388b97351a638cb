// All that a cart needs to run, as src/desktop/outputs/bundle.c writes it.
import { Console } from "./console";
import { loadCart } from "./side_module";
import type { Files } from "./storage";

export interface Bundle {
  name: string;
  /** In base64, by their paths. */
  files: Record<string, string>;
  /** The path of a Lua cart among the files. */
  lua?: string;
  /** The folder, within assets/, of a C cart that has its own files. */
  folder?: string;
  palette?: string;
  /** Whether it is a user's cart, and not a built-in one. */
  isUsers?: boolean;
  /** A track or a ghost that the cart is to open. */
  opens?: { name: string; text: string };
}

export interface Parts {
  bundle: Bundle;
  /** The console's module, as gzip. */
  console: BufferSource;
  /** A C cart's module, as gzip or plain. */
  cart?: BufferSource;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** A track or a ghost, which is opened by the race. */
export function isRaceFile(name: string): boolean {
  return /\.(track|ghost)$/i.test(name);
}

export async function fetched(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be fetched.`);
  return response;
}

export async function fetchBytes(path: string): Promise<ArrayBuffer> {
  return (await fetched(path)).arrayBuffer();
}

/** A module that is not packed begins with a zero, and stays as it is. */
export async function gunzip(bytes: BufferSource): Promise<ArrayBuffer> {
  const blob = new Blob([bytes]);
  if ((await blob.slice(0, 1).text()) === "\0") return blob.arrayBuffer();
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export async function fetchBuiltIn(name: string): Promise<Parts> {
  const [bundle, console, cart] = await Promise.all([
    fetched(`carts/${name}.json`).then((response) => response.json() as Promise<Bundle>),
    fetchBytes("console.wasmz"),
    fetchBytes(`carts/${name}.wasmz`),
  ]);
  return { bundle, console, cart };
}

export interface CartOptions {
  /** The folder of the storage that has a folder for each cart's saves. Without one, nothing is stored. */
  savesFolder?: "saves" | "exported";
  /** What tells it from other carts of its name, unless it has a save id. */
  home?: string;
  /** The path of a lesson's main file, among the bundle's. */
  lessonSource?: string;
  /** The text of an input file. */
  input?: string;
  /** In place of the whole of the browser's storage. */
  files?: Files;
  /** The path of a cart among those files, which is to be edited. `prepare` is called with the console before the cart opens. */
  editing?: { path: string; prepare: (host: Console) => void };
}

/** Starts a console of its own with the cart in it. */
export async function openCart({ bundle, console, cart }: Parts, options: CartOptions): Promise<Console> {
  const host = await Console.start(await gunzip(console), options.files);
  const { name, lua, folder, opens, palette } = bundle;
  for (const [path, data] of Object.entries(bundle.files)) host.addFile(path === lua ? `assets/${path}` : path, fromBase64(data));
  if (opens) host.addFile(`assets/${opens.name}`, opens.text);
  const loaded = cart && (await loadCart(host, await gunzip(cart))).cart;
  if (loaded && folder) host.connect({ compile: () => host.call("web_compiled", "", "", loaded) });
  else if (loaded) host.call("web_add_cart", loaded, name, options.lessonSource ?? "");
  options.editing?.prepare(host);
  const input = `${palette ? `palette ${palette}\n` : ""}${options.input ?? ""}`;
  const path = options.editing?.path ?? lua ?? folder ?? opens?.name ?? name;
  const error = host.callForText("web_open", path, input, options.savesFolder ?? "", options.home ?? "", Boolean(options.editing));
  if (error) throw new Error(error);
  return host;
}
