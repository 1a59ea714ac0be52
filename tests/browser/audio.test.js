// What the page plays, recorded from its real audio graph.

import assert from "node:assert/strict";
import { test } from "node:test";

import { AudioRecorder, SAMPLE_RATE } from "./support/audio-recorder.js";
import { eventually, sharedBrowser } from "./support/chromium.js";
import { WEB } from "./support/desktop.js";
import { filesIn, staticHost } from "./support/hosts.js";

/** @import { Recording, Sound } from "./support/audio-recorder.js" */
/** @import { Scope } from "./support/desktop.js" */

/** The gain of every sound with the default options. */
const VOLUME = 0.6;
const AUDIBLE = 0.02;
const SILENCE = 0.0001;
/** Starting the recorder stalls the page, which can disturb the chunk that is playing then. */
const WARM_UP_SECONDS = 1.5;

const openTab = sharedBrowser();

/**
 * Opens the title screen, and starts its sound with a key that does nothing else.
 * @param {Scope} scope
 */
async function listen(scope) {
  const tab = await openTab(scope);
  const recorder = await AudioRecorder.install(tab.page);
  await tab.load((await staticHost(scope, "/", filesIn(WEB))).url);
  await tab.press("k");
  await recorder.record(WARM_UP_SECONDS);
  return { tab, recorder };
}

/** @param {number[]} samples */
function peak(samples) {
  return samples.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
}

/**
 * What is left of a recording after the warm-up, and after taking out a sound that played without a break.
 * @param {Recording} recording
 * @param {Sound} sound
 */
function without({ start, samples }, sound) {
  const rest = samples.map((sample, index) => sample - VOLUME * (sound.samples[start + index - sound.start] ?? 0));
  return rest.slice(WARM_UP_SECONDS * SAMPLE_RATE);
}

test("a tune plays with no gap or click between its chunks, even when a frame stalls", async (t) => {
  const { tab, recorder } = await listen(t);
  await tab.page.evaluate(() => {
    const end = performance.now() + 300;
    while (performance.now() < end);
  });
  const recording = await recorder.record(2.5);
  assert(peak(recording.samples.slice(-SAMPLE_RATE)) > AUDIBLE);
  assert(peak(without(recording, recording.sounds[0])) < SILENCE);
});

test("an effect starts at once, and plays over the tune", async (t) => {
  const { tab, recorder } = await listen(t);
  await tab.press("ArrowDown");
  const recording = await recorder.record(1);
  const [tune, effect] = recording.sounds;
  assert(effect.delay <= 0);
  assert(Math.abs(peak(without(recording, tune)) - VOLUME * peak(effect.samples)) < SILENCE);
  assert(peak(effect.samples) > AUDIBLE);
});

test("pausing silences the tune, and it resumes from the same place", async (t) => {
  const { tab, recorder } = await listen(t);
  await tab.press("Enter");
  await tab.world("playing");
  await recorder.record(1);
  await tab.pause();
  const paused = await eventually(() => recorder.record(0.5), ({ samples }) => peak(samples.slice(-SAMPLE_RATE / 2)) < SILENCE);
  await tab.press("Escape");
  await tab.world("playing");
  const { samples, sounds } = await recorder.record(1.5);
  assert(peak(samples.slice(-SAMPLE_RATE / 2)) > AUDIBLE);

  const [, tune, resumed] = sounds.filter((sound) => sound.samples.length > SAMPLE_RATE);
  const pauseEffect = paused.sounds[paused.sounds.length - 1];
  const opening = resumed.samples.slice(0, SAMPLE_RATE / 4);
  const place = tune.samples.findIndex((_, at) => opening.every((sample, index) => sample === tune.samples[at + index]));
  const played = pauseEffect.start - tune.start;
  assert(Math.abs(place - played) < SAMPLE_RATE / 2, `it paused at sample ${played}, and resumed from ${place}`);
});

test("a hidden page stops its sound until it is shown again", async (t) => {
  const { tab, recorder } = await listen(t);
  const setHidden = (/** @type {boolean} */ isHidden) => tab.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
  await setHidden(true);
  await recorder.waitForState("suspended");
  await setHidden(false);
  await recorder.waitForState("running");
  assert(peak((await recorder.record(1)).samples.slice(-SAMPLE_RATE)) > AUDIBLE);
});
