//! Watches a replay, with pause and fast-forward. The player's own run is left as it is.

use super::game_over::play_end_sound;
use crate::base::{Action, Controls, Direction, Outcome, Ticks, WorldId, clock};
use crate::content::Problems;
use crate::render::{Cue, Pen, Tune, draw_band};
use crate::replay::{Playback, Replay, Run};
use crate::worlds::{Context, Session, Transition, World};

const MAX_SPEED: u32 = 16;
/// How long the help stays up after a key is pressed.
const HELP_TICKS: Ticks = 240;

#[derive(Clone, Copy)]
enum Command {
    Pause,
    Faster,
    Slower,
    Rewind,
    Overlay,
    Leave,
}

const KEYS: [(Action, Command); 7] = [
    (Action::Back, Command::Leave),
    (Action::Inventory, Command::Pause),
    (Action::Pause, Command::Pause),
    (Action::Move(Direction::Right), Command::Faster),
    (Action::Move(Direction::Left), Command::Slower),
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
    playback: Playback,
    session: Session,
    state: PlaybackState,
    speed: u32,
    idle_ticks: Ticks,
    is_standalone: bool,
}

impl ReplayViewer {
    pub fn new(replay: Replay) -> Self {
        let mut playback = Playback::new(replay);
        let session = Session::new(playback.start(), &mut Vec::new());
        let state = PlaybackState::Playing;
        Self { playback, session, state, speed: 1, idle_ticks: 0, is_standalone: false }
    }

    /// For a replay that the command line named. Reports then describe its run.
    pub fn standalone(replay: Replay) -> Self {
        Self { is_standalone: true, ..Self::new(replay) }
    }

    fn step(&mut self, cues: &mut Vec<Cue>) {
        match self.playback.next_input(&self.session.run) {
            Ok(Some(input)) => self.session.step(input, cues),
            Ok(None) => {
                play_end_sound(&self.session.run, cues);
                self.state = PlaybackState::Finished(0);
            }
            Err(error) => {
                self.state = PlaybackState::Mismatched(Problems::from(error).short_message())
            }
        }
    }
}

impl World for ReplayViewer {
    fn id(&self) -> WorldId {
        WorldId::Replay
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.idle_ticks = if controls.is_idle() { self.idle_ticks + 1 } else { 0 };
        for command in controls.commands(&KEYS) {
            match (command, &self.state) {
                (Command::Pause, PlaybackState::Playing) => self.state = PlaybackState::Paused,
                (Command::Pause, PlaybackState::Paused) => self.state = PlaybackState::Playing,
                (Command::Pause, _) => {}
                (Command::Faster, _) => self.speed = (self.speed * 2).min(MAX_SPEED),
                (Command::Slower, _) => self.speed = (self.speed / 2).max(1),
                (Command::Rewind, _) => {
                    self.session = Session::new(self.playback.start(), &mut ctx.cues);
                    self.state = PlaybackState::Playing;
                }
                (Command::Overlay, _) => self.session.shows_overlay ^= true,
                (Command::Leave, _) => return Some(Transition::Pop),
            }
        }
        if let PlaybackState::Finished(age) = &mut self.state {
            *age += 1;
            self.session.animate();
        }
        for _ in 0..self.speed {
            if self.state == PlaybackState::Playing {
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
        let progress = format!("{} of {}", clock(run.ticks()), clock(self.playback.length()));
        let (again, leave) = (pen.key(Action::StartOver), pen.key(Action::Back));
        let [slower, faster] =
            [Direction::Left, Direction::Right].map(|way| pen.key(Action::Move(way)));
        let pause =
            if pen.key(Action::Inventory) == leave { Action::Pause } else { Action::Inventory };
        let keys = format!("{} pause, {slower}/{faster} speed, {leave} leave", pen.key(pause));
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
        draw_band(&heading, detail, pen);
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

    fn reported_run(&self) -> Option<&Run> {
        self.is_standalone.then_some(&self.session.run)
    }
}
