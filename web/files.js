// Opens the files that the player chooses or drops, and offers the stored ones for download.

import { canvas } from "./canvas.js";
import { byId, create, download, messageOf } from "./dom.js";
import { Game } from "./eaglekeep.js";
import { ask, showNotice } from "./messages.js";

/** @import { FileStore } from "./storage.js" */
/** @typedef {{ path: string, name: string, label: string }} ListedFile */
/** @typedef {{ saves: ListedFile[], scores: ListedFile[], waves: ListedFile[], packs: ListedFile[] }} StoredFiles */

/** The limit of a pack's zip, which is the largest kind of file. */
const MAX_FILE_MB = 64;

const dialog = byId("files", HTMLDialogElement);
const fileInput = byId("file-input", HTMLInputElement);

/**
 * @param {Game} game
 * @param {FileStore} store
 * @param {AbortSignal} signal Removes the listeners.
 */
export function listenToFiles(game, store, signal) {
  const filesButton = byId("files-button", HTMLButtonElement);
  const runButton = byId("run-button", HTMLButtonElement);
  filesButton.disabled = false;
  filesButton.addEventListener("click", () => {
    game.loseFocus();
    runButton.hidden = !game.replay();
    listFiles(game, store);
    dialog.showModal();
  }, { signal });
  dialog.addEventListener("close", () => canvas.focus(), { signal });
  runButton.addEventListener("click", () => download(`${game.report().mode}.replay`, game.replay()), { signal });
  byId("open-button", HTMLButtonElement).addEventListener("click", () => fileInput.click(), { signal });
  fileInput.addEventListener("change", () => {
    void openFile(game, fileInput.files?.[0]);
    fileInput.value = "";
  }, { signal });

  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      document.body.classList.add("dropping");
    }
  }, { signal });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"), { signal });
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    void openFile(game, event.dataTransfer?.files[0]);
  }, { signal });
}

/**
 * @param {Game} game
 * @param {File | undefined} file
 */
async function openFile(game, file) {
  if (!file) {
    return;
  }
  dialog.close();
  game.loseFocus();
  try {
    if (file.size > MAX_FILE_MB << 20) {
      throw new Error(`The file is over the limit of ${MAX_FILE_MB} MB.`);
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
    if (isGzip || /\.replay$/i.test(file.name)) {
      await openReplay(game, file.name, bytes);
      return;
    }
    const warnings = game.openContent(file.name, bytes);
    if (warnings) {
      game.loseFocus();
      await ask({ title: `${file.name} has warnings`, text: "It can still be played.", details: warnings });
    }
  } catch (error) {
    const text = "The page opens saves, replays, wave files and zipped packs.";
    await ask({ title: `${file.name} cannot be opened`, text, details: messageOf(error) });
  }
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function openReplay(game, name, bytes) {
  let choice = "Watch";
  if (Game.canContinue(bytes)) {
    const text = "This run is not over. Continuing it keeps your other saves.";
    choice = await ask({ title: name, text, choices: ["Continue", "Watch", "Cancel"] });
  }
  if (choice === "Continue") {
    game.continueReplay(bytes);
  } else if (choice === "Watch") {
    game.watchReplay(bytes);
  }
}

/**
 * @param {Game} game
 * @param {FileStore} store
 */
function listFiles(game, store) {
  const { saves, scores, waves, packs } = game.storedFiles();
  const lists = byId("file-lists", HTMLElement);
  lists.replaceChildren();
  for (const [heading, files] of Object.entries({ Saves: saves, "Wave files": waves, Packs: packs, "Replays of scores": scores })) {
    const rows = files.map(({ path, name, label }) => {
      const row = create("li", create("span", label));
      row.append(rowButton("Download", label, () => download(name, store.read(path))));
      if (files === waves || files === packs) {
        row.append(rowButton("Remove", label, () => {
          game.removeContent(path);
          listFiles(game, store);
        }));
      }
      return row;
    });
    if (rows.length > 0) {
      lists.append(create("h3", heading), create("ul", ...rows));
    }
  }
}

/**
 * @param {string} verb
 * @param {string} label
 * @param {() => void} action
 */
function rowButton(verb, label, action) {
  const button = create("button", verb);
  button.setAttribute("aria-label", `${verb} ${label}`);
  button.addEventListener("click", () => {
    try {
      action();
    } catch (error) {
      dialog.close();
      showNotice(`${label}: ${messageOf(error)}`);
    }
  });
  return button;
}
