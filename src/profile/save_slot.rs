//! Which save a run belongs to. Each mode, pack, wave file and daily challenge has its own.

use crate::adventure::data::Waves;
use crate::base::{Fingerprint, Mode};
use crate::content::{ContentPath, Pack};
use crate::replay::{Board, Content};

const MAX_LABEL_LENGTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SaveSlot {
    pub mode: Mode,
    /// How its files' names begin: `MODE` for the built-in game, and otherwise `MODE-LABEL-HASH`.
    stem: String,
}

impl SaveSlot {
    /// The slot of the built-in maps and the default waves.
    pub fn built_in(mode: Mode) -> Self {
        Self { mode, stem: mode.to_string() }
    }

    /// A pack or wave file is known by its path, so that editing it does not hide its save.
    /// A pack that changes nothing in this mode shares the built-in slot.
    pub fn of(content: &Content, pack: &Pack) -> Self {
        let mut sources = Vec::new();
        if let Some(root) = pack.root()
            && !is_built_in(content)
        {
            sources.push(root.canonicalize().unwrap_or(root.into()));
        }
        if content.mode.info().has_waves
            && let Some(waves) = &content.overrides.waves
        {
            if let ContentPath::OnDisk(path) = waves {
                sources.push(path.canonicalize().unwrap_or(path.into()));
            } else if waves.stem() != Waves::DEFAULT {
                sources.push(waves.stem().to_string().into());
            }
        }
        if sources.is_empty() {
            return Self::built_in(content.mode);
        }
        let mut hash = Fingerprint::default();
        let mut names = Vec::new();
        for source in &sources {
            hash.text(&source.to_string_lossy());
            names.push(source.file_stem().unwrap_or_default().to_string_lossy());
        }
        Self::labelled(content.mode, &names.join(" "), &hash.to_string())
    }

    /// The slot of a daily challenge, or of content that was downloaded.
    pub fn of_board(board: &Board) -> Self {
        Self::labelled(board.mode, &board.title, &board.id)
    }

    fn labelled(mode: Mode, label: &str, hash: &str) -> Self {
        let safe = |c: char| if c.is_alphanumeric() { c } else { '_' };
        let label: String = label.chars().map(safe).take(MAX_LABEL_LENGTH).collect();
        Self { mode, stem: format!("{mode}-{label}-{hash:.8}") }
    }

    /// The slot of a file in the saves folder, if it is a save.
    pub(super) fn of_file(name: &str) -> Option<Self> {
        let (stem, _) = name.split_once('.')?;
        let mode = stem.split('-').next()?.parse().ok()?;
        Some(Self { mode, stem: stem.into() })
    }

    /// The names of its pack and wave file, unless both are the built-in ones.
    pub fn label(&self) -> Option<String> {
        let mut label = String::new();
        for word in self.stem.split('-').nth(1)?.split('_') {
            let is_date = label.ends_with(char::is_numeric) && word.starts_with(char::is_numeric);
            label.push(if is_date { '-' } else { ' ' });
            label.push_str(word);
        }
        Some(label.trim().into())
    }

    pub(super) fn stem(&self) -> &str {
        &self.stem
    }
}

fn is_built_in(content: &Content) -> bool {
    Content::load_with_overrides(&Pack::built_in(), content.mode, &content.overrides)
        .is_ok_and(|(built_in, _)| built_in.canonical() == content.canonical())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_keeps_its_words_and_its_date() {
        for title in ["Daily 2026-12-31", "Siege 2"] {
            assert_eq!(SaveSlot::labelled(Mode::Survival, title, "0").label().unwrap(), title);
        }
    }
}
