//! Tests of the song format and its error messages.

use super::{Note, Song};

fn notes(text: &str) -> Vec<Note> {
    Song::parse(text).unwrap().voices()[0].notes.clone()
}

/// The first voice as keys and lengths, with 0 for a rest.
fn melody(text: &str) -> Vec<(u8, u32)> {
    let key = |note: &Note| note.pitch.map_or(0, |pitch| pitch.key_at(0.0, 1.0) as u8);
    notes(text).iter().map(|note| (key(note), note.steps)).collect()
}

#[track_caller]
fn assert_error(text: &str, position: (usize, usize), fix: &str) {
    let error = Song::parse(text).unwrap_err();
    assert_eq!((error.line, error.column), position, "{error}");
    assert!(error.message.contains(fix), "{error}");
}

#[test]
fn a_length_lasts_until_the_next_and_a_hold_crosses_the_bar_line() {
    let text = "tempo 90\nbar 4\npulse1 c#4 bb3 a4:2 | # a comment\n  - r |";
    assert_eq!(melody(text), [(61, 1), (58, 1), (69, 4), (0, 2)]);
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_are_accepted() {
    assert_eq!(melody("\u{feff}step 10\r\nnoise c4:2\r\n"), [(60, 2)]);
}

#[test]
fn patterns_nest_transpose_and_repeat() {
    let text = "step 10\npattern low c4:2\npattern both $low $low+7\npulse1 $both-12*2";
    assert_eq!(melody(text), [(48, 2), (55, 2), (48, 2), (55, 2)]);
}

#[test]
fn a_pattern_inherits_the_instrument_and_does_not_change_it() {
    let text = "step 10\ninstrument thin duty=25\ninstrument wide duty=75 pitch=c2\n\
                pattern riff c4 @wide c4\npulse1 @thin $riff c4 wide c4";
    let duties: Vec<f32> = notes(text).iter().map(|n| n.instrument.duty).collect();
    assert_eq!(duties, [0.25, 0.75, 0.25, 0.75, 0.25]);
}

#[test]
fn an_envelope_glides_between_its_levels_and_holds_the_last() {
    let pluck = notes("step 10\ninstrument pluck volume=15,3 fade=1000\npulse1 @pluck c4")[0];
    let volumes = [0.0, 0.5, 1.0, 500.0].map(|seconds| pluck.instrument.volume_at(seconds));
    assert_eq!(volumes, [1.0, 0.6, 0.2, 0.2]);
}

#[test]
fn a_slide_interpolates_and_a_chord_cycles_through_its_keys() {
    let notes = notes("step 10\npulse1 c4>c5 c4+e4+g4");
    assert_eq!(notes[0].pitch.unwrap().key_at(1.0, 2.0), 66.0);
    let chord = notes[1].pitch.unwrap();
    let keys = [0.01, 0.04, 0.07, 0.11].map(|seconds| chord.key_at(seconds, 1.0));
    assert_eq!(keys, [60.0, 64.0, 67.0, 60.0]);
}

#[test]
fn bars_must_be_full_and_voices_equally_long() {
    let barred = |voices| format!("tempo 90\nbar 4\n{voices}");
    assert_error(&barred("pulse1 c4:3 |"), (3, 13), "add 1");
    assert_error(&barred("pulse1 c4:3 d4 |"), (3, 16), "remove 2");
    assert_error(&barred("pulse1 c4:4"), (3, 8), "close the last bar");
    assert_error(&barred("noise r:4 |\npulse1 c4:4 | d4 |"), (3, 11), "add 1 bar");
    assert_error(&barred("pattern whole c4:4 |\npulse1 r $whole"), (4, 11), "right after a `|`");
    assert_error("step 9\nloop\npulse1 c4:3\nnoise c4", (4, 7), "add 2 step");
}

#[test]
fn a_bad_setting_gives_an_error_with_a_fix() {
    assert_error("", (1, 1), "`tempo 120`");
    assert_error("tempo 90\nloop\npulse1", (1, 1), "no notes");
    assert_error("tempo", (1, 1), "put a number");
    assert_error("tempo 0", (1, 7), "from 1 to 400");
    assert_error("tempo 90\n  loop", (2, 3), "at the margin");
    assert_error("tempo 90\ntempo 80", (2, 1), "remove one");
    assert_error("tempo 90\nstep 10", (2, 1), "keep one");
    assert_error("tempo 90\npulse1 c4\nbar 4", (3, 1), "move `bar` above");
    assert_error("tempo 90\nc4 d4", (2, 1), "indent it");
}

#[test]
fn a_bad_definition_gives_an_error_with_a_fix() {
    assert_error("instrument", (1, 1), "put a name");
    assert_error("instrument duty=25", (1, 12), "write a name");
    assert_error("instrument b2", (1, 12), "another name");
    assert_error("pattern x\npattern x", (2, 9), "another name");
    assert_error("instrument x duty 25", (1, 14), "`duty=25`");
    assert_error("instrument x dutty=25", (1, 14), "use volume, fade, duty");
    assert_error("instrument x volume=9,16", (1, 23), "from 0 to 15");
    assert_error("instrument x tone=é", (1, 19), "`tone=metal`");
}

#[test]
fn a_bad_note_gives_an_error_with_a_fix() {
    assert_error("pulse1 c4>h4", (1, 11), "such as `c4`");
    assert_error("pulse1 c4:0", (1, 11), "from 1 to 999");
    assert_error("pulse1 c4+d4+e4+f4+g4", (1, 20), "4 notes or fewer");
    assert_error("pulse1 -", (1, 8), "rest with `r`");
    assert_error("pulse1 c4 |", (1, 11), "`bar 16`");
    assert_error("pulse1 @lead", (1, 9), "define `instrument lead`");
    assert_error("instrument lead\npulse1 lead", (2, 8), "write `@lead`");
    assert_error("pattern own $own", (1, 14), "define `pattern own`");
    assert_error("pattern x c4>c8\npulse1 $x+12", (2, 9), "transpose less");
}

#[test]
fn a_song_has_size_limits() {
    let nested =
        |seed| format!("pattern w {seed}\npattern x $w*99\npattern y $x*99\nnoise $y*99\n");
    assert_error(&nested("c4"), (4, 8), "fewer notes");
    assert_error(&nested("c4:999"), (3, 12), "shorten");
    assert_error("step 1000\npulse1 c4:601", (2, 8), "10 minutes");
    assert_error(&"c4 ".repeat(100_000), (1, 1), "256 KiB");
}

#[test]
fn no_typo_of_one_character_panics() {
    let text = "tempo 90\nbar 4\nloop\ninstrument hit volume=9,0 pitch=c4 sweep=-9\n\
                pattern up c4+e4:2 f#4>b8 |\npulse1 @hit $up-1*2\nnoise hit:4 | - |";
    Song::parse(text).unwrap();
    for at in 0..text.len() {
        for typo in "09 \n#|$@*+->:=,é".chars() {
            for kept in [at, at + 1] {
                let typed = format!("{}{typo}{}", &text[..at], &text[kept..]);
                if let Err(error) = Song::parse(&typed) {
                    assert!((1..=typed.lines().count()).contains(&error.line));
                }
            }
        }
    }
}

#[test]
fn the_documented_example_parses() {
    let page = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/sound.md"));
    let example = page.split("```").nth(1).unwrap().trim_start_matches("text");
    assert!(Song::parse(example).unwrap().loops());
}
