//! `eaglekeep forecast`: the bot plays a wave file many times, on every core.

use std::collections::BTreeSet;
use std::num::NonZero;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};

use super::CliError;
use super::options::{PackOption, one_of};
use super::output::Output;
use crate::adventure::forecast::{ForecastOptions, Forecaster};
use crate::base::{Difficulty, Item, Mode};
use crate::content::{ContentPath, FileOverrides, Problem, names};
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
    /// The difficulty that the bot plays on [default: the file's own, or normal]
    #[arg(long, value_parser = one_of::<Difficulty>())]
    difficulty: Option<Difficulty>,
    /// Start each run at this line of the wave file
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    wave: Option<u32>,
    /// Start each run with an item; may be repeated
    #[arg(long, value_name = "ITEM", value_parser = one_of::<Item>())]
    give: Vec<Item>,
    /// The kit that the bot starts with: knight, archer, sapper or gambler
    #[arg(long, value_name = "NAME")]
    kit: Option<String>,
    /// The family whose relics the bot takes whenever it can, such as blade or frost
    #[arg(long, value_name = "FAMILY")]
    favour: Option<String>,
    #[command(flatten)]
    pack: PackOption,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let Self { runs, seed, wave, .. } = self;
        let overrides = FileOverrides { waves: Some(ContentPath::OnDisk(self.waves)), room: None };
        let (content, warnings) =
            Content::load_with_overrides(&self.pack.open()?, Mode::Survival, &overrides)?;
        eprint!("{warnings}");
        let data = content.adventure().expect("survival is an adventure");
        let relics = &data.tables.relics;
        let kits = relics.kits.keys().map(String::as_str).collect();
        let families = relics.offerable().map(|(_, _, relic)| relic.family.as_str()).collect();
        let kit = self.kit.map(|typed| find_name(&typed, "kit", &kits)).transpose()?;
        let favour = self.favour.map(|typed| find_name(&typed, "family", &families)).transpose()?;
        let waves = data.waves().expect("survival's content has waves");
        let difficulty = self.difficulty.or(waves.settings.difficulty).unwrap_or_default();
        let options =
            ForecastOptions { runs, seed, difficulty, kit, favour, wave, give: self.give };
        let too_far =
            || Problem::in_file("--wave", format!("choose from 1 to {}", waves.all().len()));
        let mut forecaster = Forecaster::new(data, options).ok_or_else(too_far)?;

        let style = ProgressStyle::with_template("{bar:40} {pos} of {len} runs, {eta} left");
        let progress = ProgressBar::new(runs.into()).with_style(style.expect("valid template"));
        progress.tick();
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        forecaster.play_all(cores, || progress.inc(1));
        progress.finish_and_clear();
        self.output.print(&forecaster.forecast())
    }
}

/// The name as the content spells it.
fn find_name(typed: &str, what: &str, known: &BTreeSet<&str>) -> Result<String, Problem> {
    match known.iter().find(|name| names::same(typed, name)) {
        Some(&name) => Ok(name.into()),
        None => {
            let message = names::suggest(typed, &format!("a {what}"), known.iter().copied());
            Err(Problem::in_file(what, message))
        }
    }
}
