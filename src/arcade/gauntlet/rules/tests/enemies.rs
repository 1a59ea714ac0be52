//! The walker, the stalker, the pop-up and the snake.

use std::collections::BTreeSet;

use super::*;

fn is_open(game: &Gauntlet) -> bool {
    game.enemies[0].vulnerable_area().is_some()
}

#[test]
fn each_kind_has_its_size_and_health() {
    let game = Scenario::from_map("p.a..b..c.>....^");
    let stats = game.enemies.iter().map(|it| (it.body.columns, it.body.rows, it.health));
    assert_eq!(stats.collect::<Vec<_>>(), [(2, 2, 3), (2, 2, 2), (1, 1, 4), (4, 1, 3), (1, 4, 3)]);
    let kinds: Vec<_> = game.enemy_reports().into_iter().map(|enemy| enemy.kind).collect();
    assert_eq!(kinds, ["walker", "stalker", "popup", "snake", "snake"]);
}

#[test]
fn a_walker_dies_of_three_shots_and_scores() {
    let mut game = Scenario::from_map("p....a");
    assert_eq!(game.fire(Right).fire(Right).enemies.len(), 1);
    assert!(game.fire(Right).enemies.is_empty());
    assert_eq!((game.kills(), game.score()), (1, 10));
}

#[test]
fn a_walker_goes_a_few_steps_in_a_random_direction_and_picks_again() {
    let mut game = Scenario::from_map("a").wake();
    game.player.pos = BOARD.bottom_right().next(Left);
    let moves = game.moves(1500);
    let runs: Vec<_> = moves.chunk_by(|one, other| one == other).collect();
    assert_eq!(BTreeSet::from_iter(moves.clone()), Direction::ALL.map(Direction::delta).into());
    assert!((3..=9).contains(&(moves.len() / runs.len())), "{runs:?}");
}

#[test]
fn every_step_of_a_stalker_is_toward_the_player() {
    for corner in
        [CellPos::new(0, 0), CellPos::new(50, 0), CellPos::new(0, 19), CellPos::new(50, 19)]
    {
        let mut game = Scenario::from_map("b").wake();
        game.player.pos = corner;
        let mut distance = i32::MAX;
        while game.player.health == 5 {
            let now = game.enemies[0].body.distance_to(corner);
            assert!(now <= distance && game.ticks < 600);
            distance = now;
            game.wait(1);
        }
    }
}

#[test]
fn a_stalker_walks_into_a_fire_until_it_dies() {
    let mut game = Scenario::from_map("b...x.....p").wake();
    game.until(Input::default(), |game| game.kills() == 1);
    let body = CellRect { corner: ORIGIN.offset(2, 0), columns: 2, rows: 2 };
    assert!(game.history.contains(&Event::EnemyKilled(Stalker, body)));
    assert_eq!((game.player.health, game.ground_count(Ground::Fire)), (5, 1));
}

#[test]
fn one_stalker_in_four_leaves_a_walker_where_it_died() {
    let leaves_walker = |&seed: &u64| {
        let mut game = Scenario::from_map_with_seed(seed, "pb");
        game.enemies[0].health = 1;
        let Some(&left) = game.hold(shooting(Right), 1).enemies.first() else { return false };
        assert_eq!((left.kind(), left.body.corner), (Walker, ORIGIN.next(Right)));
        assert_eq!(game.count(|event| matches!(event, Event::ExitOpened(_))), 0);
        true
    };
    assert!((80..=120).contains(&(0..400).filter(leaves_walker).count()));
}

#[test]
fn a_closed_popup_takes_no_damage_and_an_open_one_does() {
    let mut game = Scenario::from_map("p..c");
    assert_eq!(game.fire(Right).enemies[0].health, 4);
    assert!(game.history.contains(&Event::Deflected(ORIGIN.offset(3, 0))));
    let mut game = game.wake();
    assert_eq!(game.until(Input::default(), is_open).fire(Right).enemies[0].health, 3);
}

#[test]
fn a_popup_stands_still_and_switches_often_and_irregularly() {
    let mut game = Scenario::from_map("c\n..p").wake();
    let states: Vec<_> = (0..1800).map(|_| is_open(game.wait(1))).collect();
    let durations: Vec<_> = states.chunk_by(|one, other| one == other).map(<[bool]>::len).collect();
    assert!(durations.len() > 15 && BTreeSet::from_iter(&durations).len() > 10, "{durations:?}");
    assert_eq!(game.enemies[0].body.corner, ORIGIN);
}

#[test]
fn a_popup_shoots_four_ways_and_only_while_it_is_open() {
    let mut game = Scenario::from_map("c\n..p").wake();
    game.until(Input::default(), |game| !game.shots.is_empty());
    let shots = game.shots.iter().map(|shot| (shot.pos, shot.heading, shot.team));
    assert!(shots.eq(Direction::ALL.map(|way| (ORIGIN.next(way), way, Team::Enemy))));
    for _ in 0..900 {
        assert!(!game.wait(1).events.contains(&Event::Fired(Team::Enemy)) || is_open(&game));
    }
}

#[test]
fn a_snakes_head_takes_no_damage_and_its_tail_does() {
    let health_after = |map, direction| Scenario::from_map(map).fire(direction).enemies[0].health;
    assert_eq!(health_after("p..<", Right), 3);
    assert_eq!(health_after("p..>", Right), 2);
    assert_eq!(health_after("p\n.\n^", Down), 3);
    let from_above = ["p\n<", ".p\n<", "..p\n<", "...p\n<"].map(|it| health_after(it, Down));
    assert_eq!(from_above, [3, 2, 2, 2]);
}

#[test]
fn a_snake_moves_straight_and_reverses_at_the_border() {
    let mut game = Scenario::from_map("<\np").wake();
    let moves = game.moves(480);
    let runs = moves.chunk_by(|one, other| one == other).map(|it| (it[0], it.len() as i32));
    let there_and_back = [((-1, 0), ORIGIN.column), ((1, 0), BOARD.columns - 4)];
    assert_eq!(runs.take(2).collect::<Vec<_>>(), there_and_back);
}

#[test]
fn a_snake_reverses_at_a_fire_without_damage() {
    let mut game = Scenario::from_map(">....x\np").wake();
    assert_eq!(game.moves(45)[..2], [(1, 0), (-1, 0)]);
    assert_eq!(game.enemies[0].health, 3);
}
