//! Finds and lists a user's files in the same way on every operating system.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Files and folders that an operating system creates. macOS names its icon file with a line break.
const SYSTEM_NAMES: [&str; 6] =
    ["desktop.ini", "thumbs.db", "ehthumbs.db", "icon\r", "__macosx", "$recycle.bin"];
/// Backups, temporary files, shortcuts, and the download marks that Windows leaves on other systems.
const SYSTEM_SUFFIXES: [&str; 7] =
    ["~", ".bak", ".orig", ".swp", ".tmp", ".lnk", "zone.identifier"];

/// Whether a file is hidden, or was made by an operating system or an editor.
fn is_system_file(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.starts_with(['.', '~', '#'])
        || SYSTEM_NAMES.contains(&name.as_str())
        || SYSTEM_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
}

/// The names of the files and folders in a folder, without system files.
pub(crate) fn entries(folder: &Path) -> BTreeSet<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| !is_system_file(name)).collect()
}

/// `root.join(path)`, where each part of `path` matches in any letter case. An exact match wins.
pub(crate) fn join_ignoring_case(root: &Path, path: impl AsRef<Path>) -> PathBuf {
    let mut joined = root.to_owned();
    for part in path.as_ref() {
        let mut next = joined.join(part);
        if !next.exists()
            && let Some(name) = entries(&joined).iter().find(|name| part.eq_ignore_ascii_case(name))
        {
            next = joined.join(name);
        }
        joined = next;
    }
    joined
}
