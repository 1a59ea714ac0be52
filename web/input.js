// Gives the game the keyboard, the mouse and gamepads.

import { canvas } from "./canvas.js";
import { isDialogOpen } from "./messages.js";

/** @import { Game } from "./eaglekeep.js" */

/**
 * Whether a key press is for a control of the page.
 * @param {KeyboardEvent} event
 */
function isForThePage({ target, key }) {
  const isButton = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
  return isDialogOpen() || target instanceof HTMLInputElement || (isButton && ["Enter", " "].includes(key));
}

/**
 * The pixel of the canvas that a pointer is on.
 * @param {PointerEvent} event
 * @returns {[number, number]}
 */
function pixelOf({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [((clientX - left) * canvas.width) / width, ((clientY - top) * canvas.height) / height];
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal Removes the listeners.
 */
export function listenToInput(game, signal) {
  addEventListener("keydown", (event) => {
    // Autofill sends events of this name that have no key.
    if (event instanceof KeyboardEvent && !isForThePage(event) && game.keyDown(event)) {
      event.preventDefault();
    }
  }, { signal });
  addEventListener("keyup", (event) => game.keyUp(event.code ?? ""), { signal });
  addEventListener("paste", (event) => {
    if (game.isTyping && !(event.target instanceof HTMLInputElement)) {
      game.paste(event.clipboardData?.getData("text/plain") ?? "");
    }
  }, { signal });

  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") {
      game.point(...pixelOf(event));
    }
  }, { signal });
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      game.click(...pixelOf(event));
    }
  }, { signal });

  for (const gesture of ["keydown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => game.unlockAudio(), { signal });
  }
  addEventListener("gamepaddisconnected", ({ gamepad }) => game.unplugGamepad(gamepad.index), { signal });
  void readKeyboardLayout(game, signal);
}

/**
 * Only Chromium gives the layout, on a secure page. Elsewhere the game learns each key as it is pressed.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function readKeyboardLayout(game, signal) {
  /** @type {Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */
  const { keyboard } = navigator;
  const layout = await keyboard?.getLayoutMap().catch(() => null);
  if (layout && !signal.aborted) {
    layout.forEach((label, code) => game.labelKey(code, label));
  }
}

/**
 * Call it once a frame. A gamepad is at rest while the player is elsewhere.
 * @param {Game} game
 */
export function pollGamepads(game) {
  const isActive = document.hasFocus() && !isDialogOpen();
  // Some browsers have no gamepads on a page that is not secure.
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (pad) {
      const buttons = Uint8Array.from(pad.buttons, ({ pressed }) => Number(isActive && pressed));
      game.setGamepad(pad.index, buttons, Float32Array.from(pad.axes, (tilt) => (isActive ? tilt : 0)));
      if (buttons.includes(1)) {
        game.unlockAudio();
      }
    }
  }
}
