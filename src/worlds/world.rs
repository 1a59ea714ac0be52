//! What every world does, and the transitions that it can ask the agent for.

use super::arcade::tanks::{Bulletin, Entrant};
use super::high_scores::Bookmark;
use super::{Launcher, Request};
use crate::base::{Controls, Mode};
use crate::profile::{SaveHandle, SaveSlot};
use crate::replay::{Replay, Run};
use crate::view::screens::ScoreSheet;
use crate::view::{Cue, Pen, Tune};

#[derive(Clone, Debug)]
pub(super) enum Transition {
    Title,
    Demo,
    ChooseWaves,
    Arcade,
    MazeStart,
    TanksMenu,
    TanksOnline(Box<Entrant>),
    /// A new run. If the mode has a save, the player is asked first.
    Begin(Request),
    /// A new run, which the player has agreed may take the place of a save.
    Replace(Box<Run>, SaveSlot),
    Continue(SaveSlot),
    Loaded(Box<Run>, SaveHandle),
    Options,
    /// Out of the run: to its game's menu, or to the shell if that is where it was started from.
    Leave,
    /// The present run again, from its start.
    Restart,
    /// Back to the run: playing it, or its ending if it is over.
    Resume,
    Inventory,
    PauseMenu,
    JumpMap,
    /// On from a run's result, to put a name to it.
    NameEntry,
    /// Back from name entry to the result.
    Result,
    HighScores(Bookmark),
    /// A score's replay, and then the high scores again.
    Watch(Box<Replay>, Bookmark),
    Quit,
}

impl Transition {
    /// To the menu that a mode is chosen from.
    pub fn menu_of(mode: Option<Mode>) -> Self {
        match mode {
            Some(Mode::Gauntlet) => Self::Arcade,
            Some(Mode::Maze) => Self::MazeStart,
            Some(Mode::Tanks) => Self::TanksMenu,
            Some(Mode::Dungeon | Mode::Dark | Mode::Survival) | None => Self::Title,
        }
    }
}

/// A screen. `Subject` is what it works on: a `Session` during a run, and the `Player` outside one.
pub(super) trait World<Subject> {
    /// What a report calls it.
    fn name(&self, subject: &Subject) -> &'static str;

    fn update(
        &mut self,
        subject: &mut Subject,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition>;

    fn draw(&self, subject: &Subject, pen: &mut Pen<'_>);

    fn tune(&self, subject: &Subject) -> Option<Tune>;

    /// Whether letter keys are letters, rather than what they are bound to.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether the key that quits does so here.
    fn heeds_quit(&self) -> bool {
        !self.is_typing()
    }

    /// Whether it is drawn with `Pen::inset`, and wants the mouse in the same pixels.
    fn is_inset(&self) -> bool {
        false
    }

    /// The table of scores that it shows, for a report.
    fn score_sheet(&self, _: &Subject) -> Option<ScoreSheet> {
        None
    }

    /// How its round on a tank server stands.
    fn bulletin(&self) -> Option<Bulletin> {
        None
    }

    /// Whether its run is the player's own, which an edit restarts and the speed option slows.
    fn is_live(&self) -> bool {
        true
    }

    /// Something has been saved to the files that the game was loaded from.
    fn refresh(&mut self, _: &Launcher) {}

    /// An ending that the player has come back to, and need not watch again.
    fn skip_to_the_end(&mut self) {}

    /// The window has lost focus.
    fn blur(&mut self) -> Option<Transition> {
        None
    }
}
