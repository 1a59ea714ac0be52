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
use crate::base::{Dice, Input};
use crate::replay::{AnyGame, Run};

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
        let brain = match run.game {
            AnyGame::Adventure(_) => Brain::Quest(Box::default()),
            AnyGame::Gauntlet(_) => Brain::Gauntlet(GauntletBot::default()),
            AnyGame::Maze(_) => Brain::Maze(MazeBot::default()),
            AnyGame::Tanks(_) => Brain::Tanks(TanksBot::default()),
        };
        Self { brain, dice: Dice::new(!run.setup.seed) }
    }

    /// The input for the run's next tick.
    pub fn input(&mut self, run: &Run) -> Input {
        let dice = &mut self.dice;
        match (&mut self.brain, &run.game) {
            (Brain::Quest(bot), AnyGame::Adventure(game)) => bot.input(game, dice),
            (Brain::Gauntlet(bot), AnyGame::Gauntlet(game)) => bot.input(game, dice),
            (Brain::Maze(bot), AnyGame::Maze(game)) => bot.input(game, dice),
            (Brain::Tanks(bot), AnyGame::Tanks(game)) => bot.input(game, dice),
            // The run is not the one that this bot was made for.
            (Brain::Quest(_) | Brain::Gauntlet(_) | Brain::Maze(_) | Brain::Tanks(_), _) => {
                Input::default()
            }
        }
    }
}

#[cfg(test)]
mod tests;
