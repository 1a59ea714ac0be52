//! The bot of the dungeon, the dark and survival, which decides a few ticks at a time.

use std::collections::VecDeque;

use super::explorer::Explorer;
use super::foresight;
use super::pathfinder::Pathfinder;
use super::survivor::Survivor;
use crate::base::{Dice, Input};
use crate::sim::{Director, Game, Passage};

/// A bot decides this often. It is short enough that the hero never walks past a turning.
pub(super) const STEP_TICKS: usize = 3;

#[derive(Debug, Default)]
pub(super) struct QuestBot {
    planned: VecDeque<Input>,
    pathfinder: Pathfinder,
    explorer: Explorer,
    survivor: Survivor,
}

impl QuestBot {
    pub fn input(&mut self, game: &Game, dice: &mut Dice) -> Input {
        let (scene, rules) = (&game.scene, &game.rules);
        match &game.director {
            Director::Dungeon(crawl) if !matches!(crawl.passage, Passage::Playing) => {
                self.planned.clear()
            }
            _ if !self.planned.is_empty() => {}
            Director::Dungeon(crawl) => {
                let chore = self.explorer.choose(crawl, scene, &mut self.pathfinder);
                let steps = foresight::plan(chore, scene, rules, &mut self.pathfinder, dice);
                self.planned.extend(steps.into_iter().flat_map(ticks_of));
            }
            Director::Survival(siege) => {
                let (step, times) =
                    self.survivor.react(siege, scene, rules, &mut self.pathfinder, dice);
                self.planned.extend(std::iter::repeat_n(step, times).flat_map(ticks_of));
            }
        }
        self.planned.pop_front().unwrap_or_default()
    }
}

/// One decision as inputs: its buttons are pressed once, and its direction is held.
pub(super) fn ticks_of(step: Input) -> [Input; STEP_TICKS] {
    let mut ticks = [Input { walk: step.walk, ..Input::default() }; STEP_TICKS];
    ticks[0] = step;
    ticks
}
