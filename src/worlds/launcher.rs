//! Starts runs, from the pack and the options that the game was opened with.

use std::hash::{BuildHasher, RandomState};

use crate::base::{Mode, Setup};
use crate::content::{Address, Choice, Content, Pack, Problems};
use crate::profile::Home;
use crate::replay::Run;

#[derive(Clone, Debug)]
pub(crate) struct Launcher {
    pub pack: Pack,
    pub choice: Choice,
    /// Every run's setup, but for its seed.
    pub setup: Setup,
    /// With none, each run gets a fresh one.
    pub seed: Option<u64>,
    pub home: Home,
}

impl Launcher {
    /// A new run, and any warnings about its files.
    pub fn launch(&self, mode: Mode, waves: Option<Address>) -> Result<(Run, Problems), Problems> {
        let choice = Choice { waves: waves.or(self.choice.waves.clone()), ..self.choice.clone() };
        let (content, warnings) = Content::load_chosen(&self.pack, mode, &choice)?;
        let setup = Setup { seed: self.next_seed(), ..self.setup_for(mode, &choice) };
        Ok((Run::start(&content, setup)?, warnings))
    }

    fn setup_for(&self, mode: Mode, choice: &Choice) -> Setup {
        let mut setup = self.setup.clone();
        if let Some(file) = &choice.room {
            setup.room = Some(file.stem().parse().unwrap_or_default());
        } else if mode == Mode::Survival {
            setup.room = None;
        }
        setup.wave = setup.wave.filter(|_| mode == Mode::Survival);
        setup
    }

    pub(super) fn again(&self, run: &Run) -> Run {
        let content = &run.content;
        // After a reload its own setup is that of the reload, and not of its beginning.
        let afresh =
            Setup { seed: self.next_seed(), ..self.setup_for(content.mode, &content.choice) };
        let at_the_entrance = Setup { room: None, ..afresh.clone() };
        Run::start(content, afresh).unwrap_or_else(|_| Run::begin(content.clone(), at_the_entrance))
    }

    pub(super) fn demo(&self) -> Result<Run, Problems> {
        let setup = Setup { seed: self.next_seed(), bot: true, ..Setup::default() };
        Run::start(&Content::load(&self.pack, Mode::Dungeon)?, setup)
    }

    fn next_seed(&self) -> u64 {
        // Small enough to be exact in any program that reads JSON.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 16)
    }
}
