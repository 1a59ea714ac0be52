//! Decides whether an upload is a fair run, and works its result out by playing it.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::refusal::Refusal;
use crate::base::{Mode, TICKS_PER_SECOND};
use crate::content::{Choice, Content, LARGEST_WAVE_FILE_MB, Pack, Problems, Waves};
use crate::online::board::fingerprint;
use crate::online::{Board, Standing};
use crate::replay::{Fault, Replay, Report};

type Files = BTreeMap<String, String>;

/// The one file of a replay's content that may be the player's own.
const WAVE_FILE: &str = Waves::DEFAULT_PATH;

/// A run that came out as it claimed.
pub(super) struct Verified {
    /// The same for the same content, seed and inputs, however their file was packed.
    pub id: String,
    pub board: Board,
    /// The wave file, in survival.
    pub waves: Option<String>,
    /// Whether the server lacks that file.
    pub custom: bool,
    pub rules_version: u32,
    pub seed: u64,
    pub standing: Standing,
    pub report: Report,
    pub file: Vec<u8>,
}

pub(super) struct Referee {
    /// What a run of each mode must have been played on.
    content: Vec<(Mode, Files)>,
    /// The server's own wave files by their text, so that no player can retitle their boards.
    titles: BTreeMap<String, String>,
    budget: u64,
}

impl Referee {
    pub fn new(pack: &Pack, budget: u64) -> Result<Self, Problems> {
        let mut titles = BTreeMap::new();
        for (title, address) in pack.by_stem(Waves::FOLDER, |_| true) {
            let choice = Choice { waves: Some(address), room: None };
            // A broken file has no board, and does not stop the others having theirs.
            if let Ok((content, _)) = Content::load_chosen(pack, Mode::Survival, &choice)
                && let Some(waves) = content.canonical().remove(WAVE_FILE)
            {
                titles.entry(waves).or_insert(title);
            }
        }
        let files = |mode| Content::load(pack, mode).map(|content| (mode, content.canonical()));
        Ok(Self { content: Mode::iter().map(files).collect::<Result<_, _>>()?, titles, budget })
    }

    pub fn judge(&self, file: Vec<u8>) -> Result<Verified, Refusal> {
        let replay = Replay::decode("replay", &file, |mode, files| self.admit(mode, files))
            .map_err(|problems| {
                Refusal::unfit(problems.headline().trim_start_matches("replay: "))
            })?;
        let report = replay.audit(self.budget).map_err(|fault| self.explain(fault))?;
        let mut board = Board::of_replay(&replay);
        let unfinished =
            || Refusal::unfit(format!("the {} boards take only runs that win", board.mode));
        let standing = Standing::of(board.mode, &report).ok_or_else(unfinished)?;

        let waves = replay.content().canonical().remove(WAVE_FILE);
        let own_title = waves.as_ref().and_then(|waves| self.titles.get(waves));
        let custom = waves.is_some() && own_title.is_none();
        if let Some(title) = own_title {
            board.title.clone_from(title);
        }
        let seed = replay.setup().seed;
        let id = fingerprint([board.id.clone(), seed.to_string(), replay.canonical_inputs()]);
        let rules_version = replay.content().rules_version;
        Ok(Verified { id, board, waves, custom, rules_version, seed, standing, report, file })
    }

    fn admit(&self, mode: Mode, files: &Files) -> Result<(), String> {
        let (_, own) = self.content.iter().find(|(own, _)| *own == mode).ok_or("no such mode")?;
        let is_foreign = |path: &&String| {
            !(mode == Mode::Survival && *path == WAVE_FILE) && files.get(*path) != own.get(*path)
        };
        if let Some(path) = own.keys().chain(files.keys()).find(is_foreign) {
            return Err(format!(
                "the run's maps or tables are not this server's ({path} differs); \
                 only the wave file may be your own"
            ));
        }
        let limit = LARGEST_WAVE_FILE_MB;
        if files.get(WAVE_FILE).is_some_and(|waves| waves.len() > limit << 20) {
            return Err(format!("the run's wave file is over the limit of {limit} MB"));
        }
        Ok(())
    }

    fn explain(&self, fault: Fault) -> Refusal {
        Refusal::unfit(match fault {
            Fault::Differs(problem) => format!("the run does not replay: {}", problem.message),
            Fault::Unranked(cause) => format!("the run is unranked: {cause}"),
            Fault::OverBudget { at } => format!(
                "the run is too much work to verify: it passes this server's limit of {} million \
                 units after {} s of play",
                self.budget / 1_000_000,
                at / TICKS_PER_SECOND
            ),
        })
    }
}

#[cfg(test)]
mod gauntlet_tests;
