// The browser game's download, its time to the title screen, and its speed against the desktop's.
// Run with: scripts/web && cargo build --release --no-default-features && npm run bench

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { MONITOR, Tab, launchOptions } from "../tests/browser/support/chromium.js";
import { Desktop } from "../tests/browser/support/desktop.js";
import { proxy } from "../tests/browser/support/hosts.js";
import { verifyInBrowser } from "../tests/browser/support/verify.js";

const ROUNDS = 5;
const BITS_PER_MILLISECOND = 10_000;
const LATENCY_MILLISECONDS = 40;
const PACKET_BYTES = 16_384;
const HORDE = "relics=off\nD,stalfos:2000,keese:2000,gel:2000,goriya:2000,wallmaster:2000\n";
/** Long enough for the whole horde to appear. */
const WARM_UP_TICKS = 2080;
const TIMED_TICKS = 6400;

/** @type {(() => unknown)[]} */
const closers = [];
const scope = { after: (/** @type {() => unknown} */ close) => closers.push(close) };

/** @param {number[]} values */
function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/**
 * @param {number[]} values
 * @param {number} digits
 */
function describe(values, digits) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)];
  return `${middle.toFixed(digits)} (${least.toFixed(digits)} to ${most.toFixed(digits)})`;
}

/**
 * A first visit, through a slow link that all requests share. The bytes include the offline copy's.
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 */
async function firstVisit(browser, site) {
  let [bytes, linkFreeAt] = [0, 0];
  const { url } = await proxy(scope, "/", site, async (answer, response) => {
    const body = Buffer.concat(await answer.toArray());
    bytes += answer.rawHeaders.join(": ").length + body.length;
    await sleep(LATENCY_MILLISECONDS);
    let sentAt = performance.now();
    for (let start = 0; start < body.length; start += PACKET_BYTES) {
      const packet = body.subarray(start, start + PACKET_BYTES);
      sentAt = linkFreeAt = Math.max(linkFreeAt, sentAt) + (8 * packet.length) / BITS_PER_MILLISECOND;
      await sleep(Math.max(0, sentAt - performance.now()));
      response.write(packet);
    }
    response.end();
  });
  const context = await browser.newContext(MONITOR);
  const { page } = await Tab.open(context);
  await page.goto(`${url}play/`, { waitUntil: "commit" });
  // Reading the pixels waits until the frame is drawn.
  const shown = await page.waitForFunction(
    () => window.eaglekeep?.report().world === "menu" && window.eaglekeep.screenshot() && performance.now(),
  );
  const seconds = Number(await shown.jsonValue()) / 1000;
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await context.close();
  return { megabytes: bytes / 1e6, seconds };
}

/**
 * Records the warm-up alone, and with the timed ticks. The difference leaves out all other costs.
 * @param {Desktop} desktop
 */
async function recordTheHorde(desktop) {
  const square = "40 right\n40 up\n40 left\n40 down\n";
  desktop.write("horde.txt", HORDE);
  const runs = [];
  for (const ticks of [WARM_UP_TICKS, WARM_UP_TICKS + TIMED_TICKS]) {
    const run = await desktop.play("survival --waves horde.txt --invincible", square.repeat(ticks / 160));
    assert.deepEqual([run.report.ticks, run.report.enemies.length], [ticks, 10_000]);
    runs.push(run);
  }
  return runs;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {Desktop} desktop
 */
async function timeTicks(browser, desktop) {
  const runs = await recordTheHorde(desktop);
  const replays = runs.map(({ replay }) => replay);
  const perTick = (/** @type {number[]} */ [short, long]) => (long - short) / TIMED_TICKS;
  const { page } = await Tab.open(await browser.newContext());
  const [native, web] = /** @type {number[][]} */ ([[], []]);
  // The two take turns, so that a slow period on the machine affects both.
  for (let round = 0; round < ROUNDS; round++) {
    const times = [];
    for (const replay of replays) {
      const start = performance.now();
      await desktop.verify(replay);
      times.push(performance.now() - start);
    }
    native.push(perTick(times));
    // The browser optimises the code during the first replay.
    const [, ...results] = await verifyInBrowser(scope, [replays[0], ...replays], (url) => page.goto(url));
    assert.deepEqual(results.map(({ report }) => report?.hash), runs.map(({ report }) => report.hash));
    web.push(perTick(results.map(({ milliseconds }) => Number(milliseconds))));
  }
  return { native, web };
}

try {
  const browser = await chromium.launch(launchOptions());
  scope.after(() => browser.close());
  const desktop = new Desktop(scope, "release");
  const site = await desktop.serve();
  // This visit is not counted, because the browser is still starting.
  await firstVisit(browser, site);
  const visits = [];
  for (let round = 0; round < ROUNDS; round++) {
    visits.push(await firstVisit(browser, site));
  }
  console.log(`The median and range of ${ROUNDS} rounds, in Chromium ${browser.version()}.`);
  console.log(`Megabytes transferred:             ${describe(visits.map(({ megabytes }) => megabytes), 2)}`);
  console.log(`Seconds to the title at 10 Mbit/s: ${describe(visits.map(({ seconds }) => seconds), 2)}`);

  const { native, web } = await timeTicks(browser, desktop);
  console.log(`A tick with 10,000 enemies, in ms: ${describe(web, 3)}`);
  console.log(`The same natively:                 ${describe(native, 3)}`);
  console.log(`Browser against native:            ${describe(web.map((time, round) => time / native[round]), 2)}`);
} finally {
  for (const close of closers) {
    await close();
  }
}
