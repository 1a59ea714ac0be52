//! A test for each rule of single player.

mod scenario;

use std::collections::BTreeSet;

use super::food::FOOD_SIZE;
use crate::base::Direction::{Down, Left, Right, Up};
use crate::base::{CellPos, Difficulty, Outcome, Simulation};
use scenario::{FIRE, WAIT, empty_field, empty_field_with, seeded};

use super::*;
use crate::arcade::tanks::rules::Body;

#[test]
fn a_tank_never_stops_and_covers_fifty_pixels_a_second_whichever_way_it_turns() {
    let mut game = empty_field();
    assert_eq!(game.after(60, WAIT).corner(), (150, 100));
    for (direction, corner) in [(Down, (150, 150)), (Left, (100, 150)), (Up, (100, 100))] {
        assert_eq!(game.after(1, Input::walk(direction)).after(59, WAIT).corner(), corner);
    }
}

#[test]
fn the_field_wraps_at_all_four_edges() {
    for (from, direction, to) in [
        ((790, 100), Right, (40, 100)),
        ((10, 100), Left, (760, 100)),
        ((100, 590), Down, (100, 40)),
        ((100, 10), Up, (100, 560)),
    ] {
        let mut game = empty_field();
        game.put_player(from, direction);
        assert_eq!(game.after(60, WAIT).corner(), to);
    }
}

#[test]
fn a_bullet_is_twice_as_fast_fires_once_a_second_and_ends_at_its_range() {
    let mut game = empty_field();
    let start = game.after(1, FIRE).bullet_x();
    assert_eq!(game.after(59, FIRE).field.bullets().len(), 1);
    assert_eq!(game.after(1, FIRE).field.bullets().len(), 2);
    assert_eq!(game.bullet_x() - start, 100);
    assert_eq!(game.after(299, WAIT).field.bullets().len(), 2);
    assert_eq!(game.after(1, WAIT).field.bullets().len(), 1);
}

#[test]
fn a_bullet_never_hits_its_owner_even_after_wrapping() {
    let mut game = empty_field();
    game.after(1, Input::walk(Down).with_sword()).after(300, Input::walk(Up));
    assert_eq!((game.player().health, game.field.bullets().len()), (3, 1));
}

#[test]
fn a_bullet_hits_the_part_of_a_tank_that_wraps_across_an_edge() {
    let mut game = empty_field();
    game.put_player((100, 0), Right);
    game.put_target(EnemyKind::Scout, (200, 590));
    assert_eq!(game.after(1, FIRE).after(60, WAIT).score(), 1);
}

#[test]
fn walls_are_random_and_keep_away_from_the_player() {
    assert_eq!(seeded(1).walls, seeded(1).walls);
    assert_ne!(seeded(1).walls, seeded(2).walls);
    for game in (0..30).map(seeded) {
        assert!(game.walls.bricks().count() >= 20);
        assert!(game.walls.bricks().all(|pos| Walls::brick(pos).gap(game.player().body) >= 110));
    }
}

#[test]
fn a_bullet_destroys_the_brick_that_it_meets_and_ends_there() {
    let mut game = empty_field();
    game.put_wall(&[12, 13]);
    game.after(1, FIRE).until(&Event::BrickBroken(CellPos::new(12, 5)));
    assert_eq!((game.walls.bricks().count(), game.field.bullets().len()), (59, 0));
}

#[test]
fn driving_through_a_wall_destroys_those_bricks_and_costs_one_health() {
    let mut game = empty_field();
    game.put_wall(&[8, 9]);
    assert_eq!(game.after(150, WAIT).player().health, 2);
    let is_gone = |pos| !game.walls.blocks(Walls::brick(pos));
    assert!(CellPos::span(CellPos::new(8, 5), CellPos::new(9, 6)).all(is_gone));
    assert_eq!(game.walls.bricks().count(), 56);
}

#[test]
fn a_wall_of_any_length_costs_one_health_even_just_after_a_hit() {
    let mut game = empty_field();
    game.put_wall(&(8..16).collect::<Vec<_>>());
    assert_eq!(game.after(300, WAIT).player().health, 2);

    let mut game = empty_field();
    game.put_wall(&[8]);
    game.shoot_from((50, 100), Right);
    assert_eq!(game.after(60, WAIT).player().health, 1);
}

#[test]
fn with_no_health_the_game_is_over_and_stands_still() {
    let mut game = empty_field();
    game.put_wall(&[8, 14, 20]);
    assert_eq!(game.after(300, WAIT).outcome(), Outcome::Running);
    assert_eq!(game.after(60, WAIT).outcome(), Outcome::Lost);
    let corner = game.corner();
    assert_eq!((game.after(60, FIRE).corner(), game.player().health), (corner, 0));
}

#[test]
fn a_hit_costs_one_health_and_another_straight_after_it_nothing() {
    let mut game = empty_field();
    for x in [200, 240, 420] {
        game.shoot_from((x, 100), Left);
    }
    assert_eq!(game.after(60, WAIT).player().health, 2);
    assert_eq!(game.field.bullets().len(), 1);
    assert_eq!(game.after(90, WAIT).player().health, 1);
}

#[test]
fn assists_set_health_and_prevent_damage() {
    let mut game =
        empty_field_with(&Setup { hearts: Some(7), invincible: true, ..Setup::default() });
    game.put_wall(&[8]);
    game.shoot_from((500, 100), Left);
    assert_eq!(game.after(300, WAIT).player().health, 7);
    assert_eq!((game.walls.bricks().count(), game.field.bullets().len()), (28, 0));
}

#[test]
fn food_appears_at_random_times_away_from_walls_and_expires() {
    let waits = (0..8).map(|seed| {
        let mut game = seeded(seed);
        game.is_invincible = true;
        game.round.delay = Timer::new(u16::MAX);
        game.field.tank_mut(PLAYER).unwrap().speed = 0;
        let wait = game.until(&Event::FoodAppeared);
        let food = game.after(899, WAIT).food.body().unwrap();
        assert!(!game.walls.blocks(food));
        assert_eq!(game.after(1, WAIT).food.body(), None);
        wait
    });
    let waits: BTreeSet<_> = waits.collect();
    assert!(waits.len() > 4 && waits.iter().all(|wait| (360..=900).contains(wait)), "{waits:?}");
}

#[test]
fn food_doubles_the_speed_of_the_tank_and_its_bullets_for_five_seconds() {
    let mut game = empty_field();
    game.food = Food::OnField(Body::new((120, 105), FOOD_SIZE), Timer::new(100));
    let speeds = |game: &mut Tanks| {
        let before = (game.corner().0, game.bullet_x());
        game.after(60, WAIT);
        (game.corner().0 - before.0, (game.bullet_x() - before.1).rem_euclid(FIELD_WIDTH))
    };
    assert_eq!(game.after(1, FIRE).food.body(), None);
    game.food = Food::Waiting(Timer::new(u16::MAX));
    assert_eq!(speeds(&mut game), (100, 200));
    assert_eq!(speeds(game.after(179, WAIT).after(1, FIRE)), (100, 200));
    assert_eq!(speeds(&mut game), (50, 100));
}

#[test]
fn the_score_counts_only_tanks_that_the_player_destroys() {
    let mut game = empty_field();
    game.put_target(EnemyKind::Heavy, (400, 100));
    game.put_target(EnemyKind::Scout, (400, 300));
    game.shoot_from((300, 300), Right);
    assert_eq!((game.after(1, FIRE).after(170, WAIT).enemies.len(), game.score()), (1, 0));
    assert_eq!((game.after(1, FIRE).after(90, WAIT).enemies.len(), game.score()), (0, 1));
}

#[test]
fn each_round_is_larger_than_the_last_with_new_walls_and_new_kinds() {
    let mut game = seeded(3);
    game.is_invincible = true;
    let mut rounds = Vec::new();
    for _ in 0..13 {
        let (size, walls) = (game.enemies_left(), game.walls.clone());
        while game.enemies.len() < size.min(12) as usize {
            assert!(game.after(1, WAIT).enemies.len() + game.round.pending_spawns.len() <= 12);
        }
        let kinds = game.enemy_reports().into_iter().map(|enemy| enemy.kind);
        rounds.push((size, BTreeSet::from_iter(kinds).len()));
        while !game.events.contains(&Event::RoundStarted) {
            for enemy in game.enemies.drain(..) {
                game.field.remove(enemy.id);
            }
            game.step(WAIT);
        }
        assert_ne!(game.walls, walls);
    }
    assert_eq!(rounds[..5], [(2, 1), (3, 1), (4, 2), (5, 2), (6, 3)]);
    assert_eq!((rounds[12].0, game.chapter()), (14, 14));
}

#[test]
fn enemies_spawn_far_from_the_player() {
    for mut game in (0..10).map(seeded) {
        let player = game.after(121, WAIT).player().body;
        assert_eq!((game.round.pending_spawns.len(), game.enemies.len()), (2, 0));
        assert!(game.round.pending_spawns.iter().all(|spawn| spawn.body.gap(player) >= 219));
    }
}

#[test]
fn an_enemy_turns_away_from_walls() {
    let mut game = empty_field();
    game.put_wall(&[20, 26]);
    game.put_player((100, 100), Down);
    game.put_enemy(EnemyKind::Hunter, (450, 300), Right).reload = Timer::new(u16::MAX);
    assert_eq!((game.after(2000, WAIT).enemies.len(), game.walls.bricks().count()), (1, 60));
}

#[test]
fn an_enemy_destroys_a_player_who_stands_still() {
    let mut game = empty_field();
    game.field.tank_mut(PLAYER).unwrap().speed = 0;
    game.put_enemy(EnemyKind::Hunter, (450, 300), Right);
    assert_eq!(game.after(3600, WAIT).outcome(), Outcome::Lost);
}

#[test]
fn difficulty_scales_the_enemies() {
    let stats = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        let mut game = empty_field_with(&Setup { difficulty, ..Setup::default() });
        let tank = game.put_enemy(EnemyKind::Scout, (400, 300), Up);
        (tank.speed, tank.reload_ticks)
    });
    assert_eq!(stats, [(36, 255), (45, 170), (54, 110)]);
}

#[test]
fn the_error_for_a_number_out_of_range_gives_the_range() {
    for (from, to, fix) in [
        ("tank_speed = 50", "tank_speed = 0", "from 1 to 200"),
        ("most_at_once = 12", "most_at_once = 70000", "from 1 to 30"),
        ("length = [3, 8]", "length = [8, 3]", "the smaller number first"),
    ] {
        let problems = TanksData::edited(&[(from, to)]).unwrap_err();
        assert!(problems.to_string().contains(fix), "{problems}");
    }
}

#[test]
fn random_play_on_the_most_extreme_table_keeps_within_bounds() {
    let data = TanksData::edited(&[
        ("tank_speed = 50", "tank_speed = 200"),
        ("bullet_speed = 100", "bullet_speed = 400"),
        ("count = 9", "count = 40"),
        ("[3, 8]", "[1, 20]"),
        ("[1, 2]", "[1, 4]"),
        ("clearance = 110", "clearance = 0"),
        ("[360, 900]", "[30, 30]"),
        ("boost_percent = 200", "boost_percent = 300"),
        ("first = 2", "first = 100"),
        ("most_at_once = 12", "most_at_once = 30"),
        ("from_round = 1", "from_round = 9"),
    ]);
    let setup = Setup { invincible: true, ..Setup::default() };
    let mut game = Tanks::new(data.unwrap().into(), &setup);
    let mut rng = Rng::new(7);
    for _ in 0..2000 {
        game.step(Input { walk: rng.pick(Direction::ALL.into_iter()), ..FIRE });
        assert_eq!(game.broken_invariant(), None);
        assert!(game.work() < 200);
    }
    assert!(game.score() > 0);
}
