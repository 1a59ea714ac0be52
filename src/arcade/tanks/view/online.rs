//! The view of an online round, which is built from the server's state events.

use std::cmp::Reverse;

use super::ZOOM;
use super::effects::Effects;
use super::hud::{Hud, MAX_NAME_LENGTH};
use super::prediction::Predictor;
use super::sprites::{ENEMY_TANKS, FieldSprite, OWN_TANK, draw_pips, wrapped_copies};
use crate::arcade::tanks::data::TanksData;
use crate::arcade::tanks::protocol::{BulletState, RoomName, StateEvent, TankState};
use crate::arcade::tanks::rules::Body;
use crate::base::{Action, Direction, TICKS_PER_SECOND, Ticks, clock};
use crate::render::{Cue, Font, Pen, colour};

/// A label marks the player's tank for this long after it joins.
const OWN_LABEL_TICKS: Ticks = 180;
const LOW_TIME_SECONDS: u32 = 10;
/// A bullet is new unless the previous event had a matching one within this many pixels.
const MAX_BULLET_STEP: i32 = 15;

/// The last known state of the player's tank. It is kept after the tank leaves the events.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OwnTankStats {
    pub corner: (i32, i32),
    pub health: u16,
    pub score: u32,
    pub kills: u32,
}

#[derive(Debug)]
pub(crate) struct OnlineView {
    room: RoomName,
    is_ai: bool,
    /// Empty until the server has given the tank an id.
    own_id: String,
    own_stats: OwnTankStats,
    joined_at: Ticks,
    predictor: Predictor,
    effects: Effects,
}

impl OnlineView {
    pub fn new(room: RoomName, is_ai: bool) -> Self {
        let (own_id, own_stats, predictor) = Default::default();
        Self { room, is_ai, own_id, own_stats, joined_at: 0, predictor, effects: Effects::new() }
    }

    pub fn enter(&mut self, own_id: String, cues: &mut Vec<Cue>) {
        self.own_id = own_id;
        self.joined_at = self.effects.clock;
        Cue::TankRound.play(cues);
    }

    pub fn own_id(&self) -> &str {
        &self.own_id
    }

    pub fn state(&self) -> &StateEvent {
        &self.predictor.state
    }

    pub fn own_stats(&self) -> OwnTankStats {
        self.own_stats
    }

    /// The other tanks, best first.
    pub fn opponents(&self) -> Vec<&TankState> {
        let tanks = self.state().game_field.tanks.iter();
        let mut opponents: Vec<_> = tanks.filter(|tank| tank.id != self.own_id).collect();
        opponents.sort_by_key(|tank| Reverse((tank.score, tank.health)));
        opponents
    }

    pub fn observe(&mut self, event: StateEvent, cues: &mut Vec<Cue>) {
        let before = self.predictor.receive(event);
        let Self { predictor, effects, own_id, own_stats, .. } = self;
        let now = &predictor.state;
        // The first event's bullets were fired before the player joined.
        let is_first = before.game_field.tanks.is_empty();
        let fired = now.game_field.bullets.iter().filter(|it| !is_first && is_new(it, &before));
        for tank in fired.filter_map(|bullet| now.tank(&bullet.owner)) {
            effects.fire(predictor.tank(tank), tank.direction, tank.id == *own_id, cues);
        }
        for id in now.hits.iter().map(|hit| &hit.destination) {
            if let Some(tank) = now.tank(id).or(before.tank(id)) {
                effects.hit(predictor.tank(tank), id == own_id, cues);
            }
        }
        for tank in now.game_field.tanks.iter().filter(|tank| before.tank(&tank.id).is_none()) {
            effects.teleport(predictor.tank(tank));
        }
        for tank in before.game_field.tanks.iter().filter(|tank| now.tank(&tank.id).is_none()) {
            if health_after(tank, now) == 0 {
                effects.wreck(predictor.tank(tank), tank.direction, cues);
                let last_hit = now.hits.iter().rfind(|hit| hit.destination == tank.id);
                own_stats.kills += u32::from(last_hit.is_some_and(|hit| hit.source == *own_id));
            } else {
                effects.teleport(predictor.tank(tank));
            }
        }
        if let Some(tank) = now.tank(own_id) {
            (own_stats.health, own_stats.score) = (tank.health, tank.score);
            own_stats.corner = (tank.x, tank.y);
        } else if let Some(tank) = before.tank(own_id) {
            own_stats.health = health_after(tank, now);
        }
        own_stats.score = now.round_outcome(own_id).map_or(own_stats.score, |(_, score)| score);
    }

    /// Advances one tick while a round is running.
    pub fn advance(&mut self) {
        self.predictor.tick();
        for tank in &self.predictor.state.game_field.tanks {
            self.effects.add_tracks(self.predictor.tank(tank), tank.direction);
        }
    }

    /// Advances the effects, even when no round is running.
    pub fn animate(&mut self) {
        self.effects.tick();
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        self.effects.draw(pen, |pen| self.draw_objects(pen));
        self.draw_hud(pen);
    }

    fn draw_objects(&self, pen: &mut Pen<'_>) {
        let own = self.state().tank(&self.own_id);
        for tank in self.opponents().into_iter().chain(own) {
            let (body, is_own) = (self.predictor.tank(tank), tank.id == self.own_id);
            let sprite = if is_own { OWN_TANK } else { enemy_sprite(&tank.id) };
            FieldSprite::tank(sprite, body, tank.direction).draw(body, pen);
            draw_pips(body, tank.health, if is_own { colour::BLUE } else { colour::RED }, pen);
            if !is_own {
                draw_label(&short_name(&tank.id), body.shifted(Direction::Down, 26), pen);
            } else if self.effects.clock - self.joined_at < OWN_LABEL_TICKS {
                let name = if self.is_ai { "AI" } else { "YOU" };
                draw_label(name, body.shifted(Direction::Up, 36), pen);
            }
        }
        for bullet in &self.state().game_field.bullets {
            let (is_own, clock) = (bullet.owner == self.own_id, self.effects.clock);
            let sprite = FieldSprite::bullet(is_own, bullet.direction, clock);
            sprite.draw(self.predictor.bullet(bullet), pen);
        }
    }

    fn draw_hud(&self, pen: &mut Pen<'_>) {
        let hints = [(pen.key(Action::Fire), "fires"), (pen.key(Action::Pause), "leaves")];
        let mut hud = Hud::new(pen);
        let room = self.room.to_string().to_uppercase();
        if *self.state() == StateEvent::default() {
            hud.figure(&room, "-:--", colour::GREY);
            return;
        }
        let seconds = self.state().remaining_time.min(59 * 60);
        let tint = if seconds <= LOW_TIME_SECONDS { colour::RED } else { colour::WHITE };
        hud.figure(&room, &clock(seconds * TICKS_PER_SECOND), tint);
        hud.health(self.own_stats.health, TanksData::built_in().table.rules.health);
        let score = self.own_stats.score.min(9999).to_string();
        let driver = if self.is_ai { "AI" } else { "You" };
        let name = short_name(&self.own_id);
        hud.lines(&[(driver, &name, colour::BLUE), ("Score", &score, colour::GOLD)]);
        let opponents = self.opponents();
        if opponents.is_empty() && self.state().tank(&self.own_id).is_some() {
            hud.note(&["No other", "tank is", "here"], colour::GREY);
        }
        for tank in opponents {
            hud.opponent(enemy_sprite(&tank.id), &short_name(&tank.id), tank.health, tank.score);
        }
        hud.hints(&hints[usize::from(self.is_ai)..]);
    }
}

fn is_new(bullet: &BulletState, before: &StateEvent) -> bool {
    let point = |bullet: &BulletState| Body::new((bullet.x, bullet.y), (0, 0));
    !before.game_field.bullets.iter().any(|old| {
        (&old.owner, old.direction) == (&bullet.owner, bullet.direction)
            && point(old).gap(point(bullet)) <= MAX_BULLET_STEP
    })
}

/// The health of a tank from the previous event, after this event's hits.
fn health_after(tank: &TankState, event: &StateEvent) -> u16 {
    let hits = event.hits.iter().filter(|hit| hit.destination == tank.id).count();
    usize::from(tank.health).saturating_sub(hits) as u16
}

/// Tanks with consecutive numbers get different colours.
fn enemy_sprite(id: &str) -> &'static str {
    ENEMY_TANKS[id.bytes().map(usize::from).sum::<usize>() % ENEMY_TANKS.len()]
}

/// Shortens an id to its end, where ids differ: `#12` for `tank-12`.
fn short_name(id: &str) -> String {
    let end = id.rsplit('-').next().unwrap_or(id);
    let cut = end.chars().count().saturating_sub(MAX_NAME_LENGTH - 1);
    ['#'].into_iter().chain(end.chars().skip(cut)).collect()
}

fn draw_label(text: &str, body: Body, pen: &mut Pen<'_>) {
    for (x, y) in wrapped_copies(body.centre(), Font::Small.width_of(text) * ZOOM / 2) {
        pen.shifted(x, y).moving().zoomed(ZOOM).caption(Font::Small, text, 0, -4, colour::WHITE);
    }
}
