// All that a cart needs to run, as src/desktop/outputs/bundle.c writes it.
import { Console } from "./console";
import { loadCart } from "./side_module";

export interface Bundle {
  name: string;
  /** In base64, by their paths. */
  files: Record<string, string>;
  /** The path of a Lua cart among the files. */
  lua?: string;
  /** A track or a ghost that the cart is to open. */
  opens?: { name: string; text: string };
}

export interface Parts {
  bundle: Bundle;
  /** The console's module, as gzip. */
  console: BufferSource;
  /** A C cart's module, likewise. */
  cart?: BufferSource;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

export async function fetched(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be fetched.`);
  return response;
}

export async function fetchBytes(path: string): Promise<ArrayBuffer> {
  return (await fetched(path)).arrayBuffer();
}

function gunzip(bytes: BufferSource): Promise<ArrayBuffer> {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export async function fetchBuiltIn(name: string): Promise<Parts> {
  const [bundle, console, cart] = await Promise.all([
    fetched(`carts/${name}.json`).then((response) => response.json() as Promise<Bundle>),
    fetchBytes("console.wasmz"),
    fetchBytes(`carts/${name}.wasmz`),
  ]);
  return { bundle, console, cart };
}

export interface Loaded {
  host: Console;
  /** For its saves. */
  name: string;
  /** Boots it, on the text of an input file. Its saves are added first. */
  open: (input: string) => void;
}

function check(error: string): void {
  if (error) throw new Error(error);
}

export async function load({ bundle, console, cart }: Parts): Promise<Loaded> {
  const host = await Console.start(await gunzip(console));
  for (const [path, data] of Object.entries(bundle.files)) host.addFile(path, fromBase64(data));
  if (cart) {
    const address = (await loadCart(host, await gunzip(cart))).cart;
    return { host, name: bundle.name, open: (input) => { check(host.callForText("web_open", address, bundle.name, input)); } };
  }
  check(host.callForText("web_load_lua", bundle.lua ?? ""));
  const name = host.callForText("web_save_name") || bundle.name;
  return { host, name, open: (input) => { check(host.callForText("web_open_lua", name, input)); } };
}
