//! A round on a server, as its state events tell it.

use std::cmp::Reverse;

use super::glide::Glide;
use super::panel::{NAME_LENGTH, Panel};
use super::scenery::Scenery;
use super::sprites::{FOE_TANKS, OWN_TANK, Stamp, copies, draw_pips};
use super::{SCREEN, ZOOM};
use crate::arcade::tanks::Body;
use crate::arcade::tanks::protocol::{BulletState, RoomName, StateEvent, TankState};
use crate::base::clock;
use crate::base::{Action, Direction, TICKS_PER_SECOND, Ticks};
use crate::content::arcade::tanks::TanksData;
use crate::view::{Cue, Font, Pen, colour};

/// For this long after he arrives, a label points out the player's tank.
const INTRODUCTION_TICKS: Ticks = 180;
const HURRY_SECONDS: u32 = 10;
/// A bullet is where one was in the previous event, or it is new.
const BULLET_STRIDE: i32 = 15;

/// What is known of the player's tank, which outlasts its place in the events.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record {
    pub corner: (i32, i32),
    pub health: u16,
    pub score: u32,
    pub kills: u32,
}

#[derive(Debug)]
pub(crate) struct OnlineShow {
    room: RoomName,
    is_ai: bool,
    /// Empty until the server has named it.
    own_id: String,
    record: Record,
    arrived_at: Ticks,
    glide: Glide,
    scenery: Scenery,
}

impl OnlineShow {
    pub fn new(room: RoomName, is_ai: bool) -> Self {
        let (own_id, glide, scenery) = (String::new(), Glide::default(), Scenery::new());
        Self { room, is_ai, own_id, record: Record::default(), arrived_at: 0, glide, scenery }
    }

    pub fn enter(&mut self, own_id: String, cues: &mut Vec<Cue>) {
        (self.own_id, self.arrived_at) = (own_id, self.scenery.clock);
        Cue::TankRound.play(cues);
    }

    pub fn own_id(&self) -> &str {
        &self.own_id
    }

    pub fn state(&self) -> &StateEvent {
        &self.glide.state
    }

    pub fn record(&self) -> Record {
        self.record
    }

    /// The other tanks, best first.
    pub fn opponents(&self) -> Vec<&TankState> {
        let tanks = self.state().game_field.tanks.iter();
        let mut opponents = Vec::from_iter(tanks.filter(|tank| tank.id != self.own_id));
        opponents.sort_by_key(|tank| Reverse((tank.score, tank.health)));
        opponents
    }

    pub fn observe(&mut self, event: StateEvent, cues: &mut Vec<Cue>) {
        let before = self.glide.receive(event);
        let Self { glide, scenery, own_id, record, .. } = self;
        let now = &glide.state;
        let is_first = before.game_field.tanks.is_empty();
        let fresh = now.game_field.bullets.iter().filter(|bullet| is_new(bullet, &before));
        for tank in fresh.filter(|_| !is_first).filter_map(|it| now.tank(&it.owner)) {
            scenery.fire(glide.tank(tank), tank.direction, tank.id == *own_id, cues);
        }
        for id in now.hits.iter().map(|hit| &hit.destination) {
            if let Some(tank) = now.tank(id).or(before.tank(id)) {
                scenery.hit(glide.tank(tank), id == own_id, cues);
            }
        }
        for tank in now.game_field.tanks.iter().filter(|tank| before.tank(&tank.id).is_none()) {
            scenery.beam(glide.tank(tank));
        }
        for tank in before.game_field.tanks.iter().filter(|tank| now.tank(&tank.id).is_none()) {
            if health_after(tank, now) == 0 {
                scenery.wreck(glide.tank(tank), tank.direction, cues);
                let last_hit = now.hits.iter().rfind(|hit| hit.destination == tank.id);
                record.kills += u32::from(last_hit.is_some_and(|hit| hit.source == *own_id));
            } else {
                scenery.beam(glide.tank(tank));
            }
        }
        if let Some(tank) = now.tank(own_id) {
            (record.health, record.score) = (tank.health, tank.score);
            record.corner = (tank.x, tank.y);
        } else if let Some(tank) = before.tank(own_id) {
            record.health = health_after(tank, now);
        }
        record.score = now.verdict(own_id).map_or(record.score, |(_, score)| score);
    }

    /// A tick of a round in play.
    pub fn advance(&mut self) {
        self.glide.tick();
        for tank in &self.glide.state.game_field.tanks {
            self.scenery.drive(self.glide.tank(tank), tank.direction);
        }
    }

    /// Moves the decoration on, whether or not a round is in play.
    pub fn animate(&mut self) {
        self.scenery.tick();
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        pen.set_screen(SCREEN.width, SCREEN.height);
        self.scenery.draw(pen, |pen| self.draw_things(pen));
        self.draw_panel(pen);
    }

    fn draw_things(&self, pen: &mut Pen<'_>) {
        let own = self.state().tank(&self.own_id);
        for tank in self.opponents().into_iter().chain(own) {
            let (body, is_own) = (self.glide.tank(tank), tank.id == self.own_id);
            let sprite = if is_own { OWN_TANK } else { foe_sprite(&tank.id) };
            Stamp::tank(sprite, body, tank.direction).draw(body, pen);
            draw_pips(body, tank.health, if is_own { colour::BLUE } else { colour::RED }, pen);
            if !is_own {
                draw_label(&short(&tank.id), body.shifted(Direction::Down, 26), pen);
            } else if self.scenery.clock - self.arrived_at < INTRODUCTION_TICKS {
                let name = if self.is_ai { "AI" } else { "YOU" };
                draw_label(name, body.shifted(Direction::Up, 36), pen);
            }
        }
        for bullet in &self.state().game_field.bullets {
            let stamp =
                Stamp::bullet(bullet.owner == self.own_id, bullet.direction, self.scenery.clock);
            stamp.draw(self.glide.bullet(bullet), pen);
        }
    }

    fn draw_panel(&self, pen: &mut Pen<'_>) {
        let hints = [(pen.key(Action::Fire), "fires"), (pen.key(Action::Pause), "leaves")];
        let (mut panel, room) = (Panel::new(pen), self.room.to_string().to_uppercase());
        if *self.state() == StateEvent::default() {
            return panel.figure(&room, "-:--", colour::GREY);
        }
        let seconds = self.state().remaining_time.min(59 * 60);
        let tint = if seconds <= HURRY_SECONDS { colour::RED } else { colour::WHITE };
        panel.figure(&room, &clock(seconds * TICKS_PER_SECOND), tint);
        panel.health(self.record.health, TanksData::built_in().table.rules.health);
        let score = self.record.score.min(9999).to_string();
        let driver = if self.is_ai { "AI" } else { "You" };
        panel.lines(&[
            (driver, &short(&self.own_id), colour::BLUE),
            ("Score", &score, colour::GOLD),
        ]);
        let opponents = self.opponents();
        if opponents.is_empty() && self.state().tank(&self.own_id).is_some() {
            panel.note(&["No other", "tank is", "here"], colour::GREY);
        }
        for tank in opponents {
            panel.opponent(foe_sprite(&tank.id), &short(&tank.id), tank.health, tank.score);
        }
        panel.hints(&hints[usize::from(self.is_ai)..]);
    }
}

fn is_new(bullet: &BulletState, before: &StateEvent) -> bool {
    let point = |bullet: &BulletState| Body::new((bullet.x, bullet.y), (0, 0));
    !before.game_field.bullets.iter().any(|old| {
        (&old.owner, old.direction) == (&bullet.owner, bullet.direction)
            && point(old).gap(point(bullet)) <= BULLET_STRIDE
    })
}

/// Of a tank that was in the previous event, once this one's hits are counted.
fn health_after(tank: &TankState, event: &StateEvent) -> u16 {
    let hits = event.hits.iter().filter(|hit| hit.destination == tank.id).count();
    usize::from(tank.health).saturating_sub(hits) as u16
}

/// Tanks that are numbered in a row get different colours.
fn foe_sprite(id: &str) -> &'static str {
    FOE_TANKS[id.bytes().map(usize::from).sum::<usize>() % FOE_TANKS.len()]
}

/// The end of an id, which is where they differ: `#12` for `tank-12`.
fn short(id: &str) -> String {
    let end = id.rsplit('-').next().unwrap_or(id);
    let cut = end.chars().count().saturating_sub(NAME_LENGTH - 1);
    ['#'].into_iter().chain(end.chars().skip(cut)).collect()
}

fn draw_label(text: &str, on: Body, pen: &mut Pen<'_>) {
    for (x, y) in copies(on.centre(), Font::Small.width_of(text) * ZOOM / 2) {
        pen.shifted(x, y).zoomed(ZOOM).caption(Font::Small, text, 0, -4, colour::WHITE);
    }
}
