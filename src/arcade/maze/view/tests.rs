//! What Maze shows and sounds.

use super::*;
use crate::arcade::maze::data::tests::{OTHER, load, open_field, stretched};
use crate::arcade::maze::data::{Ground, Layout};
use crate::arcade::maze::rules::Behaviour;
use crate::base::Direction::{Down, Left, Right, Up};
use crate::base::{CellPos, Direction, Setup};
use crate::content::art::Atlas;
use crate::render::{Frame, Quad, ViewOptions};

struct Stage {
    maze: Maze,
    show: MazeView,
}

impl Stage {
    fn at_level(level: u8) -> Self {
        let maze =
            Maze::built_in(&Setup { level: Some(level), ..Setup::default() }).after_countdown();
        Self { show: MazeView::new(&maze), maze }
    }

    fn hold(&mut self, walk: impl Into<Option<Direction>> + Copy, ticks: Ticks) -> Vec<Cue> {
        let play = |_| {
            let mut cues = Vec::new();
            self.maze.hold(walk, 1);
            self.show.observe(&self.maze, &mut cues);
            self.show.animate(&self.maze);
            cues
        };
        (0..ticks).flat_map(play).collect()
    }

    fn frame_shaped(&self, is_wide: bool) -> Frame {
        let mut frame = Frame::default();
        let options = ViewOptions { is_wide, ..ViewOptions::DEFAULT };
        let mut pen = Pen::new(&mut frame, Atlas::built_in()).with_view_options(&options);
        self.show.draw(&self.maze, &mut pen);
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
        Vec::from_iter(self.frame().words.into_iter().map(|(text, _)| text)).join(" ")
    }
}

fn frames_of(name: &str, quads: &[Quad]) -> Vec<u32> {
    let strip = Atlas::built_in().sprite(name);
    let frame = |quad: &Quad| (0..strip.frames()).find(|&frame| strip.frame(frame) == quad.patch);
    quads.iter().filter_map(frame).collect()
}

/// The walls with an arm that meets no arm, no gap and not the map's edge.
fn misfits(layout: &Layout) -> Vec<CellPos> {
    let turns = fitting::turns(&layout.pieces);
    let reaches = |spot, side| fitting::reaches(layout.pieces[spot], turns[spot], side);
    let is_loose = |spot: CellPos, side: Direction| {
        let next = spot.next(side);
        let is_free = layout.ground.get(next).is_none_or(|&ground| ground == Ground::Gap);
        reaches(spot, side) && !is_free && !reaches(next, side.opposite())
    };
    turns
        .cell_positions()
        .filter(|&spot| Direction::ALL.iter().any(|&side| is_loose(spot, side)))
        .collect()
}

#[test]
fn pieces_turn_themselves_to_fit() {
    assert_eq!(misfits(&Stage::at_level(1).maze.data.layout), []);
    assert_eq!(misfits(&load(OTHER).unwrap().0.layout), []);
}

#[test]
fn the_hud_has_lives_score_and_timer_and_fits_either_shape_clear_of_the_maze() {
    let mut stage = Stage::at_level(1);
    stage.hold(Right, 90);
    assert!(stage.words().contains("SCORE 70 TIME 00:01:50"), "{}", stage.words());
    assert_eq!(
        (stage.showing("student_life").len(), stage.showing("ghost_number")),
        (3, vec![0, 1, 2, 3])
    );
    assert_eq!(hud::timer(61 * 60 + 59), "01:01:98");
    stage.maze.eat_power_pellet();
    for (is_wide, width, board) in [(false, 320, 92..316), (true, 426, 101..325)] {
        for (text, area) in stage.frame_shaped(is_wide).words {
            let right = area.x + area.width;
            let is_beside = right <= board.start || area.x >= board.end;
            assert!(area.x >= 0 && right <= width && is_beside, "{text}");
        }
    }
}

#[test]
fn the_scared_countdown_shows_only_while_it_runs_and_the_last_3_s_look_different() {
    let mut stage = Stage::at_level(1);
    assert!(!stage.words().contains("SCARED"));
    stage.maze.eat_power_pellet();
    assert!(stage.words().contains("SCARED 10") && stage.showing("ghost_scared_1").len() == 1);
    stage.maze.put_student(1, 14);
    stage.hold(None, 419);
    assert!(stage.words().contains("SCARED 4") && stage.showing("ghost_recovering_1").is_empty());
    stage.hold(None, 2);
    assert!(stage.words().contains("SCARED 3") && stage.showing("ghost_recovering_1").len() == 1);
    stage.hold(None, 179);
    assert!(!stage.words().contains("SCARED") && stage.showing("ghost_1").len() == 1);
}

#[test]
fn power_pellets_flash() {
    let mut stage = Stage::at_level(1);
    assert_eq!(stage.showing("power_pellet"), [0; 4]);
    stage.hold(None, 15);
    assert_eq!(stage.showing("power_pellet"), [1; 4]);
}

#[test]
fn dust_animation_and_footsteps_come_only_while_he_moves_and_a_wall_is_one_bump() {
    let mut stage = Stage::at_level(1);
    assert_eq!((stage.hold(None, 20), stage.showing("dust")), (vec![], vec![]));
    assert_eq!(stage.hold(Right, 41), [Cue::MazeMunch; 6]);
    assert!(!stage.showing("dust").is_empty() && stage.showing("student_right") != [0]);
    assert_eq!(stage.hold(Right, 12), [Cue::MazeMunch, Cue::MazeBump]);
    assert!(!stage.showing("bump").is_empty());
    assert_eq!(stage.hold(Right, 30), []);
    assert_eq!((stage.showing("dust"), stage.showing("student_right")), (vec![], vec![0]));
    assert_eq!(stage.hold(Left, 16), [Cue::MazeStep; 2]);
}

#[test]
fn being_caught_is_a_burst_of_feathers() {
    let mut stage = Stage::at_level(1);
    stage.maze.put_ghost(Behaviour::Chase, (1, 1), Up);
    assert_eq!(stage.hold(None, 5), [Cue::MazeCaught]);
    assert_eq!((stage.showing("feather").len(), stage.showing("student_caught").len()), (16, 1));
}

#[test]
fn the_music_follows_the_ghosts() {
    let mut stage = Stage::at_level(1);
    assert_eq!(stage.show.tune(&Maze::built_in(&Setup::default())), None);
    stage.hold(None, 1);
    assert_eq!(stage.show.tune(&stage.maze), Some(Tune::Maze));
    stage.maze.eat_power_pellet();
    assert_eq!(stage.show.tune(&stage.maze), Some(Tune::MazeScared));
    stage.maze.put_ghost(Behaviour::Chase, (1, 8), Down);
    assert_eq!(stage.hold(None, 1), [Cue::MazeGhostEaten]);
    assert_eq!(stage.show.tune(&stage.maze), Some(Tune::MazeGhostDead));
    stage.hold(None, 120);
    assert_eq!(stage.show.tune(&stage.maze), Some(Tune::MazeScared));
}

#[test]
fn the_cherry_is_drawn_over_everything() {
    let mut stage = Stage::at_level(2);
    stage.maze.put_student(1, 14);
    stage.maze.wait(1900);
    let quads = stage.frame().quads;
    assert_eq!(frames_of("cherry", &quads[quads.len() - 1..]).len(), 1);
}

#[test]
fn level_2_is_by_lantern_with_only_eyes_over_the_dark_until_a_power_pellet_lights_it() {
    assert_eq!(Stage::at_level(1).frame().darkness, None);
    let mut stage = Stage::at_level(2);
    stage.hold(Down, 30);
    let Frame { quads, darkness, .. } = stage.frame();
    let darkness = darkness.unwrap();
    let (heading, _) = darkness.lights[0].cone.unwrap();
    assert!((heading - std::f32::consts::FRAC_PI_2).abs() < 0.01, "it points down");
    assert!(!frames_of("maze_inner_wall", &darkness.blockers).is_empty());
    let over = &quads[darkness.covers..];
    assert_eq!(frames_of("ghost_eyes", over).len(), 4);
    assert!(["ghost_1", "ghost_number", "pellet"].iter().all(|it| frames_of(it, over).is_empty()));
    stage.hold(Down, 30);
    assert_eq!((stage.maze.ghost_mode(), stage.frame().darkness), (GhostMode::Scared, None));
    stage.maze.put_student(1, 14);
    stage.hold(Up, 600);
    assert!(stage.frame().darkness.is_some());
}

#[test]
fn a_maze_of_any_size_is_whole_on_the_screen_and_can_be_walked() {
    for (text, width, height) in
        [(stretched(), 336, 256), (open_field(4, 4), 320, 240), (open_field(32, 32), 608, 512)]
    {
        let maze = Maze::new(load(&text).unwrap().0.into(), &Setup::default()).after_countdown();
        let mut stage = Stage { show: MazeView::new(&maze), maze };
        let frame = stage.frame();
        assert_eq!((frame.screen.width, frame.screen.height), (width, height));
        let pellet = Atlas::built_in().sprite("pellet").frame(0);
        for quad in frame.quads.iter().filter(|quad| quad.patch == pellet) {
            let PixelRect { x, y, .. } = quad.place;
            assert!(x >= hud::COLUMN_WIDTH && frame.screen.contains((x, y)), "{quad:?}");
        }
        for way in [Right, Down, Left, Down, Right, Up] {
            stage.hold(way, 90);
            assert_eq!(stage.maze.broken_invariant(), None);
        }
    }
}
