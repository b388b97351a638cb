// Which challenges and tasks the reader has done, and the marks that say so.
import { readStored, watchStorage, writeStored } from "./storage";

/** Each is "LESSON/KIND", of a challenge, exercise, problem or game. They show even if they could not be stored. */
const doneInThisPage = new Set<string>();

/** An element with data-done="LESSON/TASK" shows once that is done. */
function markDone(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-done]")) {
    const task = element.dataset.done ?? "";
    element.hidden = !doneInThisPage.has(task) && !readStored(`done/${task}`);
  }
}

export function showProgress(): void {
  markDone();
  watchStorage(markDone);
}

export function finishTask(lesson: string, kind: string, onNotStored: () => void): void {
  const task = `${lesson}/${kind}`;
  if (doneInThisPage.has(task)) return;
  doneInThisPage.add(task);
  if (!writeStored(`done/${task}`, "version 1")) onNotStored();
  markDone();
}
