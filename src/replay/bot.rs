//! Bots that play with the same inputs as a person, finding their way from the loaded maps.

use super::{Game, Run};
use crate::adventure::bot::AdventureBot;
use crate::arcade::gauntlet::bot::GauntletBot;
use crate::arcade::maze::bot::MazeBot;
use crate::arcade::tanks::bot::TanksBot;
use crate::base::{Input, Rng};

#[derive(Debug)]
enum Brain {
    Adventure(Box<AdventureBot>),
    Gauntlet(GauntletBot),
    Maze(MazeBot),
    Tanks(TanksBot),
}

/// Plays a run. Give it a run whose [`Setup::bot`](crate::Setup::bot) is set.
#[derive(Debug)]
pub struct Bot {
    brain: Brain,
    rng: Rng,
}

impl Bot {
    /// A bot for this run, and no other.
    pub fn new(run: &Run) -> Self {
        let brain = match run.game {
            Game::Adventure(_) => Brain::Adventure(Box::default()),
            Game::Gauntlet(_) => Brain::Gauntlet(GauntletBot::default()),
            Game::Maze(_) => Brain::Maze(MazeBot::default()),
            Game::Tanks(_) => Brain::Tanks(TanksBot::default()),
        };
        Self { brain, rng: Rng::new(!run.setup.seed) }
    }

    /// The input for the run's next tick.
    pub fn input(&mut self, run: &Run) -> Input {
        let rng = &mut self.rng;
        match (&mut self.brain, &run.game) {
            (Brain::Adventure(bot), Game::Adventure(game)) => bot.input(game, rng),
            (Brain::Gauntlet(bot), Game::Gauntlet(game)) => bot.input(game, rng),
            (Brain::Maze(bot), Game::Maze(game)) => bot.input(game, rng),
            (Brain::Tanks(bot), Game::Tanks(game)) => bot.input(game, rng),
            // The run is not the one that this bot was made for.
            (Brain::Adventure(_) | Brain::Gauntlet(_) | Brain::Maze(_) | Brain::Tanks(_), _) => {
                Input::default()
            }
        }
    }
}
