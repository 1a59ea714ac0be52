//! An enemy tank's AI. It roams or hunts the player, and avoids walls.

use super::round::PendingSpawn;
use super::{Walls, percent};
use crate::arcade::tanks::{Body, Field, TANK_SIZE, Tank, TankId};
use crate::base::{Dice, Direction, Point, Timer};
use crate::content::arcade::tanks::{EnemyKind, TankScaling, TankTable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Plan {
    /// Drives straight until the next decision.
    Roam,
    /// Drives to the player's row or column, and then turns toward the player.
    LineUp,
}

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    pub id: TankId,
    pub kind: EnemyKind,
    plan: Plan,
    think_timer: Timer,
}

impl Enemy {
    /// Adds the enemy's tank to the field. It must reload before its first shot.
    pub(super) fn spawn(
        spawn: &PendingSpawn,
        field: &mut Field,
        table: &TankTable,
        scaling: TankScaling,
        dice: &mut Dice,
    ) -> Self {
        let stats = table.enemy(spawn.kind);
        let tank = field.add(spawn.body.corner(), dice.direction());
        tank.health = stats.health.get();
        tank.speed = percent(percent(tank.speed, stats.speed.get()), scaling.speed.get()).max(1);
        tank.reload_ticks = percent(stats.reload_ticks.get(), scaling.reload.get());
        tank.reload = Timer::new(tank.reload_ticks);
        let think_timer = Timer::new(dice.between(stats.think_ticks.get()));
        Self { id: tank.id, kind: spawn.kind, plan: Plan::Roam, think_timer }
    }

    /// Where to drive in this tick, and whether to fire.
    pub(super) fn decide(
        &mut self,
        tank: &Tank,
        player: Body,
        walls: &Walls,
        table: &TankTable,
        dice: &mut Dice,
    ) -> (Direction, bool) {
        let preferred = self.preferred_direction(tank, player, table, dice);
        let is_open = |direction: &Direction| {
            !walls.blocks(tank.body.swept(*direction, table.ai.look_ahead.get().into()))
        };
        let direction = [preferred, tank.direction]
            .into_iter()
            .find(is_open)
            .or_else(|| dice.pick(Direction::ALL.into_iter().filter(is_open)))
            .unwrap_or(preferred);
        let (ahead, sideways) = tank.body.bearing(direction, player);
        (direction, ahead > 0 && sideways <= table.ai.aim_tolerance.get().into())
    }

    fn preferred_direction(
        &mut self,
        tank: &Tank,
        player: Body,
        table: &TankTable,
        dice: &mut Dice,
    ) -> Direction {
        let stats = table.enemy(self.kind);
        let (x, y) = tank.body.offset_to(player);
        let toward = |x, y| Point::pixels(x, y).direction().unwrap_or(tank.direction);
        if self.plan == Plan::LineUp && x.abs().min(y.abs()) <= TANK_SIZE.0 / 2 {
            self.plan = Plan::Roam;
            return toward(x, y);
        }
        if !self.think_timer.tick() {
            return tank.direction;
        }
        self.think_timer = Timer::new(dice.between(stats.think_ticks.get()));
        self.plan = if dice.below(100) < stats.hunt_percent.get().into() {
            Plan::LineUp
        } else {
            Plan::Roam
        };
        match self.plan {
            Plan::Roam => dice.direction(),
            Plan::LineUp if x.abs() < y.abs() => toward(x, 0),
            Plan::LineUp => toward(0, y),
        }
    }
}
