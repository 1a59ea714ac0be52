//! Tells what a single file is, from its place in a pack, its name and its text.

use std::path::Path;

use crate::adventure::data::{RoomLoader, Waves};
use crate::arcade::maze::data::MazeData;
use crate::content::{ContentPath, Pack, Soundtrack, Source, art};

pub(super) const TABLE_FOLDER: &str = "resources/data";
const MAX_FILE_MB: usize = 8;
const AUDIO_EXTENSIONS: [&str; 9] =
    ["wav", "ogg", "mp3", "flac", "opus", "m4a", "aif", "aiff", "mid"];
/// The first words of the lines that only a text score has.
const SCORE_KEYWORDS: [&str; 7] =
    ["step", "pulse1", "pulse2", "triangle", "noise", "tempo", "instrument"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum FileKind {
    /// With the name of the built-in table that it replaces.
    Table(String),
    UnknownToml,
    RoomNotes,
    Sound,
    TextArt,
    Palette,
    /// A PNG, or the index of one.
    Sheet,
    /// A Tiled tileset or template.
    Tileset,
    World,
    KeyScript,
    Replay,
    /// A room, a maze or a wave file. Telling these apart needs the pack's enemies.
    Rows,
}

impl FileKind {
    /// `folder` is the one that the file is in within its pack, or "".
    pub fn of(file: &Path, folder: &str) -> Self {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let (stem, extension) = name.split_once('.').unwrap_or((&name, ""));
        let is = |wanted: &str| extension.split('.').any(|part| part == wanted);
        let source = Pack::built_in().source(&ContentPath::Loose(file.into()), MAX_FILE_MB);
        let source = source.unwrap_or_else(|_| Source::new("", ""));
        let lines = || source.uncommented_lines().map(|(_, line)| line.trim());
        let has_commas = lines().any(|line| line.contains(','));
        match folder {
            Waves::FOLDER => Self::Rows,
            _ if is("png") => Self::Sheet,
            _ if is("toml") => Self::of_toml(file, stem, &source),
            _ if ["tsx", "tx", "tsj", "tj"].into_iter().any(is) => Self::Tileset,
            _ if is("world") => Self::World,
            _ if is("keys") => Self::KeyScript,
            _ if is("replay") => Self::Replay,
            _ if AUDIO_EXTENSIONS.into_iter().any(is) => Self::Sound,
            _ if name == "palette.txt" && !has_commas => Self::Palette,
            Soundtrack::FOLDER => Self::Sound,
            art::TEXT_FOLDER => Self::TextArt,
            // A score has a tempo and a voice. One such line could be the title of a wave file.
            _ if lines().filter(|line| is_score_line(line)).count() >= 2 => Self::Sound,
            _ if !has_commas && lines().any(is_sprite_header) => Self::TextArt,
            _ => Self::Rows,
        }
    }

    fn of_toml(file: &Path, stem: &str, source: &Source) -> Self {
        if file.with_extension("png").is_file() {
            return Self::Sheet;
        }
        let keys = source.toml_keys("");
        let pack = Pack::built_in();
        let tables = pack.by_stem(TABLE_FOLDER, |_| true);
        if tables.contains_key(stem) {
            return Self::Table(stem.into());
        }
        if stem == "rooms" || keys.iter().any(|key| key == "rooms") {
            return Self::RoomNotes;
        }
        // A copy under another name is the table that it shares most of its keys with.
        let shared_keys = |address: &ContentPath| {
            let table = pack.source(address, MAX_FILE_MB);
            let known = table.map(|table| table.toml_keys("")).unwrap_or_default();
            known.iter().filter(|key| keys.contains(key)).count()
        };
        let best = tables.iter().map(|(name, address)| (shared_keys(address), name)).max();
        match best {
            Some((1.., name)) => Self::Table(name.clone()),
            _ => Self::UnknownToml,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum RowsKind {
    Maze,
    Room,
    Waves,
}

impl RowsKind {
    pub fn of(pack: &Pack, loader: &RoomLoader<'_>, address: &ContentPath, folder: &str) -> Self {
        match folder {
            "maps/maze" => Self::Maze,
            "maps/dungeon" | "maps/survival" => Self::Room,
            _ if MazeData::is_held_by(pack, address) => Self::Maze,
            _ if loader.holds_a_room(address) => Self::Room,
            _ => Self::Waves,
        }
    }
}

fn is_score_line(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let is_keyword = words.next().is_some_and(|word| SCORE_KEYWORDS.contains(&word));
    is_keyword && words.next().is_some()
}

/// A title like `== My waves ==` is not a header.
fn is_sprite_header(line: &str) -> bool {
    line.strip_prefix("==").is_some_and(|rest| !rest.ends_with('=') && !rest.is_empty())
}
