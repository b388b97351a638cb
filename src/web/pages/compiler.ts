// Compiles C in the page. The compiler is large, so it is fetched at first use, and runs in a worker.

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

  /** `onProgress` gets bytes. */
  constructor(private readonly onProgress: (fetched: number, total: number) => void) {}

  /** One job at a time. */
  compile(job: Job): Promise<Result> {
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
        reject(new Error("The compiler could not be fetched or started. Check the connection, and edit again."));
      };
      worker.postMessage(job);
    });
  }
}
