// What the inspector has for one's own cart: where a change applies, the loop, keeping a slider's
// value, the state's tree, and traces.
import { button, make, setText } from "../dom";
import type { Player } from "../player";
import type { Report } from "../report";
import type { StateRow, WorkspaceReport } from "./report";

function seconds(frame: number): string {
  return `${(frame / 60).toFixed(2)} s`;
}

/** Replaces an element's children only if `key` has changed, so that a button lasts through a press. */
function fill(element: HTMLElement, key: string, children: () => Node[]): void {
  if (element.dataset.key === key) return;
  element.dataset.key = key;
  element.replaceChildren(...children());
}

export class StatePanel {
  private readonly fromHere = button("From here", () => { this.act("web_change_from_here", true); });
  private readonly replayAll = button("Replay all", () => { this.act("web_change_from_here", false); });
  private readonly loop = button("", () => { this.act("web_mark_loop"); });
  private readonly keep = make("div", "keep");
  private readonly tree = make("div", "tree");
  private readonly traces = make("div", "traces");
  private readonly noState = make("p", "");
  readonly element = make("div", "state-panel");

  /** `onAction` is called after anything that may have changed the run. */
  constructor(private readonly player: Player, private readonly onAction: () => void) {
    this.fromHere.title = "A change of code, art or a slider goes on from where you stand";
    this.replayAll.title = "A change of code, art or a slider plays the whole run again";
    this.loop.title = "Mark two frames, and that stretch plays round while you edit";
    const state = make("details", "state", make("summary", "", "State"), this.tree, this.noState);
    state.addEventListener("toggle", () => { this.act("web_show_state", state.open); });
    state.open = true;
    this.element.append(this.keep, make("div", "modes", make("span", "", "Changes"), make("span", "joined", this.fromHere, this.replayAll), make("span", "gap"), this.loop), state, this.traces);
  }

  show({ isFromHere, isLoaded, loopFirst, loopLast, rows, traces }: WorkspaceReport, { tweaks }: Report): void {
    this.fromHere.ariaPressed = String(isFromHere);
    this.replayAll.ariaPressed = String(!isFromHere);
    this.loop.ariaPressed = String(loopFirst > 0);
    setText(this.loop, loopLast ? `End loop (${seconds(loopLast - loopFirst)})` : loopFirst ? "Loop to here" : "Loop from here");
    const changed = tweaks.filter(({ isChanged }) => isChanged);
    fill(this.keep, changed.map(({ name, value }) => name + value).join(), () => changed.map(({ name, value }) =>
      button(`Keep ${name} = ${value} in the code`, () => {
        const error = this.player.host.callForText("web_keep_tweak", name);
        if (error) this.player.say(error);
        this.onAction();
      })));
    fill(this.tree, rows.map(({ path, isBranch, isOpen, isNumber, isPlotted }) => [path, isBranch, isOpen, isNumber, isPlotted].join()).join(), () => rows.map((row) => this.row(row)));
    this.tree.querySelectorAll<HTMLElement>(".value").forEach((value, i) => {
      setText(value, rows[i]?.text ?? "");
      value.classList.toggle("changed", rows[i]?.hasChanged);
    });
    setText(this.noState, isLoaded && rows.length === 0 ? "What the cart remembers from frame to frame will show here." : "");
    fill(this.traces, JSON.stringify(traces), () => traces.map(({ frame, text }) => button(`${seconds(frame)}  ${text}`, () => { this.act("web_seek", frame); })));
  }

  private act(call: string, ...values: (number | boolean | string)[]): void {
    this.player.host.call(call, ...values);
    this.onAction();
  }

  private row({ path, name, depth, isBranch, isOpen, isNumber, isPlotted }: StateRow): HTMLElement {
    const label = isBranch ? button(name, () => { this.act("web_toggle_branch", path); }) : make("span", "", name);
    label.className = "name";
    label.style.marginLeft = `${String(Math.min(depth, 8))}em`;
    if (isBranch) label.ariaExpanded = String(isOpen);
    const plot = button("Plot", () => { this.act("web_toggle_plot", path); }, `Plot ${path}`);
    Object.assign(plot, { ariaPressed: String(isPlotted), disabled: !isNumber });
    return make("div", "", label, make("span", "value"), plot, button("When?", () => { this.act("web_find_change", path); }, `When did ${path} last change?`));
  }
}
