//! The browser's replacement for `disk.rs`. It holds the files that the player has given to the page.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::Problem;
use super::problem::file_too_large;

thread_local! {
    static FILES: RefCell<BTreeMap<PathBuf, Vec<u8>>> = RefCell::default();
}

/// Adds, replaces or removes a file, and returns its earlier bytes.
pub(crate) fn set_file(path: PathBuf, bytes: Option<Vec<u8>>) -> Option<Vec<u8>> {
    FILES.with_borrow_mut(|files| match bytes {
        Some(bytes) => files.insert(path, bytes),
        None => files.remove(&path),
    })
}

pub(crate) fn read_file(path: &Path, megabytes: usize) -> Result<Vec<u8>, Problem> {
    let message = match FILES.with_borrow(|files| files.get(path).cloned()) {
        Some(bytes) if bytes.len() <= megabytes << 20 => return Ok(bytes),
        Some(_) => file_too_large(megabytes),
        None => "there is no such file; open it again".into(),
    };
    Err(Problem::in_file(path.display(), message))
}

pub(super) fn files_in(folder: &Path) -> BTreeSet<String> {
    FILES.with_borrow(|files| {
        let names = files.keys().filter_map(|path| path.strip_prefix(folder).ok());
        names.map(|name| name.display().to_string()).collect()
    })
}

/// A folder on the page has no subfolders.
pub(crate) fn entries(folder: &Path) -> BTreeSet<String> {
    files_in(folder)
}

pub(crate) fn join_ignoring_case(root: &Path, path: impl AsRef<Path>) -> PathBuf {
    root.join(path)
}
