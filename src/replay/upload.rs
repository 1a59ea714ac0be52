//! What a leaderboard does with an uploaded replay: verify it, recognise copies and remove padding.

use super::file::{decompress, game_version};
use super::run::{CHECKPOINT_TICKS, EMPTY_TICK_COST};
use super::{Replay, Report};
use crate::base::{Fingerprint, Input, Ticks, Unranked};
use crate::content::Problem;

/// Two players may reach the same state with fewer changes of input, for example by standing still.
const MIN_INPUT_CHANGES: usize = 50;
/// A title is a file's name, and no file system has longer ones.
const MAX_TITLE_CHARS: usize = 255;
const MAX_VERSION_CHARS: usize = 32;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum VerifyError {
    Differs(Problem),
    Unranked(Unranked),
    OverBudget { at: Ticks },
}

impl From<Problem> for VerifyError {
    fn from(problem: Problem) -> Self {
        Self::Differs(problem)
    }
}

impl Replay {
    /// Like [`Self::verify`], but stops at the first tick that is unranked or over the budget.
    /// The cost is counted, not timed, so that every machine gives the same answer.
    pub(crate) fn verify_ranked(&self, mut budget: u64) -> Result<Report, VerifyError> {
        let run = self.play(|run| {
            if run.ticks() > 0 {
                let left = budget.checked_sub(EMPTY_TICK_COST + run.rules().work());
                budget = left.ok_or(VerifyError::OverBudget { at: run.ticks() })?;
            }
            run.unranked().map_or(Ok(()), |cause| Err(VerifyError::Unranked(cause)))
        })?;
        Ok(run.report())
    }

    pub(crate) fn checkpoints(&self) -> &[Fingerprint] {
        &self.checkpoints
    }

    /// The first checkpoint after half of the run's input changes. Another run has the same checkpoint
    /// only if it was copied from this one. A run with very few changes has none.
    pub(crate) fn midway_checkpoint(&self) -> Option<Fingerprint> {
        let mut change_ticks: Vec<Ticks> = Vec::new();
        let mut previous = Input::default();
        for (tick, input) in (0..).zip(self.inputs.iter()) {
            if input != previous {
                change_ticks.push(tick);
            }
            previous = input;
        }
        let midway = change_ticks.get(MIN_INPUT_CHANGES.max(change_ticks.len() / 2))?;
        self.checkpoints.get((midway / CHECKPOINT_TICKS) as usize).copied()
    }

    /// The file as the game would write it, without any padding that was added to `uploaded`.
    pub(crate) fn repack(&self, uploaded: &[u8]) -> Result<Vec<u8>, String> {
        let shorten = |text: &str, limit| text.chars().take(limit).collect::<String>();
        let mut clean = Self { inputs: self.inputs.normalized(), ..self.clone() };
        clean.content.title = clean.content.title.map(|title| shorten(&title, MAX_TITLE_CHARS));
        let game = game_version(uploaded).unwrap_or_default();
        let file = clean.encode(&shorten(&game, MAX_VERSION_CHARS));
        // Our JSON layout may be longer than the uploaded one, so check the size limit again.
        decompress(&file)?;
        Ok(file)
    }
}
