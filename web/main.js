// Loads the game, and runs it once for each frame of the display.

import { Fullscreen, fitCanvas } from "./display.js";
import { canvas } from "./canvas.js";
import { byId, messageOf } from "./dom.js";
import { DraftPlayer, isInEditor } from "./draft-player.js";
import init, { Game, onPanic } from "./eaglekeep.js";
import { listenToFiles } from "./files.js";
import { findServer } from "./find-server.js";
import { listenToInput, pollGamepads } from "./input.js";
import { ask, showNotice } from "./messages.js";
import { followLink } from "./server.js";
import { FileStore } from "./storage.js";
import { TouchControls } from "./touch.js";

const BLOCKED = "This browser blocks storage, so saves, scores and options last only until the page closes. "
  + "To keep them, allow this site to store data, or download them under Files.";
const FULL = "The browser's storage is full, so nothing new is saved. To keep this run, download it under Files.";

const siteLink = byId("site", HTMLAnchorElement);
/** Aborted when the game has stopped for good. */
const running = new AbortController();
const { signal } = running;

/**
 * Stops the game, and offers to reload the page.
 * @param {string} title
 * @param {string} text
 * @param {string} [details]
 */
async function stop(title, text, details) {
  if (signal.aborted) {
    return;
  }
  running.abort();
  byId("loading", HTMLElement).hidden = true;
  await ask({ title, text, details, choices: ["Reload"] });
  location.reload();
}

/** @param {string} details */
function crash(details) {
  const text = "This is a bug in the game. Reload, and choose Continue to go on from the last save.";
  void stop("Eaglekeep has stopped", text, details);
}

/**
 * A page cannot close itself, so it saves, and waits.
 * @param {Game} game
 */
async function quit(game) {
  game.returnToTitle();
  game.loseFocus();
  game.silence();
  if (document.fullscreenElement) {
    await document.exitFullscreen();
  }
  const choices = siteLink.hidden ? ["Play again"] : ["Play again", "See the boards"];
  if ((await ask({ title: "Thanks for playing", text: "You can close this tab now.", choices })) === choices[1]) {
    siteLink.click();
  }
}

/** @param {string | undefined} text */
function copyToClipboard(text) {
  if (text === undefined) {
    return;
  }
  // A page that is not secure has no `navigator.clipboard`.
  const copying = navigator.clipboard?.writeText(text) ?? Promise.reject(new Error("no clipboard"));
  copying.catch(() => ask({ title: "Select and copy this", text }));
}

/** @param {Game} game */
function run(game) {
  const touch = new TouchControls(game, signal);
  const fullscreen = new Fullscreen(game, signal);
  const drafts = isInEditor ? new DraftPlayer(game) : undefined;
  function pause() {
    touch.releaseAll();
    game.loseFocus();
  }
  addEventListener("blur", pause, { signal });
  addEventListener("pagehide", pause, { signal });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      pause();
      game.silence();
    }
  }, { signal });

  /** @type {number | undefined} */
  let lastTime;
  /** @param {number} time */
  async function frame(time) {
    if (signal.aborted) {
      return;
    }
    if (!document.hidden && (drafts?.update() ?? true)) {
      pollGamepads(game);
      game.update(time - (lastTime ?? time), canvas.width / canvas.height);
      copyToClipboard(game.takeCopiedText());
      touch.update();
      fullscreen.update();
      fitCanvas();
      game.draw();
    }
    lastTime = time;
    if (game.wantsToQuit && !drafts) {
      await quit(game);
    }
    requestAnimationFrame(onFrame);
  }
  /** @param {number} time */
  function onFrame(time) {
    frame(time).catch((error) => crash(messageOf(error)));
  }
  onFrame(performance.now());
}

async function start() {
  document.body.classList.toggle("in-editor", isInEditor);
  const openingStore = isInEditor ? Promise.resolve(FileStore.temporary()) : FileStore.open();
  const findingServer = openingStore.then((store) => (isInEditor ? undefined : findServer(store)));
  try {
    await init();
  } catch (error) {
    const text = "Check your connection. The game also needs a recent browser, with WebAssembly turned on.";
    await stop("Eaglekeep cannot be loaded", text, messageOf(error));
    return;
  }
  onPanic(crash);
  const store = await openingStore;
  const game = new Game(canvas, store);
  if (store.isBlocked) {
    showNotice(BLOCKED);
  }
  store.onFull = () => {
    store.onFull = undefined;
    showNotice(FULL);
  };
  void findingServer.then((server) => {
    if (server && !signal.aborted) {
      game.useServer(server);
      siteLink.hidden = false;
    }
  });
  await followLink(game, findingServer);
  listenToInput(game, signal);
  listenToFiles(game, store, signal);
  if (!isInEditor) {
    byId("loading", HTMLElement).hidden = true;
    canvas.focus();
  }
  run(game);
  Object.assign(window, {
    eaglekeep: { report: () => game.report(), replay: () => game.replay(), screenshot: () => game.screenshot() },
  });
  // A page that is not secure has no service worker, and plays only while it can be loaded.
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
}

start().catch((error) => stop("Eaglekeep cannot start", messageOf(error)));
