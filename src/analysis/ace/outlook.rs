//! The field as it will be when an order reaches the server, and what each way is worth in it.
//! Times are in ticks, and distances in pixels.

use super::course::Course;
use crate::arcade::tanks::Bullet;
use crate::arcade::tanks::protocol::{StateEvent, TankState};
use crate::base::Direction;
use crate::content::arcade::tanks::TanksData;

/// From an event's making to the arrival of the order that answers it.
const LAG: i32 = 5;
/// Trouble that is farther off than this can wait.
const HORIZON: i32 = 90;
/// How long a way might be kept to before the next turn.
const LEGS: [i32; 2] = [18, 42];
/// The lag is a guess, so a miss by less than this is not to be counted on.
const WIDE_BERTH: i32 = 9;
/// Near enough to hit before the prey can turn, and far enough to dodge its answer.
const STANDOFF: i32 = 100;
/// A shot has to land this far inside its target's edge.
const SURE_AIM: i32 = 4;

/// What a tick's less warning costs, of a hit, a near miss, and a shot that is not fired yet.
const HIT: i32 = 40;
const NEAR_MISS: i32 = 10;
const BARREL: i32 = 2;

pub(super) struct Outlook {
    me: Course,
    foes: Vec<Course>,
    threats: Vec<Threat>,
    bullet_speed: i32,
}

struct Threat {
    course: Course,
    margin: i32,
    weight: i32,
}

impl Outlook {
    /// `heading` is the way that the tank has last been told to go.
    pub fn new(event: &StateEvent, me: &TankState, heading: Direction) -> Self {
        let rules = TanksData::built_in().table.rules;
        let (tank_speed, bullet_speed) = (rules.tank_speed.into(), rules.bullet_speed.into());
        let drive = |tank: &TankState, direction| {
            Course { body: tank.body(), direction, speed: tank_speed }.after(LAG)
        };
        let others = event.game_field.tanks.iter().filter(|tank| tank.id != me.id);
        let foes = others.map(|tank| drive(tank, tank.direction)).collect();
        let mut outlook = Self { me: drive(me, heading), foes, threats: Vec::new(), bullet_speed };

        for bullet in event.game_field.bullets.iter().filter(|bullet| bullet.owner != me.id) {
            let course =
                Course { body: bullet.body(), direction: bullet.direction, speed: bullet_speed };
            outlook.fear(course.after(LAG), 1, HIT);
            outlook.fear(course.after(LAG), WIDE_BERTH, NEAR_MISS);
        }
        for shot in Vec::from_iter(outlook.foes.iter().map(|foe| outlook.shot_from(*foe))) {
            outlook.fear(shot, WIDE_BERTH, BARREL);
        }
        outlook
    }

    /// The cost of going this way now, if the best turn is taken afterwards.
    pub fn danger(&self, direction: Direction) -> i32 {
        let first = self.me.turned(direction);
        let plan = |leg: i32, then: Direction| -> i32 {
            let second = first.after(leg).turned(then);
            self.threats.iter().map(|threat| threat.cost(first, leg, second)).sum()
        };
        let plans = LEGS.into_iter().flat_map(|leg| Direction::ALL.map(|then| plan(leg, then)));
        plans.min().unwrap_or(0)
    }

    /// How far going this way leaves the tank from a good place to shoot from.
    pub fn awkwardness(&self, direction: Direction) -> i32 {
        let me = self.me.turned(direction).after(LEGS[0]).body;
        let from_post = |foe: &Course| {
            let (x, y) = me.offset_to(foe.after(LEGS[0] + HORIZON / 2).body);
            (x.abs().max(y.abs()) - STANDOFF).abs() + x.abs().min(y.abs())
        };
        let crowding = |foe: &Course| (STANDOFF / 2 - me.gap(foe.after(LEGS[0]).body)).max(0);
        let nearest_post = self.foes.iter().map(from_post).min().unwrap_or(0);
        nearest_post + 2 * self.foes.iter().map(crowding).sum::<i32>()
    }

    /// Whether going this way only keeps pace with the nearest tank, and so changes nothing.
    pub fn is_stalemate(&self, direction: Direction) -> bool {
        let nearest = self.foes.iter().min_by_key(|foe| self.me.body.gap(foe.body));
        nearest.is_some_and(|foe| foe.direction == direction)
    }

    /// How soon a bullet fired this way would hit a tank that holds its course.
    pub fn time_to_hit(&self, direction: Direction) -> Option<i32> {
        let shot = self.shot_from(self.me.turned(direction));
        self.foes.iter().filter_map(|foe| shot.meets(*foe, -SURE_AIM)).min()
    }

    fn shot_from(&self, Course { body, direction, .. }: Course) -> Course {
        Course { body: Bullet::leaving(body, direction), direction, speed: self.bullet_speed }
    }

    /// Keeps a threat only if some way of driving could meet it before the horizon.
    fn fear(&mut self, course: Course, margin: i32, weight: i32) {
        let standing = Course { speed: 0, ..self.me };
        let range = self.me.body.offset_to(self.me.turned(Direction::Right).after(HORIZON).body).0;
        if standing.meets(course, range + margin).is_some_and(|ticks| ticks < HORIZON) {
            self.threats.push(Threat { course, margin, weight });
        }
    }
}

impl Threat {
    /// For a tank that keeps to `first` for `leg` ticks, and then to `second`.
    fn cost(&self, first: Course, leg: i32, second: Course) -> i32 {
        let early = first.meets(self.course, self.margin).filter(|ticks| *ticks <= leg);
        let late = || Some(leg + second.meets(self.course.after(leg), self.margin)?);
        early.or_else(late).map_or(0, |ticks| self.weight * (HORIZON - ticks).max(0))
    }
}
