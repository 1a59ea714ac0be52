//! How shots move, and how they end.

use super::{Shot, Weapon};
use crate::base::{Length, Point, Timer};
use crate::sim::{Event, Mobility, Rules, Scene, Stage, VIEW};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flight {
    Straight {
        left: Length,
        bounces: u16,
    },
    Outbound {
        left: Length,
    },
    /// Heading for the edge of the screen, to come back from the opposite one.
    Circling,
    Returning,
    Fuse(Timer),
    /// A blast, which hurts for one tick.
    Flash {
        seen: bool,
    },
    Ray(Timer),
    Lure {
        timer: Timer,
        bites: u16,
        chewing: Timer,
    },
    Spent,
}

impl Shot {
    /// Whether it has flown into something that stops it.
    pub(in crate::sim) fn is_in_wall(&self, stage: &Stage) -> bool {
        matches!(self.flight, Flight::Straight { .. } | Flight::Outbound { .. })
            && !stage.admits(Mobility::Fly, self.centre.spot())
    }

    /// Steps back out of a wall and turns away from it.
    pub(in crate::sim) fn bounce(&mut self, stage: &Stage) {
        let Flight::Straight { bounces, .. } = &mut self.flight else { return };
        *bounces = bounces.saturating_sub(1);
        let Point { x, y } = self.velocity;
        self.centre = self.centre - self.velocity;
        let is_clear = |&way: &Point| stage.admits(Mobility::Fly, (self.centre + way).spot());
        let glancing = [Point::new(-x, y), Point::new(x, -y)].into_iter().find(is_clear);
        self.velocity = glancing.unwrap_or(-self.velocity);
    }

    /// It has struck something, or flown as far as it can.
    pub(in crate::sim) fn stop(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        match (self.flight, self.weapon) {
            (Flight::Outbound { .. }, _) => self.flight = Flight::Returning,
            (Flight::Straight { .. } | Flight::Fuse(_), Weapon::Bomb | Weapon::LaunchedBomb) => {
                *self = Self::new(rules, Weapon::Blast, self.centre, Point::ZERO);
                events.push(Event::Blasted(self.centre));
            }
            (Flight::Straight { .. } | Flight::Lure { .. }, _) => {
                self.flight = Flight::Spent;
                events.push(Event::ShotEnded(self.weapon, self.centre));
            }
            _ => {}
        }
    }
}

impl Scene {
    pub(in crate::sim) fn move_shots(&mut self, rules: &Rules) {
        for index in 0..self.shots.len() {
            let mut shot = self.shots[index];
            if self.fly(&mut shot, rules) {
                shot.stop(rules, &mut self.events);
            }
            if let Flight::Flash { seen } = &mut shot.flight {
                *seen = true;
            }
            self.shots[index] = shot;
        }
    }

    /// Moves a shot for one tick, and says whether it has run its course.
    fn fly(&mut self, shot: &mut Shot, rules: &Rules) -> bool {
        // Even a weapon with no speed must run out.
        let speed = shot.weapon.stats(&rules.tables.weapons).speed.max(Length::from_subpixels(16));
        match &mut shot.flight {
            Flight::Straight { left, .. } | Flight::Outbound { left } => {
                shot.centre +=
                    if *left < speed { shot.velocity.with_length(*left) } else { shot.velocity };
                *left -= speed;
                return *left <= Length::ZERO;
            }
            Flight::Circling => {
                shot.centre += shot.velocity;
                if !self.viewport().contains(shot.centre) {
                    let is_across = shot.velocity.x != Length::ZERO;
                    let width = if is_across { VIEW.x } else { VIEW.y };
                    shot.centre = shot.centre - shot.velocity.with_length(width);
                    shot.flight = Flight::Returning;
                }
            }
            Flight::Returning => self.fly_home(shot, speed),
            Flight::Fuse(timer) => return timer.tick(),
            Flight::Flash { seen: true } => shot.flight = Flight::Spent,
            Flight::Ray(timer) => {
                shot.centre = self.hero.centre();
                if timer.tick() {
                    shot.flight = Flight::Spent;
                }
            }
            Flight::Lure { timer, bites, chewing } => {
                return (chewing.tick() && *bites == 0) | timer.tick();
            }
            Flight::Flash { seen: false } | Flight::Spent => {}
        }
        false
    }

    fn fly_home(&mut self, shot: &mut Shot, speed: Length) {
        let mut thrower = None;
        if let Weapon::EnemyBoomerang(id) = shot.weapon {
            thrower = self.enemies.find_mut(id);
            if thrower.is_none() {
                shot.flight = Flight::Spent;
                return self.events.push(Event::ShotEnded(shot.weapon, shot.centre));
            }
        }
        let home = thrower.as_ref().map_or(self.hero.centre(), |enemy| enemy.centre());
        let next = shot.centre.toward(home, speed);
        (shot.velocity, shot.centre) = (next - shot.centre, next);
        if next == home {
            shot.flight = Flight::Spent;
            thrower.into_iter().for_each(|enemy| enemy.catch());
        }
    }
}
