// What the code editor knows of a cart's names: completion, a call's arguments, and definitions.
import { autocompletion, acceptCompletion, closeBrackets, closeBracketsKeymap, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { cpp } from "@codemirror/lang-cpp";
import { StreamLanguage, syntaxTree } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { Console } from "../console";
import { make } from "../dom";
import { encode } from "../links";
import type { Help, Name, Place } from "./report";

export function namesOf(host: Console): Name[] {
  return host.callForJson("web_names") as Name[];
}

/** A name's usage and comment, with one argument picked out. */
function describe({ usage, comment }: Help, argument = -1): Node[] {
  const [, start = usage, list = "", end = ""] = /^([^(]*\()(.*)(\).*)$/.exec(usage) ?? [];
  const items = list.split(",").flatMap((item, i) => [i ? "," : "", i === argument ? make("b", "", item) : item]);
  return [make("code", "", start, ...items, end), make("span", "", comment)];
}

/** Of the call that the cursor is in; empty if it is in none. */
export function callHint(host: Console, path: string, { state }: EditorView): Node[] {
  const call = host.callForJson("web_call_around", path, encode(state.sliceDoc(0, state.selection.main.head)).length) as (Help & { argument: number }) | null;
  return call ? describe(call, call.argument) : [];
}

function complete(host: Console, context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/(?:\.|->)?(?:[A-Za-z_]\w*)?/);
  if (!word || /comment|string/i.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
  const mark = /^(\.|->)?/.exec(word.text)?.[0] ?? "";
  const isInNumber = /\d/.test(context.state.sliceDoc(word.from - 1, word.from));
  if (!context.explicit && (isInNumber || word.text.length - mark.length < (mark ? 1 : 2))) return null;
  const names = new Map(namesOf(host).filter(({ kind }) => (kind === "field") === Boolean(mark)).map((name) => [name.name, name]));
  const options = [...names.values()].map(({ name, usage, comment, kind }) => ({ label: name, detail: /\(.*/.exec(usage)?.[0] ?? "", boost: kind ? 1 : 0, ...(comment && { info: comment }) }));
  return { from: word.from + mark.length, options, validFor: /^\w*$/ };
}

/** The language of a file, with its help. `goTo` is to show a definition. */
export function codeHelp(host: Console, path: string, goTo: (place: Place) => void): Extension {
  // A timer of the last file's completion may still be running, and needs the extension to be there.
  if (!/\.(c|h|lua)$/.test(path)) return autocompletion({ override: [] });
  const wordAt = ({ state }: EditorView, at: number): { text: string; isField: boolean; from: number } => {
    const { from = at, to = at } = state.wordAt(at) ?? {};
    return { text: state.sliceDoc(from, to), isField: /[.>]/.test(state.sliceDoc(from - 1, from)), from };
  };
  const goToDefinition = (view: EditorView, at: number): boolean => {
    const { text, isField } = wordAt(view, at);
    const place = host.callForJson("web_definition", path, text, isField) as Place | null;
    if (place) goTo(place);
    return Boolean(place);
  };
  return [
    path.endsWith(".lua") ? StreamLanguage.define(lua) : cpp(),
    closeBrackets(),
    autocompletion({ override: [(context) => complete(host, context)], icons: false }),
    Prec.high(keymap.of([...closeBracketsKeymap, { key: "Tab", run: acceptCompletion }, { key: "F12", run: (view) => goToDefinition(view, view.state.selection.main.head) }])),
    EditorView.domEventHandlers({ mousedown: (event, view) => (event.ctrlKey || event.metaKey) && goToDefinition(view, view.posAtCoords(event, false)) }),
    hoverTooltip((view, at) => {
      const { text, isField, from } = wordAt(view, at);
      const name = namesOf(host).find((item) => item.name === text && (item.kind === "field") === isField);
      return name ? { pos: from, above: true, create: () => ({ dom: make("div", "help", ...describe(name)) }) } : null;
    }),
  ];
}
