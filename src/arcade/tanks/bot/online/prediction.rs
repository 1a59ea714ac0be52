//! The field as it will be when a command reaches the server, and the cost of each direction in it.
//! Times are in ticks, and distances in pixels.

use super::trajectory::Trajectory;
use crate::arcade::tanks::data::TanksData;
use crate::arcade::tanks::protocol::{StateEvent, TankState};
use crate::arcade::tanks::rules::Bullet;
use crate::base::Direction;

/// The time from when the server makes an event until the command that answers it arrives.
const LAG: i32 = 5;
/// Threats that are further in the future than this are ignored.
const HORIZON: i32 = 90;
/// The times until the next turn that the bot considers.
const TURN_TIMES: [i32; 2] = [18, 42];
/// The lag is an estimate, so a bullet that misses by less than this may still hit.
const NEAR_MISS_MARGIN: i32 = 9;
/// Near enough to hit before the enemy can turn, and far enough to dodge its shot.
const SHOOT_DISTANCE: i32 = 100;
/// A shot must land this far inside the edge of its target.
const AIM_MARGIN: i32 = 4;

/// For each kind of threat, the cost of each tick by which it comes before the horizon.
const HIT_COST: i32 = 40;
const NEAR_MISS_COST: i32 = 10;
const UNFIRED_SHOT_COST: i32 = 2;

pub(super) struct Prediction {
    me: Trajectory,
    enemies: Vec<Trajectory>,
    threats: Vec<Threat>,
    bullet_speed: i32,
}

struct Threat {
    trajectory: Trajectory,
    margin: i32,
    weight: i32,
}

impl Prediction {
    /// `heading` is the direction of the last turn sent.
    pub fn new(event: &StateEvent, me: &TankState, heading: Direction) -> Self {
        let rules = TanksData::built_in().table.rules;
        let (tank_speed, bullet_speed) = (rules.tank_speed.into(), rules.bullet_speed.into());
        let drive = |tank: &TankState, direction| {
            Trajectory { body: tank.body(), direction, speed: tank_speed }.after(LAG)
        };
        let others = event.game_field.tanks.iter().filter(|tank| tank.id != me.id);
        let enemies = others.map(|tank| drive(tank, tank.direction)).collect();
        let mut prediction =
            Self { me: drive(me, heading), enemies, threats: Vec::new(), bullet_speed };

        for bullet in event.game_field.bullets.iter().filter(|bullet| bullet.owner != me.id) {
            let (body, direction) = (bullet.body(), bullet.direction);
            let trajectory = Trajectory { body, direction, speed: bullet_speed }.after(LAG);
            prediction.add_threat(trajectory, 1, HIT_COST);
            prediction.add_threat(trajectory, NEAR_MISS_MARGIN, NEAR_MISS_COST);
        }
        for enemy in prediction.enemies.clone() {
            prediction.add_threat(prediction.shot_from(enemy), NEAR_MISS_MARGIN, UNFIRED_SHOT_COST);
        }
        prediction
    }

    /// The cost of the threats in this direction, if the best turn is taken afterwards.
    pub fn danger_cost(&self, direction: Direction) -> i32 {
        let first = self.me.turned(direction);
        let plan = |turn_at: i32, then: Direction| -> i32 {
            let second = first.after(turn_at).turned(then);
            self.threats.iter().map(|threat| threat.cost(first, turn_at, second)).sum()
        };
        let plans = TURN_TIMES
            .into_iter()
            .flat_map(|turn_at| Direction::ALL.map(|then| plan(turn_at, then)));
        plans.min().unwrap_or(0)
    }

    /// How far this direction leaves the tank from a good position to shoot from.
    pub fn position_cost(&self, direction: Direction) -> i32 {
        let me = self.me.turned(direction).after(TURN_TIMES[0]).body;
        let aim_error = |enemy: &Trajectory| {
            let (x, y) = me.offset_to(enemy.after(TURN_TIMES[0] + HORIZON / 2).body);
            (x.abs().max(y.abs()) - SHOOT_DISTANCE).abs() + x.abs().min(y.abs())
        };
        let crowding = |enemy: &Trajectory| {
            (SHOOT_DISTANCE / 2 - me.gap(enemy.after(TURN_TIMES[0]).body)).max(0)
        };
        let best_aim_error = self.enemies.iter().map(aim_error).min().unwrap_or(0);
        best_aim_error + 2 * self.enemies.iter().map(crowding).sum::<i32>()
    }

    /// Whether the nearest enemy drives in this direction too, so that the gap would not change.
    pub fn is_stalemate(&self, direction: Direction) -> bool {
        let nearest = self.enemies.iter().min_by_key(|enemy| self.me.body.gap(enemy.body));
        nearest.is_some_and(|enemy| enemy.direction == direction)
    }

    /// The ticks until a bullet fired in this direction would hit a tank that does not turn.
    pub fn time_to_hit(&self, direction: Direction) -> Option<i32> {
        let shot = self.shot_from(self.me.turned(direction));
        self.enemies.iter().filter_map(|enemy| shot.contact_time(*enemy, -AIM_MARGIN)).min()
    }

    fn shot_from(&self, Trajectory { body, direction, .. }: Trajectory) -> Trajectory {
        Trajectory {
            body: Bullet::start_body(body, direction),
            direction,
            speed: self.bullet_speed,
        }
    }

    /// Adds a threat, unless the tank cannot meet it before the horizon however it drives.
    fn add_threat(&mut self, trajectory: Trajectory, margin: i32, weight: i32) {
        let standing = Trajectory { speed: 0, ..self.me };
        let range = self.me.body.offset_to(self.me.turned(Direction::Right).after(HORIZON).body).0;
        if standing.contact_time(trajectory, range + margin).is_some_and(|ticks| ticks < HORIZON) {
            self.threats.push(Threat { trajectory, margin, weight });
        }
    }
}

impl Threat {
    /// The cost for a tank that follows `first` until `turn_at`, and then follows `second`.
    fn cost(&self, first: Trajectory, turn_at: i32, second: Trajectory) -> i32 {
        let ticks = match first.contact_time(self.trajectory, self.margin) {
            Some(ticks) if ticks <= turn_at => Some(ticks),
            _ => second
                .contact_time(self.trajectory.after(turn_at), self.margin)
                .map(|ticks| turn_at + ticks),
        };
        ticks.map_or(0, |ticks| self.weight * (HORIZON - ticks).max(0))
    }
}
