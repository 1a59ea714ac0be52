//! Publishing, playing and racing on other people's boards, names, keys and hosting.

use std::fs;
use std::net::Ipv4Addr;

use crate::base::{Difficulty, Mode, Setup};
use crate::online::leaderboard::outbox::testing::{RelayMode, TestServer, board_of};
use crate::worlds::Transition;
use crate::worlds::tester::Tester;

const CONTEST: &str = "title=Friday <b>\nseed=7\ndifficulty=hard\nD,gel:2\n";

impl Tester {
    pub(super) fn keyed_at(server: &TestServer) -> Self {
        let mut tester = Self::connected_to(server);
        tester.agent.ctx.play_with_stored_key();
        tester
    }

    fn add_file(&mut self, path: &str, text: &str) -> &mut Self {
        let path = self.home().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// Publishes the entry under the cursor, and gives the id of the board in its link.
    fn publish(&mut self) -> String {
        self.click_on("Publish").expect_text("Anyone who can reach it").press("tap enter\n2");
        self.expect_text("Version 1 is ready").press("tap enter escape");
        let link = self.agent.ctx.copied_text.take().unwrap();
        link.split_once("/boards/").unwrap().1.into()
    }

    fn play_and_post_as(&mut self, name: &str) -> &mut Self {
        self.launch(Mode::Survival).end_run().post_as(name)
    }

    fn choose_from_more(&mut self, label: &str) -> &mut Self {
        self.click_on("More").click_on(label).press("2")
    }
}

#[test]
fn a_published_contest_is_played_from_its_link_and_raced_from_its_board() {
    let server = TestServer::start(RelayMode::Open);
    let mut host = Tester::keyed_at(&server);
    host.add_file("waves/friday.txt", CONTEST).click_on("Survival").press("tap down");
    let board = host.publish();

    let mut friend = Tester::keyed_at(&server);
    friend.agent.launch_board(&board, None).unwrap();
    let setup = &friend.run().setup;
    assert_eq!((setup.seed, setup.difficulty), (7, Difficulty::Hard));
    assert_eq!(board_of(friend.run()).id, board);
    friend.end_run().post_as("Bo");

    host.press("tap enter").end_run().post_as("Ada");
    assert_eq!(host.rows().len(), 2);
    host.click_on("Bo").press("tap escape\n2");
    assert_eq!(host.choose_from_more("Race this run").world(), "survival");
    assert_eq!(host.agent.ctx.session().ghost.as_ref().unwrap().rival.name, "Bo");
    assert_eq!(board_of(host.run()).id, board);
}

#[test]
fn a_published_pack_is_downloaded_for_a_board_that_nobody_has_posted_to() {
    let server = TestServer::start(RelayMode::Open);
    let mut host = Tester::keyed_at(&server);
    host.add_file("packs/mine/pack.toml", "title = 'Quick Feet'");
    host.add_file("packs/mine/waves/default.txt", "D,keese:3");
    let board = host.click_on("Packs").press("tap down").publish();

    let mut friend = Tester::keyed_at(&server);
    let error = friend.agent.launch_board(&board, Some(Mode::Maze)).unwrap_err();
    assert!(error.to_string().contains("this is a board of survival"), "{error}");
    friend.agent.launch_board(&board, None).unwrap();
    assert_eq!(board_of(friend.run()).id, board);
    assert_eq!(friend.launcher().pack.title().as_deref(), Some("Quick Feet"));
}

#[test]
fn each_downloaded_pack_and_a_race_on_other_waves_has_its_own_save() {
    let server = TestServer::start(RelayMode::Open);
    let mut friend = Tester::keyed_at(&server);
    friend.launch(Mode::Survival).press("60 left");
    let other_waves = Tester::on_waves("D,gel:7", Setup::default()).press("60").run().replay();
    friend.agent.race(other_waves, "Bo".into());
    assert_eq!(friend.press("60 left").world(), "survival");

    for waves in ["D,keese:3", "D,keese:4"] {
        let mut host = Tester::keyed_at(&server);
        let board = host
            .add_file("packs/mine/waves/default.txt", waves)
            .click_on("Packs")
            .press("tap down")
            .publish();
        friend.agent.launch_board(&board, None).unwrap();
        assert_eq!(friend.press("60 left").world(), "survival", "{waves}");
    }
    assert_eq!(friend.press("tap escape").click_on("Title").profile().saves.slots().len(), 4);
}

#[test]
fn a_file_that_is_not_published_says_why() {
    let mut alone = Tester::at_title();
    alone.add_file("waves/friday.txt", CONTEST).click_on("Survival").press("tap down u");
    alone.expect_text("There is no server yet");

    let server = TestServer::start(RelayMode::Open);
    let mut host = Tester::keyed_at(&server);
    host.add_file("waves/late.txt", "closes=2001-01-01\nD,gel:1").click_on("Survival");
    host.press("tap down u enter\n2").expect_text("this contest closed at 2001-01-02");
    assert_eq!(host.press("tap escape").world(), "survival_menu");
}

#[test]
fn a_boards_difficulty_lasts_until_the_player_leaves_it() {
    let server = TestServer::start(RelayMode::Open);
    let mut tester = Tester::keyed_at(&server);
    tester.launcher().difficulty = Some(Difficulty::Easy);
    tester.play_and_post_as("Ada").launcher().difficulty = None;
    tester.choose_from_more("Play this board").end_run().click_on("Start over");
    assert_eq!(tester.run().setup.difficulty, Difficulty::Easy);
    tester.end_run().click_on("Title").click_on("Survival").press("tap enter");
    assert_eq!(tester.run().setup.difficulty, Difficulty::Normal);
}

#[test]
fn a_score_under_a_taken_name_is_sent_under_another_which_can_then_be_changed() {
    let server = TestServer::start(RelayMode::Open);
    Tester::keyed_at(&server).play_and_post_as("Ada");
    let mut second = Tester::keyed_at(&server);
    second.play_and_post_as("Ada").expect_text("Refused");
    second.choose_from_more("Use another name").type_text("Bo").press("tap enter\n4");
    second.expect_text("Sent and verified");

    second.choose_from_more("Change my name").type_text("Ada").press("tap enter\n2");
    second.expect_text("NOT CHANGED").press("tap escape");
    second.choose_from_more("Change my name").type_text("Cy").press("tap enter\n2");
    assert_eq!(second.expect_text("You are now Cy").profile().settings().name, "Cy");
    let mut names = server.names();
    names.sort();
    assert_eq!(names, ["Ada", "Cy"]);
}

#[test]
fn a_recovery_code_lets_another_game_post_under_the_same_name() {
    let server = TestServer::start(RelayMode::Open);
    let mut first = Tester::keyed_at(&server);
    first.play_and_post_as("Ada").choose_from_more("Show recovery code").press("tap enter");
    let code = first.agent.ctx.copied_text.take().unwrap();

    let mut second = Tester::keyed_at(&server);
    second.click_on("High scores").choose_from_more("Enter recovery code");
    second.type_text(&code[1..]).press("tap enter").expect_text("not a recovery code");
    second.press("tap escape").choose_from_more("Enter recovery code");
    second.type_text(&code.to_lowercase()).press("tap enter").expect_text("CODE ACCEPTED");
    second.play_and_post_as("Ada").expect_text("Sent and verified");
}

#[test]
fn the_hosted_board_is_private_until_the_player_opens_it() {
    let mut tester = Tester::at_title();
    tester.click_on("High scores").press("tap h\n2");
    tester.choose_from_more("Open to my network").expect_text("Anyone on your network");
    assert!(tester.press("tap escape").profile().scores.is_private());

    let opening = tester.agent.ctx.open_network(Ipv4Addr::LOCALHOST);
    tester.agent.apply(Transition::push(opening));
    tester.press("3").expect_text("http://127.0.0.1:").press("tap escape");
    assert!(!tester.profile().scores.is_private());
    assert!(tester.choose_from_more("Close to my network").profile().scores.is_private());
}
