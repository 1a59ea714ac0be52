//! Checks a single file, according to its kind.

use std::path::Path;

use super::checker::Checker;
use super::file_kind::FileKind;
use super::summary::Contents;
use crate::adventure::data::{
    Arena, NotesFile, ParsedDungeon, QuestFile, Templates, check_tileset, check_unused_files,
    load_survival_maps,
};
use crate::adventure::view::{check_art, check_sounds};
use crate::arcade::maze::data::MazeData;
use crate::content::art::{self, Picture};
use crate::content::tables::table_path;
use crate::content::{
    ContentPath, KeyScript, MAX_FILE_MB, Pack, Problem, Problems, Soundtrack, Source,
};

impl Checker {
    /// `path_in_pack` is empty if the file is outside `pack`.
    pub fn of_file(
        file: &Path,
        path_in_pack: &str,
        pack: Pack,
        problems: &mut Problems,
    ) -> Option<Self> {
        let folder = path_in_pack.rsplit_once('/').map_or("", |(folder, _)| folder);
        let kind = FileKind::of(file, folder);
        let pack = match &kind {
            FileKind::Table(name) => pack.with_file_on_disk(&table_path(name), file),
            FileKind::Manifest => pack.with_file_on_disk(QuestFile::PATH, file),
            FileKind::Palette => pack.with_file_on_disk(art::PALETTE_PATH, file),
            FileKind::RoomNotes if folder.is_empty() => {
                pack.with_file_on_disk(&NotesFile::path(ParsedDungeon::FOLDER), file)
            }
            _ => pack,
        };
        let mut checker = Self::new(pack, problems)?;
        checker.contents = checker.check_file(file, folder, &kind, problems);

        // These checks cover a whole pack, so only what they say about this file is kept.
        let mut found = Problems::default();
        check_unused_files(&checker.pack, &mut found);
        match &kind {
            FileKind::SpriteSheet | FileKind::TextArt | FileKind::RoomNotes => {
                check_art(&checker.pack, &mut found)
            }
            FileKind::Table(name) if name == "enemies" => check_art(&checker.pack, &mut found),
            FileKind::Sound => check_sounds(&checker.pack, &mut found),
            _ => {}
        }
        for problem in found.listed().iter().filter(|problem| is_about(problem, file, &kind)) {
            if !problems.listed().iter().any(|known| known.message == problem.message) {
                problems.push(problem.clone());
            }
        }
        Some(checker)
    }

    fn check_file(
        &mut self,
        file: &Path,
        folder: &str,
        kind: &FileKind,
        problems: &mut Problems,
    ) -> Option<Contents> {
        let path = ContentPath::OnDisk(file.into());
        let source = self.pack.source(&path, MAX_FILE_MB);
        let error = |message| Err(Problem::in_file(file.display(), message));
        let checked = match kind {
            FileKind::MapOrWaves if folder == Templates::FOLDER => {
                self.check_templates(Some(&path.stem()), problems);
                // This only reads its cells, for the summary and the map.
                return self.check_room(&path, &mut Problems::default());
            }
            FileKind::RoomNotes if folder == Templates::FOLDER => {
                self.check_templates(None, problems);
                return source.ok()?.toml().ok().map(Contents::Table);
            }
            FileKind::Manifest => return self.check_dungeon(problems),
            FileKind::MapOrWaves => {
                let in_room_folder = folder == Arena::FOLDER || self.is_dungeon_folder(folder);
                let is_maze = folder == "maps/maze"
                    || (!in_room_folder && MazeData::is_maze_file(&self.pack, &path));
                return if is_maze {
                    self.check_maze(Some(path), problems)
                } else if in_room_folder || self.loader().holds_a_room(&path) {
                    self.check_room(&path, problems)
                } else {
                    self.check_waves(&path, problems)
                };
            }
            FileKind::Table(name) => {
                self.check_table(name, problems);
                // Its errors have been reported already.
                return source.ok()?.toml().ok().map(Contents::Table);
            }
            FileKind::RoomNotes => return self.check_notes(&problems.ok_or_report(source)?, folder, problems),
            FileKind::World => return self.check_world(file, &problems.ok_or_report(source)?, folder, problems),
            FileKind::Tileset => {
                check_tileset(&problems.ok_or_report(source)?, &self.tables.enemies, problems);
                Ok(Contents::File("a Tiled tileset or template"))
            }
            FileKind::KeyScript => {
                for error in KeyScript::load(file).err().unwrap_or_default().listed() {
                    problems.push(error.clone());
                }
                Ok(Contents::File("a key script"))
            }
            FileKind::Sound => Soundtrack::check_file(&self.pack, &path).map(|sound| Contents::of_sound(&sound)),
            FileKind::TextArt => art::bake_sheet(&self.pack, &path).and_then(|sheet| Contents::of_index(&sheet.index)),
            FileKind::Palette => art::check_palette(&self.pack).map(|()| Contents::File("a palette")),
            FileKind::SpriteSheet => check_sprite_sheet(file),
            FileKind::Replay => error("this is a replay; check it with eaglekeep replay FILE --verify"),
            FileKind::UnknownToml => source.and_then(|source| source.toml::<toml::Table>()).and(error(
                "this is none of the game's tables; name it like one of them, such as hero.toml",
            )),
        };
        problems.ok_or_report(checked)
    }

    fn is_dungeon_folder(&self, folder: &str) -> bool {
        folder == ParsedDungeon::FOLDER || self.dungeon_folders().iter().any(|own| own == folder)
    }

    fn check_notes(
        &self,
        source: &Source,
        folder: &str,
        problems: &mut Problems,
    ) -> Option<Contents> {
        let notes_file: NotesFile =
            problems.unless_errors(|problems| source.toml_reporting(problems))?;
        // In a pack, the rooms that it names must exist.
        if self.is_dungeon_folder(folder) {
            ParsedDungeon::read(&self.pack, folder, &self.tables.enemies, problems);
        } else if folder == Arena::FOLDER {
            load_survival_maps(&self.pack, None, &self.survival_tables.enemies, problems);
        }
        Some(Contents::Notes(notes_file.rooms))
    }

    /// The game never reads a world, so this checks the rooms that Tiled shows in it.
    fn check_world(
        &mut self,
        file: &Path,
        source: &Source,
        folder: &str,
        problems: &mut Problems,
    ) -> Option<Contents> {
        let world = serde_json::from_str::<serde_json::Value>(source.text()).map_err(|error| {
            let message = "this is not a whole Tiled world; save it again";
            source.problem(source.span_at(error.line(), error.column()), message)
        });
        let world = problems.ok_or_report(world)?;
        if folder == ParsedDungeon::FOLDER {
            return self.check_dungeon(problems);
        }
        let listed = world["maps"].as_array().into_iter().flatten();
        let names: Vec<_> = listed.filter_map(|map| map["fileName"].as_str()).collect();
        if names.is_empty() {
            let message =
                "this Tiled world lists no maps; put it and its rooms in a pack's maps/dungeon/";
            problems.push(Problem::in_file(file.display(), message));
        }
        for name in names {
            self.check_room(&ContentPath::OnDisk(file.with_file_name(name)), problems);
        }
        Some(Contents::File("a Tiled world"))
    }
}

/// A PNG with its index, or a picture that has none, like the tileset's.
fn check_sprite_sheet(file: &Path) -> Result<Contents, Problem> {
    let (png, index) = (file.with_extension("png"), file.with_extension("toml"));
    let pack = Pack::built_in();
    if !index.is_file() {
        Picture::load(&pack, &ContentPath::OnDisk(file.into()))?;
        return Ok(Contents::File("a picture"));
    }
    let index_path = format!("{}/sheet.toml", art::SHEET_FOLDER);
    let pack = pack.with_file_on_disk(&index_path, &index);
    let pack = pack.with_file_on_disk(&format!("{}/sheet.png", art::SHEET_FOLDER), &png);
    art::Atlas::load(&pack)?;
    Contents::of_index(&pack.text(&index_path)?)
}

/// A sheet and its index count as one file.
fn is_about(problem: &Problem, file: &Path, kind: &FileKind) -> bool {
    let Ok(mut named) = Path::new(&problem.file).canonicalize() else { return false };
    let Ok(mut file) = file.canonicalize() else { return false };
    if *kind == FileKind::SpriteSheet {
        named.set_extension("");
        file.set_extension("");
    }
    named == file
}
