//! What Maze is played with: its table and its map.

mod house;
mod layout;
mod quarter;
mod size;
mod survey;
mod table;

use std::collections::BTreeMap;

pub(crate) use layout::{Ground, Layout};
pub(crate) use quarter::Piece;
pub(crate) use size::{Distances, MazeSize};
pub(crate) use table::{CherryRules, MazeTable, StudentRules};

use self::quarter::{Quarter, looks_like_a_maze};
use crate::content::pack::LARGEST_FILE_MB;
use crate::content::{Address, Choice, Pack, Problems, tables};

#[derive(Debug)]
pub(crate) struct MazeData {
    pub table: MazeTable,
    pub layout: Layout,
    canonical: BTreeMap<String, String>,
}

impl MazeData {
    pub const MAP: &str = "maps/maze/level.csv";

    pub fn load(pack: &Pack, choice: &Choice, problems: &mut Problems) -> Option<Self> {
        let mut canonical = BTreeMap::new();
        let table = tables::read(pack, "maze", &mut canonical, problems);
        let address = choice.room.clone().unwrap_or_else(|| Address::packed(Self::MAP));
        let source = problems.note(pack.source(&address, LARGEST_FILE_MB))?;
        let quarter = Quarter::read(&source, problems)?;
        let layout = survey::survey(&quarter, problems)?;
        canonical.insert(Self::MAP.into(), quarter.canonical());
        Some(Self { table: table?, layout, canonical })
    }

    pub fn is_held_by(pack: &Pack, address: &Address) -> bool {
        pack.source(address, LARGEST_FILE_MB).is_ok_and(|source| looks_like_a_maze(&source))
    }

    pub fn canonical(&self) -> BTreeMap<String, String> {
        self.canonical.clone()
    }
}

#[cfg(test)]
pub(crate) mod tests;
