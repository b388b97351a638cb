// What the console says of the run. src/web/wasm/report.c writes it.

export interface Watch {
  name: string;
  value: number | null;
}

export interface Status {
  frame: number;
  length: number;
  paused: boolean;
  slow: boolean;
  hasQuit: boolean;
  isReplaying: boolean;
  cannotSave: boolean;
  failure: string;
  border: string;
  /** The "file:line" of the draw call that is on show, or "". */
  site: string;
  watches: Watch[];
}

export interface PlottedWatch extends Watch {
  /** It has been a whole number all through the run. */
  isWhole: boolean;
  curve: (number | null)[];
  oldCurve: (number | null)[];
}

export interface Tweak {
  name: string;
  value: string;
  share: number;
  isChanged: boolean;
}

export interface Verdict {
  passed: boolean;
  /** What to say if it has passed. */
  praise: string;
  hasFrame: boolean;
  message: string;
  /** As HTML. */
  mistake: string;
}

export interface LessonReport {
  keys: string;
  readouts: { name: string; value: string; color: number }[];
  /** For each step, as HTML. */
  formulas: string[];
  goalMet: boolean;
  isShowing: boolean;
  hasMetChallenge: boolean;
  /** The folder of the reader's code, or "" while the lesson's own cart runs. */
  running: string;
  isCompiling: boolean;
  /** Counts the tries at loading new code. */
  reloads: number;
  /** Why the latest code did not load, or "". */
  problem: string;
  /** All that the compiler said of it. */
  messages: string;
  hasUnsavedCode: boolean;
  verdict?: Verdict;
}

export interface Report extends Status {
  watches: PlottedWatch[];
  tweaks: Tweak[];
  lesson?: LessonReport;
}

export interface Diagnostic {
  /** As the message has it; `file` is its last part. */
  path: string;
  file: string;
  line: number;
  text: string;
  isWarning: boolean;
}
