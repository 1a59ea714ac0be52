//! Where each transition leads.

use super::agent::Active;
use super::arcade::{ArcadeMenu, gauntlet, maze, tanks};
use super::assists::Assists;
use super::autosave::Autosave;
use super::breather::Breather;
use super::crossroads::Crossroads;
use super::demo::Demo;
use super::ending::Ending;
use super::high_scores::HighScores;
use super::inventory::InventoryScreen;
use super::jump_map::JumpMap;
use super::menu::Menu;
use super::name_entry::NameEntry;
use super::notice::Notice;
use super::options::Options;
use super::pause_menu::PauseMenu;
use super::play::Play;
use super::screening::Screening;
use super::session::Session;
use super::wave_menu::WaveMenu;
use super::workbench::Workbench;
use super::world::{Transition, World};
use super::{GameStateAgent, Player};
use crate::base::{Mode, Outcome};
use crate::profile::SaveSlot;
use crate::replay::Run;
use crate::view::Cue;

/// The world in which a run is played or, if it is over, the one that shows how it ended.
fn world_for(session: &Session, cues: &mut Vec<Cue>) -> Box<dyn World<Session>> {
    let is_over = session.run.outcome() != Outcome::Running;
    match (session.run.mode(), is_over) {
        (Mode::Dungeon | Mode::Dark | Mode::Survival, false) => Box::new(Play::default()),
        (Mode::Gauntlet, false) => Box::new(gauntlet::PLAY),
        (Mode::Maze, false) => Box::new(maze::MazePlay::default()),
        (Mode::Tanks, false) => Box::new(tanks::PLAY),
        (Mode::Dungeon | Mode::Dark | Mode::Survival | Mode::Tanks, true) => {
            Box::new(Ending::new(session, cues))
        }
        (Mode::Gauntlet, true) => Box::new(gauntlet::Ending::new(&session.run, cues)),
        (Mode::Maze, true) => Box::new(maze::GameOver::new(session, cues)),
    }
}

/// For a run that ended a while ago.
fn ending_of(session: &Session) -> Box<dyn World<Session>> {
    let mut world = world_for(session, &mut Vec::new());
    world.skip_to_the_end();
    world
}

impl GameStateAgent {
    /// Plays a new run, having asked first if that would cost a save.
    pub(super) fn begin(&mut self, run: Run, slot: Option<SaveSlot>) {
        // The present run is saved first, so that its save is the one that is asked about.
        self.keep_the_save(true);
        let slot = slot.unwrap_or_else(|| SaveSlot::of(&run.content, &self.launcher.pack));
        if Autosave::applies_to(&run) && self.player.saves.slots().contains(&slot) {
            self.open_crossroads(slot, Some(run.into()));
        } else {
            self.play_in_slot(run, slot);
        }
    }

    fn open_crossroads(&mut self, slot: SaveSlot, fresh: Option<Box<Run>>) {
        let assists = Assists::of(&self.launcher, self.player.settings());
        let crossroads = Crossroads::new(slot, fresh, assists, &mut self.player.saves);
        self.leave_for(crossroads);
    }

    pub(super) fn switch(&mut self, transition: Transition) {
        self.controls.stop_repeating();
        self.tidings.drop_news();
        let latest_mode = self.latest_run().map(Run::mode);
        match (transition, &mut self.active) {
            (Transition::Quit, _) => self.quit(),
            (Transition::Leave, _) if self.came_from_shell => self.quit(),
            (Transition::Leave, _) => self.switch(Transition::menu_of(latest_mode)),
            (Transition::Title, _) => self.leave_for(Menu::new(&self.player)),
            (Transition::ChooseWaves, _) => self.leave_for(WaveMenu::new(&self.launcher)),
            (Transition::Arcade, _) => self.leave_for(ArcadeMenu::at(latest_mode)),
            (Transition::MazeStart, _) => self.open_maze(),
            (Transition::Result, _) if latest_mode == Some(Mode::Maze) => self.open_maze(),
            (Transition::Demo, _) => match self.launcher.demo() {
                Ok(run) => self.leave_for(Demo::new(run)),
                Err(_) => self.switch(Transition::Title),
            },
            (Transition::TanksMenu, _) => self.leave_for(tanks::TanksMenu::new()),
            (Transition::TanksOnline(entrant), _) => {
                self.leave_for(tanks::Online::new(*entrant, Transition::TanksMenu));
            }
            (Transition::Begin(request), _) => {
                match self.launcher.launch(request, self.player.settings()) {
                    Ok((run, _)) => self.begin(run, None),
                    Err(problems) => self.leave_for(Notice::about(&problems)),
                }
            }
            (Transition::Restart, Active::InRun(_, session)) => {
                let run = self.launcher.again(&session.run, self.player.settings());
                // In play, starting over takes two presses. After a fall it takes one, so it asks.
                if !session.run.can_revive() {
                    session.give_up(&mut self.player);
                }
                let slot = session.slot.clone();
                self.begin(run, slot);
            }
            (Transition::Replace(run, slot), _) => self.play_in_slot(*run, slot),
            (Transition::Continue(slot), _) => self.open_crossroads(slot, None),
            (Transition::Loaded(run, handle), _) => {
                let mut session = Session::new(*run, &mut Vec::new());
                session.start_saving(Autosave::for_loaded_run(handle, &session.run));
                session.is_continued = true;
                session.save(&mut self.player, false);
                let is_over = session.run.outcome() != Outcome::Running;
                let world =
                    if is_over { ending_of(&session) } else { Box::new(Breather::default()) };
                self.active = Active::InRun(world, session.into());
            }
            (Transition::Options, Active::Front(..)) => {
                self.leave_for(Options::new(Transition::Title))
            }
            (Transition::Options, Active::InRun(..)) => {
                let came_from_shell = self.came_from_shell;
                self.leave_for(Options::new(Transition::PauseMenu));
                self.came_from_shell = came_from_shell;
            }
            (Transition::Resume, Active::InRun(world, session)) => {
                if session.run.outcome() != Outcome::Running {
                    session.save(&mut self.player, false);
                }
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
                if let Some(entry) = NameEntry::new(session, &self.player) {
                    self.leave_for(entry);
                }
            }
            (back @ (Transition::Result | Transition::PauseMenu), Active::Front(_, latest)) => {
                if let Some(session) = latest.take() {
                    let is_result = matches!(back, Transition::Result);
                    let world = if is_result {
                        ending_of(&session)
                    } else {
                        Box::new(PauseMenu::new(&session))
                    };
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

    fn open_maze(&mut self) {
        match maze::MazeStart::new(&self.launcher, &self.player, self.active.session()) {
            Ok(start) => self.leave_for(start),
            Err(problems) => self.leave_for(Notice::about(&problems)),
        }
    }

    pub(super) fn leave_for(&mut self, world: impl World<Player> + 'static) {
        self.keep_the_save(true);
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
