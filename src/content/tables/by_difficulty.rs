//! A table's `[difficulty]` section.

use std::ops::Index;

use serde::Deserialize;

use crate::base::Difficulty;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ByDifficulty<T> {
    easy: T,
    normal: T,
    hard: T,
}

impl<T> Index<Difficulty> for ByDifficulty<T> {
    type Output = T;
    fn index(&self, difficulty: Difficulty) -> &T {
        match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
        }
    }
}
