// A real leaderboard with the browser game, and a board whose runs are over in seconds.

import { Desktop } from "./desktop.js";

/** @import { Scope } from "./desktop.js" */

/**
 * @param {Scope} scope
 * @param {string[]} [flags]
 */
export async function siteWithABoard(scope, flags) {
  const desktop = new Desktop(scope);
  const site = await desktop.serve(flags);
  desktop.write("ambush.txt", "D,keese:20,wallmaster:20\n");
  const { replay, report } = await desktop.play("survival --waves ambush.txt --difficulty hard", "9000");
  const receipt = await desktop.submit(site, replay, "Rival");
  return { desktop, site, receipt, rival: report };
}
