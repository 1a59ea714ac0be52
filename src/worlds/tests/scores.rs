//! Name entry and the high scores, played by keys and the mouse.

use std::time::{Duration, Instant};

use pollster::FutureExt;

use crate::base::{
    Action, Difficulty, Input, Key, KeyColumn, KeySlot, Mode, Order, PadButton, Setup,
};
use crate::content::Pack;
use crate::online::leaderboard::Client;
use crate::online::leaderboard::outbox::SendStatus;
use crate::online::leaderboard::outbox::testing::{RelayMode, TestServer, board_of, survival};

use crate::profile::Settings;
use crate::replay::{Content, Run};
use crate::worlds::ScoreTable;
use crate::worlds::scores::{Status, Tab};
use crate::worlds::tester::Tester;

/// Skips the fade, and takes the first choice.
const PAST_THE_RESULT: &str = "tap enter enter";
const TO_THE_HIGH_SCORES: &str = "tap up up up enter";

impl Tester {
    pub(super) fn connected_to(server: &TestServer) -> Self {
        let mut tester = Self::at_title();
        tester.profile().scores.use_server(server.server());
        tester
    }

    fn finish(&mut self, run: Run) -> &mut Self {
        self.agent.play(run);
        self.press(PAST_THE_RESULT)
    }

    fn save_as(&mut self, name: &str, run: Run) -> &mut Self {
        self.finish(run).type_text(name).press("tap enter")
    }

    /// Like `2 Ada*`, with a star on the player's own.
    pub(super) fn rows(&self) -> Vec<String> {
        let rows = self.table().rows.into_iter();
        rows.map(|row| format!("{} {}{}", row.rank, row.name, ["", "*"][usize::from(row.own)]))
            .collect()
    }
}

/// A dungeon of one room, whose triforce is just above the start.
fn short_dungeon(mode: Mode, setup: Setup) -> Run {
    let cell = |(row, column)| match (row, column) {
        (4, 7) => "triforce",
        (6, 7) => "start",
        (2..9, 2..14) => "floor",
        _ => "wall",
    };
    let line = |row| (0..16).map(|column| cell((row, column))).collect::<Vec<_>>().join(",") + "\n";
    let room: String = (0..11).map(line).collect();
    let pack = Pack::built_in().with_file("maps/dungeon/0-0.csv", &room);
    Run::start(&Content::load(&pack, mode).unwrap(), setup).unwrap()
}

#[test]
fn a_won_dungeon_leads_to_name_entry_and_a_board_by_time() {
    for (mode, board) in [(Mode::Dungeon, "Dungeon (hard)"), (Mode::Dark, "Dark (hard)")] {
        let mut tester = Tester::at_title();
        let setup = Setup { difficulty: Difficulty::Hard, ..Setup::default() };
        for (wait, name) in [(30, "Slow"), (1, "Quick")] {
            tester.agent.play(short_dungeon(mode, setup.clone()));
            assert_eq!(tester.press(&format!("{wait}\n60 up")).world(), "win");
            assert_eq!(tester.press(PAST_THE_RESULT).expect_text("The best").world(), "name_entry");
            tester.type_text(name).press("tap enter").expect_text(board);
        }
        assert_eq!(tester.rows(), ["1 Quick*", "2 Slow"]);
    }
}

#[test]
fn an_unranked_run_and_a_lost_dungeon_ask_for_no_name() {
    let mut tester = Tester::at_title();
    tester.agent.play(short_dungeon(Mode::Dungeon, Setup { invincible: true, ..Setup::default() }));
    assert_eq!(tester.press("60 up").press(PAST_THE_RESULT).world(), "menu");

    let mut lost = short_dungeon(Mode::Dungeon, Setup::default());
    lost.game.try_as_adventure_mut().unwrap().scene.hero.health = 0;
    assert_eq!(tester.finish(lost).world(), "playing");
}

#[test]
fn keys_that_are_bound_elsewhere_are_letters_in_a_name() {
    let mut tester = Tester::at_title();
    tester.finish(survival(1, 30)).press("tap q r m space w a s d z x 1 2 3 backspace 4");
    assert_eq!(tester.expect_text("ENTER YOUR NAME").world(), "name_entry");
    assert!(!tester.agent.wants_to_quit());
    assert_eq!(tester.press("tap enter").rows(), ["1 qrm wasdzx14*"]);
    assert!(tester.press("tap q").agent.wants_to_quit());
}

#[test]
fn a_blank_name_is_refused_and_escape_goes_back_to_the_result() {
    let mut tester = Tester::at_title();
    assert_eq!(tester.finish(survival(1, 30)).press("tap space enter").world(), "name_entry");
    assert_eq!(tester.press("tap escape").world(), "game_over");
    assert_eq!(tester.agent.ctx.profile.scores.entries()[0].score.name, "Anonymous");
    assert_eq!(tester.press("tap enter a").click_on("Save").rows(), ["1 a*"]);
}

#[test]
fn the_last_name_is_offered_after_a_restart_and_typing_replaces_it() {
    let mut tester = Tester::at_title();
    tester.save_as("Ada", survival(1, 30));
    let mut tester = tester.reopened();
    tester.finish(survival(2, 40)).expect_text("Number 2").press("tap enter");
    tester.finish(survival(3, 50)).press("tap backspace e enter");
    tester.save_as("Grace", survival(4, 20));
    assert_eq!(tester.rows(), ["1 Grace*", "2 Ada", "3 Ada", "4 Ade"]);
}

#[test]
fn a_posted_score_is_shown_at_its_place_online_on_whichever_page_that_is() {
    let server = TestServer::start(RelayMode::Open);
    for rival in 1..=8 {
        server.post(&format!("WWWWWWWWWWW{rival}"), &survival(rival, rival as u32));
    }
    let mut tester = Tester::connected_to(&server);
    tester.save_as("Ada", survival(9, 30));
    tester.expect_text("Sent and verified. That left Ada at number 9.");
    assert_eq!(tester.table().tab, Tab::Online);
    assert_eq!(tester.rows(), ["8 WWWWWWWWWWW8", "9 Ada*"]);
    tester.press("tap down up up").expect_text("WWWWWWWWWWW1");
    assert_eq!(tester.rows().len(), ScoreTable::ROWS);
    assert_eq!(tester.click(ScoreTable::PAGE_ARROWS[1]).rows().len(), 2);
    assert_eq!(tester.click(Tab::Local.area()).rows(), ["1 Ada*"]);
}

#[test]
fn enter_watches_an_entry_and_leaves_the_players_own_run_in_the_report() {
    let server = TestServer::start(RelayMode::Open);
    server.post("Grace", &survival(1, 60));
    let mut tester = Tester::connected_to(&server);
    let own = tester.save_as("Ada", survival(2, 120)).report();

    assert_eq!(tester.press("tap up enter").world(), "replay");
    assert_eq!(tester.report().hash, own.hash);
    tester.expect_text("of 0:01").press("70").expect_text("The end");
    let back = tester.press("tap escape").table();
    assert_eq!((back.tab, back.cursor, back.rows.len()), (Tab::Online, 0, 2));
    tester.press("tap space").click(ScoreTable::row_area(0)).expect_text("of 0:02");
}

#[test]
fn a_missing_replay_is_explained() {
    let mut tester = Tester::at_title();
    tester.save_as("Ada", survival(1, 30));
    std::fs::remove_dir_all(tester.home().join("scores")).unwrap();
    tester.press("tap enter").expect_text("No replay to watch").expect_text("no such file");
}

#[test]
fn the_screen_says_why_a_score_waits_or_is_refused() {
    let server = TestServer::start(RelayMode::Cut);
    server.post("Grace", &survival(1, 30));
    let mut tester = Tester::connected_to(&server);
    tester.save_as("Ada", survival(1, 30)).expect_text("Waiting: the server cannot be reached");
    assert_eq!(tester.rows(), ["1 Ada*"]);
    tester.press("tap space").expect_text("No board to show");

    server.set_relay_mode(RelayMode::Open);
    tester.press("tap x").expect_text("Refused: ").expect_text("copy");
    assert_eq!(tester.table().status, Some(Status::Refused));
}

#[test]
fn the_game_plays_on_while_the_server_says_nothing() {
    let server = TestServer::start(RelayMode::Silent);
    let mut tester = Tester::connected_to(&server);
    tester.finish(survival(1, 30)).type_text("Ada");
    let agent = &mut tester.agent;
    agent.controls.press(Key::Enter);
    let began = Instant::now();
    while server.request_count() == 0 {
        assert!(began.elapsed() < Duration::from_secs(50), "the score was never sent");
        agent.tick();
    }
    agent.play(short_dungeon(Mode::Dungeon, Setup::default()));
    for _ in 0..100 {
        agent.tick();
    }
    assert_eq!(agent.report().ticks, 100);
    assert_eq!(agent.ctx.profile.scores.entries()[0].send_status(), SendStatus::Sending);
}

#[test]
fn a_typed_server_is_checked_and_remembered_and_an_old_score_goes_only_when_asked() {
    let (server, mut tester) = (TestServer::start(RelayMode::Open), Tester::at_title());
    tester.save_as("Ada", survival(1, 30));
    let mut tester = tester.reopened();
    tester.press(TO_THE_HIGH_SCORES).press("tap t q").type_text(":port").press("tap enter");
    tester.expect_text("That is not valid").press("tap escape t").type_text(&server.url());
    tester.press("tap enter").expect_text("Nobody has a score");

    let mut tester = tester.reopened();
    tester.press(TO_THE_HIGH_SCORES).expect_text(&server.url()).click_on("Send");
    assert_eq!((tester.table().tab, tester.rows()), (Tab::Online, vec!["1 Ada*".into()]));

    tester.press("tap t").press(&"tap backspace\n".repeat(30)).press("tap enter");
    assert_eq!(tester.reopened().agent.ctx.profile.scores.server(), None);
}

#[test]
fn hosting_a_board_posts_the_score_and_shows_the_page() {
    let (mut tester, run) = (Tester::at_title(), survival(1, 30));
    tester.save_as("Ada", run.clone()).expect_text("no server yet");
    tester.click_on("Host a board on this computer").expect_text("Web page: http://127.0.0.1:");
    assert_eq!((tester.table().tab, tester.rows()), (Tab::Online, vec!["1 Ada*".into()]));
    let outsider = Client::new(&tester.table().server.unwrap()).unwrap();
    assert_eq!(
        outsider.scores(&board_of(&run).id, 10, 0).block_on().unwrap()[0].name.as_str(),
        "Ada"
    );

    let mut tester = tester.reopened();
    assert_eq!(tester.press(TO_THE_HIGH_SCORES).press("tap space\n2").rows(), ["1 Ada*"]);
}

#[test]
fn a_sent_score_can_be_sent_again_to_a_server_that_has_lost_it() {
    let server = TestServer::start(RelayMode::Open);
    let mut tester = Tester::connected_to(&server);
    tester.save_as("Ada", survival(1, 30)).expect_text("Sent and verified").expect_text("Resend");
    server.remove_runs_of("Ada");
    assert_eq!(server.names(), [""; 0]);
    tester.press("tap x").expect_text("Sent and verified");
    assert_eq!(server.names(), ["Ada"]);
}

#[test]
fn the_online_tab_marks_a_custom_file_and_lists_an_earlier_version_last() {
    let ended = |pack: &Pack| {
        let mut run =
            Run::start(&Content::load(pack, Mode::Survival).unwrap(), Setup::default()).unwrap();
        run.step(Input::default().with_order(Order::EndRun));
        run
    };
    let retuned = Pack::edited("resources/data/hero.toml", &[("speed = 1.5", "speed = 1")]);
    let server = TestServer::with_pack(RelayMode::Open, &retuned);
    server.post("Ada", &ended(&Pack::built_in()));
    server.post("Ada", &ended(&retuned.clone().with_file("waves/default.txt", "D,gel:1")));
    server.post("Ada", &ended(&retuned));
    let mut tester = Tester::connected_to(&server);
    tester.press(TO_THE_HIGH_SCORES).press("tap space\n2");
    for heading in ["Survival: default", "Survival (custom): default", "Survival (old): default"] {
        assert_eq!(tester.expect_text(heading).table().board, heading);
        tester.press("tap right\n2");
    }
    tester.press("tap left\n2").expect_text("for an earlier version");
}

#[test]
fn left_and_right_turn_between_boards() {
    let mut tester = Tester::at_title();
    tester.press(TO_THE_HIGH_SCORES).press("tap right down enter").expect_text("No scores yet");
    tester.save_as("Ada", survival(1, 30));
    tester.agent.play(short_dungeon(Mode::Dungeon, Setup::default()));
    tester.press("60 up").press(PAST_THE_RESULT).press("tap enter").expect_text("Dungeon");
    tester.press("tap right").expect_text("Survival: default");
    tester.click(ScoreTable::BOARD_ARROWS[0]).expect_text("Dungeon");
    assert_eq!(tester.click_on("Title").world(), "menu");
}

#[test]
fn a_screens_own_key_moves_aside_for_one_that_the_player_has_bound() {
    let mut tester = Tester::at_title();
    tester.profile().change_settings(|Settings { controls, .. }| {
        controls.bind(KeySlot(Action::Confirm, KeyColumn::Key), Some(Key::Space)).unwrap();
        controls
            .bind(KeySlot(Action::Quit, KeyColumn::Pad), Some(Key::Pad(PadButton::Lb)))
            .unwrap();
    });
    tester.click_on("High scores").expect_text("Space Watch F8 Online");
    assert_eq!(tester.press("tap space f8").table().tab, Tab::Online);
    assert_eq!(tester.press("tap pad_select").expect_text("Select Online").table().tab, Tab::Local);
}
