//! Detects the kind of a single file from its folder in a pack, its name and its text.

use std::path::Path;

use crate::adventure::data::Waves;
use crate::content::{ContentPath, MAX_FILE_MB, Pack, Soundtrack, Source, art};

const TABLE_FOLDER: &str = "resources/data";
const AUDIO_EXTENSIONS: [&str; 9] =
    ["wav", "ogg", "mp3", "flac", "opus", "m4a", "aif", "aiff", "mid"];
/// The first words of the lines that only a song has.
const SONG_KEYWORDS: [&str; 7] =
    ["step", "pulse1", "pulse2", "triangle", "noise", "tempo", "instrument"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum FileKind {
    /// Holds the name of the built-in table that it replaces.
    Table(String),
    UnknownToml,
    RoomNotes,
    Manifest,
    Sound,
    TextArt,
    Palette,
    /// A PNG, or the index of one.
    SpriteSheet,
    /// A Tiled tileset or template.
    Tileset,
    World,
    KeyScript,
    Replay,
    /// A room, a maze or a wave file. Telling these apart needs the pack's enemies.
    MapOrWaves,
}

impl FileKind {
    /// `folder` is the one that the file is in within its pack, or "".
    pub fn of(file: &Path, folder: &str) -> Self {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let (stem, extension) = name.split_once('.').unwrap_or((&name, ""));
        let has_extension = |wanted: &str| extension.split('.').any(|part| part == wanted);
        let source = Pack::built_in().source(&ContentPath::OnDisk(file.into()), MAX_FILE_MB);
        let source = source.unwrap_or_else(|_| Source::new("", ""));
        let lines = || source.uncommented_lines().map(|(_, line)| line.trim());
        let has_commas = lines().any(|line| line.contains(','));
        match folder {
            Waves::FOLDER => Self::MapOrWaves,
            _ if has_extension("png") => Self::SpriteSheet,
            _ if has_extension("toml") => Self::of_toml(file, stem, &source),
            _ if ["tsx", "tx", "tsj", "tj"].into_iter().any(has_extension) => Self::Tileset,
            _ if has_extension("world") => Self::World,
            _ if has_extension("keys") => Self::KeyScript,
            _ if has_extension("replay") => Self::Replay,
            _ if AUDIO_EXTENSIONS.into_iter().any(has_extension) => Self::Sound,
            _ if name == "palette.txt" && !has_commas => Self::Palette,
            Soundtrack::FOLDER => Self::Sound,
            art::TEXT_FOLDER => Self::TextArt,
            // A song has a tempo and a voice. One such line could be the title of a wave file.
            _ if lines().filter(|line| is_song_line(line)).count() >= 2 => Self::Sound,
            _ if !has_commas && lines().any(is_sprite_header) => Self::TextArt,
            _ => Self::MapOrWaves,
        }
    }

    fn of_toml(file: &Path, stem: &str, source: &Source) -> Self {
        if file.with_extension("png").is_file() {
            return Self::SpriteSheet;
        }
        let keys = source.toml_keys("");
        let pack = Pack::built_in();
        let tables = pack.by_stem(TABLE_FOLDER, |_| true);
        if tables.contains_key(stem) {
            return Self::Table(stem.into());
        }
        if stem == "pack"
            || keys.iter().any(|key| ["dungeons", "title", "author"].contains(&&**key))
        {
            return Self::Manifest;
        }
        if stem == "rooms" || keys.iter().any(|key| key == "rooms") {
            return Self::RoomNotes;
        }
        // A copy under another name is the table that it shares most of its keys with.
        let shared_keys = |path: &ContentPath| {
            let table = pack.source(path, MAX_FILE_MB);
            let known = table.map(|table| table.toml_keys("")).unwrap_or_default();
            known.iter().filter(|key| keys.contains(key)).count()
        };
        let best = tables.iter().map(|(name, path)| (shared_keys(path), name)).max();
        match best {
            Some((1.., name)) => Self::Table(name.clone()),
            _ => Self::UnknownToml,
        }
    }
}

fn is_song_line(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let is_keyword = words.next().is_some_and(|word| SONG_KEYWORDS.contains(&word));
    is_keyword && words.next().is_some()
}

/// A title like `== My waves ==` is not a header.
fn is_sprite_header(line: &str) -> bool {
    line.strip_prefix("==").is_some_and(|rest| !rest.ends_with('=') && !rest.is_empty())
}
