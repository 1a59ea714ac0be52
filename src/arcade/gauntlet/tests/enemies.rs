//! The walker, the stalker, the pop-up and the snake.

use std::collections::BTreeSet;

use super::*;

fn is_open(game: &Gauntlet) -> bool {
    game.enemies[0].soft_part().is_some()
}

#[test]
fn each_kind_has_its_size_and_health() {
    let board = Scenario::drawn("p.a..b..c.>....^");
    let facts = board.enemies.iter().map(|it| (it.body.columns, it.body.rows, it.health));
    assert_eq!(Vec::from_iter(facts), [(2, 2, 3), (2, 2, 2), (1, 1, 4), (4, 1, 3), (1, 4, 3)]);
    let kinds = Vec::from_iter(board.sightings().into_iter().map(|enemy| enemy.kind));
    assert_eq!(kinds, ["walker", "stalker", "popup", "snake", "snake"]);
}

#[test]
fn a_walker_dies_of_three_shots_and_scores() {
    let mut board = Scenario::drawn("p....a");
    assert_eq!(board.fire(Right).fire(Right).enemies.len(), 1);
    assert!(board.fire(Right).enemies.is_empty());
    assert_eq!((board.kills(), board.score()), (1, 10));
}

#[test]
fn a_walker_goes_a_few_steps_in_a_random_direction_and_picks_again() {
    let mut board = Scenario::drawn("a").wake();
    board.player.spot = BOARD.last().next(Left);
    let moves = board.moves(1500);
    let stretches = Vec::from_iter(moves.chunk_by(|one, other| one == other));
    assert_eq!(BTreeSet::from_iter(moves.clone()), Direction::ALL.map(Direction::delta).into());
    assert!((3..=9).contains(&(moves.len() / stretches.len())), "{stretches:?}");
}

#[test]
fn every_step_of_a_stalker_is_toward_him() {
    for corner in [Spot::new(0, 0), Spot::new(50, 0), Spot::new(0, 19), Spot::new(50, 19)] {
        let mut board = Scenario::drawn("b").wake();
        board.player.spot = corner;
        let mut distance = i32::MAX;
        while board.player.health == 5 {
            let now = board.enemies[0].body.distance_to(corner);
            assert!(now <= distance && board.ticks < 600);
            distance = now;
            board.wait(1);
        }
    }
}

#[test]
fn a_stalker_heads_for_him_even_into_a_fire_until_it_dies() {
    let mut board = Scenario::drawn("b...x.....p").wake();
    board.until(Input::default(), |game| game.kills() == 1);
    assert!(board.history.contains(&Event::Killed(
        Kind::Stalker,
        Block { corner: ORIGIN.offset(2, 0), columns: 2, rows: 2 }
    )));
    assert_eq!((board.player.health, board.ground_count(Ground::Fire)), (5, 1));
}

#[test]
fn one_stalker_in_four_leaves_a_walker_where_it_died() {
    let leaves_walker = |&seed: &u64| {
        let mut board = Scenario::seeded(seed, "pb");
        board.enemies[0].health = 1;
        let Some(&left) = board.hold(shooting(Right), 1).enemies.first() else { return false };
        assert_eq!((left.kind(), left.body.corner), (Kind::Walker, ORIGIN.next(Right)));
        assert_eq!(board.count(|event| matches!(event, Event::ExitOpened(_))), 0);
        true
    };
    assert!((80..=120).contains(&(0..400).filter(leaves_walker).count()));
}

#[test]
fn a_closed_popup_takes_no_damage_and_an_open_one_does() {
    let mut board = Scenario::drawn("p..c");
    assert_eq!(board.fire(Right).enemies[0].health, 4);
    assert!(board.history.contains(&Event::Deflected(ORIGIN.offset(3, 0))));
    let mut board = board.wake();
    assert_eq!(board.until(Input::default(), is_open).fire(Right).enemies[0].health, 3);
}

#[test]
fn a_popup_stands_still_and_switches_often_and_irregularly() {
    let mut board = Scenario::drawn("c\n..p").wake();
    let states = Vec::from_iter((0..1800).map(|_| is_open(board.wait(1))));
    let spells = Vec::from_iter(states.chunk_by(|one, other| one == other).map(<[bool]>::len));
    assert!(spells.len() > 15 && BTreeSet::from_iter(&spells).len() > 10, "{spells:?}");
    assert_eq!(board.enemies[0].body.corner, ORIGIN);
}

#[test]
fn a_popup_shoots_four_ways_and_only_while_it_is_open() {
    let mut board = Scenario::drawn("c\n..p").wake();
    board.until(Input::default(), |game| !game.shots.is_empty());
    let shots = board.shots.iter().map(|shot| (shot.spot, shot.heading, shot.side));
    assert!(shots.eq(Direction::ALL.map(|way| (ORIGIN.next(way), way, Side::Enemy))));
    for _ in 0..900 {
        assert!(!board.wait(1).events.contains(&Event::Fired(Side::Enemy)) || is_open(&board));
    }
}

#[test]
fn a_snakes_head_takes_no_damage_and_its_tail_does() {
    let health_after = |drawing, way| Scenario::drawn(drawing).fire(way).enemies[0].health;
    assert_eq!(health_after("p..<", Right), 3);
    assert_eq!(health_after("p..>", Right), 2);
    assert_eq!(health_after("p\n.\n^", Down), 3);
    let from_above = ["p\n<", ".p\n<", "..p\n<", "...p\n<"].map(|it| health_after(it, Down));
    assert_eq!(from_above, [3, 2, 2, 2]);
}

#[test]
fn a_snake_runs_straight_and_turns_round_at_the_frame() {
    let mut board = Scenario::drawn("<\np").wake();
    let moves = board.moves(480);
    let stretches = moves.chunk_by(|one, other| one == other).map(|it| (it[0], it.len() as i32));
    let there_and_back = [((-1, 0), ORIGIN.column), ((1, 0), BOARD.columns - 4)];
    assert_eq!(Vec::from_iter(stretches.take(2)), there_and_back);
}

#[test]
fn a_snake_meets_a_fire_head_first_and_turns_round_unhurt() {
    let mut board = Scenario::drawn(">....x\np").wake();
    assert_eq!(board.moves(45)[..2], [(1, 0), (-1, 0)]);
    assert_eq!(board.enemies[0].health, 3);
}
