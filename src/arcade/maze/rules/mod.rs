//! The rules of Maze: the player, a student, must eat every pellet and avoid the ghosts.

mod cherry;
mod event;
mod ghosts;
mod movement;
mod player;
mod simulation;

use std::sync::Arc;

use super::data::{MazeData, Piece};
use crate::base::{Direction, Grid, Mode, Rng, Setup, Ticks, Timer};
use cherry::Cherry;
pub(crate) use event::Event;
pub(crate) use ghosts::{Behaviour, Ghost, GhostMode, GhostState};
use ghosts::{PatrolRoute, Senses};
pub(crate) use movement::{CELL_PIXELS, centre_of};
use player::Student;
pub(crate) use player::StudentState;

/// The level that is dark except for the lantern.
pub(crate) const DARK_LEVEL: u8 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Maze {
    pub data: Arc<MazeData>,
    pub level: u8,
    pub student: Student,
    pub ghosts: [Ghost; 4],
    pub cherry: Option<Cherry>,
    /// The map without the pellets that have been eaten.
    pub pieces: Grid<Piece>,
    /// The pellets left, including power pellets.
    pub pellets: u16,
    pub lives: u8,
    /// Runs while the ghosts are scared or recovering.
    pub scared: Timer,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    ticks: Ticks,
    score: u32,
    ghosts_eaten: u32,
    is_invincible: bool,
    ghost_speed_percent: u16,
    patrol_route: Arc<PatrolRoute>,
    rng: Rng,
}

impl Maze {
    pub fn new(data: Arc<MazeData>, setup: &Setup) -> Self {
        let MazeData { table, layout, .. } = &*data;
        Self {
            level: setup.level.unwrap_or(1),
            student: Student::new(layout),
            ghosts: Behaviour::ALL.map(|behaviour| Ghost::new(behaviour, layout)),
            cherry: None,
            pieces: layout.pieces.clone(),
            pellets: layout.count(Piece::is_food),
            lives: setup.hearts.unwrap_or(table.student.lives.get()),
            scared: Timer::default(),
            events: Vec::new(),
            ticks: 0,
            score: 0,
            ghosts_eaten: 0,
            is_invincible: setup.invincible,
            ghost_speed_percent: table.ghost_speed_percent(setup.difficulty),
            patrol_route: PatrolRoute::of(layout).into(),
            rng: Rng::new(setup.play_seed(Mode::Maze)),
            data,
        }
    }

    /// The number that the countdown shows, or `None` once play has begun. Zero is "GO!".
    pub fn countdown(&self) -> Option<u32> {
        let table = &self.data.table;
        let left = table.countdown_ticks().checked_sub(self.ticks.max(1))?;
        Some(left / Ticks::from(table.count_ticks.get()))
    }

    /// The ticks since the countdown ended.
    pub fn time(&self) -> Ticks {
        self.data.table.time_at(self.ticks)
    }

    pub fn ghost_mode(&self) -> GhostMode {
        match self.scared.left() {
            0 => GhostMode::Normal,
            left if left <= self.data.table.ghosts.recovering_ticks => GhostMode::Recovering,
            _ => GhostMode::Scared,
        }
    }

    fn tick(&mut self, pressed: Option<Direction>) {
        self.events.clear();
        self.student.last_pressed = pressed.or(self.student.last_pressed);
        let previous = if self.ticks == 0 { None } else { self.countdown() };
        self.ticks += 1;
        if let Some(count) = self.countdown() {
            if previous != Some(count) {
                self.events.push(Event::Countdown(count));
            }
            return;
        }
        self.scared.tick();
        self.move_student();
        self.move_ghosts();
        self.move_cherry();
        // Eating the last pellet wins, even if a ghost touches the student in the same tick.
        if self.pellets > 0 {
            self.collide_with_ghosts();
        }
    }

    fn move_student(&mut self) {
        let (old_state, old_cell) = (self.student.state, self.student.mover.cell());
        self.student.step(&self.data.layout, &self.data.table.student);
        let mover = self.student.mover;
        match (old_state, self.student.state) {
            (StudentState::Walking, StudentState::Standing) => {
                self.events.push(Event::Bumped(mover.centre(), mover.heading));
            }
            (_, StudentState::Walking) if self.pieces[mover.cell()].is_food() => self.eat(),
            (_, StudentState::Walking) if mover.cell() != old_cell => {
                self.events.push(Event::Stepped)
            }
            _ => {}
        }
    }

    fn eat(&mut self) {
        let (cell, table) = (self.student.mover.cell(), &self.data.table);
        self.pellets -= 1;
        if std::mem::replace(&mut self.pieces[cell], Piece::Empty) == Piece::PowerPellet {
            self.scared = Timer::new(table.ghosts.scared_ticks);
            self.award(table.points.power_pellet, Event::AtePowerPellet(centre_of(cell)));
        } else {
            self.award(table.points.pellet, Event::AtePellet);
        }
    }

    fn move_ghosts(&mut self) {
        let (ghost_mode, rules) = (self.ghost_mode(), &self.data.table.ghosts);
        let speed = if ghost_mode == GhostMode::Normal { rules.speed } else { rules.scared_speed };
        let senses = Senses {
            layout: &self.data.layout,
            patrol_route: &self.patrol_route,
            student: self.student.mover.cell(),
            ghost_mode,
            speed: speed.percent(self.ghost_speed_percent),
            dead_speed: rules.dead_speed,
        };
        for ghost in &mut self.ghosts {
            ghost.step(&senses, &mut self.rng);
        }
    }

    fn move_cherry(&mut self) {
        let rules = &self.data.table.cherry;
        self.cherry = if self.time().is_multiple_of(rules.every_ticks.get().into()) {
            Some(Cherry::new(rules, self.data.layout.size, &mut self.rng))
        } else {
            self.cherry.and_then(Cherry::advanced)
        };
        if let Some(centre) = self.cherry.map(Cherry::centre)
            && !self.student.is_caught()
            && centre.is_within(rules.reach, self.student.mover.centre())
        {
            self.cherry = None;
            self.award(self.data.table.points.cherry, Event::AteCherry(centre));
        }
    }

    fn collide_with_ghosts(&mut self) {
        let (student, reach) = (self.student.mover.centre(), self.data.table.ghosts.reach);
        for behaviour in Behaviour::ALL {
            let ghost = &mut self.ghosts[behaviour as usize];
            let at = ghost.centre();
            if ghost.is_dead() || self.student.is_caught() || !at.is_within(reach, student) {
                continue;
            }
            if self.scared.is_running() {
                ghost.state = GhostState::Dead(at);
                self.ghosts_eaten += 1;
                self.award(self.data.table.points.ghost, Event::AteGhost(at));
            } else if !self.is_invincible && !self.student.safe.is_running() {
                let timer = Timer::new(self.data.table.student.caught_ticks.get());
                self.student.state = StudentState::Caught(timer);
                self.lives = self.lives.saturating_sub(1);
                self.events.push(Event::Caught(student));
            }
        }
    }

    fn award(&mut self, points: u16, event: Event) {
        self.score = self.score.saturating_add(points.into());
        self.events.push(event);
    }
}

#[cfg(test)]
pub(crate) mod tests;
