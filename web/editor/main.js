// The wave editor's page: checks the text as it is typed, and plays, forecasts and shares it.

import { EditorView, setDiagnostics } from "../codemirror.js";
import { byId, create, download, messageOf } from "../dom.js";
import init, { WaveEditor, decodeWaveFile, onPanic, publishWaves } from "../eaglekeep.js";
import { findServer } from "../find-server.js";
import { FileStore } from "../storage.js";
import { showMessage } from "./dialog.js";
import { isShared, leaveShared, linkTo, loadText, onTextReplaced, saveText } from "./draft.js";
import { ForecastChart } from "./forecast.js";
import { stateMaker } from "./text.js";

/**
 * What `WaveEditor.check` returns. A file with errors has no waves.
 * @typedef {object} Outline
 * @property {string | null} title
 * @property {{ line: number, name: string }[]} waves
 * @property {{ severity: "error" | "warning", line: number, from: number, to: number, message: string }[]} problems
 */

/** The text is checked after a pause in typing of this length. */
const PAUSE_MILLISECONDS = 250;
const MAX_LISTED_PROBLEMS = 50;

const status = byId("status", HTMLElement);
const playButton = byId("play", HTMLButtonElement);
const publishButton = byId("publish", HTMLButtonElement);
const gameFrame = byId("game", HTMLIFrameElement);

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

class EditorPage {
  #parser = new WaveEditor();
  #view = new EditorView({ parent: byId("text", HTMLElement) });
  #makeState = stateMaker(this.#parser, {
    onEdit: () => this.#onEdit(),
    onMove: () => this.#labelPlayButton(),
    onPlay: () => this.play(),
  });
  #chart;
  /** @type {Outline} */
  #outline = { title: null, waves: [], problems: [] };
  /** @type {number | undefined} Set while an edit has not been saved and checked. */
  #timer;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#chart = new ForecastChart(module, (line) => {
      const { doc } = this.#view.state;
      this.#select(doc.line(Math.min(line, doc.lines)).to);
    });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get fileName() {
    this.settle();
    const words = this.#outline.title?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["waves"];
    return `${words.join("-")}.txt`;
  }

  /** Shows the link's file, or else the draft. */
  load() {
    try {
      this.#view.setState(this.#makeState(loadText()));
    } catch (error) {
      showMessage("That link cannot be opened", messageOf(error));
      history.replaceState(null, "", location.pathname);
      this.#view.setState(this.#makeState(loadText()));
    }
    clearTimeout(this.#timer);
    this.#timer = undefined;
    byId("shared", HTMLElement).hidden = !isShared();
    this.#check();
  }

  save() {
    byId("unsaved", HTMLElement).hidden = saveText(this.text);
  }

  #onEdit() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settle(), PAUSE_MILLISECONDS);
    // A browser limits how often the address may change, so a link's file waits for the pause.
    if (!isShared()) {
      this.save();
    }
  }

  /** Saves and checks the latest edit now, if that is still to be done. */
  settle() {
    if (this.#timer !== undefined) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      if (isShared()) {
        this.save();
      }
      this.#check();
    }
  }

  #check() {
    this.#outline = this.#parser.check(this.text);
    const { waves, problems } = this.#outline;
    this.#view.dispatch(setDiagnostics(this.#view.state, problems));
    const errors = problems.filter(({ severity }) => severity === "error").length;
    const warnings = problems.length > errors ? `, ${counted(problems.length - errors, "warning")}` : "";
    status.textContent = (errors ? counted(errors, "error") : `${counted(waves.length, "wave")}, no errors`) + warnings;
    status.classList.toggle("error", errors > 0);
    const items = problems.slice(0, MAX_LISTED_PROBLEMS).map(({ severity, line, from, to, message }) => {
      const button = Object.assign(create("button", `Line ${line}: ${message}`), { className: severity });
      button.addEventListener("click", () => this.#select(from, to));
      return create("li", button);
    });
    byId("problems", HTMLElement).replaceChildren(...items);
    this.#labelPlayButton();
    if (errors) {
      this.#chart.stop("It starts when the file has no errors.");
    } else {
      this.#chart.start(this.text, waves);
    }
  }

  /** @param {number} from */
  #select(from, to = from) {
    const [anchor, head] = [from, to].map((position) => Math.min(position, this.#view.state.doc.length));
    this.#view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    this.#view.focus();
  }

  /** The last wave at or above the cursor, from 1. */
  #waveAtCursor() {
    const { doc, selection } = this.#view.state;
    const cursor = doc.lineAt(selection.main.head).number;
    return Math.max(1, this.#outline.waves.filter(({ line }) => line <= cursor).length);
  }

  #labelPlayButton() {
    playButton.textContent = this.#outline.waves.length ? `Play from wave ${this.#waveAtCursor()}` : "Play";
  }

  /** If the file has an error, it selects the first one and returns false. */
  requireNoErrors() {
    this.settle();
    const error = this.#outline.problems.find(({ severity }) => severity === "error");
    if (error) {
      this.#select(error.from, error.to);
      status.textContent = `Fix the error on line ${error.line} first`;
    }
    return !error;
  }

  play() {
    if (!this.requireNoErrors()) {
      return;
    }
    const playDraft = gameFrame.contentWindow?.playDraft;
    gameFrame.scrollIntoView({ block: "nearest" });
    if (playDraft) {
      playDraft(this.text, this.#waveAtCursor(), () => this.#view.focus());
    } else {
      gameFrame.contentWindow?.addEventListener("draftready", () => this.play(), { once: true });
    }
  }
}

/**
 * @param {string} id
 * @param {string} failure The title of the dialog that shows an error.
 * @param {() => unknown} action
 */
function onClick(id, failure, action) {
  byId(id, HTMLButtonElement).addEventListener("click", async () => {
    try {
      await action();
    } catch (error) {
      showMessage(failure, messageOf(error));
    }
  });
}

/** @param {EditorPage} page */
function listenToButtons(page) {
  const fileInput = byId("file-input", HTMLInputElement);
  onClick("play", "The file cannot be played", () => page.play());
  onClick("download", "The file cannot be downloaded", () => download(page.fileName, new TextEncoder().encode(page.text)));
  onClick("share", "The link cannot be made", () => {
    const text = "The link holds the whole file, so it needs no server. It opens in this editor.";
    showMessage("Share this file", text, linkTo(page.text));
  });
  byId("open", HTMLButtonElement).addEventListener("click", () => fileInput.click());
  fileInput.addEventListener("change", async () => {
    try {
      for (const file of fileInput.files ?? []) {
        location.assign(linkTo(decodeWaveFile(new Uint8Array(await file.arrayBuffer()))));
      }
    } catch (error) {
      showMessage("That file cannot be opened", messageOf(error));
    }
    fileInput.value = "";
  });
  byId("leave-shared", HTMLButtonElement).addEventListener("click", () => {
    page.settle();
    leaveShared();
    page.load();
  });
  byId("keep-shared", HTMLButtonElement).addEventListener("click", () => {
    leaveShared();
    page.save();
    byId("shared", HTMLElement).hidden = true;
  });
  byId("actions", HTMLFieldSetElement).disabled = false;
}

/** @param {EditorPage} page */
async function offerPublishing(page) {
  const store = await FileStore.open();
  const server = await findServer(store);
  if (!server) {
    return;
  }
  onClick("publish", "The file was not published", async () => {
    if (page.requireNoErrors()) {
      publishButton.disabled = true;
      const link = await publishWaves(store, server, page.fileName, page.text).finally(() => (publishButton.disabled = false));
      showMessage("Published", "Anyone with this link can play the file and join its board.", link);
    }
  });
  publishButton.hidden = byId("site", HTMLAnchorElement).hidden = false;
}

async function start() {
  // The forecast's worker uses the same compiled module.
  const response = await fetch("eaglekeep_bg.wasm");
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  onPanic((/** @type {string} */ details) => showMessage("The editor has stopped", `This is a bug. Reload the page. ${details}`));
  const page = new EditorPage(module);
  page.load();
  onTextReplaced(() => page.load());
  addEventListener("blur", () => page.settle());
  listenToButtons(page);
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
  await offerPublishing(page);
}

start().catch((error) => showMessage("The editor cannot start", `Check your connection, and reload the page. ${messageOf(error)}`));
