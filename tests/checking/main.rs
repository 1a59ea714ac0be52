//! `eaglekeep check`, as a designer runs it.

mod files;
mod packs;
#[path = "../support/mod.rs"]
pub mod support;
#[path = "../../src/adventure/data/rooms/test_rooms.rs"]
mod test_rooms;
mod tiled;

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use support::Picture;
use tempfile::TempDir;
use test_rooms::room;

fn eaglekeep(arguments: &[&str], path: &Path) -> (Value, Option<i32>) {
    let output = support::eaglekeep().args(arguments).arg(path).arg("--json").output().unwrap();
    let printed = serde_json::from_slice(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    (printed.unwrap_or_else(|error| panic!("{error}: {stderr}")), output.status.code())
}

fn check(path: &Path) -> Value {
    let (result, status) = eaglekeep(&["check"], path);
    assert_eq!(status, Some(i32::from(result["ok"] == false)), "{result}");
    result
}

fn folder(files: &[(&str, String)]) -> TempDir {
    let folder = support::Sandbox::empty();
    for (name, text) in files {
        folder.write(name, text);
    }
    folder.0
}

/// Asserts that each problem, written as `severity file:line message`, starts as expected.
#[track_caller]
fn assert_problems(result: &Value, expected: &[&str]) {
    let line = |problem: &Value| {
        let [severity, file, message] =
            ["severity", "file", "message"].map(|key| problem[key].as_str().unwrap());
        let name = Path::new(file).file_name().unwrap().display();
        format!("{severity} {name}:{} {message}", problem["line"])
    };
    let found: Vec<_> = result["problems"].as_array().unwrap().iter().map(line).collect();
    let all_match = found.iter().zip(expected).all(|(line, start)| line.starts_with(start));
    assert!(all_match && found.len() == expected.len(), "{found:#?}");
}

fn check_text(name: &str, text: &str) -> Value {
    check(&folder(&[(name, text.into())]).path().join(name))
}

fn shipped(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// One key, and an empty room whose door can waste it.
fn softlocked_pack() -> TempDir {
    folder(&[
        ("maps/dungeon/0-0.csv", room("###L", &[])),
        ("maps/dungeon/0-1.csv", room("##LL", &["@k"])),
        ("maps/dungeon/0-2.csv", room("##L#", &["T"])),
    ])
}

#[test]
fn the_checkout_is_a_pack_with_nothing_wrong() {
    let dungeon = json!({"rooms": 22, "finishable": true, "softlock": null});
    let expected = json!({"ok": true, "problems": [], "dungeon": dungeon});
    assert_eq!(check(env!("CARGO_MANIFEST_DIR").as_ref()), expected);
}

#[test]
fn a_softlock_fails_the_check_with_its_moves() {
    let result = check(softlocked_pack().path());
    let moves = ["take the key at (3, 2) in 0-1", "unlock the west door of 0-1"];
    assert_eq!(result["dungeon"], json!({"rooms": 3, "finishable": true, "softlock": moves}));
    assert_problems(&result, &["error 0-1.csv:6 cell (0, 5): the player is stranded"]);
}

#[test]
fn one_key_too_few_among_a_hundred_rooms_is_found() {
    let pack = folder(&[("maps/dungeon/rooms.toml", String::new())]);
    for (name, csv) in test_rooms::six_wings() {
        let csv = if name == "8-5" { csv.replace("key:on_clear", "floor") } else { csv };
        fs::write(pack.path().join(format!("maps/dungeon/{name}.csv")), csv).unwrap();
    }
    let dungeon = &check(pack.path())["dungeon"];
    // The 16 keys outside the triforce's wing can all be spent on the other wings.
    let moves = dungeon["softlock"].as_array().unwrap();
    assert_eq!((&dungeon["finishable"], moves.len()), (&json!(true), 2 * 16), "{dungeon}");
}

#[test]
fn every_problem_of_a_pack_is_reported_in_one_pass() {
    let enemies = shipped("resources/data/enemies.toml");
    let enemies = enemies.replacen("[kinds.stalfos]", "[kinds.stalfos]\nsprite = \"gol\"", 1);
    let sprite_line = enemies.lines().position(|line| line.contains("\"gol\"")).unwrap() + 1;
    let pack = folder(&[
        ("resources/data/cheats.toml", "version = 2".into()),
        ("resources/data/enemies.toml", enemies),
        ("maps/dungeon/0-0.csv", room("####", &["T3"])),
        ("maps/dungeon/rooms.toml", "[rooms.0-0]\nlook = \"viod\"".into()),
        ("waves/mine.txt", "D,gell:1".into()),
        ("resources/sound/sword.ogg", "ID3".into()),
        ("resources/sound/swrod.wav", "RIFF....WAVE".into()),
        ("resources/sound/title.mp3", "ID3".into()),
    ]);
    let expected = [
        "error cheats.toml:1 this game reads version 1",
        "error 0-0.csv:3 cell (3, 2): there is no room 3-0",
        "error dungeon:null no room has a start cell",
        "error mine.txt:1 gell: did you mean gel?",
        "warning rooms.toml:2 viod: did you mean void?",
        &format!("warning enemies.toml:{sprite_line} gol: did you mean gel?"),
        "error sword.ogg:null the game cannot play MP3",
        "error swrod.wav:null the game cannot play a WAV file with a damaged header",
        "warning swrod.wav:null swrod: did you mean sword?",
        "warning title.mp3:null the game does not use this file",
    ];
    assert_problems(&check(pack.path()), &expected);
}

#[test]
fn a_broken_room_has_its_problems_and_its_cells_printed() {
    let text = room("D###", &["m~", "~~", "....D"]).replacen("wall", "floor", 1);
    let result = check_text("room.csv", &text);
    let expected = [
        "error room.csv:1 cell (0, 0): this is a gap in the wall",
        "error room.csv:5 cell (6, 4): a door goes in",
        "warning room.csv:3 cell (2, 2): this map cannot be reached",
    ];
    assert_problems(&result, &expected);
    assert_eq!(result["cells"][2][2], "map");
}

#[test]
fn a_survival_map_is_checked_by_survival_rules() {
    let text = "start,spawn,key_barrier,bow,water,spawn\nfloor,gel,wall,floor,wall,floor";
    let result = check_text("mine.csv", text);
    let expected = [
        "error mine.csv:2 cell (1, 1): doors, stairs and enemies belong in the dungeon",
        "warning mine.csv:1 cell (5, 0): this spawn cannot be reached",
    ];
    assert_problems(&result, &expected);
}

#[test]
fn the_map_outlines_the_moves_that_strand_the_player() {
    const BLUE: [u8; 4] = [0x55, 0xa0, 0xf0, 0xff];
    let pack = softlocked_pack();
    let file = pack.path().join("map.png");
    let (_, status) = eaglekeep(&["check", "--map", file.to_str().unwrap()], pack.path());
    let Picture { width, pixels } = Picture::decode(&fs::read(file).unwrap()).unwrap();
    let corner_of_key_cell = |room: usize| pixels[(4 + 2 * 16) * width + 4 + 260 * room + 3 * 16];
    assert_eq!((status, width), (Some(1), 3 * 260 + 4));
    assert_eq!([0, 1, 2].map(|room| corner_of_key_cell(room) == BLUE), [false, true, false]);
}

#[test]
fn the_bot_wins_another_dungeon_that_passes_the_check() {
    let pack = folder(&[
        ("maps/dungeon/1-1.csv", room("L#DB", &["", "", "", ".....@"])),
        ("maps/dungeon/1-0.csv", room("###S", &["", "..s..~~", ".K...~~", "", "..b"])),
        ("maps/dungeon/1-2.csv", room("##B#", &["", "", "......k"])),
        ("maps/dungeon/0-1.csv", room("#L#P", &["", "", "....q..s"])),
        ("maps/dungeon/0-2.csv", room("##DL", &[])),
        ("maps/dungeon/0-3.csv", room("##L#", &["", "", "......3"])),
        ("maps/dungeon/3-0.csv", room("####", &["", "..1", "", "......T"])),
    ]);
    assert_problems(&check(pack.path()), &[]);
    let arguments = ["run", "dungeon", "--bot", "--seed", "1", "--ticks", "20000", "--pack"];
    let (report, _) = eaglekeep(&arguments, pack.path());
    assert_eq!((&report["outcome"], &report["room"]), (&json!("won"), &json!("3-0")), "{report}");
}

#[test]
fn a_maze_is_checked_alone_and_in_a_pack_with_the_arcades_tables() {
    let map = "maps/maze/level.csv";
    let valid = check(&Path::new(env!("CARGO_MANIFEST_DIR")).join(map));
    let parts = json!({"pellets": 254, "power_pellets": 4, "house": true, "tunnel": true});
    assert_eq!((&valid["ok"], &valid["maze"]), (&json!(true), &parts));

    let walled_in = shipped(map).replace("5,4,0,4,5", "5,4,5,4,5");
    let table = shipped("resources/data/maze.toml").replace("lives = 3", "lives = 0");
    let pack = folder(&[(map, walled_in.clone()), ("resources/data/maze.toml", table)]);
    let unreachable = "error level.csv:12 cell (6, 9): this pellet cannot be reached";
    for path in [&pack.path().join(map), pack.path()] {
        assert_problems(&check(path), &["error maze.toml:10", unreachable]);
    }
    assert_problems(&check_text("level.csv", &walled_in), &[unreachable]);
}
