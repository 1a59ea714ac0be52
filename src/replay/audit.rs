//! Verifies a stranger's replay: it must stay ranked, and may cost only so much work.

use super::{Replay, Report, Run};
use crate::base::{Ticks, Unranked};
use crate::content::Problem;

/// What a tick costs with nothing in it but the hero, where an enemy, shot or pickup costs one.
const EMPTY_TICK: u64 = 10;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Differs(Problem),
    Unranked(Unranked),
    OverBudget { at: Ticks },
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::Differs(problem)
    }
}

impl Run {
    /// The work of the latest tick. It is counted and not timed, so that every machine agrees.
    pub(crate) fn tick_work(&self) -> u64 {
        EMPTY_TICK + self.rules().work()
    }
}

impl Replay {
    /// Like [`Self::verify`], but stops at the first tick that is unranked or past the budget.
    pub(crate) fn audit(&self, mut budget: u64) -> Result<Report, Fault> {
        let run = self.play(|run| {
            if run.ticks() > 0 {
                let left = budget.checked_sub(run.tick_work());
                budget = left.ok_or(Fault::OverBudget { at: run.ticks() })?;
            }
            run.unranked().map_or(Ok(()), |cause| Err(Fault::Unranked(cause)))
        })?;
        Ok(run.report())
    }
}
