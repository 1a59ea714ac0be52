// Finds the leaderboard that the page came from, and follows a link to one of its replays or boards.

import { builtInBoard, fetchBoard, fetchReplay } from "./eaglekeep.js";
import { ask, messageOf } from "./messages.js";

/** @import { Game } from "./eaglekeep.js" */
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

/**
 * Opens `?replay=ID`, `?ghost=ID` or `?board=ID`.
 * @param {Game} game
 * @param {Promise<string | undefined>} findingServer
 */
export async function followLink(game, findingServer) {
  const query = new URLSearchParams(location.search);
  const [replay, ghost, board] = [query.get("replay"), query.get("ghost"), query.get("board")];
  async function server() {
    const address = await findingServer;
    if (!address) {
      throw new Error("this page has no leaderboard to ask");
    }
    return address;
  }
  try {
    if (replay) {
      game.watchReplay(await fetchReplay(await server(), replay));
    } else if (ghost) {
      game.race(await fetchReplay(await server(), ghost));
    } else if (board) {
      game.playBoard(builtInBoard(board) ?? (await fetchBoard(await server(), board)));
    }
  } catch (error) {
    const title = `That ${board ? "board" : "replay"} cannot be opened`;
    void ask({ title, text: "Check the link, or try it again later.", details: messageOf(error) });
  }
}
