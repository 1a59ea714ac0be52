// The wave editor: typing, playing, the forecast, links and publishing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";

import { eventually, sharedBrowser } from "./support/chromium.js";
import { Desktop, WEB } from "./support/desktop.js";
import { filesIn, staticHost } from "./support/hosts.js";

/** @import { Tab } from "./support/chromium.js" */

const DESK = { viewport: { width: 1000, height: 640 } };
const openTab = sharedBrowser();

/** @param {Tab} tab */
function textBox(tab) {
  return tab.page.getByRole("textbox", { name: "Wave file text" });
}

/** @param {Tab} tab */
async function textOf(tab) {
  await tab.page.locator("#actions:enabled").waitFor();
  return (await tab.page.locator(".cm-line").allTextContents()).join("\n");
}

/**
 * Waits until the game beside the text is in survival, and returns its report.
 * @param {Tab} tab
 * @param {number} wave
 */
function playing(tab, wave) {
  const report = () => tab.page.frames()[1].evaluate(() => window.eaglekeep?.report());
  return eventually(report, (it) => it?.world === "survival" && it.wave === wave && it.ticks > 0);
}

/** @param {Tab} tab */
function shownLink(tab) {
  return tab.page.getByRole("dialog").getByRole("textbox", { name: "Link" }).inputValue();
}

/** @param {string} text */
function fragmentOf(text) {
  return `#waves=${deflateRawSync(text).toString("base64url")}`;
}

test("a mistake is underlined, and the fixed file is played, forecast, kept and shared", async (t) => {
  const { url, strays } = await staticHost(t, "/some/folder/", filesIn(WEB));
  const tab = await openTab(t, DESK);
  const { page } = tab;
  await page.goto(url);
  await tab.link("Editor").click();
  await page.getByText("6 waves, no errors").waitFor();

  // The eagle is two UTF-16 units and four bytes, and the underline after it must not move.
  await textBox(tab).press("Control+a");
  await page.keyboard.type("title=Trial\nD,gel:1\nD,name=<b>🦅</b>,stalfo:2");
  await page.locator(".cm-lintRange-error").getByText("stalfo", { exact: true }).waitFor();
  await tab.button("Line 3: stalfo: did you mean stalfos?").click();
  await page.keyboard.type("stalfos");
  await page.getByText("2 waves, no errors").waitFor();
  assert.equal(await page.locator(".cm-lintRange").count(), 0);

  await tab.button("Play from wave 2").click();
  assert.equal((await playing(tab, 2)).ranked, false);

  const text = "title=Trial\nD,gel:1\nD,name=<b>🦅</b>,stalfos:2";
  const desktop = new Desktop(t);
  desktop.write("trial.txt", text);
  const { waves } = await desktop.json("forecast trial.txt --runs 40");
  await page.getByText("In 40 runs").waitFor();
  const cells = await page.getByRole("row", { name: "2 <b>🦅</b>" }).getByRole("cell").allTextContents();
  const { clear_share, damage, seconds } = waves[1];
  assert.deepEqual(cells, [`${Math.round(100 * clear_share)}%`, (damage / 2).toFixed(1), `${Math.round(seconds)} s`]);

  await page.reload();
  assert.equal(await textOf(tab), text);
  const [download] = await Promise.all([page.waitForEvent("download"), tab.button("Download").click()]);
  assert.equal(download.suggestedFilename(), "trial.txt");
  assert.equal(readFileSync(await download.path(), "utf8"), text);
  assert.equal(await tab.button("Publish").count(), 0);

  await tab.button("Share").click();
  const friend = await openTab(t, DESK);
  await friend.page.goto(await shownLink(tab));
  assert.equal(await textOf(friend), text);
  await friend.button("Play from wave 1").click();
  await playing(friend, 1);
  assert.deepEqual([...tab.errors, ...friend.errors, ...strays], []);
});

test("completion offers the file's own variants, and entrances", async (t) => {
  const { url } = await staticHost(t, "/", filesIn(WEB));
  const tab = await openTab(t, DESK);
  await tab.page.goto(`${url}editor.html`);
  await textBox(tab).fill("enemy kingpin=stalfos health:20\n");
  await tab.page.keyboard.type("D,kingp");
  await tab.page.getByRole("option", { name: /kingpin:.*health 20/ }).click();
  await tab.page.keyboard.type("1@");
  await tab.page.getByRole("option", { name: /^north\s*an entrance/ }).click();
  await tab.page.keyboard.type(",dar");
  await tab.page.getByRole("option", { name: /^dark/ }).first().waitFor();
  await tab.page.keyboard.type("k");
  await tab.page.getByRole("listbox").waitFor({ state: "hidden" });
  await tab.page.keyboard.press("Enter");
  assert.equal(await textOf(tab), "enemy kingpin=stalfos health:20\nD,kingpin:1@north,dark\n");
});

test("a link, a bad link and an opened file leave the visitor's draft alone", async (t) => {
  const { url } = await staticHost(t, "/", filesIn(WEB));
  const tab = await openTab(t, DESK);
  const { page } = tab;
  await page.goto(`${url}editor.html`);
  await textBox(tab).fill("D,gel:7");

  await page.goto(`${url}editor.html${fragmentOf("D,keese:1")}`);
  await tab.button("Back to my draft").waitFor();
  await textBox(tab).fill("D,keese:1\nD,keese:2");
  await page.getByText("2 waves, no errors").waitFor();
  await page.reload();
  assert.equal(await textOf(tab), "D,keese:1\nD,keese:2");
  await tab.button("Back to my draft").click();
  assert.equal(await textOf(tab), "D,gel:7");

  for (const [fragment, reason] of [["#waves=!", "damaged"], [fragmentOf("#".repeat(2 << 20)), "limit of 1 MB"]]) {
    await page.goto(`${url}editor.html${fragment}`);
    await page.getByRole("dialog", { name: "That link cannot be opened" }).getByText(reason).waitFor();
    await tab.button("Close").click();
    assert.equal(await textOf(tab), "D,gel:7");
  }

  const buffer = Buffer.from("\ufeffD,name=Zoë,gel:9", "utf16le");
  await page.locator("#file-input").setInputFiles({ name: "excel.txt", mimeType: "text/plain", buffer });
  await tab.button("Replace my draft").click();
  await page.goto(`${url}editor.html`);
  assert.equal(await textOf(tab), "D,name=Zoë,gel:9");
});

test("trying a draft offline neither asks about the player's save nor changes a file", async (t) => {
  const { url, stop } = await staticHost(t, "/games/", filesIn(WEB));
  const tab = await openTab(t, DESK);
  const { page } = tab;
  await tab.load(url);
  await tab.drop("mine.txt", "D,gel:1\n");
  await tab.world("survival");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  stop();

  await tab.link("Editor").click();
  await page.getByRole("table").waitFor();
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  assert.match(Object.keys(before).join(), /saves\/survival/);
  await textBox(tab).press("Control+Enter");
  await playing(tab, 1);
  await page.locator(".cm-line", { hasText: "Lights out" }).click();
  await tab.button("Play from wave 4").click();
  await playing(tab, 4);
  await tab.press("q");
  await page.frameLocator("iframe").getByText("Choose Play").waitFor();
  assert.deepEqual(await stored(), before);
  assert.deepEqual(tab.errors, []);
});

test("Publish opens the file's board on the page's server", async (t) => {
  const site = await new Desktop(t).serve();
  const tab = await openTab(t, DESK);
  await tab.page.goto(`${site}play/editor.html`);
  await tab.button("Publish").click();
  await tab.page.getByRole("dialog", { name: "Published" }).waitFor();
  await tab.page.goto(await shownLink(tab));
  await tab.page.getByRole("heading", { name: "Friday Night Siege" }).waitFor();
});
