//! Which worlds each mode has, and the stack that a run is played on.

use std::sync::Arc;

use super::arcade::{ArcadeMenu, ArcadeWorld, gauntlet, maze};
use super::autosave::Autosave;
use super::menus::{ContinuePrompt, DepthsMenu, LoadErrorWorld, MenuWorld, WaveMenu};
use super::play::{
    DarkWorld, DepthsWorld, GameOverWorld, PlayingWorld, ResumeCountdown, SurvivalWorld,
};
use super::{Context, RunRequest, Session, Transition, World};
use crate::base::{Mode, Outcome, Setup};
use crate::profile::{Rival, SaveHandle, SaveSlot};
use crate::render::Cue;
use crate::replay::{Board, Run};

type OpenMenu = fn(&Context) -> Box<dyn World>;

/// How to make each of a mode's worlds.
struct ModeWorlds {
    /// The menu that opens when the mode is chosen. Without one, a run starts at once.
    start_menu: Option<OpenMenu>,
    playing: fn() -> Box<dyn World>,
    game_over: fn(&mut Context) -> Box<dyn World>,
}

fn worlds_of(mode: Mode) -> ModeWorlds {
    let dungeon = ModeWorlds {
        start_menu: None,
        playing: || Box::new(PlayingWorld::default()),
        game_over: |ctx| Box::new(GameOverWorld::new(ctx)),
    };
    match mode {
        Mode::Dungeon => dungeon,
        Mode::Dark => ModeWorlds { playing: || Box::new(DarkWorld::default()), ..dungeon },
        Mode::Survival => ModeWorlds {
            start_menu: Some(|ctx| Box::new(WaveMenu::new(ctx))),
            playing: || Box::new(SurvivalWorld::default()),
            ..dungeon
        },
        Mode::Depths => ModeWorlds {
            start_menu: Some(|ctx| Box::new(DepthsMenu::new(ctx))),
            playing: || Box::new(DepthsWorld::default()),
            ..dungeon
        },
        Mode::Gauntlet => ModeWorlds {
            start_menu: None,
            playing: || Box::new(ArcadeWorld::GAUNTLET),
            game_over: |ctx| Box::new(gauntlet::GauntletGameOver::new(ctx)),
        },
        Mode::Maze => ModeWorlds {
            start_menu: Some(maze::MazeMenu::open),
            playing: || Box::new(maze::MazeWorld::default()),
            game_over: |ctx| Box::new(maze::MazeGameOver::new(ctx)),
        },
        Mode::Tanks => ModeWorlds {
            #[cfg(native)]
            start_menu: Some(|_| Box::new(super::arcade::tanks::TanksMenu::new())),
            // The browser has only the single-player game, so there is nothing to choose.
            #[cfg(web)]
            start_menu: None,
            playing: || Box::new(ArcadeWorld::TANKS),
            game_over: dungeon.game_over,
        },
    }
}

impl Context {
    pub(super) fn playing_world(&self) -> Box<dyn World> {
        (worlds_of(self.session().run.mode()).playing)()
    }

    pub(super) fn game_over_world(&mut self) -> Box<dyn World> {
        (worlds_of(self.session().run.mode()).game_over)(self)
    }

    /// The menus that lead to a mode, and that leaving it goes back through.
    pub(super) fn menus_of(&self, mode: Mode) -> Vec<Box<dyn World>> {
        let mut menus: Vec<Box<dyn World>> = vec![Box::new(MenuWorld::new(self))];
        if mode.info().arcade_picture.is_some() {
            menus.push(Box::new(ArcadeMenu::new(self)));
            menus.extend(worlds_of(mode).start_menu.map(|open| open(self)));
        }
        menus
    }

    /// Leaves the present run for the title menu.
    pub(super) fn go_to_title(&mut self) -> Transition {
        self.save(true);
        self.launcher.board_difficulty = None;
        Transition::ReplaceAll(vec![Box::new(MenuWorld::new(self))])
    }

    /// Opens a mode's start menu, or starts a run if it has none.
    pub(super) fn choose_mode(&mut self, mode: Mode) -> Transition {
        match worlds_of(mode).start_menu {
            Some(open) => Transition::Push(open(self)),
            None => self.launch(mode.into()),
        }
    }

    /// Loads and starts the run that a menu asks for.
    pub(super) fn launch(&mut self, request: RunRequest) -> Transition {
        self.is_command_line_run = false;
        self.launcher.board_difficulty = None;
        match self.launcher.launch(request, self.profile.settings()) {
            Ok((run, _)) => self.start_or_ask(run, None),
            Err(problems) => Transition::push(LoadErrorWorld::new(&problems)),
        }
    }

    /// Starts a new run. If its slot has a save, the player is asked first.
    pub(super) fn start_or_ask(&mut self, run: Run, slot: Option<SaveSlot>) -> Transition {
        self.start_race_or_ask(run, slot, None)
    }

    /// Like `start_or_ask`, for a run that may have a ghost.
    pub(super) fn start_race_or_ask(
        &mut self,
        run: Run,
        slot: Option<SaveSlot>,
        rival: Option<Arc<Rival>>,
    ) -> Transition {
        // The present run is saved first, so that its save is the one that is asked about.
        self.save(true);
        let slot = slot.unwrap_or_else(|| match run.setup.daily {
            Some(_) => SaveSlot::of_board(&Board::of(&run.content, &run.setup)),
            None => SaveSlot::of(&run.content, &self.launcher.pack),
        });
        if !Autosave::applies_to(&run) || !self.profile.saves.slots().contains(&slot) {
            return self.start(run, slot, rival);
        }
        let mut stack = self.menus_of(run.mode());
        stack.push(Box::new(ContinuePrompt::new(self, slot, Some(run.into())).with_rival(rival)));
        Transition::ReplaceAll(stack)
    }

    /// Starts a new run. It never replaces a save: if its slot has one, it is saved beside that.
    pub(super) fn start(
        &mut self,
        run: Run,
        slot: SaveSlot,
        rival: Option<Arc<Rival>>,
    ) -> Transition {
        let mut session = Session::new(run, &mut self.cues);
        session.start_comparing(rival.clone(), &self.profile);
        if Autosave::applies_to(&session.run) {
            session.start_saving(Autosave::for_new_run(SaveHandle::new(slot).with_rival(rival)));
        }
        Transition::ReplaceAll(self.stack_for(session))
    }

    /// Goes on with a run that has been loaded from a save.
    pub(super) fn continue_run(&mut self, run: Run, handle: SaveHandle) -> Transition {
        let mut session = Session::new(run, &mut Vec::new());
        session.start_comparing(handle.rival.clone(), &self.profile);
        session.start_saving(Autosave::for_loaded_run(handle, &session.run));
        session.is_continued = true;
        session.save(&mut self.profile, false);
        let mut stack = self.stack_for(session);
        let run = &self.session().run;
        if run.outcome() == Outcome::Running {
            stack.push(Box::new(ResumeCountdown::new(run.mode())));
        } else {
            stack.pop();
            stack.push(Box::new(GameOverWorld::without_fade(self)));
        }
        Transition::ReplaceAll(stack)
    }

    /// Makes a session the present one, and gives the stack that has its playing world on top.
    pub(super) fn stack_for(&mut self, session: Session) -> Vec<Box<dyn World>> {
        let mode = session.run.mode();
        self.session = Some(session);
        let mut stack = if self.is_command_line_run { Vec::new() } else { self.menus_of(mode) };
        stack.push(self.playing_world());
        stack
    }

    /// Handles the key that starts over. The first press asks for a second.
    pub(super) fn press_restart(&mut self) -> Option<Transition> {
        self.play_sound(Cue::MenuMove);
        self.session_mut().confirm_restart().then(|| self.restart())
    }

    /// Starts the present run again from its beginning.
    pub(super) fn restart(&mut self) -> Transition {
        let mut run = self.launcher.restart(&self.session().run, self.profile.settings());
        let rival = self.session().ghost.as_ref().map(|ghost| ghost.rival.clone());
        if rival.is_some() {
            // A race has no custom start, so its setup can be used again, with the present assists.
            let Setup { hearts, invincible, .. } = run.setup;
            run = Run::begin(
                run.content,
                Setup { hearts, invincible, ..self.session().run.setup.clone() },
            );
        }
        let slot = self.session().slot.clone();
        // After a death, starting over takes only one press, so the save stays and is asked about.
        if let Some(session) = self.session.as_mut().filter(|session| !session.run.can_revive()) {
            session.give_up(&mut self.profile);
        }
        self.start_race_or_ask(run, slot, rival)
    }
}
