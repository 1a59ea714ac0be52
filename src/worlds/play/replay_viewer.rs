//! Watches a replay, with pause, speed and a timeline. The player's own run is left as it is.

use super::game_over::play_end_sound;
use crate::base::{Action, Controls, Direction, Outcome, TICKS_PER_SECOND, Ticks, WorldId, clock};
use crate::content::Problems;
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Cue, Pen, SCREEN, Tune, colour, draw_band_at};
use crate::replay::{MarkKind, Replay, Run, Timeline};
use crate::worlds::{Context, Placement, Session, Transition, World};

const MAX_SPEED: u32 = 16;
/// How long the help stays up after a key is pressed.
const HELP_TICKS: Ticks = 240;
const SKIP_TICKS: i32 = 10 * TICKS_PER_SECOND as i32;
/// The strip at the bottom of the screen, and the timeline's bar inside it.
const STRIP: PixelRect = SCREEN.part(0, SCREEN.height - 9, SCREEN.width, 9);
const BAR: PixelRect = STRIP.part(8, 2, STRIP.width - 16, 3);
/// A click below this seeks. It is well above the bar, so that a finger can hit it.
const SEEK_AREA_TOP: i32 = STRIP.y - 16;
/// The width, height and colour of each kind of mark.
const MARKS: [(MarkKind, i32, i32, Rgba); 3] = [
    (MarkKind::Room, 1, 3, colour::ICE),
    (MarkKind::Fight, 1, 3, colour::WHITE),
    (MarkKind::Boss, 2, 7, colour::RED),
];

#[derive(Clone, Copy)]
enum Command {
    Pause,
    Faster,
    Slower,
    Skip(i32),
    SeekTo(Ticks),
    Rewind,
    Overlay,
    Leave,
}

const KEYS: [(Action, Command); 9] = [
    (Action::Back, Command::Leave),
    (Action::Inventory, Command::Pause),
    (Action::Pause, Command::Pause),
    (Action::Move(Direction::Right), Command::Faster),
    (Action::Move(Direction::Left), Command::Slower),
    (Action::Move(Direction::Up), Command::Skip(SKIP_TICKS)),
    (Action::Move(Direction::Down), Command::Skip(-SKIP_TICKS)),
    (Action::StartOver, Command::Rewind),
    (Action::Overlay, Command::Overlay),
];

#[derive(PartialEq, Eq)]
enum PlaybackState {
    Playing,
    Paused,
    /// With the number of ticks since it finished.
    Finished(Ticks),
    /// The run differs from the recording, for this reason.
    Mismatched(String),
}

pub(in crate::worlds) struct ReplayViewer {
    timeline: Timeline,
    session: Session,
    state: PlaybackState,
    speed: u32,
    idle_ticks: Ticks,
    is_standalone: bool,
}

impl ReplayViewer {
    pub fn new(replay: Replay) -> Self {
        let (timeline, run) = Timeline::new(replay);
        let session = Session::new(run, &mut Vec::new());
        let state = PlaybackState::Playing;
        Self { timeline, session, state, speed: 1, idle_ticks: 0, is_standalone: false }
    }

    /// For a replay that the command line named. Reports then describe its run.
    pub fn standalone(replay: Replay) -> Self {
        Self { is_standalone: true, ..Self::new(replay) }
    }

    fn step(&mut self, cues: &mut Vec<Cue>) {
        match self.timeline.next_input(&self.session.run) {
            Ok(Some(input)) => self.session.step(input, cues),
            Ok(None) => {
                play_end_sound(&self.session.run, cues);
                self.state = PlaybackState::Finished(0);
            }
            Err(error) => self.stop_with(error),
        }
    }

    fn stop_with(&mut self, error: Problems) {
        self.state = PlaybackState::Mismatched(error.short_message());
    }

    /// The tick on screen or, during a seek, the one that will be.
    fn tick(&self) -> Ticks {
        self.timeline.seek_progress().map_or(self.session.run.ticks(), |(_, target)| target)
    }

    /// A paused replay stays paused.
    fn seek(&mut self, tick: Ticks) {
        self.timeline.start_seek(tick);
        if self.state != PlaybackState::Paused {
            self.state = PlaybackState::Playing;
        }
    }

    fn continue_seek(&mut self) {
        match self.timeline.continue_seek() {
            Ok(Some(run)) => {
                let shows_overlay = self.session.shows_overlay;
                self.session = Session::new(run, &mut Vec::new());
                self.session.shows_overlay = shows_overlay;
            }
            Ok(None) => {}
            Err(error) => self.stop_with(error),
        }
    }

    /// A click on the timeline seeks, and one on the picture pauses.
    fn click_command(&self, (x, y): (i32, i32)) -> Command {
        if y < SEEK_AREA_TOP {
            return Command::Pause;
        }
        let along = (x - BAR.x).clamp(0, BAR.width) as u32;
        Command::SeekTo(self.timeline.length().saturating_mul(along) / BAR.width as u32)
    }

    fn draw_timeline(&self, pen: &mut Pen<'_>) {
        let length = u64::from(self.timeline.length().max(1));
        let width_at = |tick: Ticks| (BAR.width as u64 * length.min(tick.into()) / length) as i32;
        let reached = self.timeline.seek_progress().map_or(self.tick(), |(reached, _)| reached);
        // Wide enough for any screen that it is docked in.
        let strip = STRIP.part(-STRIP.width, 0, 3 * STRIP.width, STRIP.height);
        pen.fill(strip, colour::INK);
        #[cfg(test)]
        pen.frame.hide_words(pen.area_on_screen(strip));
        pen.fill(BAR, colour::SLATE);
        pen.fill(BAR.part(0, 0, width_at(reached), BAR.height), colour::GOLD);
        // Bosses are drawn last, so that the fight that they are in does not cover them.
        for (kind, width, height, tint) in MARKS {
            for &(tick, _) in self.timeline.marks().iter().filter(|mark| mark.1 == kind) {
                pen.fill(BAR.part(width_at(tick), BAR.height + 3 - height, width, height), tint);
            }
        }
        pen.fill(BAR.part(width_at(self.tick()) - 1, -2, 3, BAR.height + 4), colour::WHITE);
    }
}

impl World for ReplayViewer {
    fn id(&self) -> WorldId {
        WorldId::Replay
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.idle_ticks = if controls.is_idle() { self.idle_ticks + 1 } else { 0 };
        let click = controls.clicked().map(|pixel| self.click_command(pixel));
        for command in controls.commands(&KEYS).chain(click) {
            match (command, &self.state) {
                (Command::Pause, PlaybackState::Playing) => self.state = PlaybackState::Paused,
                (Command::Pause, PlaybackState::Paused) => self.state = PlaybackState::Playing,
                (Command::Pause, _) => {}
                (Command::Faster, _) => self.speed = (self.speed * 2).min(MAX_SPEED),
                (Command::Slower, _) => self.speed = (self.speed / 2).max(1),
                (Command::Skip(ticks), _) => self.seek(self.tick().saturating_add_signed(ticks)),
                (Command::SeekTo(tick), _) => self.seek(tick),
                (Command::Rewind, _) => {
                    self.timeline.start_seek(0);
                    self.state = PlaybackState::Playing;
                }
                (Command::Overlay, _) => self.session.shows_overlay ^= true,
                (Command::Leave, _) => return Some(Transition::Pop),
            }
        }
        self.continue_seek();
        self.timeline.scan_ahead();
        if let PlaybackState::Finished(age) = &mut self.state {
            *age += 1;
            self.session.animate();
        }
        for _ in 0..self.speed {
            if self.state == PlaybackState::Playing && self.timeline.seek_progress().is_none() {
                self.step(&mut ctx.cues);
            }
        }
        None
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        let run = &self.session.run;
        match self.state {
            PlaybackState::Finished(age) if run.outcome() != Outcome::Running => {
                self.session.draw_run_end(age, pen);
            }
            _ => self.session.draw(pen),
        }
        let progress = format!("{} of {}", clock(self.tick()), clock(self.timeline.length()));
        let (again, leave) = (pen.key(Action::StartOver), pen.key(Action::Back));
        let [slower, faster, back, forward] =
            [Direction::Left, Direction::Right, Direction::Down, Direction::Up]
                .map(|way| pen.key(Action::Move(way)));
        let pause =
            if pen.key(Action::Inventory) == leave { Action::Pause } else { Action::Inventory };
        let keys = format!(
            "{slower}/{faster} speed, {back}/{forward} seek\n{} pause, {leave} leave",
            pen.key(pause)
        );
        let help = if self.idle_ticks < HELP_TICKS { &keys } else { "" };
        let (heading, detail) = match &self.state {
            PlaybackState::Playing => (format!("Replay {progress}, x{}", self.speed), help),
            PlaybackState::Paused => (format!("Paused at {progress}"), &*keys),
            PlaybackState::Finished(_) => {
                (format!("The end. {again} watches again, {leave} leaves"), "")
            }
            PlaybackState::Mismatched(reason) => (
                format!("This replay does not match the recorded game from tick {}", run.ticks()),
                &**reason,
            ),
        };
        let pen = &mut pen.docked();
        self.draw_timeline(pen);
        draw_band_at(
            Direction::Down,
            &heading,
            colour::GOLD,
            detail,
            &mut pen.shifted(0, -STRIP.height),
        );
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        if self.state == PlaybackState::Playing { self.session.tune() } else { None }
    }

    fn on_focus_lost(&mut self, _: &Context) -> Option<Transition> {
        if self.state == PlaybackState::Playing {
            self.state = PlaybackState::Paused;
        }
        None
    }

    fn placement(&self) -> Placement {
        Placement::Docked
    }

    fn reported_run(&self) -> Option<&Run> {
        self.is_standalone.then_some(&self.session.run)
    }
}
