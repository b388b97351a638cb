// Runs clang, which is LLVM's, off the page's own thread.
import type * as Clang from "@yowasp/clang";
import { type Bundle, fetched, fromBase64 } from "./bundle";
import type { Job, Reply, Result } from "./compiler";

// The build fills these in from tools/cart_flags.mk.
declare const IN_PAGE_FLAGS: string, SIDE_MODULE_LINK: string;

const COMPILE = [...IN_PAGE_FLAGS.split(" "), "-Ilib/src", "-Ilib/src/runtime", "-Ilib/src/runtime/cart", "-c"];
const LINK = SIDE_MODULE_LINK.split(" ");

function reply(message: Reply): void {
  postMessage(message);
}

/** The console's headers, in folders as the compiler wants them. */
async function fetchHeaders(): Promise<Clang.Tree> {
  const tree: Clang.Tree = {};
  const { files } = (await (await fetched("carts/headers.json")).json()) as Bundle;
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/");
    const file = names.pop() ?? "";
    names.reduce((folder, name) => (folder[name] ??= {}) as Clang.Tree, tree)[file] = fromBase64(data);
  }
  return tree;
}

// A browser streams a module only if it comes as application/wasm, a type that some hosts do not know.
const compileStreaming = WebAssembly.compileStreaming.bind(WebAssembly);
WebAssembly.compileStreaming = async (response) =>
  compileStreaming(new Response((await response).body, { headers: { "content-type": "application/wasm" } }));

const clang = import(new URL("compiler/bundle.js", import.meta.url).href) as Promise<typeof Clang>;
const headers = fetchHeaders();

async function compile({ files }: Job): Promise<Result> {
  const { commands, runLLVM, Exit } = await clang;
  let output = "";
  const options = {
    stderr: (bytes: Uint8Array | null) => { if (bytes) output += new TextDecoder().decode(bytes); },
    fetchProgress: (progress: { doneLength: number; totalLength: number }) => {
      reply({ fetched: progress.doneLength, total: progress.totalLength });
    },
  };
  // Without arguments this only fetches. A command would fetch too, but without telling how far it is.
  await runLLVM(undefined, {}, options);
  const sources = Object.keys(files).filter((name) => name.endsWith(".c"));
  try {
    const objects = await commands.clang([...COMPILE, ...sources], { ...files, lib: await headers }, options);
    const linked = await commands["wasm-ld"]([...LINK, ...sources.map((name) => name.replace(/c$/, "o")), "-o", "cart.wasm"], objects, options);
    return { output, module: linked?.["cart.wasm"] as Uint8Array<ArrayBuffer> };
  } catch (error) {
    if (error instanceof Exit) return { output };
    throw error;
  }
}

onmessage = ({ data }: MessageEvent<Job>) => {
  compile(data).then(reply, reportError);
};
