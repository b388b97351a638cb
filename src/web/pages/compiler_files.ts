// Fetches the compiler's files. The site has each as gzip, cut into pieces that are named by their
// contents. A piece is kept once it has come, so a fetch that breaks off goes on from there.
import { fetched } from "./bundle";

/** As src/web/site/compiler.ts writes it: the pieces of each file, in order. */
export type CompilerIndex = Record<string, { name: string; size: number }[]>;

const CACHE = "warmwheels-compiler";

/** There is none on a site without HTTPS, or where storage is blocked. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

async function download(path: string, onBytes: (count: number) => void): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, controller) => {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response((await fetched(path)).body?.pipeThrough(counter)).blob();
}

/** Gives each file, still as gzip, by its name. `onProgress` gets bytes. */
export async function fetchCompilerFiles(onProgress: (fetched: number, total: number) => void): Promise<Map<string, Blob>> {
  const index = (await (await fetched("compiler/index.json")).json()) as CompilerIndex;
  const cache = await openCache();
  const pieces = Object.values(index).flat();
  const total = pieces.reduce((sum, { size }) => sum + size, 0);
  const files = new Map<string, Blob>();
  let done = 0;
  for (const [file, ownPieces] of Object.entries(index)) {
    const blobs: Blob[] = [];
    for (const { name, size } of ownPieces) {
      const path = `compiler/${name}`;
      let blob = await (await cache?.match(path))?.blob();
      if (blob) {
        done += size;
      } else {
        blob = await download(path, (count) => { onProgress((done += count), total); });
        if (blob.size !== size) throw new Error(`${path} is cut short.`);
        await cache?.put(path, new Response(blob)).catch(() => undefined);
      }
      blobs.push(blob);
    }
    files.set(file, new Blob(blobs));
  }
  onProgress(total, total);
  const folder = new URL("compiler/", location.href).href;
  for (const { url } of (await cache?.keys()) ?? []) {
    if (url.startsWith(folder) && !pieces.some(({ name }) => url === folder + name)) await cache?.delete(url);
  }
  return files;
}
