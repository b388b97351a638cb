// What src/web/wasm/studio/workspace.c says.

export interface StateRow {
  path: string;
  name: string;
  text: string;
  depth: number;
  isBranch: boolean;
  isOpen: boolean;
  isNumber: boolean;
  isPlotted: boolean;
  hasChanged: boolean;
}

export interface WorkspaceReport {
  isLoaded: boolean;
  isCompiling: boolean;
  /** Counts the tries at loading new code or assets. */
  reloads: number;
  isFromHere: boolean;
  /** Frames; 0 if not marked. */
  loopFirst: number;
  loopLast: number;
  /** Why the latest code did not load, or "". */
  problem: string;
  /** All that the compiler said of it. */
  messages: string;
  rows: StateRow[];
  traces: { frame: number; text: string }[];
}

export interface Help {
  name: string;
  usage: string;
  comment: string;
}

export interface Place {
  path: string;
  line: number;
}

/** The console's own names have no kind and no place. */
export type Name = Help & Partial<Place> & { kind?: "function" | "prototype" | "other" | "field" };
