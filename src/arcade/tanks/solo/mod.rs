//! Single player: one tank against ever larger rounds of the computer's, among brick walls.

mod foe;
mod food;
mod record;
mod round;
#[cfg(test)]
mod scenario;
#[cfg(test)]
mod tests;
mod walls;

use std::sync::Arc;

pub(crate) use foe::Foe;
pub(crate) use food::Food;
pub(crate) use round::Round;
pub(crate) use walls::Walls;

use super::field::percent;
use super::{Body, FIELD_HEIGHT, FIELD_WIDTH, Field, Strike, TANK_SIZE, Tank, TankId};
use crate::base::{Dice, Direction, Input, MOST_HEARTS, Setup, Spot, Timer};
use crate::content::arcade::tanks::{FoeKind, TankScaling, TanksData};

/// The first tank on the field.
pub(crate) const PLAYER: TankId = TankId(1);
const USUAL_PACE: u16 = 100;

/// What happened in the latest tick, for the view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Fired(TankId),
    Struck(Strike),
    BrickBroken(Spot),
    /// A tank lost health by driving into a wall.
    Crashed(TankId),
    FoodAppeared,
    Ate(Body),
    RoundBegan,
}

#[derive(Clone, Debug)]
pub(crate) struct Tanks {
    pub data: Arc<TanksData>,
    pub field: Field,
    pub walls: Walls,
    pub food: Food,
    pub round: Round,
    pub foes: Vec<Foe>,
    pub full_health: u16,
    pub boost: Timer,
    /// Runs after the player loses health, and keeps bullets off.
    pub safe: Timer,
    /// Runs from each brick that he drives through, while the next is of the same crash.
    crashing: Timer,
    /// Computer tanks that fell to his bullets.
    pub destroyed: u32,
    pub events: Vec<Event>,
    /// The player's tank, once it has left the field.
    wreck: Option<Tank>,
    invincible: bool,
    scaling: TankScaling,
    dice: Dice,
    /// Kept between ticks for its memory alone.
    strikes: Vec<Strike>,
}

impl Tanks {
    pub fn new(data: Arc<TanksData>, setup: &Setup) -> Self {
        let (table, mut dice) = (&data.table, Dice::new(setup.seed));
        let scaling = table.scaling(setup.difficulty);
        let hearts = setup.hearts.map(|hearts| hearts.clamp(1, MOST_HEARTS).into());
        let full_health = hearts.unwrap_or(table.rules.health);
        let mut field = Field::new(table.rules);
        let middle = ((FIELD_WIDTH - TANK_SIZE.0) / 2, (FIELD_HEIGHT - TANK_SIZE.1) / 2);
        let player = field.add(middle, Direction::Up);
        (player.health, player.shielded) = (full_health, setup.invincible);
        Self {
            walls: Walls::build(table, player.body, None, &mut dice),
            food: Food::awaited(table, scaling, &mut dice),
            round: Round::new(1, table),
            field,
            foes: Vec::new(),
            full_health,
            boost: Timer::default(),
            safe: Timer::default(),
            crashing: Timer::default(),
            destroyed: 0,
            events: vec![Event::RoundBegan],
            wreck: None,
            invincible: setup.invincible,
            scaling,
            dice,
            strikes: Vec::new(),
            data,
        }
    }

    pub fn player(&self) -> &Tank {
        let tank = self.wreck.as_ref().or(self.field.tank(PLAYER));
        tank.expect("the player leaves the field only as a wreck")
    }

    pub fn kind_of(&self, id: TankId) -> Option<FoeKind> {
        self.foes.iter().find(|foe| foe.id == id).map(|foe| foe.kind)
    }

    /// Computer tanks of this round that are on the field or still to come.
    pub fn foes_left(&self) -> u32 {
        self.foes.len() as u32 + self.round.still_to_come()
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        if self.wreck.is_some() {
            return;
        }
        self.command(PLAYER, input.walk, input.sword);
        self.command_foes();
        self.move_and_strike();
        self.shoot_bricks();
        self.crash();
        if self.wreck.is_none() {
            self.feed();
            self.run_round();
            self.safe.tick();
            self.crashing.tick();
            self.shield();
        }
    }

    fn command(&mut self, id: TankId, turn: Option<Direction>, fires: bool) {
        turn.into_iter().for_each(|direction| self.field.turn(id, direction));
        if fires && self.field.fire(id) {
            self.events.push(Event::Fired(id));
        }
    }

    fn command_foes(&mut self) {
        let player = self.player().body;
        for index in 0..self.foes.len() {
            let foe = &mut self.foes[index];
            let Some(tank) = self.field.tank(foe.id) else { continue };
            let (direction, fires) =
                foe.decide(tank, player, &self.walls, &self.data.table, &mut self.dice);
            self.command(tank.id, Some(direction), fires);
        }
    }

    fn move_and_strike(&mut self) {
        let mut strikes = std::mem::take(&mut self.strikes);
        self.field.step(&mut strikes);
        for strike in &strikes {
            match strike {
                Strike::Hit { destination: PLAYER, .. } => self.grant_safety(),
                Strike::Hit { .. } | Strike::Glanced { .. } => {}
                Strike::Destroyed(tank) => {
                    self.destroyed += u32::from(last_to_hit(tank.id, &strikes) == Some(PLAYER));
                    self.bury(tank);
                }
            }
        }
        self.events.extend(strikes.drain(..).map(Event::Struck));
        self.strikes = strikes;
    }

    fn shoot_bricks(&mut self) {
        let Self { field, walls, events, .. } = self;
        field.retain_bullets(|bullet| !walls.smash(bullet.body, events));
    }

    /// Any tank that meets a wall breaks the bricks that it touches, and pays for it.
    fn crash(&mut self) {
        for index in (0..self.field.tanks().len()).rev() {
            let Tank { id, body, .. } = self.field.tanks()[index];
            if !self.walls.smash(body, &mut self.events) || (id == PLAYER && self.is_let_off()) {
                continue;
            }
            let Some(tank) = self.field.tank_mut(id) else { continue };
            tank.health -= 1;
            self.events.push(Event::Crashed(id));
            if tank.health == 0
                && let Some(tank) = self.field.remove(id)
            {
                self.bury(&tank);
                self.events.push(Event::Struck(Strike::Destroyed(tank)));
            } else if id == PLAYER {
                self.grant_safety();
            }
        }
    }

    /// A wall costs the player once, however many of its bricks he goes on through.
    fn is_let_off(&mut self) -> bool {
        let fresh = Timer::new(self.data.table.player.crash_ticks);
        std::mem::replace(&mut self.crashing, fresh).is_running() || self.invincible
    }

    fn bury(&mut self, tank: &Tank) {
        self.foes.retain(|foe| foe.id != tank.id);
        if tank.id == PLAYER {
            self.wreck = Some(tank.clone());
        }
    }

    fn grant_safety(&mut self) {
        self.safe = Timer::new(self.data.table.player.safe_ticks);
    }

    fn shield(&mut self) {
        let is_shielded = self.safe.is_running() || self.invincible;
        self.field.tank_mut(PLAYER).into_iter().for_each(|tank| tank.shielded = is_shielded);
    }

    fn feed(&mut self) {
        let (table, player) = (&self.data.table, self.player().body);
        if self.boost.is_running() && self.boost.tick() {
            self.field.set_pace(PLAYER, USUAL_PACE);
        }
        let event = self.food.step(player, &self.walls, table, self.scaling, &mut self.dice);
        if let Some(Event::Ate(_)) = event {
            self.boost = Timer::new(table.food.boost_ticks.max(1));
            self.field.set_pace(PLAYER, table.food.boost_percent);
        }
        self.events.extend(event);
    }

    fn run_round(&mut self) {
        let (table, player) = (&self.data.table, self.player().body);
        if self.foes_left() == 0 {
            self.round = Round::new(self.round.number + 1, table);
            self.walls = Walls::build(table, player, self.food.body(), &mut self.dice);
            self.events.push(Event::RoundBegan);
        }
        self.round.call_up(&self.field, player, &self.walls, table, &mut self.dice);
        for arrival in self.round.arrivals_due() {
            let foe = Foe::enlist(&arrival, &mut self.field, table, self.scaling, &mut self.dice);
            self.foes.push(foe);
        }
    }
}

fn last_to_hit(tank: TankId, strikes: &[Strike]) -> Option<TankId> {
    strikes.iter().rev().find_map(|strike| match *strike {
        Strike::Hit { source, destination, .. } if destination == tank => Some(source),
        _ => None,
    })
}
