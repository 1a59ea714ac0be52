//! The built-in content of every release. Runs on it keep their boards, whatever is retuned later.
//!
//! Each file in this folder holds a release's tables, maps and waves as its replays carry them.
//! Add one for each release, and never edit it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Content;
#[cfg(native)]
use crate::adventure::data::Waves;
use crate::base::Mode;
#[cfg(native)]
use crate::content::FileOverrides;
use crate::content::Pack;

const FIRST_RELEASE: &str = include_str!("0.1.0.json");
/// Oldest first.
#[cfg(native)]
const RELEASES: [&str; 2] = [FIRST_RELEASE, include_str!("0.2.0.json")];

#[derive(Deserialize)]
struct Release {
    /// The rules version of each mode in the release.
    rules_versions: BTreeMap<String, u32>,
    files: BTreeMap<String, String>,
}

fn parse(json: &str) -> Release {
    serde_json::from_str(json).expect("a release's file is valid")
}

/// `lay_over` makes the pack to load from the release's own. A mode that fails to load is left out.
fn load(json: &str, lay_over: impl Fn(Pack) -> Pack) -> Vec<Content> {
    let Release { rules_versions, files } = parse(json);
    let pack = lay_over(Pack::of_texts(files));
    let mut contents = Vec::new();
    for (mode, rules_version) in rules_versions {
        let mode = mode.parse().expect("a released mode still exists");
        if let Ok(content) = Content::load(&pack, mode) {
            contents.push(Content { rules_version, ..content });
        }
    }
    contents
}

/// The content of every mode of every release, oldest first, by itself and with `pack` over it.
#[cfg(native)]
pub(crate) fn all(pack: &Pack) -> Vec<Content> {
    let mut contents = Vec::new();
    for json in RELEASES {
        contents.extend(load(json, |release| release));
        if pack.root().is_some() {
            contents.extend(load(json, |release| pack.clone().over(release)));
        }
    }
    contents
}

/// The content of a mode in 0.1.0, if that release had the mode.
pub(crate) fn in_0_1_0(mode: Mode) -> Option<&'static Content> {
    static CONTENTS: LazyLock<Vec<Content>> =
        LazyLock::new(|| load(FIRST_RELEASE, |release| release));
    CONTENTS.iter().find(|content| content.mode == mode)
}

/// The title and gameplay text of every wave file that a release shipped.
#[cfg(native)]
pub(crate) fn wave_files() -> Vec<(String, String)> {
    RELEASES.map(|json| wave_files_of(&Pack::of_texts(parse(json).files))).concat()
}

/// The title and gameplay text of each wave file in a pack. A broken file is left out.
#[cfg(native)]
pub(crate) fn wave_files_of(pack: &Pack) -> Vec<(String, String)> {
    let mut wave_files = Vec::new();
    for (title, path) in pack.by_stem(Waves::FOLDER, |_| true) {
        let overrides = FileOverrides { waves: Some(path), room: None };
        if let Ok((content, _)) = Content::load_with_overrides(pack, Mode::Survival, &overrides)
            && let Some(waves) = content.waves()
        {
            wave_files.push((waves.settings.title.clone().unwrap_or(title), waves.gameplay_text()));
        }
    }
    wave_files
}
