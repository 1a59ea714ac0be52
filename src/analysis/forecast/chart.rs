//! A forecast as a chart for the terminal.

use std::fmt;

use super::trial::PATIENCE_MINUTES;
use super::{Forecast, Outlook};

const SHARE_WIDTH: usize = 16;
const MEASURE_WIDTH: usize = 8;
const ENEMIES_WIDTH: usize = 34;
const EIGHTHS: [char; 9] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (runs, seed, difficulty) =
            (self.sampling.runs, self.sampling.seed, self.sampling.difficulty);
        writeln!(f, "Runs of the bot: {runs}, from seed {seed}, on {difficulty}.\n")?;
        let (wide, narrow) = (SHARE_WIDTH + 5, MEASURE_WIDTH + 6);
        writeln!(
            f,
            " wave   {:wide$}  {:narrow$}  {:narrow$}  enemies",
            "cleared", "seconds", "hearts lost"
        )?;

        let reached = &self.waves[..self.waves.partition_point(|wave| wave.reached > 0)];
        let most = |measure: fn(&Outlook) -> f64| reached.iter().map(measure).fold(0.0, f64::max);
        let longest = most(|wave| wave.seconds.unwrap_or(0.0));
        let costliest = most(Outlook::hearts_lost);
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
                Some(time) => write!(f, "{time:5.0} {}  ", bar(time / longest, MEASURE_WIDTH))?,
                None => write!(f, "{:narrow$}  ", "    -")?,
            }
            let hearts = wave.hearts_lost();
            write!(f, "{hearts:5.1} {}  ", bar(hearts / costliest, MEASURE_WIDTH))?;
            writeln!(f, "{}", shortened(wave.enemies.join(" ")))?;
        }
        writeln!(f)?;
        self.write_findings(f)
    }
}

impl Forecast {
    fn write_findings(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Outlook { wave, stalled, .. } in self.waves.iter().filter(|wave| wave.stalled > 0) {
            let why = format!("after {PATIENCE_MINUTES} minutes without a kill");
            writeln!(f, "Runs given up in wave {wave} {why}: {stalled}.")?;
        }
        if let Some(first) = self.waves.iter().find(|wave| wave.reached == 0) {
            writeln!(f, "No run reached wave {} of {}.", first.wave, self.waves.len())?;
        }
        if self.spikes.is_empty() {
            writeln!(f, "No spikes.")?;
        }
        let mut spikes = self.spikes.iter();
        spikes.try_for_each(|spike| writeln!(f, "Spike at wave {}: {}.", spike.wave, spike.reason))
    }
}

/// A share that is not a number, as none of nothing is, gives an empty bar.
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
