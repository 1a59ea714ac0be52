//! Single player: the player fights growing rounds of enemy tanks among brick walls.

mod enemy;
mod event;
mod food;
mod round;
mod simulation;
mod walls;

use std::sync::Arc;

use super::{FIELD_HEIGHT, FIELD_WIDTH, Field, Impact, TANK_SIZE, Tank, TankId};
use crate::arcade::tanks::data::{EnemyKind, TankScaling, TanksData};
use crate::base::{Direction, Input, MAX_HEARTS, Mode, Rng, Setup, Timer};
pub(crate) use enemy::Enemy;
pub(crate) use event::Event;
pub(crate) use food::Food;
pub(crate) use round::Round;
pub(crate) use walls::Walls;

/// The first tank on the field.
pub(crate) const PLAYER: TankId = TankId(1);

#[derive(Clone, Debug)]
pub(crate) struct Tanks {
    pub data: Arc<TanksData>,
    pub field: Field,
    pub walls: Walls,
    pub food: Food,
    pub round: Round,
    pub enemies: Vec<Enemy>,
    pub full_health: u16,
    pub boost: Timer,
    /// While this runs, bullets cannot hurt the player again.
    pub safe: Timer,
    /// Restarts at each brick that the player breaks. Bricks hit while it runs cost no health.
    crash_timer: Timer,
    /// Enemies destroyed by the player's bullets.
    pub destroyed: u32,
    pub events: Vec<Event>,
    /// The player's tank, after it has been destroyed.
    wreck: Option<Tank>,
    is_invincible: bool,
    scaling: TankScaling,
    rng: Rng,
    /// Places the walls from the seed alone, if `rng` depends on the player's key.
    wall_rng: Option<Rng>,
    /// Kept between ticks only to reuse its allocation.
    impacts: Vec<Impact>,
}

impl Tanks {
    pub fn new(data: Arc<TanksData>, setup: &Setup) -> Self {
        let table = &data.table;
        let mut rng = Rng::new(setup.play_seed(Mode::Tanks));
        let mut wall_rng = setup.player.map(|_| Rng::new(setup.seed));
        let scaling = table.difficulty[setup.difficulty];
        let hearts = setup.hearts.map(|hearts| hearts.clamp(1, MAX_HEARTS).into());
        let full_health = hearts.unwrap_or(table.rules.health);
        let mut field = Field::new(table.rules);
        let centre = ((FIELD_WIDTH - TANK_SIZE.0) / 2, (FIELD_HEIGHT - TANK_SIZE.1) / 2);
        let player = field.add(centre, Direction::Up);
        player.health = full_health;
        player.is_shielded = setup.invincible;
        Self {
            walls: Walls::generate(table, player.body, None, wall_rng.as_mut().unwrap_or(&mut rng)),
            food: Food::waiting(table, scaling, &mut rng),
            round: Round::new(1, table),
            field,
            enemies: Vec::new(),
            full_health,
            boost: Timer::default(),
            safe: Timer::default(),
            crash_timer: Timer::default(),
            destroyed: 0,
            events: vec![Event::RoundStarted],
            wreck: None,
            is_invincible: setup.invincible,
            scaling,
            rng,
            wall_rng,
            impacts: Vec::new(),
            data,
        }
    }

    pub fn player(&self) -> &Tank {
        let tank = self.wreck.as_ref().or(self.field.tank(PLAYER));
        tank.expect("the player leaves the field only as a wreck")
    }

    pub fn kind_of(&self, id: TankId) -> Option<EnemyKind> {
        self.enemies.iter().find(|enemy| enemy.id == id).map(|enemy| enemy.kind)
    }

    /// Enemies of this round that are on the field or have not spawned yet.
    pub fn enemies_left(&self) -> u32 {
        self.enemies.len() as u32 + self.round.unspawned()
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        if self.wreck.is_some() {
            return;
        }
        self.steer_and_fire(PLAYER, input.walk, input.sword);
        self.update_enemies();
        self.step_field();
        self.shoot_bricks();
        self.crash_into_walls();
        if self.wreck.is_none() {
            self.update_food();
            self.update_round();
            self.safe.tick();
            self.crash_timer.tick();
            self.update_shield();
        }
    }

    fn steer_and_fire(&mut self, id: TankId, turn: Option<Direction>, fires: bool) {
        if let Some(direction) = turn {
            self.field.turn(id, direction);
        }
        if fires && self.field.fire(id) {
            self.events.push(Event::Fired(id));
        }
    }

    fn update_enemies(&mut self) {
        let player = self.player().body;
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            let Some(tank) = self.field.tank(enemy.id) else { continue };
            let table = &self.data.table;
            let (direction, fires) = enemy.decide(tank, player, &self.walls, table, &mut self.rng);
            self.steer_and_fire(tank.id, Some(direction), fires);
        }
    }

    fn step_field(&mut self) {
        let mut impacts = std::mem::take(&mut self.impacts);
        self.field.step(&mut impacts);
        for impact in &impacts {
            match impact {
                Impact::Hit { destination: PLAYER, .. } => self.start_safe_timer(),
                Impact::Hit { .. } | Impact::Deflected { .. } => {}
                Impact::Destroyed(tank) => {
                    self.destroyed += u32::from(last_to_hit(tank.id, &impacts) == Some(PLAYER));
                    self.remove_dead(tank);
                }
            }
        }
        self.events.extend(impacts.drain(..).map(Event::Impact));
        self.impacts = impacts;
    }

    fn shoot_bricks(&mut self) {
        let Self { field, walls, events, .. } = self;
        field.retain_bullets(|bullet| !walls.break_bricks(bullet.body, events));
    }

    /// A tank that drives into a wall breaks the bricks that it touches, and loses 1 health.
    fn crash_into_walls(&mut self) {
        for index in (0..self.field.tanks().len()).rev() {
            let Tank { id, body, .. } = self.field.tanks()[index];
            let has_crashed = self.walls.break_bricks(body, &mut self.events);
            if !has_crashed || (id == PLAYER && self.extend_crash()) {
                continue;
            }
            let Some(tank) = self.field.tank_mut(id) else { continue };
            tank.health -= 1;
            self.events.push(Event::Crashed(id));
            if tank.health == 0
                && let Some(tank) = self.field.remove(id)
            {
                self.remove_dead(&tank);
                self.events.push(Event::Impact(Impact::Destroyed(tank)));
            } else if id == PLAYER {
                self.start_safe_timer();
            }
        }
    }

    /// Restarts the crash timer, and returns whether this crash costs the player no health. A wall
    /// costs health only once, however many bricks the player drives through.
    fn extend_crash(&mut self) -> bool {
        let is_same_crash = self.crash_timer.is_running();
        self.crash_timer = Timer::new(self.data.table.player.crash_ticks);
        is_same_crash || self.is_invincible
    }

    fn remove_dead(&mut self, tank: &Tank) {
        self.enemies.retain(|enemy| enemy.id != tank.id);
        if tank.id == PLAYER {
            self.wreck = Some(tank.clone());
        }
    }

    fn start_safe_timer(&mut self) {
        self.safe = Timer::new(self.data.table.player.safe_ticks);
    }

    fn update_shield(&mut self) {
        if let Some(tank) = self.field.tank_mut(PLAYER) {
            tank.is_shielded = self.safe.is_running() || self.is_invincible;
        }
    }
}

fn last_to_hit(tank: TankId, impacts: &[Impact]) -> Option<TankId> {
    impacts.iter().rev().find_map(|impact| match *impact {
        Impact::Hit { source, destination, .. } if destination == tank => Some(source),
        _ => None,
    })
}

#[cfg(test)]
mod tests;
