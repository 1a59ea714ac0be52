//! Wave files: each line is one wave, with a type and then `enemy:count` cells.

mod columns;
mod groups;
mod reader;
mod words;

use std::fmt::Write;

use super::{EnemyTable, KindId};
use crate::content::{ContentPath, Pack, Problems};

pub(crate) const MAX_WAVE_FILE_MB: usize = 1;
const MAX_WAVES: usize = 10_000;
const MAX_WAVE_SIZE: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WaveKind {
    Fight,
    Shop,
    Party,
}

impl WaveKind {
    const SPELLINGS: [(&str, Self); 7] = [
        ("D", Self::Fight),
        ("S", Self::Shop),
        ("P", Self::Party),
        ("default", Self::Fight),
        ("normal", Self::Fight),
        ("shop", Self::Shop),
        ("party", Self::Party),
    ];

    pub fn named(typed: &str) -> Option<Self> {
        let known = Self::SPELLINGS.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed));
        known.map(|&(_, kind)| kind)
    }

    pub fn letter(self) -> char {
        match self {
            Self::Fight => 'D',
            Self::Shop => 'S',
            Self::Party => 'P',
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wave {
    pub kind: WaveKind,
    /// In the order written, without empty groups. A shop has none.
    pub groups: Vec<(KindId, u32)>,
}

impl Wave {
    pub fn size(&self) -> u32 {
        self.groups.iter().map(|(_, count)| count).sum()
    }
}

/// A list of waves with at least one fight in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Waves(Vec<Wave>);

impl Waves {
    pub const FOLDER: &str = "waves";
    pub const DEFAULT: &str = "default";

    /// Where a replay keeps its waves, whatever their file was called.
    pub const DEFAULT_PATH: &str = "waves/default.txt";

    pub fn load(
        pack: &Pack,
        path: &ContentPath,
        enemies: &EnemyTable,
        problems: &mut Problems,
    ) -> Option<Self> {
        let source = problems.ok_or_report(pack.source(path, MAX_WAVE_FILE_MB))?;
        problems.unless_errors(|problems| reader::read(&source, enemies, problems))
    }

    pub fn all(&self) -> &[Wave] {
        &self.0
    }

    /// The canonical text, which is the same for every way to write these waves.
    pub fn canonical(&self, enemies: &EnemyTable) -> String {
        let mut text = String::new();
        for wave in &self.0 {
            text.push(wave.kind.letter());
            for &(kind, count) in &wave.groups {
                let _ = write!(text, ",{}:{count}", enemies.name(kind));
            }
            text.push('\n');
        }
        text
    }
}

#[cfg(test)]
mod tests;
