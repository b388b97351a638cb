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

/** How far something slow has come, as the properties of a progress bar. It is over when the value is the maximum. */
export interface Progress {
  value: number;
  max: number;
  ariaLabel: string;
}

export type Reply = Progress | Result;

export function showProgressIn(bar: HTMLProgressElement, { value, max, ariaLabel }: Progress): void {
  Object.assign(bar, { max, value, ariaLabel, hidden: value >= max });
}

const OVER: Progress = { value: 1, max: 1, ariaLabel: "" };

// A page has one worker, which does one job at a time.
let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();
let showProgress: ((progress: Progress) => void) | undefined;

function send(job: Job): Promise<Result> {
  const running = (worker ??= new Worker("compiler_worker.js", { type: "module" }));
  return new Promise((resolve, reject) => {
    running.onmessage = ({ data }: MessageEvent<Reply>) => {
      showProgress?.("output" in data ? OVER : data);
      if ("output" in data) resolve(data);
    };
    running.onerror = (event) => {
      event.preventDefault();
      running.terminate();
      worker = undefined;
      showProgress?.(OVER);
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

  constructor(private readonly host: Console, onProgress: (progress: Progress) => void) {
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
