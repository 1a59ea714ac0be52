//! How levels are laid out, and what the difficulty changes.

use std::collections::BTreeSet;

use super::*;

#[test]
fn each_level_has_five_to_ten_enemies_of_its_own_kinds() {
    use Kind::{Popup, Snake, Stalker, Walker};
    let rosters: [&[Kind]; 5] = [
        &[Walker],
        &[Walker, Stalker],
        &[Walker, Popup],
        &[Stalker, Snake],
        &[Walker, Stalker, Popup, Snake],
    ];
    let mut counts = BTreeSet::new();
    for (roster, level) in rosters.into_iter().zip(1..) {
        for board in (0..40).map(|seed| Scenario::level(level, seed)) {
            let kinds = BTreeSet::from_iter(board.enemies.iter().map(Enemy::kind));
            assert_eq!(Vec::from_iter(kinds), roster);
            counts.insert(board.enemies.len());
        }
    }
    assert!(counts.into_iter().eq(5..=10));
}

#[test]
fn nothing_starts_on_top_of_another_or_next_to_him() {
    for (level, seed) in (1..=5).flat_map(|level| (0..40).map(move |seed| (level, seed))) {
        let difficulty = Difficulty::Hard;
        let board =
            Scenario::with(Setup { seed, level: Some(level), difficulty, ..Setup::default() });
        let fires = board.ground.iter().filter(|(_, it)| **it == Ground::Fire).map(|(at, _)| at);
        let bodies = board.enemies.iter().flat_map(|enemy| enemy.body.spots());
        let taken = Vec::from_iter(fires.chain(bodies).chain([board.exit.unwrap()]));
        let round_him = Block::cell(board.player.spot).grown(1, 1);
        assert_eq!(BTreeSet::from_iter(&taken).len(), taken.len());
        assert!(taken.iter().all(|&spot| BOARD.contains(spot) && !round_him.contains(spot)));
    }
}

#[test]
fn a_seed_decides_the_layout() {
    let layout = |seed| {
        let board = Scenario::level(1, seed);
        (board.player.spot, board.exit, board.sightings(), board.ground.clone())
    };
    assert_eq!(layout(1), layout(1));
    let (one, other) = (layout(1), layout(2));
    assert!(one.0 != other.0 && one.1 != other.1 && one.2 != other.2 && one.3 != other.3);
}

#[test]
fn he_can_move_at_once_but_enemies_give_him_a_second_to_look() {
    let mut board = Scenario::level(4, 1);
    let (start, enemies) = (board.player.spot, board.sightings());
    assert_eq!(board.hold(Input::walk(Left), 1).player.spot, start.next(Left));
    assert_eq!(board.wait(58).sightings(), enemies);
    assert_ne!(board.wait(1).sightings(), enemies);
}

#[test]
fn harder_means_more_fires_and_faster_enemies() {
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|it| {
        let mut board = Scenario::drawn(">\np").wake();
        board.scaling = board.table().scaling(it);
        let start = Scenario::with(Setup { difficulty: it, ..Setup::default() });
        (start.ground_count(Ground::Fire), board.moves(120).len())
    });
    assert_eq!([easy, normal, hard], [(5, 23), (8, 30), (14, 41)]);
    let fires = [1, 2, 3, 4, 5].map(|level| Scenario::level(level, 0).ground_count(Ground::Fire));
    assert!(fires.is_sorted_by(|earlier, later| earlier < later));
}

#[test]
fn a_table_at_its_limits_breaks_nothing() {
    let edits = [
        ("clearance = 14", "clearance = 24"),
        ("bounce = 4", "bounce = 20"),
        ("reload_ticks = 14", "reload_ticks = 0"),
        ("shot_speed = 60", "shot_speed = 1"),
        ("volley_ticks = 45", "volley_ticks = 0"),
        ("daze_ticks = 24", "daze_ticks = 0"),
        ("speed = 9", "speed = 60"),
        ("enemies = [9, 10]", "enemies = [30, 30]"),
        ("fires = 12", "fires = 60"),
        ("summon_ticks = [80, 150]", "summon_ticks = [1, 1]"),
        ("speed = 100, fires = 100", "speed = 400, fires = 400"),
    ];
    let data = Arc::new(GauntletData::edited(&edits).unwrap());
    for level in [5, 6] {
        let setup = Setup { level: Some(level), invincible: true, ..Setup::default() };
        let mut board = Scenario::level(level, 0);
        *board = Gauntlet::new(data.clone(), &setup);
        for way in Direction::ALL {
            board.hold(Input { aim: Some(way.clockwise()), ..Input::walk(way) }, 90);
            assert!(board.work() <= 231);
        }
    }
}
