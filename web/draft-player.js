// The game's page inside the editor. It plays drafts, and has no menus of its own.

import { canvas } from "./canvas.js";
import { byId } from "./dom.js";

/** @import { Game } from "./eaglekeep.js" */

export const isInEditor = new URLSearchParams(location.search).has("draft") && parent !== window;

export class DraftPlayer {
  #game;
  #cover = byId("loading", HTMLElement);
  /** @type {(() => void) | undefined} */
  #onLeave;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#cover.querySelector("p")?.replaceChildren("Choose Play to try your waves here");
    this.#showCover(true);
    window.playDraft = (text, wave, onLeave) => {
      game.loseFocus();
      game.playDraft(text, wave);
      game.unlockAudio();
      this.#onLeave = onLeave;
      this.#showCover(false);
      canvas.focus();
    };
    dispatchEvent(new Event("draftready"));
  }

  /** Call it once a frame. It returns whether a draft is being played. */
  update() {
    if (this.#onLeave && (this.#game.wantsToQuit || this.#game.world === "menu")) {
      this.#game.returnToTitle();
      this.#game.silence();
      this.#showCover(true);
      this.#onLeave();
      this.#onLeave = undefined;
    }
    return this.#onLeave !== undefined;
  }

  /** @param {boolean} isShown */
  #showCover(isShown) {
    this.#cover.hidden = !isShown;
    document.body.classList.toggle("idle", isShown);
  }
}
