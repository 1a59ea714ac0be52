//! The daily challenges, played from their menu.

use pollster::FutureExt;

use crate::base::{Daily, DailySource, Date, Mode, Setup};
use crate::content::Pack;
use crate::online::leaderboard::outbox::testing::{RelayMode, TestServer};
use crate::online::leaderboard::{BoardContent, Client};
use crate::worlds::tester::{Tester, play_with_bot};

impl Tester {
    /// Ends the run from the pause menu, and skips the fade.
    pub(super) fn end_run(&mut self) -> &mut Self {
        self.press("30\ntap escape").click_on("End run").press("120")
    }

    pub(super) fn post_as(&mut self, name: &str) -> &mut Self {
        self.click_on("Enter name").type_text(name).press("tap enter\n2")
    }

    fn open_daily(&mut self) -> &mut Self {
        self.click_on("Daily").press("2")
    }
}

#[test]
fn the_servers_challenge_is_played_again_on_its_seed_and_posted_with_a_line_to_share() {
    let server = TestServer::start(RelayMode::Open);
    let mut tester = Tester::keyed_at(&server);
    tester.open_daily().expect_text("Twist: ").expect_text("min left");
    tester.expect_text("Finish a run to start a streak").click_on("Survival");
    let Daily { date, source } = tester.run().setup.daily.unwrap();
    let challenges = Client::new(&server.url()).unwrap().daily(Some(date)).block_on().unwrap();
    let challenge = challenges.iter().find(|it| it.mode == Mode::Survival).unwrap();
    assert_eq!((tester.run().setup.seed, source), (challenge.seed, DailySource::Server));

    let first = tester.run().setup.clone();
    assert_eq!(tester.end_run().click_on("Start over").run().setup, first);
    tester.end_run().click_on("Share").press("tap enter");
    let line = tester.agent.ctx.copied_text.take().unwrap();
    assert!(line.starts_with(&format!("Eaglekeep Survival: Daily {date}. 0 fights, ")), "{line}");
    assert!(line.ends_with(&format!(" {}/boards/{}", server.url(), challenge.board)), "{line}");

    tester.press("tap escape").post_as("Ada").expect_text("Sent and verified");
    assert_eq!(tester.rows(), ["1 Ada*"]);
    tester.press("tap escape").open_daily().expect_text("Streak: 1 day");
}

#[test]
fn when_no_server_answers_the_seed_comes_from_the_date_and_the_score_stays_here() {
    let server = TestServer::start(RelayMode::Cut);
    let mut tester = Tester::keyed_at(&server);
    tester.open_daily().expect_text("None from the server").click_on("Survival");
    let date = tester.run().setup.daily.unwrap().date;
    assert_eq!(tester.run().setup.seed, Daily::local_seed(Mode::Survival, date));
    let requests = server.request_count();
    tester.end_run().post_as("Ada").expect_text("so its score stays here");
    assert_eq!(server.request_count(), requests);
}

#[test]
fn a_past_day_is_unranked_practice_and_tomorrow_cannot_be_chosen() {
    let mut tester = Tester::at_title();
    tester.open_daily().press("tap right").expect_text("Today, ");
    tester.press("tap left").expect_text("unranked practice").click_on("Survival");
    assert_eq!(tester.run().setup.daily.unwrap().source, DailySource::Practice);
    assert!(!tester.is_ranked());
}

#[test]
fn a_run_of_a_past_day_is_raced_or_played_again_as_practice_with_no_link_to_a_local_board() {
    let server = TestServer::start(RelayMode::Open);
    let mut tester = Tester::keyed_at(&server);
    let date = Date::constant(2020, 1, 1);
    let daily = Some(Daily { date, source: DailySource::Local });
    let setup = Setup { daily, seed: Daily::local_seed(Mode::Survival, date), ..Setup::default() };
    let past = play_with_bot(&Pack::built_in(), Mode::Survival, setup, |run| run.ticks() >= 60);
    let source = BoardContent::of_replay(&past.replay()).setup.daily.unwrap().source;
    assert_eq!(source, DailySource::Practice);

    tester.agent.race(past.replay(), "Ada".into());
    assert_eq!(tester.run().setup.daily.unwrap().source, DailySource::Practice);
    tester.end_run().click_on("Share").press("tap enter");
    assert!(tester.agent.ctx.copied_text.take().unwrap().ends_with("(unranked)."));
}

#[test]
fn a_challenge_has_its_own_save() {
    let mut tester = Tester::at_title();
    tester.click_on("Survival").press("tap enter\n60 left\ntap escape").click_on("Title");
    tester.open_daily().click_on("Survival");
    assert_eq!(tester.world(), "survival");
    tester.press("60 left\ntap escape").click_on("Title");
    let slots = tester.profile().saves.slots();
    let labels: Vec<_> = slots.iter().map(|slot| slot.label().is_some()).collect();
    assert!(labels.len() == 2 && labels.contains(&true) && labels.contains(&false), "{slots:?}");
}
