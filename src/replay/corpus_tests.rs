//! Every replay in the corpus of a release must play exactly as it did in that release.
//! `tests/stored/README.md` describes them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Replay;
use crate::base::Outcome;

/// Each release, and the number of replays in its corpus.
const CORPORA: [(&str, usize); 2] = [("0.1.0", 131), ("0.2.0", 30)];

/// A row of `index.csv`: how one replay ended in its release.
#[derive(Deserialize)]
pub(super) struct IndexRow {
    pub file: String,
    pub board: String,
    outcome: Outcome,
    ticks: u32,
    score: u32,
    kills: u32,
    ranked: bool,
    hash: String,
}

pub(super) fn folder(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(release).join("corpus")
}

pub(super) fn index(release: &str) -> Vec<IndexRow> {
    let mut reader = csv::Reader::from_path(folder(release).join("index.csv")).unwrap();
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn the_index_lists_exactly_the_replays_in_the_folder() {
    for (release, count) in CORPORA {
        let listed: BTreeSet<_> = index(release).into_iter().map(|row| row.file).collect();
        let mut found = BTreeSet::new();
        for entry in std::fs::read_dir(folder(release)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            if name.ends_with(".replay") {
                found.insert(name);
            }
        }
        let unmatched: Vec<_> = listed.symmetric_difference(&found).collect();
        assert!(unmatched.is_empty(), "only in the index, or only in the folder: {unmatched:?}");
        assert_eq!(listed.len(), count, "the corpus of a release never changes");
    }
}

#[test]
fn every_replay_ends_as_it_did_in_its_release() {
    let mut errors = Vec::new();
    for (release, _) in CORPORA {
        for row in index(release) {
            let file = row.file;
            let expected = (row.outcome, row.ticks, row.score, row.kills, row.ranked, row.hash);
            let report =
                Replay::read(folder(release).join(&file)).and_then(|replay| replay.verify());
            match report.map(|it| (it.outcome, it.ticks, it.score, it.kills, it.ranked, it.hash)) {
                Ok(actual) if actual == expected => {}
                Ok(actual) => {
                    errors.push(format!("{file}: expected {expected:?}, got {actual:?}\n"))
                }
                Err(error) => errors.push(error.to_string()),
            }
        }
    }
    assert!(errors.is_empty(), "{} replays changed:\n{}", errors.len(), errors.concat());
}
