//! The sort order of results on a board.

use crate::base::{MAX_RUN_TICKS, Mode, Outcome, Ranking, Ticks};
use crate::replay::Report;

/// Each of the three measures gets this many bits, so that a database can index them as one number.
const BITS: u32 = 21;
const MAX_VALUE: u32 = (1 << BITS) - 1;
const _: () = assert!(MAX_RUN_TICKS <= MAX_VALUE);

/// A result's sort key. A better result is smaller, so sorting puts the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Standing(i64);

impl Standing {
    pub fn new(mode: Mode, score: u32, points: u32, ticks: Ticks) -> Self {
        let inverted = |count: u32| i64::from(MAX_VALUE.saturating_sub(count));
        let high_bits = match mode.info().ranking {
            Ranking::Time => 0,
            Ranking::Score => inverted(score) << BITS,
            Ranking::ScoreThenPointsUnlessWon if score >= mode.info().levels.into() => {
                inverted(score) << BITS
            }
            Ranking::ScoreThenPoints | Ranking::ScoreThenPointsUnlessWon => {
                inverted(score) << BITS | inverted(points)
            }
        };
        Self(high_bits << BITS | i64::from(ticks.min(MAX_VALUE)))
    }

    /// Returns `None` for a race that was not won, because it is not listed on a board.
    pub fn of(mode: Mode, report: &Report) -> Option<Self> {
        let counts = !mode.is_ranked_by_time() || report.outcome == Outcome::Won;
        counts.then(|| Self::new(mode, report.score, report.points.unwrap_or(0), report.ticks))
    }

    /// The number that the database stores. Changing it needs a migration.
    #[cfg(native)]
    pub fn number(self) -> i64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn survival_sorts_by_score_then_points_then_time() {
        let best_first =
            [(3, 0, MAX_RUN_TICKS), (2, u32::MAX, 900), (2, 9, 10), (2, 9, 11), (0, 0, 1)];
        let standings = best_first.map(|(s, k, t)| Standing::new(Mode::Survival, s, k, t));
        assert!(standings.is_sorted_by(|better, worse| better < worse));
    }

    #[test]
    fn the_depths_sort_wins_by_time_and_other_runs_by_floors_then_points() {
        let best_first = [(5, 1, 100), (5, 900, 101), (4, 900, 500), (4, 899, 10), (3, 9999, 1)];
        let standings = best_first.map(|(s, k, t)| Standing::new(Mode::Depths, s, k, t));
        assert!(standings.is_sorted_by(|better, worse| better < worse));
    }

    #[test]
    fn the_dungeon_sorts_by_time_alone() {
        assert!(Standing::new(Mode::Dark, 0, 0, 99) < Standing::new(Mode::Dark, 50, 50, 100));
    }
}
