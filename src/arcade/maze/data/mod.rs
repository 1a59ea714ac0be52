//! Maze's data: its table and its map.

mod build_layout;
mod ghost_house;
mod layout;
mod map_file;
mod size;
mod table;

use std::collections::BTreeMap;

use crate::content::tables::read_table;
use crate::content::{ContentPath, FileOverrides, MAX_FILE_MB, Pack, Problems};
pub(crate) use layout::{Ground, Layout};
pub(crate) use map_file::Piece;
use map_file::Quarter;
#[cfg(native)]
use map_file::looks_like_a_maze;
pub(crate) use size::{Distances, MazeSize};
pub(crate) use table::{CherryConfig, MazeTable, StudentStats};

#[derive(Debug)]
pub(crate) struct MazeData {
    pub table: MazeTable,
    pub layout: Layout,
    canonical: BTreeMap<String, String>,
}

impl MazeData {
    pub const MAP: &str = "maps/maze/level.csv";

    pub fn load(pack: &Pack, overrides: &FileOverrides, problems: &mut Problems) -> Option<Self> {
        let mut canonical = BTreeMap::new();
        let table = read_table(pack, "maze", &mut canonical, problems);
        let path = overrides.room.clone().unwrap_or_else(|| ContentPath::packed(Self::MAP));
        let source = problems.ok_or_report(pack.source(&path, MAX_FILE_MB))?;
        let quarter = Quarter::read(&source, problems)?;
        let layout = build_layout::build_layout(&quarter, problems)?;
        canonical.insert(Self::MAP.into(), quarter.canonical());
        Some(Self { table: table?, layout, canonical })
    }

    #[cfg(native)]
    pub fn is_maze_file(pack: &Pack, path: &ContentPath) -> bool {
        pack.source(path, MAX_FILE_MB).is_ok_and(|source| looks_like_a_maze(&source))
    }

    pub fn canonical(&self) -> BTreeMap<String, String> {
        self.canonical.clone()
    }
}

#[cfg(test)]
pub(crate) mod tests;
