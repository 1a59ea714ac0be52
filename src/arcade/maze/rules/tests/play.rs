//! The countdown, the student, the score and the end.

use super::*;
use crate::arcade::maze::rules::movement::maze_centre;
use crate::base::Direction::{Down, Left, Right, Up};
use crate::base::{Outcome, Point, px};

fn count(events: &[Event], is_wanted: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| is_wanted(event)).count()
}

#[test]
fn the_countdown_shows_3_2_1_go_for_a_second_each_while_nothing_moves() {
    let mut maze = Maze::built_in(&Setup::default());
    let still = (maze.student.mover, maze.ghosts.map(|ghost| ghost.state), 0);
    let now = |maze: &Maze| (maze.student.mover, maze.ghosts.map(|it| it.state), maze.time());
    for number in [3, 2, 1, 0] {
        assert_eq!(maze.hold(Right, 1), [Event::Countdown(number)]);
        assert_eq!(maze.hold(Right, 59), []);
        assert_eq!((maze.countdown(), now(&maze)), (Some(number), still));
    }
    maze.hold(Right, 1);
    assert_eq!((maze.countdown(), maze.time()), (None, 1));
    assert!(now(&maze).0 != still.0 && now(&maze).1 != still.1);
}

#[test]
fn the_student_waits_in_the_top_left_corner_and_then_moves_smoothly() {
    let mut maze = new_game();
    assert_eq!((maze.wait(30), maze.student_at(), maze.lives), (vec![], (1, 1), 3));
    maze.hold(Right, 1);
    for x in 13..40 {
        assert_eq!(maze.student.mover.centre(), Point::pixels(x, 12));
        maze.wait(1);
    }
}

#[test]
fn at_each_cell_the_student_tries_the_last_key_then_straight_on_then_stops() {
    let mut maze = invincible(0);
    maze.hold(Right, 2);
    maze.hold(Down, 1);
    maze.wait(21);
    assert_eq!((maze.student_at(), maze.student.mover.heading), ((4, 1), Right));
    maze.wait(8);
    assert_eq!(maze.student_at(), (4, 2));
    maze.wait(200);
    assert_eq!((maze.student_at(), maze.student.state), ((4, 11), StudentState::Standing));
}

#[test]
fn the_student_reverses_only_at_the_centre_of_a_cell() {
    let mut maze = new_game();
    maze.hold(Right, 3);
    maze.hold(Left, 5);
    assert_eq!(maze.student.mover.centre(), centre_of(CellPos::new(2, 1)));
    maze.wait(8);
    assert_eq!(maze.student.mover.centre(), centre_of(CellPos::new(1, 1)));
}

#[test]
fn pushing_against_a_wall_gives_one_bump_and_no_footsteps() {
    let mut maze = invincible(0);
    let out = maze.hold(Right, 200);
    assert_eq!(out[..7], [Event::AtePellet; 7]);
    assert_eq!(out[7..], [Event::Bumped(centre_of(CellPos::new(7, 1)), Right)]);
    assert_eq!(maze.hold(Up, 50), []);
    assert_eq!(maze.hold(Left, 48), [Event::Stepped; 6]);
}

#[test]
fn the_tunnel_wraps_both_ways_without_stopping_the_student() {
    for (from, way, to) in [(1, Left, 25), (26, Right, 2)] {
        let mut maze = invincible(0);
        maze.put_student(from, 14);
        maze.hold(way, 1);
        maze.wait(31);
        assert_eq!((maze.student_at(), maze.student.state), ((to, 14), StudentState::Walking));
    }
}

#[test]
fn the_student_cannot_enter_the_ghosts_house() {
    let mut maze = invincible(0);
    maze.put_student(13, 11);
    maze.hold(Down, 30);
    assert_eq!(maze.student_at(), (13, 11));
}

#[test]
fn a_pellet_is_10_a_cherry_100_and_a_ghost_300() {
    let mut maze = invincible(0);
    let pellets = maze.pellets;
    maze.hold(Right, 60);
    assert_eq!((maze.score, maze.pellets), (70, pellets - 7));

    maze.wait(1800 - 60);
    maze.put_student(14, 14);
    assert_eq!(count(&maze.wait(780), |event| matches!(event, Event::AteCherry(_))), 1);
    assert_eq!((maze.score, maze.cherry.is_some()), (170, false));

    let mut maze = new_game();
    maze.eat_power_pellet();
    let before = maze.score;
    maze.put_ghost(Behaviour::Chase, (1, 8), Up);
    maze.wait(1);
    assert_eq!((maze.score - before, maze.kills(), maze.lives), (300, 1, 3));
}

#[test]
fn a_cherry_crosses_every_30_s_from_off_screen_through_the_centre_in_a_straight_line() {
    let mut maze = invincible(3);
    maze.put_student(0, 0);
    let mut entries = Vec::new();
    for round in 1..=4 {
        maze.wait(round * 1800 - 1 - maze.time());
        assert!(maze.cherry.is_none());
        let mut path = Vec::new();
        while maze.wait(1).is_empty()
            && let Some(cherry) = maze.cherry
        {
            path.push(cherry.centre() - maze_centre(maze.data.layout.size));
        }
        let (entry, exit) = (path[0], path[path.len() - 1]);
        assert!(entry.x.abs() > px(213 + 7) || entry.y.abs() > px(120 + 7));
        assert_eq!((path[path.len() / 2], exit), (Point::ZERO, -entry));
        let strides: Vec<_> = path.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(strides.iter().all(|stride| stride.is_within(px(1) / 64, strides[0])));
        entries.push(entry);
    }
    assert!(entries.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_power_pellet_scares_the_ghosts_for_10_s_and_they_recover_in_the_last_3() {
    let mut maze = invincible(0);
    maze.eat_power_pellet();
    for (ticks, ghost_mode) in
        [(420, GhostMode::Scared), (180, GhostMode::Recovering), (1, GhostMode::Normal)]
    {
        for _ in 0..ticks {
            assert_eq!(maze.ghost_mode(), ghost_mode);
            maze.wait(1);
        }
    }
}

#[test]
fn another_power_pellet_starts_the_10_s_again() {
    let mut maze = invincible(0);
    maze.eat_power_pellet();
    maze.wait(500);
    maze.put_student(26, 7);
    maze.hold(Down, 4);
    assert_eq!((maze.ghost_mode(), maze.scared.left()), (GhostMode::Scared, 600));
}

#[test]
fn a_caught_student_loses_one_life_and_waits_in_the_corner_for_a_key() {
    let mut maze = new_game();
    maze.hold(Right, 60);
    maze.put_ghost(Behaviour::Chase, (7, 1), Up);
    maze.put_ghost(Behaviour::Wander, (7, 1), Up);
    assert_eq!(maze.hold(Down, 1).last(), Some(&Event::Caught(maze.student.mover.centre())));
    maze.wait(90);
    assert_eq!(maze.lives, 2);
    assert_eq!((maze.student_at(), maze.student.state), ((1, 1), StudentState::Standing));
    maze.put_ghost(Behaviour::Chase, (1, 1), Up);
    maze.hold(Down, 8);
    assert_eq!((maze.student_at(), maze.lives), ((1, 2), 2), "a respawn is safe");
}

#[test]
fn the_game_ends_with_no_lives_or_no_pellets_and_everything_stops() {
    let mut lost = Maze::built_in(&Setup { hearts: Some(1), ..Setup::default() }).after_countdown();
    lost.put_ghost(Behaviour::Chase, (1, 1), Up);
    let mut won = new_game();
    won.pellets = 1;
    won.put_ghost(Behaviour::Chase, (1, 1), Up);
    for (mut maze, outcome) in [(lost, Outcome::Lost), (won, Outcome::Won)] {
        maze.hold(Right, 1);
        assert_eq!(maze.outcome(), outcome);
        let end = (maze.figures(), maze.ghosts.map(|ghost| ghost.state));
        maze.hold(Right, 60);
        assert_eq!((maze.figures(), maze.ghosts.map(|ghost| ghost.state)), end);
    }
}

#[test]
fn no_table_or_map_that_loads_can_break_the_rules() {
    let table = Pack::built_in().text("resources/data/maze.toml").unwrap();
    let mut rng = Rng::new(8);
    let mut played = 0;
    for _ in 0..60 {
        let extreme = |line: &str| match line.split_once(" = ") {
            Some((key, _)) if key.ends_with("speed") => format!("{key} = {}\n", 8 * rng.below(2)),
            Some((key, _)) if key == "count_ticks" || key.ends_with("ticks") && rng.one_in(2) => {
                format!("{key} = 1\n")
            }
            Some((key, _)) if key.ends_with("ticks") => format!("{key} = 65535\n"),
            _ => line.replace("100", "65535") + "\n",
        };
        let table: String = table.text().lines().map(extreme).collect();
        let mut piece = || b"0000055556443"[rng.below(13) as usize] as char;
        let mut row = |_| (0..14).map(|_| format!("{},", piece())).collect::<String>() + "\n";
        let map: String = (0..15).map(&mut row).collect();
        let pack = Pack::built_in().with_file("resources/data/maze.toml", &table);
        let pack = pack.with_file(MazeData::MAP, &map);
        let Some(data) = MazeData::load(&pack, &FileOverrides::default(), &mut Problems::default())
        else {
            continue;
        };
        let mut maze = Maze::new(data.into(), &Setup { invincible: true, ..Setup::default() });
        for _ in 0..100 {
            maze.hold(rng.pick(Direction::ALL.into_iter()), 4);
            assert_eq!(maze.broken_invariant(), None, "{map}");
        }
        played += 1;
    }
    assert!(played >= 10, "only {played} of the maps could be played");
}
