//! Gauntlet's runs before the referee.

use super::*;
use crate::base::{Mode, Outcome, Setup};
use crate::online::leaderboard::server::Limits;
use crate::replay::{Bot, Content, Run};

/// The bot's inputs, recorded as a player's would be.
fn first_win(level: Option<u8>) -> Run {
    let content = Content::load(&Pack::built_in(), Mode::Gauntlet).unwrap();
    let mut runs = (0..10).map(|seed| {
        let mut run = Run::start(&content, Setup { seed, level, ..Setup::default() }).unwrap();
        let mut bot = Bot::new(&run);
        while run.outcome() == Outcome::Running {
            run.step(bot.input(&run));
        }
        run
    });
    runs.find(|run| run.outcome() == Outcome::Won).unwrap()
}

#[test]
fn a_win_from_level_one_is_accepted_and_one_that_skipped_ahead_is_not() {
    let referee = Referee::new(&Pack::built_in(), Limits::default().work()).unwrap();
    let judge = |run: &Run| referee.verify(referee.read(&run.replay().to_bytes())?);
    let run = first_win(None);
    let verified = judge(&run).unwrap();
    assert_eq!((verified.upload.info.board.mode, verified.report), (Mode::Gauntlet, run.report()));

    let refusal = judge(&first_win(Some(6))).err().unwrap();
    assert!(format!("{refusal:?}").contains("custom start"), "{refusal:?}");
}
