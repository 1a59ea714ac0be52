//! `pack.toml`: a pack's title, its author and its list of dungeons. It is optional.

use serde::{Deserialize, Serialize};

use super::{Pack, Problems};
use crate::base::tidied;

const MAX_TITLE_LETTERS: usize = 60;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Manifest {
    pub title: Option<String>,
    pub author: Option<String>,
    /// Whether its dungeons have the moves, enemies, relics and numbers of the Depths.
    pub depths_rules: bool,
    pub dungeons: Option<Vec<QuestEntry>>,
}

/// A dungeon of a quest. It is written as a folder's name, or as a table.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "TypedEntry")]
pub(crate) struct QuestEntry {
    /// A folder in `maps/`.
    pub folder: String,
    pub name: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(
    expecting = "a dungeon is written like \"floor-1\" or { folder = \"floor-1\", name = \"The Well\" }"
)]
enum TypedEntry {
    Folder(String),
    Table { folder: String, name: Option<String> },
}

impl From<TypedEntry> for QuestEntry {
    fn from(typed: TypedEntry) -> Self {
        let (folder, name) = match typed {
            TypedEntry::Folder(folder) => (folder, None),
            TypedEntry::Table { folder, name } => (folder, name),
        };
        let folder = folder.to_ascii_lowercase().replace('\\', "/");
        Self { folder: folder.trim_start_matches("maps/").trim_end_matches('/').into(), name }
    }
}

impl QuestEntry {
    pub fn path(&self) -> String {
        format!("maps/{}", self.folder)
    }
}

impl Manifest {
    pub const PATH: &str = "pack.toml";

    pub fn load(pack: &Pack, problems: &mut Problems) -> Option<Self> {
        if !pack.has_file(Self::PATH) {
            return Some(Self::default());
        }
        let source = problems.ok_or_report(pack.text(Self::PATH))?;
        problems.unless_errors(|problems| {
            let mut manifest: Self = source.toml_reporting(problems)?;
            for (key, text) in [("title", &mut manifest.title), ("author", &mut manifest.author)] {
                let visible = tidied(text.as_deref().unwrap_or_default());
                if visible.chars().count() > MAX_TITLE_LETTERS {
                    let message = format!("{key} may have {MAX_TITLE_LETTERS} letters; shorten it");
                    source.report(problems, source.toml_span(key), message);
                }
                *text = Some(visible).filter(|text| !text.is_empty());
            }
            Some(manifest)
        })
    }
}

impl Pack {
    /// The pack's `pack.toml`. If that is missing or has errors, every field is empty.
    pub(crate) fn manifest(&self) -> Manifest {
        Manifest::load(self, &mut Problems::default()).unwrap_or_default()
    }

    /// Its own title, or else the name of its folder or zip. The built-in pack has none.
    pub(crate) fn title(&self) -> Option<String> {
        let root = self.root()?;
        let root = root.canonicalize().unwrap_or(root.into());
        let name = if root.is_dir() { root.file_name() } else { root.file_stem() };
        self.manifest().title.or(name.map(|name| name.to_string_lossy().into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_untitled_pack_has_the_whole_name_of_its_folder_or_zip() {
        let parent = tempfile::tempdir().unwrap();
        let (folder, zip) = (parent.path().join("keep-1.2"), parent.path().join("keep-1.2.zip"));
        std::fs::create_dir_all(folder.join("waves")).unwrap();
        std::fs::write(folder.join("waves/default.txt"), "D,gel:1").unwrap();
        std::fs::write(&zip, Pack::open(&folder).unwrap().to_zip().unwrap()).unwrap();
        for path in [folder.join("waves/.."), folder, zip] {
            assert_eq!(Pack::open(&path).unwrap().title().as_deref(), Some("keep-1.2"), "{path:?}");
        }
    }
}
