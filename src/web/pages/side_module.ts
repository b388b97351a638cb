// Loads a compiled C cart: a module that shares the console's memory, and calls into it.
import type { Console } from "./console";

export interface LoadedCart {
  /** The address of its Cart. */
  cart: number;
  /** The table's index of the function that tries an exercise, or 0. */
  trial: number;
}

/** The room that a module asks for, from the first part of its "dylink.0" section. */
function roomFor(module: WebAssembly.Module): { bytes: number; alignment: number; slots: number } {
  const section = new Uint8Array(WebAssembly.Module.customSections(module, "dylink.0")[0] ?? new ArrayBuffer(0));
  let at = 0;
  const next = (): number => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = section[at++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  };
  next(); // the part's kind
  next(); // and its length
  return { bytes: next(), alignment: 2 ** next(), slots: next() };
}

function slotFor(host: Console, exported: WebAssembly.ExportValue | undefined): number {
  if (typeof exported !== "function") return 0;
  const slot = host.table.grow(1);
  host.table.set(slot, exported);
  return slot;
}

function constant(value: number, mutable = false): WebAssembly.Global {
  return new WebAssembly.Global({ value: "i32", mutable }, value);
}

export async function loadCart(host: Console, code: BufferSource): Promise<LoadedCart> {
  const module = await WebAssembly.compile(code);
  const room = roomFor(module);
  const memory = host.call("calloc", room.bytes + room.alignment, 1);
  if (!memory) throw new Error("The cart needs more memory than this browser gives it.");
  const base = Math.ceil(memory / room.alignment) * room.alignment;
  const env: WebAssembly.ModuleImports = {
    ...host.exports,
    __memory_base: constant(base),
    __table_base: constant(host.table.grow(room.slots)),
  };
  const addresses: Record<string, WebAssembly.Global> = {};
  const functions: Record<string, WebAssembly.Global> = {};
  for (const wanted of WebAssembly.Module.imports(module)) {
    if (wanted.module === "GOT.mem") addresses[wanted.name] = constant(0, true);
    if (wanted.module === "GOT.func") functions[wanted.name] = constant(0, true);
    if (wanted.module === "env" && !(wanted.name in env)) throw missing(wanted.name);
  }

  const own = (await WebAssembly.instantiate(module, { env, "GOT.mem": addresses, "GOT.func": functions })).exports;
  const addressOf = (name: string): number => {
    const found = own[name] ?? host.exports[name];
    if (!(found instanceof WebAssembly.Global)) throw missing(name);
    return (found.value as number) + (name in own ? base : 0);
  };
  for (const [name, global] of Object.entries(addresses)) global.value = addressOf(name);
  for (const [name, global] of Object.entries(functions)) global.value = slotFor(host, own[name] ?? host.exports[name]);
  for (const name of ["__wasm_apply_data_relocs", "__wasm_call_ctors"]) (own[name] as (() => void) | undefined)?.();
  if (!own.warmwheels_cart) throw new Error("There is no cart in it; end it with CART(state, .tic = tic);");
  return { cart: addressOf("warmwheels_cart"), trial: slotFor(host, own.warmwheels_trial) };
}

function missing(name: string): Error {
  return new Error(`The cart uses '${name}', which it does not define, and which a cart in a browser cannot call.`);
}
