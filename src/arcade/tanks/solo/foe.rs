//! A computer tank's driver, who roams or hunts, and keeps off the walls.

use super::round::Arrival;
use super::{Walls, percent};
use crate::arcade::tanks::{Body, Field, TANK_SIZE, Tank, TankId};
use crate::base::{Dice, Direction, Point, Timer};
use crate::content::arcade::tanks::{FoeKind, TankScaling, TankTable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Plan {
    /// Drives on until the next decision.
    Roam,
    /// Drives toward the player's row or column, to turn on him there.
    LineUp,
}

#[derive(Clone, Debug)]
pub(crate) struct Foe {
    pub id: TankId,
    pub kind: FoeKind,
    plan: Plan,
    think: Timer,
}

impl Foe {
    /// Puts its tank on the field, with a gun that has yet to be loaded.
    pub(super) fn enlist(
        arrival: &Arrival,
        field: &mut Field,
        table: &TankTable,
        scaling: TankScaling,
        dice: &mut Dice,
    ) -> Self {
        let stats = table.foe(arrival.kind);
        let tank = field.add(arrival.body.corner(), dice.direction());
        tank.health = stats.health;
        tank.speed = percent(percent(tank.speed, stats.speed), scaling.speed).max(1);
        tank.reload_ticks = percent(stats.reload_ticks, scaling.reload);
        tank.reload = Timer::new(tank.reload_ticks);
        let think = Timer::new(dice.between(stats.think_ticks));
        Self { id: tank.id, kind: arrival.kind, plan: Plan::Roam, think }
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
        let wish = self.wish(tank, player, table, dice);
        let is_open =
            |way: &Direction| !walls.blocks(tank.body.swept(*way, table.wits.caution.into()));
        let direction = [wish, tank.direction]
            .into_iter()
            .find(is_open)
            .or_else(|| dice.pick(Direction::ALL.into_iter().filter(is_open)))
            .unwrap_or(wish);
        let (ahead, aside) = tank.body.bearing(direction, player);
        (direction, ahead > 0 && aside <= table.wits.lane.into())
    }

    fn wish(&mut self, tank: &Tank, player: Body, table: &TankTable, dice: &mut Dice) -> Direction {
        let stats = table.foe(self.kind);
        let (x, y) = tank.body.offset_to(player);
        let toward = |x, y| Point::pixels(x, y).direction().unwrap_or(tank.direction);
        if self.plan == Plan::LineUp && x.abs().min(y.abs()) <= TANK_SIZE.0 / 2 {
            self.plan = Plan::Roam;
            return toward(x, y);
        }
        if !self.think.tick() {
            return tank.direction;
        }
        self.think = Timer::new(dice.between(stats.think_ticks));
        self.plan = if dice.below(100) < stats.hunts.into() { Plan::LineUp } else { Plan::Roam };
        match self.plan {
            Plan::Roam => dice.direction(),
            Plan::LineUp if x.abs() < y.abs() => toward(x, 0),
            Plan::LineUp => toward(0, y),
        }
    }
}
