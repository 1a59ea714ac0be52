//! Quests: several dungeons in a row, listed in `pack.toml`. A pack without that list is a
//! quest of one dungeon.

use std::sync::Arc;

use serde::Serialize;

use super::dungeon::DUNGEON_FOLDER;
use super::{Dungeon, EnemyTable, ParsedDungeon};
use crate::content::{CONTENT_VERSION, Manifest, Pack, Problems, QuestEntry, names};

const MAX_DUNGEONS: usize = 32;
const OTHER_FOLDERS: [&str; 3] = ["survival", "maze", "depths"];

/// The part of `pack.toml` that affects play.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct QuestFile {
    /// Whether it has the moves, enemies, relics and numbers of the Depths.
    pub depths_rules: bool,
    pub dungeons: Vec<QuestEntry>,
}

impl QuestFile {
    pub const PATH: &str = Manifest::PATH;

    /// A quest whose only dungeon is in the usual folder.
    pub fn of_one(depths_rules: bool) -> Self {
        Self { depths_rules, dungeons: vec![QuestEntry { folder: "dungeon".into(), name: None }] }
    }

    /// The inner `None` means that the pack has no quest.
    pub fn load(pack: &Pack, problems: &mut Problems) -> Option<Option<Self>> {
        let Manifest { depths_rules, dungeons, .. } = Manifest::load(pack, problems)?;
        let Some(dungeons) = dungeons else {
            return Some(depths_rules.then(|| Self::of_one(true)));
        };
        let (file, source) =
            (Self { depths_rules, dungeons }, problems.ok_or_report(pack.text(Self::PATH))?);
        if !(1..=MAX_DUNGEONS).contains(&file.dungeons.len()) {
            let message = format!("a quest has 1 to {MAX_DUNGEONS} dungeons; list that many");
            source.report(problems, source.toml_span("dungeons"), message);
            return None;
        }
        let mut is_valid = true;
        // Only an entry that is written as a table has a `folder` key to point at.
        let folders = source.toml_texts("folder");
        let are_all_tables = folders.len() == file.dungeons.len();
        for (index, QuestEntry { folder, .. }) in file.dungeons.iter().enumerate() {
            let span = if are_all_tables {
                folders[index].0.clone()
            } else {
                source.toml_span("dungeons")
            };
            let is_allowed = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
            let error = if folder.is_empty() || !folder.chars().all(is_allowed) {
                "name a folder of maps/ in letters, digits, - and _, like floor-1"
            } else if OTHER_FOLDERS.contains(&folder.as_str()) {
                "another mode uses this folder; choose a new one"
            } else if file.dungeons.iter().take(index).any(|other| other.folder == *folder) {
                "this folder is listed twice; copy it to play it again"
            } else {
                continue;
            };
            source.report(problems, span, format!("{}: {error}", names::quoted(folder)));
            is_valid = false;
        }
        is_valid.then_some(Some(file))
    }

    /// The folder of each dungeon, from the top of the pack.
    pub fn folders(file: Option<&Self>) -> Vec<String> {
        match file {
            Some(file) => file.dungeons.iter().map(QuestEntry::path).collect(),
            None => vec![DUNGEON_FOLDER.into()],
        }
    }

    pub fn canonical(&self) -> String {
        let text = toml::to_string(self).expect("a quest holds only what TOML can");
        format!("version = {CONTENT_VERSION}\n{text}")
    }
}

#[derive(Debug)]
pub(crate) struct Quest {
    pub file: Option<QuestFile>,
    /// There is at least one.
    pub dungeons: Vec<Arc<Dungeon>>,
}

impl Quest {
    pub fn of_one(dungeon: Dungeon) -> Self {
        Self { file: None, dungeons: vec![dungeon.into()] }
    }

    pub fn load(
        pack: &Pack,
        file: Option<QuestFile>,
        enemies: &EnemyTable,
        problems: &mut Problems,
    ) -> Option<Self> {
        let mut dungeons = Vec::new();
        for folder in QuestFile::folders(file.as_ref()) {
            let parsed = ParsedDungeon::read(pack, &folder, enemies, problems);
            dungeons.push(parsed.and_then(|parsed| parsed.link(problems)).map(Arc::new));
        }
        Some(Self { file, dungeons: dungeons.into_iter().collect::<Option<_>>()? })
    }

    pub fn name_of(&self, index: usize) -> Option<&str> {
        self.file.as_ref()?.dungeons[index].name.as_deref()
    }

    pub fn canonical(&self, enemies: &EnemyTable) -> Vec<(String, String)> {
        let mut files = Vec::new();
        files.extend(self.file.as_ref().map(|file| (QuestFile::PATH.into(), file.canonical())));
        for (folder, dungeon) in QuestFile::folders(self.file.as_ref()).iter().zip(&self.dungeons) {
            files.extend(dungeon.canonical(folder, enemies));
        }
        files
    }
}
