// Links to built-in boards, the archive of replays, long saves, and a crash.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { eventually, sharedBrowser } from "./support/chromium.js";
import { Desktop, ROOT } from "./support/desktop.js";
import { siteWithABoard } from "./support/site.js";

const openTab = sharedBrowser();

test("a link to a built-in board plays its wave file and difficulty without asking for a replay", async (t) => {
  const desktop = new Desktop(t);
  const site = await desktop.serve();
  desktop.write("horde.txt", readFileSync(join(ROOT, "waves/horde.txt")));
  const { replay } = await desktop.play("survival --waves horde.txt --difficulty hard", "9000");
  const { board } = await desktop.submit(site, replay, "Rival");
  const tab = await openTab(t);
  await tab.page.route("**/api/replays/*", (route) => route.abort());
  await tab.load(`${site}play/?board=${board}`);
  await tab.world("survival");
  const text = gunzipSync(await tab.replay()).toString();
  assert.match(text, /"difficulty": ?"hard"/);
  assert.match(text, /"horde"/);
});

test("a score's replay leaves localStorage, and can be downloaded after a reload", async (t) => {
  const { desktop, site, receipt } = await siteWithABoard(t);
  const tab = await openTab(t);
  await tab.load(`${site}play/?board=${receipt.board}`);
  await tab.press("Escape ArrowDown Enter");
  const { hash } = await tab.world("game_over");
  const stored = () => tab.page.evaluate(() => Object.keys(localStorage).join());
  await eventually(stored, (names) => names.includes("scores/") && !names.includes(".replay"));

  await tab.load(`${site}play/`);
  await tab.button("Files").click();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.button("Download Survival").click()]);
  assert.equal(download.suggestedFilename(), "survival-Anonymous-0.replay");
  await download.saveAs(`${desktop.folder}/downloaded.replay`);
  assert.equal((await desktop.verify(desktop.read("downloaded.replay"))).hash, hash);
});

test("the page goes on drawing while a long save loads", async (t) => {
  const desktop = new Desktop(t);
  const { replay, report } = await desktop.play("dungeon", "20000");
  const tab = await openTab(t);
  await tab.load(`${await desktop.serve()}play/`);
  await tab.drop("long.replay", replay);
  // Every tick seems to use up its slice of time, however fast the machine is.
  await tab.page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 1000);
  });
  await tab.button("Continue").click();
  await tab.world("loading");
  await tab.nextTick();
  assert.equal((await tab.report()).world, "loading");
  await tab.page.evaluate(() => Reflect.deleteProperty(performance, "now"));
  await tab.until(({ ticks }) => ticks >= report.ticks);
});

test("a panic is explained, and Reload starts the game again", async (t) => {
  const tab = await openTab(t);
  // The page finds its server only after the panic, when it must not call the game.
  const probe = new Promise((resolve) => void tab.page.route("**/api/boards", resolve, { times: 1 }));
  await tab.load(`${await new Desktop(t).serve()}play/`);
  await tab.page.evaluate(() => Object.assign(crypto, { getRandomValues: undefined }));
  await tab.press("Enter");
  await tab.page.getByRole("dialog", { name: "Eaglekeep has stopped" }).getByText("random numbers").waitFor();
  await (await probe).fulfill({ json: [] });
  await tab.nextTick();
  await Promise.all([tab.page.waitForEvent("load"), tab.button("Reload").click()]);
  await tab.world("menu");
});
