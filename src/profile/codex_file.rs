//! `codex.toml`: what the player has met, earned and learned in survival.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::toml_file::TomlFile;
use super::{Storage, Writer, toml_file};
use crate::content::{Problem, Problems};

const FILE: &str = "codex.toml";

/// The sets hold names, and only grow. A name that this game does not know is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Codex {
    pub enemies: BTreeSet<String>,
    pub relics: BTreeSet<String>,
    pub feats: BTreeSet<String>,
    /// The moves that the player has used, which need no more hints.
    pub moves: BTreeSet<String>,
    /// The kit that the player last chose in the menu.
    pub kit: Option<String>,
}

impl TomlFile for Codex {
    const VERSION: u32 = 1;
    const HEADER_COMMENT: &str = "# What you have met and earned in Eaglekeep's survival mode.\n";
}

pub(crate) struct CodexFile {
    writer: Writer,
    codex: Codex,
}

impl CodexFile {
    /// A file that cannot be read is reported, and the codex starts empty.
    pub fn open(writer: Writer, problems: &mut Problems) -> Self {
        let codex = problems.ok_or_report(toml_file::read(&**writer.storage(), FILE)).flatten();
        Self { writer, codex: codex.unwrap_or_default() }
    }

    pub fn get(&self) -> &Codex {
        &self.codex
    }

    /// Changes the codex, and writes it in the background.
    pub fn change(&mut self, change: impl FnOnce(&mut Codex)) {
        let before = self.codex.clone();
        change(&mut self.codex);
        if self.codex != before {
            let codex = self.codex.clone();
            self.writer.write(FILE.into(), move |storage| add_to_file(storage, codex.clone()));
        }
    }
}

/// Keeps what another window has added. A newer game's file is left alone, and a damaged one is set
/// aside. `open` has reported either.
fn add_to_file(storage: &dyn Storage, mut codex: Codex) -> Result<(), Problem> {
    if let Some(source) = toml_file::read_text(storage, FILE)? {
        if toml_file::check_version::<Codex>(&source).is_err() {
            return Ok(());
        }
        if let Ok(stored) = toml::from_str::<Codex>(source.text()) {
            codex.enemies.extend(stored.enemies);
            codex.relics.extend(stored.relics);
            codex.feats.extend(stored.feats);
            codex.moves.extend(stored.moves);
            codex.kit = codex.kit.or(stored.kit);
        } else {
            storage.set_aside(FILE)?;
        }
    }
    toml_file::write(storage, FILE, &codex)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;
    use crate::profile::Home;

    fn open(folder: &TempDir, problems: &mut Problems) -> CodexFile {
        CodexFile::open(Writer::start(Home::at(folder.path().into()).open_storage()), problems)
    }

    fn earn(file: &mut CodexFile, feat: &str) {
        file.change(|codex| codex.feats.extend([feat.into()]));
        file.writer.flush();
    }

    #[test]
    fn two_windows_keep_each_others_entries() {
        let (folder, mut problems) = (tempfile::tempdir().unwrap(), Problems::default());
        let (mut first, mut second) = (open(&folder, &mut problems), open(&folder, &mut problems));
        earn(&mut first, "a");
        earn(&mut second, "b");
        assert_eq!(Vec::from_iter(open(&folder, &mut problems).codex.feats), ["a", "b"]);
        assert_eq!(problems, Problems::default());
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_in_place() {
        for (text, kept_as) in [("feats = 7", "codex.toml.damaged-1"), ("version = 2", FILE)] {
            let (folder, mut problems) = (tempfile::tempdir().unwrap(), Problems::default());
            fs::write(folder.path().join(FILE), text).unwrap();
            let mut file = open(&folder, &mut problems);
            assert_eq!(problems.first_error().unwrap().line, Some(1));
            earn(&mut file, "a");
            assert!(file.get().feats.contains("a"));
            assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
            assert_eq!(open(&folder, &mut problems).codex.feats.is_empty(), kept_as == FILE);
        }
    }
}
