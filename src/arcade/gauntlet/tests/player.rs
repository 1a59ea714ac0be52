//! Moving, shooting, and meeting an enemy.

use super::*;

#[test]
fn a_tap_moves_him_one_cell_at_once_and_a_held_key_as_far_down_as_across() {
    for way in Direction::ALL {
        let mut board = Scenario::drawn("p");
        assert_eq!(board.hold(Input::walk(way), 1).player.spot, ORIGIN.next(way));
        assert_eq!(board.hold(Input::walk(way), 5).wait(30).player.spot, ORIGIN.next(way));
    }
    let after = |way| Scenario::drawn("p").hold(Input::walk(way), 60).player.spot;
    // The wait after the first step costs him one column.
    assert_eq!((after(Right), after(Down)), (ORIGIN.offset(19, 0), ORIGIN.offset(0, 10)));
}

#[test]
fn a_tap_that_comes_too_early_is_kept() {
    let mut board = Scenario::drawn("p");
    board.hold(Input::walk(Down), 1).hold(Input::walk(Left), 1).wait(20);
    assert_eq!(board.player.spot, ORIGIN.offset(-1, 1));
    board.hold(shooting(Right), 1).hold(shooting(Down), 1).wait(14);
    assert_eq!(Vec::from_iter(board.shots.iter().map(|shot| shot.heading)), [Right, Down]);
}

#[test]
fn the_frame_stops_him_unhurt() {
    let mut board = Scenario::drawn("p");
    board.hold(Input::walk(Left), 100).hold(Input::walk(Up), 100);
    assert_eq!((board.player.spot, board.player.health), (Spot::new(0, 0), 5));
}

#[test]
fn he_shoots_one_way_while_he_walks_another() {
    let mut board = Scenario::drawn("p");
    board.hold(Input { aim: Some(Right), ..Input::walk(Left) }, 30);
    assert!(board.player.spot.column < ORIGIN.column - 5);
    assert_eq!(board.shots.len(), 3);
    assert!(board.shots.iter().all(|shot| shot.heading == Right && shot.side == Side::Player));
}

#[test]
fn walking_into_an_enemy_bounces_both_apart_and_costs_only_him_one() {
    let mut board = Scenario::drawn("pa");
    board.hold(Input::walk(Right), 1);
    assert_eq!((board.player.spot, board.player.health), (ORIGIN.offset(-4, 0), 4));
    assert_eq!((board.enemies[0].body.corner, board.enemies[0].health), (ORIGIN.offset(5, 0), 3));
}

#[test]
fn so_does_an_enemy_walking_into_him() {
    let mut board = Scenario::drawn("b\n.\np").wake();
    board.wait(1);
    assert_eq!((board.player.spot, board.player.health), (ORIGIN.offset(0, 4), 4));
    assert_eq!(board.enemies[0].body.corner, ORIGIN.offset(0, -2));
}

#[test]
fn a_bounce_stops_short_of_a_fire() {
    let mut board = Scenario::drawn("x.pa..x");
    board.hold(Input::walk(Right), 1);
    assert_eq!((board.player.spot, board.player.health), (ORIGIN.offset(1, 0), 4));
    assert_eq!((board.enemies[0].body.corner, board.enemies[0].health), (ORIGIN.offset(4, 0), 3));
}

#[test]
fn he_is_safe_for_a_while_after_each_hurt_and_the_fifth_ends_the_game() {
    let mut board = Scenario::drawn("px");
    assert_eq!(board.hold(Input::walk(Right), 70).player.health, 4);
    assert_eq!(board.hold(Input::walk(Right), 5).player.health, 3);
    board.until(Input::walk(Right), |game| game.outcome() == Outcome::Lost);
    assert_eq!(board.count(|event| matches!(event, Event::PlayerHurt(_))), 5);
}

#[test]
fn the_assists_set_his_health_and_spare_him_but_he_still_bounces() {
    assert_eq!(Scenario::with(Setup { hearts: Some(9), ..Setup::default() }).player.health, 9);
    assert!(Scenario::with(Setup { invincible: true, ..Setup::default() }).is_invincible);
    let mut board = Scenario::drawn("pa");
    board.set_invincible(true);
    board.hold(Input::walk(Right), 1);
    assert_eq!((board.player.spot, board.player.health), (ORIGIN.offset(-4, 0), 5));
}
