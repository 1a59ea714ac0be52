//! Bots that play with the same inputs as a person, finding their way from the loaded maps.

mod aim;
mod dungeon;
mod gauntlet;
mod lookahead;
mod maze;
mod pathfinder;
pub(super) mod quest;
mod room_goal;
mod shopping;
mod survival;
mod tanks;

use self::gauntlet::GauntletBot;
use self::maze::MazeBot;
use self::quest::QuestBot;
use self::tanks::TanksBot;
use crate::base::{Dice, Input, Mode};
use crate::replay::Run;

#[derive(Debug)]
enum Brain {
    Quest(Box<QuestBot>),
    Gauntlet(GauntletBot),
    Maze(MazeBot),
    Tanks(TanksBot),
}

/// Plays a run. Give it a run whose [`Setup::bot`](crate::Setup::bot) is set.
#[derive(Debug)]
pub struct Bot {
    brain: Brain,
    dice: Dice,
}

impl Bot {
    /// A bot for this run, and no other.
    pub fn new(run: &Run) -> Self {
        let brain = match run.mode() {
            Mode::Dungeon | Mode::Dark | Mode::Survival => Brain::Quest(Box::default()),
            Mode::Gauntlet => Brain::Gauntlet(GauntletBot::default()),
            Mode::Maze => Brain::Maze(MazeBot::default()),
            Mode::Tanks => Brain::Tanks(TanksBot::default()),
        };
        Self { brain, dice: Dice::new(!run.setup.seed) }
    }

    /// The input for the run's next tick.
    pub fn input(&mut self, run: &Run) -> Input {
        let dice = &mut self.dice;
        let input = match &mut self.brain {
            Brain::Quest(bot) => run.game().map(|game| bot.input(game, dice)),
            Brain::Gauntlet(bot) => run.game().map(|game| bot.input(game, dice)),
            Brain::Maze(bot) => run.game().map(|game| bot.input(game, dice)),
            Brain::Tanks(bot) => run.game().map(|game| bot.input(game, dice)),
        };
        input.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests;
