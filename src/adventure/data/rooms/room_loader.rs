//! The room loader: reads a room from a Tiled map (`tmx`) or from a CSV (`csv`).

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::{Cell, Notes, ParsedRoom, Room, TileNames, csv, tmx};
use crate::adventure::data::EnemyTable;
use crate::content::{ContentPath, MAX_FILE_MB, Pack, Problem, Problems, Source};

pub(crate) struct RoomLoader<'a> {
    pub(super) pack: &'a Pack,
    pub(super) enemies: &'a EnemyTable,
    /// Loaded when a CSV first uses a tile id.
    pub(super) tile_names: OnceCell<Result<TileNames, Problem>>,
}

impl<'a> RoomLoader<'a> {
    pub fn new(pack: &'a Pack, enemies: &'a EnemyTable) -> Self {
        Self { pack, enemies, tile_names: OnceCell::new() }
    }

    pub fn is_room_file(path: &ContentPath) -> bool {
        path.has_extension("tmx") || path.has_extension("csv")
    }

    /// Whether a file's content is a room. Both rooms and wave files may be named `.csv`.
    #[cfg(native)]
    pub fn holds_a_room(&self, path: &ContentPath) -> bool {
        let Ok(source) = self.pack.source(path, MAX_FILE_MB) else {
            return Self::is_room_file(path);
        };
        is_tiled(path, &source) || csv::looks_like_room(self, &source)
    }

    /// Returns the room even if some cells are invalid, so that the rest is checked in the same pass.
    pub fn load(&self, path: &ContentPath, problems: &mut Problems) -> Option<ParsedRoom> {
        let source = problems.ok_or_report(self.pack.source(path, MAX_FILE_MB))?;
        let spanned = if is_tiled(path, &source) {
            tmx::read(self, path, &source, problems)?
        } else {
            csv::read(self, &source, problems)?
        };
        let cells = spanned.map(|_, (cell, _)| cell.unwrap_or(Cell::Floor));
        Some(ParsedRoom { room: Room { cells, notes: Notes::default() }, source, spanned })
    }

    /// The room files of one layer by name. A room that is there twice is an error.
    pub fn files_by_stem(
        files: Vec<ContentPath>,
        problems: &mut Problems,
    ) -> BTreeMap<String, ContentPath> {
        let mut by_stem = BTreeMap::new();
        for path in files.into_iter().filter(Self::is_room_file) {
            if let Some(duplicate) = by_stem.insert(path.stem().into_owned(), path) {
                let message = "this room is here as both .tmx and .csv; move one of them away";
                problems.push(Problem::in_file(duplicate.path().display(), message));
            }
        }
        by_stem
    }
}

fn is_tiled(path: &ContentPath, source: &Source) -> bool {
    let text = source.text().trim_start();
    let is_json_map = text.starts_with('{') && text.contains("\"layers\"");
    path.has_extension("tmx") || text.starts_with('<') || is_json_map
}
