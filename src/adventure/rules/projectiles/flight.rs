//! How shots move, and how they end.

use super::{HitEffect, Shot, Weapon};
use crate::adventure::rules::enemies::{AgentEvent, Enemies};
use crate::adventure::rules::relics::orbit_position;
use crate::adventure::rules::{Event, Hero, Mobility, Rules, Scene, Stage, VIEW};
use crate::base::{Length, Point, Timer};

const ORBIT_DEGREES_PER_TICK: i16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flight {
    /// `left` is the distance that it can still fly.
    Straight { left: Length, bounces: u16 },
    /// A boomerang on its way out.
    Outbound { left: Length },
    /// Heading for the edge of the screen, to come back from the opposite edge.
    Wrapping,
    /// A boomerang on its way back.
    Returning,
    /// A bomb on the ground.
    Fuse(Timer),
    /// A blast, which hurts for one tick.
    Exploding { has_hit: bool },
    /// A laser, which follows the hero.
    Ray(Timer),
    /// Bait on the ground.
    Lure { timer: Timer, bites: u16, chewing: Timer },
    /// Fire on the ground.
    Lingering(Timer),
    /// A coin that circles the hero. After a hit it is harmless until `rest` ends.
    Orbiting { degrees: i16, rest: Timer },
    /// It is removed at the end of the tick.
    Spent,
}

impl Shot {
    /// Whether it has flown into something that stops it.
    pub(in crate::adventure::rules) fn is_in_wall(&self, stage: &Stage) -> bool {
        matches!(self.flight, Flight::Straight { .. } | Flight::Outbound { .. })
            && !stage.is_passable(Mobility::Fly, self.centre.cell_pos())
    }

    /// Steps back out of a wall and turns away from it.
    pub(in crate::adventure::rules) fn bounce(&mut self, stage: &Stage) {
        let Flight::Straight { bounces, .. } = &mut self.flight else { return };
        *bounces = bounces.saturating_sub(1);
        let Point { x, y } = self.velocity;
        self.centre = self.centre - self.velocity;
        let is_clear =
            |&way: &Point| stage.is_passable(Mobility::Fly, (self.centre + way).cell_pos());
        let reflected = [Point::new(-x, y), Point::new(x, -y)].into_iter().find(is_clear);
        self.velocity = reflected.unwrap_or(-self.velocity);
    }

    /// Called when it has hit something, or flown as far as it can.
    pub(in crate::adventure::rules) fn stop(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        match (self.flight, self.weapon.hit_effect()) {
            (Flight::Outbound { .. }, _) => self.flight = Flight::Returning,
            (Flight::Straight { .. } | Flight::Fuse(_), HitEffect::Explode) => {
                *self = Self {
                    origin: self.origin,
                    ..Self::new(rules, Weapon::Blast, self.centre, Point::ZERO)
                };
                events.push(Event::Blasted(self.centre));
            }
            (Flight::Straight { .. } | Flight::Lure { .. }, _) => self.end(events),
            (Flight::Orbiting { degrees, .. }, _) => {
                let rest = Timer::new(self.weapon.stats(&rules.tables).ticks);
                self.flight = Flight::Orbiting { degrees, rest };
            }
            _ => {}
        }
    }

    /// Moves it for one tick, and returns whether its range or its time has run out.
    fn fly(&mut self, hero: &Hero, enemies: &mut Enemies, stage: &Stage, rules: &Rules) -> bool {
        // The minimum speed makes sure that every shot runs out of range.
        let stats = self.weapon.stats(&rules.tables);
        let speed = stats.speed.max(Length::from_subpixels(16));
        match &mut self.flight {
            Flight::Straight { left, .. } | Flight::Outbound { left } => {
                self.centre +=
                    if *left < speed { self.velocity.with_length(*left) } else { self.velocity };
                *left -= speed;
                return *left <= Length::ZERO;
            }
            Flight::Wrapping => {
                self.centre += self.velocity;
                if !stage.viewport(hero.centre()).contains(self.centre) {
                    let width = if self.velocity.x != Length::ZERO { VIEW.x } else { VIEW.y };
                    self.centre = self.centre - self.velocity.with_length(width);
                    self.flight = Flight::Returning;
                }
            }
            Flight::Returning => {
                if let Weapon::EnemyBoomerang(id) = self.weapon {
                    let Some(thrower) = enemies.find_mut(id) else { return true };
                    if self.return_to(thrower.centre(), speed) {
                        thrower.notify(AgentEvent::CaughtBoomerang);
                    }
                } else {
                    self.return_to(hero.centre(), speed);
                }
            }
            Flight::Fuse(timer) => return timer.tick(),
            Flight::Exploding { has_hit: true } => self.flight = Flight::Spent,
            Flight::Ray(timer) => {
                self.centre = hero.centre();
                if timer.tick() {
                    self.flight = Flight::Spent;
                }
            }
            Flight::Lingering(timer) => {
                if timer.tick() {
                    self.flight = Flight::Spent;
                }
            }
            Flight::Orbiting { degrees, rest } => {
                rest.tick();
                *degrees = (*degrees + ORBIT_DEGREES_PER_TICK) % 360;
                self.centre = orbit_position(hero, *degrees, stats.range);
            }
            Flight::Lure { timer, bites, chewing } => {
                let is_eaten = chewing.tick() && *bites == 0;
                return timer.tick() || is_eaten;
            }
            Flight::Exploding { has_hit: false } | Flight::Spent => {}
        }
        false
    }

    /// Moves it toward its thrower, and returns whether it has arrived.
    fn return_to(&mut self, thrower: Point, speed: Length) -> bool {
        let next = self.centre.toward(thrower, speed);
        self.velocity = next - self.centre;
        self.centre = next;
        if next == thrower {
            self.flight = Flight::Spent;
        }
        next == thrower
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        self.flight = Flight::Spent;
        events.push(Event::ShotEnded(self.weapon, self.centre));
    }
}

pub fn move_shots(scene: &mut Scene, rules: &Rules) {
    let is_frozen = scene.are_shots_frozen(rules);
    let Scene { shots, hero, enemies, stage, events, .. } = scene;
    for shot in shots {
        if is_frozen && shot.weapon.is_hostile() {
            continue;
        }
        match (shot.fly(hero, enemies, stage, rules), shot.flight) {
            // Its thrower has died.
            (true, Flight::Returning) => shot.end(events),
            (true, _) => shot.stop(rules, events),
            (false, _) => {}
        }
        if let Flight::Exploding { has_hit } = &mut shot.flight {
            *has_hit = true;
        }
    }
}
