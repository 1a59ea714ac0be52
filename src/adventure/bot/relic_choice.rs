//! How the survival bot chooses a relic: it weighs the offer, and then presses the buttons.

use super::relic_value::relic_value;
use crate::adventure::data::RelicId;
use crate::adventure::rules::{RelicOffer, Rules, Scene};
use crate::base::{Direction, Input, Rng, Timer};

/// A relic's value is multiplied by a random percentage in this range, as players differ in taste.
const TASTE_PERCENT: [u16; 2] = [10, 190];
/// What each held relic adds to the value of its family's others.
const VALUE_PER_FAMILY_RELIC: i32 = 25;
/// More than the value of any relic, so that the favoured family always comes first.
const FAVOURED_VALUE: i32 = 10_000;
/// An offer with nothing better than this is worth a reroll.
const POOR_VALUE: i32 = 50;
/// The bot rerolls only if it has this many times the price.
const REROLL_WEALTH: u16 = 3;
/// With this many rupees, it rerolls any offer.
const SPARE_RUPEES: u16 = 220;
/// A button acts only when it goes down, so the bot releases it between presses.
const PRESS_TICKS: u16 = 12;

#[derive(Debug, Default)]
pub(super) struct RelicChooser {
    pub favoured_family: Option<String>,
    /// The relic that the cursor is on its way to.
    wanted: Option<RelicId>,
    has_rerolled: bool,
    /// Runs between two presses.
    pause: Timer,
}

impl RelicChooser {
    pub fn input(
        &mut self,
        offer: &RelicOffer,
        reroll_price: u16,
        scene: &Scene,
        rules: &Rules,
        rng: &mut Rng,
    ) -> Input {
        if !self.pause.tick() || offer.locked.is_running() {
            return Input::default();
        }
        self.pause = Timer::new(PRESS_TICKS);
        if !self.wanted.is_some_and(|wanted| offer.relics.contains(&wanted)) {
            let weighed = offer.relics.iter().map(|&id| (self.weigh(id, scene, rules, rng), id));
            let Some((value, best)) = weighed.max() else { return Input::default() };
            let can_pay =
                scene.hero.inventory.rupees.count() >= reroll_price.saturating_mul(REROLL_WEALTH);
            let is_poor = match self.favoured_family {
                Some(_) => value < FAVOURED_VALUE,
                None => value < POOR_VALUE,
            };
            let is_rich =
                scene.hero.inventory.rupees.count() >= SPARE_RUPEES && value < FAVOURED_VALUE;
            if (is_poor || is_rich) && can_pay && !self.has_rerolled {
                self.has_rerolled = true;
                return Input::default().with_item();
            }
            self.wanted = Some(best);
        }
        if self.wanted != Some(offer.relics[offer.cursor]) {
            return Input::walk(Direction::Right);
        }
        self.wanted = None;
        self.has_rerolled = false;
        Input::default().with_sword()
    }

    fn weigh(&self, id: RelicId, scene: &Scene, rules: &Rules, rng: &mut Rng) -> i32 {
        let table = &rules.tables.relics;
        let family = &table[id].family;
        let held = scene.hero.build.family_count(family, table) as i32;
        let value = relic_value(&table[id], scene, rules) + held * VALUE_PER_FAMILY_RELIC;
        let value = value * i32::from(rng.between(TASTE_PERCENT)) / 100;
        if self.favoured_family.as_ref() == Some(family) && value >= 0 {
            value + FAVOURED_VALUE
        } else {
            value
        }
    }
}
