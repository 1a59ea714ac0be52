//! `key.toml`: the player's key, and the keys that it replaced.

use serde::{Deserialize, Serialize};

use super::toml_file::TomlFile;
use super::{PlayerKey, Storage, toml_file};
use crate::content::Problem;
use crate::replay::Replay;

const FILE: &str = "key.toml";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeyRing {
    /// New runs are played with this key.
    pub key: PlayerKey,
    /// These can still sign the runs that were played with them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former: Vec<PlayerKey>,
}

impl TomlFile for KeyRing {
    const VERSION: u32 = 1;
    const HEADER_COMMENT: &str =
        "# Your Eaglekeep key. Keep it private: whoever has it can post scores as you.\n";
}

impl KeyRing {
    /// Makes a key if there is none. A damaged or newer file is an error, and is left as it is.
    pub fn read_or_create(storage: &dyn Storage) -> Result<Self, Problem> {
        let _lock = storage.lock();
        if let Some(ring) = Self::read(storage)? {
            return Ok(ring);
        }
        let ring = Self { key: PlayerKey::generate(), former: Vec::new() };
        toml_file::write(storage, FILE, &ring)?;
        Ok(ring)
    }

    /// Gives `None` if the player has no key yet.
    pub fn read(storage: &dyn Storage) -> Result<Option<Self>, Problem> {
        let Some(source) = toml_file::read_text(storage, FILE)? else { return Ok(None) };
        toml_file::check_version::<Self>(&source)?;
        // The message does not quote the file, because the file is secret.
        let message =
            "your key is damaged; enter your recovery code, or delete the file for a new key";
        toml::from_str(source.text())
            .map(Some)
            .map_err(|_| Problem::in_file(storage.path_of(FILE), message))
    }

    /// Makes `key` the current key. A damaged file is set aside, and a newer one is an error.
    pub fn restore(storage: &dyn Storage, key: PlayerKey) -> Result<Self, Problem> {
        let _lock = storage.lock();
        let mut former = Vec::new();
        if let Some(source) = toml_file::read_text(storage, FILE)? {
            toml_file::check_version::<Self>(&source)?;
            if let Ok(stored) = toml::from_str::<Self>(source.text()) {
                former = stored.former;
                former.push(stored.key);
            } else {
                storage.set_aside(FILE)?;
            }
        }
        former.retain(|other| *other != key);
        let ring = Self { key, former };
        toml_file::write(storage, FILE, &ring)?;
        Ok(ring)
    }

    /// The replay with a signed name, or `None` if none of these keys played it.
    pub fn sign_replay(&self, replay: &Replay, name: &str) -> Option<Replay> {
        [&self.key].into_iter().chain(&self.former).find_map(|key| key.sign_replay(replay, name))
    }

    /// The file with a signed name if one of these keys played it, and otherwise the same file.
    pub fn sign_file(&self, file: Vec<u8>, name: &str) -> Vec<u8> {
        let replay = Replay::from_bytes(&file).ok();
        let signed = replay.and_then(|replay| self.sign_replay(&replay, name));
        signed.map_or(file, |signed| signed.to_bytes())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::base::{Mode, Setup};
    use crate::content::{Pack, Problems};
    use crate::profile::Home;
    use crate::replay::{Content, Run};

    #[test]
    fn windows_that_start_together_get_the_same_key() {
        let folder = tempfile::tempdir().unwrap();
        let open = || KeyRing::read_or_create(&*Home::at(folder.path().into()).open_storage());
        let rings = std::thread::scope(|scope| {
            [(); 8].map(|()| scope.spawn(open)).map(|window| window.join().unwrap().unwrap())
        });
        assert!(rings.iter().all(|ring| *ring == rings[0]));
    }

    #[test]
    fn a_former_key_still_signs_its_runs() {
        let folder = tempfile::tempdir().unwrap();
        let storage = Home::at(folder.path().into()).open_storage();
        let player = Some(KeyRing::read_or_create(&*storage).unwrap().key.id());
        let content = Content::load(&Pack::built_in(), Mode::Tanks).unwrap();
        let replay = Run::start(&content, Setup { player, ..Setup::default() }).unwrap().replay();
        let other = PlayerKey::generate();
        assert!(other.sign_replay(&replay, "Ann").is_none());
        KeyRing::restore(&*storage, other.clone()).unwrap();
        let ring = KeyRing::read_or_create(&*storage).unwrap();
        assert_eq!(ring.key, other);
        assert_eq!(ring.sign_replay(&replay, "Ann").unwrap().signed_name(), Ok(Some("Ann")));
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_and_never_lost() {
        for (text, kept_as) in [("key = 'SECRET'", "key.toml.damaged-1"), ("version = 2", FILE)] {
            let folder = tempfile::tempdir().unwrap();
            let storage = Home::at(folder.path().into()).open_storage();
            fs::write(folder.path().join(FILE), text).unwrap();
            let error = Problems::from(KeyRing::read_or_create(&*storage).unwrap_err());
            assert!(!error.to_string().contains("SECRET"), "{error}");
            assert_eq!(
                KeyRing::restore(&*storage, PlayerKey::generate()).is_err(),
                kept_as == FILE
            );
            assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
        }
    }
}
