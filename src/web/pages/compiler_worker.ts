// Runs clang, which is LLVM's, off the page's own thread. Starting clang and reading cart.h are most
// of a small cart's time, so the driver and that header are each run once, and objects are kept.
import type * as Clang from "@yowasp/clang";
import { type Bundle, fetched, fromBase64 } from "./bundle";
import type { Job, Reply, Result } from "./compiler";
import { fetchCompilerFiles } from "./compiler_files";
import { beginsWithCartH, dependenciesOf, withoutDots } from "./includes";

// The build fills these in from tools/cart_flags.mk.
declare const IN_PAGE_FLAGS: string, SHARING_FLAGS: string, SIDE_MODULE_LINK: string;

// No file of a cart's is hidden, so these names are free.
const [HEADERS, PRECOMPILED, PLACEHOLDER] = [".console", ".cart.pch", "placeholder.c"];
const INCLUDES = ["src", "src/runtime", "src/runtime/cart"].map((folder) => `-I${HEADERS}/${folder}`);
// A cart with more .c files than this shows how far it has been compiled.
const MANY_FILES = 8;

function reply(message: Reply): void {
  postMessage(message);
}

function treeOf(files: [string, Uint8Array][]): Clang.Tree {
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
  private readonly objects = new Map<string, Compiled & { inputs: string }>();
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
    const sources = new Map(Object.entries(files).map(([path, source]) => [path, withoutDots(path, source)]));
    const paths = [...sources.keys()].filter((path) => path.endsWith(".c"));
    const tree = treeOf([...sources].map(([path, source]) => [path, new TextEncoder().encode(source)]));
    const objects: Clang.Tree = {};
    let output = "";
    for (const [value, path] of paths.entries()) {
      const key = `${String(isForSharing)} ${path}`;
      const inputs = JSON.stringify(dependenciesOf(sources, path).map((name) => sources.get(name)));
      let object = this.objects.get(key);
      if (object?.inputs !== inputs) {
        if (paths.length > MANY_FILES) reply({ value, max: paths.length, ariaLabel: `Compiling ${path}…` });
        const header = beginsWithCartH(sources, path) ? ` -Xclang -include-pch -Xclang ${PRECOMPILED} -Xclang -fno-validate-pch` : "";
        object = { ...(await this.runClang(isForSharing ? SHARING_FLAGS : IN_PAGE_FLAGS + header, path, tree)), inputs };
        this.objects.set(key, object);
      }
      output += object.output;
      if (!object.file) return { output };
      objects[`${String(Object.keys(objects).length)}-${path.replaceAll("/", "-")}.o`] = object.file;
    }
    if (sources.size === 0) return { output };
    const linked = await this.run(["wasm-ld", ...SIDE_MODULE_LINK.split(" "), ...(isForSharing ? ["--strip-all"] : []), ...Object.keys(objects), "-o", "-"], objects);
    return { output: output + linked.output, ...(linked.file && { module: linked.file }) };
  }

  /** Asks the driver once what it would run with these flags. */
  private async runClang(flags: string, path: string, tree: Clang.Tree): Promise<Compiled> {
    let command = this.commands.get(flags);
    if (!command) {
      const { output } = await this.run(["clang", "-###", ...flags.split(" "), ...INCLUDES, "-c", PLACEHOLDER, "-o", "-"], { [PLACEHOLDER]: "" });
      const line = /^ ".*"-cc1".*/m.exec(output)?.[0] ?? "";
      command = [...line.matchAll(/"([^"]*)"/g)].map(([, word = ""]) => word).filter((word, i) => i > 0 || word);
      this.commands.set(flags, command);
    }
    return this.run(command.map((word) => (word === PLACEHOLDER ? path : word)), { ...tree, [HEADERS]: this.headers, [PRECOMPILED]: this.precompiled });
  }

  /**
   * The command writes its file to stdout. In a real file clang would seek back for each address,
   * and the package copies the whole file at each write, which took two thirds of the time.
   */
  private async run(command: string[], tree: Clang.Tree): Promise<Compiled> {
    const decoder = new TextDecoder();
    let output = "";
    const stderr = (bytes: Uint8Array | null): void => { if (bytes) output += decoder.decode(bytes, { stream: true }); };
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const stdout = (bytes: Uint8Array | null): void => { if (bytes) chunks.push(bytes.slice()); };
    try {
      await this.clang.runLLVM(command, tree, { stdout, stderr, decodeASCII: false });
      return { output, file: new Uint8Array(await new Blob(chunks).arrayBuffer()) };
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
