// axe-core's rules, on every kind of page, at a monitor's size and a phone's.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { MONITOR, PHONE, sharedBrowser } from "./support/chromium.js";
import { Desktop, WEB } from "./support/desktop.js";
import { siteWithABoard } from "./support/site.js";

/** @import { Page } from "playwright-core" */

/** One more than fit on a board's page, so that it has links to other pages. */
const PLAYERS = 26;

const openTab = sharedBrowser();

/** @param {Page} page */
async function violationsOn(page) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  assert(passes.length > 0);
  return violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

for (const [kind, flags] of Object.entries({ with: ["--web", WEB], without: [] })) {
  test(`the pages of a site ${kind} the browser game are accessible`, async (t) => {
    const { desktop, site, receipt } = await siteWithABoard(t, flags);
    for (let seed = 2; seed <= PLAYERS; seed++) {
      const { replay } = await desktop.play(`survival --waves ambush.txt --difficulty hard --seed ${seed}`, "5");
      await desktop.submit(site, replay, `Player${seed}`);
    }
    const pages = {
      "": 200,
      [`boards/${receipt.board}`]: 200,
      [`boards/${receipt.board}?page=2`]: 200,
      [`replays/${receipt.replay}`]: 200,
      "players": 200,
      "players?q=play": 200,
      "players/Rival": 200,
      "players/Nobody": 404,
      "no/such/page": 404,
    };
    const violations = [];
    for (const device of [{ viewport: { width: 1280, height: 800 } }, PHONE]) {
      const { page } = await openTab(t, device);
      for (const [path, status] of Object.entries(pages)) {
        assert.equal((await page.goto(site + path))?.status(), status, path);
        violations.push(...(await violationsOn(page)));
      }
    }
    assert.deepEqual(violations, []);
  });
}

for (const [name, device] of Object.entries({ monitor: MONITOR, phone: PHONE })) {
  test(`the game's page and its dialogs are accessible on a ${name}`, async (t) => {
    const { site, receipt } = await siteWithABoard(t);
    const tab = await openTab(t, device);
    await tab.load(`${site}play/?board=${receipt.board}`);
    const violations = await violationsOn(tab.page);
    await tab.button("Files").click();
    violations.push(...(await violationsOn(tab.page)));
    await tab.button("Close").click();
    await tab.drop("typo.txt", "D,stalfo:1\n");
    await tab.page.getByRole("dialog").waitFor();
    violations.push(...(await violationsOn(tab.page)));
    assert.deepEqual(violations, []);
  });

  test(`the editor is accessible on a ${name}, with a chart, an error and a dialog`, async (t) => {
    const tab = await openTab(t, device);
    await tab.page.goto(`${await new Desktop(t).serve()}play/editor.html`);
    await tab.page.getByRole("table").waitFor();
    const violations = await violationsOn(tab.page);
    await tab.page.getByRole("textbox", { name: "Wave file text" }).fill("D,stalfo:1\n");
    await tab.button("Line 1").waitFor();
    violations.push(...(await violationsOn(tab.page)));
    await tab.button("Share").click();
    violations.push(...(await violationsOn(tab.page)));
    assert.deepEqual(violations, []);
  });
}
