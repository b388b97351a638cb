// Which challenges and exercises the reader has done, and the marks that say so.
import { Shelf } from "./storage";

export type Task = "challenge" | "exercise";

export class Progress {
  private readonly shelf: Shelf;

  constructor(onMessage: (message: string) => void) {
    this.shelf = new Shelf("warmwheels/done/", onMessage);
    this.mark();
  }

  finish(lesson: string, task: Task): void {
    if (this.shelf.get(`${lesson}/${task}`)) return;
    this.shelf.set(`${lesson}/${task}`, "version 1");
    this.mark();
  }

  /** An element with data-done="LESSON/TASK" shows once that is done. */
  private mark(): void {
    for (const element of document.querySelectorAll<HTMLElement>("[data-done]")) {
      element.hidden = !this.shelf.get(element.dataset.done ?? "");
    }
  }
}
