//! A forecast as a chart for the terminal.

use std::fmt;

use super::bot_run::STALL_MINUTES;
use super::summary::Summary;
use super::{Forecast, ForecastOptions, WaveForecast};

const SHARE_WIDTH: usize = 16;
const MEASURE_WIDTH: usize = 8;
const ENEMIES_WIDTH: usize = 34;
const LABEL_WIDTH: usize = 35;
const LISTED_RELICS: usize = 3;
const EIGHTHS: [char; 9] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ForecastOptions { runs, seed, difficulty, kit, favour, wave, give } = &self.options;
        write!(f, "Runs of the bot: {runs}, from seed {seed}, on {difficulty}")?;
        if let Some(kit) = kit {
            write!(f, ", as the {kit}")?;
        }
        if let Some(family) = favour {
            write!(f, ", favouring {family}")?;
        }
        if let Some(wave) = wave {
            write!(f, ", from wave {wave}")?;
        }
        for item in give {
            write!(f, ", with {item}")?;
        }
        writeln!(f, ".\n")?;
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
        self.write_notes(f)?;
        write!(f, "\n{}", self.summary)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut row = |label: &str, value: String| writeln!(f, "{label:LABEL_WIDTH$} {value}");
        let percent = |share: f64| format!("{:.0}%", 100.0 * share);
        if let Some(share) = self.win_share {
            row("Runs that win", percent(share))?;
        }
        if let Some(minutes) = self.victory_minutes {
            row("Median time of the victory", format!("{minutes:.1} minutes"))?;
        }
        row("Median fights cleared", self.median_fights.to_string())?;
        row("Longest run", format!("{:.1} minutes", self.longest_minutes))?;
        row("Fight time with no enemy on screen", percent(self.no_enemy_share))?;
        row("Time at the rupee cap", percent(self.rupee_cap_share))?;
        row("Median keys held at the end", self.median_keys.to_string())?;
        for fight in &self.bosses {
            let (median, [low, high]) = (fight.median_seconds, fight.middle_half_seconds);
            let length = format!("{median:.0} seconds; half take {low:.0} to {high:.0}");
            row(&format!("Median fight with {}", fight.boss), length)?;
        }
        let mut relics = Vec::new();
        for it in self.winning_relics.iter().take(LISTED_RELICS) {
            relics.push(format!("{} {}", it.relic, percent(it.share)));
        }
        if !relics.is_empty() {
            row("Most common in winning builds", relics.join(", "))?;
        }
        Ok(())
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
            writeln!(
                f,
                "No run reached wave {} of {}.",
                first.wave,
                self.waves[0].wave as usize + self.waves.len() - 1
            )?;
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
