//! The maze's start menu: its two levels, and the best score of each.

use crate::arcade::maze::view::{BestScore, StartScreen};
use crate::base::{Controls, Mode, Ticks, WorldId};
use crate::content::Problems;
use crate::online::leaderboard::outbox::SendStatus;
use crate::render::{Pen, Tune};
use crate::replay::Board;
use crate::worlds::menus::LoadErrorWorld;
use crate::worlds::scores::{HighScoresWorld, NameEntryWorld, ScoreCursor};
use crate::worlds::widgets::{List, back_pressed};
use crate::worlds::{Context, RunRequest, Transition, World};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    Play(u8),
    HighScores,
    NameLastRun,
    Back,
}

pub(in crate::worlds) struct MazeMenu {
    list: List<Command>,
    bests: [Option<BestScore>; 2],
    /// The board of the level last played, at which the high scores open.
    board: Board,
    age: Ticks,
}

fn request(level: u8) -> RunRequest {
    RunRequest { level: Some(level), ..Mode::Maze.into() }
}

impl MazeMenu {
    /// Gives the menu or, if the maze does not load, the error.
    pub fn open(ctx: &Context) -> Box<dyn World> {
        match Self::new(ctx) {
            Ok(menu) => Box::new(menu),
            Err(problems) => Box::new(LoadErrorWorld::new(&problems)),
        }
    }

    fn new(ctx: &Context) -> Result<Self, Problems> {
        let scores = &ctx.profile.scores;
        let mut last_level = 1;
        let mut last_score = None;
        if let Some(session) = &ctx.session
            && let Some(maze) = session.run.game.try_as_maze_ref()
        {
            last_level = maze.level;
            last_score = session.score_id.as_ref().and_then(|id| scores.entry(id));
        }
        let (mut next, _) = ctx.launcher.launch(request(last_level), ctx.profile.settings())?;
        let board = scores.board_of(&next.content, &next.setup);
        let bests = [1, 2].map(|level| {
            next.setup.level = Some(level);
            let board = scores.board_of(&next.content, &next.setup);
            let best = &scores.ranking(&board.id).into_iter().next()?.score;
            let time = next.game.try_as_maze_ref()?.data.table.time_at(best.ticks);
            Some(BestScore { score: best.score, time })
        });

        let mut choices = vec![
            ("Level 1", Command::Play(1)),
            ("Level 2", Command::Play(2)),
            ("High scores", Command::HighScores),
        ];
        // A server lists a run under one name only, so a sent score cannot be renamed.
        if last_score.is_some_and(|entry| entry.send_status() == SendStatus::Unsent) {
            choices.push(("Name your last run", Command::NameLastRun));
        }
        choices.push(("Back", Command::Back));
        let mut list = List::new(StartScreen::CHOICES, choices);
        list.move_to(|&command| command == Command::Play(last_level));
        Ok(Self { list, bests, board, age: 0 })
    }
}

impl World for MazeMenu {
    fn id(&self) -> WorldId {
        WorldId::MazeStart
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.age += 1;
        if back_pressed(controls, &mut ctx.cues) {
            return Some(Transition::Pop);
        }
        Some(match *self.list.update(controls, &mut ctx.cues)? {
            Command::Play(level) => ctx.launch(request(level)),
            Command::HighScores => {
                let cursor = ScoreCursor::at_board(self.board.clone());
                Transition::push(HighScoresWorld::new(ctx, cursor, "Maze"))
            }
            Command::NameLastRun => Transition::push(NameEntryWorld::new(ctx, Some("Maze"))?),
            Command::Back => Transition::Pop,
        })
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        let (level, hint) = match *self.list.current() {
            Command::Play(1) => (Some(1), "Eat every note. Coffee scares the ghosts"),
            Command::Play(level) => (Some(level), "The same library, by lantern light"),
            Command::HighScores => (None, "The best runs, and their replays"),
            Command::NameLastRun => (None, "It is kept here. With a name it can go online"),
            Command::Back => (None, "To the arcade"),
        };
        StartScreen { bests: self.bests, level, hint, clock: self.age }.draw(pen);
        self.list.draw(pen);
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        Some(Tune::MazeIntro)
    }

    fn on_resume(&mut self, ctx: &mut Context) -> Option<Transition> {
        Some(Transition::Replace(Self::open(ctx)))
    }
}
