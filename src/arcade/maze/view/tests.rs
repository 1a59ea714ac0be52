//! Tests of what Maze draws, and of the sounds that it plays.

use super::*;
use crate::arcade::maze::data::tests::{OTHER, load, open_field, stretched};
use crate::arcade::maze::data::{Ground, Layout};
use crate::arcade::maze::rules::Behaviour;
use crate::base::Direction::{Down, Left, Right, Up};
use crate::base::{CellPos, Direction, Setup};
use crate::content::art::Atlas;
use crate::render::{Frame, Quad, ViewOptions};

struct Scenario {
    maze: Maze,
    view: MazeView,
}

impl Scenario {
    fn at_level(level: u8) -> Self {
        let setup = Setup { level: Some(level), ..Setup::default() };
        let maze = Maze::built_in(&setup).after_countdown();
        Self { view: MazeView::new(&maze), maze }
    }

    fn hold(&mut self, walk: impl Into<Option<Direction>> + Copy, ticks: Ticks) -> Vec<Cue> {
        let play = |_| {
            let mut cues = Vec::new();
            self.maze.hold(walk, 1);
            self.view.observe(&self.maze, &mut cues);
            self.view.animate(&self.maze);
            cues
        };
        (0..ticks).flat_map(play).collect()
    }

    fn frame_shaped(&self, is_wide: bool) -> Frame {
        let mut frame = Frame::default();
        let options = ViewOptions { is_wide, ..ViewOptions::DEFAULT };
        let mut pen = Pen::new(&mut frame, Atlas::built_in()).with_view_options(&options);
        self.view.draw(&self.maze, &mut pen);
        frame
    }

    fn frame(&self) -> Frame {
        self.frame_shaped(false)
    }

    /// The frames of a sprite that are on the screen.
    fn showing(&self, name: &str) -> Vec<u32> {
        frames_of(name, &self.frame().quads)
    }

    fn words(&self) -> String {
        self.frame().words.into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" ")
    }
}

fn frames_of(name: &str, quads: &[Quad]) -> Vec<u32> {
    let strip = Atlas::built_in().sprite(name);
    let frame = |quad: &Quad| (0..strip.frames()).find(|&frame| strip.frame(frame) == quad.region);
    quads.iter().filter_map(frame).collect()
}

/// The walls with an end that does not meet another wall, a gap or the map's edge.
fn loose_walls(layout: &Layout) -> Vec<CellPos> {
    let turns = wall_rotation::turns(&layout.pieces);
    let reaches = |pos, side| wall_rotation::reaches(layout.pieces[pos], turns[pos], side);
    let is_loose = |pos: CellPos, side: Direction| {
        let next = pos.next(side);
        let is_free = layout.ground.get(next).is_none_or(|&ground| ground == Ground::Gap);
        reaches(pos, side) && !is_free && !reaches(next, side.opposite())
    };
    let has_loose_end = |&pos: &CellPos| Direction::ALL.iter().any(|&side| is_loose(pos, side));
    turns.cell_positions().filter(has_loose_end).collect()
}

#[test]
fn walls_are_rotated_to_join_their_neighbours() {
    assert_eq!(loose_walls(&Scenario::at_level(1).maze.data.layout), []);
    assert_eq!(loose_walls(&load(OTHER).unwrap().0.layout), []);
}

#[test]
fn the_hud_has_lives_score_and_timer_and_fits_either_shape_clear_of_the_maze() {
    let mut game = Scenario::at_level(1);
    game.hold(Right, 90);
    assert!(game.words().contains("SCORE 70 TIME 00:01:50"), "{}", game.words());
    assert_eq!(game.showing("student_life").len(), 3);
    assert_eq!(game.showing("ghost_number"), [0, 1, 2, 3]);
    assert_eq!(hud::timer(61 * 60 + 59), "01:01:98");
    game.maze.eat_power_pellet();
    for (is_wide, width, field) in [(false, 320, 92..316), (true, 426, 101..325)] {
        for (text, area) in game.frame_shaped(is_wide).words {
            let right = area.x + area.width;
            let is_beside = right <= field.start || area.x >= field.end;
            assert!(area.x >= 0 && right <= width && is_beside, "{text}");
        }
    }
}

#[test]
fn the_scared_countdown_shows_only_while_it_runs_and_the_last_3_s_look_different() {
    let mut game = Scenario::at_level(1);
    assert!(!game.words().contains("SCARED"));
    game.maze.eat_power_pellet();
    assert!(game.words().contains("SCARED 10") && game.showing("ghost_scared_1").len() == 1);
    game.maze.put_student(1, 14);
    game.hold(None, 419);
    assert!(game.words().contains("SCARED 4") && game.showing("ghost_recovering_1").is_empty());
    game.hold(None, 2);
    assert!(game.words().contains("SCARED 3") && game.showing("ghost_recovering_1").len() == 1);
    game.hold(None, 179);
    assert!(!game.words().contains("SCARED") && game.showing("ghost_1").len() == 1);
}

#[test]
fn power_pellets_flash() {
    let mut game = Scenario::at_level(1);
    assert_eq!(game.showing("power_pellet"), [0; 4]);
    game.hold(None, 15);
    assert_eq!(game.showing("power_pellet"), [1; 4]);
}

#[test]
fn dust_animation_and_footsteps_play_only_while_moving_and_a_wall_bumps_once() {
    let mut game = Scenario::at_level(1);
    assert_eq!((game.hold(None, 20), game.showing("dust")), (vec![], vec![]));
    assert_eq!(game.hold(Right, 41), [Cue::MazeMunch; 6]);
    assert!(!game.showing("dust").is_empty() && game.showing("student_right") != [0]);
    assert_eq!(game.hold(Right, 12), [Cue::MazeMunch, Cue::MazeBump]);
    assert!(!game.showing("bump").is_empty());
    assert_eq!(game.hold(Right, 30), []);
    assert_eq!((game.showing("dust"), game.showing("student_right")), (vec![], vec![0]));
    assert_eq!(game.hold(Left, 16), [Cue::MazeStep; 2]);
}

#[test]
fn being_caught_makes_a_burst_of_feathers() {
    let mut game = Scenario::at_level(1);
    game.maze.put_ghost(Behaviour::Chase, (1, 1), Up);
    assert_eq!(game.hold(None, 5), [Cue::MazeCaught]);
    assert_eq!((game.showing("feather").len(), game.showing("student_caught").len()), (16, 1));
}

#[test]
fn the_music_depends_on_the_ghosts_state() {
    let mut game = Scenario::at_level(1);
    assert_eq!(game.view.tune(&Maze::built_in(&Setup::default())), None);
    game.hold(None, 1);
    assert_eq!(game.view.tune(&game.maze), Some(Tune::Maze));
    game.maze.eat_power_pellet();
    assert_eq!(game.view.tune(&game.maze), Some(Tune::MazeScared));
    game.maze.put_ghost(Behaviour::Chase, (1, 8), Down);
    assert_eq!(game.hold(None, 1), [Cue::MazeGhostEaten]);
    assert_eq!(game.view.tune(&game.maze), Some(Tune::MazeGhostDead));
    game.hold(None, 120);
    assert_eq!(game.view.tune(&game.maze), Some(Tune::MazeScared));
}

#[test]
fn the_cherry_is_drawn_over_everything() {
    let mut game = Scenario::at_level(2);
    game.maze.put_student(1, 14);
    game.maze.wait(1900);
    let quads = game.frame().quads;
    assert_eq!(frames_of("cherry", &quads[quads.len() - 1..]).len(), 1);
}

#[test]
fn level_2_is_dark_except_for_the_lantern_and_eyes_until_a_power_pellet_is_eaten() {
    assert_eq!(Scenario::at_level(1).frame().darkness, None);
    let mut game = Scenario::at_level(2);
    game.hold(Down, 30);
    let Frame { quads, darkness, .. } = game.frame();
    let darkness = darkness.unwrap();
    let (heading, _) = darkness.lights[0].cone.unwrap();
    assert!((heading - std::f32::consts::FRAC_PI_2).abs() < 0.01, "it points down");
    assert!(!frames_of("maze_inner_wall", &darkness.blockers).is_empty());
    let over = &quads[darkness.dark_quads..];
    assert_eq!(frames_of("ghost_eyes", over).len(), 4);
    assert!(["ghost_1", "ghost_number", "pellet"].iter().all(|it| frames_of(it, over).is_empty()));
    game.hold(Down, 30);
    assert_eq!((game.maze.ghost_mode(), game.frame().darkness), (GhostMode::Scared, None));
    game.maze.put_student(1, 14);
    game.hold(Up, 600);
    assert!(game.frame().darkness.is_some());
}

#[test]
fn a_maze_of_any_size_is_whole_on_the_screen_and_can_be_walked() {
    for (text, width, height) in
        [(stretched(), 336, 256), (open_field(4, 4), 320, 240), (open_field(32, 32), 608, 512)]
    {
        let maze = Maze::new(load(&text).unwrap().0.into(), &Setup::default()).after_countdown();
        let mut game = Scenario { view: MazeView::new(&maze), maze };
        let frame = game.frame();
        assert_eq!((frame.screen.width, frame.screen.height), (width, height));
        let pellet = Atlas::built_in().sprite("pellet").frame(0);
        for quad in frame.quads.iter().filter(|quad| quad.region == pellet) {
            let PixelRect { x, y, .. } = quad.place;
            assert!(x >= hud::COLUMN_WIDTH && frame.screen.contains((x, y)), "{quad:?}");
        }
        for direction in [Right, Down, Left, Down, Right, Up] {
            game.hold(direction, 90);
            assert_eq!(game.maze.broken_invariant(), None);
        }
    }
}
