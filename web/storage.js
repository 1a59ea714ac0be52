// Keeps the player's files, for the game's `Storage` trait.
//
// Every file is written to localStorage, which is synchronous and which all tabs share. That holds
// only about 5 MB, so the replays of scores, wave files and packs then move to an archive in IndexedDB.
// Each tab has a copy of the archive in memory, because IndexedDB cannot be read synchronously.

const PREFIX = "eaglekeep:";
const SETTINGS = "settings.toml";
const ARCHIVE = "files";
const ARCHIVED_NAMES = /^(scores\/.*\.replay|(waves|packs)\/.*)$/s;

const FULL = "the browser's storage is full; to keep this run, download it under Files";
const NO_ARCHIVE = "the browser's database cannot be opened; reload the page";

/** @typedef {{ name: string, time: number, bytes: Uint8Array }} StoredFile */

/** @param {StoredFile} file */
function encode({ time, bytes }) {
  return `${time}:${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {StoredFile}
 */
function decode(name, text) {
  const [time, base64 = ""] = text.split(":");
  return { name, time: Number(time), bytes: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)) };
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class FileStore {
  /** Whether the browser refuses storage, so that files last only as long as the page. */
  isBlocked = false;
  /** @type {(() => void) | undefined} Called when a write does not fit. */
  onFull;
  /** @type {Record<string, string>} */
  #local = {};
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, StoredFile>} */
  #archive = new Map();
  #otherTabs = new BroadcastChannel("eaglekeep-archive");
  #lastTime = 0;

  static async open() {
    const store = new FileStore();
    try {
      // A browser that blocks storage throws here, or gives null.
      localStorage.getItem(PREFIX);
      store.#local = localStorage;
    } catch {
      store.isBlocked = true;
      return store;
    }
    // Without the archive, files stay in localStorage.
    await store.#openArchive().catch(console.warn);
    return store;
  }

  /** A store in memory, which starts with a copy of the player's settings. */
  static temporary() {
    const store = new FileStore();
    try {
      const settings = localStorage.getItem(PREFIX + SETTINGS);
      if (settings) {
        store.#local[PREFIX + SETTINGS] = settings;
      }
    } catch {
      // The browser blocks storage, so there are no settings to copy.
    }
    return store;
  }

  async #openArchive() {
    this.#otherTabs.onmessage = ({ data }) => this.#remember(data.name, data.file);
    const request = indexedDB.open("eaglekeep", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ARCHIVE, { keyPath: "name" });
    const database = await resultOf(request);
    for (const file of await resultOf(database.transaction(ARCHIVE).objectStore(ARCHIVE).getAll())) {
      this.#remember(file.name, file);
    }
    this.#database = database;
    for (const name of this.#localNames().filter((name) => ARCHIVED_NAMES.test(name))) {
      this.#updateArchive(name, this.#find(name));
    }
  }

  /** @param {string} name */
  read(name) {
    const file = this.#find(name);
    if (!file && !this.#database && ARCHIVED_NAMES.test(name)) {
      throw new Error(NO_ARCHIVE);
    }
    return file?.bytes;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes A view of the module's memory, which is valid only during this call.
   */
  write(name, bytes) {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    const file = { name, time: this.#lastTime, bytes: bytes.slice() };
    if (this.#database && name.startsWith("packs/")) {
      // A pack may be too large for localStorage, and the player has the original.
      this.#remember(name, file);
      this.#updateArchive(name, file);
      return;
    }
    try {
      this.#local[PREFIX + name] = encode(file);
    } catch (cause) {
      this.onFull?.();
      throw new Error(FULL, { cause });
    }
    this.#updateArchive(name, file);
  }

  /** @param {string} name */
  remove(name) {
    delete this.#local[PREFIX + name];
    this.#remember(name, undefined);
    this.#updateArchive(name, undefined);
  }

  /**
   * The files in a folder, without the folder's name. The most recently written is first.
   * @param {string} folder
   */
  list(folder) {
    const start = `${folder}/`;
    const names = [...new Set([...this.#localNames(), ...this.#archive.keys()])];
    const files = names.filter((name) => name.startsWith(start)).map((name) => {
      const time = parseInt(this.#local[PREFIX + name]) || (this.#archive.get(name)?.time ?? 0);
      return { name: name.slice(start.length), time };
    });
    return files.sort((a, b) => b.time - a.time).map(({ name }) => name);
  }

  #localNames() {
    const keys = Object.keys(this.#local).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  }

  /** @param {string} name */
  #find(name) {
    const text = this.#local[PREFIX + name];
    return text === undefined ? this.#archive.get(name) : decode(name, text);
  }

  /**
   * @param {string} name
   * @param {StoredFile | undefined} file
   */
  #remember(name, file) {
    if (file) {
      this.#archive.set(name, file);
    } else {
      this.#archive.delete(name);
    }
  }

  /**
   * Adds a file to the archive, or removes it. It leaves localStorage only once the archive has it.
   * @param {string} name
   * @param {StoredFile | undefined} file
   */
  #updateArchive(name, file) {
    if (!this.#database || !ARCHIVED_NAMES.test(name)) {
      return;
    }
    try {
      const transaction = this.#database.transaction(ARCHIVE, "readwrite", { durability: "strict" });
      const files = transaction.objectStore(ARCHIVE);
      if (file) {
        files.put(file);
      } else {
        files.delete(name);
      }
      transaction.oncomplete = () => {
        this.#remember(name, file);
        this.#otherTabs.postMessage({ name, file });
        if (file && this.#local[PREFIX + name] === encode(file)) {
          delete this.#local[PREFIX + name];
        }
      };
    } catch (error) {
      // The browser has closed the database. The next visit moves the file.
      console.warn(error);
    }
  }
}
