// The on-screen controls, and the field that brings up a phone's keyboard.

import { canvas } from "./canvas.js";
import { byId, create } from "./dom.js";

/** @import { Game } from "./eaglekeep.js" */

/**
 * The controls of one world. A pad has the keys for up, right, down and left.
 * @typedef {object} Layout
 * @property {(string | null)[]} walk
 * @property {(string | null)[] | null} aim
 * @property {boolean} hasDiagonals
 * @property {{ place: string, key: string, label: string, caption: string }[]} buttons
 */

/**
 * What a finger holds: a key, and the element that shows it. On a corner of a pad, `diagonal` is the
 * second direction.
 * @typedef {{ key: string | null, element: Element, direction?: number, diagonal?: number }} Press
 */

/** A thumb within this share of a pad's width from its centre presses nothing. */
const DEAD_ZONE = 0.09;
/** A new direction needs this much more tilt than the held one, so that a diagonal does not flicker. */
const TURNING_RATIO = 1.2;
/** A thumb is diagonal above this share of its main tilt, and stays so down to the second share. */
const DIAGONAL_SHARES = [0.46, 0.36];

const walkPad = byId("walk", HTMLElement);
const aimPad = byId("aim", HTMLElement);
const typingForm = byId("typing", HTMLFormElement);
const typingField = byId("typed", HTMLInputElement);
const buttons = [...document.querySelectorAll("button")].filter((button) => button.dataset.place);

export class TouchControls {
  #game;
  #layout;
  #layoutId = "";
  /** @type {Map<number, Press>} By pointer. */
  #presses = new Map();

  /**
   * @param {Game} game
   * @param {AbortSignal} signal Removes the listeners.
   */
  constructor(game, signal) {
    this.#game = game;
    this.#layout = game.touchLayout();
    if (matchMedia("(pointer: coarse)").matches) {
      game.useTouch();
    }
    addEventListener("pointerdown", (event) => {
      if (event.pointerType === "touch") {
        game.useTouch();
      }
    }, { signal });
    for (const id of ["left-hand", "right-hand"]) {
      const hand = byId(id, HTMLElement);
      hand.addEventListener("pointerdown", (event) => {
        event.preventDefault();
        hand.setPointerCapture(event.pointerId);
        this.#move(event);
      }, { signal });
      hand.addEventListener("pointermove", (event) => {
        if (hand.hasPointerCapture(event.pointerId)) {
          this.#move(event);
        }
      }, { signal });
      hand.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    }
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(name, (event) => this.#set(event.pointerId, undefined), { signal });
    }
    typingField.addEventListener("input", () => game.replaceText(typingField.value), { signal });
    typingForm.addEventListener("submit", (event) => {
      event.preventDefault();
      // A accepts a text, whatever the player has bound it to.
      game.setTouchKeys(["pad_a"]);
      this.releaseAll();
    }, { signal });
  }

  /** Call it once a frame. */
  update() {
    const game = this.#game;
    document.body.classList.toggle("touch", game.isTouch);
    if (game.touchLayoutId !== this.#layoutId) {
      this.#layoutId = game.touchLayoutId;
      this.#show(game.touchLayout());
    }
    const showsField = game.isTouch && game.isTyping;
    if (showsField === typingForm.hidden) {
      typingForm.hidden = !showsField;
      typingField.value = "";
      (showsField ? typingField : canvas).focus();
    }
  }

  releaseAll() {
    this.#presses.clear();
    this.#sendKeys();
  }

  /** @param {Layout} layout */
  #show(layout) {
    this.#layout = layout;
    aimPad.hidden = !layout.aim;
    for (const element of buttons) {
      const button = layout.buttons.find(({ place }) => place === element.dataset.place);
      element.hidden = !button;
      element.value = button?.key ?? "";
      element.replaceChildren(create("b", button?.label ?? ""), button?.caption ?? "");
    }
  }

  /**
   * A thumb that starts on a pad or beside it steers that pad wherever it goes. Any other can slide
   * from one button to the next.
   * @param {PointerEvent} event
   */
  #move(event) {
    const held = this.#presses.get(event.pointerId);
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const button = buttons.find((button) => button.contains(under));
    const isLeft = event.currentTarget === walkPad.parentElement;
    const keys = isLeft ? this.#layout.walk : this.#layout.aim;
    if (keys && (held ? held.element.closest(".pad") : !button)) {
      this.#set(event.pointerId, pressOnPad(isLeft ? walkPad : aimPad, keys, event, held));
    } else if (button && button !== held?.element) {
      this.#set(event.pointerId, { key: button.value, element: button });
    }
  }

  /**
   * @param {number} pointer
   * @param {Press | undefined} press
   */
  #set(pointer, press) {
    if (press) {
      this.#presses.set(pointer, press);
    } else {
      this.#presses.delete(pointer);
    }
    this.#sendKeys();
  }

  #sendKeys() {
    const presses = [...this.#presses.values()].filter(({ key }) => key);
    const onWalkPad = presses.find(({ element }) => walkPad.contains(element));
    const diagonal = this.#layout.hasDiagonals ? onWalkPad?.diagonal : undefined;
    const diagonalKey = diagonal === undefined ? undefined : this.#layout.walk[diagonal];
    this.#game.setTouchKeys(presses.map(({ key }) => String(key)), diagonalKey);
    const held = presses.map(({ element }) => element);
    if (diagonal !== undefined) {
      held.push(walkPad.children[diagonal]);
    }
    for (const element of [...buttons, ...walkPad.children, ...aimPad.children]) {
      element.classList.toggle("held", held.includes(element));
    }
  }
}

/**
 * @param {HTMLElement} pad
 * @param {(string | null)[]} keys
 * @param {PointerEvent} event
 * @param {Press | undefined} held What the thumb held before.
 * @returns {Press}
 */
function pressOnPad(pad, keys, { clientX, clientY }, held) {
  const { left, top, width, height } = pad.getBoundingClientRect();
  const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / height - 0.5];
  if (Math.hypot(x, y) < DEAD_ZONE) {
    return { key: null, element: pad };
  }
  const tilts = [-y, x, y, -x];
  const favoured = tilts.map((tilt, direction) => (direction === held?.direction ? tilt * TURNING_RATIO : tilt));
  const direction = favoured.indexOf(Math.max(...favoured));
  const share = DIAGONAL_SHARES[held?.diagonal === undefined ? 0 : 1];
  const diagonal = [(direction + 1) % 4, (direction + 3) % 4].find((side) => tilts[side] > share * tilts[direction]);
  return { key: keys[direction], element: pad.children[direction], direction, diagonal };
}
