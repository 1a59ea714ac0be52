//! Checks a pack's art and sound against the names that the view asks for.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use crate::adventure::data::{Arena, NotesFile, QuestFile, Tables};
use crate::content::art::Atlas;
use crate::content::tables::table_path;
use crate::content::{Pack, Problems, Soundtrack, Source, art, suggest};
use crate::render::{Cue, Tune};

pub(crate) fn check_art(pack: &Pack, problems: &mut Problems) {
    let Some(atlas) = problems.ok_or_report(Atlas::load(pack)) else { return };
    art::check_text_art(pack, problems);

    let sprites = atlas.names();
    let looks = sprites.iter().filter_map(|name| Some(name.split_once('/')?.0)).collect();
    let mut used_looks = Vec::new();
    let tunes = Tune::iter().map(Into::into).collect();
    let quest = QuestFile::load(pack, &mut Problems::default()).flatten();
    let folders = QuestFile::folders(quest.as_ref()).into_iter().chain([Arena::FOLDER.into()]);
    for path in folders.map(|folder| NotesFile::path(&folder)).chain([table_path("depths")]) {
        if let Ok(notes) = pack.text(&path) {
            used_looks.extend(check_names(&notes, "look", &looks, problems));
            check_names(&notes, "music", &tunes, problems);
        }
    }
    let Ok(enemies) = pack.text(Tables::ENEMIES) else { return };
    let extras = Tables::EXTRA_ENEMY_TABLES.map(|name| pack.text(&table_path(name)).ok());
    let mut enemy_sprites = Vec::new();
    for table in [enemies].into_iter().chain(extras.into_iter().flatten()) {
        enemy_sprites.extend(check_names(&table, "sprite", &sprites, problems));
        enemy_sprites.extend(table.toml_keys("kinds"));
    }

    let Some(built_in) = problems.ok_or_report(Atlas::load(&Pack::built_in())) else { return };
    let mut used = used_sprites(&built_in, &used_looks, &enemy_sprites);
    if let Ok(relics) = pack.text(&table_path("relics")) {
        used.extend(relic_sprites(&relics));
    }
    for sheet in pack.own_files(art::SHEET_FOLDER).iter().filter(|file| file.has_extension("png")) {
        art::check_sheet(pack, sheet, &built_in, &used, problems);
    }
}

pub(crate) fn check_sounds(pack: &Pack, problems: &mut Problems) {
    let played: Vec<&str> =
        Tune::iter().map(Into::into).chain(Cue::iter().map(Into::into)).collect();
    Soundtrack::check(pack, &played, problems);
}

/// Warns about each value of `key` that is not `known`, and returns all of its values.
fn check_names(
    source: &Source,
    key: &str,
    known: &BTreeSet<&str>,
    problems: &mut Problems,
) -> Vec<String> {
    let mut names = Vec::new();
    for (span, name) in source.toml_texts(key) {
        if !known.contains(name.as_str()) {
            source.warn(problems, span, suggest(&name, &format!("a {key}"), known.iter().copied()));
        }
        names.push(name);
    }
    names
}

/// The icons of the relics, kits and families in a table. The table may have errors.
fn relic_sprites(table: &Source) -> Vec<String> {
    let relics = table.toml_keys("relics").into_iter().map(|name| format!("relic_{name}"));
    let kits = table.toml_keys("kits").into_iter().map(|name| format!("kit_{name}"));
    let families = table.toml_texts("family").into_iter().map(|(_, name)| format!("family_{name}"));
    relics.chain(kits).chain(families).collect()
}

/// The built-in sprites, every tile of each look, and every pose of each enemy.
fn used_sprites(built_in: &Atlas, looks: &[String], enemies: &[String]) -> BTreeSet<String> {
    let mut used = BTreeSet::new();
    for name in built_in.names() {
        used.insert(name.to_owned());
        if let Some((Atlas::DEFAULT_LOOK, tile)) = name.split_once('/') {
            used.extend(looks.iter().map(|look| format!("{look}/{tile}")));
        }
    }
    for look in looks {
        used.extend(Atlas::OPTIONAL_TILES.map(|tile| format!("{look}/{tile}")));
    }
    for enemy in enemies {
        used.insert(enemy.clone());
        used.extend(Atlas::POSES.map(|pose| format!("{enemy}_{pose}")));
    }
    used
}
