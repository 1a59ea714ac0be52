//! What the survival bot does with the buttons from one decision to the next.

use super::pathfinder::{Segment, snap_to_lanes};
use crate::adventure::rules::{Adventure, Rules, Scene, Terrain};
use crate::base::{Direction, HALF_TILE, Input, Length, Point, px};

/// A straight walk is checked for walls this often.
const CHECK_LENGTH: Length = px(6);

/// A plan holds no enemy's position, so the bot reacts to nothing while it follows one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plan {
    /// Where the hero walks to.
    pub goal: Option<Point>,
    /// Whether the walk begins with a dash.
    pub dash: bool,
    /// After the walk, the hero faces this way and holds the sword button.
    pub swing: Option<Direction>,
    /// Pressed once, as soon as the hero is free.
    pub press: Option<Input>,
}

impl Plan {
    pub fn walk_to(goal: Point) -> Self {
        Self { goal: Some(goal), ..Self::default() }
    }

    pub fn press(input: Input) -> Self {
        Self { press: Some(input), ..Self::default() }
    }

    /// Follows a step from the pathfinder to the end of its straight part, or else for half a tile.
    pub fn follow(step: Input, segment: Option<Segment>, scene: &Scene) -> Self {
        let Some(direction) = step.walk else { return Self::default() };
        let length = segment.map_or(HALF_TILE, |segment| segment.length);
        Self::walk_to(snap_to_lanes(scene.hero.position).moved(direction, length))
    }

    pub fn is_done(&self) -> bool {
        self.goal.is_none() && self.press.is_none()
    }

    pub fn next_input(&mut self, game: &Adventure) -> Input {
        let (hero, rules) = (&game.scene.hero, &game.rules);
        if let Some(press) = self.press {
            if !hero.is_free() {
                return Input::default();
            }
            self.press = None;
            return press;
        }
        if let Some(goal) = self.goal {
            let mut input = steer(goal - hero.position, hero.speed(rules));
            if input.walk.is_some() {
                input.dash = std::mem::take(&mut self.dash);
                input.strafe = input.strafe.filter(|_| rules.survival().is_some());
                return input;
            }
            self.goal = None;
        }
        match self.swing {
            Some(facing) if game.repeats_held_sword() => Input::walk(facing).with_sword(),
            _ => Input::default(),
        }
    }
}

/// The directions to hold to cover `offset`. Less than a tick's walk is ignored, so that the hero
/// does not step back and forth.
fn steer(offset: Point, speed: Length) -> Input {
    let needed = |part: Length| if part.abs() * 3 > speed * 2 { part } else { Length::ZERO };
    let (x, y) = (Point::new(needed(offset.x), px(0)), Point::new(px(0), needed(offset.y)));
    let (long, short) = if x.x.abs() >= y.y.abs() { (x, y) } else { (y, x) };
    Input { walk: long.direction(), strafe: short.direction(), ..Input::default() }
}

/// Where a walk of `length` toward `goal` ends, without walls. It is diagonal first, like `steer`.
pub(super) fn walked(from: Point, goal: Point, length: Length) -> Point {
    let is_diagonal = from.x != goal.x && from.y != goal.y;
    let length = if is_diagonal { length.percent(71) } else { length };
    Point::new(from.x.toward(goal.x, length), from.y.toward(goal.y, length))
}

/// Whether the middle of the hero's feet would pass over a pit on the way to `goal`.
pub(super) fn crosses_a_pit(goal: Point, scene: &Scene) -> bool {
    let (stage, mut at) = (&scene.stage, scene.hero.position);
    while at != goal {
        at = walked(at, goal, CHECK_LENGTH / 2);
        if stage.terrain(stage.cell_under(at)) == Terrain::Pit {
            return true;
        }
    }
    false
}

/// Whether the hero can walk to `goal` with no need for the pathfinder.
pub(super) fn is_direct(goal: Point, scene: &Scene, rules: &Rules) -> bool {
    if rules.survival().is_none() {
        return false;
    }
    let mut at = scene.hero.position;
    while at != goal {
        at = walked(at, goal, CHECK_LENGTH);
        if !scene.stage.hero_can_stand(at) {
            return false;
        }
    }
    true
}
