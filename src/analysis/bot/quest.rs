//! The bot for the dungeon, the dark and survival. It decides once per *step* of a few ticks.

use std::collections::VecDeque;

use super::dungeon::DungeonBot;
use super::survival::SurvivalBot;
use crate::base::{Dice, Input};
use crate::sim::{Director, Game, Passage};

/// The length of a step. It is short enough that the hero never walks past a turn.
pub(super) const STEP_TICKS: usize = 3;

#[derive(Debug, Default)]
pub(crate) struct QuestBot {
    planned: VecDeque<Input>,
    dungeon_bot: DungeonBot,
    survival_bot: SurvivalBot,
}

impl QuestBot {
    pub fn input(&mut self, game: &Game, rng: &mut Dice) -> Input {
        match &game.director {
            Director::Dungeon(dungeon) if !matches!(dungeon.passage, Passage::Playing) => {
                self.planned.clear()
            }
            _ if !self.planned.is_empty() => {}
            Director::Dungeon(dungeon) => {
                let steps = self.dungeon_bot.next_steps(game, dungeon, rng);
                self.planned.extend(steps.into_iter().flat_map(step_inputs));
            }
            Director::Survival(survival) => {
                let (step, times) = self.survival_bot.next_step(game, survival, rng);
                self.planned.extend(std::iter::repeat_n(step, times).flat_map(step_inputs));
            }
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
