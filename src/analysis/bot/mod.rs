//! Bots that play with the same inputs as a person, finding their way from the loaded maps.

mod aim;
mod chore;
mod explorer;
mod foresight;
mod pathfinder;
mod shopper;
mod survivor;

use std::collections::VecDeque;

use self::explorer::Explorer;
use self::pathfinder::Pathfinder;
use self::survivor::Survivor;
use crate::base::{Dice, Input};
use crate::replay::Run;
use crate::sim::{Director, Passage};

/// A bot decides this often. It is short enough that the hero never walks past a turning.
const STEP_TICKS: usize = 3;

/// Plays a run. Give it a run whose [`Setup::bot`](crate::Setup::bot) is set.
#[derive(Debug)]
pub struct Bot {
    planned: VecDeque<Input>,
    pathfinder: Pathfinder,
    explorer: Explorer,
    survivor: Survivor,
    dice: Dice,
}

impl Bot {
    /// A bot for this run, and no other.
    pub fn new(run: &Run) -> Self {
        Self {
            planned: VecDeque::new(),
            pathfinder: Pathfinder::default(),
            explorer: Explorer::default(),
            survivor: Survivor::default(),
            dice: Dice::new(!run.setup.seed),
        }
    }

    /// The input for the run's next tick.
    pub fn input(&mut self, run: &Run) -> Input {
        let (scene, rules) = (&run.game.scene, &run.game.rules);
        match &run.game.director {
            Director::Dungeon(crawl) if !matches!(crawl.passage, Passage::Playing) => {
                self.planned.clear()
            }
            _ if !self.planned.is_empty() => {}
            Director::Dungeon(crawl) => {
                let chore = self.explorer.choose(crawl, scene, &mut self.pathfinder);
                let steps =
                    foresight::plan(chore, scene, rules, &mut self.pathfinder, &mut self.dice);
                self.planned.extend(steps.into_iter().flat_map(ticks_of));
            }
            Director::Survival(siege) => {
                let (step, times) = self.survivor.react(siege, scene, rules, &mut self.pathfinder, &mut self.dice);
                self.planned.extend(std::iter::repeat_n(step, times).flat_map(ticks_of));
            }
        }
        self.planned.pop_front().unwrap_or_default()
    }
}

/// One decision as inputs: its buttons are pressed once, and its direction is held.
fn ticks_of(step: Input) -> [Input; STEP_TICKS] {
    let mut ticks = [Input { walk: step.walk, ..Input::default() }; STEP_TICKS];
    ticks[0] = step;
    ticks
}

#[cfg(test)]
mod tests;
