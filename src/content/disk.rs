//! Reads, replaces, lists and finds files on disk, in the same way on every operating system.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::OpenOptions;

use super::problem::file_too_large;
use super::{Problem, is_system_file, os_error_text};

/// On Windows a file cannot be replaced while a virus scanner or an indexer has it open.
const REPLACE_RETRIES: u32 = 10;
const REPLACE_PAUSE: Duration = Duration::from_millis(50);
/// Linux's limit on a chain of symbolic links.
const MAX_LINKS: u32 = 40;

/// Reads a file of at most `megabytes`. It never loads more than that into memory.
pub(crate) fn read_file(path: &Path, megabytes: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let limit = (megabytes << 20) as u64;
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    let message = match read {
        Ok(length) if length as u64 <= limit => return Ok(bytes),
        Ok(_) => file_too_large(megabytes),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            "there is no such file; check its name and folder".to_owned()
        }
        Err(error) => format!("the file cannot be read: {error}"),
    };
    Err(Problem::in_file(path.display(), message))
}

/// Writes a whole file, or leaves the old one if that fails. The file and its folder are flushed.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write_with(&OpenOptions::new(), path, bytes)
}

/// Like `write_file`, for a file that only its owner may read.
pub(crate) fn write_private_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let options = &mut OpenOptions::new();
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt;

        use atomic_write_file::unix::OpenOptionsExt as _;
        options.preserve_mode(false).mode(0o600);
    }
    write_with(options, path, bytes)
}

fn write_with(options: &OpenOptions, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let mut result = replace(options, path, bytes);
    for _ in 0..REPLACE_RETRIES {
        if cfg!(windows) && result.is_err() {
            std::thread::sleep(REPLACE_PAUSE);
            result = replace(options, path, bytes);
        }
    }
    result.map_err(|error| {
        let fix = "free some space, or choose a folder that you may write to";
        let cause = os_error_text(&error);
        Problem::in_file(path.display(), format!("the file cannot be written: {cause}; {fix}"))
    })
}

fn replace(options: &OpenOptions, path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    if path.exists() && !path.is_file() {
        // A pipe or a device is written to, not replaced.
        return std::fs::write(path, bytes);
    }
    // A symbolic link stays, and its target is replaced. The target need not exist yet.
    let mut target = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(link) = target.read_link() else { break };
        target.pop();
        target.push(link);
    }
    std::fs::create_dir_all(target.parent().unwrap_or(&target))?;
    let mut file = options.open(&target)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The names of the files and folders in a folder, without system files.
pub(crate) fn entries(folder: &Path) -> BTreeSet<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| !is_system_file(name)).collect()
}

pub(super) fn files_in(folder: &Path) -> BTreeSet<String> {
    entries(folder).into_iter().filter(|name| folder.join(name).is_file()).collect()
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

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn writing_to_a_symbolic_link_replaces_its_target_and_leaves_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target] = ["link", "target"].map(|name| folder.path().join(name));
        symlink("target", &link).unwrap();
        write_file(&link, b"first").unwrap();
        write_private_file(&link, b"second").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"second");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    /// A message that differs each time would be shown again at every failed save.
    #[test]
    fn a_failed_write_has_the_same_message_each_time() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let fail = || write_file(&file.path().join("save"), b"").unwrap_err().message;
        assert_eq!(fail(), fail());
    }
}
