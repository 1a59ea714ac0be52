//! Recognises the files that operating systems and editors leave in a folder.

/// macOS names its icon file with a line break.
const SYSTEM_NAMES: [&str; 6] =
    ["desktop.ini", "thumbs.db", "ehthumbs.db", "icon\r", "__macosx", "$recycle.bin"];
/// Backups, temporary files, shortcuts, and the download marks that Windows leaves on other systems.
const TEMP_SUFFIXES: [&str; 7] = ["~", ".bak", ".orig", ".swp", ".tmp", ".lnk", "zone.identifier"];

/// Whether a file is hidden, or was made by an operating system or an editor.
pub(super) fn is_system_file(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.starts_with(['.', '~', '#'])
        || SYSTEM_NAMES.contains(&name.as_str())
        || TEMP_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
}
