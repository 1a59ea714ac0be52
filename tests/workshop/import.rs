//! `eaglekeep import`, on a whole game in the classic format.

use assert_cmd::assert::OutputAssertExt;
use serde_json::{Value, json};

use super::Sandbox;

const CLASSIC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/workshop/classic");

/// A column, a row, and the name of the cell there.
type ExpectedCell = (usize, usize, &'static str);

fn imported() -> (Sandbox, Value) {
    let sandbox = Sandbox::empty();
    let done = sandbox.command("import --json").args([CLASSIC, "pack"]).assert().success();
    let result = serde_json::from_slice(&done.get_output().stdout).unwrap();
    (sandbox, result)
}

#[test]
fn the_result_passes_check_and_plays_in_all_three_modes() {
    let (sandbox, result) = imported();
    let changes = result["problems"].as_array().unwrap();
    assert_eq!(changes.len(), 1, "{changes:?}");
    assert_eq!(changes[0]["message"], "cell (7, 9): the south door led nowhere, so it became wall");

    let dungeon = sandbox.json("check pack")["dungeon"].take();
    assert_eq!(dungeon, json!({"rooms": 11, "finishable": true, "softlock": null}));
    for mode in ["dungeon", "dark"] {
        assert_eq!(sandbox.json(&format!("run {mode} --bot --pack pack"))["outcome"], "won");
    }
    let past_the_shop = sandbox.json("run survival --bot --pack pack --ticks 9000");
    assert!(past_the_shop["wave"].as_u64() >= Some(4), "{past_the_shop}");
}

#[test]
fn each_cell_is_where_the_format_puts_it() {
    let (sandbox, _) = imported();
    let maps: [(&str, &[ExpectedCell]); 12] = [
        ("dungeon/5-2", &[(7, 8, "start"), (8, 1, "door_locked"), (1, 5, "door"), (0, 4, "wall")]),
        ("dungeon/5-1", &[(4, 3, "keese"), (9, 7, "key:on_clear")]),
        ("dungeon/5-3", &[(8, 5, "compass"), (7, 0, "door_bombable")]),
        ("dungeon/4-2", &[(0, 5, "door_shutter:on_push"), (7, 5, "push_block:on_clear")]),
        ("dungeon/4-1", &[(7, 5, "old_man"), (4, 5, "fire"), (3, 3, "floor")]),
        ("dungeon/3-2", &[(15, 5, "door_shutter"), (8, 5, "heart_container:on_clear")]),
        ("dungeon/3-1", &[(8, 5, "stairs:2-1"), (6, 7, "landing"), (6, 5, "push_block")]),
        ("dungeon/2-1", &[(3, 1, "stairs:3-1"), (3, 2, "landing"), (8, 2, "keese"), (8, 4, "bow")]),
        ("survival/arena", &[(23, 2, "start"), (23, 23, "triforce")]),
        ("survival/arena", &[(24, 24, "floor"), (1, 1, "wall")]),
        ("survival/shop", &[(27, 60, "start"), (28, 50, "key_barrier")]),
        ("survival/shop", &[(27, 62, "exit"), (28, 62, "exit")]),
    ];
    for (map, expected) in maps {
        let cells = sandbox.json(&format!("check pack/maps/{map}.tmx"))["cells"].take();
        for &(column, row, name) in expected {
            assert_eq!(cells[row][column], name, "{map} ({column}, {row})");
        }
    }
    assert!(
        sandbox.text("pack/waves/default.txt").starts_with("D,gel:3,keese:2\nD,stalfos:3\nS\n")
    );
}

#[test]
fn the_hero_can_climb_out_of_the_basement_and_its_keese_out_of_their_pockets() {
    let (sandbox, _) = imported();
    let after = |keys: &str| {
        sandbox.write("script.keys", keys);
        sandbox.json("run dungeon --pack pack --room 2-1 --keys script.keys --invincible")
    };
    let upstairs = after("16 up\n60");
    assert_eq!(upstairs["room"], "3-1");
    assert_eq!([&upstairs["hero"]["x"], &upstairs["hero"]["y"]], [6 * 16, 7 * 16]);
    assert_ne!(after("240")["enemies"][0]["y"], 2 * 16);
}

#[test]
fn import_never_writes_over_anything_and_leaves_nothing_when_it_fails() {
    let sandbox = Sandbox::empty();
    sandbox.write("classic/SurvivalWaves.csv", "D,gel:3");
    sandbox.write("mine/waves/default.txt", "my waves");
    assert!(sandbox.error_of("import classic mine").contains("nothing was written"));
    assert!(sandbox.error_of("import classic classic").contains("nothing was written"));
    assert_eq!(sandbox.text("mine/waves/default.txt"), "my waves");
    assert_eq!(sandbox.json("import classic waves-only")["files"], json!(["waves/default.txt"]));

    sandbox.write("classic/Rooms/5-2.csv", "-1,99");
    assert!(sandbox.error_of("import classic pack").contains("5-2.csv:1:4"));
    assert!(sandbox.error_of("import mine pack").contains("nothing to import"));
    assert!(sandbox.error_of("import nowhere pack").contains("cannot be read"));
    assert!(!sandbox.path("pack").exists());
}
