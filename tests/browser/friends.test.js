// Two friends: one publishes a contest from the desktop game, and the other opens its link in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, sharedBrowser } from "./support/chromium.js";
import { Desktop, seedOf } from "./support/desktop.js";

const openTab = sharedBrowser();

const CONTEST = "title=Friday <b>night\nseed=7\ndifficulty=hard\nD,keese:20,wallmaster:20\n";
/** From the title: publish the first file in survival's menu, play it until the hero dies, and post as "ada". */
const PUBLISH_AND_PLAY = "tap down down enter u enter\n2\ntap escape enter\n9000\ntap enter a d a enter\n2";

test("a contest is published on the desktop, and a friend races its ghost from the link and posts", async (t) => {
  const desktop = new Desktop(t);
  const site = await desktop.serve();
  desktop.write("friday.txt", CONTEST);
  await desktop.play(`title --waves friday.txt --signed --server ${site}`, PUBLISH_AND_PLAY);
  const { ranks } = await (await fetch(`${site}api/players/ada`)).json();
  const link = `${site}boards/${ranks[0].board}`;
  assert((await (await fetch(`${site}api/boards/${ranks[0].board}`)).json()).pack, "the board is a published one");

  const tab = await openTab(t);
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.page.goto(link);
  assert.match(await tab.page.getByRole("heading", { level: 1 }).innerText(), /Friday <b>night/);
  await tab.page.getByRole("row").filter({ hasText: "ada" }).getByRole("link", { name: "Race" }).click();
  await tab.world("survival");
  assert.equal((await tab.world("game_over")).ranked, true);
  assert.equal(seedOf(await tab.replay()), "7");

  // The first press skips the fade, unless the fade is over.
  await eventually(() => tab.press("Enter").then(() => tab.report()), ({ world }) => world === "name_entry");
  await tab.press("Escape ArrowDown Enter Enter");
  const line = await eventually(() => tab.page.evaluate(() => navigator.clipboard.readText()), Boolean);
  assert(line.startsWith("Eaglekeep Survival: Friday <b>night (hard). ") && line.endsWith(link), line);
  await tab.press("Escape ArrowUp Enter B o Enter");
  await eventually(async () => (await fetch(`${site}api/players/Bo`)).status, (status) => status === 200);

  await tab.page.goto(link);
  for (const name of ["ada", "Bo"]) {
    assert.equal(await tab.page.getByRole("row").getByRole("link", { name, exact: true }).count(), 1);
  }
});

test("a published file and a daily challenge are played from their links before anyone has posted", async (t) => {
  const desktop = new Desktop(t);
  const site = await desktop.serve();
  desktop.write("friday.txt", CONTEST);
  const { url } = await desktop.json(`publish friday.txt --server ${site}`);
  const tab = await openTab(t);
  await tab.page.goto(url);
  await tab.page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  await tab.world("survival");
  assert.equal(seedOf(await tab.replay()), "7");

  const [daily] = await (await fetch(`${site}api/daily`)).json();
  await tab.load(`${site}play/?board=${daily.board}`);
  await tab.world(daily.mode);
  assert.equal(seedOf(await tab.replay()), String(daily.seed));
});
