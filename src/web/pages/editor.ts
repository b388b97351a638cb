// The code editor: CodeMirror, set up for C. It is fetched only when it is about to be used.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, StateEffect, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { strToU8, zipSync } from "fflate";
import { foldAround } from "./folds";
import type { Diagnostic } from "./report";

// The classes are those of the code in the page's own text.
const COLOURS = tagHighlighter([
  { tag: tags.comment, class: "comment" },
  { tag: tags.string, class: "string" },
  { tag: tags.number, class: "number" },
  { tag: [tags.keyword, tags.processingInstruction, tags.bool], class: "keyword" },
  { tag: tags.typeName, class: "type" },
  { tag: tags.function(tags.variableName), class: "call" },
]);

/** A zip file that holds one folder of texts. */
export function zip(folder: string, texts: Record<string, string>): Uint8Array<ArrayBuffer> {
  return new Uint8Array(zipSync({ [folder]: Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)])) }));
}

export class Editor {
  readonly view: EditorView;

  constructor(parent: HTMLElement, private readonly onEdit: (before: string, text: string) => void, private readonly onSave: () => void) {
    parent.replaceChildren();
    this.view = new EditorView({ parent });
  }

  /** Shows another text, with a history of its own. `language` has the highlighting, and any help. */
  open(text: string, language: Extension = cpp()): void {
    const save = { key: "Mod-s", preventDefault: true, run: () => { this.onSave(); return true; } };
    this.view.setState(EditorState.create({
      doc: text,
      extensions: [
        language, syntaxHighlighting(COLOURS), lineNumbers(), lintGutter(), highlightActiveLine(), history(),
        bracketMatching(), indentOnInput(), indentUnit.of("    "), EditorView.theme({}, { dark: true }),
        keymap.of([save, ...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
        EditorView.contentAttributes.of({ tabindex: "0", "aria-label": "The cart's code. Escape and then Tab leaves it." }),
        EditorView.updateListener.of((update) => {
          const isRemote = update.transactions.some((change) => change.annotation(Transaction.remote));
          if (update.docChanged && !isRemote) this.onEdit(update.startState.doc.toString(), update.state.doc.toString());
        }),
      ],
    }));
  }

  /** Replaces the text as one change, which can be undone. */
  replace(text: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  /** Shows a text that was changed elsewhere, keeping the cursor's place. */
  follow(text: string): void {
    const shown = this.view.state.doc.toString();
    if (text === shown) return;
    let [start, end] = [0, 0];
    while (text[start] === shown[start]) start++;
    while (end < Math.min(text.length, shown.length) - start && text.at(-1 - end) === shown.at(-1 - end)) end++;
    const changes = { from: start, to: shown.length - end, insert: text.slice(start, text.length - end) };
    this.view.dispatch({ changes, annotations: Transaction.remote.of(true) });
  }

  /** Puts the cursor on a line, and scrolls the editor, but not the page, to it. */
  goTo(number: number): void {
    const line = this.line(number);
    this.view.dispatch({ selection: { anchor: line.from + line.text.search(/\S|$/) } });
    this.view.scrollDOM.scrollTop = (line.number - 5) * this.view.defaultLineHeight;
  }

  /** Hides all but the lines from `first` to `last`. Those wrap, since their comments say what to write. */
  fold(first: number, last: number): void {
    this.view.dispatch({ effects: StateEffect.appendConfig.of([foldAround(this.view.state.doc, first, last), EditorView.lineWrapping]) });
    this.view.scrollDOM.scrollTop = 0;
  }

  mark(problems: Diagnostic[]): void {
    const marks = problems.map(({ line: number, text, isWarning }) => {
      const line = this.line(number);
      const severity = isWarning ? ("warning" as const) : ("error" as const);
      return { from: line.from + line.text.search(/\S|$/), to: line.to, message: text, severity };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  private line(number: number): ReturnType<EditorState["doc"]["line"]> {
    return this.view.state.doc.line(Math.min(Math.max(number, 1), this.view.state.doc.lines));
  }
}
