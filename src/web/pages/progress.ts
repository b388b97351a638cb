// Which challenges and exercises the reader has done, and the marks that say so.
import { BrowserStore } from "./storage";

export type Task = "challenge" | "exercise";

export class Progress {
  private readonly store: BrowserStore;

  constructor(onMessage: (message: string) => void) {
    this.store = new BrowserStore("warmwheels/done/", onMessage);
    this.mark();
  }

  finish(lesson: string, task: Task): void {
    if (this.store.get(`${lesson}/${task}`)) return;
    this.store.set(`${lesson}/${task}`, "version 1");
    this.mark();
  }

  /** An element with data-done="LESSON/TASK" shows once that is done. */
  private mark(): void {
    for (const element of document.querySelectorAll<HTMLElement>("[data-done]")) {
      element.hidden = !this.store.get(element.dataset.done ?? "");
    }
  }
}
