// The input devices, fullscreen and Quit.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, eventually, sharedBrowser } from "./support/chromium.js";
import { Desktop } from "./support/desktop.js";

/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { Tab } from "./support/chromium.js" */
/** @import { Scope } from "./support/desktop.js" */

/** The smallest target that WCAG's enhanced level allows. */
const THUMB_PIXELS = 44;

const openTab = sharedBrowser();

/**
 * @param {Scope} scope
 * @param {BrowserContextOptions} [device]
 */
async function titleScreen(scope, device) {
  const tab = await openTab(scope, device);
  await tab.load(`${await new Desktop(scope).serve()}play/`);
  return tab;
}

/**
 * Replaces the page's gamepads with one that is in this state.
 * @param {Tab} tab
 * @param {{ button?: number, axes?: number[] }} state
 */
function setGamepad(tab, { button = -1, axes = [0, 0, 0, 0] }) {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
  const pad = { index: 0, buttons, axes };
  return tab.page.evaluate((pad) => void Object.assign(navigator, { getGamepads: () => [pad] }), pad);
}

test("a gamepad chooses and walks, and unplugging it pauses", async (t) => {
  const tab = await titleScreen(t);
  await setGamepad(tab, { button: 0 });
  const start = (await tab.world("playing")).hero;
  await setGamepad(tab, { axes: [0, -1, 0, 0] });
  await tab.until(({ hero }) => hero && start && hero.y < start.y);
  await tab.page.evaluate(() => {
    navigator.getGamepads = () => [];
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: { index: 0 } }));
  });
  await tab.world("paused");
});

test("a thumb slides around the d-pad and off it, while another presses a button", async (t) => {
  const tab = await titleScreen(t, PHONE);
  await tab.button("OK").tap();
  const start = (await tab.world("playing")).hero;
  const [pad, item] = [await tab.page.locator("#walk").boundingBox(), await tab.button("Item").boundingBox()];
  assert(start && pad && item);
  const onPad = (/** @type {number[]} */ [x, y]) => ({ id: 0, x: pad.x + x * pad.width, y: pad.y + y * pad.height });
  const screen = await tab.page.context().newCDPSession(tab.page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [onPad([0.1, 0.5])] });
  await tab.until(({ hero }) => hero && hero.x < start.x);
  const above = onPad([0.5, -0.5]);
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [above] });
  await tab.until(({ hero }) => hero && hero.y < start.y);
  const onItem = { id: 1, x: item.x + item.width / 2, y: item.y + item.height / 2 };
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [above, onItem] });
  await tab.until(({ hero }) => hero && hero.bombs < start.bombs);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await tab.press("x");
  await tab.page.locator("#walk").waitFor({ state: "hidden" });
});

for (const [orientation, viewport] of Object.entries({ portrait: PHONE.viewport, landscape: { width: 700, height: 360 } })) {
  test(`in ${orientation} each touch control fits a thumb, and is on the screen but off the picture`, async (t) => {
    const tab = await titleScreen(t, { ...PHONE, viewport });
    await tab.button("OK").tap();
    await tab.world("playing");
    await tab.button("Sword").waitFor();
    const picture = await tab.page.locator("canvas").boundingBox();
    const controls = await tab.page.locator(".pad:visible, .touch-button:visible").all();
    assert.equal(controls.length, 5, "the d-pad, the sword, the item, the inventory and pause");
    for (const control of controls) {
      const [box, name] = [await control.boundingBox(), await control.innerText()];
      assert(box && picture);
      const [right, bottom] = [box.x + box.width, box.y + box.height];
      assert(Math.min(box.width, box.height) >= THUMB_PIXELS, `${name} is too small`);
      assert(box.x >= 0 && box.y >= 0 && right <= viewport.width && bottom <= viewport.height, `${name} is cut off`);
      assert(right <= picture.x || box.x >= picture.x + picture.width || box.y >= picture.y + picture.height, `${name} covers the game`);
    }
  });
}

test("in survival a thumb on a corner of the d-pad walks diagonally, and a button dashes", async (t) => {
  const tab = await titleScreen(t, PHONE);
  await tab.press("ArrowDown ArrowDown Enter Enter");
  const start = (await tab.world("survival")).hero;
  await tab.page.locator("canvas").tap();
  await tab.button("Dash").tap();
  await tab.until(({ hero }) => hero && start && hero.y > start.y + 24);
  const pad = await tab.page.locator("#walk").boundingBox();
  assert(start && pad);
  const screen = await tab.page.context().newCDPSession(tab.page);
  const corner = { x: pad.x + pad.width * 0.85, y: pad.y + pad.height * 0.15 };
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [corner] });
  await tab.until(({ hero }) => hero && hero.x > start.x + 8 && hero.y < start.y + 16);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
});

test("Tab stays in the game only during survival", async (t) => {
  const tab = await titleScreen(t);
  const isTabKept = () => tab.page.evaluate(() => {
    const isKept = !dispatchEvent(new KeyboardEvent("keydown", { code: "Tab", key: "Tab", cancelable: true }));
    dispatchEvent(new KeyboardEvent("keyup", { code: "Tab", key: "Tab" }));
    return isKept;
  });
  assert.equal(await isTabKept(), false);
  await tab.press("ArrowDown ArrowDown Enter Enter");
  await tab.world("survival");
  assert.equal(await isTabKept(), true);
});

test("the first debug key of a ranked run needs a second press", async (t) => {
  const tab = await titleScreen(t);
  await tab.press("Enter");
  await tab.world("playing");
  await tab.press("2");
  assert.equal((await tab.report()).ranked, true);
  await eventually(() => tab.press("2").then(() => tab.report()), ({ ranked }) => !ranked);
});

test("keys work by position, and the HUD shows the layout's letter", async (t) => {
  const tab = await titleScreen(t);
  await tab.press("Enter");
  const start = (await tab.world("playing")).hero;
  const hud = () => tab.page.evaluate(() => {
    const { width, pixels } = window.eaglekeep.screenshot();
    return pixels.slice(0, 4 * width * 16).join();
  });
  const before = await hud();
  await tab.nextTick();
  assert.equal(await hud(), before);
  // A French keyboard has Z where the US one has W.
  await tab.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z" })));
  await tab.until(({ hero }) => hero && start && hero.y < start.y);
  assert.notEqual(await hud(), before);
});

test("Tab turns the options' pages, where a name can be pasted", async (t) => {
  const tab = await titleScreen(t);
  await tab.press("ArrowUp ArrowUp Enter");
  await tab.world("options");
  await tab.press("Tab Tab Tab Enter Enter");
  await tab.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", " Zoë\n");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await tab.press("7 Enter");
  const stored = await tab.page.evaluate(() => localStorage["eaglekeep:settings.toml"]);
  assert.match(Buffer.from(stored.split(":")[1], "base64").toString(), /name = "Zoë7"/);
});

test("F11 enters and leaves fullscreen, and the canvas has the screen's own pixels", async (t) => {
  const tab = await titleScreen(t, { viewport: { width: 400, height: 400 }, deviceScaleFactor: 1.5 });
  assert.equal(await tab.page.locator("canvas").getAttribute("width"), "600");
  await tab.press("F11");
  await tab.page.waitForFunction(() => document.fullscreenElement !== null);
  await tab.press("F11");
  await tab.page.waitForFunction(() => document.fullscreenElement === null);
});

test("Quit saves the run, and the game can be played again", async (t) => {
  const tab = await titleScreen(t);
  await tab.press("Enter");
  await tab.until(({ ticks }) => ticks > 5);
  const { ticks } = await tab.pause();
  await tab.press("q");
  await tab.button("Play again").click();
  await tab.world("menu");
  await tab.press("Enter");
  assert((await tab.world("playing")).ticks >= ticks);
});
