// Which challenges and tasks the reader has done, and the marks that say so.
import { listStored, readStored, watchStorage, writeStored } from "./storage";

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

/** Of the functions that the reader has passed. src/studio/project/own_toolbox.h describes it. */
export const TOOLBOX_FOLDER = "work/toolbox/";

/** The reader's my_toolbox.h. `start` is that header without any functions. */
export function toolboxHeader(start: string): string {
  return [start, ...listStored(TOOLBOX_FOLDER).map((file) => readStored(TOOLBOX_FOLDER + file))].join("\n");
}
