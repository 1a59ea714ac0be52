//! The owner of the worlds, and the only thing that switches between them.

use std::sync::Arc;
use std::time::Duration;

use super::assists::Assists;
use super::autosave::Autosave;
use super::menu::Menu;
use super::play::Play;
use super::session::Session;
use super::theatre::Theatre;
use super::tidings::Tidings;
use super::workbench::Workbench;
use super::world::{Transition, World};
use super::{Launcher, Player};
use crate::base::{Action, Controls, Legend, Mode, Outcome, Ticks};
use crate::content::art::Atlas;
use crate::content::{KeyScript, Problems, Soundtrack, Stroke};
use crate::profile::{SaveHandle, SaveSlot, Settings};
use crate::replay::{Replay, Report, Run};
use crate::view::screens::ScoreSheet;
use crate::view::{Cue, Frame, Pen, Tune, Viewer};

pub(super) enum Active {
    /// Outside any run. The latest one is kept, to be reported and recorded.
    Front(Box<dyn World<Player>>, Option<Box<Session>>),
    InRun(Box<dyn World<Session>>, Box<Session>),
}

impl Active {
    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Front(_, session) => session.as_deref(),
            Self::InRun(_, session) => Some(session),
        }
    }
}

/// Evaluates an expression with the active world and its subject.
macro_rules! with_world {
    ($active:expr, $player:expr, |$world:ident, $subject:ident| $body:expr) => {
        match $active {
            Active::Front($world, _) => {
                let $subject = $player;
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
    pub player: Player,
    /// Whether the window is nearer 16:9 than 4:3.
    pub is_wide: bool,
    /// Whether the first debug key of a ranked run needs a second press. A key script needs none.
    pub confirms_debug_keys: bool,
    /// Whether the present run was asked for on the command line.
    pub(super) came_from_shell: bool,
    pub(super) tidings: Tidings,
    pub(super) active: Active,
    pub(super) workbench: Option<Workbench>,
    new_soundtrack: Option<Soundtrack>,
    /// Whether the latest tick moved the player's run on.
    is_playing: bool,
    pub(super) cues: Vec<Cue>,
    wants_to_quit: bool,
}

impl GameStateAgent {
    /// At the title screen.
    pub fn new(launcher: Launcher, atlas: Arc<Atlas>) -> Self {
        let player = Player::open(launcher.home.open_storage(), &launcher.home, &launcher.pack);
        Self::with_player(launcher, atlas, player)
    }

    pub(super) fn with_player(launcher: Launcher, atlas: Arc<Atlas>, player: Player) -> Self {
        let active = Active::Front(Box::new(Menu::new(&player)), None);
        Self {
            controls: Controls::default(),
            player,
            launcher,
            atlas,
            active,
            is_wide: false,
            confirms_debug_keys: false,
            came_from_shell: false,
            tidings: Tidings::default(),
            workbench: None,
            new_soundtrack: None,
            is_playing: false,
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

    /// Goes straight into a mode, and gives any warnings about its files.
    pub fn launch(&mut self, mode: Mode) -> Result<Problems, Problems> {
        self.launcher.room_mode = Some(mode);
        let (run, warnings) = self.launcher.launch(mode.into(), self.player.settings())?;
        // The maze keeps its level by itself, and it would be a custom start in Gauntlet.
        self.launcher.setup.level.take_if(|_| mode == Mode::Maze);
        self.begin(run, None);
        self.came_from_shell = true;
        Ok(warnings)
    }

    /// Finishes whatever must not be lost when the game closes.
    pub fn close(&mut self) {
        self.keep_the_save(true);
        self.player.flush();
        eprint!("{}", self.player.take_troubles());
    }

    pub(super) fn keep_the_save(&mut self, is_leaving: bool) {
        if let Active::InRun(_, session) = &mut self.active {
            session.save(&mut self.player, is_leaving);
        }
    }

    /// How fast ticks should come, in percent. Only play is slowed, and never a menu.
    pub fn speed(&self) -> u16 {
        if self.is_playing { self.player.settings().speed.get() } else { Settings::USUAL_SPEED }
    }

    pub fn is_at_title(&self) -> bool {
        self.world_name() == Menu::NAME
    }

    /// The ticks so far of the run that the player has in hand.
    fn live_ticks(&self) -> Option<Ticks> {
        match &self.active {
            Active::InRun(world, session) if world.is_live() => Some(session.run.ticks()),
            _ => None,
        }
    }

    /// Plays a new run. It never replaces a save: if its slot has one, it is saved beside that.
    pub(super) fn play_in_slot(&mut self, run: Run, slot: SaveSlot) {
        let mut session = Session::new(run, &mut self.cues);
        if Autosave::applies_to(&session.run) {
            session.start_saving(Autosave::for_new_run(SaveHandle::new(slot)));
        }
        self.active = Active::InRun(Box::new(Play::default()), Box::new(session));
        self.switch(Transition::Resume);
    }

    pub fn watch(&mut self, replay: Replay) {
        let (theatre, session) = Theatre::open(replay, &mut self.cues);
        self.active = Active::InRun(Box::new(theatre), Box::new(session));
    }

    /// One sixtieth of a second, and the sounds that it made.
    pub fn tick(&mut self) -> impl Iterator<Item = Cue> {
        self.player.poll();
        self.tidings.complain(&self.player.take_troubles());
        self.tidings.tick();
        self.controls.legend.bindings = self.player.settings().controls;
        self.reload();
        self.inset_mouse();
        if let Active::InRun(_, session) = &mut self.active {
            Assists::of(&self.launcher, self.player.settings()).apply(session);
            session.allows_debug_keys = self.player.settings().debug_keys;
            session.confirms_debug_keys = self.confirms_debug_keys;
        }
        let ticks_before = self.live_ticks();
        let is_typing = self.is_typing();
        if self.controls.did(Action::Fullscreen) && !is_typing {
            self.player.change_settings(|settings| settings.fullscreen ^= true);
        }
        let heeds_quit = with_world!(&self.active, (), |world, _subject| world.heeds_quit());
        let (controls, cues) = (&self.controls, &mut self.cues);
        let transition = if controls.did(Action::Quit) && heeds_quit {
            Some(Transition::Quit)
        } else {
            with_world!(&mut self.active, &mut self.player, |world, subject| world
                .update(subject, controls, cues))
        };
        self.controls.end_tick();
        self.is_playing = self.live_ticks() != ticks_before;
        self.keep_the_save(false);
        transition.into_iter().for_each(|transition| self.switch(transition));
        let beeps = self.player.settings().low_health_beep;
        self.cues.drain(..).filter(move |&cue| beeps || cue != Cue::LowHealth)
    }

    /// Presses a script's keys, until it ends, the game quits or `is_done`.
    pub fn follow(&mut self, script: &KeyScript, mut is_done: impl FnMut(&Self) -> bool) {
        for stroke in script.strokes() {
            let (keys, ticks, click) = match &stroke {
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
                self.player.settle();
            }
        }
    }

    pub fn lose_focus(&mut self) {
        self.controls.release_unless(|_| false);
        let transition = with_world!(&mut self.active, (), |world, _subject| world.blur());
        transition.into_iter().for_each(|transition| self.switch(transition));
    }

    /// Pauses, if the player was using one.
    pub fn lose_gamepad(&mut self) {
        if std::mem::take(&mut self.controls.legend.is_pad) {
            self.lose_focus();
            self.tidings.tell("The gamepad was unplugged");
        }
    }

    /// Tells the overlay how long a frame takes.
    pub fn time_frame(&mut self, time: Duration) {
        if let Active::InRun(_, session) = &mut self.active {
            session.frame_time = Some(time);
        }
    }

    pub fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        let settings = self.player.settings();
        let viewer = Viewer {
            legend: Legend { bindings: settings.controls, ..self.controls.legend },
            reduced_flashing: settings.reduced_flashing,
            shakes: settings.screen_shake && !settings.reduced_flashing,
            // Only once the run has been marked for it.
            wide_light: settings.wide_light
                && self.latest_run().is_some_and(|run| run.unranked().is_some()),
            is_wide: self.is_wide,
            mouse: self.controls.mouse(),
        };
        let pen = &mut Pen::new(&mut frame, &self.atlas).for_viewer(&viewer);
        with_world!(&self.active, &self.player, |world, subject| world.draw(subject, pen));
        self.tidings.draw(pen);
        self.workbench.iter().for_each(|workbench| workbench.draw(pen));
        frame
    }

    pub fn tune(&self) -> Option<Tune> {
        with_world!(&self.active, &self.player, |world, subject| world.tune(subject))
    }

    pub fn quit(&mut self) {
        self.wants_to_quit = true;
    }

    pub fn is_typing(&self) -> bool {
        with_world!(&self.active, (), |world, _subject| world.is_typing())
    }

    pub fn world_name(&self) -> &'static str {
        with_world!(&self.active, &self.player, |world, subject| world.name(subject))
    }

    pub fn wants_to_quit(&self) -> bool {
        self.wants_to_quit
    }

    pub fn latest_run(&self) -> Option<&Run> {
        self.active.session().map(|session| &session.run)
    }

    pub fn report(&self) -> Report {
        Report {
            world: self.world_name().into(),
            ..self.latest_run().map_or_else(Report::before_any_run, Run::report)
        }
    }

    pub fn score_sheet(&self) -> Option<ScoreSheet> {
        with_world!(&self.active, &self.player, |world, subject| world.score_sheet(subject))
    }

    fn reload(&mut self) {
        let Some(workbench) = &mut self.workbench else { return };
        let live_run = match &self.active {
            // A ranked result is kept, as it has yet to be given a name.
            Active::InRun(world, session) if world.is_live() && !session.is_continued => {
                Some(&session.run)
                    .filter(|run| run.outcome() == Outcome::Running || run.unranked().is_some())
            }
            _ => None,
        };
        let Some(reloaded) = workbench.poll(&self.launcher, live_run) else { return };
        if reloaded.run.is_some() {
            self.keep_the_save(true);
        }
        if let Some((atlas, soundtrack)) = reloaded.media {
            (self.atlas, self.new_soundtrack) = (atlas.into(), Some(soundtrack));
        }
        with_world!(&mut self.active, (), |world, _subject| world.refresh(&self.launcher));
        if let (Some(run), Active::InRun(world, session)) = (reloaded.run, &mut self.active) {
            let is_paused = world.name(session) == "paused";
            **session = Session::new(run, &mut self.cues);
            self.switch(if is_paused { Transition::PauseMenu } else { Transition::Resume });
            self.tidings.tell("Reloaded");
        }
    }

    /// Puts the mouse into the pixels of a world that is laid out inside another's screen.
    fn inset_mouse(&mut self) {
        let is_inset = with_world!(&self.active, (), |world, _subject| world.is_inset());
        if is_inset && self.controls.pointed().is_some() {
            let ((left, top), zoom) = self.frame().inset();
            self.controls
                .map_mouse(|(x, y)| ((x - left).div_euclid(zoom), (y - top).div_euclid(zoom)));
        }
    }
}
