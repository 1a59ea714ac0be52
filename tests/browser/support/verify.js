// Verifies replays in any browser, on a page that runs by itself and posts its results.

import { text } from "node:stream/consumers";

import { WEB } from "./desktop.js";
import { filesIn, host, sendFile } from "./hosts.js";

/** @import { Report, Scope } from "./desktop.js" */
/** @typedef {{ report?: Report, error?: string, milliseconds?: number }} Result */

/**
 * This runs in the page.
 * @param {string} module
 * @param {number} count
 */
async function verifyAll(module, count) {
  /** @type {Result[]} */
  const results = [];
  for (let index = 0; index < count; index++) {
    try {
      const { default: init, verifyReplay } = await import(module);
      await init();
      const bytes = new Uint8Array(await (await fetch(`${index}.replay`)).arrayBuffer());
      const start = performance.now();
      results.push({ report: verifyReplay(bytes), milliseconds: performance.now() - start });
    } catch (error) {
      results.push({ error: String(error) });
    }
  }
  await fetch("results", { method: "POST", body: JSON.stringify(results) });
}

/**
 * @param {Scope} scope
 * @param {Buffer[]} replays
 * @param {(url: string) => unknown} visit Opens an address in the browser.
 * @returns {Promise<Result[]>}
 */
export function verifyInBrowser(scope, replays, visit) {
  const files = filesIn(WEB);
  files.set("index.html", `<!doctype html><script>(${verifyAll})("./eaglekeep.js", ${replays.length})</script>`);
  replays.forEach((replay, index) => files.set(`${index}.replay`, replay));
  return new Promise((resolve, reject) => {
    host(scope, "/", async (path, request, response) => {
      if (path === "results") {
        resolve(JSON.parse(await text(request)));
      }
      sendFile(files, path, response);
    }).then(({ url }) => visit(url)).catch(reject);
  });
}
