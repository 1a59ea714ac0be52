//! `Storage` in a folder on disk.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::{Pack, Problem, os_error_text, read_file, write_private_file};
use crate::profile::{Home, Storage};

const MAX_FILE_MB: usize = 16;
const LOCK_FILE: &str = ".lock";

impl Home {
    pub fn open_storage(&self) -> Arc<dyn Storage> {
        Arc::new(FolderStorage::open(self.records.clone()))
    }
}

#[derive(Debug)]
struct FolderStorage {
    root: PathBuf,
}

impl FolderStorage {
    /// Also deletes the temporary files that a killed game left behind.
    fn open(root: PathBuf) -> Self {
        // If another game holds the lock, it may be writing a temporary file now.
        if let Ok(lock) = File::create(root.join(LOCK_FILE))
            && lock.try_lock().is_ok()
        {
            for folder in ["", "saves", "scores"] {
                for entry in fs::read_dir(root.join(folder)).into_iter().flatten().flatten() {
                    if is_temporary(&entry.file_name().to_string_lossy()) {
                        let _ = fs::remove_file(entry.path());
                    }
                }
            }
        }
        Self { root }
    }
}

/// A temporary file is named `.NAME.XXXXXX`. In 0.1.0 it was named `.tmpXXXXXX`.
fn is_temporary(name: &str) -> bool {
    let Some((start, random)) = name.split_at_checked(name.len().saturating_sub(6)) else {
        return false;
    };
    let has_our_start = start == ".tmp"
        || (start.starts_with('.') && (start.ends_with(".toml.") || start.ends_with(".replay.")));
    has_our_start && random.chars().all(|c| c.is_ascii_alphanumeric())
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn io_problem(action: &str, path: &Path, error: &io::Error) -> Problem {
    let message = format!("it cannot be {action}: {}; check its permissions", os_error_text(error));
    Problem::in_file(path.display(), message)
}

impl Storage for FolderStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        let path = self.root.join(name);
        match fs::metadata(&path) {
            Err(error) if is_missing(&error) => Ok(None),
            _ => read_file(&path, MAX_FILE_MB).map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        write_private_file(&self.root.join(name), bytes)
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Problem> {
        let path = self.root.join(name);
        fs::rename(&path, self.root.join(new_name)).map_err(|e| io_problem("renamed", &path, &e))
    }

    fn remove(&self, name: &str) -> Result<(), Problem> {
        let path = self.root.join(name);
        match fs::remove_file(&path) {
            Err(error) if !is_missing(&error) => Err(io_problem("removed", &path, &error)),
            _ => Ok(()),
        }
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Problem> {
        let path = self.root.join(folder);
        if let Err(error) = fs::read_dir(&path)
            && !is_missing(&error)
        {
            return Err(io_problem("read", &path, &error));
        }
        let mut names = Pack::files_in(&path).into_iter().collect::<Vec<_>>();
        names.sort_by_cached_key(|name| {
            Reverse(fs::metadata(path.join(name)).and_then(|file| file.modified()).ok())
        });
        Ok(names)
    }

    /// On a disk that has no locks or is read-only, the game goes on without the lock.
    fn lock(&self) -> Box<dyn Send> {
        let _ = fs::create_dir_all(&self.root);
        let file = File::create(self.root.join(LOCK_FILE));
        Box::new(file.and_then(|file| file.lock().map(|()| file)).ok())
    }

    fn path_of(&self, name: &str) -> String {
        self.root.join(name).display().to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opening_deletes_only_the_temporary_files_of_a_killed_game() {
        let root = tempfile::tempdir().unwrap();
        let kept = ["saves/dungeon.replay", ".settings.toml.swp", "saves/.directory", ".tmp"];
        let temporary = [".tmpA1b2C3", "saves/.dungeon.replay.x9YzQ0", "scores/.1-2.toml.abcdef"];
        for name in kept.iter().chain(&temporary) {
            write_private_file(&root.path().join(name), b"x").unwrap();
        }
        let storage = FolderStorage::open(root.path().into());
        assert!(kept.iter().all(|name| storage.read(name).unwrap().is_some()));
        assert!(temporary.iter().all(|name| storage.read(name).unwrap().is_none()));
    }
}
