//! Builds a new pack in memory, in formats that Tiled opens, and writes it to a folder.

mod starter;
mod tiled;

use std::collections::BTreeMap;
use std::path::Path;

use super::dungeon::DUNGEON_FOLDER;
use super::{Cell, EnemyTable, NotesFile, Quest, QuestFile, TileNames};
use crate::base::{Grid, RoomId};
use crate::content::{Pack, Problem, write_file};
pub(crate) use starter::starter;
use tiled::Tileset;

const PROJECT: &str = include_str!("../../../../resources/starter/pack.tiled-project");
/// Tiled 1.8 ignores a project on its command line unless there is a session beside it.
const SESSION: &str = include_str!("../../../../resources/starter/pack.tiled-session");

pub(crate) struct Scaffold {
    files: BTreeMap<String, Vec<u8>>,
    tileset: Tileset,
    pub(super) enemies: EnemyTable,
}

impl Scaffold {
    pub(super) fn new(enemies: EnemyTable) -> Result<Self, Problem> {
        Ok(Self { files: BTreeMap::new(), tileset: Tileset::for_enemies(&enemies)?, enemies })
    }

    pub fn add(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), contents.into());
    }

    /// Adds `stem.tmx`, and what Tiled needs to open it.
    pub(super) fn add_map(&mut self, stem: &str, cells: &Grid<Cell>) {
        self.add(format!("{stem}.tmx"), self.tileset.map(cells, &self.enemies));
        self.add(TileNames::PATH, self.tileset.to_tsx());
        self.add("pack.tiled-project", PROJECT);
        self.add("pack.tiled-session", SESSION);
    }

    pub(super) fn add_room(&mut self, id: RoomId, cells: &Grid<Cell>) {
        self.add_room_in(DUNGEON_FOLDER, id, cells);
    }

    fn add_room_in(&mut self, folder: &str, id: RoomId, cells: &Grid<Cell>) {
        self.add_map(&format!("{folder}/{id}"), cells);
        self.add(format!("{folder}/dungeon.world"), tiled::world());
    }

    /// A pack that holds a quest. `enemies` is the table that its cells refer to.
    pub fn of_quest(quest: &Quest, enemies: EnemyTable) -> Result<Self, Problem> {
        let mut scaffold = Self::new(enemies)?;
        if let Some(file) = &quest.file {
            scaffold.add(QuestFile::PATH, file.canonical());
        }
        for (folder, dungeon) in QuestFile::folders(quest.file.as_ref()).iter().zip(&quest.dungeons)
        {
            scaffold.add(NotesFile::path(folder), dungeon.notes_file().canonical());
            for (&id, room) in &dungeon.rooms {
                scaffold.add_room_in(folder, id, &room.cells);
            }
        }
        Ok(scaffold)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The scaffold's text files, layered over the built-in content.
    pub(super) fn pack(&self) -> Pack {
        let mut pack = Pack::built_in();
        for (path, bytes) in &self.files {
            if let Ok(text) = str::from_utf8(bytes) {
                pack = pack.with_file(path, text);
            }
        }
        pack
    }

    /// Writes nothing unless the folder is new or empty. Hidden files, like `.git`, do not count.
    pub fn write(&self, folder: &Path) -> Result<(), Problem> {
        let fix = "so nothing was written; name a new or an empty folder";
        let error = |cause: &str| Problem::in_file(folder.display(), format!("{cause}, {fix}"));
        if folder.symlink_metadata().is_ok() {
            let mut entries = std::fs::read_dir(folder)
                .map_err(|cause| error(&format!("this cannot be opened as a folder ({cause})")))?;
            let is_hidden = |name: std::ffi::OsString| name.as_encoded_bytes().starts_with(b".");
            if !entries.all(|entry| entry.is_ok_and(|entry| is_hidden(entry.file_name()))) {
                return Err(error("this folder already has files in it"));
            }
        }
        self.files.iter().try_for_each(|(path, bytes)| write_file(&folder.join(path), bytes))
    }
}

#[cfg(test)]
mod tests;
