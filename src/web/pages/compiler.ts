// Compiles C in the page. The compiler is large, so it is fetched at first use, and runs in a worker.
import type { Console } from "./console";
import { messageOf } from "./dom";
import { loadCart, type LoadedCart } from "./side_module";

export interface Job {
  /** The cart's files, by their paths. Without any, the compiler only gets ready. */
  files: Record<string, string>;
  /** A module for a link or an export is optimised, and has no debugging information. */
  isForSharing?: boolean;
}

export interface Result {
  /** All that the compiler said. */
  output: string;
  module?: Uint8Array<ArrayBuffer>;
}

/** It gets bytes. */
type Progress = (fetched: number, total: number) => void;

export type Reply = { fetched: number; total: number } | Result;

export function describeFetch(fetched: number, total: number): string {
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);
  return `Fetching the compiler, just this once: ${megabytes(fetched)} of ${megabytes(total)} MB.`;
}

// A page has one worker, which does one job at a time.
let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();
let showProgress: Progress | undefined;

function send(job: Job): Promise<Result> {
  const running = (worker ??= new Worker("compiler_worker.js", { type: "module" }));
  return new Promise((resolve, reject) => {
    running.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("output" in data) resolve(data);
      else showProgress?.(data.fetched, data.total);
    };
    running.onerror = (event) => {
      event.preventDefault();
      running.terminate();
      worker = undefined;
      showProgress?.(1, 1);
      reject(new Error("The compiler could not be fetched or started. Check the connection, and press Run."));
    };
    running.postMessage(job);
  });
}

/** A job that is no longer wanted when its turn comes is left out. */
export function compile(job: Job, isWanted = (): boolean => true): Promise<Result> {
  const result = queue.then(() => (isWanted() ? send(job) : { output: "" }));
  queue = result.catch(() => undefined);
  return result;
}

/** Compiles whatever a console asks for, and loads it. */
export class Compiler {
  /** The job whose result the console waits for. */
  private wanted: Job | undefined;
  private readonly loaded = new Map<number, LoadedCart>();

  constructor(private readonly host: Console, onProgress: Progress) {
    showProgress = onProgress;
    host.connect({
      compile: (files) => {
        const job = (this.wanted = files && { files });
        if (job) void this.build(job);
      },
      unload: (cart) => {
        this.loaded.get(cart)?.unload();
        this.loaded.delete(cart);
      },
    });
  }

  /** Starts fetching before there is anything to compile. A failure shows with the first real job. */
  warmUp(): void {
    compile({ files: {} }).catch(() => undefined);
  }

  private async build(job: Job): Promise<void> {
    const isWanted = (): boolean => job === this.wanted;
    try {
      const { output, module } = await compile(job, isWanted);
      const loaded = module && isWanted() ? await loadCart(this.host, module) : undefined;
      if (!isWanted()) {
        loaded?.unload();
        return;
      }
      if (loaded) this.loaded.set(loaded.cart, loaded);
      this.host.call("web_compiled", output, "", loaded?.cart ?? 0, loaded?.trial ?? 0, module ?? 0, module?.length ?? 0);
    } catch (error) {
      if (isWanted()) this.host.call("web_compiled", "", messageOf(error), 0, 0);
    }
  }
}
