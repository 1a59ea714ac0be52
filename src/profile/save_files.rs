//! The files of a save. A save is a replay, kept as `NAME.replay` with the one before it as
//! `NAME.previous.replay`.
//!
//! A run replaces or removes only the files that it wrote or was continued from. If it finds other
//! files under its name, because a second window or a newer game wrote them, it moves to `NAME.2`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard};

use super::{Rival, SaveSlot, Storage, ghost_file};
use crate::content::{Problem, Problems};
use crate::replay::Replay;

pub(super) const FOLDER: &str = "saves";

/// Lets one run replace and remove its save. Clones share it.
#[derive(Clone, Debug)]
pub(crate) struct SaveHandle {
    pub slot: SaveSlot,
    /// The ghost, if the run is a race.
    pub rival: Option<Arc<Rival>>,
    /// `owned.name` when the handle was made, which can be read without waiting for the disk.
    pub(super) first_name: String,
    owned: Arc<Mutex<OwnedFiles>>,
}

#[derive(Debug)]
struct OwnedFiles {
    name: String,
    /// The hash of each version that this run may replace.
    hashes: Vec<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub replay: Replay,
    pub handle: SaveHandle,
    /// The file that it was read from, unless it has not reached storage yet.
    pub(super) file: Option<String>,
}

/// What there is to continue in a slot.
#[derive(Clone, Debug, Default)]
pub(crate) struct SaveSearch {
    pub save: Option<Save>,
    /// Tells the player about a later save that cannot be used.
    pub warning: Option<String>,
}

fn hash_of(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

/// The latest file of a save, and the one before.
fn files_of(name: &str) -> [String; 2] {
    [format!("{FOLDER}/{name}.replay"), format!("{FOLDER}/{name}.previous.replay")]
}

/// The name and slot of every save, the last played first.
pub(super) fn list(storage: &dyn Storage) -> Result<Vec<(String, SaveSlot)>, Problem> {
    let mut saves = Vec::new();
    for file in storage.list(FOLDER)? {
        let Some(name) = file.strip_suffix(".replay") else { continue };
        let name = name.strip_suffix(".previous").unwrap_or(name);
        if let Some(slot) = SaveSlot::of_file(&file)
            && saves.iter().all(|(listed, _)| listed != name)
        {
            saves.push((name.to_owned(), slot));
        }
    }
    Ok(saves)
}

impl SaveHandle {
    /// For a run that has no save yet.
    pub fn new(slot: SaveSlot) -> Self {
        Self::owning(slot.stem().into(), slot, Vec::new())
    }

    fn owning(name: String, slot: SaveSlot, hashes: Vec<u64>) -> Self {
        let first_name = name.clone();
        Self { slot, rival: None, first_name, owned: Arc::new(OwnedFiles { name, hashes }.into()) }
    }

    pub fn with_rival(self, rival: Option<Arc<Rival>>) -> Self {
        Self { rival, ..self }
    }

    /// The same for this handle and its clones, and for no other.
    pub(super) fn key(&self) -> String {
        format!("save {:p}", Arc::as_ptr(&self.owned))
    }

    fn owned(&self) -> MutexGuard<'_, OwnedFiles> {
        self.owned.lock().expect("the writer has not panicked")
    }

    /// Each file is replaced whole, and the latest goes last, so there is always a whole save.
    pub(super) fn write(&self, storage: &dyn Storage, bytes: &[u8]) -> Result<(), Problem> {
        let mut owned = self.owned();
        let mut latest = None;
        let mut is_ours = !owned.hashes.is_empty();
        if is_ours {
            let [latest_file, previous_file] = files_of(&owned.name);
            latest = storage.read(&latest_file)?;
            let previous = storage.read(&previous_file)?;
            is_ours =
                latest.iter().chain(&previous).all(|old| owned.hashes.contains(&hash_of(old)));
        }
        if !is_ours {
            *owned = OwnedFiles { name: self.free_name(storage)?, hashes: Vec::new() };
            latest = None;
            match &self.rival {
                Some(rival) => ghost_file::write(storage, &owned.name, rival)?,
                None => ghost_file::remove(storage, &owned.name)?,
            }
        }
        owned.hashes.push(hash_of(bytes));
        let [latest_file, previous_file] = files_of(&owned.name);
        if let Some(latest) = latest {
            storage.write(&previous_file, &latest)?;
        }
        storage.write(&latest_file, bytes)
    }

    fn free_name(&self, storage: &dyn Storage) -> Result<String, Problem> {
        let taken = list(storage)?;
        let mut name = self.slot.stem().to_owned();
        for number in 2.. {
            if taken.iter().all(|(other, _)| *other != name) {
                break;
            }
            name = format!("{}.{number}", self.slot.stem());
        }
        Ok(name)
    }

    pub(super) fn remove(&self, storage: &dyn Storage) -> Result<(), Problem> {
        let owned = self.owned();
        let mut has_other_files = false;
        // The older file goes first, so that it is never offered in place of the newer one.
        for file in files_of(&owned.name).iter().rev() {
            match storage.read(file)? {
                Some(bytes) if owned.hashes.contains(&hash_of(&bytes)) => storage.remove(file)?,
                Some(_) => has_other_files = true,
                None => {}
            }
        }
        if has_other_files { Ok(()) } else { ghost_file::remove(storage, &owned.name) }
    }
}

/// Opens the first of these saves that can be opened.
pub(super) fn find(storage: &dyn Storage, slot: &SaveSlot, names: &[String]) -> SaveSearch {
    let _lock = storage.lock();
    let mut search = SaveSearch::default();
    for name in names {
        match open(storage, slot, name, &mut search.warning) {
            Ok(None) => {}
            Ok(save) => return SaveSearch { save, ..search },
            Err(error) => search.warning = search.warning.or(Some(to_sentence(error))),
        }
    }
    search
}

/// Opens the latest file of a save or, if that is damaged, the one before.
pub(super) fn open(
    storage: &dyn Storage,
    slot: &SaveSlot,
    name: &str,
    warning: &mut Option<String>,
) -> Result<Option<Save>, Problem> {
    let files = files_of(name);
    let contents = [storage.read(&files[0])?, storage.read(&files[1])?];
    let hashes = contents.iter().flatten().map(|bytes| hash_of(bytes)).collect();
    for (file, bytes) in files.into_iter().zip(contents) {
        let Some(bytes) = bytes else { continue };
        match Replay::from_bytes(&bytes) {
            Ok(replay) if replay.content().mode == slot.mode => {
                let handle = SaveHandle::owning(name.into(), slot.clone(), hashes)
                    .with_rival(ghost_file::read(storage, name).map(Arc::new));
                return Ok(Some(Save { replay, handle, file: Some(file) }));
            }
            _ => {
                let message = reject(storage, &file, &bytes)?;
                warning.get_or_insert(message);
            }
        }
    }
    Ok(None)
}

/// Sets aside a save that did not play back, and gives a sentence for the player.
pub(super) fn reject_after_playback(storage: &dyn Storage, save: &Save) -> Result<String, String> {
    let _lock = storage.lock();
    let file = save.file.as_deref().unwrap_or_default();
    match storage.read(file).map_err(to_sentence)? {
        Some(bytes) if save.handle.owned().hashes.contains(&hash_of(&bytes)) => {
            reject(storage, file, &bytes).map_err(to_sentence)
        }
        _ => Err("The save does not play back.".into()),
    }
}

/// Sets a damaged file aside. A newer game's file is not damaged, so it stays, and is an error.
fn reject(storage: &dyn Storage, file: &str, bytes: &[u8]) -> Result<String, Problem> {
    if Replay::is_newer(bytes) {
        let message = "a newer Eaglekeep saved it; it is kept for that version";
        return Err(Problem::in_file(storage.path_of(file), message));
    }
    let new_name = storage.set_aside(file)?;
    Ok(format!("A damaged save was set aside as {}.", &new_name[FOLDER.len() + 1..]))
}

fn to_sentence(error: Problem) -> String {
    Problems::from(error).short_message() + "."
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Mode;
    use crate::profile::Home;

    /// A reader sees whatever a kill at that moment would leave behind.
    #[test]
    fn at_every_moment_of_a_write_the_latest_save_is_whole() {
        let home = tempfile::tempdir().unwrap();
        let storage = Home::at(home.path().into()).open_storage();
        let handle = SaveHandle::new(SaveSlot::built_in(Mode::Tanks));
        handle.write(&*storage, &[0; 9000]).unwrap();
        let read = || storage.read("saves/tanks.replay").unwrap().unwrap();
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| {
                for version in 1..=100 {
                    handle.write(&*storage, &[version; 9000]).unwrap();
                }
            });
            let mut last_seen = 0;
            while !writer.is_finished() {
                let bytes = read();
                assert!(bytes == [bytes[0]; 9000] && bytes[0] >= last_seen);
                last_seen = bytes[0];
            }
        });
        assert_eq!(read(), [100; 9000]);
    }
}
