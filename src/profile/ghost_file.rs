//! The recorded run that a race is against. It is kept beside the race's save as `NAME.ghost`:
//! a line with the ghost's name, and then the bytes of its replay.

use super::Storage;
use super::save_files::FOLDER;
use crate::content::Problem;
use crate::replay::Replay;

#[derive(Debug)]
pub(crate) struct Rival {
    /// One line of text.
    pub name: String,
    pub replay: Replay,
}

fn file_of(save: &str) -> String {
    format!("{FOLDER}/{save}.ghost")
}

/// A file that cannot be read gives `None`, so that the save goes on as a plain run.
pub(super) fn read(storage: &dyn Storage, save: &str) -> Option<Rival> {
    let bytes = storage.read(&file_of(save)).ok()??;
    let (name, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
    let replay = Replay::from_bytes(&rest[1..]).ok()?;
    Some(Rival { name: String::from_utf8_lossy(name).into(), replay })
}

pub(super) fn write(storage: &dyn Storage, save: &str, rival: &Rival) -> Result<(), Problem> {
    storage
        .write(&file_of(save), &[rival.name.as_bytes(), b"\n", &rival.replay.to_bytes()].concat())
}

pub(super) fn remove(storage: &dyn Storage, save: &str) -> Result<(), Problem> {
    let file = file_of(save);
    if storage.read(&file)?.is_some() { storage.remove(&file) } else { Ok(()) }
}
