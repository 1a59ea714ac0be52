//! `GameStateAgent` owns the stack of worlds. A platform gives it input, and asks it for frames.

#[cfg(native)]
mod native;
#[cfg(web)]
mod web;

#[cfg(feature = "interactive")]
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::codex::record_progress;
#[cfg(native)]
use super::hot_reload::HotReload;
use super::menus::MenuWorld;
use super::play::{Assists, ReplayViewer};
use super::widgets::Toasts;
use super::{Context, Launcher, Placement, Profile, Transition, World};
use crate::base::{Action, Controls, KeyLabels, Outcome, WorldId};
use crate::content::art::Atlas;
#[cfg(feature = "interactive")]
use crate::content::{Pack, Problems};
use crate::profile::Storage;
use crate::render::{Cue, Frame, Pen, Tune, ViewOptions};
use crate::replay::{Replay, Report, Run};

pub(crate) struct GameStateAgent {
    pub ctx: Context,
    /// The platform puts key and mouse events here between ticks.
    pub controls: Controls,
    pub atlas: Arc<Atlas>,
    /// Whether the window is nearer 16:9 than 4:3.
    pub is_wide: bool,
    /// How long the last frame took, for the debug overlay.
    pub frame_time: Option<Duration>,
    /// The sound as it was last reloaded, for the platform to take. `atlas` changes at the same time.
    pub new_soundtrack: Option<crate::content::Soundtrack>,
    /// Never empty. The last world is the active one.
    stack: Vec<Box<dyn World>>,
    toasts: Toasts,
    #[cfg(native)]
    hot_reload: Option<HotReload>,
    /// Whether the latest tick advanced the player's run.
    is_playing: bool,
    wants_to_quit: bool,
}

impl GameStateAgent {
    /// Starts at the title menu.
    pub fn new(launcher: Launcher, atlas: Arc<Atlas>, storage: Arc<dyn Storage>) -> Self {
        let ctx = Context::new(Profile::open(storage, &launcher.home, &launcher.pack), launcher);
        Self {
            stack: vec![Box::new(MenuWorld::new(&ctx))],
            ctx,
            controls: Controls::default(),
            atlas,
            is_wide: false,
            frame_time: None,
            new_soundtrack: None,
            toasts: Toasts::default(),
            #[cfg(native)]
            hot_reload: None,
            is_playing: false,
            wants_to_quit: false,
        }
    }

    pub fn watch_replay(&mut self, replay: Replay) {
        let title = self.ctx.go_to_title();
        self.apply(title);
        self.apply(Transition::push(ReplayViewer::standalone(replay)));
    }

    /// Starts survival on a wave file, and gives any warnings about it.
    #[cfg(feature = "interactive")]
    pub fn play_waves(&mut self, path: &Path) -> Result<Problems, Problems> {
        let (transition, warnings) = self.ctx.open_waves(path)?;
        self.apply(transition);
        Ok(warnings)
    }

    /// Uses a pack's folder or zip, and goes to the title menu.
    #[cfg(feature = "interactive")]
    pub fn open_pack(&mut self, path: &Path) -> Result<(), Problems> {
        self.ctx.use_pack(Pack::open(path)?)?;
        let title = self.ctx.go_to_title();
        self.apply(title);
        Ok(())
    }

    /// Advances by one sixtieth of a second, and gives the sounds to play.
    pub fn tick(&mut self) -> Vec<Cue> {
        self.ctx.profile.poll();
        self.toasts.show_error(&self.ctx.profile.take_problems());
        self.toasts.tick();
        self.controls.key_labels.bindings = self.ctx.profile.settings().controls;
        #[cfg(native)]
        self.reload_changed_files();
        self.convert_mouse();
        if self.controls.just_pressed(Action::Fullscreen) && !self.is_typing() {
            self.ctx.profile.change_settings(|settings| settings.fullscreen ^= true);
        }

        let is_in_run = self.world_id().is_in_run();
        let mut next_tick = None;
        if is_in_run {
            Assists::of(&self.ctx).apply(self.ctx.session_mut());
            next_tick = Some(self.ctx.session().run.ticks() + 1);
        }
        let transition =
            if self.controls.just_pressed(Action::Quit) && self.world().allows_quit_key() {
                Some(Transition::Quit)
            } else {
                top_mut(&mut self.stack).update(&mut self.ctx, &self.controls)
            };
        self.controls.end_tick();
        self.is_playing = is_in_run && next_tick == Some(self.ctx.session().run.ticks());
        if self.is_playing {
            self.update_codex();
        }
        if is_in_run {
            self.ctx.save(false);
        }
        match transition {
            Some(transition) => self.apply(transition),
            None => self.end_finished_run(),
        }

        let mut cues = std::mem::take(&mut self.ctx.cues);
        if !self.ctx.profile.settings().low_health_beep {
            cues.retain(|&cue| cue != Cue::LowHealth);
        }
        cues
    }

    /// The demo and the replay viewer have sessions of their own, so they add nothing.
    fn update_codex(&mut self) {
        let Some(session) = &self.ctx.session else { return };
        for feat in record_progress(&session.run, &mut self.ctx.profile.codex) {
            self.toasts.show_feat(feat);
            self.ctx.play_sound(Cue::Feat);
        }
    }

    /// The only place where the stack changes.
    pub(super) fn apply(&mut self, transition: Transition) {
        self.controls.stop_repeating();
        self.toasts.drop_messages();
        if let Some((atlas, soundtrack)) = self.ctx.new_media.take() {
            self.atlas = atlas.into();
            self.new_soundtrack = Some(soundtrack);
        }
        match transition {
            Transition::Push(world) => self.stack.push(world),
            Transition::Pop if self.stack.len() > 1 => {
                self.stack.pop();
                if let Some(next) = top_mut(&mut self.stack).on_resume(&mut self.ctx) {
                    self.apply(next);
                }
            }
            Transition::Replace(world) => *top_mut(&mut self.stack) = world,
            Transition::ReplaceAll(worlds) => self.stack = worlds,
            Transition::Pop | Transition::Quit => self.quit(),
        }
        if self.world_id().is_in_run() {
            self.end_finished_run();
        } else {
            self.ctx.save(true);
            #[cfg(native)]
            if let Some(hot_reload) = &mut self.hot_reload {
                hot_reload.clear_run_error();
            }
        }
    }

    /// Replaces a playing world with its game-over world once the run is over.
    fn end_finished_run(&mut self) {
        if self.world_id().is_play() && self.ctx.session().run.outcome() != Outcome::Running {
            self.ctx.save(false);
            let game_over = self.ctx.game_over_world();
            self.apply(Transition::Replace(game_over));
        }
    }

    pub fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        let settings = self.ctx.profile.settings();
        let options = ViewOptions {
            key_labels: KeyLabels { bindings: settings.controls, ..self.controls.key_labels },
            reduced_flashing: settings.reduced_flashing,
            screen_shake: settings.screen_shake && !settings.reduced_flashing,
            // The wider light is an assist, so it shows only once the run is unranked.
            wide_light: settings.wide_light
                && self.latest_run().is_some_and(|run| run.unranked().is_some()),
            is_wide: self.is_wide,
            mouse: self.controls.mouse(),
            frame_time: self.frame_time,
        };
        let pen = &mut Pen::new(&mut frame, &self.atlas).with_view_options(&options);
        self.world().draw(&self.ctx, pen);
        self.toasts.draw(pen);
        #[cfg(native)]
        if let Some(hot_reload) = &self.hot_reload {
            hot_reload.draw(pen);
        }
        frame
    }

    /// Takes the window's width over its height.
    #[cfg(feature = "interactive")]
    pub fn set_aspect(&mut self, aspect: f32) {
        /// Halfway between 4:3 and 16:9.
        const MIN_WIDE_ASPECT: f32 = 1.55;
        self.is_wide = aspect > MIN_WIDE_ASPECT;
    }

    pub fn tune(&self) -> Option<Tune> {
        self.world().tune(&self.ctx)
    }

    /// How fast ticks should come, in percent. The speed option slows play, but not menus.
    #[cfg(feature = "interactive")]
    pub fn speed(&self) -> u16 {
        let chosen = self.ctx.profile.settings().speed.get();
        if self.is_playing { chosen } else { crate::profile::Settings::DEFAULT_SPEED }
    }

    pub fn lose_focus(&mut self) {
        self.controls.release_unless(|_| false);
        if let Some(transition) = top_mut(&mut self.stack).on_focus_lost(&self.ctx) {
            self.apply(transition);
        }
    }

    /// Pauses, if the player was using a gamepad.
    #[cfg(feature = "interactive")]
    pub fn lose_gamepad(&mut self) {
        if std::mem::take(&mut self.controls.key_labels.is_pad) {
            self.lose_focus();
            self.show_message("The gamepad was unplugged");
        }
    }

    #[cfg(feature = "interactive")]
    pub fn show_message(&mut self, message: &'static str) {
        self.toasts.show_message(message);
    }

    pub fn quit(&mut self) {
        self.wants_to_quit = true;
    }

    pub fn wants_to_quit(&self) -> bool {
        self.wants_to_quit
    }

    fn world(&self) -> &dyn World {
        &**self.stack.last().expect("the stack is never empty")
    }

    pub fn world_id(&self) -> WorldId {
        self.world().id()
    }

    pub fn is_typing(&self) -> bool {
        self.world().is_typing()
    }

    pub fn latest_run(&self) -> Option<&Run> {
        self.world().reported_run().or(self.ctx.session.as_ref().map(|session| &session.run))
    }

    pub fn report(&self) -> Report {
        let report = self.latest_run().map_or_else(Report::before_any_run, Run::report);
        Report { world: self.world_id().to_string(), ..report }
    }

    /// Converts the mouse to the pixels of a world that is laid out inside a larger screen.
    fn convert_mouse(&mut self) {
        let placement = self.world().placement();
        if placement != Placement::Full && self.controls.hovered().is_some() {
            let frame = self.frame();
            let ((left, top), zoom) =
                if placement == Placement::Inset { frame.inset() } else { frame.dock() };
            self.controls
                .map_mouse(|(x, y)| ((x - left).div_euclid(zoom), (y - top).div_euclid(zoom)));
        }
    }
}

fn top_mut(stack: &mut [Box<dyn World>]) -> &mut Box<dyn World> {
    stack.last_mut().expect("the stack is never empty")
}
