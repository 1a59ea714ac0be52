// Saves, files and the offline copy, and browsers that lack what the game needs.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { MONITOR, Tab, eventually, launchOptions, sharedBrowser } from "./support/chromium.js";
import { Desktop, WEB, seedOf } from "./support/desktop.js";
import { filesIn, proxy, staticHost } from "./support/hosts.js";

/** @import { Scope } from "./support/desktop.js" */

const openTab = sharedBrowser();
const openTabWithoutWebGl = sharedBrowser(["--disable-3d-apis"]);

/** @param {Scope} scope */
async function hostTheGame(scope) {
  return (await staticHost(scope, "/", filesIn(WEB))).url;
}

/**
 * Chooses the title menu's first entry, which is Continue if there is a save and Dungeon if not.
 * @param {Tab} tab
 */
async function play(tab) {
  await tab.press("Enter");
  return tab.world("playing");
}

/**
 * Continues the latest save, and returns the report of its first frame.
 * @param {Tab} tab
 */
async function continueSave(tab) {
  await tab.world("menu");
  const [first] = await Promise.all([
    tab.page.waitForFunction(() => window.eaglekeep.report().ticks > 0 && window.eaglekeep.report()),
    tab.press("Enter"),
  ]);
  return /** @type {import("./support/desktop.js").Report} */ (await first.jsonValue());
}

/**
 * Downloads a file from the Files dialog, once for each button with that name.
 * @param {Tab} tab
 * @param {string} name
 */
async function download(tab, name) {
  await tab.button("Files").click();
  const files = [];
  for (const button of await tab.button(name).all()) {
    const [file] = await Promise.all([tab.page.waitForEvent("download"), button.click()]);
    files.push(readFileSync(await file.path()));
  }
  await tab.button("Close").click();
  return files;
}

/** @param {Tab} tab */
async function waitForTheOfflineCopy(tab) {
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test("a reload in the middle of a run continues at the tick where it stopped", async (t) => {
  const tab = await openTab(t);
  await tab.load(await hostTheGame(t));
  await play(tab);
  await tab.hold("ArrowUp", ({ ticks }) => ticks > 45);
  // This listener runs after the game's own.
  await tab.page.evaluate(() => addEventListener("pagehide", () => {
    sessionStorage.report = JSON.stringify(window.eaglekeep.report());
  }));
  await tab.page.reload();
  const before = JSON.parse(await tab.page.evaluate(() => sessionStorage.report));
  assert.deepEqual(await continueSave(tab), { ...before, world: "playing", ranked: true });
  await tab.until(({ ticks }) => ticks > before.ticks);
});

test("a tab that is closed with no warning loses at most three seconds", async (t) => {
  const url = await hostTheGame(t);
  const tab = await openTab(t);
  await tab.page.addInitScript(() => {
    for (const warning of ["blur", "visibilitychange", "pagehide"]) {
      addEventListener(warning, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await tab.load(url);
  await play(tab);
  const last = await tab.until(({ ticks }) => ticks > 330);
  await tab.page.close();

  const next = await Tab.open(tab.page.context());
  await next.load(url);
  const { ticks } = await continueSave(next);
  assert(ticks >= last.ticks - 180, `played ${last.ticks} ticks, and kept ${ticks}`);
});

test("two tabs that continue one save each keep their own run", async (t) => {
  const desktop = new Desktop(t);
  const url = await hostTheGame(t);
  const first = await openTab(t);
  await first.load(url);
  await play(first);
  await first.until(({ ticks }) => ticks > 10);
  await first.pause();
  await first.page.reload();
  await continueSave(first);
  await first.pause();
  const second = await Tab.open(first.page.context());
  await second.load(url);
  const start = await continueSave(second);
  await second.pause();

  const hashes = [];
  for (const [tab, key] of /** @type {const} */ ([[first, "ArrowLeft"], [second, "ArrowRight"]])) {
    await tab.press("Space");
    await tab.world("playing");
    const { ticks } = await tab.report();
    await tab.hold(key, (report) => report.ticks > Math.max(ticks, start.ticks) + 130);
    hashes.push((await tab.pause()).hash);
    await tab.page.goto("about:blank");
  }
  await first.load(url);
  const saved = [];
  for (const save of await download(first, "Download Dungeon")) {
    saved.push((await desktop.verify(save)).hash);
  }
  assert.notEqual(hashes[0], hashes[1]);
  assert.deepEqual(saved.sort(), hashes.sort());
});

test("a desktop's save continues in the browser, and goes back to the desktop", async (t) => {
  const desktop = new Desktop(t);
  const { replay, report } = await desktop.play("dungeon --seed 77", "40 up\n20 left");
  const tab = await openTab(t);
  await tab.load(await hostTheGame(t));
  await tab.drop("dungeon.replay", replay);
  await tab.button("Continue").click();
  await tab.until(({ ticks }) => ticks > report.ticks);
  const paused = await tab.pause();
  const [save] = await download(tab, "Download this run");
  assert.equal(seedOf(save), "77");
  assert.deepEqual(await desktop.verify(save), { ...paused, world: "playing" });
});

test("after one visit it starts and plays offline, with none of its files missing", async (t) => {
  const { url, stop } = await proxy(t, "/", await new Desktop(t).serve());
  const tab = await openTab(t);
  await tab.load(`${url}play/`);
  await waitForTheOfflineCopy(tab);
  stop();
  await (await tab.page.context().newCDPSession(tab.page)).send("Network.clearBrowserCache");
  await tab.page.close();

  const next = await Tab.open(tab.page.context());
  await next.load(`${url}play/`);
  await next.press("ArrowDown ArrowDown Enter Enter");
  await next.until(({ world, ticks }) => world === "survival" && ticks > 30);
  const names = [...filesIn(WEB).keys()].filter((name) => name !== "sw.js" && !name.endsWith(".br"));
  const loads = await next.page.evaluate(
    (names) => Promise.all(names.map((name) => fetch(name).then(({ ok }) => ok, () => false))),
    names,
  );
  assert.deepEqual(names.filter((_, index) => !loads[index]), []);
});

test("a new build replaces the offline copy", async (t) => {
  const files = filesIn(WEB);
  const { url, stop } = await staticHost(t, "/", files);
  const tab = await openTab(t);
  await tab.load(url);
  await waitForTheOfflineCopy(tab);

  const [worker, stamp] = [String(files.get("sw.js")), /\d+-\d+`/];
  assert.match(worker, stamp, "scripts/web stamps the worker");
  files.set("sw.js", worker.replace(stamp, "next`"));
  files.set("index.html", String(files.get("index.html")).replace("<title>", "<title>New "));
  await tab.load(url);
  await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually(() => tab.page.evaluate(() => caches.keys()), (names) => names.every((name) => /next$/.test(name)));
  await waitForTheOfflineCopy(tab);
  stop();
  await tab.load(url);
  assert.equal(await tab.page.title(), "New Eaglekeep");
});

test("with no WebGL it says so", async (t) => {
  const tab = await openTabWithoutWebGl(t);
  await tab.page.goto(await hostTheGame(t));
  assert.match(await tab.page.getByRole("dialog").innerText(), /needs WebGL 2/);
});

test("with full storage it says so, plays on, and saves once there is room", async (t) => {
  const url = await hostTheGame(t);
  const tab = await openTab(t);
  await tab.load(url);
  await tab.page.evaluate(() => {
    for (let size = 1 << 24; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // It does not fit, but half of it may.
      }
    }
  });
  await play(tab);
  assert.match(await tab.page.getByRole("alert").innerText(), /storage is full/);
  await tab.until(({ ticks }) => ticks > 30);
  const paused = await tab.pause();

  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await tab.load(url);
  assert.equal((await continueSave(tab)).hash, paused.hash);
});

test("with blocked storage it says so, and plays", async (t) => {
  /** @type {import("playwright-core").BrowserContext | undefined} */
  let context = undefined;
  t.after(() => context?.close());
  const desktop = new Desktop(t);
  mkdirSync(join(desktop.folder, "Default"));
  // This is the setting "Don't allow sites to save data on your device".
  desktop.write("Default/Preferences", JSON.stringify({ profile: { default_content_setting_values: { cookies: 2 } } }));
  context = await chromium.launchPersistentContext(desktop.folder, { ...launchOptions(), ...MONITOR });
  const tab = await Tab.open(context);
  await tab.load(await hostTheGame(t));
  assert.match(await tab.page.getByRole("alert").innerText(), /blocks storage/);
  await play(tab);
  await tab.until(({ ticks }) => ticks > 130);
});
