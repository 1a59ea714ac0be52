//! Which edits start a new board, and which do not.

use strum::IntoEnumIterator;

use super::*;
use crate::content::{ContentPath, FileOverrides, Pack};
use crate::replay::corpus_tests::{IndexRow, folder, index};

const ADVENTURE: [Mode; 4] = [Mode::Dungeon, Mode::Dark, Mode::Survival, Mode::Depths];
const WITH_RELICS: [Mode; 2] = [Mode::Survival, Mode::Depths];
const DUNGEONS: [Mode; 2] = [Mode::Dungeon, Mode::Dark];

fn id(pack: &Pack, mode: Mode, difficulty: Difficulty) -> String {
    let setup = Setup { difficulty, ..Setup::default() };
    Board::of(&Content::load(pack, mode).unwrap(), &setup).id
}

fn table(name: &str, from: &str, to: &str) -> Pack {
    Pack::edited(&format!("resources/data/{name}.toml"), &[(from, to)])
}

/// The built-in dungeon, with a block in one room.
fn with_room_edit(room: &str) -> Pack {
    let mut files = Content::load(&Pack::built_in(), Mode::Dungeon).unwrap().canonical();
    let text = files.get_mut(&format!("maps/dungeon/{room}.csv")).unwrap();
    *text = text.replacen(",floor,", ",block,", 1);
    files.iter().fold(Pack::built_in(), |pack, (path, text)| pack.with_file(path, text))
}

/// The modes whose board on normal difficulty differs between two packs.
fn new_boards(before: &Pack, after: &Pack) -> Vec<Mode> {
    let normal = Difficulty::Normal;
    Mode::iter().filter(|&mode| id(before, mode, normal) != id(after, mode, normal)).collect()
}

#[test]
fn an_edit_starts_new_boards_only_in_the_modes_whose_play_it_changes() {
    let new_enemy = "[kinds.adder]\nbehaviour = \"walker\"\nhealth = 9\n\
                     survival = { speed = 1, range = 9 }\n\n[kinds.stalfos]";
    let notes = |map, from, to| Pack::edited(&format!("maps/{map}/rooms.toml"), &[(from, to)]);
    let cases: [(&str, Pack, &[Mode]); 21] = [
        ("an item's text", table("items", "Deals 1", "Deals one"), &[]),
        ("a dialogue", notes("dungeon", "eagle", "hawk"), &[]),
        ("a look", notes("survival", "crypt", "forge"), &[]),
        ("a debug room", with_room_edit("3-5"), &[]),
        ("a cheat", table("cheats", "\"white_sword\"", "\"magic_sword\""), &[]),
        ("a sprite", table("enemies", "[kinds.gel]", "[kinds.gel]\nsprite = \"keese\""), &[]),
        ("an unused enemy", table("enemies", "[kinds.stalfos]", new_enemy), &[]),
        ("a spelling", table("hero", "knockback_speed = 4", "knockback_speed = 4.0"), &[]),
        ("another difficulty", table("modes", "speed = 125", "speed = 130"), &[]),
        ("a caption's time", table("maze", "game_over_ticks = 180", "game_over_ticks = 9"), &[]),
        ("a price", table("items", "price = 10 ", "price = 11 "), &[Mode::Survival]),
        ("restocking", table("items", ", restocks = true", ""), &WITH_RELICS),
        ("a shop weapon", table("weapons", "damage = 5", "damage = 6"), &WITH_RELICS),
        ("an arena speed", table("enemies", "speed = 0.8", "speed = 0.9"), &WITH_RELICS),
        ("a dungeon speed", table("enemies", "speed = 0.5", "speed = 0.6"), &DUNGEONS),
        ("the hearts", table("modes", "hearts = 3", "hearts = 4"), &DUNGEONS),
        ("a side view", notes("dungeon", "side_view = true", ""), &DUNGEONS),
        ("a room", with_room_edit("5-1"), &DUNGEONS),
        ("the hero", table("hero", "speed = 1.5", "speed = 1.25"), &ADVENTURE),
        ("the difficulty", table("modes", "speed = 100", "speed = 99"), &ADVENTURE),
        ("a tank", table("tanks", "tank_speed = 50", "tank_speed = 51"), &[Mode::Tanks]),
    ];
    for (what, pack, expected) in cases {
        assert_eq!(new_boards(&Pack::built_in(), &pack), expected, "{what}");
    }
}

#[test]
fn wording_does_not_change_the_boards_of_retuned_tables_either() {
    let retuned = table("hero", "speed = 1.5", "speed = 1.25");
    let path = "resources/data/items.toml";
    let reworded = retuned.text(path).unwrap().text().replace("Deals 1", "Deals one");
    assert_eq!(new_boards(&retuned, &retuned.clone().with_file(path, &reworded)), []);
}

#[test]
fn a_custom_wave_file_on_0_1_0_tables_keeps_its_board_on_every_difficulty() {
    let waves = FileOverrides { waves: Some(ContentPath::packed("waves/mine.txt")), room: None };
    let load = |pack: Pack| {
        let pack = pack.with_file("waves/mine.txt", "D,gel:3");
        Content::load_with_overrides(&pack, Mode::Survival, &waves).unwrap().0
    };
    let mut files = released::in_0_1_0(Mode::Survival).unwrap().canonical();
    let released = load(Pack::of_texts(files.clone()));
    let enemies = files.get_mut("resources/data/enemies.toml").unwrap();
    let (before, stalfos) = enemies.split_once("[kinds.stalfos]").unwrap();
    *enemies =
        format!("{before}[kinds.stalfos]{}", stalfos.replacen("health = 2", "health = 3", 1));
    let stronger_stalfos = load(Pack::of_texts(files));
    assert_ne!(stronger_stalfos.canonical(), released.canonical());
    for difficulty in Difficulty::ALL {
        let setup = Setup { difficulty, ..Setup::default() };
        assert_eq!(Board::of(&stronger_stalfos, &setup).id, Board::id_in_0_1_0(&released, &setup));
    }
}

#[test]
fn other_rules_have_another_board() {
    let content = Content::load(&Pack::built_in(), Mode::Tanks).unwrap();
    let raised = Content { rules_version: content.rules_version + 1, ..content.clone() };
    assert_ne!(Board::of(&raised, &Setup::default()).id, Board::of(&content, &Setup::default()).id);
}

#[test]
fn every_released_replay_on_the_built_in_maps_and_tables_keeps_its_board() {
    let without_waves = |content: &Content| {
        let mut files = content.canonical();
        files.remove(Waves::DEFAULT_PATH);
        files
    };
    let mut built_in_runs = 0;
    for IndexRow { file, board, .. } in index("0.1.0") {
        let replay = Replay::read(folder("0.1.0").join(&file)).unwrap();
        let content = replay.content();
        assert_eq!(Board::id_in_0_1_0(content, replay.setup()), board, "{file}");
        if without_waves(content) == without_waves(released::in_0_1_0(content.mode).unwrap()) {
            assert_eq!(Board::of_replay(&replay).id, board, "{file}");
            built_in_runs += 1;
        }
    }
    assert!(built_in_runs > 50, "{built_in_runs}");
}

#[test]
fn every_replay_of_0_2_0_keeps_its_board_and_is_on_that_releases_content() {
    let released = released::all(&Pack::built_in());
    let (mut expected, mut actual) = (Vec::new(), Vec::new());
    for IndexRow { file, board, .. } in index("0.2.0") {
        let replay = Replay::read(folder("0.2.0").join(&file)).unwrap();
        let difficulty = replay.setup().difficulty;
        let is_released = released.iter().any(|it| replay.content().plays_like(it, difficulty));
        assert_eq!(is_released, file != "quest-generated.replay", "{file}");
        actual.push(format!("{file} {}", Board::of_replay(&replay).id));
        expected.push(format!("{file} {board}"));
    }
    assert_eq!(actual, expected);
}
