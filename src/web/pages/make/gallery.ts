// "My carts": a card for each, and what can be done to a whole cart.
import { askText } from "../dialog";
import { button, find, make } from "../dom";
import { DAYS_IN_BIN, type Entry, type Library } from "./library";
import { editedInLesson, withNewSaveId } from "./new_cart";

export function rename(library: Library, id: string): void {
  askText("Rename", "Title", library.entry(id)?.title ?? "", "Rename", (title) => {
    library.update(id, { title });
    return "";
  });
}

export class Gallery {
  readonly element = find(HTMLElement, "#gallery");
  private shown = "";

  /** `say` shows a message, with a button beside it. */
  constructor(private readonly library: Library, private readonly say: (text: string, action: HTMLElement) => void) {
    library.addEventListener("change", () => { if (!this.element.hidden) this.show(); });
    // Work on a lesson's page is offered as a cart, first in the list of lessons.
    for (const card of document.querySelectorAll<HTMLElement>("#lessons [data-template]")) {
      if (editedInLesson(card.dataset.template ?? "").length === 0) continue;
      card.append(make("span", "ticks", make("span", "tick", "with your edits")));
      card.parentElement?.prepend(card);
      find(HTMLDetailsElement, "#lessons").open = true;
    }
  }

  show(): void {
    const entries = this.library.entries();
    if (JSON.stringify(entries) === this.shown) return;
    this.shown = JSON.stringify(entries);
    const [kept, deleted] = [entries.filter(({ deletedAt }) => !deletedAt), entries.filter(({ deletedAt }) => deletedAt)];
    find(HTMLElement, "#mine").hidden = entries.length === 0;
    find(HTMLElement, "#mine .cards").replaceChildren(...kept.map((entry) => this.card(entry)));
    const bin = find(HTMLElement, "#bin");
    bin.hidden = deleted.length === 0;
    find(HTMLElement, "summary", bin).textContent = `Deleted in the last ${String(DAYS_IN_BIN)} days (${String(deleted.length)})`;
    find(HTMLElement, "ul", bin).replaceChildren(...deleted.map(({ id, title }) => make("li", "", make("span", "", title),
      button("Restore", () => { this.library.update(id, { deletedAt: 0 }); }, `Restore ${title}`),
      button("Erase for good", () => { this.library.erase(id); }, `Erase ${title} for good`))));
  }

  private card(entry: Entry): HTMLElement {
    const { id, title, main, picture, editedAt } = entry;
    const image = picture ? Object.assign(make("img", ""), { src: picture, alt: "", width: 240, height: 136 }) : make("div", "no-picture");
    const edited = new Date(editedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const link = Object.assign(make("a", "", image, make("h3", "", title), make("p", "", `${main ? "Lua" : "C"} · ${edited}`)), { href: `make/#cart=${id}` });
    return make("div", "card own", link, make("div", "card-actions",
      button("Rename", () => { rename(this.library, id); }, `Rename ${title}`),
      button("Duplicate", () => this.library.add(withNewSaveId(this.library.cart(entry)), `${title} (copy)`, picture), `Duplicate ${title}`),
      button("Delete", () => {
        this.library.update(id, { deletedAt: Date.now() });
        this.say(`Deleted “${title}”.`, button("Undo", () => { this.library.update(id, { deletedAt: 0 }); }));
      }, `Delete ${title}`)));
  }
}
