//! Reading a file within a limit, and replacing one whole.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::{Problem, plain_cause};

/// Reads a file of at most `megabytes`, without ever holding more than that.
pub(crate) fn read_file(path: &Path, megabytes: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let limit = (megabytes << 20) as u64;
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    let message = match read {
        Ok(length) if length as u64 <= limit => return Ok(bytes),
        Ok(_) => format!("the file is over the limit of {megabytes} MB; make it smaller"),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            "there is no such file; check its name and folder".to_owned()
        }
        Err(error) => format!("the file cannot be read: {error}"),
    };
    Err(Problem::in_file(path.display(), message))
}

/// Writes a whole file or, if that fails, leaves what was there.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write_by(path, bytes, |folder| {
        tempfile::Builder::new().make_in(folder, |name| File::create_new(name))
    })
}

/// Like `write_file`, for a file that only its owner may read.
pub(crate) fn write_private_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write_by(path, bytes, |folder| NamedTempFile::new_in(folder))
}

fn write_by(
    path: &Path,
    bytes: &[u8],
    draft_in: fn(&Path) -> std::io::Result<NamedTempFile>,
) -> Result<(), Problem> {
    let write = || -> std::io::Result<()> {
        if path.exists() && !path.is_file() {
            // A pipe or a device is written to, not replaced.
            return std::fs::write(path, bytes);
        }
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let mut draft = draft_in(folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(path).map(drop)?)
    };
    write().map_err(|error| {
        let cure = "free some space, or choose a folder that you may write to";
        let cause = plain_cause(&error);
        Problem::in_file(path.display(), format!("the file cannot be written: {cause}; {cure}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_is_told_in_the_same_words_each_time() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        let fail = || write_by(&path, b"", |folder| NamedTempFile::new_in(folder.join("gone")));
        let message = fail().unwrap_err().message;
        assert!(message == fail().unwrap_err().message && !message.contains("gone"), "{message}");
    }
}
