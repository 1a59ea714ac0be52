//! Wave files: settings, and then one wave on each line.
//!
//! A file is read in two stages. `scan` finds the settings and the clauses, such as `wait=5` and
//! `@north`, and blanks them out. `reader` then reads what is left as a spreadsheet of enemies and
//! counts, and `steps` joins the two by their positions.

mod columns;
#[cfg(any(web, test))]
pub(crate) mod completion;
mod gifts;
mod groups;
#[cfg(any(web, test))]
pub(crate) mod link;
#[cfg(native)]
mod outline;
mod print;
mod reader;
mod scan;
mod settings;
mod steps;
mod text;
mod variants;
mod wave;
mod words;

use super::{EnemyTable, KindId, RelicTable, Signal, Tables};
use crate::content::{ContentPath, Pack, Problems, Source};
pub(crate) use gifts::{Gift, Start};
#[cfg(native)]
pub(crate) use outline::{Outline, WaveOutline};
pub(crate) use settings::WaveSettings;
use variants::Variant;
pub(crate) use wave::{Entrance, Group, Step, Tenths, Wave, WaveKind};

pub(crate) const MAX_WAVE_FILE_MB: usize = 1;
const MAX_WAVES: usize = 10_000;
const MAX_WAVE_SIZE: u32 = 100_000;

/// What a wave file may name.
#[derive(Clone)]
pub(crate) struct WaveNames<'a> {
    pub enemies: &'a EnemyTable,
    pub relics: &'a RelicTable,
    /// The arena's named spawn points.
    pub spawns: Vec<Signal>,
    /// How many goods the shop has room for.
    pub shop_places: usize,
}

impl<'a> WaveNames<'a> {
    /// For a file that is read without its arena and shop.
    pub fn of_tables(tables: &'a Tables) -> Self {
        let (enemies, relics) = (&tables.enemies, &tables.relics);
        Self { enemies, relics, spawns: Vec::new(), shop_places: 0 }
    }
}

/// A list of waves with at least one fight in it.
#[derive(Clone, Debug)]
pub(crate) struct Waves {
    list: Vec<Wave>,
    pub settings: WaveSettings,
    variants: Vec<Variant>,
    /// The pack's enemies, followed by this file's variants.
    pub enemies: EnemyTable,
    /// The line of the file that each wave is on, from 1.
    #[cfg_attr(native, expect(dead_code, reason = "only the browser's editor reads it"))]
    pub line_numbers: Vec<usize>,
}

impl Waves {
    pub const FOLDER: &str = "waves";
    pub const DEFAULT: &str = "default";

    /// Where a replay keeps its waves, whatever their file was called.
    pub const DEFAULT_PATH: &str = "waves/default.txt";

    pub fn load(
        pack: &Pack,
        path: &ContentPath,
        names: &WaveNames<'_>,
        problems: &mut Problems,
    ) -> Option<Self> {
        Self::read(&problems.ok_or_report(pack.source(path, MAX_WAVE_FILE_MB))?, names, problems)
    }

    pub fn read(source: &Source, names: &WaveNames<'_>, problems: &mut Problems) -> Option<Self> {
        problems.unless_errors(|problems| reader::read(source, names, problems))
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

    pub fn ends_with_boss(&self) -> bool {
        let last_fight = self.list.iter().rfind(|wave| wave.kind != WaveKind::Shop);
        last_fight.is_some_and(|wave| wave.kind == WaveKind::Boss)
    }

    /// Whether winning the last fight is a victory.
    pub fn has_victory(&self) -> bool {
        self.settings.ends_in_win || self.ends_with_boss()
    }

    /// Whether it gives or sells anything.
    pub fn names_items(&self) -> bool {
        let has_goods = |wave: &Wave| !wave.rewards.is_empty() || !wave.stock.is_empty();
        !self.settings.start.gifts.is_empty() || self.list.iter().any(has_goods)
    }

    /// The rows of the pack's tables that its enemies are, or are variants of.
    pub fn table_kinds(&self) -> impl Iterator<Item = KindId> {
        self.list.iter().flat_map(Wave::groups).map(|group| {
            let variant = self.variants.iter().find(|variant| variant.id == group.kind);
            variant.map_or(group.kind, |variant| variant.base)
        })
    }

    /// The index that one of `earlier`'s waves has in this file, after lines were added or removed.
    #[cfg(native)]
    pub fn index_after_edit(&self, earlier: &Self, index: usize) -> usize {
        let (old, new) = (earlier.wave_lines(), self.wave_lines());
        let same_start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let from_end = old.iter().rev().zip(new.iter().rev());
        let same_end = from_end.take_while(|(old, new)| old == new).count();
        if index < same_start {
            return index;
        } else if old.len() - index <= same_end {
            return new.len() - (old.len() - index);
        }
        let name = &earlier.list[index].name;
        let is_same = |&other: &usize| {
            new[other] == old[index] || (name.is_some() && self.list[other].name == *name)
        };
        let nearest = (0..new.len()).filter(is_same).min_by_key(|other| other.abs_diff(index));
        nearest.unwrap_or(index.min(new.len() - 1))
    }
}

#[cfg(test)]
pub(crate) mod language_tests;
#[cfg(test)]
mod tests;
