// Follows a link to a replay or a board of the leaderboard that the page came from.

import { messageOf } from "./dom.js";
import { fetchBestReplay, fetchReplay } from "./eaglekeep.js";
import { ask } from "./messages.js";

/** @import { Game } from "./eaglekeep.js" */

/**
 * Opens `?replay=ID` or `?board=ID`.
 * @param {Game} game
 * @param {Promise<string | undefined>} findingServer
 */
export async function followLink(game, findingServer) {
  const query = new URLSearchParams(location.search);
  const [replay, board] = [query.get("replay"), query.get("board")];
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
    } else if (board && !game.playBuiltInBoard(board)) {
      game.playBoardOf(await fetchBestReplay(await server(), board));
    }
  } catch (error) {
    const title = `That ${replay ? "replay" : "board"} cannot be opened`;
    void ask({ title, text: "Check the link, or try it again later.", details: messageOf(error) });
  }
}
