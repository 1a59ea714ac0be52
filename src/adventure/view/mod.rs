//! The presenter of the dungeon, the dark and survival.

mod asset_check;
mod dialogue;
mod dungeon_map;
pub(crate) mod dungeon_picture;
mod event_particles;
mod game_over;
mod hud;
mod inventory;
mod scene;
mod sounds;
mod tileset;

use std::collections::BTreeMap;

use super::rules::{Adventure, Event, HeroState, Place, RoomTransition};
use crate::base::{Ticks, Timer};
use crate::content::art::Rgba;
use crate::render::{Cue, Finale, GameView, Lantern, Particles, Pen, Tune, colour};
pub(crate) use asset_check::{check_art, check_sounds};
use dialogue::{Dialogue, Page};
pub(crate) use dungeon_map::Chart;
pub(crate) use dungeon_picture::Mark;
use game_over::draw_ending;
pub(crate) use inventory::{SLOTS_A_ROW, draw_inventory, slot_area};
use scene::Backdrop;
pub(crate) use tileset::tileset_picture;

const NOTICE_TICKS: u16 = 120;
const LOW_HEALTH: u16 = 2;
const BEEP_TICKS: Ticks = 48;
const DIALOGUE_COLUMNS: usize = 23;
const SHUTTER_TICKS: u16 = 12;

#[derive(Debug)]
pub(crate) struct AdventureView {
    /// Drives animation, and runs on while the rules stand still.
    clock: Ticks,
    effects: Particles,
    backdrops: BTreeMap<Place, Backdrop>,
    /// The HUD's counter, which rolls toward the true number.
    rupees: u16,
    notice: Option<(String, Rgba, Timer)>,
    shutters: [Timer; 4],
    lantern: Lantern,
    /// How long it is since the scene came to this place.
    ticks_here: Ticks,
    /// How many ticks it has seen. A continued run waits on the first, which must not be faded out.
    ticks_seen: Ticks,
    dialogue: Dialogue,
}

impl GameView for AdventureView {
    type Game = Adventure;

    fn new(game: &Adventure) -> Self {
        let mut show = Self {
            clock: 0,
            effects: Particles::new(),
            backdrops: BTreeMap::new(),
            rupees: game.scene.hero.inventory.rupees.count(),
            notice: None,
            shutters: Default::default(),
            lantern: Lantern::facing(game.scene.hero.facing),
            ticks_here: 0,
            ticks_seen: 0,
            dialogue: Dialogue::default(),
        };
        // A continued run may be halfway between two rooms.
        if let Some(RoomTransition::Scrolling { from, .. }) =
            game.dungeon().map(|dungeon| &dungeon.transition)
        {
            show.backdrops.insert(from.place, Backdrop::of(&from.room));
        }
        show.survey(game);
        show
    }

    fn observe(&mut self, game: &Adventure, cues: &mut Vec<Cue>) {
        let (hero, items) = (&game.scene.hero, &game.rules.tables.items);
        self.ticks_here += 1;
        self.ticks_seen += 1;
        for &event in &game.scene.events {
            self.effects.observe(event);
            Cue::of(event, game).into_iter().for_each(|cue| cue.play(cues));
            match event {
                Event::Arrived => self.survey(game),
                Event::ShutterOpened(side) | Event::ShutterClosed(side) => {
                    self.shutters[side as usize] = Timer::new(SHUTTER_TICKS);
                }
                Event::Refused(refusal) => self.tell(refusal.to_string(), colour::RED),
                Event::Bought(item) => Cue::of_getting(item).play(cues),
                Event::Collected(item) if item.is_treasure() || item.is_one_use() => {
                    self.tell(items.name(item), colour::GOLD);
                }
                _ => {}
            }
        }
        if (1..=LOW_HEALTH).contains(&hero.health)
            && hero.health < hero.max_health
            && game.ticks.is_multiple_of(BEEP_TICKS)
        {
            Cue::LowHealth.play(cues);
        }
        if self.dialogue_page(game).is_some_and(|page| page.is_typing_a_letter()) {
            Cue::Letter.play(cues);
        }
        if hero.kills_by_touch()
            && game.ticks.is_multiple_of(6)
            && !matches!(hero.state, HeroState::Holding(..))
        {
            self.effects.scatter("twinkle", hero.centre(), 9, 1);
        }
        self.lantern.swing_toward(hero.facing);
    }

    fn animate(&mut self, game: &Adventure) {
        self.clock += 1;
        self.effects.tick();
        self.shutters.iter_mut().for_each(|timer| _ = timer.tick());
        self.notice.take_if(|(_, _, timer)| timer.tick());
        let rupees = game.scene.hero.inventory.rupees.count();
        if self.clock.is_multiple_of(2) {
            let step = rupees.abs_diff(self.rupees).div_ceil(12);
            self.rupees =
                if rupees > self.rupees { self.rupees + step } else { self.rupees - step };
        }
    }

    fn draw(&self, game: &Adventure, pen: &mut Pen<'_>) {
        self.draw_field(game, None, pen);
        hud::draw(self, game, game.scene.hero.inventory.selected(), pen);
    }

    fn draw_finale(&self, game: &Adventure, finale: Finale, pen: &mut Pen<'_>) {
        draw_ending(self, game, finale, pen);
    }

    fn tune(&self, game: &Adventure) -> Option<Tune> {
        Some(Tune::of(game))
    }
}

impl AdventureView {
    /// Puts a line at the foot of the screen for a moment.
    fn tell(&mut self, words: impl Into<String>, tint: Rgba) {
        self.notice = Some((words.into(), tint, Timer::new(NOTICE_TICKS)));
    }

    fn dialogue_page(&self, game: &Adventure) -> Option<Page<'_>> {
        match game.dungeon() {
            Some(dungeon) => self.dialogue.page_at(dungeon.room_ticks),
            // The shopkeeper says it once.
            None if self.ticks_here < self.dialogue.duration() => {
                self.dialogue.page_at(self.ticks_here)
            }
            None => None,
        }
    }

    fn survey(&mut self, game: &Adventure) {
        let stage = &game.scene.stage;
        self.backdrops.entry(stage.place).or_insert_with(|| Backdrop::of(&stage.room));
        self.ticks_here = 0;
        let columns =
            if game.dungeon().is_some() { DIALOGUE_COLUMNS } else { crate::render::BAND_COLUMNS };
        self.dialogue = Dialogue::new(stage.room.notes.dialogue.as_deref().unwrap_or(""), columns);
    }
}

#[cfg(test)]
mod dialogue_tests;
#[cfg(test)]
mod tests;
