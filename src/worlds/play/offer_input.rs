//! The input while relics are on offer. The rules know only buttons, so a click or a tap on a card
//! becomes the presses that take it.

use crate::adventure::rules::RelicOffer;
use crate::adventure::view::card_area;
use crate::base::{Action, Controls, Direction, Input};

#[derive(Default)]
pub(super) struct OfferInput {
    /// The card that the cursor is on its way to.
    target: Option<usize>,
    takes_target: bool,
    last: Input,
}

impl OfferInput {
    pub fn read(&mut self, offer: &RelicOffer, controls: &Controls) -> Input {
        let card_at = |pixel| (0..offer.relics.len()).find(|&card| card_area(card).contains(pixel));
        if offer.locked.is_running() || !controls.pressed_keys().is_empty() {
            (self.target, self.takes_target) = (None, false);
        } else if !self.takes_target
            && let Some(card) = controls.hovered().and_then(card_at)
        {
            (self.target, self.takes_target) = (Some(card), controls.clicked().is_some());
        }
        self.last = match self.target {
            None => from_keys(controls),
            // The rules act only when a button goes down, so each press is followed by a release.
            Some(_) if self.last != Input::default() => Input::default(),
            Some(card) if card < offer.cursor => Input::walk(Direction::Up),
            Some(card) if card > offer.cursor => Input::walk(Direction::Down),
            Some(_) => {
                self.target = None;
                Input { sword: std::mem::take(&mut self.takes_target), ..Input::default() }
            }
        };
        self.last
    }
}

fn from_keys(controls: &Controls) -> Input {
    let item = controls.just_pressed(Action::Item);
    let confirms = controls.just_pressed(Action::Confirm) && !item;
    let sword = controls.just_pressed(Action::Sword) || confirms;
    // Letting go of one direction must not move the cursor along another that is still held.
    Input { walk: controls.last_direction(), sword, item, ..Input::default() }
}
