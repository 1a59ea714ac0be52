//! Moving, shooting, and colliding with an enemy.

use super::*;

#[test]
fn a_tap_moves_one_cell_and_a_held_key_moves_equally_fast_on_both_axes() {
    for direction in Direction::ALL {
        let (mut game, next) = (Scenario::from_map("p"), ORIGIN.next(direction));
        assert_eq!(game.hold(Input::walk(direction), 1).player.pos, next);
        assert_eq!(game.hold(Input::walk(direction), 5).wait(30).player.pos, next);
    }
    let after = |direction| Scenario::from_map("p").hold(Input::walk(direction), 60).player.pos;
    // The delay after the first step costs one column.
    assert_eq!((after(Right), after(Down)), (ORIGIN.offset(19, 0), ORIGIN.offset(0, 10)));
}

#[test]
fn a_tap_that_comes_too_early_is_kept() {
    let mut game = Scenario::from_map("p");
    game.hold(Input::walk(Down), 1).hold(Input::walk(Left), 1).wait(20);
    assert_eq!(game.player.pos, ORIGIN.offset(-1, 1));
    game.hold(shooting(Right), 1).hold(shooting(Down), 1).wait(14);
    assert!(game.shots.iter().map(|shot| shot.heading).eq([Right, Down]));
}

#[test]
fn the_border_stops_the_player_without_damage() {
    let mut game = Scenario::from_map("p");
    game.hold(Input::walk(Left), 100).hold(Input::walk(Up), 100);
    assert_eq!((game.player.pos, game.player.health), (CellPos::new(0, 0), 5));
}

#[test]
fn the_player_can_shoot_and_walk_in_different_directions() {
    let mut game = Scenario::from_map("p");
    game.hold(Input { aim: Some(Right), ..Input::walk(Left) }, 30);
    assert!(game.player.pos.column < ORIGIN.column - 5);
    assert_eq!(game.shots.len(), 3);
    assert!(game.shots.iter().all(|shot| shot.heading == Right && shot.team == Team::Player));
}

#[test]
fn walking_into_an_enemy_knocks_both_back_and_hurts_only_the_player() {
    let mut game = Scenario::from_map("pa");
    game.hold(Input::walk(Right), 1);
    assert_eq!((game.player.pos, game.player.health), (ORIGIN.offset(-4, 0), 4));
    assert_eq!((game.enemies[0].body.corner, game.enemies[0].health), (ORIGIN.offset(5, 0), 3));
}

#[test]
fn an_enemy_that_walks_into_the_player_knocks_both_back() {
    let mut game = Scenario::from_map("b\n.\np").wake();
    game.wait(1);
    assert_eq!((game.player.pos, game.player.health), (ORIGIN.offset(0, 4), 4));
    assert_eq!(game.enemies[0].body.corner, ORIGIN.offset(0, -2));
}

#[test]
fn a_knockback_stops_before_a_fire() {
    let mut game = Scenario::from_map("x.pa..x");
    game.hold(Input::walk(Right), 1);
    assert_eq!((game.player.pos, game.player.health), (ORIGIN.offset(1, 0), 4));
    assert_eq!((game.enemies[0].body.corner, game.enemies[0].health), (ORIGIN.offset(4, 0), 3));
}

#[test]
fn the_player_is_briefly_safe_after_each_hit_and_dies_of_the_fifth() {
    let mut game = Scenario::from_map("px");
    assert_eq!(game.hold(Input::walk(Right), 70).player.health, 4);
    assert_eq!(game.hold(Input::walk(Right), 5).player.health, 3);
    game.until(Input::walk(Right), |game| game.outcome() == Outcome::Lost);
    assert_eq!(game.count(|event| matches!(event, Event::PlayerHurt(_))), 5);
}

#[test]
fn assists_set_health_and_prevent_damage_but_not_knockback() {
    assert_eq!(Scenario::with(Setup { hearts: Some(9), ..Setup::default() }).player.health, 9);
    assert!(Scenario::with(Setup { invincible: true, ..Setup::default() }).is_invincible);
    let mut game = Scenario::from_map("pa");
    game.set_invincible(true);
    game.hold(Input::walk(Right), 1);
    assert_eq!((game.player.pos, game.player.health), (ORIGIN.offset(-4, 0), 5));
}
