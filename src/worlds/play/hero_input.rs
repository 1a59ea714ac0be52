//! Turns the player's keys into the hero's input for one tick.

use super::offer_input::OfferInput;
use crate::adventure::rules::Adventure;
use crate::base::{Action, Controls, Input, Order, Timer};

/// A dash that is pressed this long before it is ready still happens.
const EARLY_DASH_TICKS: u16 = 8;

#[derive(Default)]
pub(super) struct HeroInput {
    offer: OfferInput,
    early_dash: Timer,
    /// Whether the sword key's last press began a swing, and did not take a relic or buy a good.
    may_repeat_sword: bool,
}

impl HeroInput {
    pub fn read(&mut self, game: &Adventure, controls: &Controls) -> Input {
        let (sword, item) =
            (controls.just_pressed(Action::Sword), controls.just_pressed(Action::Item));
        let plain = Input { walk: controls.direction(), sword, item, ..Input::default() };
        if game.rules.survival().is_none() {
            return plain;
        }
        if let Some(offer) = game.offer() {
            self.may_repeat_sword &= !sword;
            return self.offer.read(offer, controls);
        }
        self.offer = OfferInput::default();
        if sword {
            self.may_repeat_sword = game.scene.good_in_reach(&game.rules).is_none();
        }
        let is_held = self.may_repeat_sword && controls.is_held(Action::Sword);
        let mut input = Input {
            strafe: controls.cross_direction(),
            sword: sword || (is_held && game.repeats_held_sword()),
            dash: self.dashes(game, controls),
            ..plain
        };
        if controls.just_pressed(Action::NextItem) {
            let inventory = &game.scene.hero.inventory;
            let next = inventory.next_item().filter(|&next| Some(next) != inventory.selected());
            input.order = next.map(Order::Select);
        }
        input
    }

    fn dashes(&mut self, game: &Adventure, controls: &Controls) -> bool {
        self.early_dash.tick();
        if controls.just_pressed(Action::Dash) {
            self.early_dash = Timer::new(EARLY_DASH_TICKS);
        }
        let dashes = self.early_dash.is_running() && game.scene.hero.can_dash(&game.rules);
        if dashes {
            self.early_dash = Timer::default();
        }
        dashes
    }
}
