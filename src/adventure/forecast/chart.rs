//! A forecast as a chart for the terminal.

use std::fmt;

use super::bot_run::STALL_MINUTES;
use super::{Forecast, ForecastOptions, WaveForecast};

const SHARE_WIDTH: usize = 16;
const MEASURE_WIDTH: usize = 8;
const ENEMIES_WIDTH: usize = 34;
const EIGHTHS: [char; 9] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ForecastOptions { runs, seed, difficulty } = self.options;
        writeln!(f, "Runs of the bot: {runs}, from seed {seed}, on {difficulty}.\n")?;
        let (wide, narrow) = (SHARE_WIDTH + 5, MEASURE_WIDTH + 6);
        let (cleared, seconds, hearts) = ("cleared", "seconds", "hearts lost");
        writeln!(f, " wave   {cleared:wide$}  {seconds:narrow$}  {hearts:narrow$}  enemies")?;

        let reached = &self.waves[..self.waves.partition_point(|wave| wave.reached > 0)];
        let max_of =
            |measure: fn(&WaveForecast) -> f64| reached.iter().map(measure).fold(0.0, f64::max);
        let max_seconds = max_of(|wave| wave.seconds.unwrap_or(0.0));
        let max_hearts = max_of(WaveForecast::hearts_lost);
        for wave in reached {
            let is_spike = self.spikes.iter().any(|spike| spike.wave == wave.wave);
            write!(f, "{}{:4} {} ", if is_spike { '!' } else { ' ' }, wave.wave, wave.r#type)?;
            if wave.is_shop() {
                writeln!(f, "shop: {:.0} rupees in hand", wave.rupees.unwrap_or(0.0))?;
                continue;
            }
            let share = wave.clear_share;
            write!(f, "{:3.0}% {}  ", 100.0 * share, bar(share, SHARE_WIDTH))?;
            match wave.seconds {
                Some(time) => write!(f, "{time:5.0} {}  ", bar(time / max_seconds, MEASURE_WIDTH))?,
                None => write!(f, "{:narrow$}  ", "    -")?,
            }
            let hearts = wave.hearts_lost();
            write!(f, "{hearts:5.1} {}  ", bar(hearts / max_hearts, MEASURE_WIDTH))?;
            writeln!(f, "{}", shortened(wave.enemies.join(" ")))?;
        }
        writeln!(f)?;
        self.write_notes(f)
    }
}

impl Forecast {
    fn write_notes(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for WaveForecast { wave, stalled, .. } in self.waves.iter().filter(|wave| wave.stalled > 0)
        {
            let why = format!("after {STALL_MINUTES} minutes without a kill");
            writeln!(f, "Runs given up in wave {wave} {why}: {stalled}.")?;
        }
        if let Some(first) = self.waves.iter().find(|wave| wave.reached == 0) {
            writeln!(f, "No run reached wave {} of {}.", first.wave, self.waves.len())?;
        }
        if self.spikes.is_empty() {
            writeln!(f, "No spikes.")?;
        }
        for spike in &self.spikes {
            writeln!(f, "Spike at wave {}: {}.", spike.wave, spike.reason)?;
        }
        Ok(())
    }
}

/// A share that is NaN, as from 0 / 0, gives an empty bar.
fn bar(share: f64, width: usize) -> String {
    let eighths = (share * 8.0 * width as f64).round() as usize;
    (0..width).map(|cell| EIGHTHS[eighths.saturating_sub(8 * cell).min(8)]).collect()
}

fn shortened(mut enemies: String) -> String {
    if enemies.len() > ENEMIES_WIDTH {
        enemies.truncate(enemies[..ENEMIES_WIDTH - 3].rfind(' ').unwrap_or(ENEMIES_WIDTH - 4));
        enemies += " ...";
    }
    enemies
}
