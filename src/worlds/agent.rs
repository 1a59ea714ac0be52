//! The owner of the worlds, and the only thing that switches between them.

use std::sync::Arc;
use std::time::Duration;

use super::Launcher;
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
use super::theatre::Theatre;
use super::wave_menu::WaveMenu;
use super::workbench::Workbench;
use super::world::{Transition, World};
use crate::base::{Action, Controls};
use crate::content::art::Atlas;
use crate::content::{KeyScript, Soundtrack, Stroke};
use crate::online::outbox::Scorekeeper;
use crate::replay::{Playback, Replay, Report, Run};
use crate::sim::Outcome;
use crate::view::screens::ScoreSheet;
use crate::view::{Cue, Frame, Pen, Tune, colour};

enum Active {
    /// Outside any run. The latest one is kept, to be reported and recorded.
    Front(Box<dyn World<Scorekeeper>>, Option<Box<Session>>),
    InRun(Box<dyn World<Session>>, Box<Session>),
}

/// Evaluates an expression with the active world and its subject.
macro_rules! with_world {
    ($active:expr, $scores:expr, |$world:ident, $subject:ident| $body:expr) => {
        match $active {
            Active::Front($world, _) => {
                let $subject = $scores;
                $body
            }
            Active::InRun($world, $subject) => $body,
        }
    };
}

pub(crate) struct GameStateAgent {
    /// Keys and the mouse go in here between ticks.
    pub controls: Controls,
    pub launcher: Launcher,
    pub atlas: Arc<Atlas>,
    pub scores: Scorekeeper,
    active: Active,
    workbench: Option<Workbench>,
    new_soundtrack: Option<Soundtrack>,
    cues: Vec<Cue>,
    wants_to_quit: bool,
}

impl GameStateAgent {
    /// At the title screen.
    pub fn new(launcher: Launcher, atlas: Arc<Atlas>) -> Self {
        let active = Active::Front(Box::new(Menu::new()), None);
        Self {
            controls: Controls::default(),
            scores: Scorekeeper::open(&launcher.home, &launcher.pack),
            launcher,
            atlas,
            active,
            workbench: None,
            new_soundtrack: None,
            cues: Vec::new(),
            wants_to_quit: false,
        }
    }

    /// From now on, saving a file that was loaded from disk reloads it.
    pub fn watch_files(&mut self) -> notify::Result<()> {
        self.workbench = Some(Workbench::new(&self.launcher)?);
        Ok(())
    }

    /// The sound as it was last reloaded, once. `atlas` is replaced at the same time.
    pub fn take_new_soundtrack(&mut self) -> Option<Soundtrack> {
        self.new_soundtrack.take()
    }

    pub fn play(&mut self, run: Run) {
        let session = Session::new(run, &mut self.cues);
        self.active = Active::InRun(Box::new(Play::default()), Box::new(session));
        self.switch(Transition::Resume);
    }

    pub fn watch(&mut self, replay: Replay) {
        let mut playback = Playback::new(replay);
        let session = Session::new(playback.start(), &mut self.cues);
        self.active = Active::InRun(Box::new(Theatre::new(playback)), Box::new(session));
    }

    /// One sixtieth of a second, and the sounds that it made.
    pub fn tick(&mut self) -> impl Iterator<Item = Cue> {
        self.scores.poll();
        self.reload();
        let is_typing = with_world!(&self.active, (), |world, _subject| world.is_typing());
        let (controls, cues) = (&self.controls, &mut self.cues);
        let transition = if controls.did(Action::Quit) && !is_typing {
            Some(Transition::Quit)
        } else {
            with_world!(&mut self.active, &mut self.scores, |world, subject| world
                .update(subject, controls, cues))
        };
        self.controls.end_tick();
        transition.into_iter().for_each(|transition| self.switch(transition));
        self.cues.drain(..)
    }

    /// Presses a script's keys, until it ends, the game quits or `is_done`.
    pub fn follow(&mut self, script: &KeyScript, mut is_done: impl FnMut(&Self) -> bool) {
        for stroke in &script.strokes {
            let (keys, ticks, click) = match stroke {
                Stroke::Hold(keys, ticks) => (&keys[..], *ticks, None),
                &Stroke::Click(x, y) => (&[][..], 1, Some((x, y))),
            };
            self.controls.release_unless(|key| keys.contains(&key));
            keys.iter().for_each(|&key| self.controls.strike(key));
            click.into_iter().for_each(|pixel| self.controls.click(pixel));
            for _ in 0..ticks {
                if self.wants_to_quit || is_done(self) {
                    return;
                }
                self.tick().for_each(drop);
                // A script cannot look at the screen and wait, so its ticks wait for it.
                self.scores.settle();
            }
        }
    }

    pub fn lose_focus(&mut self) {
        self.controls.release_unless(|_| false);
        let transition = with_world!(&mut self.active, (), |world, _subject| world.blur());
        transition.into_iter().for_each(|transition| self.switch(transition));
    }

    /// Tells the overlay how long a frame takes.
    pub fn time_frame(&mut self, time: Duration) {
        if let Active::InRun(_, session) = &mut self.active {
            session.frame_time = Some(time);
        }
    }

    pub fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        let pen = &mut Pen::new(&mut frame, &self.atlas);
        with_world!(&self.active, &self.scores, |world, subject| world.draw(subject, pen));
        self.workbench.iter().for_each(|workbench| workbench.draw(pen));
        frame
    }

    pub fn tune(&self) -> Option<Tune> {
        with_world!(&self.active, &self.scores, |world, subject| world.tune(subject))
    }

    pub fn wants_to_quit(&self) -> bool {
        self.wants_to_quit
    }

    pub fn latest_run(&self) -> Option<&Run> {
        match &self.active {
            Active::Front(_, session) => session.as_ref().map(|session| &session.run),
            Active::InRun(_, session) => Some(&session.run),
        }
    }

    pub fn report(&self) -> Report {
        let world = with_world!(&self.active, &self.scores, |world, subject| world.name(subject));
        Report {
            world: world.into(),
            ..self.latest_run().map_or_else(Report::before_any_run, Run::report)
        }
    }

    pub fn score_sheet(&self) -> Option<ScoreSheet> {
        with_world!(&self.active, &self.scores, |world, subject| world.score_sheet(subject))
    }

    fn reload(&mut self) {
        let Some(workbench) = &mut self.workbench else { return };
        let live_run = match &self.active {
            // A ranked result is kept, as it has yet to be given a name.
            Active::InRun(world, session) if world.is_live() => Some(&session.run)
                .filter(|run| run.outcome() == Outcome::Running || run.game.unranked.is_some()),
            _ => None,
        };
        let Some(reloaded) = workbench.poll(&self.launcher, live_run) else { return };
        if let Some((atlas, soundtrack)) = reloaded.media {
            (self.atlas, self.new_soundtrack) = (atlas.into(), Some(soundtrack));
        }
        with_world!(&mut self.active, (), |world, _subject| world.refresh(&self.launcher));
        if let (Some(run), Active::InRun(world, session)) = (reloaded.run, &mut self.active) {
            let is_paused = world.name(session) == "paused";
            **session = Session::new(run, &mut self.cues);
            session.show.tell("Reloaded", colour::GREEN);
            self.switch(if is_paused { Transition::PauseMenu } else { Transition::Resume });
        }
    }

    fn switch(&mut self, transition: Transition) {
        match (transition, &mut self.active) {
            (Transition::Quit, _) => self.wants_to_quit = true,
            (Transition::Title, _) => self.leave_for(Menu::new()),
            (Transition::ChooseWaves, _) => self.leave_for(WaveMenu::new(&self.launcher)),
            (Transition::Demo, _) => match self.launcher.demo() {
                Ok(run) => self.leave_for(Demo::new(run)),
                Err(_) => self.leave_for(Menu::new()),
            },
            (Transition::Begin(mode, waves), _) => match self.launcher.launch(mode, waves) {
                Ok((run, _)) => self.play(run),
                Err(problems) => self.leave_for(Notice::about(&problems)),
            },
            (Transition::Restart, Active::InRun(_, session)) => {
                let run = self.launcher.again(&session.run);
                self.play(run);
            }
            (Transition::Resume, Active::InRun(world, session)) => {
                *world = match session.run.outcome() {
                    Outcome::Running => Box::new(Play::default()),
                    Outcome::Won | Outcome::Lost => Box::new(Ending::new(session, &mut self.cues)),
                };
            }
            (Transition::Inventory, Active::InRun(world, session)) => {
                *world = Box::new(InventoryScreen::new(session))
            }
            (Transition::PauseMenu, Active::InRun(world, session)) => {
                *world = Box::new(PauseMenu::new(session))
            }
            (Transition::JumpMap, Active::InRun(world, session)) => {
                if let Some(map) = JumpMap::new(session) {
                    *world = Box::new(map);
                }
            }
            (Transition::NameEntry, Active::InRun(_, session)) => {
                let entry = NameEntry::new(&session.run, &self.scores);
                self.leave_for(entry);
            }
            (Transition::Result, Active::Front(_, latest)) => {
                if let Some(session) = latest.take() {
                    self.active = Active::InRun(Box::new(Ending::revisited(&session)), session);
                }
            }
            (Transition::HighScores(bookmark), _) => {
                let table = HighScores::new(bookmark, &mut self.scores);
                self.leave_for(table);
            }
            (Transition::Watch(replay, bookmark), _) => {
                self.leave_for(Screening::new(*replay, bookmark));
            }
            // Only a run's own worlds ask for the rest, and only name entry for the result.
            (_, Active::Front(..)) | (Transition::Result, _) => {}
        }
    }

    fn leave_for(&mut self, world: impl World<Scorekeeper> + 'static) {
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
