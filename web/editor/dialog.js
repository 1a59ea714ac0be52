// The editor's one dialog: a message, and perhaps a link to copy.

import { byId } from "../dom.js";

const dialog = byId("message", HTMLDialogElement);
const field = byId("link", HTMLInputElement);
const copy = byId("copy", HTMLButtonElement);
const visit = byId("visit", HTMLAnchorElement);

field.addEventListener("focus", () => field.select());
copy.addEventListener("click", async () => {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    copy.textContent = "Copied";
  } catch {
    // A page that is not secure has no `navigator.clipboard`.
    copy.textContent = document.execCommand("copy") ? "Copied" : "Copy it from the field";
  }
});

/**
 * @param {string} title
 * @param {string} text
 * @param {string} [link]
 */
export function showMessage(title, text, link = "") {
  byId("message-title", HTMLElement).textContent = title;
  byId("message-text", HTMLElement).textContent = text;
  field.value = visit.href = link;
  field.hidden = copy.hidden = visit.hidden = !link;
  copy.textContent = "Copy the link";
  if (!dialog.open) {
    dialog.showModal();
  }
}
