// Follows a link to a replay or a board of the leaderboard that the page came from.

import { messageOf } from "./dom.js";
import { builtInBoard, fetchBoard, fetchReplay } from "./eaglekeep.js";
import { ask } from "./messages.js";

/** @import { Game } from "./eaglekeep.js" */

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
