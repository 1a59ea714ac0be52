use super::*;
use crate::content::tables::Tables;

const CLEAN: &str = "D,gel:3,wallmaster:2,gel:1\nS\nP,fygar:2\n";

/// The clean form if the file is good, and each problem as `line:column message`.
fn read(bytes: &[u8]) -> (Option<String>, Vec<String>) {
    let bestiary = &Tables::built_in().enemies;
    let source = Source::decode("waves.txt", bytes);
    let mut problems = Problems::default();
    let waves = problems.strictly(|problems| Reader { source: &source, bestiary }.read(problems));
    let listed = problems.listed().iter();
    let shown = listed.map(|p| format!("{}:{} {}", p.line.unwrap(), p.column.unwrap(), p.message));
    (waves.map(|waves| waves.canonical(bestiary)), shown.collect())
}

#[test]
fn every_tolerated_spelling_reads_as_the_clean_form() {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{CLEAN}");
    let spellings: Vec<Vec<u8>> = vec![
        "d,GEL:3,WallMaster:2,Gel:1\ns\np,FYGAR:2".into(),
        " D , gel : 3 , wall master:2,gel:1 \n S \nP,fygar:2.0\n".into(),
        "default;gel:3;wall_master:2;gel:1\r\nShop;;\r\nparty;fygar:2\r\n".into(),
        "normal\tgel:3\twallmaster:2\tgel:1\rS\rP\tfygar:2\r".into(),
        "\"D\",\"gel:3\", \"wallmaster:2\",gel:1\n\"S\"\n\"P,fygar:2\"\n".into(),
        "\n,,\nD,,gel:3,wallmaster:2,gel:1,keese:0,\n\n,S\nP,fygar:2".into(),
        "# mine\nD,gel:3,wallmaster:2,gel:1 # easy\n\"# a, b\",\nS\nP,fygar:2".into(),
        "sep=;\nD;gel:3;wallmaster:2;gel:1\nS\nP;fygar:2".into(),
        "sep=|\nversion=1\nD|gel:3|wallmaster:2|gel:1\nS\nP|fygar:2".into(),
        [b"# caf\xe9\n", CLEAN.as_bytes()].concat(),
        marked.clone().into(),
        utf16(u16::to_le_bytes, &marked),
        utf16(u16::to_be_bytes, &marked),
        utf16(u16::to_le_bytes, CLEAN),
    ];
    for spelling in spellings {
        let shown = String::from_utf8_lossy(&spelling);
        assert_eq!(read(&spelling), (Some(CLEAN.into()), vec![]), "{shown}");
    }
}

#[test]
fn titles_and_enemies_in_a_shop_are_skipped_with_a_warning() {
    let text = "My run, saved 12:30\nType,enemy:count\nD,gel:3\nS,gel:9\n";
    let (waves, problems) = read(text.as_bytes());
    assert_eq!(waves.as_deref(), Some("D,gel:3\nS\n"));
    let places: Vec<_> = problems.iter().map(|problem| &problem[..3]).collect();
    assert_eq!(places, ["1:1", "2:1", "4:3"]);
}

#[test]
fn a_mistyped_first_wave_is_never_taken_for_a_title() {
    for first in ["X,gel:3", "gel:3", "D gel:3", "X,dragon:3", "D"] {
        let (waves, problems) = read(format!("{first}\nD,gel:1").as_bytes());
        assert_eq!((waves, &problems[0][..3]), (None, "1:1"), "{first}");
    }
}

#[test]
fn all_errors_come_in_one_pass_with_a_place_and_a_cure() {
    let text =
        "D,stalfo:2\nprty,gel:1\nD,trap:1,old man:1\nD,gel,gel:-1,gel:1.5\nP\nD,gel:0\nD,gel 3";
    let (waves, problems) = read(text.as_bytes());
    let expected = [
        "1:3 stalfo: did you mean stalfos?",
        "2:1 prty: did you mean party?",
        "3:3 survival leaves out trap",
        "3:10 survival leaves out old man",
        "4:3 the count is missing",
        "4:11 a count cannot be negative",
        "4:18 a count is a whole number",
        "5:1 nobody is in this wave",
        "6:1 nobody is in this wave",
        "7:3 a colon goes before the count",
    ];
    assert_eq!((waves, problems.len()), (None, expected.len()), "{problems:?}");
    for (problem, start) in problems.iter().zip(expected) {
        assert!(problem.starts_with(start), "{problem}");
    }
}

#[test]
fn a_file_needs_a_fight_and_must_keep_to_the_limits() {
    for (text, cause) in [
        (String::new(), "no fight"),
        ("S\nS".into(), "no fight"),
        ("D,gel:100001".into(), "100000 enemies"),
        ("D,gel:99999999999999999999999".into(), "100000 enemies"),
        ("D,gel:60000,keese:60000".into(), "100000 enemies"),
        ("D,gel:1\n".repeat(10_001), "10000 waves"),
        ("version=2\nD,gel:1".into(), "newer Eaglekeep"),
    ] {
        let (waves, problems) = read(text.as_bytes());
        assert!(waves.is_none() && problems[0].contains(cause), "{problems:?}");
    }
    assert!(read("D,gel:100000\n".repeat(10_000).as_bytes()).0.is_some());
}
