// A Web Worker in which the bot plays a wave file. It posts the forecast after each run.

import { WaveForecaster, initSync } from "../eaglekeep.js";

addEventListener("message", ({ data: { module, text, runs } }) => {
  initSync({ module });
  const forecaster = new WaveForecaster(text, runs);
  for (let played = 1; played <= runs; played++) {
    postMessage({ played, forecast: forecaster.playNext() });
  }
  close();
});
