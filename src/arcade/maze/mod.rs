//! The rules of Maze: eat every pellet before the ghosts take every life.

mod cherry;
mod event;
mod ghosts;
mod glide;
mod rulebook;
mod student;

use std::sync::Arc;

pub(crate) use event::Event;
pub(crate) use ghosts::{Ghost, GhostState, Habit, Mood};
pub(crate) use glide::{CELL_PIXELS, centre_of};
pub(crate) use student::StudentState;

use self::cherry::Cherry;
use self::ghosts::{Circuit, Senses};
use self::student::Student;
use crate::base::{Dice, Direction, Grid, Setup, Ticks, Timer};
use crate::content::arcade::maze::{MazeData, Piece};

/// The level that is played by lantern.
pub(crate) const DARK_LEVEL: u8 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Maze {
    pub data: Arc<MazeData>,
    pub level: u8,
    pub student: Student,
    pub ghosts: [Ghost; 4],
    pub cherry: Option<Cherry>,
    /// The map, less what has been eaten.
    pub pieces: Grid<Piece>,
    /// How many are left, power pellets included.
    pub pellets: u16,
    pub lives: u8,
    /// Runs while the ghosts are scared or recovering.
    pub fright: Timer,
    /// Of the latest tick.
    pub events: Vec<Event>,
    ticks: Ticks,
    score: u32,
    ghosts_eaten: u32,
    is_invincible: bool,
    ghost_speed_percent: u16,
    circuit: Arc<Circuit>,
    dice: Dice,
}

impl Maze {
    pub fn new(data: Arc<MazeData>, setup: &Setup) -> Self {
        let MazeData { table, layout, .. } = &*data;
        Self {
            level: setup.level.unwrap_or(1),
            student: Student::new(layout),
            ghosts: Habit::ALL.map(|habit| Ghost::new(habit, layout)),
            cherry: None,
            pieces: layout.pieces.clone(),
            pellets: layout.count(Piece::is_food),
            lives: setup.hearts.unwrap_or(table.student.lives.get()),
            fright: Timer::default(),
            events: Vec::new(),
            ticks: 0,
            score: 0,
            ghosts_eaten: 0,
            is_invincible: setup.invincible,
            ghost_speed_percent: table.ghost_speed_percent(setup.difficulty),
            circuit: Circuit::of(layout).into(),
            dice: Dice::new(setup.seed),
            data,
        }
    }

    /// The number that the countdown is at, where zero is GO!, until play begins.
    pub fn count(&self) -> Option<u32> {
        let table = &self.data.table;
        let left = table.countdown_ticks().checked_sub(self.ticks.max(1))?;
        Some(left / Ticks::from(table.count_ticks.get()))
    }

    /// How long play has gone on.
    pub fn time(&self) -> Ticks {
        self.data.table.time_at(self.ticks)
    }

    pub fn mood(&self) -> Mood {
        match self.fright.left() {
            0 => Mood::Normal,
            left if left <= self.data.table.ghosts.recovering_ticks => Mood::Recovering,
            _ => Mood::Scared,
        }
    }

    fn tick(&mut self, key: Option<Direction>) {
        self.events.clear();
        self.student.wish = key.or(self.student.wish);
        let counted = self.count().filter(|_| self.ticks > 0);
        self.ticks += 1;
        if let Some(count) = self.count() {
            return self.events.extend((counted != Some(count)).then_some(Event::Counted(count)));
        }
        self.fright.tick();
        self.move_student();
        self.move_ghosts();
        self.move_cherry();
        // The last pellet wins, even under a ghost's nose.
        if self.pellets > 0 {
            self.meet_ghosts();
        }
    }

    fn move_student(&mut self) {
        let (was, left) = (self.student.state, self.student.glide.cell());
        self.student.step(&self.data.layout, &self.data.table.student);
        let glide = self.student.glide;
        match (was, self.student.state) {
            (StudentState::Walking, StudentState::Standing) => {
                self.events.push(Event::Bumped(glide.centre(), glide.heading));
            }
            (_, StudentState::Walking) if self.pieces[glide.cell()].is_food() => self.eat(),
            (_, StudentState::Walking) if glide.cell() != left => self.events.push(Event::Stepped),
            _ => {}
        }
    }

    fn eat(&mut self) {
        let (cell, table) = (self.student.glide.cell(), &self.data.table);
        self.pellets -= 1;
        if std::mem::replace(&mut self.pieces[cell], Piece::Empty) == Piece::PowerPellet {
            self.fright = Timer::new(table.ghosts.scared_ticks);
            self.award(table.points.power_pellet, Event::AtePowerPellet(centre_of(cell)));
        } else {
            self.award(table.points.pellet, Event::AtePellet);
        }
    }

    fn move_ghosts(&mut self) {
        let (mood, rules) = (self.mood(), &self.data.table.ghosts);
        let speed = if mood == Mood::Normal { rules.speed } else { rules.scared_speed };
        let senses = Senses {
            layout: &self.data.layout,
            circuit: &self.circuit,
            student: self.student.glide.cell(),
            mood,
            speed: speed.percent(self.ghost_speed_percent),
            dead_speed: rules.dead_speed,
        };
        self.ghosts.iter_mut().for_each(|ghost| ghost.step(&senses, &mut self.dice));
    }

    fn move_cherry(&mut self) {
        let rules = &self.data.table.cherry;
        self.cherry = if self.time().is_multiple_of(rules.every_ticks.get().into()) {
            Some(Cherry::new(rules, self.data.layout.size, &mut self.dice))
        } else {
            self.cherry.and_then(Cherry::drifted)
        };
        let (him, can_eat) = (self.student.glide.centre(), !self.student.is_caught());
        let eaten = self.cherry.take_if(|it| can_eat && it.centre().is_within(rules.reach, him));
        if let Some(cherry) = eaten {
            self.award(self.data.table.points.cherry, Event::AteCherry(cherry.centre()));
        }
    }

    fn meet_ghosts(&mut self) {
        let (him, reach) = (self.student.glide.centre(), self.data.table.ghosts.reach);
        for habit in Habit::ALL {
            let ghost = &mut self.ghosts[habit as usize];
            let at = ghost.centre();
            if ghost.is_dead() || self.student.is_caught() || !at.is_within(reach, him) {
                continue;
            }
            if self.fright.is_running() {
                ghost.state = GhostState::Dead(at);
                self.ghosts_eaten += 1;
                self.award(self.data.table.points.ghost, Event::AteGhost(at));
            } else if !self.is_invincible && !self.student.safety.is_running() {
                let down = Timer::new(self.data.table.student.caught_ticks.get());
                self.student.state = StudentState::Caught(down);
                self.lives = self.lives.saturating_sub(1);
                self.events.push(Event::Caught(him));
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
