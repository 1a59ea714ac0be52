//! The maze's start screen: its two levels, and the best score of each.

use crate::arcade::Maze;
use crate::base::{Controls, Mode, Ticks};
use crate::content::Problems;
use crate::online::Board;
use crate::online::outbox::Progress;
use crate::view::arcade::maze::{Best, StartScreen};
use crate::view::{Cue, Pen, Tune};
use crate::worlds::high_scores::Bookmark;
use crate::worlds::list::{List, backs_out};
use crate::worlds::session::Session;
use crate::worlds::world::{Transition, World};
use crate::worlds::{Launcher, Player, Request};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    Play(u8),
    HighScores,
    NameLastRun,
    Back,
}

pub(in crate::worlds) struct MazeStart {
    list: List<Command>,
    bests: [Option<Best>; 2],
    /// That of the level last played, at which the high scores open.
    board: Board,
    clock: Ticks,
}

fn request(level: u8) -> Request {
    Request { level: Some(level), ..Mode::Maze.into() }
}

impl MazeStart {
    pub fn new(
        launcher: &Launcher,
        player: &Player,
        latest: Option<&Session>,
    ) -> Result<Self, Problems> {
        let latest = latest.filter(|session| session.run.mode() == Mode::Maze);
        let played = latest.and_then(Session::game::<Maze>).map_or(1, |maze| maze.level);
        let (mut next, _) = launcher.launch(request(played), player.settings())?;
        let board = player.scores.board_of(&next.content, &next.setup);
        let bests = [1, 2].map(|level| {
            next.setup.level = Some(level);
            let board = player.scores.board_of(&next.content, &next.setup);
            let best = &player.scores.ranking(&board.id).into_iter().next()?.score;
            let time = next.game::<Maze>()?.data.table.time_at(best.ticks);
            Some(Best { score: best.score, time })
        });

        let kept = latest.and_then(|session| player.scores.entry(session.kept.as_ref()?));
        // A server knows a run by one name only.
        let can_be_named = kept.is_some_and(|entry| entry.progress() == Progress::Unsent);
        let choices = [
            Some(("Level 1", Command::Play(1))),
            Some(("Level 2", Command::Play(2))),
            Some(("High scores", Command::HighScores)),
            can_be_named.then_some(("Name your last run", Command::NameLastRun)),
            Some(("Back", Command::Back)),
        ];
        let mut list = List::new(StartScreen::CHOICES, choices.into_iter().flatten());
        list.move_to(|&command| command == Command::Play(played));
        Ok(Self { list, bests, board, clock: 0 })
    }
}

impl World<Player> for MazeStart {
    fn name(&self, _: &Player) -> &'static str {
        "maze_start"
    }

    fn update(
        &mut self,
        _: &mut Player,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.clock += 1;
        if backs_out(controls, cues) {
            return Some(Transition::Arcade);
        }
        Some(match *self.list.update(controls, cues)? {
            Command::Play(level) => Transition::Begin(request(level)),
            Command::HighScores => {
                Transition::HighScores(Bookmark::at_board(self.board.clone()).within(Mode::Maze))
            }
            Command::NameLastRun => Transition::NameEntry,
            Command::Back => Transition::Arcade,
        })
    }

    fn draw(&self, _: &Player, pen: &mut Pen<'_>) {
        let (level, hint) = match *self.list.current() {
            Command::Play(1) => (Some(1), "Eat every note. Coffee turns the tables"),
            Command::Play(level) => (Some(level), "The same library, by lantern light"),
            Command::HighScores => (None, "The best runs, and their replays"),
            Command::NameLastRun => (None, "It is kept here. With a name it can go online"),
            Command::Back => (None, "To the arcade"),
        };
        StartScreen { bests: self.bests, level, hint, clock: self.clock }.draw(pen);
        self.list.draw(pen);
    }

    fn tune(&self, _: &Player) -> Option<Tune> {
        Some(Tune::MazeIntro)
    }
}
