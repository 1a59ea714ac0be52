// Finds the leaderboard that the page came from.

/** @import { FileStore } from "./storage.js" */

const PROBE_MILLISECONDS = 20_000;

/**
 * The server's address, if there is one. It is remembered, so that scores from offline play wait for it.
 * @param {FileStore} store
 */
export async function findServer(store) {
  if (!new URL(".", location.href).pathname.endsWith("/play/")) {
    return undefined;
  }
  const server = new URL("..", location.href);
  const marker = `servers/${encodeURIComponent(server.pathname)}`;
  let isFound = store.read(marker) !== undefined;
  if (!isFound) {
    try {
      const signal = AbortSignal.timeout(PROBE_MILLISECONDS);
      const response = await fetch(new URL("api/boards", server), { signal });
      isFound = response.ok && Array.isArray(await response.json());
      if (isFound) {
        store.write(marker, new Uint8Array());
      }
    } catch {
      // A static host has no such JSON. If only the write failed, the next visit asks again.
    }
  }
  return isFound ? server.href : undefined;
}
