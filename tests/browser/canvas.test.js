// What reaches the canvas: the scaled frame, and the frame after the graphics were lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, sharedBrowser } from "./support/chromium.js";
import { WEB } from "./support/desktop.js";
import { filesIn, staticHost } from "./support/hosts.js";

const openTab = sharedBrowser();

/** Runs in the page. It compares the centre of each logical pixel on the canvas with the frame. */
async function inspectCanvas() {
  // The canvas can be read only in the frame that drew it.
  await new Promise(requestAnimationFrame);
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const copy = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(canvas.width, canvas.height).getContext("2d"));
  copy.drawImage(canvas, 0, 0);
  const shown = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  const { width, height, pixels } = window.eaglekeep.screenshot();
  const frame = new Uint32Array(pixels.buffer);
  const scale = Math.min(canvas.width / width, canvas.height / height);
  const [left, top] = [canvas.width - width * scale, canvas.height - height * scale].map((spare) => Math.floor(spare / 2));
  const wrong = frame.filter((colour, index) => {
    const x = left + Math.floor(((index % width) + 0.5) * scale);
    const y = top + Math.floor((Math.floor(index / width) + 0.5) * scale);
    return shown[y * canvas.width + x] !== colour;
  });
  return { scale, wrong: wrong.length, colours: new Set(frame).size };
}

test("on a phone the picture fills the width, and each pixel keeps its own colour", async (t) => {
  const tab = await openTab(t, { ...PHONE, deviceScaleFactor: 2 });
  await tab.load((await staticHost(t, "/", filesIn(WEB))).url);
  const { scale, wrong, colours } = await tab.page.evaluate(inspectCanvas);
  assert.deepEqual({ scale, wrong }, { scale: 720 / 256, wrong: 0 });
  assert(colours > 8);
});

test("the picture comes back after the context is lost and restored", async (t) => {
  const tab = await openTab(t);
  await tab.load((await staticHost(t, "/", filesIn(WEB))).url);
  await tab.press("ArrowDown Enter");
  await tab.until((report) => report.mode === "dark" && report.ticks > 60);
  await tab.pause();
  const { before, lost, after } = await tab.page.evaluate(async () => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const extension = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    const event = (/** @type {string} */ name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
    async function litPixels() {
      await new Promise(requestAnimationFrame);
      const black = 0xff000000;
      return new Uint32Array(window.eaglekeep.screenshot().pixels.buffer).filter((colour) => colour !== black).length;
    }
    const before = await litPixels();
    extension?.loseContext();
    await event("webglcontextlost");
    const lost = await litPixels();
    extension?.restoreContext();
    await event("webglcontextrestored");
    return { before, lost, after: await litPixels() };
  });
  assert.equal(lost, 0);
  assert(Math.abs(after - before) < before / 100, `${before} pixels were lit, and now ${after} are`);
  await tab.report();
});
