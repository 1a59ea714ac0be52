//! The boss, in both of its phases.

use std::collections::BTreeSet;

use super::*;

/// Out of harm's way, since only the boss is being watched.
fn watched(is_raging: bool) -> Scenario {
    let mut board = Scenario::drawn("p.@");
    if is_raging {
        board.until(shooting(Right), |game| game.enemies[0].is_raging());
    }
    board.set_invincible(true);
    board.player.spot = BOARD.last();
    board.wake()
}

fn summoned(mut board: Scenario) -> Vec<Kind> {
    let mut kinds = BTreeSet::new();
    for _ in 0..900 {
        kinds.extend(board.wait(1).enemies.drain(1..).map(|minion| minion.kind()));
    }
    Vec::from_iter(kinds)
}

#[test]
fn level_six_is_the_boss_alone_and_well_away_from_him() {
    for seed in 0..50 {
        let board = Scenario::level(6, seed);
        let [boss] = board.enemies[..] else { panic!("{:?}", board.enemies) };
        assert_eq!((boss.kind(), boss.health), (Kind::Boss, 20));
        assert_eq!((boss.body.columns, boss.body.rows, boss.is_raging()), (13, 7, false));
        assert!(boss.body.distance_to(board.player.spot) >= 14 && BOARD.holds(boss.body));
    }
}

#[test]
fn it_moves_diagonally_and_bounces_off_each_side_of_the_frame() {
    let mut board = watched(false);
    let moves = board.moves(60);
    assert!(moves.iter().all(|(across, _)| across.abs() == 1));
    assert_eq!(moves.iter().filter(|(_, down)| *down != 0).count(), moves.len() / 2);
    for side in Direction::ALL.into_iter().chain(Direction::ALL) {
        board.until(Input::default(), |game| !BOARD.holds(game.enemies[0].body.next(side)));
        board.enemies.truncate(1);
    }
}

#[test]
fn twenty_shots_make_it_rage_and_thirty_more_win_the_game() {
    let mut board = Scenario::drawn("p.@");
    (0..19).for_each(|_| _ = board.fire(Right));
    assert_eq!((board.enemies[0].health, board.enemies[0].is_raging()), (1, false));
    board.fire(Right);
    assert_eq!((board.enemies[0].health, board.enemies[0].is_raging()), (30, true));
    assert_eq!((board.kills(), board.count(|event| matches!(event, Event::Raged(_)))), (0, 1));

    board.enemies[0].dazed = crate::base::Timer::new(u16::MAX);
    (0..29).for_each(|_| _ = board.fire(Right));
    assert_eq!(board.outcome(), Outcome::Running);
    assert_eq!((board.fire(Right).outcome(), board.score()), (Outcome::Won, 500));
}

#[test]
fn its_death_wins_at_once_and_takes_its_minions_with_it() {
    let mut board = Scenario::drawn("p.@..............a");
    board.enemies[0].health = 1;
    board.fire(Right).enemies[0].health = 1;
    assert_eq!((board.fire(Right).outcome(), board.enemies.len()), (Outcome::Won, 0));
    assert_eq!((board.kills(), board.score()), (1, 500));
}

#[test]
fn it_is_faster_in_a_rage() {
    let [peaceful, raging] = [false, true].map(|is_raging| watched(is_raging).moves(120).len());
    assert!(2 * raging > 3 * peaceful, "{peaceful} steps, then {raging}");
}

#[test]
fn it_summons_walkers_and_stalkers_at_peace_and_all_four_in_a_rage() {
    assert_eq!(summoned(watched(false)), [Kind::Walker, Kind::Stalker]);
    assert_eq!(summoned(watched(true)), [Kind::Walker, Kind::Stalker, Kind::Popup, Kind::Snake]);
}

#[test]
fn it_summons_nothing_beside_him_nor_into_a_crowd() {
    let (mut board, mut most) = (watched(true), 0);
    for _ in 0..1200 {
        board.enemies[0].health = 30;
        let before = board.wait(1).player.spot;
        most = most.max(board.enemies.len());
        for event in &board.events {
            // A walker that a stalker leaves comes with that death, and may be anywhere.
            let is_summoned = !board.events.iter().any(|it| matches!(it, Event::Killed(..)));
            if let (Event::Hatched(body), true) = (event, is_summoned) {
                assert!(body.distance_to(before) >= 10);
            }
        }
    }
    assert_eq!(most, 11);
}
