// Loads a compiled C cart: a module that shares the console's memory, and calls into it.
import type { Console } from "./console";

export interface LoadedCart {
  /** The address of its Cart. */
  cart: number;
  /** The table's index of the function that tries an exercise, or 0. */
  trial: number;
  /** Gives its memory back. Call it once no machine holds the cart. */
  unload: () => void;
}

/** Reads the numbers of WebAssembly's format, which have 7 bits in each byte. */
class NumberReader {
  constructor(private readonly bytes: Uint8Array, public at = 0) {}

  next(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }
}

function customSection(module: WebAssembly.Module, name: string): Uint8Array {
  return new Uint8Array(WebAssembly.Module.customSections(module, name)[0] ?? new ArrayBuffer(0));
}

/** What a module asks for, from the first part of its "dylink.0" section. */
function needsOf(module: WebAssembly.Module): { bytes: number; alignment: number; slots: number } {
  const reader = new NumberReader(customSection(module, "dylink.0"));
  reader.next(); // the part's kind
  reader.next(); // and its length
  return { bytes: reader.next(), alignment: 2 ** reader.next(), slots: reader.next() };
}

/** The byte at which the section of code begins. */
function codeStart(code: BufferSource): number {
  const [HEADER_BYTES, CODE_SECTION] = [8, 10];
  const bytes = ArrayBuffer.isView(code) ? new Uint8Array(code.buffer, code.byteOffset, code.byteLength) : new Uint8Array(code);
  const reader = new NumberReader(bytes, HEADER_BYTES);
  while (reader.at < bytes.length) {
    const [kind, size] = [reader.next(), reader.next()];
    if (kind === CODE_SECTION) break;
    reader.at += size;
  }
  return reader.at;
}

function constant(value: number, mutable = false): WebAssembly.Global {
  return new WebAssembly.Global({ value: "i32", mutable }, value);
}

/** Instantiates a module with its variables at `base`. The slots that it takes in the table are added to a list. */
async function link(host: Console, module: WebAssembly.Module, base: number, slots: number[]): Promise<Omit<LoadedCart, "unload">> {
  const addSlots = (count: number): number => {
    const first = host.table.grow(count);
    for (let i = 0; i < count; i++) slots.push(first + i);
    return first;
  };
  const slotFor = (exported: WebAssembly.ExportValue | undefined): number => {
    if (typeof exported !== "function") return 0;
    const slot = addSlots(1);
    host.table.set(slot, exported);
    return slot;
  };
  // src/runtime/cart/module.h has checked versions of some functions.
  const fromConsole = (name: string): WebAssembly.ExportValue => {
    const found = host.exports[`__wrap_${name}`] ?? host.exports[name];
    if (!found) throw missing(name);
    return found;
  };

  const env: WebAssembly.ModuleImports = { __memory_base: constant(base), __table_base: constant(addSlots(needsOf(module).slots)) };
  const addresses: Record<string, WebAssembly.Global> = {};
  const functions: Record<string, WebAssembly.Global> = {};
  for (const wanted of WebAssembly.Module.imports(module)) {
    if (wanted.module === "GOT.mem") addresses[wanted.name] = constant(0, true);
    if (wanted.module === "GOT.func") functions[wanted.name] = constant(0, true);
    if (wanted.module === "env") env[wanted.name] ??= fromConsole(wanted.name);
  }

  const own = (await WebAssembly.instantiate(module, { env, "GOT.mem": addresses, "GOT.func": functions })).exports;
  const addressOf = (name: string): number => {
    const found = own[name] ?? host.exports[name];
    if (!(found instanceof WebAssembly.Global)) throw missing(name);
    return (found.value as number) + (name in own ? base : 0);
  };
  for (const [name, global] of Object.entries(addresses)) global.value = addressOf(name);
  for (const [name, global] of Object.entries(functions)) global.value = slotFor(own[name] ?? fromConsole(name));
  for (const name of ["__wasm_apply_data_relocs", "__wasm_call_ctors"]) (own[name] as (() => void) | undefined)?.();
  if (!own.warmwheels_cart) throw new Error("There is no cart in it; end it with CART(state, .tic = tic);");
  return { cart: addressOf("warmwheels_cart"), trial: slotFor(own.warmwheels_trial) };
}

export async function loadCart(host: Console, code: BufferSource): Promise<LoadedCart> {
  const module = await WebAssembly.compile(code);
  const { bytes, alignment } = needsOf(module);
  const lineTable = customSection(module, ".debug_line");
  // One block holds the table of lines, and then the variables.
  const block = host.call("calloc", lineTable.length + alignment + bytes, 1) >>> 0;
  if (!block) throw new Error("The cart needs more memory than this browser gives it.");
  new Uint8Array(host.memory.buffer).set(lineTable, block);
  const base = Math.ceil((block + lineTable.length) / alignment) * alignment;

  const slots: number[] = [];
  const release = (): void => {
    for (const slot of slots) host.table.set(slot, null); // so that the browser can drop the code
    host.call("free", block);
  };
  try {
    const { cart, trial } = await link(host, module, base, slots);
    const usesHeap = WebAssembly.Module.imports(module).some(({ name }) => /^(m|c|re)alloc$/.test(name));
    host.call("web_add_module", cart, base, bytes, usesHeap, block, lineTable.length, codeStart(code));
    return { cart, trial, unload: () => { host.call("web_remove_module", cart); release(); } };
  } catch (error) {
    release();
    throw error;
  }
}

function missing(name: string): Error {
  return new Error(`The cart uses '${name}', which it does not define, and which a cart in a browser cannot call.`);
}
