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
  failure: string;
  border: string;
  /** The "file:line" of the draw call that is on show, or "". */
  site: string;
  watches: Watch[];
}

export interface PlottedWatch extends Watch {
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
  hasFrame: boolean;
  message: string;
  /** As HTML. */
  mistake: string;
}

export interface LessonReport {
  keys: string;
  readouts: { name: string; value: string; color: number }[];
  marks: number[][];
  /** For each step, as HTML. */
  formulas: string[];
  goalMet: boolean;
  isShowing: boolean;
  isCopy: boolean;
  verdict?: Verdict;
}

export interface Report extends Status {
  watches: PlottedWatch[];
  tweaks: Tweak[];
  path: number[];
  oldPath: number[];
  lesson?: LessonReport;
}

export interface Diagnostic {
  file: string;
  line: number;
  text: string;
  isWarning: boolean;
}
