// Runs the forecast in the background, and draws it as a table with bars.

import { byId, create } from "../dom.js";

/** @import { Outline } from "./main.js" */
/**
 * The parts of `eaglekeep forecast --json` that the chart shows.
 * @typedef {object} Forecast
 * @property {{ wave: number, type: string, clear_share: number, damage: number | null, seconds: number | null }[]} waves
 * @property {{ wave: number, reason: string }[]} spikes
 * @property {{ win_share: number | null, median_fights: number }} summary
 */

const RUNS = 40;
/** In fewer runs, a spike is mostly luck. */
const MIN_RUNS_FOR_SPIKES = 10;
const MAX_ROWS = 200;
/** A bar of damage is full at this many hearts, or at the most that any wave costs. */
const MIN_FULL_HEARTS = 3;

const summary = byId("forecast-summary", HTMLElement);
const table = byId("chart", HTMLTableElement);

/** @param {number} share */
function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/**
 * @param {string} kind
 * @param {number} share
 * @param {string} label
 */
function bar(kind, share, label) {
  const element = Object.assign(create("div", label), { className: `bar ${kind}` });
  element.style.setProperty("--share", percent(share));
  return element;
}

export class ForecastChart {
  #module;
  #goToLine;
  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {WebAssembly.Module} module
   * @param {(line: number) => void} goToLine
   */
  constructor(module, goToLine) {
    this.#module = module;
    this.#goToLine = goToLine;
  }

  /** @param {string} reason Shown in place of the chart. */
  stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    summary.textContent = reason;
    table.hidden = true;
  }

  /**
   * @param {string} text A file with no errors.
   * @param {Outline["waves"]} waves
   */
  start(text, waves) {
    this.stop("The bot is playing its first run.");
    const worker = new Worker(new URL("forecast-worker.js", import.meta.url), { type: "module" });
    this.#worker = worker;
    const rows = waves.slice(0, MAX_ROWS).map(({ line, name }, index) => {
      const button = create("button", `${index + 1} ${name}`);
      button.addEventListener("click", () => this.#goToLine(line));
      return create("tr", Object.assign(create("th", button), { scope: "row" }), create("td"), create("td"), create("td"));
    });
    byId("chart-rows", HTMLElement).replaceChildren(...rows);
    worker.addEventListener("message", ({ data }) => {
      if (worker === this.#worker) {
        draw(data.forecast, data.played, rows);
      }
    });
    worker.addEventListener("error", ({ message }) => {
      if (worker === this.#worker) {
        this.stop(`The forecast cannot run. ${message ?? "Check your connection."}`);
      }
    });
    worker.postMessage({ module: this.#module, text, runs: RUNS });
  }
}

/**
 * @param {Forecast} forecast
 * @param {number} played
 * @param {HTMLTableRowElement[]} rows
 */
function draw(forecast, played, rows) {
  const { waves, summary: { win_share, median_fights } } = forecast;
  const spikes = played < MIN_RUNS_FOR_SPIKES ? [] : forecast.spikes;
  const runs = played < RUNS ? `After ${played} of ${RUNS} runs` : `In ${RUNS} runs`;
  const result = win_share === null ? `clears a median of ${median_fights} fights` : `wins ${percent(win_share)}`;
  const warnings = spikes.map(({ wave, reason }) => ` Wave ${wave} is a spike: ${reason}.`);
  const cut = waves.length > MAX_ROWS ? ` The chart shows the first ${MAX_ROWS} waves.` : "";
  summary.textContent = `${runs}, the bot ${result}.${warnings.join("")}${cut}`;
  const fullHearts = Math.max(MIN_FULL_HEARTS, ...waves.map(({ damage }) => (damage ?? 0) / 2));
  for (const [index, { cells: [name, cleared, hurt, time] }] of rows.entries()) {
    const { wave, type, clear_share, damage, seconds } = waves[index];
    name.firstElementChild?.classList.toggle("spike", spikes.some((spike) => spike.wave === wave));
    if (type !== "S") {
      cleared.replaceChildren(bar("cleared", clear_share, percent(clear_share)));
      hurt.replaceChildren(damage === null ? "" : bar("damage", damage / 2 / fullHearts, (damage / 2).toFixed(1)));
      time.textContent = seconds === null ? "" : `${Math.round(seconds)} s`;
    }
  }
  table.hidden = false;
}
