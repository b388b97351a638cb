// Puts the list of the finished site's files at the top of its service worker.
//     node offline.mjs SITE_FOLDER
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WORKER = "service_worker.js";
const [site = ""] = process.argv.slice(2);
const hashOf = (contents: string | Buffer): string => `sha256-${createHash("sha256").update(contents).digest("base64")}`;

// The compiler's pieces are fetched only for those who write C, and compiler_files.ts keeps them.
const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(site, path)).isFile() && path !== WORKER && !path.endsWith(".piece")).sort();
const files = JSON.stringify(Object.fromEntries(paths.map((path) => [path, hashOf(readFileSync(join(site, path)))])));
writeFileSync(join(site, WORKER), `const VERSION = "${hashOf(files)}", FILES = ${files};\n${readFileSync(join(site, WORKER), "utf8")}`);
