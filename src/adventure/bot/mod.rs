//! The bot for the dungeon, the dark and survival. It decides once per *step* of a few ticks.

mod aim;
mod dodging;
mod dungeon;
mod item_use;
mod lookahead;
mod melee;
mod pathfinder;
mod plan;
mod relic_choice;
mod relic_value;
mod room_goal;
mod shopping;
mod survival;
mod threats;

use std::collections::VecDeque;

use super::rules::{Adventure, ModeState, RoomTransition};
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
    #[cfg(native)]
    pub fn favouring(family: Option<String>) -> Self {
        let mut bot = Self::default();
        bot.survival_bot.relic_chooser.favoured_family = family;
        bot
    }

    pub fn input(&mut self, game: &Adventure, rng: &mut Rng) -> Input {
        match &game.mode_state {
            ModeState::Dungeon(state) if !matches!(state.transition, RoomTransition::Playing) => {
                self.planned.clear()
            }
            _ if !self.planned.is_empty() => {}
            ModeState::Dungeon(dungeon) => {
                let steps = self.dungeon_bot.next_steps(game, dungeon, rng);
                self.planned.extend(steps.into_iter().flat_map(step_inputs));
            }
            ModeState::Survival(survival) => return self.survival_bot.input(game, survival, rng),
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
