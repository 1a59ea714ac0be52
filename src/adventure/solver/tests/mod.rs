mod brute_force;
mod puzzles;
mod random_dungeons;

use super::*;
use crate::adventure::data::{Dungeon, ParsedDungeon, Tables, room, six_wings};
use crate::base::Mode;
use crate::content::{Pack, Problems};
use crate::replay::Content;

struct Solved {
    dungeon: Dungeon,
    answer: Solvability,
    problems: Problems,
}

fn pack_of(rooms: &[(impl AsRef<str>, String)]) -> Pack {
    rooms.iter().fold(Pack::built_in(), |pack, (name, text)| {
        pack.with_file(&format!("maps/dungeon/{}.csv", name.as_ref()), text)
    })
}

fn solved(rooms: &[(impl AsRef<str>, String)]) -> Solved {
    let pack = pack_of(rooms);
    let (tables, mut problems) = (Tables::built_in(), Problems::default());
    let parsed =
        ParsedDungeon::read(&pack, ParsedDungeon::FOLDER, &tables.enemies, &mut problems).unwrap();
    let dungeon = parsed.link(&mut problems);
    assert!(problems.listed().is_empty(), "{problems}");
    let dungeon = dungeon.unwrap();
    let answer = QuestSolver::new(tables, 1).solve_next(&dungeon, Some((&parsed, &mut problems)));
    Solved { answer, dungeon, problems }
}

impl Solved {
    #[track_caller]
    fn softlock(&self) -> Vec<String> {
        let Solvability::Softlock(moves) = &self.answer else { panic!("{:?}", self.answer) };
        moves.iter().map(Move::to_string).collect()
    }

    #[track_caller]
    fn assert(&self, answer: &Solvability, messages: &[&str]) {
        let shown = self.problems.to_string();
        assert_eq!(&self.answer, answer, "{shown}");
        assert!(messages.iter().all(|message| shown.contains(message)), "{shown}");
        assert!(!messages.is_empty() || shown.is_empty(), "{shown}");
    }
}

/// Solves two rooms. The first has this floor, and its east door leads to the triforce.
fn two_rooms(door: char, floor: &[&str]) -> Solved {
    let facing = if door == 'L' { "##L#" } else { "##D#" };
    solved(&[("0-0", room(&format!("###{door}"), floor)), ("0-1", room(facing, &["T"]))])
}

#[test]
fn the_built_in_dungeon_can_be_finished_in_any_order() {
    solved(&[] as &[(&str, String)]).assert(&Solvability::AlwaysFinishable, &[]);
}

#[test]
fn a_key_behind_its_own_lock_is_caught() {
    two_rooms('L', &["@k"]).assert(&Solvability::AlwaysFinishable, &[]);
    solved(&[("0-0", room("###L", &["@"])), ("0-1", room("##L#", &["kT"]))]).assert(
        &Solvability::Unfinishable,
        &["cell (3, 2): the dungeon cannot be finished", "cell (14, 5): no key can be had"],
    );
}

#[test]
fn a_key_behind_water_is_caught_unless_a_boomerang_can_fetch_it() {
    two_rooms('L', &["k~@", "~~"])
        .assert(&Solvability::Unfinishable, &["cell (2, 2): this key cannot be"]);
    two_rooms('L', &["k~@r", "~~"]).assert(&Solvability::AlwaysFinishable, &[]);
    two_rooms('L', &["k#@r", "##"])
        .assert(&Solvability::Unfinishable, &["this key cannot be reached"]);
}

#[test]
fn the_one_order_of_doors_that_fails_is_printed() {
    let dungeon = solved(&[
        ("0-0", room("###L", &["m"])),
        ("0-1", room("##LL", &["@k"])),
        ("0-2", room("##LL", &["kk"])),
        ("0-3", room("##L#", &["T"])),
    ]);
    assert_eq!(
        dungeon.softlock(),
        ["take the key at (3, 2) in 0-1", "unlock the west door of 0-1"]
    );
}

#[test]
fn a_key_can_be_left_behind_one_way_stairs() {
    let dungeon = solved(&[
        ("0-0", room("####", &["@k.1"])),
        ("1-0", room("###L", &[])),
        ("1-1", room("##L#", &["T"])),
    ]);
    assert_eq!(dungeon.softlock(), ["take the stairs at (5, 2) in 0-0"]);
}

#[test]
fn a_shutter_that_never_opens_traps_the_hero() {
    let dungeon = solved(&[("0-0", room("###D", &["@T"])), ("0-1", room("##P#", &[]))]);
    assert_eq!(dungeon.softlock(), ["leave 0-0 by the east door"]);
    assert!(dungeon.problems.to_string().contains("the west shutter never opens, as no block"));
}

#[test]
fn a_reward_needs_every_enemy_to_be_killable() {
    let never =
        ["this key never appears, as the enemy at (2, 2)", "this stalfos cannot be reached"];
    two_rooms('L', &["s~~@K", "~~~", "~~~"]).assert(&Solvability::Unfinishable, &never);
    two_rooms('L', &["b~~@K", "~~~", "~~~"]).assert(&Solvability::AlwaysFinishable, &[]);
    two_rooms('L', &["w~~@K", "~~~", "~~~"]).assert(&Solvability::AlwaysFinishable, &[]);
    let within_a_blast = two_rooms('L', &["s~@K", "~~"]);
    within_a_blast.assert(&Solvability::AlwaysFinishable, &["this stalfos cannot be reached"]);
}

#[test]
fn a_block_opens_a_shutter_only_if_it_can_move() {
    two_rooms('P', &["@", ".q.s"]).assert(&Solvability::AlwaysFinishable, &[]);
    two_rooms('P', &["p@"]).assert(&Solvability::Unfinishable, &["the east shutter never opens"]);
}

#[test]
fn a_wrong_push_is_a_softlock_only_if_the_hero_cannot_leave_to_reset_it() {
    // Pushed east, the block closes the way to the triforce. Pushed south, it does not.
    let floor = ["@..###", "..p.T#", "...###"];
    let shut_in = solved(&[("0-0", room("####", &floor))]);
    assert_eq!(shut_in.softlock(), ["push the block at (4, 3) in 0-0 east"]);
    solved(&[("0-0", room("###D", &floor)), ("0-1", room("##D#", &[]))])
        .assert(&Solvability::AlwaysFinishable, &[]);
}

#[test]
fn a_bomb_opens_the_lock_on_the_other_side_of_its_wall() {
    let rooms = [("0-0", room("###B", &["@T"])), ("0-1", room("##L#", &[]))];
    solved(&rooms).assert(&Solvability::AlwaysFinishable, &[]);
}

#[test]
fn what_is_optional_and_out_of_reach_is_only_a_warning() {
    let dungeon = solved(&[("0-0", room("####", &["m~@T", "~~"])), ("4-4", room("####", &[]))]);
    dungeon.assert(
        &Solvability::AlwaysFinishable,
        &["this map cannot be", "4-4.csv: this room cannot"],
    );
    assert_eq!(dungeon.problems.first_error(), None);
}

#[test]
fn a_hundred_rooms_with_six_locks_in_reach_are_decided() {
    let rooms = six_wings();
    let lock_cells: usize = rooms.iter().map(|(_, csv)| csv.matches("door_locked").count()).sum();
    assert_eq!((rooms.len(), lock_cells), (100, 20 * 8));
    solved(&rooms).assert(&Solvability::AlwaysFinishable, &[]);
}

#[test]
fn too_many_states_give_an_undecided_result() {
    let row = ".p..p..p..p";
    let dungeon = solved(&[("0-0", room("####", &["@T", row, "", row, "", row]))]);
    dungeon.assert(&Solvability::Undecided, &["warning", "undecided"]);
}
