//! `eaglekeep new`, and what a pack can change.

use serde_json::{Value, json};

use super::Sandbox;

fn with_a_pack() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.assert("new pack").success();
    sandbox
}

/// The picture of a class's tile in the pack's tileset.
fn tile_of(sandbox: &Sandbox, class: &str) -> Vec<[u8; 4]> {
    let text = sandbox.text("pack/maps/tiles.tsx");
    let tileset = roxmltree::Document::parse(&text).unwrap();
    let tile = tileset.descendants().find(|node| node.attribute("type") == Some(class)).unwrap();
    let id: usize = tile.attribute("id").unwrap().parse().unwrap();
    sandbox.picture("pack/maps/tiles.png").tile(id % 8, id / 8)
}

fn kinds(report: &Value) -> Vec<(&str, u64)> {
    let enemies = report["enemies"].as_array().unwrap();
    enemies.iter().map(|e| (e["kind"].as_str().unwrap(), e["health"].as_u64().unwrap())).collect()
}

#[test]
fn a_new_pack_checks_clean_and_the_bot_wins_it() {
    let sandbox = with_a_pack();
    let result = sandbox.json("check pack");
    assert_eq!(result["problems"], json!([]));
    assert_eq!(result["dungeon"], json!({"rooms": 6, "finishable": true, "softlock": null}));
    for mode in ["dungeon", "dark"] {
        assert_eq!(sandbox.json(&format!("run {mode} --bot --pack pack"))["outcome"], "won");
    }
}

#[test]
fn new_never_writes_over_anything() {
    let sandbox = Sandbox::empty();
    sandbox.write("mine/README.md", "my notes").write("file", "my file");
    let error = sandbox.error_of("new mine");
    assert!(error.contains("already has files in it, so nothing was written"));
    assert!(sandbox.error_of("new file").contains("cannot be opened as a folder"));
    assert_eq!([sandbox.text("mine/README.md"), sandbox.text("file")], ["my notes", "my file"]);
    assert!(!sandbox.path("mine/maps").exists());

    sandbox.write("repository/.git/HEAD", "ref");
    for file in sandbox.json("new repository")["files"].as_array().unwrap() {
        assert!(sandbox.path("repository").join(file.as_str().unwrap()).is_file(), "{file}");
    }
}

#[test]
fn the_packs_own_enemies_are_in_its_rooms_its_waves_and_its_tileset() {
    let sandbox = with_a_pack();
    sandbox.write("wait.keys", "400");
    let run = |mode| sandbox.json(&format!("run {mode} --pack pack --keys wait.keys --invincible"));
    assert_eq!(kinds(&run("dungeon --room 2-2")), [("toadstool", 2); 3]);
    assert!(kinds(&run("dungeon --room 1-1")).contains(&("fire_keese", 2)));
    assert!(kinds(&run("survival --wave 2")).contains(&("fire_keese", 2)));
    for other in ["floor", "gel"] {
        assert_ne!(tile_of(&sandbox, "toadstool"), tile_of(&sandbox, other));
    }
    sandbox.write("outside.txt", sandbox.text("pack/waves/default.txt"));
    assert!(sandbox.error_of("check outside.txt").contains("toadstool"));
}

#[test]
fn a_replay_carries_the_packs_enemies_with_it() {
    let sandbox = with_a_pack();
    let played = sandbox.json("run survival --bot --pack pack --ticks 900 --record run.replay");
    std::fs::remove_dir_all(sandbox.path("pack")).unwrap();
    assert_eq!(sandbox.json("replay run.replay --verify")["hash"], played["hash"]);
}

#[test]
fn baked_text_art_replaces_a_built_in_sprite() {
    let sandbox = with_a_pack();
    let art = "pack/resources/art/additions.txt";
    let pink_square = "NNNNNNNNNNNNNNNN\n".repeat(16);
    sandbox.write(art, format!("{}\n== gel\n{pink_square}", sandbox.text(art)));
    sandbox.assert("bake pack").success();
    assert_eq!(tile_of(&sandbox, "gel"), [[0xf2, 0x77, 0xac, 0xff]; 256]);
}

#[test]
fn a_painted_sheet_replaces_a_built_in_sprite() {
    let sandbox = with_a_pack();
    let mut sheet = Vec::new();
    let mut encoder = png::Encoder::new(&mut sheet, 16, 16);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data([[1, 2, 3]; 256].as_flattened()).unwrap();
    sandbox.write("pack/resources/atlas/items.png", sheet);
    sandbox.write("pack/resources/atlas/items.toml", "version = 1\nkey = [0, 0, 16, 16, 1]");
    sandbox.assert("bake pack").success();
    assert_eq!(tile_of(&sandbox, "key"), [[1, 2, 3, 0xff]; 256]);
}

#[test]
#[ignore = "needs Tiled; run scripts/test --all"]
fn tiled_saves_every_map_of_a_new_pack_without_changing_a_cell() {
    let sandbox = with_a_pack();
    sandbox.assert("new untouched").success();
    for map in ["dungeon/2-1", "dungeon/1-1", "dungeon/2-2", "survival/arena", "survival/shop"] {
        let [saved, untouched] = ["pack", "untouched"].map(|pack| format!("{pack}/maps/{map}.tmx"));
        sandbox.tiled("tiled", &["--export-map", "tmx", &saved, &saved]);
        let cells = |file| sandbox.json(&format!("check {file} --pack pack"))["cells"].take();
        assert!(cells(&saved).is_array() && cells(&saved) == cells(&untouched), "{map}");
    }
}

#[test]
#[ignore = "needs Tiled; run scripts/test --all"]
fn tiled_lays_the_world_out_by_row_and_column_with_the_tilesets_pictures() {
    let sandbox = with_a_pack();
    sandbox.tiled("tmxrasterizer", &["pack/maps/dungeon/dungeon.world", "world.png"]);
    let world = sandbox.picture("world.png");
    assert_eq!((world.width, world.pixels.len() / world.width), (3 * 256, 3 * 176));
    assert_eq!(world.tile(16 + 7, 4), tile_of(&sandbox, "triforce"), "(7, 4) of room 0-1");
    assert_eq!(world.tile(32 + 7, 22 + 3), tile_of(&sandbox, "toadstool"), "(7, 3) of room 2-2");
}
