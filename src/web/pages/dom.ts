// Small helpers for the document.

/** An element that the page is known to have. */
export function find<T extends HTMLElement>(type: new () => T, selector: string, within: ParentNode = document): T {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function button(label: string, onClick: () => void, name = label): HTMLButtonElement {
  const element = make("button", "", label);
  element.type = "button";
  if (name !== label) element.ariaLabel = element.title = name;
  element.addEventListener("click", onClick);
  return element;
}

/** Leaves the element alone if it says that already, so that a selection or a screen reader is not upset. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function download(name: string, contents: BlobPart): void {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => { URL.revokeObjectURL(link.href); }, 60_000);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
