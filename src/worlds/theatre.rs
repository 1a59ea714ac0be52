//! Watching a replay, with pause and fast-forward.

use super::ending::toll;
use super::session::Session;
use super::world::{Transition, World};
use crate::base::{Action, Controls, Direction, Outcome, Ticks, clock};
use crate::content::Problems;
use crate::replay::{Playback, Replay};
use crate::view::screens::draw_band;
use crate::view::{Cue, Pen, Tune};

const FASTEST: u32 = 16;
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
    (Action::Reset, Command::Rewind),
    (Action::Overlay, Command::Overlay),
];

enum Reel {
    Rolling,
    Paused,
    /// For this many ticks.
    Finished(Ticks),
    /// The run no longer matches the recording.
    Broken(String),
}

pub(super) struct Theatre {
    playback: Playback,
    reel: Reel,
    speed: u32,
    idle_ticks: Ticks,
}

impl Theatre {
    pub fn open(replay: Replay, cues: &mut Vec<Cue>) -> (Self, Session) {
        let mut playback = Playback::new(replay);
        let session = Session::new(playback.start(), cues);
        (Self { playback, reel: Reel::Rolling, speed: 1, idle_ticks: 0 }, session)
    }

    fn roll(&mut self, session: &mut Session, cues: &mut Vec<Cue>) {
        for _ in 0..self.speed {
            match self.playback.next_input(&session.run) {
                Ok(Some(input)) => session.step(input, cues),
                Ok(None) => {
                    if session.run.outcome() != Outcome::Running {
                        toll(&session.run, cues);
                    }
                    return self.reel = Reel::Finished(0);
                }
                Err(problem) => {
                    return self.reel = Reel::Broken(Problems::from(problem).headline());
                }
            }
        }
    }
}

impl World<Session> for Theatre {
    fn name(&self, _: &Session) -> &'static str {
        "replay"
    }

    fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.idle_ticks = if controls.is_idle() { self.idle_ticks + 1 } else { 0 };
        for command in controls.commands(&KEYS) {
            match (command, &self.reel) {
                (Command::Pause, Reel::Rolling) => self.reel = Reel::Paused,
                (Command::Pause, Reel::Paused) => self.reel = Reel::Rolling,
                (Command::Pause, _) => {}
                (Command::Faster, _) => self.speed = (self.speed * 2).min(FASTEST),
                (Command::Slower, _) => self.speed = (self.speed / 2).max(1),
                (Command::Rewind, _) => {
                    (*session, self.reel) =
                        (Session::new(self.playback.start(), cues), Reel::Rolling)
                }
                (Command::Overlay, _) => session.overlay = !session.overlay,
                (Command::Leave, _) => return Some(Transition::Title),
            }
        }
        match &mut self.reel {
            Reel::Rolling => self.roll(session, cues),
            Reel::Finished(age) => {
                *age += 1;
                session.idle();
            }
            Reel::Paused | Reel::Broken(_) => {}
        }
        None
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        let run = &session.run;
        match self.reel {
            Reel::Finished(age) if run.outcome() != Outcome::Running => {
                session.draw_finale(age, pen);
            }
            _ => session.draw(pen),
        }
        let progress = format!("{} of {}", clock(run.ticks()), clock(self.playback.length()));
        let [pause, slower, faster, again, leave] = [
            Action::Inventory,
            Action::Move(Direction::Left),
            Action::Move(Direction::Right),
            Action::Reset,
            Action::Back,
        ]
        .map(|action| pen.key(action));
        let pause = if pause == leave { pen.key(Action::Pause) } else { pause };
        let keys = format!("{pause} pause, {slower}/{faster} speed, {leave} leave");
        let help = if self.idle_ticks < HELP_TICKS { &keys } else { "" };
        match &self.reel {
            Reel::Rolling => draw_band(&format!("Replay {progress}, x{}", self.speed), help, pen),
            Reel::Paused => draw_band(&format!("Paused at {progress}"), &keys, pen),
            Reel::Finished(_) => {
                draw_band(&format!("The end. {again} watches again, {leave} leaves"), "", pen)
            }
            Reel::Broken(why) => draw_band("This replay has gone astray", why, pen),
        }
    }

    fn tune(&self, session: &Session) -> Option<Tune> {
        matches!(self.reel, Reel::Rolling).then(|| session.tune())?
    }

    fn is_live(&self) -> bool {
        false
    }

    fn blur(&mut self) -> Option<Transition> {
        if matches!(self.reel, Reel::Rolling) {
            self.reel = Reel::Paused;
        }
        None
    }
}
