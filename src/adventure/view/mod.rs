//! The view of the dungeon, the dark, survival and the Depths.

#[cfg(native)]
mod asset_check;
mod build_panel;
mod combat_effects;
mod dialogue;
mod dungeon_map;
#[cfg(native)]
pub(crate) mod dungeon_picture;
mod ending;
mod event_particles;
mod hit_stop;
mod hud;
mod icons;
mod inventory;
mod minimap;
mod relic_offer;
mod scene;
mod sounds;
mod survival_hud;
#[cfg(native)]
mod tileset;

use std::collections::BTreeMap;

use super::data::{Cell, Relic};
use super::rules::{Adventure, Event, HeroState, Place, RoomTransition};
use crate::base::{Outcome, Point, Simulation, Ticks, Timer, clock};
use crate::content::art::Rgba;
use crate::render::{
    BAND_COLUMNS, BAND_LINES, Cue, GameView, Lantern, Particles, Pen, RunEnd, Tune, colour,
    draw_result, wrap,
};
#[cfg(native)]
pub(crate) use asset_check::{check_art, check_sounds};
use combat_effects::CombatEffects;
use dialogue::{Dialogue, Page};
pub(crate) use dungeon_map::MapLayout;
#[cfg(native)]
pub(crate) use dungeon_picture::MapMarker;
pub(crate) use ending::ENDING_CHOICES;
use hit_stop::HitStop;
pub(crate) use icons::{
    draw_enemy_portrait, draw_family_emblem, draw_kit_icon, draw_relic_icon, enemy_title,
};
pub(crate) use inventory::{SLOTS_PER_ROW, draw_inventory, slot_area};
pub(crate) use relic_offer::card_area;
use scene::Backdrop;
pub(crate) use scene::{GhostPose, sprite_name};
#[cfg(native)]
pub(crate) use tileset::tileset_picture;

const NOTICE_TICKS: u16 = 120;
const BONUS_NOTICE_TICKS: u16 = 220;
const TICKS_PER_LETTER: u16 = 3;
const LOW_HEALTH: u16 = 2;
const BEEP_TICKS: Ticks = 48;
const DIALOGUE_COLUMNS: usize = 23;
const SHUTTER_TICKS: u16 = 12;
const GATE_TICKS: u16 = 5;

/// Text that is shown for a moment at the edge of the field.
#[derive(Debug)]
struct Notice {
    heading: String,
    tint: Rgba,
    detail: String,
    timer: Timer,
}

#[derive(Debug)]
pub(crate) struct AdventureView {
    /// Drives animation, and keeps counting while the rules are paused.
    clock: Ticks,
    effects: Particles,
    combat: CombatEffects,
    hit_stop: HitStop,
    backdrops: BTreeMap<Place, Backdrop>,
    /// The HUD's counter, which counts toward the real number.
    rupees: u16,
    notice: Option<Notice>,
    shutters: [Timer; 4],
    /// The gates that are halfway up or down.
    moving_gates: Vec<(Point, Timer)>,
    /// How long the hero has stood beside a sign.
    sign_ticks: Ticks,
    /// How long the hero has been on this floor of a quest.
    floor_ticks: Ticks,
    lantern: Lantern,
    /// Ticks since the hero arrived in this room.
    ticks_here: Ticks,
    /// Ticks observed. A continued run waits on its first tick, so that tick is never faded.
    ticks_seen: Ticks,
    dialogue: Dialogue,
    /// The name and pose of the ghost in a race.
    pub ghost: Option<(String, GhostPose)>,
}

impl GameView for AdventureView {
    type Game = Adventure;

    fn new(game: &Adventure) -> Self {
        let mut view = Self {
            clock: 0,
            effects: Particles::new(),
            combat: CombatEffects::default(),
            hit_stop: HitStop::new(),
            backdrops: BTreeMap::new(),
            rupees: game.scene.hero.inventory.rupees.count(),
            notice: None,
            shutters: Default::default(),
            moving_gates: Vec::new(),
            sign_ticks: 0,
            floor_ticks: 0,
            lantern: Lantern::facing(game.scene.hero.facing),
            ticks_here: 0,
            ticks_seen: 0,
            dialogue: Dialogue::default(),
            ghost: None,
        };
        // A continued run may be halfway between two rooms.
        let transition = game.dungeon().map(|dungeon| &dungeon.transition);
        if let Some(RoomTransition::Scrolling { from, .. }) = transition {
            view.backdrops.insert(from.place, Backdrop::of(&from.room));
        }
        view.enter_room(game);
        view
    }

    fn observe(&mut self, game: &Adventure, cues: &mut Vec<Cue>) {
        let (hero, items) = (&game.scene.hero, &game.rules.tables.items);
        self.ticks_here += 1;
        self.ticks_seen += 1;
        self.floor_ticks += 1;
        self.sign_ticks = if is_beside_a_sign(game) { self.sign_ticks + 1 } else { 0 };
        self.show_effects(game);
        for &event in &game.scene.events {
            if let Some(cue) = Cue::of(event, game) {
                cue.play(cues);
            }
            match event {
                Event::Arrived => self.enter_room(game),
                Event::ShutterOpened(side) | Event::ShutterClosed(side) => {
                    self.shutters[side as usize] = Timer::new(SHUTTER_TICKS);
                }
                Event::GateMoved(at) => self.moving_gates.push((at, Timer::new(GATE_TICKS))),
                Event::Said(index) => self.show_line(game, index),
                Event::NextFloor => self.floor_ticks = 0,
                Event::Refused(reason) => self.show_notice(reason.to_string(), colour::RED),
                Event::RelicsOffered | Event::OfferCursorMoved | Event::Rerolled => {
                    self.notice = None
                }
                Event::RelicTaken(_) => self.notice = None,
                Event::BonusEarned(id) => self.show_bonus(&game.rules.tables.relics[id]),
                Event::Revived => self.show_notice("You rise again!", colour::GOLD),
                Event::Bought(item) => Cue::of_pickup(item).play(cues),
                Event::Collected(item) if item.is_treasure() || item.is_one_use() => {
                    self.show_notice(items.name(item), colour::GOLD);
                    if let Some(notice) =
                        self.notice.as_mut().filter(|_| game.rules.tables.depths.is_some())
                    {
                        notice.detail = items.effect(item).into();
                    }
                }
                _ => {}
            }
        }
        let is_low = (1..=LOW_HEALTH).contains(&hero.health) && hero.health < hero.max_health;
        if is_low && game.offer().is_none() && game.ticks.is_multiple_of(BEEP_TICKS) {
            Cue::LowHealth.play(cues);
        }
        if self.dialogue_page(game).is_some_and(|page| page.is_typing_a_letter()) {
            Cue::Letter.play(cues);
        }
        let is_holding = matches!(hero.state, HeroState::Holding(..));
        if hero.kills_by_touch() && game.ticks.is_multiple_of(6) && !is_holding {
            self.effects.scatter("twinkle", hero.centre(), 9, 1);
        }
        self.lantern.turn_toward(hero.facing);
    }

    fn animate(&mut self, game: &Adventure) {
        if self.hit_stop.animate() {
            return;
        }
        self.clock += 1;
        self.effects.tick();
        self.combat.animate();
        for timer in &mut self.shutters {
            timer.tick();
        }
        self.moving_gates.retain_mut(|(_, timer)| !timer.tick());
        self.notice.take_if(|notice| notice.timer.tick());
        let rupees = game.scene.hero.inventory.rupees.count();
        if self.clock.is_multiple_of(2) {
            let step = rupees.abs_diff(self.rupees).div_ceil(12);
            self.rupees =
                if rupees > self.rupees { self.rupees + step } else { self.rupees - step };
        }
    }

    fn draw(&self, game: &Adventure, pen: &mut Pen<'_>) {
        self.draw_field(self.hit_stop.held().unwrap_or(game), None, pen);
        hud::draw(self, game, game.scene.hero.inventory.selected(), pen);
    }

    /// After the fade it draws the result panel, whose right half is left for a menu.
    fn draw_run_end(&self, game: &Adventure, run_end: RunEnd, pen: &mut Pen<'_>) {
        self.draw_field(game, Some(run_end), pen);
        hud::draw(self, game, game.scene.hero.inventory.selected(), pen);
        if run_end.age < RunEnd::FADE_TICKS {
            return;
        }
        let heading = match game.scene.hero.health {
            0 => ("GAME OVER", colour::RED, "panel"),
            _ => ("RUN ENDED", colour::WHITE, "panel"),
        };
        let (time, kills) = (("Time", clock(game.ticks)), ("Kills", game.scene.kills.to_string()));
        let stats = match game.dungeon().filter(|_| game.rules.allows_revival()) {
            Some(dungeon) => {
                let deaths = dungeon.revivals + u32::from(game.scene.hero.health == 0);
                [time, ("Deaths", deaths.to_string()), kills]
            }
            None => [("Score", game.score().to_string()), kills, time],
        };
        if run_end.outcome == Outcome::Won {
            ending::draw(run_end.age - RunEnd::FADE_TICKS, &stats, run_end.unranked, pen);
        } else {
            draw_result(heading, &stats, run_end, pen);
        }
    }

    fn tune(&self, game: &Adventure) -> Option<Tune> {
        Some(Tune::of(game))
    }
}

impl AdventureView {
    /// Whether a sign or a notice is on screen.
    pub fn is_reading(&self) -> bool {
        self.sign_ticks > 0 || self.notice.is_some()
    }

    /// Shows a line at the bottom of the screen for a moment.
    fn show_notice(&mut self, text: impl Into<String>, tint: Rgba) {
        let (detail, timer) = (String::new(), Timer::new(NOTICE_TICKS));
        self.notice = Some(Notice { heading: text.into(), tint, detail, timer });
    }

    /// Shows what a wave says, for long enough to read it.
    fn show_line(&mut self, game: &Adventure, index: usize) {
        let Some(text) = game.survival().and_then(|it| it.wave().text_at(index)) else { return };
        let timer = Timer::new(NOTICE_TICKS + TICKS_PER_LETTER * text.chars().count() as u16);
        // The lines that do not fit in the band's heading go in its detail.
        let lines = wrap(text, BAND_COLUMNS);
        let (first, rest) = lines.split_at(lines.len().min(BAND_LINES));
        let (heading, detail) = (first.join("\n"), rest.join("\n"));
        self.notice = Some(Notice { heading, tint: colour::WHITE, detail, timer });
    }

    fn show_bonus(&mut self, bonus: &Relic) {
        self.notice = Some(Notice {
            heading: format!("{} bonus: {}", icons::title_case(&bonus.family), bonus.title),
            tint: colour::GREEN,
            detail: bonus.text.clone(),
            timer: Timer::new(BONUS_NOTICE_TICKS),
        });
    }

    /// Starts the particles and bursts of the latest tick, unless the picture is being held.
    fn show_effects(&mut self, game: &Adventure) {
        let was_held = self.hit_stop.held().is_some();
        for event in self.hit_stop.observe(game) {
            self.effects.observe(event, game);
            self.combat.show(event, game);
        }
        if !was_held {
            self.combat.observe(game);
        }
    }

    fn dialogue_page(&self, game: &Adventure) -> Option<Page<'_>> {
        match game.dungeon() {
            Some(_) if has_sign(game) => self.dialogue.page_at(self.sign_ticks.checked_sub(1)?),
            Some(dungeon) => self.dialogue.page_at(dungeon.room_ticks),
            // The shopkeeper says it once.
            None if self.ticks_here < self.dialogue.duration() => {
                self.dialogue.page_at(self.ticks_here)
            }
            None => None,
        }
    }

    fn enter_room(&mut self, game: &Adventure) {
        let stage = &game.scene.stage;
        // Each dungeon of a quest has its own rooms under the same names.
        if game.dungeon().is_some() || !self.backdrops.contains_key(&stage.place) {
            self.backdrops.insert(stage.place, Backdrop::of(&stage.room));
        }
        self.ticks_here = 0;
        let columns = if game.dungeon().is_some() && !has_sign(game) {
            DIALOGUE_COLUMNS
        } else {
            BAND_COLUMNS
        };
        self.dialogue = Dialogue::new(stage.room.notes.dialogue.as_deref().unwrap_or(""), columns);
    }
}

fn has_sign(game: &Adventure) -> bool {
    game.scene.stage.has_puzzle && game.scene.stage.room.has(|cell| cell == Cell::Sign)
}

fn is_beside_a_sign(game: &Adventure) -> bool {
    let mut beside = game.scene.hero_cell().neighbours().into_iter();
    beside.any(|pos| game.scene.stage.cell(pos) == Cell::Sign)
}

#[cfg(test)]
mod survival_tests;
#[cfg(test)]
mod tests;
