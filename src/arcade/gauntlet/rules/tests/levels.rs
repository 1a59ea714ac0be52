//! Level generation and difficulty.

use std::collections::BTreeSet;

use super::*;

#[test]
fn each_level_has_five_to_ten_enemies_of_its_own_kinds() {
    let kinds_by_level: [&[EnemyKind]; 5] = [
        &[Walker],
        &[Walker, Stalker],
        &[Walker, Popup],
        &[Stalker, Snake],
        &[Walker, Stalker, Popup, Snake],
    ];
    let mut counts = BTreeSet::new();
    for (expected, level) in kinds_by_level.into_iter().zip(1..) {
        for game in (0..40).map(|seed| Scenario::level(level, seed)) {
            let kinds: BTreeSet<_> = game.enemies.iter().map(Enemy::kind).collect();
            assert_eq!(kinds.into_iter().collect::<Vec<_>>(), expected);
            counts.insert(game.enemies.len());
        }
    }
    assert!(counts.into_iter().eq(5..=10));
}

#[test]
fn nothing_starts_on_top_of_another_thing_or_next_to_the_player() {
    for (level, seed) in (1..=5).flat_map(|level| (0..40).map(move |seed| (level, seed))) {
        let difficulty = Difficulty::Hard;
        let game =
            Scenario::with(Setup { seed, level: Some(level), difficulty, ..Setup::default() });
        let fires = game.ground.iter().filter(|(_, it)| **it == Ground::Fire).map(|(at, _)| at);
        let bodies = game.enemies.iter().flat_map(|enemy| enemy.body.cell_positions());
        let taken: Vec<_> = fires.chain(bodies).chain([game.exit.unwrap()]).collect();
        let around_player = CellRect::cell(game.player.pos).grown(1, 1);
        assert_eq!(BTreeSet::from_iter(&taken).len(), taken.len());
        assert!(taken.iter().all(|&pos| BOARD.contains(pos) && !around_player.contains(pos)));
    }
}

#[test]
fn a_seed_decides_the_layout() {
    let layout = |seed| {
        let game = Scenario::level(1, seed);
        (game.player.pos, game.exit, game.enemy_reports(), game.ground.clone())
    };
    assert_eq!(layout(1), layout(1));
    let (one, other) = (layout(1), layout(2));
    assert!(one.0 != other.0 && one.1 != other.1 && one.2 != other.2 && one.3 != other.3);
}

#[test]
fn the_player_can_move_at_once_but_enemies_wait_a_second() {
    let mut game = Scenario::level(4, 1);
    let (start, enemies) = (game.player.pos, game.enemy_reports());
    assert_eq!(game.hold(Input::walk(Left), 1).player.pos, start.next(Left));
    assert_eq!(game.wait(58).enemy_reports(), enemies);
    assert_ne!(game.wait(1).enemy_reports(), enemies);
}

#[test]
fn harder_means_more_fires_and_faster_enemies() {
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|it| {
        let mut game = Scenario::from_map(">\np").wake();
        game.scaling = game.data.table.difficulty[it];
        let start = Scenario::with(Setup { difficulty: it, ..Setup::default() });
        (start.ground_count(Ground::Fire), game.moves(120).len())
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
        let mut game = Scenario::level(level, 0);
        *game = Gauntlet::new(data.clone(), &setup);
        for direction in Direction::ALL {
            game.hold(Input { aim: Some(direction.clockwise()), ..Input::walk(direction) }, 90);
            assert!(game.work() <= 231);
        }
    }
}
