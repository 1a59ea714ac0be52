// Keeps the text across a reload. The visitor's own draft is in localStorage. A file from a link stays
// in the page's address, even when it is edited, so that it never replaces the draft.

import { packLink, unpackLink } from "../eaglekeep.js";
import { EXAMPLE } from "./example.js";

const KEY = "eaglekeep-editor:draft";
const FRAGMENT = "#waves=";

export function isShared() {
  return location.hash.startsWith(FRAGMENT);
}

/** @param {string} text */
export function linkTo(text) {
  return new URL(FRAGMENT + packLink(text), location.href).href;
}

/** It throws if the address has a link that cannot be read. */
export function loadText() {
  if (isShared()) {
    return unpackLink(location.hash.slice(FRAGMENT.length));
  }
  try {
    return localStorage.getItem(KEY) ?? EXAMPLE;
  } catch {
    return EXAMPLE;
  }
}

/**
 * Returns false if the browser refuses.
 * @param {string} text
 */
export function saveText(text) {
  try {
    if (isShared()) {
      history.replaceState(null, "", linkTo(text));
    } else {
      localStorage.setItem(KEY, text);
    }
    return true;
  } catch {
    return false;
  }
}

/** Takes the link out of the address. Back returns to it. */
export function leaveShared() {
  history.pushState(null, "", location.pathname + location.search);
}

/** @param {() => void} listener Called when the address changes, or another tab edits the draft. */
export function onTextReplaced(listener) {
  addEventListener("hashchange", listener);
  addEventListener("storage", ({ key }) => {
    if (key === KEY && !isShared()) {
      listener();
    }
  });
}
