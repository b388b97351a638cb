// Carts to and from the visitor's own disk: zip files, dropped folders, and exported pages.
import { unzipSync, zipSync } from "fflate";
import { type Bundle, fetchBytes, fetched, toBase64 } from "../bundle";
import { download, make } from "../dom";
import { asText, bundleWith, type Bytes, type Cart, decode, encode } from "../links";

const MOST_BYTES = 32 << 20;
const MOST_FILES = 2000;

/** A name for a folder and its files, from a title. */
export function fileNameOf(title: string): string {
  return title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^_|_$/g, "") || "cart";
}

// ---- Out

/** Each cart is a folder that the desktop runs. Two of one name get a further folder each. */
export function downloadZip(name: string, carts: Cart[]): void {
  const files = carts.flatMap((cart, i) => {
    const outer = carts.some((other) => other !== cart && other.name === cart.name) ? `${String(i + 1)}/` : "";
    return [...cart.files].map(([path, bytes]) => [`${outer}${cart.name}/${path}`, bytes] as const);
  });
  download(`${name}.zip`, new Uint8Array(zipSync(Object.fromEntries(files))));
}

/** The page that `warmwheels export` writes, from the same parts. A C cart needs its module. */
export async function exportedPage(cart: Cart, title: string, module?: Bytes): Promise<string> {
  const files = new Map([...cart.files].filter(([path]) => !path.endsWith(".bak")));
  // Only the console with Lua can decode a picture.
  const console = cart.main || [...files.keys()].some((path) => /\.png$/i.test(path)) ? "console-lua" : "console";
  const text = async (path: string): Promise<string> => (await fetched(path)).text();
  const [page, style, script, notices, fonts, code] = await Promise.all([
    text("export/page.txt"), text("export/player.css"), text("export/export.js"), text(`export/${console}.notices`), text("carts/fonts.json"), fetchBytes(`${console}.wasmz`),
  ]);
  const packed = module && (await new Response(new Blob([module]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer());
  const inside = { bundle: bundleWith(JSON.parse(fonts) as Bundle, { ...cart, files }), console: toBase64(new Uint8Array(code)), cart: packed && toBase64(new Uint8Array(packed)) };
  const values: Record<string, string> = { title, style, notices, script, cart: JSON.stringify(inside).replaceAll("<", "\\u003c") };
  return page.replace(/\{\{(\{?)(\w+)\}\}\}?/g, (_, isRaw: string, key: string) => (isRaw ? values[key] ?? "" : make("p", "", values[key] ?? "").innerHTML));
}

/** itch.io plays a zip that has an index.html at its top. */
export function zipForItch(page: string): Bytes {
  return new Uint8Array(zipSync({ "index.html": encode(page) }));
}

// ---- In

export type Dropped = Map<string, Bytes>;

/** Counts what is read, and stops at the limits. */
function limiter(): (path: string, size: number) => boolean {
  let [bytes, count] = [0, 0];
  return (path, size) => {
    if (path.split(/[/\\]/).some((part) => !part || part.startsWith(".") || part === "__MACOSX")) return false;
    if ((bytes += size) > MOST_BYTES || ++count > MOST_FILES) throw new Error(`${path}: a cart may have ${String(MOST_FILES)} files and ${String(MOST_BYTES >> 20)} MB at most.`);
    return true;
  };
}

async function filesUnder(entry: FileSystemEntry): Promise<[string, File][]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise<File>((resolve, reject) => { (entry as FileSystemFileEntry).file(resolve, reject); })]];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: [string, File][] = [];
  for (let batch; found.length <= MOST_FILES && (batch = await new Promise<FileSystemEntry[]>((resolve, reject) => { reader.readEntries(resolve, reject); })).length;) {
    found.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
  return found;
}

/** Reads chosen or dropped files, with what is in their folders and zips. Hidden files are left out. */
export async function readDropped(source: DataTransfer | File[]): Promise<Dropped> {
  const entries = Array.isArray(source) ? [] : [...source.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const plain = (Array.isArray(source) ? source : [...source.files]).map((file): [string, File] => [file.name, file]);
  const isWanted = limiter();
  const dropped: Dropped = new Map();
  for (const [path, file] of entries.length ? (await Promise.all(entries.map(filesUnder))).flat() : plain) {
    if (!isWanted(path, file.size)) continue;
    const bytes = new Uint8Array(await file.arrayBuffer());
    const inner = /^[^/]*\.zip$/i.test(path) ? unzipSync(bytes, { filter: ({ name, originalSize }) => isWanted(name, originalSize) }) : { [path]: bytes };
    for (const [name, contents] of Object.entries(inner)) dropped.set(name.replaceAll("\\", "/"), new Uint8Array(contents));
  }
  return dropped;
}

/** The carts among some files: one, or as many as a download of everything has. */
export async function cartsIn(files: Dropped, folderName = ""): Promise<Cart[]> {
  const top = [...files.keys()].filter((path) => !path.includes("/"));
  const stemOf = (path: string): string => path.replace(/\.\w+$/, "");
  const holding = (ending: RegExp, mark: RegExp): string | undefined => {
    const candidates = top.filter((path) => ending.test(path));
    return candidates.find((path) => mark.test(decode(files.get(path)))) ?? candidates[0];
  };
  const inC = holding(/\.c$/, /^CART/m);
  // A C cart's assets are named after its file, unless they are named after its folder.
  if (inC) return [{ name: folderName && !top.some((path) => path !== inC && stemOf(path) === stemOf(inC) && !path.endsWith(".h")) ? folderName : stemOf(inC), main: "", files }];
  const main = holding(/\.lua$/i, /\bTIC\b/) ?? top.find((path) => /\.(tic|png)$/i.test(path));
  if (main) return [await asText({ name: stemOf(main), main, files })];
  const carts: Cart[] = [];
  for (const folder of new Set([...files.keys()].flatMap((path) => /^[^/]+(?=\/)/.exec(path) ?? []))) {
    const within = [...files].filter(([path]) => path.startsWith(`${folder}/`)).map(([path, bytes]) => [path.slice(folder.length + 1), bytes] as const);
    carts.push(...(await cartsIn(new Map(within), folder)));
  }
  return carts;
}
