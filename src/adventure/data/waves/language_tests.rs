//! Tests of reading the settings and clauses. `rules/tests/wave_language.rs` tests what they do.

use super::tests::{assert_reads, assert_refused, read};
use super::{Outline, Waves};
use crate::adventure::data::SurvivalMaps;
use crate::base::Rng;
use crate::content::{Pack, Problems, Source};

pub(crate) const EXAMPLE: &str = "title=Friday Night Siege
author=Dee
ending=win
start=bow arrows hearts:4
enemy king=aquamentus health:40 colours:red

D,name=Knock knock,gel:6@north
D,name=Bone rush,stalfos:4@west,wait=5,stalfos:4@east
S,bombs:15,fairy:30
D,name=Lights out,dark,keese:12,reward=heart_container
P,elite goriya:2,gel:4-8,say=They are in the walls
B,name=King Ember,king:1,gel:2/4s
";

fn canonical(text: &str) -> String {
    let (waves, problems) = read(text.as_bytes());
    assert_eq!(problems, Vec::<String>::new(), "{text}");
    waves.unwrap()
}

fn waves(text: &str) -> Waves {
    let maps = SurvivalMaps::of(&Pack::built_in()).unwrap();
    Waves::read(&Source::new("waves", text), &maps.names(), &mut Problems::default()).unwrap()
}

/// The file after a spreadsheet has opened it as CSV and saved it with this separator.
fn through_a_spreadsheet(text: &str, separator: u8, quotes: csv::QuoteStyle) -> String {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text.as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let width = rows.iter().map(csv::StringRecord::len).max().unwrap();
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).quote_style(quotes).from_writer(Vec::new());
    for row in &rows {
        writer.write_record((0..width).map(|cell| row.get(cell).unwrap_or(""))).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap().replace('\n', "\r\n")
}

/// A valid file that uses every construct. `size` bounds its counts and its enemies' health.
pub(crate) fn random_file(rng: &mut Rng, size: u32) -> String {
    let texts = [
        "Hi",
        "\"a, b\"",
        "\"Wave #1\"",
        "\"say \"\"hi\"\", Zoë\"",
        "It's <b>dark</b>",
        "\"end,\"",
        "x=1@2/3",
    ];
    let mut enemies = vec![
        "gel",
        "keese",
        "stalfos",
        "goriya",
        "ooze",
        "mender",
        "delver",
        "hexer",
        "bulwark",
        "aquamentus",
    ];
    let pick = |rng: &mut Rng, list: &[&'static str]| list[rng.below(list.len() as u32) as usize];
    let mut lines = vec!["ending=win".to_owned()];
    for (key, values) in [
        ("title", &texts[..]),
        ("author", &texts),
        ("relics", &["on", "off"]),
        ("start", &["bow arrows hearts:4", "white sword 9 bombs", "whirlwind keys:2"]),
        ("seed", &["0", "18446744073709551615"]),
        ("difficulty", &["easy", "hard"]),
        ("closes", &["2031-01-02", "2031-01-02 18:30"]),
    ] {
        lines.extend(rng.one_in(2).then(|| format!("{key}={}", pick(rng, values))));
    }
    for name in ["king", "gel", "dark_knight"].into_iter().take(rng.below(4) as usize) {
        let field = pick(
            rng,
            &["speed:0", "speed:3.25", "heavy:yes", "size:6", "range:0", "rest:1-9", "colours:red"],
        );
        lines.push(format!(
            "enemy {name}={} health:{} {field}",
            pick(rng, &enemies),
            1 + rng.below(size)
        ));
        enemies.push(name);
    }
    for _ in 0..=rng.below(3) {
        lines.extend(rng.one_in(4).then(|| pick(rng, &["S", "S,bombs:15,say=Hi,fairy:0"]).into()));
        let mut cells =
            vec![pick(rng, &["D", "P", "B"]).to_owned(), format!("{}:1", pick(rng, &enemies))];
        for _ in 0..rng.below(6) {
            cells.push(match rng.below(8) {
                0 => format!("say={}", pick(rng, &texts)),
                1 => pick(rng, &["wait=clear", "wait=1.5", "wait=3s"]).into(),
                2 => pick(rng, &["dark", "reward=50", "reward=fairy", "reward=riposte"]).into(),
                _ => {
                    let (elite, enemy) = (pick(rng, &["", "", "elite "]), pick(rng, &enemies));
                    let count = format!("{}{}", rng.below(2), pick(rng, &["", "-3"]));
                    let entrance = pick(rng, &["", "@north", "@around", "@crypt", "@southeast"]);
                    format!("{elite}{enemy}:{count}{}{entrance}", pick(rng, &["", "", "/4s"]))
                }
            });
        }
        cells.extend(rng.one_in(2).then(|| format!("name={}", pick(rng, &texts))));
        lines.push(cells.join(","));
    }
    lines.join("\n")
}

#[test]
fn the_example_reads_as_it_is_written() {
    let expected =
        EXAMPLE.replace("\n\n", "\n").replace("bow arrows hearts:4", "hearts:4 bow arrows");
    assert_reads(EXAMPLE, &expected.replace("health:40 colours:red", "colours:red health:40"));
}

#[test]
fn any_file_reads_back_the_same_after_it_is_printed_or_saved_by_a_spreadsheet() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let text = random_file(&mut rng, 9);
        let clean = canonical(&text);
        assert_reads(&clean, &clean);
        assert_eq!(
            Outline::of(&clean).waves.len(),
            text.lines().filter(|it| it.len() == 1 || it[1..].starts_with(',')).count()
        );
        // A spreadsheet takes the quote after such a comma for the start of a cell, and loses it.
        if text.contains("end,\"") {
            continue;
        }
        for separator in [b',', b';', b'\t'] {
            for quotes in [csv::QuoteStyle::Necessary, csv::QuoteStyle::Always] {
                assert_reads(&through_a_spreadsheet(&text, separator, quotes), &clean);
            }
        }
    }
}

#[test]
fn clauses_and_settings_are_as_tolerant_as_groups() {
    for (clean, spellings) in [
        (
            "D,gel:4-8@north",
            &["D,Gels x4-8 @ North", "D,4–8 gels@north", "D,gel,4 - 8@north", "D gel@north:4..8"][..],
        ),
        ("D,keese:1,gel:2/4s", &["D,keese:1,gel:2 / 4 seconds", "D keese 1 gel 2/4.0"]),
        (
            "D,dark,elite gel:2,wait=5,gel:1",
            &["D;DARK;Elite 2 gels;Wait = 5s;gel:1", "D dark elite gel:2 wait=5 gel:1"],
        ),
        ("D,gel:1,reward=rupees:50", &["D,reward=50,gel:1", "D,gel:1,reward=50 Rupees # paid"]),
        (
            "D,name=\"Hi, you\",gel:1",
            &[
                "D,\"name=Hi, you\",gel:1",
                "D;name=Hi, you;gel:1",
                "D,name=“Hi, you”,gel:1",
                "\"D,name=\"\"Hi, you\"\",gel:1\"",
            ],
        ),
        ("D,gel:1,say=\"Wave #1\",gel:2", &["D,gel:1,say=Wave #1,gel:2 # a comment"]),
        (
            "D,name='Tis time,gel:1",
            &["\"D,name='Tis  time,gel:1\"", "| D | name='Tis time | gel:1 |"],
        ),
        (
            "title=\"Hi, you\"\nauthor=Dee\nD,gel:1",
            &["Title: Hi, you,,\nAUTHOR = Dee # me\nD,gel:1", "title=Hi, you;author=Dee\nD,gel:1"],
        ),
        ("start=hearts:4 white_sword\nD,gel:1", &["start=White Sword, 4 hearts\nD,gel:1"]),
        (
            "enemy big_one=wallmaster colours:grey\nD,big_one:1",
            &["Enemy Big One = Wall Master, color=gray\nD,1 big one"],
        ),
        ("S,bombs:15,heart_container:9\nD,gel:1", &["shop;Bomb = 15;Heart Container;9\nD,gel:1"]),
        ("enemy dark_knight=gel\nD,dark_knight:1", &["enemy dark knight=gel\nD,dark knight:1"]),
    ] {
        for spelling in spellings {
            assert_reads(spelling, &format!("{clean}\n"));
        }
    }
}

#[test]
fn each_mistake_is_reported_at_its_place_with_a_fix() {
    for (text, expected) in [
        ("D,gel:6@nroth", "1:9 nroth: did you mean north?"),
        ("D,gel:6@north@east", "has an entrance already"),
        ("D,@north,gel:1", "1:4 this has no enemy beside it"),
        ("D,gel:8-4", "write it like gel:4-8"),
        ("D,gel:0-4", "neither repeats nor may be empty"),
        ("D,gel:2/4s", "neither repeats nor may be empty"),
        ("D,gel:1,gel:2/0s", "1:14 a group repeats every 0.5 to 120 seconds"),
        ("D,gel:1,gel:101/9s", "repeat fewer"),
        ("B,gel:2/4s,aquamentus:1", "the boss must come once, and first"),
        ("D,elite gorehorn:1", "a boss cannot be an elite"),
        ("D,gel:1,wait=soon", "1:9 a wait is up to 120 seconds"),
        ("D,gel:1,wait=121", "wait=5 or wait=clear"),
        ("D,gel:1,wait 5", "write it like wait=5"),
        ("D,gel:1,wiat=5", "wiat: did you mean wait?"),
        ("D,gel:1,drak", "drak: did you mean dark?"),
        ("D,gel:1,name=", "the text is missing"),
        ("D,gel:1,say=\"Hello", "quote is never closed"),
        ("D,gel:1,name=A,name=B", "1:16 this wave has a name already"),
        (&format!("D,gel:1,say={}", "a".repeat(161)), "160 letters"),
        ("D,gel:1,reward=fary", "1:16 fary: did you mean fairy?"),
        ("D,gel:1,reward=triforce", "not an item or a relic"),
        ("D,gel:1,reward=bombs:3", "only rupees have a count"),
        ("D,gel:1\nS,fary:30", "2:3 fary: did you mean fairy?"),
        ("D,gel:1\nS,fairy:-1", "from 0 to 65535"),
        ("D,gel:1\nS,riposte:5", "a shop sells only items"),
        ("D,gel:1\nS,wait=5", "move this to a fight"),
        (&format!("D,gel:1\nS{}", ",key:1".repeat(10)), "room for 9 goods"),
        ("ending=wim\nD,gel:1", "1:8 wim: did you mean win?"),
        ("endng=win\nD,gel:1", "1:1 endng: did you mean ending?"),
        ("ending=win\nending=win\nD,gel:1", "2:1 ending is set twice"),
        ("D,gel:1\ntitle=Late", "2:1 a setting goes above the first wave"),
        ("start=bow arows\nD,gel:1", "1:11 arows: did you mean arrows?"),
        ("start=hearts:21\nD,gel:1", "1:14 this is a whole number from 1 to 20"),
        ("start=hearts\nD,gel:1", "write it like hearts:4"),
        ("seed=1,000\nD,gel:1", "seed=1234"),
        ("difficulty=hrad\nD,gel:1", "did you mean hard?"),
        ("closes=31/12/2030\nD,gel:1", "write the year first"),
        ("enemy king=aquamentos\nD,king:1", "1:12 aquamentos: did you mean aquamentus?"),
        ("enemy king=trap\nD,gel:1", "survival leaves out trap"),
        ("enemy king=gel helth:4\nD,king:1", "1:16 helth: did you mean health?"),
        ("enemy king=gel health:0\nD,king:1", "from 1 to 65535"),
        ("enemy king=gel speed:9\nD,king:1", "from 0 to 4"),
        ("enemy king=gel colours:rad\nD,king:1", "did you mean red?"),
        ("enemy wait=gel\nD,gel:1", "already has a meaning"),
        ("enemy a=gel\nenemy a=keese\nD,a:1", "2:7 a already has a meaning"),
    ] {
        assert_refused(text, expected);
    }
}

#[test]
fn what_the_first_release_skipped_is_still_skipped() {
    for text in [
        "Difficulty: hard\nD,gel:3\nS",
        "speed=fast\nD,gel:3\nS",
        "Dark party\nD,gel:3\nS",
        "D,gel:3\nS,bombs",
        "D,gel:3\nS,dark alley",
        "type,gel,Remarks,notes\nD,3,dark,wait=5\nS",
        "2024-05-01,D,gel:3\n2024-05-01,S",
    ] {
        assert_eq!(read(text.as_bytes()).0.as_deref(), Some("D,gel:3\nS\n"), "{text}");
    }
    assert_reads("D gel 3 - 2 keese", "D,gel:3,keese:2\n");
}

#[test]
fn only_what_affects_play_is_in_the_text_that_names_a_board() {
    let plain = waves(EXAMPLE).gameplay_text();
    let edited = |from, to| waves(&EXAMPLE.replace(from, to)).gameplay_text();
    for (from, to) in [
        ("Friday", "Monday"),
        ("Dee", "Di"),
        ("Knock", "Tap"),
        ("walls", "roof"),
        (":red", ":blue"),
    ] {
        assert_eq!(edited(from, to), plain, "{from}");
    }
    for (from, to) in
        [(":40", ":41"), ("@north", "@south"), (",dark", ""), ("=win", "=endless"), (":15", ":16")]
    {
        assert_ne!(edited(from, to), plain, "{from}");
    }
}

#[test]
fn a_wave_is_found_again_after_an_edit() {
    let before = waves("D,gel:1\nD,name=B,gel:2\nD,gel:3");
    for (after, index) in [
        ("D,keese:1\nS\nD,gel:1\nD,name=B,gel:2\nD,gel:3", 3),
        ("D,name=B,gel:2\nD,gel:3", 0),
        ("S\nD,gel:1\nD,name=B,gel:9\nD,gel:4", 2),
        ("D,gel:1\nD,gel:9\nD,gel:3", 1),
        ("D,gel:7", 0),
    ] {
        assert_eq!(waves(after).index_after_edit(&before, 1), index, "{after}");
    }
}

#[test]
fn a_very_long_row_keeps_its_first_clauses_and_names_the_limit() {
    let wave = "D,dark,gel:3@north,say=Hello";
    for padding in [format!(" #{}", "x".repeat(9000)), ",".repeat(9000)] {
        assert_reads(&format!("{wave}{padding}"), &canonical(wave));
    }
    let (waves, problems) = read(format!("{wave}{}", ",keese:1".repeat(1200)).as_bytes());
    assert!(waves.unwrap().contains("@north"));
    assert!(problems.len() == 1 && problems[0].contains("after 8192 bytes"), "{problems:?}");
}
