// The browser's frames against the desktop's. A run is played in the browser, and then its seed and
// inputs are played again on the desktop with the same key, so both draw the same tick.

import assert from "node:assert/strict";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { MONITOR, Tab, launchOptions } from "./support/chromium.js";
import { Desktop, WEB, buttonsOf, seedOf } from "./support/desktop.js";
import { filesIn, staticHost } from "./support/hosts.js";

/** In levels of 255. The light's shader is compiled twice, and may round differently. */
const DARK_TOLERANCE = 2;
const EXACT = 0;

/** @type {Record<string, string>} */
const KEY_NAMES = { u: "up", d: "down", l: "left", r: "right" };

const ARCADE = "ArrowUp ArrowUp ArrowUp ArrowUp Enter";
const MODES = [
  { mode: "dungeon", menuKeys: "Enter", tolerance: EXACT },
  { mode: "dark", menuKeys: "ArrowDown Enter", tolerance: DARK_TOLERANCE },
  { mode: "survival", menuKeys: "ArrowDown ArrowDown Enter Enter", tolerance: EXACT },
  { mode: "depths", menuKeys: "ArrowDown ArrowDown ArrowDown Enter Enter", tolerance: EXACT },
  { mode: "gauntlet", menuKeys: `${ARCADE} Enter`, tolerance: EXACT },
  { mode: "maze", menuKeys: `${ARCADE} ArrowDown Enter Enter`, tolerance: EXACT },
  { mode: "tanks", menuKeys: `${ARCADE} ArrowDown ArrowDown Enter Enter`, tolerance: EXACT },
];

/**
 * Chromium's own software driver rounds blended colours differently from Mesa's. On an X server it
 * can use Mesa, as the desktop does.
 * @param {import("./support/desktop.js").Scope} scope
 * @param {Desktop} desktop
 */
async function openTabOnMesa(scope, desktop) {
  const env = { ...process.env, DISPLAY: await desktop.display(), WAYLAND_DISPLAY: undefined };
  const options = launchOptions(["--use-angle=gl", "--ignore-gpu-blocklist"]);
  const browser = await chromium.launch({ ...options, env, headless: false });
  scope.after(() => browser.close());
  return Tab.open(await browser.newContext(MONITOR));
}

/** @param {Uint8Array} replay */
function keyScriptOf(replay) {
  const strokes = [...buttonsOf(replay).matchAll(/(\d+)(\S*)/g)];
  return strokes.map(([, ticks, keys]) => `${ticks} ${[...keys].map((key) => KEY_NAMES[key] ?? key).join("+")}\n`).join("");
}

for (const { mode, menuKeys, tolerance } of MODES) {
  test(`a frame of ${mode} matches the desktop's`, async (t) => {
    const desktop = new Desktop(t);
    const tab = await openTabOnMesa(t, desktop);
    await tab.load((await staticHost(t, "/", filesIn(WEB))).url);
    await tab.press(menuKeys);
    const { ticks } = await tab.until((report) => report.mode === mode);
    await tab.hold("ArrowUp", (report) => report.ticks > ticks + 30);
    await tab.until((report) => report.ticks > 240);
    await tab.press("z");
    const browser = await tab.page.evaluate(() => {
      const { report, replay, screenshot } = window.eaglekeep;
      const { width, height, pixels } = screenshot();
      return { report: report(), replay: replay(), width, height, pixels, keyFile: localStorage["eaglekeep:key.toml"] };
    });
    await tab.page.close();

    desktop.write("key.toml", Buffer.from(browser.keyFile.split(":")[1], "base64"));
    desktop.options.env.EAGLEKEEP_HOME = desktop.folder;
    const line = `${mode} --signed --seed ${seedOf(browser.replay)}`;
    const { report, picture } = await desktop.screenshot(line, keyScriptOf(browser.replay));
    assert.deepEqual(browser.report, report);
    assert.deepEqual([browser.width, browser.height], [picture.width, picture.height]);
    const colours = new Set();
    let [differing, largest] = [0, 0];
    for (let start = 0; start < picture.pixels.length; start += 4) {
      const channels = [start, start + 1, start + 2, start + 3];
      const difference = Math.max(...channels.map((at) => Math.abs(picture.pixels[at] - browser.pixels[at])));
      differing += Number(difference > tolerance);
      largest = Math.max(largest, difference);
      colours.add(picture.pixels.readUInt32LE(start));
    }
    t.diagnostic(`the largest difference is ${largest} of 255`);
    assert(colours.size > 8, "the frame is not blank");
    assert.equal(differing, 0, `${differing} pixels differ in ${line}: ${buttonsOf(browser.replay)}`);
  });
}
