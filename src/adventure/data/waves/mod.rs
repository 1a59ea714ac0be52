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
    /// It ends when the enemy that it names first is dead.
    Boss,
}

impl WaveKind {
    const SPELLINGS: [(&str, Self); 9] = [
        ("D", Self::Fight),
        ("S", Self::Shop),
        ("P", Self::Party),
        ("B", Self::Boss),
        ("default", Self::Fight),
        ("normal", Self::Fight),
        ("shop", Self::Shop),
        ("party", Self::Party),
        ("boss", Self::Boss),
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
            Self::Boss => 'B',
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
pub(crate) struct Waves {
    list: Vec<Wave>,
    /// False if the file says `relics=off`.
    pub has_relics: bool,
}

impl Waves {
    pub const FOLDER: &str = "waves";
    pub const DEFAULT: &str = "default";

    /// The first line of the canonical text of a file without relics.
    pub const NO_RELICS: &str = "relics=off\n";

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
        &self.list
    }

    pub fn fights_per_lap(&self) -> u32 {
        self.fights_before(self.list.len())
    }

    /// How many of the first `lines` lines are not shops.
    pub fn fights_before(&self, lines: usize) -> u32 {
        self.list[..lines].iter().filter(|wave| wave.kind != WaveKind::Shop).count() as u32
    }

    /// Whether the last fight is a boss. Winning that fight is the run's victory.
    pub fn ends_with_boss(&self) -> bool {
        let last_fight = self.list.iter().rfind(|wave| wave.kind != WaveKind::Shop);
        last_fight.is_some_and(|wave| wave.kind == WaveKind::Boss)
    }

    /// The canonical text, which is the same for every way to write these waves.
    pub fn canonical(&self, enemies: &EnemyTable) -> String {
        let mut text = String::from(if self.has_relics { "" } else { Self::NO_RELICS });
        for wave in &self.list {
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
