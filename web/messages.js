// Tells the player things, outside the game's own screen.

import { canvas } from "./canvas.js";
import { byId, create } from "./dom.js";

const dialog = byId("message", HTMLDialogElement);
const notice = byId("notice", HTMLElement);

byId("notice-close", HTMLButtonElement).addEventListener("click", () => {
  notice.hidden = true;
  canvas.focus();
});

/**
 * Shows a line over the game, which goes on.
 * @param {string} text
 */
export function showNotice(text) {
  byId("notice-text", HTMLElement).textContent = text;
  notice.hidden = false;
}

/**
 * Shows a dialog, and resolves to the choice that closed it. Escape gives an empty string.
 * @param {{ title: string, text: string, details?: string, choices?: string[] }} message
 * @returns {Promise<string>}
 */
export function ask({ title, text, details = "", choices = ["Close"] }) {
  byId("message-title", HTMLElement).textContent = title;
  byId("message-text", HTMLElement).textContent = text;
  byId("message-details", HTMLElement).textContent = details;
  const buttons = choices.map((value) => Object.assign(create("button", value), { value }));
  byId("message-choices", HTMLElement).replaceChildren(...buttons);
  dialog.returnValue = "";
  if (!dialog.open) {
    dialog.showModal();
  }
  buttons[0].focus();
  return new Promise((resolve) => {
    // A dialog that this one replaces gets no answer.
    dialog.onclose = () => {
      if (!dialog.open) {
        canvas.focus();
        resolve(dialog.returnValue);
      }
    };
  });
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}
