// The Make page. What follows its '#' says what it shows: nothing for the list of carts, or
// cart=ID; new=TEMPLATE and remix=LINK first add a cart.
import { isRaceFile } from "./bundle";
import { askText } from "./dialog";
import { find, make, messageOf } from "./dom";
import { asText, fetchStudio, readLink } from "./links";
import { Gallery } from "./make/gallery";
import { Library } from "./make/library";
import { addCart, fromTemplate, withNewSaveId } from "./make/new_cart";
import { cartsIn, downloadZip, fileNameOf, readDropped } from "./make/transfer";
import { type Recording, Workspace } from "./make/workspace";

const MESSAGE_MILLISECONDS = 10_000;

const library = await Library.open();
const gallery = new Gallery(library, say);
const chooser = find(HTMLInputElement, "#chooser");
const toast = find(HTMLElement, "#toast");
let workspace: Workspace | undefined;
let toastTimer = 0;
// One change of view ends before the next begins.
let queue = Promise.resolve();

function say(text: string, action?: HTMLElement): void {
  toast.replaceChildren(make("span", "", text), ...(action ? [action] : []));
  action?.addEventListener("click", () => { toast.replaceChildren(); });
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => { toast.replaceChildren(); }, MESSAGE_MILLISECONDS + 40 * text.length);
}

function attempt(action: () => Promise<void>): void {
  queue = queue.then(action).catch((error: unknown) => { say(messageOf(error)); }).then(() => {
    gallery.element.hidden = Boolean(workspace);
    if (!workspace) gallery.show();
  });
}

function closeCart(): void {
  workspace?.close();
  workspace = undefined;
  document.title = "Make · Warm Wheels";
}

async function openCart(id: string, run?: Recording): Promise<void> {
  closeCart();
  const entry = library.entry(id);
  if (!entry) throw new Error("That cart is not in this browser. To send a cart to someone, press Share in it.");
  const reopen = (change: () => void): void => {
    attempt(() => {
      closeCart();
      change();
      return openCart(id);
    });
  };
  workspace = await Workspace.open(library, entry, { say, reopen, chooseFiles: () => { chooser.click(); } }, run);
  gallery.element.after(workspace.element);
  scrollTo(0, 0);
}

/** An address that adds a cart is replaced, so that Back or a reload adds no second one. */
function openNew(id: string, run?: Recording): Promise<void> {
  history[/^#(new|remix)=/.test(location.hash) ? "replaceState" : "pushState"](null, "", `make/#cart=${id}`);
  return openCart(id, run);
}

async function create(template: string, title: string): Promise<void> {
  const picture = document.querySelector(`[data-template="${CSS.escape(template)}"] img`)?.getAttribute("src") ?? "";
  await openNew(addCart(library, await fromTemplate(template, fileNameOf(title)), title, picture));
}

async function followAddress(): Promise<void> {
  const [, action, value = ""] = /^#(\w+)=(.*)/.exec(location.hash) ?? [];
  if (action === "cart" && value === workspace?.entry.id) return;
  closeCart();
  if (action === "cart") await openCart(value);
  if (action === "new") await create(value, value === "own" ? "Sheepdog" : `My ${value.replace(/\.\w+$/, "")}`);
  if (action === "remix") {
    const linked = await readLink(value);
    if (isRaceFile(linked.main)) throw new Error("That link is for the race, which has its own editor.");
    await openNew(addCart(library, withNewSaveId(await asText(linked)), `${linked.title.slice(0, 40)} remix`), linked);
  }
}

/** Loose files join the open cart. A folder, a zip or a TIC-80 cart is a cart of its own. */
function openFiles(source: DataTransfer | File[]): void {
  const isZip = [...(Array.isArray(source) ? source : source.files)].some(({ name }) => /\.zip$/i.test(name));
  const reading = readDropped(source); // a drop can be read only during its event
  reading.catch(() => undefined);
  attempt(async () => {
    const files = await reading;
    if (workspace && !isZip && ![...files.keys()].some((path) => /\/|\.tic$/i.test(path))) {
      for (const [name, bytes] of files) workspace.addFile(name, bytes);
      return;
    }
    const [first, ...others] = (await cartsIn(files)).map((cart) => addCart(library, cart, cart.name.slice(0, 48)));
    if (!first) throw new Error("There is no cart in that. Choose a .c, .lua, .tic or .png cart, or a zip or a folder that holds one.");
    if (others.length) say(`Added ${String(others.length + 1)} carts to My carts.`);
    else await openNew(first);
  });
}

function showStorage(): void {
  find(HTMLElement, "#not-saved").hidden = !library.isFailing;
}

for (const card of document.querySelectorAll<HTMLElement>("[data-template]")) {
  card.addEventListener("click", () => {
    askText("New cart", "Title", "My game", "Create", (title) => {
      attempt(() => create(card.dataset.template ?? "", title));
      return "";
    });
  });
}
for (const element of document.querySelectorAll("[data-download-all]")) {
  element.addEventListener("click", () => { downloadZip("my_carts", library.entries().filter(({ deletedAt }) => !deletedAt).map((entry) => library.cart(entry))); });
}
find(HTMLElement, "#open").addEventListener("click", () => { chooser.click(); });
chooser.addEventListener("change", () => {
  if (chooser.files?.length) openFiles([...chooser.files]);
  chooser.value = "";
});
// These come before the code editor's, which would paste a dropped file's text.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (type === "drop") openFiles(event.dataTransfer);
  }, { capture: true });
}
library.addEventListener("change", showStorage);
addEventListener("hashchange", () => { attempt(followAddress); });
gallery.element.inert = false;
showStorage();
attempt(followAddress);
fetchStudio().catch(() => undefined);
