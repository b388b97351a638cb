// Hides all but some lines of an editor, until the reader asks for the rest or goes there.
import { StateEffect, StateField, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, type DecorationSet } from "@codemirror/view";

const unfold = StateEffect.define();

class FoldButton extends WidgetType {
  constructor(private readonly lines: number) {
    super();
  }

  toDOM(view: EditorView): HTMLElement {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "fold", textContent: `Show ${String(this.lines)} more lines` });
    button.addEventListener("click", () => { view.dispatch({ effects: unfold.of(null) }); });
    return button;
  }
}

// A phone's keyboard can insert several lines at once. Left to itself, CodeMirror would read them
// back from the page, and lose the line break after a fold.
const insertLines = EditorView.domEventHandlers({
  beforeinput: ({ inputType, data }, view) => {
    if (inputType !== "insertText" || !data?.includes("\n")) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/** Lines count from 1, and both of these show. */
export function foldAround(text: Text, first: number, last: number): Extension {
  const fold = (from: number, to: number): ReturnType<Decoration["range"]>[] =>
    from > to ? [] : [Decoration.replace({ block: true, widget: new FoldButton(to - from + 1) }).range(text.line(from).from, text.line(to).to)];
  return StateField.define<DecorationSet>({
    create: () => Decoration.set([...fold(1, first - 1), ...fold(last + 1, text.lines)]),
    update(folds, change) {
      const isVisited: boolean[] = [change.effects.some((effect) => effect.is(unfold))];
      const head = change.selection?.main.head ?? -1;
      folds.between(0, change.startState.doc.length, (from, to) => {
        isVisited.push(Boolean(change.changes.touchesRange(from, to)) || (!change.docChanged && head >= from && head <= to));
      });
      return isVisited.includes(true) ? Decoration.none : folds.map(change.changes);
    },
    provide: (field) => [EditorView.decorations.from(field), insertLines],
  });
}
