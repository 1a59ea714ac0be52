//! A pack in a zip file. It is unpacked in memory, and nothing of it is ever written to disk.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::PathBuf;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::pack::is_top_entry;
use super::problem::file_too_large;
use super::{Problem, is_system_file, quoted};

pub(crate) const MAX_ZIP_MB: usize = 64;
const MAX_UNPACKED_MB: u64 = 256;
const MAX_FILES: usize = 10_000;
/// A pack may be inside this many folders, as when someone zips the folder that holds it.
const MAX_OUTER_FOLDERS: usize = 3;

#[derive(Debug)]
pub(super) struct Archive {
    pub path: PathBuf,
    /// Each file by its path in lower case, with the path as the zip spells it.
    files: BTreeMap<String, (String, Vec<u8>)>,
}

/// Whether some bytes begin as a zip file does.
pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

impl Archive {
    pub fn read(path: PathBuf, bytes: &[u8]) -> Result<Self, Problem> {
        let files = unpack(bytes).map_err(|message| Problem::in_file(path.display(), message))?;
        let outer = outer_folder(files.keys()).ok_or_else(|| {
            let message =
                "this zip is not one pack: a pack has pack.toml, maps/, waves/ or resources/";
            Problem::in_file(path.display(), message)
        })?;
        let mut by_key = BTreeMap::new();
        for (name, bytes) in files {
            let Some(name) = name.strip_prefix(&outer) else { continue };
            // Of two names that differ only in case, the one in small letters is the later, and wins.
            by_key.insert(name.to_ascii_lowercase(), (name.to_owned(), bytes));
        }
        Ok(Self { path, files: by_key })
    }

    /// The file's own spelling of a path that may be in any letter case, and its bytes.
    pub fn get(&self, path: &str) -> Option<&(String, Vec<u8>)> {
        self.files.get(&path.to_ascii_lowercase())
    }

    /// The names in a folder, each with whether it is a folder too.
    pub fn entries(&self, folder: &str) -> BTreeMap<String, bool> {
        let prefix = if folder.is_empty() {
            String::new()
        } else {
            format!("{folder}/").to_ascii_lowercase()
        };
        let inside =
            self.files.range(prefix.clone()..).take_while(|(key, _)| key.starts_with(&prefix));
        let entry = |rest: &str| {
            rest.split_once('/').map_or((rest.into(), false), |(name, _)| (name.into(), true))
        };
        inside.map(|(_, (name, _))| entry(&name[prefix.len()..])).collect()
    }
}

/// Every limit is checked against the zip's index before any file is unpacked.
fn unpack(bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, String> {
    let damaged = |error: &dyn std::fmt::Display| {
        format!("this zip cannot be read ({error}); make it again, with no password")
    };
    let too_large =
        || format!("it unpacks past the limit of {MAX_UNPACKED_MB} MB; make it smaller");
    if bytes.len() > MAX_ZIP_MB << 20 {
        return Err(file_too_large(MAX_ZIP_MB));
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    let (mut wanted, mut total, mut count) = (Vec::new(), 0_u64, 0);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|error| damaged(&error))?;
        let name = entry.name().replace('\\', "/");
        let parts: Vec<_> =
            name.split('/').filter(|part| !part.is_empty() && *part != ".").collect();
        let has_drive = name.get(1..2) == Some(":");
        if name.starts_with('/') || has_drive || parts.contains(&"..") || entry.is_symlink() {
            return Err(format!(
                "{} leads outside the pack; zip only the pack's own files",
                quoted(&name)
            ));
        }
        total = total.saturating_add(entry.size());
        count += usize::from(!name.ends_with('/'));
        if total > MAX_UNPACKED_MB << 20 {
            return Err(too_large());
        } else if count > MAX_FILES {
            return Err(format!("it is over the limit of {MAX_FILES} files; remove some"));
        } else if !name.ends_with('/') && !parts.iter().any(|part| is_system_file(part)) {
            wanted.push((index, parts.join("/"), entry.size()));
        }
    }
    let mut files = BTreeMap::new();
    for (index, name, size) in wanted {
        let (entry, mut contents) =
            (zip.by_index(index).map_err(|error| damaged(&error))?, Vec::new());
        entry.take(size + 1).read_to_end(&mut contents).map_err(|error| damaged(&error))?;
        if contents.len() as u64 != size {
            return Err(damaged(&format!(
                "{} is not the size that its index gives",
                quoted(&name)
            )));
        }
        files.insert(name, contents);
    }
    Ok(files)
}

/// The folder of the zip that is the pack, ending in a slash unless it is the top.
fn outer_folder<'a>(names: impl Iterator<Item = &'a String> + Clone) -> Option<String> {
    for depth in 0..=MAX_OUTER_FOLDERS {
        let mut folders = Vec::new();
        for name in names.clone() {
            let parts: Vec<_> = name.splitn(depth + 2, '/').collect();
            if parts.get(depth).is_some_and(|part| is_top_entry(part, parts.len() > depth + 1)) {
                folders
                    .push(parts[..depth].iter().map(|part| format!("{part}/")).collect::<String>());
            }
        }
        folders.dedup();
        if !folders.is_empty() {
            return folders.pop().filter(|_| folders.is_empty());
        }
    }
    None
}

/// A zip of these files, which is the same each time.
pub(super) fn write(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).expect("each name is new");
        zip.write_all(&bytes).expect("memory can be written to");
    }
    zip.finish().expect("memory can be written to").into_inner()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Pack;

    fn zip_of(names: &[&str]) -> Vec<u8> {
        write(names.iter().map(|&name| (name.to_owned(), b"D,gel:7".to_vec())))
    }

    fn error_of(bytes: &[u8]) -> String {
        Pack::from_zip("my.zip", bytes).unwrap_err().to_string()
    }

    #[test]
    fn a_pack_is_found_however_it_was_zipped() {
        for names in [
            &["waves/default.txt"][..],
            &["./waves/default.txt", "notes.txt"],
            &[
                "My Pack/Waves/Default.txt",
                "__MACOSX/My Pack/waves/._default.txt",
                "My Pack/.DS_Store",
            ],
            &["downloads\\mine\\waves\\default.txt"],
        ] {
            let pack = Pack::from_zip("my.zip", &zip_of(names)).unwrap();
            assert_eq!(pack.text("waves/default.txt").unwrap().text(), "D,gel:7", "{names:?}");
            assert_eq!(pack.own_files("waves").len(), 1, "{names:?}");
        }
    }

    #[test]
    fn a_zip_that_is_damaged_unsafe_or_no_pack_is_refused_with_the_cause() {
        for outside in ["../waves/a.txt", "waves/../../a.txt", "/waves/a.txt", "C:\\waves\\a.txt"] {
            assert!(error_of(&zip_of(&["waves/b.txt", outside])).contains("outside the pack"));
        }
        assert!(error_of(&zip_of(&["photo.png"])).contains("not one pack"));
        assert!(error_of(&zip_of(&["a/waves/a.txt", "b/waves/b.txt"])).contains("not one pack"));
        let whole = zip_of(&["waves/a.txt"]);
        assert!(error_of(&whole[..whole.len() - 9]).contains("cannot be read"));
        let many = write((0..=MAX_FILES).map(|number| (format!("waves/{number}"), Vec::new())));
        assert!(error_of(&many).contains("limit of 10000 files"));
    }

    #[test]
    fn a_pack_with_folders_too_deep_to_zip_is_refused_whole() {
        let zipped = |path| Pack::from_zip("my.zip", &zip_of(&[path])).unwrap().to_zip();
        assert!(zipped("maps/a/b/c/tiles.png").is_ok());
        let error = zipped("maps/a/b/c/d/tiles.png").unwrap_err();
        assert_eq!(error.file, "maps/a/b/c/d");
        assert!(error.message.contains("4 deep"), "{}", error.message);
    }

    #[test]
    fn a_false_size_in_the_index_is_refused_without_unpacking_more() {
        const SIZE_IN_INDEX: usize = 24;
        for (size, cause) in [(300 << 20, "limit of 256 MB"), (3_u32, "cannot be read")] {
            let mut bytes = zip_of(&["waves/a.txt"]);
            let index = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
            bytes[index + SIZE_IN_INDEX..][..4].copy_from_slice(&size.to_le_bytes());
            assert!(error_of(&bytes).contains(cause), "{}", error_of(&bytes));
        }
    }
}
