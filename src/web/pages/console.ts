// One instance of the console's WebAssembly module, and the calls that cross between it and the page.
import { type Files, storedFiles } from "./storage";

export const WIDTH = 240;
export const HEIGHT = 136;

/** What the console asks of the page around it. src/web/wasm/imports.h is the other side. */
export interface Outputs {
  showMessage: (text: string) => void;
  showSave: (name: string) => void;
  /** Left and right by turns. */
  playSound: (samples: Int16Array) => void;
  playSample: (name: string, file: Uint8Array) => void;
  /** Texts by their file names. Without any, the build that is under way is given up. */
  compile: (files?: Record<string, string>) => void;
  unload: (cart: number) => void;
}

type Argument = number | boolean | string | Uint8Array;

function isCopied(value: Argument): value is string | Uint8Array {
  return typeof value === "string" || typeof value === "object";
}

/** What the console throws in place of a longjmp. The kinds are those of imports.h. */
class Leaving extends Error {
  constructor(readonly kind: number) {
    super("the cart's code was left");
  }
}

// Lua throws at every yield of a coroutine, and making an error each time would be slow.
const LEAVINGS = [new Leaving(0), new Leaving(1)] as const;
const [RETURNED, CAUGHT, TRAPPED] = [0, 1, 2];
const BAD_DESCRIPTOR = 8;

// Chromium keeps only 10 calls in an error's stack, which may all be the console's.
Object.assign(Error, { stackTraceLimit: 40 });

/** The calls to WebAssembly in an error's stack. Safari gives no places, so there it finds none. */
function wasmCalls(error: Error): { module: string; place: number }[] {
  const calls = (error.stack ?? "").matchAll(/([^\s(@]*):wasm-function\[\d+\]:(0x[\da-f]+)/g);
  return [...calls].map(([, module = "", place]) => ({ module, place: Number(place) }));
}

/** The places of the calls outside the console, which is the module that asks. See imports.h. */
function cartCalls(trap: Error | undefined): number[] {
  const now = wasmCalls(new Error());
  return (trap ? wasmCalls(trap) : now).filter(({ module }) => module !== now[0]?.module).map(({ place }) => place);
}

export class Console {
  exports: WebAssembly.Exports = {};
  /** What the editors draw with. src/web/wasm/studio/canvas.h lists the calls. */
  canvasCalls: Record<string, (...values: number[]) => unknown> = {};
  /** The trap that ended the last attempt, until the next one has returned. */
  private trap: Error | undefined;
  private readonly earlyMessages: string[] = [];
  private readonly outputs: Partial<Outputs> = { showMessage: (text) => this.earlyMessages.push(text) };

  private constructor(private readonly files: Files) {}

  /** A cart shares the console's memory and can make any of its calls, so `files` is all that keeps it from other carts' data. */
  static async start(code: BufferSource, files = storedFiles()): Promise<Console> {
    const started = new Console(files);
    const { instance } = await WebAssembly.instantiate(code, started.imports());
    started.exports = instance.exports;
    started.call("_initialize");
    return started;
  }

  get memory(): WebAssembly.Memory {
    return this.exports.memory as WebAssembly.Memory;
  }

  get table(): WebAssembly.Table {
    return this.exports.__indirect_function_table as WebAssembly.Table;
  }

  /** The messages from while the cart was opening are shown now. */
  connect(outputs: Partial<Outputs>): void {
    Object.assign(this.outputs, outputs);
    if (this.earlyMessages.length) this.outputs.showMessage?.(this.earlyMessages.splice(0).join("\n"));
  }

  /** Texts and bytes are copied into the console's memory for the time of the call. */
  call(name: string, ...values: Argument[]): number {
    const numbers = values.map((value) => (isCopied(value) ? this.store(value) : Number(value)));
    try {
      return (this.exports[name] as (...given: number[]) => number)(...numbers);
    } finally {
      values.forEach((value, i) => {
        if (isCopied(value)) this.call("free", numbers[i] ?? 0);
      });
    }
  }

  callForText(name: string, ...values: Argument[]): string {
    return this.textAt(this.call(name, ...values));
  }

  callForJson(name: string, ...values: Argument[]): unknown {
    return JSON.parse(this.callForText(name, ...values));
  }

  addFile(path: string, contents: string | Uint8Array): void {
    const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    this.call("web_add_file", this.store(path), this.store(bytes), bytes.length);
  }

  /** Copies something into new memory, with a zero after it, and gives its address. */
  private store(value: string | Uint8Array): number {
    const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
    const address = this.call("calloc", bytes.length + 1, 1);
    new Uint8Array(this.memory.buffer).set(bytes, address);
    return address;
  }

  bytesAt(address: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.memory.buffer, address, size).slice();
  }

  textAt(address: number): string {
    const bytes = new Uint8Array(this.memory.buffer, address);
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  private attempt(call: number, first: number, second: number, kind: number): number {
    const stack = this.exports.__stack_pointer as WebAssembly.Global;
    const before = stack.value as number;
    const earlierTrap = this.trap;
    try {
      (this.table.get(call) as (a: number, b: number) => void)(first, second);
      return RETURNED;
    } catch (error) {
      const isOurs = error instanceof Leaving ? error.kind === kind : kind === 0;
      if (!isOurs) throw error;
      stack.value = before;
      if (error instanceof Leaving) return CAUGHT;
      this.trap = error as Error;
      return TRAPPED;
    } finally {
      if (earlierTrap) this.trap = undefined;
    }
  }

  private imports(): WebAssembly.Imports {
    const page = {
      attempt: this.attempt.bind(this),
      leave: (kind: 0 | 1) => {
        throw LEAVINGS[kind];
      },
      cartCall: (depth: number) => cartCalls(this.trap)[depth] ?? 0,
      seconds: () => performance.now() / 1000,
      read: (key: number, size: number) => {
        const bytes = this.files.read(this.textAt(key));
        new DataView(this.memory.buffer).setUint32(size, bytes?.length ?? 0, true);
        return bytes ? this.store(bytes) : 0;
      },
      write: (key: number, bytes: number, size: number) => this.files.write(this.textAt(key), bytes ? this.bytesAt(bytes, size) : undefined),
      stamp: (key: number) => this.files.stamp(this.textAt(key)),
      list: (folder: number) => this.store(this.files.list(`${this.textAt(folder)}/`).filter(Boolean).map((rest) => `${rest}\0`).join("")),
      playSound: (samples: number, count: number) => this.outputs.playSound?.(new Int16Array(this.memory.buffer, samples, 2 * count)),
      playSample: (name: number, file: number, size: number) => this.outputs.playSample?.(this.textAt(name), new Uint8Array(this.memory.buffer, file, size)),
      showMessage: (text: number) => this.outputs.showMessage?.(this.textAt(text)),
      showSave: (name: number) => this.outputs.showSave?.(this.textAt(name)),
      log: (text: number, isError: number) => { console[isError ? "warn" : "log"](this.textAt(text)); },
      compile: (files: number) => this.outputs.compile?.(files ? (JSON.parse(this.textAt(files)) as Record<string, string>) : undefined),
      unload: (cart: number) => this.outputs.unload?.(cart),
    };
    const canvas = new Proxy({}, { get: (_, name: string) => (...values: number[]) => this.canvasCalls[name]?.(...values) });
    // The C library asks for files and a terminal, of which there are none.
    return { page, canvas, wasi_snapshot_preview1: new Proxy({}, { get: () => () => BAD_DESCRIPTOR }) };
  }
}
