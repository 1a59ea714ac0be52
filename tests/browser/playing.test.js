// A visitor's whole way: from the front page to a run, to its row on the board, to its replay.

import assert from "node:assert/strict";
import { test } from "node:test";

import { LAN_HOST, PHONE, eventually, sharedBrowser } from "./support/chromium.js";
import { Desktop, WEB, buttonsOf } from "./support/desktop.js";
import { filesIn, proxy, staticHost } from "./support/hosts.js";
import { siteWithABoard } from "./support/site.js";

/** @import { Tab } from "./support/chromium.js" */
/** @import { Report } from "./support/desktop.js" */

const openTab = sharedBrowser();

/**
 * Follows the links from the front page to the board's game, and returns where the hero starts.
 * @param {Tab} tab
 * @param {string} site
 */
async function playTheBoard(tab, site) {
  await tab.page.goto(site);
  await tab.link("Survival: ambush, hard").click();
  await tab.page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  const { hero } = await tab.world("survival");
  assert(hero);
  return hero;
}

/**
 * Finds a name's row, and starts its replay. The tab must stay on the game until the score is sent.
 * @param {Tab} tab
 * @param {string} site
 * @param {string} name
 * @param {Report} result
 */
async function watchFromTheBoard(tab, site, name, result) {
  await eventually(async () => (await fetch(`${site}api/players/${name}`)).status, (status) => status === 200);
  await tab.link("Boards").click();
  await tab.link("Survival: ambush, hard").click();
  const row = tab.page.getByRole("row").filter({ hasText: name });
  assert.equal(await row.locator(".points").textContent(), String(result.points));
  await row.getByRole("link", { name: "Watch" }).click();
  await tab.until(({ world, ticks }) => world === "replay" && ticks > 0);
}

test("survival by keys: die, enter a name, find the row, watch it, and verify it natively", async (t) => {
  const { desktop, site } = await siteWithABoard(t);
  const tab = await openTab(t);
  const start = await playTheBoard(tab, site);
  await tab.press("z");
  await tab.hold("ArrowLeft", ({ hero }) => hero && hero.x < start.x);
  const result = await tab.world("game_over");
  assert.equal(result.ranked, true);
  const replay = await tab.replay();
  assert.match(buttonsOf(replay), /z.*l/);
  assert.deepEqual(await desktop.verify(replay), result);

  // The first press skips the fade, unless the fade is over.
  await eventually(() => tab.press("Enter").then(() => tab.report()), ({ world }) => world === "name_entry");
  await tab.press("A d a Enter");
  await tab.world("high_scores");
  await watchFromTheBoard(tab, site, "Ada", result);

  await tab.press("ArrowRight ArrowRight ArrowRight");
  assert.equal((await tab.until(({ outcome }) => outcome === "lost")).hash, result.hash);
  await tab.press("ArrowLeft ArrowLeft ArrowLeft r Space");
  const rewound = await tab.until(({ ticks }) => ticks < result.ticks);
  await tab.nextTick();
  assert.equal((await tab.report()).ticks, rewound.ticks, "it is paused");
  await tab.press("ArrowUp");
  const ahead = await tab.until(({ ticks }) => ticks > rewound.ticks);
  await tab.press("ArrowDown");
  await tab.until(({ ticks }) => ticks < ahead.ticks);
});

test("survival by touch, under a proxy's sub-path: die, enter a name, find the row and watch it", async (t) => {
  const { site } = await siteWithABoard(t);
  const { url, strays } = await proxy(t, "/games/keep/", site);
  const tab = await openTab(t, PHONE);
  const start = await playTheBoard(tab, url);

  await tab.button("Sword").tap();
  await tab.nextTick();
  const pad = await tab.page.getByRole("group", { name: "D-pad" }).boundingBox();
  assert(pad);
  const screen = await tab.page.context().newCDPSession(tab.page);
  const thumb = { x: pad.x + pad.width * 0.85, y: pad.y + pad.height / 2 };
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb] });
  await tab.until(({ hero }) => hero && hero.x > start.x);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const result = await tab.world("game_over");
  assert.match(buttonsOf(await tab.replay()), /z.*r/);

  await eventually(async () => {
    await tab.button("OK").tap();
    await tab.nextTick();
    return tab.report();
  }, ({ world }) => world === "name_entry");
  // A phone's keyboard edits the field, and sends no key codes.
  await tab.page.getByRole("textbox").tap();
  await tab.page.keyboard.insertText("Zoë");
  await tab.nextTick();
  await tab.button("OK").tap();
  await tab.world("high_scores");
  await watchFromTheBoard(tab, url, "Zoë", result);

  await tab.page.locator("#right-hand").getByRole("button", { name: "Pause" }).tap();
  await tab.nextTick();
  const paused = await tab.report();
  await tab.nextTick();
  assert.equal((await tab.report()).ticks, paused.ticks);
  assert.deepEqual(strays, []);
});

test("it plays from a static host's sub-path, on a page that is not secure", async (t) => {
  const { url, strays } = await staticHost(t, "/some/folder/", filesIn(WEB));
  const tab = await openTab(t);
  await tab.load(url.replace("127.0.0.1", LAN_HOST));
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await tab.press("Enter");
  await tab.until(({ world, ticks }) => world === "playing" && ticks > 30);
  assert.equal(await tab.link("Boards").count(), 0);
  assert.deepEqual(strays, []);
});

test("a dropped wave file is played, and a faulty one is explained", async (t) => {
  const tab = await openTab(t);
  await tab.load(`${await new Desktop(t).serve()}play/`);
  await tab.drop("typo.txt", "D,gel:1\nD,stalfo:1\n");
  assert.match(await tab.page.getByRole("dialog").innerText(), /typo\.txt:2:3: stalfo: did you mean stalfos/);
  await tab.button("Close").click();
  assert.equal((await tab.report()).mode, "title");

  await tab.drop("mine.txt", "D,fygar:2\n");
  const { enemies } = await tab.until((report) => report.enemies.length === 2);
  assert.deepEqual(enemies.map(({ kind }) => kind), ["fygar", "fygar"]);
});

test("a link to a replay that the server lacks is explained, and the game still plays", async (t) => {
  const tab = await openTab(t);
  await tab.load(`${await new Desktop(t).serve()}play/?replay=0123456789abcdef0123`);
  assert.match(await tab.page.getByRole("dialog").innerText(), /That replay cannot be opened/);
  await tab.button("Close").click();
  await tab.press("Enter");
  await tab.world("playing");
});

test("it pauses when the page is hidden", async (t) => {
  const tab = await openTab(t);
  await tab.load(`${await new Desktop(t).serve()}play/`);
  await tab.press("Enter");
  await tab.world("playing");
  // A headless tab is never really hidden.
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal((await tab.report()).world, "paused");
});
