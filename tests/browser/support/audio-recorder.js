// Records what a page sends to the speakers, and the sounds that it schedules.

/** @import { Page } from "playwright-core" */

/**
 * Times are in samples on the audio clock.
 * @typedef {object} Sound The chunks that were played through one gain node, joined in order.
 * @property {number} start When its first chunk starts.
 * @property {number} delay How long after it was scheduled that is.
 * @property {number[]} samples
 *
 * @typedef {object} Recording
 * @property {number} start The time of the first sample.
 * @property {number[]} samples
 * @property {Sound[]} sounds
 *
 * @typedef {Window & typeof globalThis & { recording: Recording, audioContext: AudioContext }} RecordedWindow
 */

export const SAMPLE_RATE = 44100;

/** Runs in the page, before the game. */
function installRecorder() {
  const processor = `registerProcessor("recorder", class extends AudioWorkletProcessor {
    process([[samples = new Float32Array(128)]]) {
      this.port.postMessage({ time: currentFrame, samples });
      return true;
    }
  });`;
  /** @type {Recording} */
  const recording = { start: 0, samples: [], sounds: [] };
  /** @type {Map<AudioNode, Sound>} */
  const sounds = new Map();

  window.AudioContext = class extends AudioContext {
    #speakers = this.createGain();

    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      Object.assign(window, { audioContext: this });
      this.#speakers.connect(this.destination);
      Object.defineProperty(this, "destination", { value: this.#speakers });
      const url = URL.createObjectURL(new Blob([processor], { type: "text/javascript" }));
      void this.audioWorklet.addModule(url).then(() => {
        const recorder = new AudioWorkletNode(this, "recorder", { numberOfOutputs: 0 });
        recorder.port.onmessage = ({ data }) => {
          // In Chromium the first block can have an earlier time than its own.
          recording.start = Math.max(recording.start, data.time - recording.samples.length);
          recording.samples.push(...data.samples);
        };
        this.#speakers.connect(recorder);
      });
    }

    /** @override */
    createBufferSource() {
      const source = super.createBufferSource();
      const [connect, start] = [source.connect.bind(source), source.start.bind(source)];
      /** @type {AudioNode} */
      let output;
      return Object.assign(source, {
        connect: (/** @type {AudioNode} */ node) => connect((output = node)),
        start: (when = 0) => {
          const delay = Math.round((when - this.currentTime) * this.sampleRate);
          start(when);
          const sound = sounds.get(output) ?? { start: Math.round(when * this.sampleRate), delay, samples: [] };
          for (const sample of source.buffer?.getChannelData(0) ?? []) {
            sound.samples.push(sample);
          }
          recording.sounds = [...sounds.set(output, sound).values()];
        },
      });
    }
  };
  Object.assign(window, { recording });
}

export class AudioRecorder {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Call it before the page loads.
   * @param {Page} page
   */
  static async install(page) {
    await page.addInitScript(installRecorder);
    return new AudioRecorder(page);
  }

  /**
   * Waits until this much more is recorded, and returns the whole recording.
   * @param {number} seconds
   * @returns {Promise<Recording>}
   */
  async record(seconds) {
    const json = await this.page.evaluate(async (count) => {
      const { recording } = /** @type {RecordedWindow} */ (window);
      const length = recording.samples.length + count;
      while (recording.samples.length < length) {
        await new Promise(requestAnimationFrame);
      }
      return JSON.stringify(recording);
    }, seconds * SAMPLE_RATE);
    return JSON.parse(json);
  }

  /** @param {AudioContextState} state */
  async waitForState(state) {
    await this.page.waitForFunction((wanted) => /** @type {RecordedWindow} */ (window).audioContext.state === wanted, state);
  }
}
