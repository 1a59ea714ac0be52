//! The bot for the dungeon, the dark, survival and the Depths. It decides once per *step* of a few ticks.

mod aim;
mod dodging;
mod dungeon;
mod item_use;
mod lookahead;
mod melee;
mod pathfinder;
mod plan;
mod planner;
mod relic_choice;
mod relic_value;
mod room_goal;
mod shopping;
mod survival;
mod threats;

use std::collections::VecDeque;

use super::rules::{Adventure, Event, ModeState, RelicOffer, RoomTransition};
use crate::base::{Input, Rng};
use dungeon::DungeonBot;
use survival::SurvivalBot;

/// The length of a step. It is short enough that the hero never walks past a turn.
pub(super) const STEP_TICKS: usize = 3;

#[derive(Debug, Default)]
pub(crate) struct AdventureBot {
    planned: VecDeque<Input>,
    dungeon_bot: DungeonBot,
    survival_bot: SurvivalBot,
}

impl AdventureBot {
    /// A bot that takes this family's relics whenever it can.
    pub fn favouring(family: Option<String>) -> Self {
        let mut bot = Self::default();
        bot.survival_bot.relic_chooser.favoured_family = family;
        bot
    }

    pub fn input(&mut self, game: &Adventure, rng: &mut Rng) -> Input {
        if let Some(offer) = game.offer() {
            self.planned.clear();
            self.survival_bot.stop();
            let price = RelicOffer::reroll_price(game.rerolls(), &game.rules);
            return self.survival_bot.relic_chooser.input(
                offer,
                price,
                &game.scene,
                &game.rules,
                rng,
            );
        }
        if game.dungeon().is_some() && game.scene.events.contains(&Event::Arrived) {
            self.dungeon_bot = DungeonBot::default();
            self.survival_bot.forget_room();
        }
        match &game.mode_state {
            ModeState::Dungeon(state) if !matches!(state.transition, RoomTransition::Playing) => {
                self.planned.clear()
            }
            _ if !self.planned.is_empty() => {}
            ModeState::Dungeon(dungeon) => {
                let Some(steps) = self.dungeon_bot.next_steps(game, dungeon, rng) else {
                    return self.survival_bot.input(game, rng);
                };
                self.survival_bot.stop();
                self.planned.extend(steps.into_iter().flat_map(step_inputs));
            }
            ModeState::Survival(_) => return self.survival_bot.input(game, rng),
        }
        self.planned.pop_front().unwrap_or_default()
    }
}

/// The inputs for each tick of a step: buttons are pressed once, and the direction is held.
pub(super) fn step_inputs(step: Input) -> [Input; STEP_TICKS] {
    let mut ticks = [Input { walk: step.walk, ..Input::default() }; STEP_TICKS];
    ticks[0] = step;
    ticks
}

#[cfg(test)]
mod tests;
