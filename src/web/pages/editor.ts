// The code editor: CodeMirror, set up for C. It is fetched only when it is about to be seen.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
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

export class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, private readonly onEdit: (text: string) => void, private readonly onSave: () => void) {
    parent.replaceChildren();
    this.view = new EditorView({ parent });
  }

  /** Shows another text, with a history of its own. */
  open(text: string): void {
    const save = { key: "Mod-s", preventDefault: true, run: () => { this.onSave(); return true; } };
    this.view.setState(EditorState.create({
      doc: text,
      extensions: [
        cpp(), syntaxHighlighting(COLOURS), lineNumbers(), lintGutter(), highlightActiveLine(), history(),
        bracketMatching(), indentOnInput(), indentUnit.of("    "), EditorView.theme({}, { dark: true }),
        keymap.of([save, ...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
        EditorView.contentAttributes.of({ "aria-label": "The cart's code. Escape and then Tab leaves it." }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) this.onEdit(update.state.doc.toString());
        }),
      ],
    }));
  }

  /** Replaces the text as one change, which can be undone. */
  replace(text: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  /** Puts the cursor on a line, and scrolls the editor, but not the page, to it. */
  goTo(number: number): void {
    const line = this.line(number);
    this.view.dispatch({ selection: { anchor: line.from + line.text.search(/\S|$/) } });
    this.view.scrollDOM.scrollTop = (line.number - 5) * this.view.defaultLineHeight;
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
