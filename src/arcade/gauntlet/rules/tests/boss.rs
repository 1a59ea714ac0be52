//! The boss, in both of its phases.

use std::collections::BTreeSet;

use super::*;

/// A game with the boss awake, and the player invincible in a corner.
fn boss_fight(is_raging: bool) -> Scenario {
    let mut game = Scenario::from_map("p.@");
    if is_raging {
        game.until(shooting(Right), |game| game.enemies[0].is_raging());
    }
    game.set_invincible(true);
    game.player.pos = BOARD.bottom_right();
    game.wake()
}

fn summoned_kinds(mut game: Scenario) -> Vec<EnemyKind> {
    let mut kinds = BTreeSet::new();
    for _ in 0..900 {
        kinds.extend(game.wait(1).enemies.drain(1..).map(|minion| minion.kind()));
    }
    kinds.into_iter().collect()
}

#[test]
fn level_six_has_only_the_boss_far_from_the_player() {
    for seed in 0..50 {
        let game = Scenario::level(6, seed);
        let [boss] = game.enemies[..] else { panic!("{:?}", game.enemies) };
        assert_eq!((boss.kind(), boss.health), (EnemyKind::Boss, 20));
        assert_eq!((boss.body.columns, boss.body.rows, boss.is_raging()), (13, 7, false));
        assert!(boss.body.distance_to(game.player.pos) >= 14 && BOARD.contains_rect(boss.body));
    }
}

#[test]
fn the_boss_moves_diagonally_and_bounces_off_each_border() {
    let mut game = boss_fight(false);
    let moves = game.moves(60);
    assert!(moves.iter().all(|(across, _)| across.abs() == 1));
    assert_eq!(moves.iter().filter(|(_, down)| *down != 0).count(), moves.len() / 2);
    for team in Direction::ALL.into_iter().chain(Direction::ALL) {
        game.until(Input::default(), |game| !BOARD.contains_rect(game.enemies[0].body.next(team)));
        game.enemies.truncate(1);
    }
}

#[test]
fn twenty_shots_enrage_the_boss_and_thirty_more_win_the_game() {
    let mut game = Scenario::from_map("p.@");
    game.fire_times(Right, 19);
    assert_eq!((game.enemies[0].health, game.enemies[0].is_raging()), (1, false));
    game.fire(Right);
    assert_eq!((game.enemies[0].health, game.enemies[0].is_raging()), (30, true));
    assert_eq!((game.kills(), game.count(|event| matches!(event, Event::BossEnraged(_)))), (0, 1));

    game.enemies[0].stun = Timer::new(u16::MAX);
    game.fire_times(Right, 29);
    assert_eq!(game.outcome(), Outcome::Running);
    assert_eq!((game.fire(Right).outcome(), game.score()), (Outcome::Won, 500));
}

#[test]
fn killing_the_boss_wins_at_once_and_removes_its_minions() {
    let mut game = Scenario::from_map("p.@..............a");
    game.enemies[0].health = 1;
    game.fire(Right).enemies[0].health = 1;
    assert_eq!((game.fire(Right).outcome(), game.enemies.len()), (Outcome::Won, 0));
    assert_eq!((game.kills(), game.score()), (1, 500));
}

#[test]
fn the_boss_is_faster_when_raging() {
    let [peaceful, raging] = [false, true].map(|is_raging| boss_fight(is_raging).moves(120).len());
    assert!(2 * raging > 3 * peaceful, "{peaceful} steps, then {raging}");
}

#[test]
fn the_boss_summons_two_kinds_when_peaceful_and_four_when_raging() {
    assert_eq!(summoned_kinds(boss_fight(false)), [Walker, Stalker]);
    assert_eq!(summoned_kinds(boss_fight(true)), [Walker, Stalker, Popup, Snake]);
}

#[test]
fn the_boss_summons_nothing_near_the_player_or_above_the_enemy_limit() {
    let (mut game, mut max_enemies) = (boss_fight(true), 0);
    for _ in 0..1200 {
        game.enemies[0].health = 30;
        let before = game.wait(1).player.pos;
        max_enemies = max_enemies.max(game.enemies.len());
        for event in &game.events {
            // A dead stalker may leave a walker at any distance, so skip ticks with a death.
            let is_summoned = !game.events.iter().any(|it| matches!(it, Event::EnemyKilled(..)));
            if is_summoned && let Event::EnemySpawned(body) = event {
                assert!(body.distance_to(before) >= 10);
            }
        }
    }
    assert_eq!(max_enemies, 11);
}
