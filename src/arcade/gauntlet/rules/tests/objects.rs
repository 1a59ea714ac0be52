//! Shots, fires, health and the exit.

use super::*;

#[test]
fn a_shot_flies_until_the_border() {
    let mut game = Scenario::from_map("p");
    assert_eq!(game.hold(shooting(Right), 1).wait(50).shots.len(), 1);
    assert!(game.wait(10).shots.is_empty());
    assert!(game.history.contains(&Event::ShotBlocked(CellPos::new(BOARD.columns, ORIGIN.row))));
}

#[test]
fn a_shot_deals_one_damage_to_the_first_thing_that_it_hits() {
    let mut game = Scenario::from_map("p..a...a");
    game.fire(Right);
    assert_eq!([0, 1].map(|index| game.enemies[index].health), [2, 3]);
    assert!(game.shots.is_empty());
}

#[test]
fn a_shot_ends_on_health_and_leaves_it_there() {
    let mut game = Scenario::from_map("p..h..a");
    game.fire(Right);
    assert_eq!((game.ground_count(Ground::Health), game.enemies[0].health), (1, 3));
}

#[test]
fn an_enemy_shot_hurts_both_the_player_and_other_enemies() {
    let mut game = Scenario::from_map("p.......a");
    for direction in [Left, Right] {
        game.shoot(Team::Enemy, ORIGIN.offset(4, 0), direction);
    }
    game.wait(20);
    assert_eq!((game.player.health, game.enemies[0].health), (4, 2));
}

#[test]
fn shots_that_meet_end_each_other_at_any_distance() {
    for gap in 5..12 {
        let mut game = Scenario::from_map("p");
        game.shoot(Team::Enemy, ORIGIN.offset(gap, 0), Left);
        assert!(game.fire(Right).shots.is_empty());
        assert_eq!(game.wait(30).player.health, 5);
    }
}

#[test]
fn the_player_cannot_run_through_a_shot() {
    for gap in 5..12 {
        let mut game = Scenario::from_map("p");
        game.shoot(Team::Enemy, ORIGIN.offset(gap, 0), Left);
        assert_eq!(game.hold(Input::walk(Right), 30).player.health, 4);
    }
}

#[test]
fn a_fire_stops_the_player_and_deals_one_damage() {
    let mut game = Scenario::from_map("p.x");
    game.hold(Input::walk(Right), 30);
    assert_eq!((game.player.pos, game.player.health), (ORIGIN.offset(1, 0), 4));
    assert_eq!(game.ground_count(Ground::Fire), 1);
}

#[test]
fn a_fire_stops_a_walker_and_deals_one_damage() {
    let mut game = Scenario::from_map(".x...p\nxa.x\n.\n.x").wake();
    game.wait(1);
    assert_eq!((game.enemies[0].body.corner, game.enemies[0].health), (ORIGIN.offset(1, 1), 2));
}

#[test]
fn a_shot_puts_a_fire_out_and_sometimes_leaves_health() {
    let leaves_health = |&seed: &u64| {
        let mut game = Scenario::from_map_with_seed(seed, "px.a");
        game.hold(shooting(Right), 1);
        assert_eq!((game.ground_count(Ground::Fire), game.shots.len()), (0, 0));
        game.ground[ORIGIN.next(Right)] == Ground::Health
    };
    assert!((25..=55).contains(&(0..200).filter(leaves_health).count()));
}

#[test]
fn a_health_pickup_adds_one_even_above_the_starting_health() {
    let mut game = Scenario::from_map("p.h");
    game.hold(Input::walk(Right), 20);
    assert_eq!((game.player.health, game.ground_count(Ground::Health)), (6, 0));
}

#[test]
fn a_health_pickup_heals_an_enemy_too() {
    let mut game = Scenario::from_map("b..h..........p").wake();
    game.wait(30);
    assert_eq!((game.enemies[0].health, game.ground_count(Ground::Health)), (3, 0));
}

#[test]
fn a_closed_exit_blocks_nothing_and_leads_nowhere() {
    let mut game = Scenario::from_map("p.e.........b");
    assert_eq!(game.fire(Right).enemies[0].health, 1);
    game.hold(Input::walk(Right), 20);
    assert_eq!((game.level, game.player.pos.column > ORIGIN.column + 2), (1, true));

    let mut game = Scenario::from_map("b.e.........p").wake();
    game.until(Input::default(), |game| game.enemies[0].body.contains(ORIGIN.offset(2, 0)));
}

#[test]
fn the_last_kill_opens_the_exit_and_health_carries_to_the_next_level() {
    let mut game = Scenario::from_map("p.e...a");
    game.player.health = 2;
    game.fire(Right).fire(Right).fire(Right);
    assert_eq!(game.count(|event| event == Event::ExitOpened(ORIGIN.offset(2, 0))), 1);
    game.until(Input::walk(Right), |game| game.level == 2);
    assert_eq!((game.player.health, game.is_exit_open(), game.chapter()), (2, false, 2));
}
