use std::collections::BTreeMap;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::adventure::data::{Cell, DoorKind, ItemCondition, Maps, Room, ShutterTrigger};
use crate::base::{CellPos, Direction, Item, Mode};
use crate::content::write_file;
use crate::replay::Content;

/// A classic file of floor, with these (column, row, id) cells in it.
fn csv(columns: usize, rows: usize, cells: &[(usize, usize, i64)]) -> String {
    let mut ids = vec![vec!["-1".to_owned(); columns]; rows];
    for &(column, row, id) in cells {
        ids[row][column] = id.to_string();
    }
    ids.iter().map(|row| row.join(",") + "\n").collect()
}

fn room(cells: &[(usize, usize, i64)]) -> String {
    csv(16, 11, cells)
}

fn imported(files: &[(&str, String)]) -> Result<(Scaffold, Problems), Problems> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        write_file(&folder.path().join(name), text.as_bytes()).unwrap();
    }
    import(folder.path())
}

fn load_maps(scaffold: &Scaffold, mode: Mode) -> Maps {
    Content::load(&scaffold.pack(), mode).unwrap().adventure().unwrap().maps.clone()
}

fn dungeon(files: &[(&str, String)]) -> (BTreeMap<String, Arc<Room>>, String) {
    let (scaffold, warnings) = imported(files).unwrap();
    let Maps::Quest(quest) = load_maps(&scaffold, Mode::Dungeon) else { unreachable!() };
    let rooms = quest.dungeons[0].rooms.iter().map(|(id, room)| (id.to_string(), room.clone()));
    (rooms.collect(), warnings.to_string())
}

#[track_caller]
fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn every_id_but_two_has_a_meaning() {
    let unknown: Vec<_> = (-2..=62).filter(|&id| cell_ids::decode(id).is_none()).collect();
    assert_eq!(unknown, [-2, 37, 55, 62]);
}

#[test]
fn a_lone_door_gets_a_partner_or_becomes_wall() {
    let start = room(&[(7, 0, 40), (7, 9, 33), (14, 4, 57), (0, 4, 35)]);
    let enabled = csv(6, 6, &[(2, 5, 1), (2, 4, 1), (3, 5, 1), (1, 5, 2)]).replace("-1", "0");
    let (rooms, warnings) = dungeon(&[
        ("DungeonEnabledRooms.csv", enabled),
        ("Rooms/5-2.csv", start),
        ("Rooms/4-2.csv", room(&[(8, 8, 24)])),
        ("Rooms/5-3.csv", room(&[])),
        ("Rooms/5-1.csv", room(&[(7, 0, 32)])),
        ("Rooms/0-0.csv", "not a room".into()),
    ]);
    assert_eq!(rooms["4-2"].door(Direction::Down), Some(DoorKind::Locked));
    assert_eq!(rooms["4-2"].cells[CellPos::new(8, 8)], Cell::Floor);
    assert_eq!(rooms["5-3"].door(Direction::Left), Some(DoorKind::Plain));
    assert_eq!([Direction::Down, Direction::Left].map(|side| rooms["5-2"].door(side)), [None; 2]);
    assert!(rooms["5-1"].notes.off_map && rooms["5-1"].door(Direction::Up).is_some());
    assert!(!rooms.contains_key("0-0"));
    let expected = [
        "4-2.csv:10:22: cell (7, 9): the north door of 5-2 had no partner",
        "cell (8, 8): this blocked the south door",
        "the west door led nowhere",
    ];
    assert_contains(&warnings, &expected);
}

#[test]
fn invalid_cells_are_repaired_with_a_warning_for_each() {
    let only = room(&[(7, 8, 24), (5, 5, 2), (1, 1, 17), (0, 4, 56), (4, 4, 6), (9, 9, 34)]);
    let files = [("rooms/0-0.CSV", only), ("dungeonenabledrooms.csv", "2,1".into())];
    let (rooms, warnings) = dungeon(&files);
    let room = &rooms["0-0"];
    assert_eq!(room.find(Cell::Start).collect::<Vec<_>>(), [CellPos::new(7, 7)]);
    assert_eq!(room.door(Direction::Left), Some(DoorKind::Shutter(ShutterTrigger::OnClear)));
    assert_eq!(room.door(Direction::Right), Some(DoorKind::Plain));
    assert_eq!([5, 4].map(|at| room.cells[CellPos::new(at, at)]), [Cell::Floor; 2]);
    let expected = [
        "the start moved to (7, 7)",
        "there is no room 5-2",
        "there is no basement",
        "inside the room's wall",
        "no push block opens",
        "barriers belong in survival",
        "became the east door",
        "there is no Rooms/0-1.csv",
    ];
    assert_contains(&warnings, &expected);
}

#[test]
fn without_the_grids_a_basement_is_known_by_its_exit() {
    let [upstairs, basement] = [room(&[(8, 5, 2)]), room(&[(3, 1, 58), (8, 4, 17)])];
    let (rooms, warnings) = dungeon(&[("Rooms/5-2.csv", upstairs), ("Rooms/1-1.csv", basement)]);
    assert_eq!(warnings, "");
    assert_eq!(rooms["5-2"].cells[CellPos::new(8, 5)], Cell::Stairs("1-1".parse().unwrap()));
    assert_eq!(rooms["1-1"].cells[CellPos::new(3, 1)], Cell::Stairs("5-2".parse().unwrap()));
    assert_eq!(
        rooms["1-1"].cells[CellPos::new(8, 4)],
        Cell::Item(Item::Key, ItemCondition::Normal)
    );
}

#[test]
fn an_arena_with_no_spawn_gets_one_and_the_absent_shop_is_left_out() {
    let files = [("Rooms/Survival-Dungeon.csv", csv(30, 4, &[(0, 0, 32)]))];
    let (scaffold, warnings) = imported(&files).unwrap();
    let Maps::Survival(arena) = load_maps(&scaffold, Mode::Survival) else { unreachable!() };
    assert_eq!(arena.field.find(Cell::Spawn).count(), 1);
    assert!(arena.field.notes.zones.is_empty() && arena.shop.notes.dialogue.is_some());
    assert_contains(&warnings.to_string(), &["no spawn can be walked to", "has no doors"]);
    for absent in ["shop", "dungeon", "waves"] {
        assert!(!scaffold.paths().any(|path| path.contains(absent)));
    }
}

#[test]
fn every_bad_file_is_reported_in_one_pass() {
    let Err(problems) = imported(&[
        ("Rooms/5-2.csv", room(&[(4, 3, 37)])),
        ("Rooms/5-1.csv", "\n-1,wall".into()),
        ("DungeonEnemies.csv", "-1,9".into()),
        ("Shop/ShopTiles.csv", "-1,".repeat(600)),
        ("SurvivalWaves.csv", "D,gell:3".into()),
    ]) else {
        panic!("it was imported");
    };
    let expected = [
        "5-2.csv:4:13: cell (4, 3): 37 is not a classic cell",
        "5-1.csv:2:4: \"wall\" is not a whole number",
        "DungeonEnemies.csv:1:4: cell (1, 0): 9 means nothing here; use -1 to 8",
        "512 by 512",
        "did you mean gel?",
    ];
    assert_contains(&problems.to_string(), &expected);
}

fn any_csv(columns: usize, rows: usize) -> impl Strategy<Value = String> {
    let id = (-1..=61_i64).prop_filter("a cell", |&id| cell_ids::decode(id).is_some());
    let cells = prop::collection::vec((0..columns, 0..rows, id), 0..columns * rows / 4);
    cells.prop_map(move |cells| csv(columns, rows, &cells))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_classic_cells_become_a_pack_that_loads(
        [first, second, third] in [any_csv(16, 11), any_csv(17, 10), any_csv(16, 11)],
        backgrounds in prop::array::uniform4(0..=2),
        shop in any_csv(12, 12),
    ) {
        let [a, b, c, d] = backgrounds;
        let files = [
            ("Rooms/0-0.csv", first),
            ("Rooms/0-1.csv", second),
            ("Rooms/1-0.csv", third),
            ("DungeonRoomBackgrounds.csv", format!("{a},{b}\n{c},{d}")),
            ("Shop/ShopTiles.csv", shop),
        ];
        // Importing ends by loading the pack. Only an enclosed start cannot be repaired.
        if let Err(problems) = imported(&files) {
            prop_assert!(problems.short_message().contains("clear the way"), "{problems}");
        }
    }
}
