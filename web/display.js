// Keeps the canvas at the size of the screen's own pixels, and the page in step with the fullscreen option.

import { canvas } from "./canvas.js";
import { byId } from "./dom.js";
import { showNotice } from "./messages.js";

/** @import { Game } from "./eaglekeep.js" */

/** Call it before drawing. Zooming and moving to another screen change the ratio. */
export function fitCanvas() {
  const { left, top, right, bottom } = canvas.getBoundingClientRect();
  // The browser snaps each edge to a pixel, so the edges are rounded, not the size.
  const snap = (/** @type {number} */ position) => Math.round(position * devicePixelRatio);
  const [width, height] = [Math.max(1, snap(right) - snap(left)), Math.max(1, snap(bottom) - snap(top))];
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
}

export class Fullscreen {
  #game;
  #isChanging = false;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal Removes the listeners.
   */
  constructor(game, signal) {
    this.#game = game;
    const button = byId("fullscreen-button", HTMLButtonElement);
    Object.assign(button, { disabled: false, hidden: !document.fullscreenEnabled });
    button.addEventListener("click", () => {
      game.fullscreen = !document.fullscreenElement;
      canvas.focus();
      this.update();
    }, { signal });
    document.addEventListener("fullscreenchange", () => {
      const isOn = Boolean(document.fullscreenElement);
      // The browser takes the Escape that leaves fullscreen, but the player meant to pause.
      if (game.fullscreen && !isOn) {
        game.loseFocus();
      }
      game.fullscreen = isOn;
      this.#isChanging = false;
    }, { signal });
  }

  /** Call it once a frame. Entering fullscreen waits for a key press, a click or a tap. */
  update() {
    const isWanted = this.#game.fullscreen;
    const isAllowed = !isWanted || (navigator.userActivation?.isActive ?? true);
    if (isWanted !== Boolean(document.fullscreenElement) && isAllowed && !this.#isChanging) {
      void this.#change(isWanted);
    }
  }

  /** @param {boolean} isOn */
  async #change(isOn) {
    this.#isChanging = true;
    try {
      await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#isChanging = false;
      this.#game.fullscreen = !isOn;
      showNotice("This browser does not allow fullscreen here.");
    }
  }
}
