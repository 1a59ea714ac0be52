//! Finds the files in a pack that the game does not use, and suggests the right path for each.

use std::path::{Path, PathBuf};

use super::rooms::JSON_MESSAGE;
use super::{Arena, ParsedDungeon, QuestFile, RoomLoader, Templates, Waves};
use crate::base::RoomId;
use crate::content::{
    ContentPath, MAX_ZIP_MB, Pack, Problem, Problems, Soundtrack, TOP_FOLDERS, art,
    is_documentation, join_ignoring_case, names,
};

const DATA: &str = "resources/data";
const MAZE: &str = "maps/maze";
/// Each folder that the game reads, and what it reads there.
const FOLDERS: [(&str, &str); 9] = [
    (DATA, "tables with the built-in names, like hero.toml"),
    (Arena::FOLDER, "arena and shop (.tmx or .csv) and rooms.toml"),
    (MAZE, "level.csv"),
    (ParsedDungeon::FOLDER, "rooms like 5-2.tmx or 5-2.csv, and rooms.toml"),
    (Templates::FOLDER, "templates (.tmx or .csv) and rooms.toml"),
    (Soundtrack::FOLDER, "text scores (.txt), WAV and Ogg Vorbis"),
    (art::TEXT_FOLDER, "text art (.txt)"),
    (art::SHEET_FOLDER, "PNG sheets, each with a .toml index of the same name"),
    (Waves::FOLDER, "wave files"),
];
/// Files that Tiled uses, which may be anywhere in `maps/`.
const TILED_EXTENSIONS: [&str; 6] = ["tsx", "tx", "png", "world", "tiled-project", "tiled-session"];
const MAX_DEPTH: usize = 4;

/// The pack that a file is in, and the file's path in it in lower case.
pub(crate) fn containing_pack(file: &Path) -> Option<(PathBuf, String)> {
    let file = file.canonicalize().ok()?;
    let is_manifest = file.file_name()?.eq_ignore_ascii_case(QuestFile::PATH);
    let top = file.ancestors().skip(1).take(MAX_DEPTH).find(|folder| {
        let name = folder.file_name().unwrap_or_default();
        TOP_FOLDERS.iter().any(|top| name.eq_ignore_ascii_case(top))
    });
    let root = if is_manifest { &file } else { top? }.parent()?;
    // The player's home has a waves folder too, and is not a pack.
    if !["maps", "resources", QuestFile::PATH]
        .iter()
        .any(|name| join_ignoring_case(root, name).exists())
    {
        return None;
    }
    let parts = file.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy());
    let path = parts.collect::<Vec<_>>().join("/").to_ascii_lowercase();
    let current = std::env::current_dir().and_then(|path| path.canonicalize()).unwrap_or_default();
    let root = root.strip_prefix(current).unwrap_or(root);
    Some((if root == Path::new("") { Path::new(".") } else { root }.to_owned(), path))
}

/// Reports each file in the pack's folder that the game does not use.
pub(crate) fn check_unused_files(pack: &Pack, problems: &mut Problems) {
    let Some(root) = pack.root() else { return };
    let mut paths = Vec::new();
    for (name, is_folder) in pack.own_entries("") {
        // Outside its three top folders a pack may hold anything, such as drafts and replays.
        let lower = name.to_ascii_lowercase();
        let is_checked = if is_folder {
            names::closest(&lower, TOP_FOLDERS.into_iter()).or(similar_folder(&lower)).is_some()
        } else {
            folder_for_name(&lower).is_some()
        };
        if is_checked {
            match pack.own_paths_under(name, is_folder) {
                Ok(found) => paths.extend(found),
                Err(problem) => problems.push(problem.into_warning()),
            }
        }
    }
    let quest = QuestFile::load(pack, &mut Problems::default());
    let quest_folders = QuestFile::folders(quest.as_ref().and_then(Option::as_ref));
    for path in paths.iter().filter(|path| !is_documentation(path)) {
        let file = root.join(path);
        let lower = path.to_ascii_lowercase();
        let (folder, name) = lower.rsplit_once('/').unwrap_or(("", &lower));
        let packed = ContentPath::packed(&lower);
        let is_tiled_json = packed.has_extension("tmj") || packed.has_extension("json");
        if is_tiled_json && lower.starts_with("maps/") {
            // A JSON export is harmless if its source map is in the same folder.
            let has_map = pack.own_files(folder).iter().any(|own| {
                own.stem().eq_ignore_ascii_case(&packed.stem())
                    && (own.has_extension("tmx") || own.has_extension("csv"))
            });
            let error = Problem::in_file(file.display(), JSON_MESSAGE);
            let is_missed_room = packed.has_extension("tmj") && !has_map;
            problems.push(if is_missed_room { error } else { error.into_warning() });
        } else if folder != ParsedDungeon::FOLDER
            && (quest.is_none() || quest_folders.iter().any(|listed| listed == folder))
            && is_valid_name(ParsedDungeon::FOLDER, name)
        {
            // While pack.toml has errors, any folder may be one of its dungeons.
            continue;
        } else if folder == ParsedDungeon::FOLDER
            && is_valid_name(folder, name)
            && quest.is_some()
            && !quest_folders.iter().any(|it| it == folder)
        {
            let message =
                format!("the game does not use this file; list its folder in {}", QuestFile::PATH);
            problems.push(Problem::in_file(file.display(), message).into_warning());
        } else if let Some(reason) = why_unused(pack, root, path, folder, name) {
            let message = format!("the game does not use this file; {reason}");
            problems.push(Problem::in_file(file.display(), message).into_warning());
        }
    }
}

/// Returns `None` if the file is used. `folder` and `name` are the parts of `path`, in lower case.
fn why_unused(pack: &Pack, root: &Path, path: &str, folder: &str, name: &str) -> Option<String> {
    let packed = ContentPath::packed(format!("{folder}/{name}"));
    let is_in_maps = packed.path().starts_with("maps");
    if is_in_maps && TILED_EXTENSIONS.iter().any(|kind| packed.has_extension(kind)) {
        return None;
    }
    let known_folder = FOLDERS.iter().find(|(known, _)| *known == folder);
    if known_folder.is_none() && is_built_in(folder, name) {
        // A checkout of the game has the starter files that `new` copies.
        return None;
    }
    if !is_valid_name(folder, name) {
        return Some(match (likely_path(folder, name), known_folder) {
            (Some(likely), _) => format!("did you mean {likely}?"),
            (None, Some((_, files))) => format!("{folder}/ holds {files}"),
            (None, None) => {
                format!("move it to one of {}", FOLDERS.map(|(name, _)| name).join(", "))
            }
        });
    }

    let own_name = Path::new(path).file_name().unwrap_or_default();
    let own_files = pack.own_files(folder);
    let stem = packed.stem();
    let has_this_stem = |other: &&ContentPath| other.stem().eq_ignore_ascii_case(&stem);
    let winner = match folder {
        Soundtrack::FOLDER => Soundtrack::files(pack).values().find(has_this_stem).cloned(),
        Waves::FOLDER => {
            // Wave files whose names differ in letter case are both listed.
            let own_stem = Path::new(own_name).file_stem().unwrap_or_default().to_string_lossy();
            let files = pack.by_stem(folder, |_| true);
            files.get(&*own_stem).or(files.values().find(has_this_stem)).cloned()
        }
        art::SHEET_FOLDER
            if !own_files.iter().filter(has_this_stem).any(|other| other.has_extension("png")) =>
        {
            return Some(format!("add {stem}.png, which it is the index of"));
        }
        _ => None,
    };
    let winner = winner.map_or(Path::new(folder).join(own_name), |winner| winner.path().into());
    // The name that a file is read under is the path that it has in the folder or the zip.
    let read_as = pack.bytes(&ContentPath::packed(&winner), MAX_ZIP_MB).map(|(name, _)| name);
    let winner = PathBuf::from(read_as.unwrap_or_else(|error| error.file));
    let real = |path: PathBuf| path.canonicalize().unwrap_or(path);
    let is_used = real(winner.clone()) == real(root.join(path));
    let winner = winner.strip_prefix(root).unwrap_or(&winner);
    (!is_used).then(|| format!("it uses {} instead", winner.display()))
}

fn built_in_names(folder: &str) -> Vec<String> {
    let pack = Pack::built_in();
    let files = pack.layered_lists(folder).flatten();
    files.filter_map(|file| Some(file.path().file_name()?.to_str()?.to_owned())).collect()
}

fn is_built_in(folder: &str, name: &str) -> bool {
    built_in_names(folder).iter().any(|known| known == name)
}

/// Whether the game opens a file of this name in this folder.
fn is_valid_name(folder: &str, name: &str) -> bool {
    let packed = ContentPath::packed(name);
    let is_one_of = |kinds: &[&str]| kinds.iter().any(|kind| packed.has_extension(kind));
    let is_room = RoomLoader::is_room_file(&packed);
    match folder {
        DATA | MAZE => is_built_in(folder, name),
        Arena::FOLDER => {
            name == "rooms.toml" || (is_room && ["arena", "shop"].contains(&&*packed.stem()))
        }
        ParsedDungeon::FOLDER | Templates::FOLDER => name == "rooms.toml" || is_room,
        Soundtrack::FOLDER => is_one_of(&Soundtrack::EXTENSIONS),
        art::TEXT_FOLDER => is_one_of(&["txt"]),
        art::SHEET_FOLDER => is_one_of(&["png", "toml"]),
        Waves::FOLDER => true,
        _ => false,
    }
}

/// The game's folder whose last part is most like `name`.
fn similar_folder(name: &str) -> Option<&'static str> {
    let last_part = |folder: &'static str| folder.rsplit('/').next().unwrap_or(folder);
    let folders = FOLDERS.map(|(folder, _)| folder);
    let closest = names::closest(name, folders.map(last_part).into_iter())?;
    folders.into_iter().find(|&folder| last_part(folder) == closest)
}

/// The folder that a file belongs in, if its name alone shows that.
fn folder_for_name(name: &str) -> Option<&'static str> {
    let packed = ContentPath::packed(name);
    let has_room_id = packed.stem().parse::<RoomId>().is_ok();
    if (has_room_id && RoomLoader::is_room_file(&packed)) || name == "rooms.toml" {
        return Some(ParsedDungeon::FOLDER);
    }
    if packed.has_extension("wav") || packed.has_extension("ogg") {
        return Some(Soundtrack::FOLDER);
    }
    [DATA, Arena::FOLDER, MAZE].into_iter().find(|folder| is_valid_name(folder, name))
}

fn likely_path(folder: &str, name: &str) -> Option<String> {
    // An editor may have added an extension, as in hero.toml.txt.
    let shortened = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let similar = similar_folder(folder.rsplit('/').next().unwrap_or(folder));
    let folders = [similar, folder_for_name(name), folder_for_name(shortened)];
    for folder in folders.into_iter().flatten() {
        let mut candidates = vec![name, shortened];
        // In the other folders the author chooses the names, so built-in names are not suggested.
        let known = built_in_names(folder);
        if [DATA, Arena::FOLDER, MAZE].contains(&folder) {
            candidates.extend(names::closest(name, known.iter().map(String::as_str)));
        } else if folder == ParsedDungeon::FOLDER {
            candidates.extend(names::closest(name, ["rooms.toml"].into_iter()));
        }
        if let Some(name) = candidates.into_iter().find(|name| is_valid_name(folder, name)) {
            return Some(format!("{folder}/{name}"));
        }
    }
    None
}
