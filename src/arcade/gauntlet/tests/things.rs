//! Shots, fires, health and the exit.

use super::*;

#[test]
fn a_shot_flies_until_the_frame() {
    let mut board = Scenario::drawn("p");
    assert_eq!(board.hold(shooting(Right), 1).wait(50).shots.len(), 1);
    assert!(board.wait(10).shots.is_empty());
    assert!(board.history.contains(&Event::Fizzled(Spot::new(BOARD.columns, ORIGIN.row))));
}

#[test]
fn a_shot_deals_one_to_the_first_thing_that_it_meets() {
    let mut board = Scenario::drawn("p..a...a");
    board.fire(Right);
    assert_eq!([0, 1].map(|index| board.enemies[index].health), [2, 3]);
    assert!(board.shots.is_empty());
}

#[test]
fn a_shot_ends_on_health_and_leaves_it_there() {
    let mut board = Scenario::drawn("p..h..a");
    board.fire(Right);
    assert_eq!((board.ground_count(Ground::Health), board.enemies[0].health), (1, 3));
}

#[test]
fn an_enemy_shot_hurts_him_and_other_enemies_alike() {
    let mut board = Scenario::drawn("p.......a");
    for way in [Left, Right] {
        board.shoot(Side::Enemy, ORIGIN.offset(4, 0), way);
    }
    board.wait(20);
    assert_eq!((board.player.health, board.enemies[0].health), (4, 2));
}

#[test]
fn shots_that_meet_end_each_other_at_any_distance() {
    for gap in 5..12 {
        let mut board = Scenario::drawn("p");
        board.shoot(Side::Enemy, ORIGIN.offset(gap, 0), Left);
        assert!(board.fire(Right).shots.is_empty());
        assert_eq!(board.wait(30).player.health, 5);
    }
}

#[test]
fn he_cannot_run_through_a_shot() {
    for gap in 5..12 {
        let mut board = Scenario::drawn("p");
        board.shoot(Side::Enemy, ORIGIN.offset(gap, 0), Left);
        assert_eq!(board.hold(Input::walk(Right), 30).player.health, 4);
    }
}

#[test]
fn a_fire_stops_him_and_deals_one() {
    let mut board = Scenario::drawn("p.x");
    board.hold(Input::walk(Right), 30);
    assert_eq!((board.player.spot, board.player.health), (ORIGIN.offset(1, 0), 4));
    assert_eq!(board.ground_count(Ground::Fire), 1);
}

#[test]
fn a_fire_stops_a_walker_and_deals_one() {
    let mut board = Scenario::drawn(".x...p\nxa.x\n.\n.x").wake();
    board.wait(1);
    assert_eq!((board.enemies[0].body.corner, board.enemies[0].health), (ORIGIN.offset(1, 1), 2));
}

#[test]
fn a_shot_puts_a_fire_out_and_sometimes_leaves_health() {
    let leaves_health = |&seed: &u64| {
        let mut board = Scenario::seeded(seed, "px.a");
        board.hold(shooting(Right), 1);
        assert_eq!((board.ground_count(Ground::Fire), board.shots.len()), (0, 0));
        board.ground[ORIGIN.next(Right)] == Ground::Health
    };
    assert!((25..=55).contains(&(0..200).filter(leaves_health).count()));
}

#[test]
fn health_gives_him_one_even_above_what_he_began_with() {
    let mut board = Scenario::drawn("p.h");
    board.hold(Input::walk(Right), 20);
    assert_eq!((board.player.health, board.ground_count(Ground::Health)), (6, 0));
}

#[test]
fn health_gives_an_enemy_one_too() {
    let mut board = Scenario::drawn("b..h..........p").wake();
    board.wait(30);
    assert_eq!((board.enemies[0].health, board.ground_count(Ground::Health)), (3, 0));
}

#[test]
fn the_exit_lies_under_everything_while_an_enemy_lives() {
    let mut board = Scenario::drawn("p.e.........b");
    assert_eq!(board.fire(Right).enemies[0].health, 1);
    board.hold(Input::walk(Right), 20);
    assert_eq!((board.level, board.player.spot.column > ORIGIN.column + 2), (1, true));

    let mut board = Scenario::drawn("b.e.........p").wake();
    board.until(Input::default(), |game| game.enemies[0].body.contains(ORIGIN.offset(2, 0)));
}

#[test]
fn the_last_death_opens_the_exit_which_leads_on_with_his_health() {
    let mut board = Scenario::drawn("p.e...a");
    board.player.health = 2;
    board.fire(Right).fire(Right).fire(Right);
    assert_eq!(board.count(|event| event == Event::ExitOpened(ORIGIN.offset(2, 0))), 1);
    board.until(Input::walk(Right), |game| game.level == 2);
    assert_eq!((board.player.health, board.is_exit_open(), board.chapter()), (2, false, 2));
}
