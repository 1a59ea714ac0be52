// Headless Chromium, and the game in one of its tabs. Every wait is for a condition, never for a time.

import assert from "node:assert/strict";
import { after } from "node:test";

import { chromium } from "playwright-core";

import { findProgram } from "./desktop.js";

/** @import { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core" */
/** @import { Report, Scope } from "./desktop.js" */

/** It is long, because a busy machine can be very slow. */
export const DEADLINE_MILLISECONDS = 240_000;
/** A name for this machine that, unlike 127.0.0.1, gives no secure context. */
export const LAN_HOST = "lan.test";

export const MONITOR = { viewport: { width: 640, height: 560 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** @param {string[]} flags */
export function launchOptions(flags = []) {
  return {
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser"),
    timeout: DEADLINE_MILLISECONDS,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      ...flags,
    ],
  };
}

/**
 * Gives the tests of one file a browser to share. The function that it returns opens a tab in a new profile.
 * @param {string[]} [flags]
 */
export function sharedBrowser(flags) {
  /** @type {Promise<Browser> | undefined} */
  let browser;
  after(async () => (await browser)?.close());
  /**
   * @param {Scope} scope
   * @param {BrowserContextOptions} device
   */
  return async (scope, device = MONITOR) => {
    browser ??= chromium.launch(launchOptions(flags));
    const context = await (await browser).newContext(device);
    scope.after(() => context.close());
    return Tab.open(context);
  };
}

/**
 * Polls until `attempt` gives a value that `isDone` accepts.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {(value: T) => unknown} isDone
 */
export async function eventually(attempt, isDone) {
  const deadline = Date.now() + DEADLINE_MILLISECONDS;
  for (;;) {
    const value = await attempt();
    if (isDone(value)) {
      return value;
    }
    assert(Date.now() < deadline, `never saw ${isDone}; the last value was ${JSON.stringify(value)}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

export class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {string[]} Uncaught exceptions. */
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(String(error.stack)));
  }

  /** @param {BrowserContext} context */
  static async open(context) {
    context.setDefaultTimeout(DEADLINE_MILLISECONDS);
    return new Tab(await context.newPage());
  }

  /** @param {string} url */
  async load(url) {
    await this.page.goto(url);
    return this.report();
  }

  /**
   * Waits for the game to load. It fails if the page has thrown, or has stopped the game.
   * @returns {Promise<Report>}
   */
  async report() {
    const handle = await this.page.waitForFunction(() => {
      const dialog = document.querySelector("dialog[open]:has(button[value=Reload])");
      return JSON.stringify(dialog ? { error: dialog.textContent } : window.eaglekeep?.report());
    });
    const report = JSON.parse(await handle.jsonValue());
    assert.equal(report.error, undefined);
    assert.deepEqual(this.errors, []);
    return report;
  }

  /** @param {(report: Report) => unknown} isDone */
  until(isDone) {
    return eventually(() => this.report(), isDone);
  }

  /** @param {string} name */
  world(name) {
    return this.until((report) => report.world === name);
  }

  async replay() {
    return Buffer.from(await this.page.evaluate(() => [...window.eaglekeep.replay()]));
  }

  /** Waits until the game has had a tick, so that it takes two presses as two. */
  async nextTick() {
    await this.page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const start = await frame();
      while ((await frame()) < start + 40);
    });
  }

  /** @param {string} keys Separated by spaces. */
  async press(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
      await this.nextTick();
    }
  }

  /**
   * @param {string} key
   * @param {(report: Report) => unknown} isDone
   */
  async hold(key, isDone) {
    await this.page.keyboard.down(key);
    await this.until(isDone);
    await this.page.keyboard.up(key);
  }

  /** Pauses, and returns the report. */
  async pause() {
    await this.press("Escape");
    return this.world("paused");
  }

  /**
   * @param {string} name
   * @param {string | Uint8Array} contents
   */
  async drop(name, contents) {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
    await this.page.locator("canvas").drop({ files: file });
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name });
  }

  /** @param {string} name */
  link(name) {
    return this.page.getByRole("link", { name });
  }
}
