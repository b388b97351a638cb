// Compiles C in the page. The compiler is large, so it is fetched at first use, and runs in a worker.
import type { Console } from "./console";
import { messageOf } from "./dom";
import { loadCart, type LoadedCart } from "./side_module";

export interface Job {
  /** The cart's files, by their names. */
  files: Record<string, string>;
}

export interface Result {
  /** All that the compiler said. */
  output: string;
  module?: Uint8Array<ArrayBuffer>;
}

export type Reply = { fetched: number; total: number } | Result;

export class Compiler {
  private worker: Worker | undefined;
  /** The job whose result the console waits for. */
  private wanted: Job | undefined;
  private readonly loaded = new Map<number, LoadedCart>();
  private queue = Promise.resolve();

  /** It compiles whatever the console asks for. `onProgress` gets bytes. */
  constructor(private readonly host: Console, private readonly onProgress: (fetched: number, total: number) => void) {
    host.connect({
      compile: (files) => {
        const job = (this.wanted = files && { files });
        if (job) this.queue = this.queue.then(() => this.build(job));
      },
      unload: (cart) => {
        this.loaded.get(cart)?.unload();
        this.loaded.delete(cart);
      },
    });
  }

  private async build(job: Job): Promise<void> {
    const isWanted = (): boolean => job === this.wanted;
    try {
      if (!isWanted()) return;
      const { output, module } = await this.compile(job);
      const loaded = module && isWanted() ? await loadCart(this.host, module) : undefined;
      if (!isWanted()) {
        loaded?.unload();
        return;
      }
      if (loaded) this.loaded.set(loaded.cart, loaded);
      this.host.call("web_compiled", output, "", loaded?.cart ?? 0, loaded?.trial ?? 0);
    } catch (error) {
      this.onProgress(1, 1);
      if (isWanted()) this.host.call("web_compiled", "", messageOf(error), 0, 0);
    }
  }

  private compile(job: Job): Promise<Result> {
    const worker = (this.worker ??= new Worker("compiler_worker.js", { type: "module" }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("output" in data) resolve(data);
        else this.onProgress(data.fetched, data.total);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        this.worker = undefined;
        reject(new Error("The compiler could not be fetched or started. Check the connection, and press Run."));
      };
      worker.postMessage(job);
    });
  }
}
