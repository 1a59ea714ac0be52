//! What the codex says about each enemy, relic and feat.

use super::feats::FEATS;
use crate::adventure::data::{KindId, RelicId, Tables};
use crate::adventure::view::enemy_title;
use crate::profile::Codex;

/// The rows of `enemies.toml` have no text, because the dungeon's boards depend on that file.
const DUNGEON_ENEMY_TEXTS: [(&str, &str); 7] = [
    ("stalfos", "A skeleton that walks after you. Let it come to your sword."),
    ("keese", "A bat that flies over whatever is in its way."),
    ("gel", "A weak slime that moves in short hops, and comes in crowds."),
    ("goriya", "Throws a boomerang, which comes back. Keep out of its line."),
    ("wallmaster", "A hand that walks after you. Strike before it closes in."),
    ("aquamentus", "A dragon that breathes a fan of fireballs. Step between them."),
    ("fygar", "A small dragon that follows you anywhere, and spits aimed fireballs."),
];

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Enemy(KindId),
    Relic(RelicId),
    Feat,
}

pub(super) struct Entry {
    pub subject: Subject,
    /// Whether it has been met or earned.
    pub is_known: bool,
    pub title: String,
    /// A word or two beside the title.
    pub label: String,
    pub text: String,
    /// A relic's drawback, or a feat's reward.
    pub note: Option<String>,
}

impl Entry {
    fn hidden_unless_known(self, text: &str) -> Self {
        if self.is_known {
            return self;
        }
        Self { title: "???".into(), text: text.into(), note: None, ..self }
    }
}

/// The enemies that survival can have, with the bosses last.
pub(super) fn enemies(tables: &Tables, codex: &Codex) -> Vec<Entry> {
    let table = &tables.enemies;
    let mut kinds: Vec<_> = table.iter().collect();
    kinds.retain(|&(id, name, kind)| kind.survival.is_some() && table.find(name) == Some(id));
    kinds.sort_by_key(|(_, _, kind)| (kind.is_boss(), kind.title.is_some(), kind.health));
    let mut entries = Vec::new();
    for (id, name, kind) in kinds {
        let own_text = DUNGEON_ENEMY_TEXTS.iter().find(|(own, _)| *own == name);
        let text = kind.text.as_deref().or(own_text.map(|(_, text)| *text));
        let entry = Entry {
            subject: Subject::Enemy(id),
            is_known: codex.enemies.contains(name),
            title: enemy_title(table, id),
            label: if kind.is_boss() { "boss" } else { "" }.into(),
            text: text.unwrap_or_default().into(),
            note: None,
        };
        entries.push(entry.hidden_unless_known("You have not met this enemy yet."));
    }
    entries
}

/// By family, and then by rarity.
pub(super) fn relics(tables: &Tables, codex: &Codex) -> Vec<Entry> {
    let mut relics: Vec<_> = tables.relics.offerable().collect();
    relics.sort_by_key(|(_, _, relic)| (&relic.family, relic.rarity as u8));
    let mut entries = Vec::new();
    for (id, name, relic) in relics {
        let entry = Entry {
            subject: Subject::Relic(id),
            is_known: codex.relics.contains(name),
            title: relic.title.clone(),
            label: format!("{} {}", relic.rarity, relic.family),
            text: relic.text.clone(),
            note: relic.cost.clone(),
        };
        entries.push(entry.hidden_unless_known("You have not been offered this relic yet."));
    }
    entries
}

pub(super) fn feats(codex: &Codex) -> Vec<Entry> {
    let mut entries = Vec::new();
    for feat in &FEATS {
        let is_known = codex.feats.contains(feat.name);
        entries.push(Entry {
            subject: Subject::Feat,
            is_known,
            title: feat.title.into(),
            label: if is_known { "earned" } else { "ranked runs" }.into(),
            text: feat.text.into(),
            note: feat.kit.map(|kit| format!("Unlocks the {kit} kit")),
        });
    }
    entries
}
