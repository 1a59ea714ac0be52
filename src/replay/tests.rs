use std::io::Write;

use super::*;
use crate::base::{Direction, Input, Item, Mode, Setup};
use crate::content::Pack;

fn played(pack: &Pack, ticks: u32) -> Run {
    let content = Content::load(pack, Mode::Dungeon).unwrap();
    let mut run = Run::start(&content, Setup::default()).unwrap();
    for tick in 0..ticks {
        let input = Input::walk(Direction::ALL[(tick / 25 % 4) as usize]);
        run.step(if tick % 90 == 7 { input.with_sword().selecting(Item::Bombs) } else { input });
    }
    run
}

pub(crate) fn unpacked(bytes: &[u8]) -> String {
    std::io::read_to_string(flate2::read::GzDecoder::new(bytes)).unwrap()
}

pub(crate) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The error message for a 1,500-tick replay after one edit to its JSON.
fn error_after_edit(edit: impl FnOnce(&mut serde_json::Value)) -> String {
    let json = unpacked(&played(&Pack::built_in(), 1500).replay().to_bytes());
    let mut document = serde_json::from_str(&json).unwrap();
    edit(&mut document);
    let replay = Replay::from_bytes(&gzip(document.to_string().as_bytes()));
    replay.and_then(|replay| replay.verify()).unwrap_err().to_string()
}

#[test]
fn a_replay_carries_its_own_tables() {
    let retuned = Pack::edited("resources/data/hero.toml", &[("speed = 1.5", "speed = 1")]);
    let run = played(&retuned, 130);
    assert_ne!(run.report().hash, played(&Pack::built_in(), 130).report().hash);
    assert_eq!(check_replay(&run), Ok(()));
}

#[test]
fn canonical_content_loads_back_as_itself() {
    for mode in [Mode::Dungeon, Mode::Survival] {
        let files = Content::load(&Pack::built_in(), mode).unwrap().canonical();
        assert!(files.keys().all(|path| !path.ends_with(".tmx")));
        assert_eq!(Content::load(&Pack::of_texts(files.clone()), mode).unwrap().canonical(), files);
    }
}

#[test]
fn an_edited_replay_gives_an_error_at_the_first_difference() {
    const ROOM: &str = "maps/dungeon/5-2.csv";
    type Edit = fn(&mut serde_json::Value);
    let edits: [(Edit, &str); 9] = [
        (|d| d["checkpoints"][1] = "00".into(), "checkpoint 2, at tick 1200, differs"),
        (|d| d["setup"]["give"] = ["key"].into(), "checkpoint 1, at tick 600, differs"),
        (|d| d["result"]["score"] = 9.into(), "the result, at tick 1500, differs"),
        (|d| d["setup"]["bot"] = true.into(), "the result, at tick 1500, differs"),
        (|d| d["inputs"]["buttons"] = "5u 3q".into(), "the input at tick 5 is unreadable"),
        (|d| d["inputs"]["buttons"] = "4000000000".into(), "limit of 6 hours"),
        (|d| d["version"] = 3.into(), "newer Eaglekeep"),
        (|d| d["setup"]["room"] = "9-9".into(), "no such room"),
        (|d| d["content"][ROOM] = "wall,wal".into(), "replay: maps/dungeon/5-2.csv:1:6"),
    ];
    for (edit, expected) in edits {
        let message = error_after_edit(edit);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn the_error_for_a_cut_or_damaged_file_gives_the_byte() {
    let bytes = played(&Pack::built_in(), 100).replay().to_bytes();
    for length in (2..bytes.len()).step_by(97) {
        let message = Replay::from_bytes(&bytes[..length]).unwrap_err().to_string();
        assert!(message.contains(&format!("cut off after byte {length}")), "{message}");
    }
    for offset in (10..bytes.len()).step_by(97) {
        let mut damaged = bytes.clone();
        damaged[offset] ^= 0x10;
        assert!(Replay::from_bytes(&damaged).unwrap_err().to_string().contains("byte"));
    }
}

#[test]
fn a_file_that_unpacks_past_the_limit_is_refused() {
    let message = Replay::from_bytes(&gzip(&vec![b' '; 17 << 20])).unwrap_err().to_string();
    assert!(message.contains("limit of 16 MB"), "{message}");
}

#[test]
fn only_assists_custom_starts_and_the_bot_unrank_a_setup() {
    let content = Content::load(&Pack::built_in(), Mode::Dungeon).unwrap();
    let is_ranked = |change: fn(&mut Setup)| {
        let mut setup = Setup::default();
        change(&mut setup);
        Run::start(&content, setup).unwrap().report().ranked
    };
    assert!(is_ranked(|setup| setup.seed = 9));
    assert!(is_ranked(|setup| setup.difficulty = crate::base::Difficulty::Hard));
    assert!(is_ranked(|setup| setup.hearts = Some(3)));
    assert!(!is_ranked(|setup| setup.hearts = Some(4)));
    assert!(!is_ranked(|setup| setup.invincible = true));
    assert!(!is_ranked(|setup| setup.bot = true));
    assert!(!is_ranked(|setup| setup.give = vec![Item::Key]));
    assert!(!is_ranked(|setup| setup.room = "5-1".parse().ok()));
}
