//! A name that a pack defines overrides a built-in name, even one that a later release adds.

use super::{Cell, RoomLoader, Tables, TileNames, room};
use crate::base::{CellPos, Mode};
use crate::content::art::{Atlas, Picture};
use crate::content::{ContentPath, Pack, Problems, SoundAsset, Soundtrack, write_file};
use crate::replay::Content;

fn with_enemy(name: &str) -> Pack {
    Pack::edited(Tables::ENEMIES, &[("[kinds.fygar]", &format!("[kinds.{name}]"))])
}

/// The second cell of a CSV room and of a Tiled room, each of which calls it `later_cell`.
fn later_cells(pack: Pack) -> [Cell; 2] {
    let map = r#"<map version="1.8" orientation="orthogonal" width="2" height="1" tilewidth="16"
        tileheight="16"><objectgroup><object type="Later Cell" x="20" y="8"/></objectgroup></map>"#;
    let pack = pack.with_file("room.csv", "wall,later_cell").with_file("room.tmx", map);
    let tables = Tables::of(&pack).unwrap();
    let loader = RoomLoader::new(&pack, &tables.enemies);
    ["room.csv", "room.tmx"].map(|name| {
        let loaded = Problems::collect_from(|all| loader.load(&ContentPath::packed(name), all));
        loaded.unwrap().0.room.cells[CellPos::new(1, 0)]
    })
}

#[test]
fn a_packs_enemy_wins_over_a_cell_that_is_added_later() {
    assert_eq!(later_cells(Pack::built_in()), [Cell::Fire; 2]);
    let pack = with_enemy("later_cell");
    let enemy = Tables::of(&pack).unwrap().enemies.find("later_cell").unwrap();
    assert_eq!(later_cells(pack), [Cell::Enemy(enemy); 2]);
}

#[test]
fn canonical_text_with_such_an_enemy_loads_to_the_same_content() {
    let room = room("####", &["@s"]).replace("stalfos", "later_cell");
    let pack = with_enemy("later_cell")
        .with_file("maps/dungeon/0-0.csv", &room)
        .with_file("waves/default.txt", "D,later_cell:3");
    for (mode, path, text) in [
        (Mode::Dungeon, "maps/dungeon/0-0.csv", room.as_str()),
        (Mode::Survival, "waves/default.txt", "D,later_cell:3\n"),
    ] {
        let kept = Content::load(&pack, mode).unwrap().canonical();
        assert_eq!(kept[path], text);
        assert_eq!(Content::load(&Pack::of_texts(kept.clone()), mode).unwrap().canonical(), kept);
    }
}

#[test]
fn an_enemy_still_cannot_have_a_name_from_the_first_release() {
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/0.1.0/pack");
    let pack = Pack::open(released).unwrap();
    let enemies = Tables::of(&pack).unwrap().enemies;
    let tiles = TileNames::load(&pack).unwrap();
    let mut names: Vec<_> = tiles.iter().map(|(_, name)| name).collect();
    names.retain(|name| !name.contains(':') && enemies.find(name).is_none());
    assert_eq!(names.len(), 49);
    for name in names.into_iter().chain(["pushblock"]) {
        let error = Tables::of(&with_enemy(name)).unwrap_err().short_message();
        assert!(error.contains("another cell has this name"), "{error}");
    }
}

#[test]
fn a_packs_sprite_look_tune_and_waves_override_built_in_ones_under_any_file_name() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = Picture { width: 1, height: 1, pixels: vec![[1, 2, 3, 255]] };
    let index = "gel = [0, 0, 1, 1, 1]\n\"lair/floor\" = [0, 0, 1, 1, 1]";
    for (path, bytes) in [
        ("resources/atlas/zzz.png", sheet.to_png()),
        ("resources/atlas/zzz.toml", index.into()),
        ("resources/sound/title.ogg", b"mine".to_vec()),
        ("waves/default.waves", b"D,gel:7".to_vec()),
    ] {
        write_file(&folder.path().join(path), &bytes).unwrap();
    }
    let pack = Pack::open(folder.path()).unwrap();

    let atlas = Atlas::load(&pack).unwrap();
    for name in ["gel", "lair/floor"] {
        let rect = atlas.sprite(name).frame(0);
        assert_eq!(atlas.pixel(rect.x, rect.y, None), [1, 2, 3, 255]);
    }
    assert!(matches!(Soundtrack::load(&pack).unwrap().0["title"], SoundAsset::Sampled(..)));
    let survival = Content::load(&pack, Mode::Survival).unwrap();
    assert_eq!(survival.canonical()["waves/default.txt"], "D,gel:7\n");
}

#[test]
fn a_packs_look_and_enemy_take_no_sprites_from_later_ones_of_the_same_name() {
    let folder = tempfile::tempdir().unwrap();
    let write = |stem: &str, sprites: &[&str]| {
        let [png, index] = ["png", "toml"].map(|kind| folder.path().join(format!("{stem}.{kind}")));
        write_file(&png, &Picture::blank(1, 1).to_png()).unwrap();
        let lines = sprites.iter().map(|name| format!("{name:?} = [0, 0, 1, 1, 1]\n"));
        write_file(&index, lines.collect::<String>().as_bytes()).unwrap();
        (png, index)
    };
    // The folder simulates a later release, and the pack's sheet is layered over it.
    write("resources/atlas/later", &["ice/floor", "ice/sand", "spider", "spider_up"]);
    let (png, index) = write("mine", &["ice/floor", "spider", "lair/floor", "goriya"]);
    let pack = Pack::open(folder.path())
        .unwrap()
        .with_file_on_disk("resources/atlas/mine.toml", &index)
        .with_file_on_disk("resources/atlas/mine.png", &png);
    let atlas = Atlas::load(&pack).unwrap();
    let has = |name| atlas.find(name).is_some();
    let found = ["ice/sand", "spider_up", "lair/sand", "goriya_up"].map(has);
    assert_eq!(found, [false, false, true, true]);
    assert_eq!(atlas.sprite("spider_up").frames(), 1);
}
