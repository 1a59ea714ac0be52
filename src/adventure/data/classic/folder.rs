//! Finds the classic files in any letter case, because they come from a system that ignores it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::base::RoomId;
use crate::content::{Pack, Problem};

/// The files of the folder, its `Rooms/` and its `Shop/`, by their names in lower case.
pub(super) struct ClassicFolder(BTreeMap<String, PathBuf>);

impl ClassicFolder {
    pub fn open(root: &Path) -> Result<Self, Problem> {
        let entries = std::fs::read_dir(root).map_err(|error| {
            let fix = "name the folder that holds Rooms/";
            Problem::in_file(root.display(), format!("the folder cannot be read: {error}; {fix}"))
        })?;
        let mut folders = Vec::new();
        for entry in entries.flatten() {
            if ["rooms", "shop"].iter().any(|&name| entry.file_name().eq_ignore_ascii_case(name)) {
                folders.push(entry.path());
            }
        }
        folders.sort();
        let mut files = BTreeMap::new();
        for folder in folders.iter().map(PathBuf::as_path).chain([root]) {
            for name in Pack::files_in(folder) {
                files.entry(name.to_lowercase()).or_insert(folder.join(name));
            }
        }
        Ok(Self(files))
    }

    pub fn find(&self, name: &str) -> Option<&Path> {
        self.0.get(&name.to_lowercase()).map(PathBuf::as_path)
    }

    pub fn rooms(&self) -> BTreeMap<RoomId, &Path> {
        let id = |name: &str| name.strip_suffix(".csv")?.parse().ok();
        self.0.iter().filter_map(|(name, path)| Some((id(name)?, path.as_path()))).collect()
    }
}
