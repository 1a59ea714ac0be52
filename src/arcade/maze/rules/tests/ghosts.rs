//! The ghosts.

use std::collections::BTreeSet;

use super::*;
use crate::arcade::maze::data::Ground;
use crate::arcade::maze::data::tests::OTHER;
use crate::base::Difficulty;
use crate::base::Direction::{Down, Left, Right, Up};

/// Four corridors meet here.
const CROSSING: (i32, i32) = (10, 4);

fn glide_of(maze: &Maze, behaviour: Behaviour) -> GridMover {
    let GhostState::Alive(mover) = maze.ghosts[behaviour as usize].state else {
        panic!("it is dead")
    };
    mover
}

/// Every direction that a ghost takes from a cell in many random tries.
fn choices(
    maze: &Maze,
    behaviour: Behaviour,
    cell: (i32, i32),
    heading: Direction,
) -> Vec<Direction> {
    let mut maze = maze.clone();
    let choose = |_| {
        maze.put_ghost(behaviour, cell, heading);
        maze.wait(1);
        glide_of(&maze, behaviour).heading
    };
    (0..40).map(choose).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The cells that a ghost passes through.
fn visited_cells(maze: &mut Maze, behaviour: Behaviour, ticks: Ticks) -> Vec<CellPos> {
    let mut cells = vec![glide_of(maze, behaviour).cell()];
    for _ in 0..ticks {
        maze.wait(1);
        cells.push(glide_of(maze, behaviour).cell());
    }
    cells.dedup();
    cells
}

#[test]
fn at_a_junction_ghost_1_flees_2_chases_and_3_wanders() {
    let mut maze = invincible(0);
    assert_eq!(choices(&maze, Behaviour::Flee, CROSSING, Right), [Down, Right]);
    assert_eq!(choices(&maze, Behaviour::Chase, CROSSING, Right), [Up]);
    assert_eq!(choices(&maze, Behaviour::Wander, CROSSING, Right), [Up, Down, Right]);
    maze.put_student(26, 27);
    assert_eq!(choices(&maze, Behaviour::Flee, CROSSING, Right), [Up]);
    assert_eq!(choices(&maze, Behaviour::Chase, CROSSING, Right), [Down, Right]);
}

#[test]
fn at_a_junction_ghost_4_follows_the_outer_wall() {
    let maze = invincible(0);
    assert_eq!(choices(&maze, Behaviour::Patrol, CROSSING, Right), [Up]);
    assert_eq!(choices(&maze, Behaviour::Patrol, (4, 1), Right), [Right]);
    assert_eq!(choices(&maze, Behaviour::Patrol, (5, 14), Up), [Up]);
}

#[test]
fn a_ghost_with_no_preferred_step_does_not_reverse() {
    let maze = invincible(0);
    assert_eq!(choices(&maze, Behaviour::Flee, (3, 1), Left), [Left]);
    assert_eq!(choices(&maze, Behaviour::Chase, (3, 1), Right), [Right]);
}

#[test]
fn a_ghost_reverses_at_a_dead_end() {
    assert_eq!(choices(&on_map(OTHER, 0), Behaviour::Wander, (1, 8), Down), [Up]);
}

#[test]
fn scared_or_recovering_ghosts_all_flee() {
    let mut maze = invincible(0);
    for ticks_left in [600, 100] {
        maze.scared = Timer::new(ticks_left);
        for behaviour in Behaviour::ALL {
            assert_eq!(
                choices(&maze, behaviour, CROSSING, Right),
                [Down, Right],
                "{}",
                behaviour.number()
            );
        }
    }
}

#[test]
fn ghost_4_patrols_clockwise_on_any_map_and_resumes_after_being_scared() {
    let corners = [(1, 1), (26, 1), (26, 27), (1, 27)].map(|(x, y)| CellPos::new(x, y));
    for mut maze in [invincible(1), on_map(OTHER, 1)] {
        for _ in 0..2 {
            let mut passed = visited_cells(&mut maze, Behaviour::Patrol, 3200);
            passed.retain(|cell| corners.contains(cell));
            let first = corners.iter().position(|&corner| corner == passed[0]).unwrap();
            let clockwise = corners.iter().cycle().skip(first).take(passed.len());
            assert!(passed.len() > 5 && passed.iter().eq(clockwise), "{passed:?}");
            maze.put_student(0, 14);
            maze.scared = Timer::new(600);
            maze.wait(1000);
        }
    }
}

#[test]
fn ghosts_leave_the_house_directly_by_both_gaps() {
    for (behaviour, gap) in Behaviour::ALL.into_iter().zip([(13, 12), (14, 12), (13, 16), (14, 16)])
    {
        let mut maze = invincible(0);
        let cells = visited_cells(&mut maze, behaviour, 28);
        let ground: Vec<_> = cells.iter().map(|&cell| maze.data.layout.ground[cell]).collect();
        assert_eq!(ground, [Ground::House, Ground::House, Ground::Gap, Ground::Corridor]);
        assert_eq!(cells[2], CellPos::new(gap.0, gap.1));
    }
}

#[test]
fn roaming_ghosts_never_stop_reverse_or_enter_the_house_or_the_tunnel() {
    for seed in 0..3 {
        let mut maze = invincible(seed);
        maze.put_student(1, 14);
        maze.wait(40);
        for tick in 0..4000 {
            if tick == 2000 {
                maze.scared = Timer::new(600);
            }
            let before = Behaviour::ALL.map(|behaviour| glide_of(&maze, behaviour));
            maze.wait(1);
            for (behaviour, was) in Behaviour::ALL.into_iter().zip(before) {
                let now = glide_of(&maze, behaviour);
                assert!(now.centre() != was.centre() && now.heading != was.heading.opposite());
                assert_eq!(maze.data.layout.ground[now.cell()], Ground::Corridor);
            }
        }
    }
}

#[test]
fn a_dead_ghost_flies_straight_home_through_walls_and_is_harmless() {
    let mut maze = new_game();
    let (from, home) = (centre_of(maze.student.mover.cell()), maze.ghosts[1].centre());
    maze.ghosts[1].state = GhostState::Dead(from);
    let mut walls_crossed = 0;
    while maze.ghosts[1].is_dead() {
        let (x, y) = maze.ghosts[1].centre().to_pixels();
        let ((gone_x, gone_y), (all_x, all_y)) = ((x - 12, y - 12), (home - from).to_pixels());
        assert!((gone_y - gone_x * all_y / all_x).abs() <= 2, "({x}, {y}) is off the line");
        walls_crossed += u32::from(maze.pieces[CellPos::new(x / 8, y / 8)].is_wall());
        maze.wait(1);
    }
    assert_eq!((maze.ghosts[1].centre(), maze.lives), (home, 3));
    assert!(walls_crossed > 0);
}

#[test]
fn a_ghost_revives_in_the_state_of_the_others() {
    for (scared, eaten, lives) in [(600, 1, 3), (100, 1, 3), (0, 0, 2)] {
        let mut maze = new_game();
        maze.scared = Timer::new(scared);
        maze.ghosts[1].state = GhostState::Dead(maze.ghosts[1].centre());
        maze.wait(1);
        assert!(!maze.ghosts[1].is_dead());
        maze.put_student(15, 13);
        maze.wait(1);
        assert_eq!((maze.kills(), maze.lives), (eaten, lives));
    }
}

#[test]
fn ghosts_are_faster_on_harder_difficulties_and_slower_when_scared() {
    let cells_walked = |difficulty, scared| {
        let mut maze = Maze::built_in(&Setup { difficulty, ..Setup::default() }).after_countdown();
        maze.put_student(1, 14);
        maze.scared = Timer::new(scared);
        visited_cells(&mut maze, Behaviour::Wander, 320).len() - 1
    };
    let levels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    assert_eq!(levels.map(|difficulty| cells_walked(difficulty, 0)), [28, 35, 42]);
    assert_eq!(cells_walked(Difficulty::Normal, 600), 25);
}
