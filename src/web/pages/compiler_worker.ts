// Runs clang, which is LLVM's, off the page's own thread. Starting clang and reading cart.h are most
// of a small cart's time, so the driver and that header are each run once, and objects are kept.
import type * as Clang from "@yowasp/clang";
import { type Bundle, fetched, fromBase64 } from "./bundle";
import type { Job, Reply, Result } from "./compiler";
import { fetchCompilerFiles } from "./compiler_files";

// The build fills these in from tools/cart_flags.mk.
declare const IN_PAGE_FLAGS: string, SHARING_FLAGS: string, SIDE_MODULE_LINK: string;

// No file of a cart's is hidden, so these names are free.
const [HEADERS, PRECOMPILED, PLACEHOLDER] = [".console", ".cart.pch", "placeholder.c"];
const INCLUDES = ["src", "src/runtime", "src/runtime/cart"].map((folder) => `-I${HEADERS}/${folder}`);
// A cart with more .c files than this shows how far it has been compiled.
const MANY_FILES = 8;
// Only comments and other includes come before it.
const BEGINS_WITH_CART_H = /^(?:\s|#include .*\n|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*#include "cart\.h"/;

function reply(message: Reply): void {
  postMessage(message);
}

/** The compiler's file system knows no "..", so an include with that gets its whole path. */
function withoutDots(path: string, source: string): string {
  return source.replace(/^([ \t]*#[ \t]*include[ \t]*")(\.\.\/[^"\n]*)/gm, (_, start: string, target: string) => {
    const names = path.split("/").slice(0, -1);
    for (const name of target.split("/")) {
      if (name === "..") names.pop();
      else names.push(name);
    }
    return `${start}/${names.join("/")}`;
  });
}

function treeOf(files: [string, string | Uint8Array][]): Clang.Tree {
  const tree: Clang.Tree = {};
  for (const [path, contents] of files) {
    const names = path.split("/");
    const file = names.pop() ?? "";
    names.reduce((folder, name) => (Object.hasOwn(folder, name) ? folder[name] : (folder[name] = {})) as Clang.Tree, tree)[file] = contents;
  }
  return tree;
}

async function loadClang(): Promise<typeof Clang> {
  const files = await fetchCompilerFiles((value, max) => {
    reply({ value, max, ariaLabel: `Fetching the compiler, just this once: ${(value / 1e6).toFixed(0)} of ${(max / 1e6).toFixed(0)} MB.` });
  });
  // The package notes `fetch` as it loads, and asks that for its files.
  const realFetch = fetch;
  globalThis.fetch = (url) => {
    const packed = files.get((url as URL).pathname.replace(/.*\//, ""));
    return Promise.resolve(new Response(packed?.stream().pipeThrough(new DecompressionStream("gzip")), { headers: { "content-type": "application/wasm" } }));
  };
  const clang = (await import(new URL("compiler/bundle.js", import.meta.url).href)) as typeof Clang;
  globalThis.fetch = realFetch;
  await clang.runLLVM(undefined, {}, { fetchProgress: () => undefined });
  files.clear();
  return clang;
}

interface Compiled {
  output: string;
  /** None after an error. */
  file?: Uint8Array<ArrayBuffer>;
}

class Toolchain {
  private readonly commands = new Map<string, string[]>();
  private readonly objects = new Map<string, Compiled & { source: string; context: string }>();
  private precompiled: Uint8Array = new Uint8Array();

  private constructor(private readonly clang: typeof Clang, private readonly headers: Clang.Tree) {}

  static async load(): Promise<Toolchain> {
    const { files } = (await (await fetched("carts/headers.json")).json()) as Bundle;
    const tools = new Toolchain(await loadClang(), treeOf(Object.entries(files).map(([path, data]) => [path, fromBase64(data)])));
    const cartH = `${HEADERS}/src/runtime/cart/cart.h`;
    const { file, output } = await tools.runClang(`${IN_PAGE_FLAGS} -x c-header`, cartH, {});
    if (!file) throw new Error(output);
    tools.precompiled = file;
    return tools;
  }

  async build({ files, isForSharing = false }: Job): Promise<Result> {
    const entries = Object.entries(files).map(([path, source]): [string, string] => [path, withoutDots(path, source)]);
    const tree = treeOf(entries);
    // All that a .c file may include, which is seldom another .c file.
    const includesC = entries.some(([, text]) => /include *".*\.c"/.test(text));
    const context = JSON.stringify(entries.filter(([path]) => includesC || !path.endsWith(".c")));
    const objects: Clang.Tree = {};
    let output = "";
    const sources = entries.filter(([name]) => name.endsWith(".c"));
    for (const [value, [path, source]] of sources.entries()) {
      const key = `${String(isForSharing)} ${path}`;
      let object = this.objects.get(key);
      if (object?.source !== source || object.context !== context) {
        if (sources.length > MANY_FILES) reply({ value, max: sources.length, ariaLabel: `Compiling ${path}…` });
        const header = BEGINS_WITH_CART_H.test(source) ? ` -Xclang -include-pch -Xclang ${PRECOMPILED} -Xclang -fno-validate-pch` : "";
        object = { ...(await this.runClang(isForSharing ? SHARING_FLAGS : IN_PAGE_FLAGS + header, path, tree)), source, context };
        this.objects.set(key, object);
      }
      output += object.output;
      if (!object.file) return { output };
      objects[`${String(Object.keys(objects).length)}-${path.replaceAll("/", "-")}.o`] = object.file;
    }
    if (entries.length === 0) return { output };
    const linked = await this.run(["wasm-ld", ...SIDE_MODULE_LINK.split(" "), ...(isForSharing ? ["--strip-all"] : []), ...Object.keys(objects), "-o", ".out"], objects);
    return { output: output + linked.output, ...(linked.file && { module: linked.file }) };
  }

  /** Asks the driver once what it would run with these flags. */
  private async runClang(flags: string, path: string, tree: Clang.Tree): Promise<Compiled> {
    let command = this.commands.get(flags);
    if (!command) {
      const { output } = await this.run(["clang", "-###", ...flags.split(" "), ...INCLUDES, "-c", PLACEHOLDER, "-o", ".out"], { [PLACEHOLDER]: "" });
      const line = /^ ".*"-cc1".*/m.exec(output)?.[0] ?? "";
      command = [...line.matchAll(/"([^"]*)"/g)].map(([, word = ""]) => word).filter((word, i) => i > 0 || word);
      this.commands.set(flags, command);
    }
    return this.run(command.map((word) => (word === PLACEHOLDER ? path : word)), { ...tree, [HEADERS]: this.headers, [PRECOMPILED]: this.precompiled });
  }

  private async run(command: string[], tree: Clang.Tree): Promise<Compiled> {
    const decoder = new TextDecoder();
    let output = "";
    const stderr = (bytes: Uint8Array | null): void => { if (bytes) output += decoder.decode(bytes, { stream: true }); };
    try {
      const after = await this.clang.runLLVM(command, tree, { stderr, decodeASCII: false });
      return { output, file: after?.[".out"] as Uint8Array<ArrayBuffer> };
    } catch (error) {
      if (error instanceof this.clang.Exit) return { output };
      throw error;
    }
  }
}

const toolchain = Toolchain.load();

onmessage = ({ data }: MessageEvent<Job>) => {
  toolchain.then((tools) => tools.build(data)).then(reply, reportError);
};
