//! `eaglekeep forecast`: the bot plays a wave file many times, on every core.

use std::num::NonZero;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};

use super::CliError;
use super::options::{PackOption, one_of};
use super::output::Output;
use crate::adventure::forecast::{Forecast, ForecastOptions};
use crate::base::{Difficulty, Mode};
use crate::content::{ContentPath, FileOverrides};
use crate::replay::Content;

const MAX_RUNS: i64 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The wave file
    waves: PathBuf,
    /// How many times the bot plays it
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=MAX_RUNS))]
    runs: u32,
    /// The first run's seed; each later run takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The difficulty that the bot plays on
    #[arg(long, default_value = "normal", value_parser = one_of::<Difficulty>())]
    difficulty: Difficulty,
    #[command(flatten)]
    pack: PackOption,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let Self { runs, seed, difficulty, .. } = self;
        let overrides = FileOverrides { waves: Some(ContentPath::OnDisk(self.waves)), room: None };
        let (content, warnings) =
            Content::load_with_overrides(&self.pack.open()?, Mode::Survival, &overrides)?;
        eprint!("{warnings}");

        let style = ProgressStyle::with_template("{bar:40} {pos} of {len} runs, {eta} left");
        let progress = ProgressBar::new(runs.into()).with_style(style.expect("valid template"));
        progress.tick();
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let options = ForecastOptions { runs, seed, difficulty };
        let data = content.adventure().expect("survival is an adventure");
        let forecast = Forecast::make(data, options, cores, || progress.inc(1));
        progress.finish_and_clear();
        self.output.print(&forecast.expect("survival's content has waves"))
    }
}
