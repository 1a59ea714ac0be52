//! Corrupt and oversized files: every reader returns a result, and none panics.

use std::io::{Read, Write};
use std::sync::LazyLock;

use eaglekeep::{Content, Direction, Input, Mode, Pack, Problems, Replay, Run, Setup};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

const WAVES: &str = include_str!("../../waves/gentle.txt");
const CSV: &str = include_str!("../../maps/dungeon/3-5.csv");
const TMX: &str = include_str!("../../maps/dungeon/1-1.tmx");

static REPLAY: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let content = Content::load(&Pack::built_in(), Mode::Dungeon).unwrap();
    let mut run = Run::start(&content, Setup::default()).unwrap();
    crate::hold(&mut run, Input::walk(Direction::Up).with_sword(), 700);
    let mut json = Vec::new();
    flate2::read::GzDecoder::new(&run.replay().to_bytes()[..]).read_to_end(&mut json).unwrap();
    json
});

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A position, how many bytes to cut there, and what to put in.
type Edit = (Index, usize, &'static str);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let insertions = "|,|;|:|\n|\"|#|<|>|/>|-|0|9|-1|4294967295|99999999999999999999|\u{e9}|\u{feff}|\0|sep=|wall|door|stairs:";
    let cut = prop_oneof![8 => 0..3_usize, 1 => 0..3000_usize];
    prop::collection::vec(
        (any::<Index>(), cut, select(Vec::from_iter(insertions.split('|')))),
        1..4,
    )
}

fn corrupt(original: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for (position, cut, insertion) in edits {
        let start = position.index(bytes.len() + 1);
        bytes.splice(start..(start + cut).min(bytes.len()), insertion.bytes());
    }
    bytes
}

fn assert_names_a_file(problems: &Problems, folder: &str) {
    let message = problems.to_string();
    assert!(message.contains("error: ") && message.contains(folder), "{message}");
}

/// Whatever loads must also play, and replay.
fn load_and_play(path: &str, original: &str, edits: &[Edit], mode: Mode) {
    let text = String::from_utf8_lossy(&corrupt(original.as_bytes(), edits)).into_owned();
    match Content::load(&Pack::built_in().with_file(path, &text), mode) {
        Err(problems) => assert_names_a_file(&problems, &path[..4]),
        Ok(content) => {
            let mut run = Run::start(&content, Setup::default()).unwrap();
            crate::hold(&mut run, Input::walk(Direction::Down), 150);
            let replay = Replay::from_bytes(&run.replay().to_bytes()).unwrap();
            assert_eq!(replay.verify().unwrap(), run.report());
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50, ..Config::default() })]

    #[test]
    fn a_wave_file(edits in edits()) {
        load_and_play("waves/default.txt", WAVES, &edits, Mode::Survival);
    }

    #[test]
    fn a_csv_room(edits in edits()) {
        load_and_play("maps/dungeon/3-5.csv", CSV, &edits, Mode::Dungeon);
    }

    #[test]
    fn a_tiled_room(edits in edits()) {
        load_and_play("maps/dungeon/1-1.tmx", TMX, &edits, Mode::Dungeon);
    }

    #[test]
    fn a_replay(edits in edits(), inside: bool) {
        let bytes = if inside { gzip(&corrupt(&REPLAY, &edits)) } else { corrupt(&gzip(&REPLAY), &edits) };
        match Replay::from_bytes(&bytes).and_then(|replay| replay.verify()) {
            Ok(report) => assert_eq!(report.ticks, 700),
            Err(problems) => assert_names_a_file(&problems, "replay"),
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_each_limit_is_refused_by_name_within_256_mb() {
    let sandbox = crate::Sandbox::empty();
    sandbox.write("large.txt", "#".repeat(2 << 20)).write("long.txt", "D,gel:1\n".repeat(10_001));
    sandbox.write("crowded.txt", "D,gel:100001").write("large.tmx", " ".repeat(9 << 20));
    sandbox.write("wide.csv", "1,".repeat(4_000_000)).write("tall.csv", "wall\n".repeat(1_500_000));
    let huge = TMX.replace(r#"width="16" height="11""#, r#"width="60000" height="60000""#);
    sandbox.write("huge.tmx", huge).write("deep.tmx", "<group>".repeat(1_000_000));
    sandbox.write("endless.ekr", gzip(&vec![b' '; 300 << 20]));
    for row in 0..1025 {
        sandbox.write(&format!("pack/maps/dungeon/{row}-0.csv"), CSV);
    }
    for (arguments, limit) in [
        ("check large.txt", "1 MB"),
        ("check long.txt", "10000 waves"),
        ("check crowded.txt", "100000 enemies"),
        ("check large.tmx", "8 MB"),
        ("check wide.csv", "512 by 512"),
        ("check tall.csv", "512 by 512"),
        ("check huge.tmx", "512 by 512"),
        ("check deep.tmx", "32 deep"),
        ("check pack", "1024 rooms"),
        ("replay endless.ekr --verify", "16 MB"),
    ] {
        let line = format!("ulimit -d 262144 && exec \"$0\" {arguments}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &line, env!("CARGO_BIN_EXE_eaglekeep")]).current_dir(sandbox.0.path());
        let output = shell.env_remove("EAGLEKEEP_PACK").output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && message.contains(limit),
            "{arguments}: {message}"
        );
    }
}
