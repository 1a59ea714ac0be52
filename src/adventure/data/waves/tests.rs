use super::*;
use crate::adventure::data::SurvivalMaps;

static MAPS: std::sync::LazyLock<SurvivalMaps> =
    std::sync::LazyLock::new(|| SurvivalMaps::of(&Pack::built_in()).unwrap());

const CLEAN: &str = "D,gel:3,wallmaster:2,gel:1\nS\nP,fygar:2\n";

/// The canonical text if the file is valid, and each problem as `line:column message`.
pub(super) fn read(bytes: &[u8]) -> (Option<String>, Vec<String>) {
    let mut problems = Problems::default();
    let waves = Waves::read(&Source::decode("waves.txt", bytes), &MAPS.names(), &mut problems);
    let listed = problems.listed().iter();
    let shown = listed.map(|p| format!("{}:{} {}", p.line.unwrap(), p.column.unwrap(), p.message));
    (waves.map(|waves| waves.canonical()), shown.collect())
}

#[test]
fn every_tolerated_spelling_gives_the_same_canonical_text() {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{CLEAN}");
    for text in [
        "d,GEL:3,WallMaster:2,Gel:1\ns\np,FYGAR:2",
        " D , gel : 3 , wall master:2,gel:1 \n S \nP,fygar:2.0\n",
        "default;gel:3;wall_master:2;gel:1\r\nShop;;\r\nparty;fygar:2\r\n",
        "normal\tgel:3\twallmaster:2\tgel:1\rS\rP\tfygar:2\r",
        "\"D\",\"gel:3\", \"wallmaster:2\",gel:1\n\"S\"\n\"P,fygar:2\"\n",
        "\n,,\nD,,gel:3,wallmaster:2,gel:1,keese:0,\n\n,S\nP,fygar:2",
        "# mine\nD,gel:3,wallmaster:2,gel:1 # easy\n\"# a, b\",\nS\nP,fygar:2",
        "sep=;\nD;gel:3;wallmaster:2;gel:1\nS\nP;fygar:2",
        "sep=|\nversion=1\nD|gel:3|wallmaster:2|gel:1\nS\nP|fygar:2",
        &marked,
    ] {
        assert_reads(text, CLEAN);
    }
    let latin = [b"# caf\xe9\n", CLEAN.as_bytes()].concat();
    for spelling in [latin, utf16(u16::to_le_bytes, &marked), utf16(u16::to_be_bytes, &marked)] {
        assert_eq!(read(&spelling), (Some(CLEAN.into()), vec![]), "{spelling:?}");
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
    let rows = "X,gel:3|gel:3|3 gel|X gel 3|gel,3|My 3 gels|D gel|X,dragon:3|D";
    for first in rows.split('|') {
        let (waves, problems) = read(format!("{first}\nD,gel:1").as_bytes());
        assert_eq!((waves, &problems[0][..2]), (None, "1:"), "{first}");
    }
}

#[test]
fn all_errors_are_reported_in_one_pass_with_a_place_and_a_fix() {
    let text =
        "D,stalfo:2\nprty,gel:1\nD,trap:1,old man:1\nD,gel,gel:-1,gel:1.5\nP\nD,gel:0\nD,gel:3, 4";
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
        "7:10 this count has no enemy",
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

#[track_caller]
pub(super) fn assert_reads(text: &str, clean: &str) {
    assert_eq!(read(text.as_bytes()), (Some(clean.into()), vec![]), "{text}");
}

#[track_caller]
pub(super) fn assert_refused(text: &str, expected: &str) {
    let (waves, problems) = read(text.as_bytes());
    assert!(waves.is_none() && problems.len() == 1, "{text}: {waves:?} {problems:?}");
    assert!(problems[0].contains(expected), "{text}: {problems:?}");
}

#[test]
fn relics_are_turned_off_by_a_setting_above_the_waves() {
    for setting in ["relics=off", "Relics = OFF", "relics,no,,", "relics: off", "\"relics=off\";"] {
        assert_reads(&format!("{setting}\nD,gel:3"), "relics=off\nD,gel:3\n");
    }
    assert_reads("relics=on\nD,gel:3", "D,gel:3\n");
    assert_refused("relics=of\nD,gel:3", "1:8 write relics=on or relics=off");
    assert_refused("D,gel:3\nrelics=off", "2:1 a setting goes above the first wave");
}

#[test]
fn a_boss_line_has_its_own_type_and_the_bare_word_is_still_a_title() {
    assert_reads("boss,aquamentus:1,gel:2", "B,aquamentus:1,gel:2\n");
    assert_eq!(read(b"Boss\nD,gel:3").0.as_deref(), Some("D,gel:3\n"));
    assert_refused("D,gel:3\nB", "2:1 nobody is in this wave");
}

#[test]
fn a_first_wave_without_commas_is_read() {
    assert_reads("D gel 6\nD,keese:2", "D,gel:6\nD,keese:2\n");
    assert_refused("D stalfo 6\nD,keese:2", "1:3 stalfo: did you mean stalfos?");
}

#[test]
fn a_title_may_have_a_type_a_number_or_an_enemy_in_it() {
    for title in "Party time|Shop list 2|Level 1|Gel madness|Version:2|2024|Wave 1".split('|') {
        let (waves, problems) = read(format!("{title}\nD,gel:3").as_bytes());
        assert_eq!((waves.as_deref(), problems.len()), (Some("D,gel:3\n"), 1), "{title}");
    }
}

#[test]
fn a_count_may_stand_on_either_side_of_its_enemy() {
    for row in [
        "D,3 gel,2 wall master",
        "D,gel x3,wallmaster X 2",
        "D,gel=3,wallmaster = 2",
        "D,gels:3,Wall Masters:2",
        "D,3x gels,2xwallmaster",
        "D,gel×3,wallmaster*2",
        "D,gel3,wallmasterx2",
        "D,gel (3),wallmaster - 2",
        "D,gel,3,wallmaster,2",
        "D;3;gel;2;wallmaster",
        "D: 3 gels and 2 wallmasters",
        "D gel:3 wallmaster:2",
        "| D | gel:3 | wallmaster:2 |",
        "Ｄ，ｇｅｌ：３、wallmaster：２\u{3000}＃ easy",
    ] {
        assert_reads(row, "D,gel:3,wallmaster:2\n");
    }
    assert_refused("D,gel:three", "1:7 a count is a whole number");
    assert_refused("D,gel,3 keese", "1:3 the count is missing");
}

#[test]
fn rows_may_be_numbered_in_rising_order() {
    for text in [
        "1,D,gel:3\n2,S\n3,P,keese:2\n4,,",
        "1. D,gel:3\n2. S\n3. P,keese:2",
        "1) D gel 3\nS\n2) P keese 2",
        "Wave 1: D,gel:3\nWave 2: Shop\nWave 3: Party,keese:2",
        "- D,gel:3\n- S\n- P,keese:2",
    ] {
        assert_reads(text, "D,gel:3\nS\nP,keese:2\n");
    }
    assert_reads("1,S\n2,D,gel:3", "S\nD,gel:3\n");
    assert_refused("1,D,gel,3\n1,D,keese,2", "2:1 wave 1 comes after wave 1");
}

#[test]
fn each_enemy_may_have_a_column() {
    for text in [
        "type,gel,keese\nD,3,2\nS\nD,4,1",
        "Wave;Type;Gels;Stalfos;Keese;Total;Notes\n1;D;3,0;;2;5;easy\n2;S;0;0;0;0\n3;D;4;-;1;5",
        ",gel,keese\nD,3,2\nS,,\nD,gel:4,keese:1",
        "type,gel,keese,Remarks\nD,3.0,2.0,checked\nS,0.0,0.0\nD,4.0,1.0",
        "gel,keese,type\n3,2,D\n,,S\n4,1,D",
    ] {
        assert_reads(text, "D,gel:3,keese:2\nS\nD,gel:4,keese:1\n");
    }
    assert_reads("type,gel,keese\nD,1,500", "D,gel:1,keese:500\n");
    assert_refused("type,gel,stalfo\nD,3,2", "1:10 stalfo: did you mean stalfos?");
    assert_refused("type,gel\nD,3,2", "2:5 this count has no enemy");
    assert_refused("type,gel\n,3\nD,1", "2:2 a wave starts with its type");
}

#[test]
fn a_dot_or_comma_in_the_thousands_is_an_error_that_suggests_the_digits() {
    for text in [
        "D,gel:1.000",
        "D,gel:1,000",
        "D,\"gel:1,000\",keese:2",
        "D,1,000 gels",
        "D;gel;1.000",
        "type,gel,keese\nD,1,000",
    ] {
        assert_refused(text, "thousands separator; write 1000");
    }
    for text in ["D,gel:1,500", "type,gel,keese\nD,\"1,500\"", "type;gel;keese\nD;1,500"] {
        assert_refused(text, "write 1500");
    }
    for count in ["1 000", "1\u{202f}000", "1'000", "1000.000", "1E+03"] {
        assert_reads(&format!("D,gel:{count}"), "D,gel:1000\n");
    }
    assert_reads("D,gel:1,100 keese", "D,gel:1,keese:100\n");
    assert_refused("D;gel:1,5", "a count is a whole number");
}

#[test]
fn a_spreadsheets_error_value_is_an_error_in_any_language() {
    let known = ["#SPILL!", "#N/A", "#WERT!", "#NV", "#¡VALOR!", "#ЗНАЧ!", "#スピル!", "Err:502"];
    for value in known.into_iter().chain(["#ΤΙΜΗ!", "#분산!", "#NEDOSTUPNÉ/0"]) {
        for row in ["D,gel:3,@,keese:2", "D;gel:3;\"@\"", "@\tgel:3", "S,@"] {
            assert_refused(&format!("D,gel:1\n{}", row.replace('@', value)), "error value");
        }
    }
    for value in known {
        assert_refused(&format!("{value}\nD,gel:1"), "error value");
    }
    for comment in ["#BOSS!", "#BOSS!,,", "####", "#D,gel:9", "#S", "#NVIDIA", "#OK! go, go"] {
        assert_reads(&format!("{comment}\nD,gel:3 {comment}\nS,#keese:2"), "D,gel:3\nS\n");
    }
}

#[test]
fn a_file_that_is_not_plain_text_says_so() {
    assert_refused("PK\u{3}\u{4}\u{14}\0\u{6}\0", "not plain text");
}

#[test]
fn a_packs_enemy_may_have_digits_or_a_plural_ending_in_its_name() {
    let shipped = Pack::built_in().text(Tables::ENEMIES).unwrap();
    let mut table: toml::Table = shipped.text().parse().unwrap();
    let kinds = table["kinds"].as_table_mut().unwrap();
    for name in ["gel_2", "gels", "x"] {
        kinds.insert(name.into(), kinds["gel"].clone());
    }
    let pack = Pack::built_in().with_file(Tables::ENEMIES, &table.to_string());
    let tables = Tables::of(&pack).unwrap();
    let source = Source::new("waves", "D,gel 2:3,gel2 4,gels:5,x:6,gel 2");
    let waves =
        Waves::read(&source, &WaveNames::of_tables(&tables), &mut Problems::default()).unwrap();
    assert_eq!(waves.canonical(), "D,gel_2:3,gel_2:4,gels:5,x:6,gel:2\n");
}
