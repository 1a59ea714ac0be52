//! Where each transition leads.

use super::agent::Active;
use super::arcade::{ArcadeMenu, gauntlet, maze, tanks};
use super::demo::Demo;
use super::ending::Ending;
use super::high_scores::HighScores;
use super::inventory::InventoryScreen;
use super::jump_map::JumpMap;
use super::menu::Menu;
use super::name_entry::NameEntry;
use super::notice::Notice;
use super::pause_menu::PauseMenu;
use super::play::Play;
use super::screening::Screening;
use super::session::Session;
use super::wave_menu::WaveMenu;
use super::workbench::Workbench;
use super::world::{Transition, World};
use super::{GameStateAgent, Player};
use crate::base::{Mode, Outcome};
use crate::replay::Run;
use crate::view::Cue;

/// The world in which a run is played or, if it is over, the one that shows how it ended.
fn world_for(session: &Session, cues: &mut Vec<Cue>) -> Box<dyn World<Session>> {
    match (session.run.mode(), session.run.outcome()) {
        (Mode::Gauntlet, _) => gauntlet::world_for(session, cues),
        (Mode::Maze, _) => maze::world_for(session, cues),
        (Mode::Tanks, _) => tanks::world_for(session, cues),
        (_, Outcome::Running) => Box::new(Play::default()),
        (_, Outcome::Won | Outcome::Lost) => Box::new(Ending::new(session, cues)),
    }
}

impl GameStateAgent {
    pub(super) fn switch(&mut self, transition: Transition) {
        self.controls.stop_repeating();
        let latest_mode = self.latest_run().map(Run::mode);
        match (transition, &mut self.active) {
            (Transition::Quit, _) => self.wants_to_quit = true,
            (Transition::Leave, _) if self.came_from_shell => self.wants_to_quit = true,
            (Transition::Leave, _) => self.switch(match latest_mode {
                Some(Mode::Gauntlet) => Transition::Arcade,
                Some(Mode::Maze) => Transition::MazeStart,
                Some(Mode::Tanks) => Transition::TanksMenu,
                _ => Transition::Title,
            }),
            (Transition::Title, _) => self.leave_for(Menu::new()),
            (Transition::ChooseWaves, _) => self.leave_for(WaveMenu::new(&self.launcher)),
            (Transition::Arcade, _) => self.leave_for(ArcadeMenu::at(latest_mode)),

            (Transition::MazeStart, _) => self.switch(Transition::Begin(Mode::Maze.into())),

            (Transition::Demo, _) => match self.launcher.demo() {
                Ok(run) => self.leave_for(Demo::new(run)),
                Err(_) => self.leave_for(Menu::new()),
            },

            (Transition::TanksMenu, _) => self.leave_for(tanks::TanksMenu::new()),
            (Transition::TanksOnline(entrant), _) => {
                self.leave_for(tanks::Online::new(*entrant, Transition::TanksMenu));
            }

            (Transition::Begin(request), _) => {
                match self.launcher.launch(request, self.player.settings()) {
                    Ok((run, _)) => self.play(run),
                    Err(problems) => self.leave_for(Notice::about(&problems)),
                }
            }
            (Transition::Restart, Active::InRun(_, session)) => {
                let run = self.launcher.again(&session.run, self.player.settings());
                self.play(run);
            }
            (Transition::Resume, Active::InRun(world, session)) => {
                *world = world_for(session, &mut self.cues);
            }
            (Transition::Inventory, Active::InRun(world, session)) => {
                if let Some(game) = session.game() {
                    *world = Box::new(InventoryScreen::new(game));
                }
            }
            (Transition::PauseMenu, Active::InRun(world, session)) => {
                *world = Box::new(PauseMenu::new(session));
            }
            (Transition::JumpMap, Active::InRun(world, session)) => {
                if let Some(map) = JumpMap::new(session) {
                    *world = Box::new(map);
                }
            }
            (
                Transition::NameEntry,
                Active::InRun(_, session) | Active::Front(_, Some(session)),
            ) => {
                let entry = NameEntry::new(&session.run, &self.player);
                self.leave_for(entry);
            }
            (Transition::Result, Active::Front(_, latest)) => {
                if let Some(session) = latest.take() {
                    let mut world = world_for(&session, &mut Vec::new());
                    world.skip_to_the_end();
                    self.active = Active::InRun(world, session);
                }
            }
            (Transition::HighScores(bookmark), _) => {
                let table = HighScores::new(bookmark, &mut self.player.scores);
                self.leave_for(table);
            }
            (Transition::Watch(replay, bookmark), _) => {
                self.leave_for(Screening::new(*replay, bookmark));
            }
            // Only a run's own worlds ask for the rest, and only name entry for the result.
            (_, Active::Front(..)) | (Transition::Result, _) => {}
        }
    }

    pub(super) fn leave_for(&mut self, world: impl World<Player> + 'static) {
        self.came_from_shell = false;
        self.workbench.iter_mut().for_each(Workbench::forget_the_run);
        let left = std::mem::replace(&mut self.active, Active::Front(Box::new(world), None));
        if let Active::Front(_, latest) = &mut self.active {
            *latest = match left {
                Active::Front(_, session) => session,
                Active::InRun(_, session) => Some(session),
            };
        }
    }
}
