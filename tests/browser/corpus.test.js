// Every replay of each release must play in each browser exactly as it did in that release.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import { DEADLINE_MILLISECONDS, sharedBrowser } from "./support/chromium.js";
import { Desktop, ROOT, findProgram } from "./support/desktop.js";
import { verifyInBrowser } from "./support/verify.js";

/** @import { Scope } from "./support/desktop.js" */

const CORPUS_SIZES = { "0.1.0": 131, "0.2.0": 30 };
const OPTIONS = { timeout: 3 * DEADLINE_MILLISECONDS };
/** These keep Firefox off the network. */
const FIREFOX_PREFERENCES = `
  user_pref("network.dns.disabled", true);
  user_pref("network.proxy.type", 0);
  user_pref("network.captive-portal-service.enabled", false);
  user_pref("network.connectivity-service.enabled", false);
  user_pref("datareporting.policy.dataSubmissionEnabled", false);
`;

const openTab = sharedBrowser();

/**
 * @param {Scope} scope
 * @param {(url: string) => unknown} visit
 */
async function checkTheCorpus(scope, visit) {
  /** @type {string[][]} */
  const rows = [];
  /** @type {Buffer[]} */
  const replays = [];
  for (const [release, size] of Object.entries(CORPUS_SIZES)) {
    const folder = join(ROOT, "tests/stored", release, "corpus");
    const [header, ...lines] = readFileSync(join(folder, "index.csv"), "utf8").trim().split("\n");
    assert.equal(header, "file,outcome,ticks,score,kills,ranked,hash,board");
    assert.equal(lines.length, size);
    for (const row of lines.map((line) => line.split(","))) {
      rows.push(row);
      replays.push(readFileSync(join(folder, row[0])));
    }
  }
  const altered = gzipSync(gunzipSync(replays[0]).toString().replace(rows[0][6], "0".repeat(16)));

  const results = await verifyInBrowser(scope, [...replays, altered], visit);
  assert.match(results.pop()?.error ?? "", /the result, at tick \d+, differs/, "a replay with a wrong hash must not verify");
  const actual = results.map(({ report, error }, index) => {
    const { outcome, ticks, score, kills, ranked, hash } = report ?? {};
    return [rows[index][0], error ?? [outcome, ticks, score, kills, ranked, hash]].join();
  });
  assert.deepEqual(actual, rows.map((row) => row.slice(0, -1).join()));
}

test("the released replays verify to the same hashes in Chromium", OPTIONS, async (t) => {
  const { page } = await openTab(t);
  await checkTheCorpus(t, (url) => page.goto(url));
});

test("the released replays verify to the same hashes in Firefox", OPTIONS, async (t) => {
  const desktop = new Desktop(t);
  desktop.write("user.js", FIREFOX_PREFERENCES);
  await checkTheCorpus(t, async (url) => {
    const flags = ["--headless", "--no-remote", "--profile", desktop.folder, url];
    await once(desktop.start(process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"), flags), "exit");
    throw new Error("Firefox ended before it gave its results");
  });
});
