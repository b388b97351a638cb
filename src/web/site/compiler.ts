// Packs the compiler for the site: only the headers that C needs, as gzip, in pieces.
//     node compiler.mjs PACKAGE_FOLDER OUTPUT_FOLDER
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { CompilerIndex } from "../pages/compiler_files";

const PIECE_BYTES = 2 << 20;
const RESOURCES = "llvm-resources.tar";
// clang's own headers of standard C, and those of WASI's libc.
const NEEDED = /^include($|\/(__std|__float|std|float|limits|inttypes|iso646|tgmath)[^/]*$|\/wasm32-wasip1)/;

const [source = "", folder = ""] = process.argv.slice(2);

/** The package's reader cannot read folders as the tar program writes them, so its own entries are copied. */
function trimmedResources(): Buffer {
  const BLOCK = 512;
  const archive = readFileSync(join(source, RESOURCES));
  const kept: Buffer[] = [];
  for (let at = 0; archive[at];) {
    const field = (start: number, length: number): string => archive.toString("latin1", at + start, at + start + length).replace(/\0.*/s, "");
    const end = at + BLOCK + Math.ceil(parseInt(field(124, 12), 8) / BLOCK) * BLOCK;
    if (NEEDED.test(field(0, 100))) kept.push(archive.subarray(at, end));
    at = end;
  }
  return Buffer.concat([...kept, Buffer.alloc(2 * BLOCK)]);
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const index: CompilerIndex = {};
for (const file of readdirSync(source).filter((name) => name.startsWith("llvm"))) {
  const packed = gzipSync(file === RESOURCES ? trimmedResources() : readFileSync(join(source, file)));
  index[file] = Array.from({ length: Math.ceil(packed.length / PIECE_BYTES) }, (_, i) => {
    const piece = packed.subarray(i * PIECE_BYTES, (i + 1) * PIECE_BYTES);
    const name = `${createHash("sha256").update(piece).digest("hex").slice(0, 16)}.piece`;
    writeFileSync(join(folder, name), piece);
    return { name, size: piece.length };
  });
}
copyFileSync(join(source, "bundle.js"), join(folder, "bundle.js"));
writeFileSync(join(folder, "index.json"), JSON.stringify(index));
