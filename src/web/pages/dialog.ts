// Dialogs over the page: a question, and a link that is to be sent.
import { encode } from "uqr";
import { button, make } from "./dom";
import type { WrittenLink } from "./links";

// Characters. A code with more has modules too small for a phone's camera.
const QR_LIMIT = 2900;

/** Shows it, and removes it again once it is closed. */
export function openDialog(title: string, ...children: (Node | string)[]): HTMLDialogElement {
  const dialog = make("dialog", "");
  dialog.ariaLabel = title;
  dialog.append(make("h2", "", title), ...children, button("✕", () => { dialog.close(); }, "Close"));
  dialog.addEventListener("close", () => { dialog.remove(); });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks for a line of text. `accept` gives what is wrong with it, or "" to end the dialog. */
export function askText(title: string, label: string, value: string, action: string, accept: (text: string) => string): void {
  const input = Object.assign(make("input", ""), { value, required: true, maxLength: 48, autocapitalize: "off", spellcheck: false });
  const complaint = make("p", "complaint");
  complaint.role = "alert";
  const form = make("form", "", make("label", "", label, input), complaint, make("button", "primary", action));
  const dialog = openDialog(title, form);
  input.select();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    complaint.textContent = input.value.trim() ? accept(input.value.trim()) : "Type a name.";
    if (!complaint.textContent) dialog.close();
  });
}

function qrCode(link: string): HTMLCanvasElement {
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const canvas = Object.assign(make("canvas", "qr"), { width: size, height: size, role: "img", ariaLabel: "The link as a QR code" });
  canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(data.flat().flatMap((isDark) => (isDark ? [0, 0, 0, 255] : [255, 255, 255, 255]))), size), 0, 0);
  return canvas;
}

/** Copies a link, and gives what a dialog shows of it. `file` offers what to send if the link is too long. */
export function linkView({ link, chatLimit }: WrittenLink, file: HTMLElement): HTMLElement[] {
  const field = Object.assign(make("input", ""), { value: link, readOnly: true, ariaLabel: "The link" });
  field.addEventListener("focus", () => { field.select(); });
  const outcome = make("p", "outcome");
  outcome.role = "status";
  // Some browsers copy only straight after a press, and a site without HTTPS has no clipboard.
  const copy = async (ifRefused: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      outcome.textContent = "✓ Copied. Paste it to a friend.";
    } catch {
      outcome.textContent = ifRefused;
    }
  };
  const copyButton = button("Copy", () => {
    field.focus();
    void copy("This browser does not let the page copy. The link is selected, so copy it yourself.");
  });
  copyButton.className = "primary";
  void copy("");
  const tryIt = Object.assign(make("a", "button", "Open"), { href: link, target: "_blank" });
  const view: HTMLElement[] = [make("div", "link", field, copyButton, tryIt), outcome];
  if (link.length > chatLimit) {
    const lengths = `It has ${link.length.toLocaleString("en")} characters, and some chat programs cut a message at ${chatLimit.toLocaleString("en")}.`;
    view.push(make("div", "note", make("p", "", `${lengths} Send it by mail, or send the file instead.`), file));
  }
  if (link.length <= QR_LIMIT) view.push(qrCode(link));
  return view;
}
