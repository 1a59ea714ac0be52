//! Every replay in the corpus of release 0.1.0 must play exactly as it did in that release.
//! `tests/stored/README.md` describes the corpus.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Replay;
use crate::base::Outcome;

/// A row of `index.csv`: how one replay ended in release 0.1.0.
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

pub(super) fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/0.1.0/corpus")
}

pub(super) fn index() -> Vec<IndexRow> {
    let mut reader = csv::Reader::from_path(folder().join("index.csv")).unwrap();
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn the_index_lists_exactly_the_replays_in_the_folder() {
    let listed: BTreeSet<_> = index().into_iter().map(|row| row.file).collect();
    let mut found = BTreeSet::new();
    for entry in std::fs::read_dir(folder()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".replay") {
            found.insert(name);
        }
    }
    let unmatched: Vec<_> = listed.symmetric_difference(&found).collect();
    assert!(unmatched.is_empty(), "only in the index, or only in the folder: {unmatched:?}");
    assert_eq!(listed.len(), 131, "the corpus of a release never changes");
}

#[test]
fn every_replay_ends_as_it_did_in_its_release() {
    let mut errors = Vec::new();
    for row in index() {
        let file = row.file;
        let expected = (row.outcome, row.ticks, row.score, row.kills, row.ranked, row.hash);
        let report = Replay::read(folder().join(&file)).and_then(|replay| replay.verify());
        match report.map(|it| (it.outcome, it.ticks, it.score, it.kills, it.ranked, it.hash)) {
            Ok(actual) if actual == expected => {}
            Ok(actual) => errors.push(format!("{file}: expected {expected:?}, got {actual:?}\n")),
            Err(error) => errors.push(error.to_string()),
        }
    }
    assert!(errors.is_empty(), "{} replays changed:\n{}", errors.len(), errors.concat());
}
