//! `check` on one file of each kind.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::packs::{png, wav};
use super::{assert_problems, check, check_text, folder, room, shipped, support};

#[test]
fn each_kind_of_file_is_checked_as_what_it_is() {
    let hero = shipped("resources/data/hero.toml");
    let tune = "tempo 120\nloop\npulse1 c4:4 r e4 g4";
    for (name, text, field, expected) in [
        ("hero.toml", hero.as_str(), "/table/speed", json!(1.5)),
        ("hero - Copy.toml", &hero, "/table/swing/ticks", json!(16)),
        ("maze.toml", &shipped("resources/data/maze.toml"), "/table/student/lives", json!(3)),
        ("rooms.toml", "[rooms.0-0]\nlook = \"void\"", "/notes/0-0/look", json!("void")),
        ("song.txt", tune, "/score", json!({"seconds": 2.0, "notes": 3, "loops": true})),
        ("art.txt", "== gel\naab aab\nbba bba", "/sprites", json!({"gel": [3, 2, 2]})),
        ("palette.txt", "ink a:000000", "/file", json!("a palette")),
        ("tiles.tsx", &shipped("maps/tiles.tsx"), "/file", json!("a Tiled tileset or template")),
        ("waves.txt", "noise test\nD,gel:2", "/waves/0/enemies/gel", json!(2)),
        ("walk.keys", "30 up", "/file", json!("a key script")),
        ("waves.txt", "== Mine ==\nD,gel:2", "/waves/0/enemies/gel", json!(2)),
    ] {
        let result = check_text(name, text);
        assert!(result["ok"] == true && result.pointer(field) == Some(&expected), "{result}");
    }
}

#[test]
fn each_kind_of_file_gets_its_own_errors() {
    let hero = shipped("resources/data/hero.toml");
    let codes =
        room("D###", &[]).replace("wall", "WL").replace("floor", "FL").replace("door", "DR");
    let speed = |value| hero.replace("= 1.5", value);
    let fenced = format!("```toml\n{hero}```");
    let quoted = ":4 this is a number, like 1.5; remove the quotes";
    for (name, text, expected) in [
        ("mine.toml", speed("= 90").as_str(), ":4 a speed"),
        ("hero.toml", &speed("= 0"), ":4 at this speed"),
        ("hero.toml", &speed("=\u{a0}1.5"), ":4 this line has a no-break space"),
        ("hero.toml", &speed("= 1,5"), ":4 a number has no comma"),
        ("hero.toml", &speed("= '1.5'"), quoted),
        ("hero.toml", &fenced, ":1 this line is a Markdown fence"),
        ("rooms.toml", "[rooms.0-0]\nlook = \u{201c}void\u{201d}", ":2 this line has curly quotes"),
        ("other.toml", "title = 1", ":1 this is text in quotes"),
        ("other.toml", "colour = 1", ":null this is none of the game's tables"),
        ("rooms.toml", "[rooms.0-0]\nlok = 1", ":2 lok: did you mean look?"),
        ("song.txt", "tempo 900\npulse1 c4", ":1"),
        ("song.mp3", "ID3", ":null the game cannot play MP3"),
        ("art.txt", "== gel\naa\n??", ":3 ? is not a colour"),
        ("mine.world", "{\"maps\": [", ":1 this is not a whole Tiled world"),
        ("room.tmj", "{\"layers\": []}", ":null the game does not read Tiled's JSON formats"),
        ("run.replay", "", ":null this is a replay"),
        ("room.csv", &codes, ":1 this room has no cell that the game knows; replace WL, DR, FL"),
    ] {
        assert_problems(&check_text(name, text), &[&format!("error {name}{expected}")]);
    }
    let result = check_text("rooms.toml", "[rooms.0-0]\nlook = \"viod\"");
    assert_problems(&result, &["warning rooms.toml:2 viod: did you mean void?"]);
    let result = check_text("foe.tx", "<template><object type=\"gell\"/></template>");
    assert_problems(&result, &["warning foe.tx:1 gell: did you mean gel?"]);
    let result = check_text("mine.world", r#"{"maps": [{"fileName": "a.tmx"}]}"#);
    assert_problems(&result, &["error a.tmx:null there is no such file"]);
}

#[test]
fn a_recording_and_a_sheet_are_checked_alone() {
    let files = folder(&[("mine.toml", "key = [0, 0, 8, 16, 2]".into())]);
    let path = |name: &str| files.path().join(name);
    fs::write(path("tune.wav"), wav(1, 8000, &[7; 64])).unwrap();
    assert_eq!(check(&path("tune.wav"))["file"], "a recording");
    fs::write(path("mine.png"), png(16, 16)).unwrap();
    assert_eq!(check(&path("mine.png"))["sprites"], json!({"key": [8, 16, 2]}));
    fs::write(path("mine.png"), png(8, 16)).unwrap();
    assert_problems(&check(&path("mine.toml")), &["error mine.toml:1 key is not within"]);
}

#[test]
fn a_file_inside_a_pack_is_checked_with_that_pack() {
    let sandbox = support::Sandbox::empty();
    sandbox.json("new pack");
    for file in [
        "maps/dungeon/2-2.tmx",
        "waves/default.txt",
        "maps/dungeon/rooms.toml",
        "maps/tiles.tsx",
        "resources/art/additions.txt",
        "resources/atlas/additions.png",
        "resources/data/enemies.toml",
    ] {
        assert_problems(&check(&sandbox.path("pack").join(file)), &[]);
    }
    assert_eq!(sandbox.json("check pack/maps/dungeon/dungeon.world")["dungeon"]["rooms"], 6);

    // Its own pack wins over the environment's, and `--pack` wins over both.
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR"));
    let waves = || sandbox.command("check pack/waves/default.txt");
    assert!(waves().env("EAGLEKEEP_PACK", checkout).output().unwrap().status.success());
    let refused = waves().arg("--pack").arg(checkout).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("toadstool"));

    sandbox.write("pack/resources/data/hero.toml.txt", shipped("resources/data/hero.toml"));
    let expected = "warning hero.toml.txt:null the game does not use this file";
    assert_problems(&check(&sandbox.path("pack/resources/data/hero.toml.txt")), &[expected]);
}

#[test]
fn a_wave_file_of_numbers_and_short_cells_is_not_taken_for_a_room() {
    let header = "type,gel,keese,fygar,goriya,stalfos,wallmaster,aquamentus";
    for text in [
        "1,D,gel 3\n2,S\n3,P,gel 3".into(),
        "1. D gel 3\n2. S\n3. P gel 3".into(),
        format!("{header}\nD,3,0,0,0,0,0,0\nS,0,0,0,0,0,0,0\nP,3,0,0,0,0,0,0"),
        format!("no,{header}\n1,D,3\n2,S\n3,P,3"),
    ] {
        let result = check_text("mine.csv", &text);
        assert_eq!(result["waves"][2]["enemies"]["gel"], 3, "{result}");
    }
}
