//! Where the player's settings, saves and scores are kept.

use std::fmt::Debug;

use crate::content::Problem;

/// A set of named files. A name is like `settings.toml` or `saves/dungeon.replay`.
pub(crate) trait Storage: Debug + Send + Sync {
    /// Gives `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem>;

    /// Replaces the whole file. After a failure or a crash it has either the old or the new bytes.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Problem>;

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Problem>;

    /// Succeeds if there is no such file.
    fn remove(&self, name: &str) -> Result<(), Problem>;

    /// The files in a folder, without the folder's name. The most recently written is first.
    fn list(&self, folder: &str) -> Result<Vec<String>, Problem>;

    /// Keeps other threads and other copies of the game waiting until the result is dropped.
    fn lock(&self) -> Box<dyn Send>;

    /// What to call a file in a message.
    fn path_of(&self, name: &str) -> String;
}

impl dyn Storage + '_ {
    /// Renames a damaged file to a name that no other file has, and gives the new name.
    pub(super) fn set_aside(&self, name: &str) -> Result<String, Problem> {
        let mut number = 1;
        loop {
            let new_name = format!("{name}.damaged-{number}");
            if self.read(&new_name)?.is_none() {
                self.rename(name, &new_name)?;
                return Ok(new_name);
            }
            number += 1;
        }
    }
}
