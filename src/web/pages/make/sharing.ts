// The dialogs that send an open cart out: as a link, and as files.
import { compile } from "../compiler";
import type { Console } from "../console";
import { linkView, openDialog } from "../dialog";
import { button, download, make, messageOf } from "../dom";
import { type Bytes, type Cart, decode, SITE, unlessError, type WrittenLink } from "../links";
import type { Status } from "../report";
import type { WorkspaceReport } from "./report";
import { downloadZip, exportedPage, fileNameOf, zipForItch } from "./transfer";

export class Sharing {
  constructor(private readonly host: Console, private readonly cart: Cart, private readonly title: string) {}

  showLink(): void {
    const { frame, paused } = this.host.callForJson("web_report", false) as Status;
    this.host.call("web_pause", true);
    const withRun = Object.assign(make("input", ""), { type: "checkbox" });
    const view = make("div", "");
    const dialog = openDialog("Share", make("p", "", "The link holds the whole cart. Whoever opens it can play at once, and remix it."),
      make("label", "choice", withRun, `Open at this moment of my run (${(frame / 60).toFixed(1)} s)`), view);
    dialog.addEventListener("close", () => this.host.call("web_pause", paused));
    const write = (): void => {
      // Changes may have been applied from where the run stood. A friend sees it from its start under the present code, and so should the sender.
      if (withRun.checked) this.host.call("web_run_again");
      this.work(view, async () => {
        const module = await this.build();
        const link = unlessError(this.host.callForJson("web_link_of_cart", SITE, this.title, module ?? 0, module?.length ?? 0, withRun.checked)) as WrittenLink;
        return linkView(link, this.pageButton("Download it as a web page", view));
      });
    };
    withRun.addEventListener("change", write);
    write();
  }

  showDownloads(): void {
    const outcome = make("div", "");
    const choice = (action: HTMLElement, words: string): HTMLElement => make("div", "download", action, make("span", "", words));
    const name = fileNameOf(this.title);
    openDialog("Download",
      choice(button("Source zip", () => { downloadZip(name, [this.cart]); }), "The cart's folder. Drop it here to open it again, or run it on the desktop."),
      choice(this.pageButton("Web page", outcome), "One HTML file that plays anywhere, with no connection."),
      choice(button("itch.io zip", () => { this.export(outcome, (page) => { download(`${name}-itch.zip`, zipForItch(page)); }); }), "Upload it there as a game that is played in the browser."),
      outcome);
  }

  private pageButton(label: string, outcome: HTMLElement): HTMLElement {
    return button(label, () => { this.export(outcome, (page) => { download(`${fileNameOf(this.title)}.html`, page); }); });
  }

  private export(outcome: HTMLElement, save: (page: string) => void): void {
    const shown = [...outcome.children];
    this.work(outcome, async () => {
      save(await exportedPage(this.cart, this.title, await this.build()));
      return shown.filter((child) => !child.matches(".bad, .waiting"));
    });
  }

  /** Shows that something is under way, and then what came of it. */
  private work(place: HTMLElement, action: () => Promise<Node[]>): void {
    place.replaceChildren(make("p", "waiting", "Building…"));
    action().then((nodes) => { place.replaceChildren(...nodes); }, (error: unknown) => {
      place.replaceChildren(Object.assign(make("p", "note bad", messageOf(error)), { role: "alert" }));
    });
  }

  /** Waits for the latest code to load. Gives a C cart's module. */
  private async build(): Promise<Bytes | undefined> {
    const report = (): WorkspaceReport => this.host.callForJson("web_workspace_report") as WorkspaceReport;
    while (report().isCompiling) await new Promise((resolve) => setTimeout(resolve, 50));
    if (report().problem) throw new Error(`Fix this first: ${report().problem}`);
    if (this.cart.main) return undefined;
    const sources = [...this.cart.files].filter(([path]) => /\.[ch]$/.test(path)).map(([path, bytes]) => [path, decode(bytes)] as const);
    const { module, output } = await compile({ files: Object.fromEntries(sources), isForSharing: true });
    if (!module) throw new Error(output);
    return module;
  }
}
