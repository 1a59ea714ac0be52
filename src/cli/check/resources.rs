//! Checks a pack's art and sound, and the names by which other files ask for them.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use crate::content::art::Atlas;
use crate::content::rooms::Notebook;
use crate::content::tables::Tables;
use crate::content::{Arena, Blueprint, Pack, Problems, Soundtrack, suggest};
use crate::view::{Cue, Tune};

pub(super) fn check(pack: &Pack, problems: &mut Problems) {
    if let Some(atlas) = problems.note(Atlas::load(pack)) {
        let sprites = atlas.names();
        let looks = sprites.iter().filter_map(|name| Some(name.split_once('/')?.0)).collect();
        for folder in [Blueprint::FOLDER, Arena::FOLDER] {
            warn_of_unknown(pack, &Notebook::path(folder), "look", &looks, problems);
        }
        warn_of_unknown(pack, Tables::ENEMIES, "sprite", &sprites, problems);
    }
    Soundtrack::read(pack, problems);
    let played: Vec<&str> =
        Tune::iter().map(Into::into).chain(Cue::iter().map(Into::into)).collect();
    Soundtrack::warn_of_silence(pack, &played, problems);
}

fn warn_of_unknown(
    pack: &Pack,
    path: &str,
    key: &str,
    known: &BTreeSet<&str>,
    problems: &mut Problems,
) {
    let Ok(source) = pack.text(path) else { return };
    for (span, name) in source.toml_texts(key) {
        if !known.contains(name.as_str()) {
            source.warn(problems, span, suggest(&name, &format!("a {key}"), known.iter().copied()));
        }
    }
}
