//! Name entry and the high scores, played by keys and the mouse.

use std::time::{Duration, Instant};

use crate::base::{Action, Column, Difficulty, Input, Key, Mode, Order, PadButton, Setup, Slot};
use crate::content::Pack;
use crate::online::leaderboard::Client;
use crate::online::leaderboard::outbox::Progress;
use crate::online::leaderboard::outbox::testing::{Line, TestServer, board_of, survival};

use crate::replay::{Content, Run};
use crate::worlds::ScoreSheet;
use crate::worlds::scores::{Status, Tab};
use crate::worlds::tester::Tester;

/// Skips the curtain, and takes the first choice.
const PAST_THE_RESULT: &str = "tap enter enter";
const TO_THE_HIGH_SCORES: &str = "tap up up up enter";

impl Tester {
    fn of(server: &TestServer) -> Self {
        let mut player = Self::at_title();
        player.agent.ctx.profile.scores.visit(server.server());
        player
    }

    fn finishes(&mut self, run: Run) -> &mut Self {
        self.agent.play(run);
        self.press(PAST_THE_RESULT)
    }

    fn saves(&mut self, name: &str, run: Run) -> &mut Self {
        self.finishes(run).types(name).press("tap enter")
    }

    fn sheet(&self) -> ScoreSheet {
        self.agent.score_sheet().unwrap()
    }

    /// Like `2 Ada*`, with a star on the player's own.
    fn rows(&self) -> Vec<String> {
        let rows = self.sheet().rows.into_iter();
        rows.map(|row| format!("{} {}{}", row.rank, row.name, ["", "*"][usize::from(row.own)]))
            .collect()
    }

    #[track_caller]
    fn sees(&mut self, phrase: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(phrase), "{phrase:?} is not in {screen:?}");
        self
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
        let mut player = Tester::at_title();
        let setup = Setup { difficulty: Difficulty::Hard, ..Setup::default() };
        for (wait, name) in [(30, "Slow"), (1, "Quick")] {
            player.agent.play(short_dungeon(mode, setup.clone()));
            assert_eq!(player.press(&format!("{wait}\n60 up")).world(), "win");
            assert_eq!(player.press(PAST_THE_RESULT).sees("The best").world(), "name_entry");
            player.types(name).press("tap enter").sees(board);
        }
        assert_eq!(player.rows(), ["1 Quick*", "2 Slow"]);
    }
}

#[test]
fn an_unranked_run_and_a_lost_dungeon_ask_for_no_name() {
    let mut player = Tester::at_title();
    player.agent.play(short_dungeon(Mode::Dungeon, Setup { invincible: true, ..Setup::default() }));
    assert_eq!(player.press("60 up").press(PAST_THE_RESULT).world(), "menu");

    let mut lost = short_dungeon(Mode::Dungeon, Setup::default());
    lost.game.try_as_adventure_mut().unwrap().scene.hero.health = 0;
    assert_eq!(player.finishes(lost).world(), "playing");
}

#[test]
fn keys_that_are_bound_elsewhere_are_letters_in_a_name() {
    let mut player = Tester::at_title();
    player.finishes(survival(1, 30)).press("tap q r m space w a s d z x 1 2 3 backspace 4");
    assert_eq!(player.sees("ENTER YOUR NAME").world(), "name_entry");
    assert!(!player.agent.wants_to_quit());
    assert_eq!(player.press("tap enter").rows(), ["1 qrm wasdzx14*"]);
    assert!(player.press("tap q").agent.wants_to_quit());
}

#[test]
fn a_blank_name_is_refused_and_escape_goes_back_to_the_result() {
    let mut player = Tester::at_title();
    assert_eq!(player.finishes(survival(1, 30)).press("tap space enter").world(), "name_entry");
    assert_eq!(player.press("tap escape").world(), "game_over");
    assert_eq!(player.agent.ctx.profile.scores.entries()[0].score.name, "Anonymous");
    assert_eq!(player.press("tap enter a").clicks_on("Save").rows(), ["1 a*"]);
}

#[test]
fn the_last_name_is_offered_after_a_restart_and_typing_replaces_it() {
    let mut player = Tester::at_title();
    player.saves("Ada", survival(1, 30));
    let mut player = player.reopened();
    player.finishes(survival(2, 40)).sees("Number 2").press("tap enter");
    player.finishes(survival(3, 50)).press("tap backspace e enter");
    player.saves("Grace", survival(4, 20));
    assert_eq!(player.rows(), ["1 Grace*", "2 Ada", "3 Ada", "4 Ade"]);
}

#[test]
fn a_posted_score_is_shown_at_its_place_online_on_whichever_page_that_is() {
    let server = TestServer::start(Line::Open);
    for rival in 1..=8 {
        server.post(&format!("WWWWWWWWWWW{rival}"), &survival(rival, rival as u32));
    }
    let mut player = Tester::of(&server);
    player.saves("Ada", survival(9, 30)).sees("Sent and verified. That left Ada at number 9.");
    assert_eq!(player.sheet().tab, Tab::Online);
    assert_eq!(player.rows(), ["8 WWWWWWWWWWW8", "9 Ada*"]);
    assert_eq!(player.press("tap down up up").sees("WWWWWWWWWWW1").rows().len(), ScoreSheet::ROWS);
    assert_eq!(player.clicks(ScoreSheet::PAGE_ARROWS[1]).rows().len(), 2);
    assert_eq!(player.clicks(Tab::Local.area()).rows(), ["1 Ada*"]);
}

#[test]
fn enter_watches_an_entry_and_leaves_the_players_own_run_in_the_report() {
    let server = TestServer::start(Line::Open);
    server.post("Grace", &survival(1, 60));
    let mut player = Tester::of(&server);
    let own = player.saves("Ada", survival(2, 120)).agent.report();

    assert_eq!(player.press("tap up enter").world(), "replay");
    assert_eq!(player.agent.report().hash, own.hash);
    let shows = |player: &Tester, phrase| {
        player.agent.frame().words.iter().any(|(text, _)| text.contains(phrase))
    };
    assert!(shows(&player, "of 0:01") && shows(player.press("70"), "The end"));
    let back = player.press("tap escape").sheet();
    assert_eq!((back.tab, back.cursor, back.rows.len()), (Tab::Online, 0, 2));
    assert!(shows(player.press("tap space").clicks(ScoreSheet::row_area(0)), "of 0:02"));
}

#[test]
fn a_missing_replay_is_explained() {
    let mut player = Tester::at_title();
    player.saves("Ada", survival(1, 30));
    std::fs::remove_dir_all(player.home().join("scores")).unwrap();
    player.press("tap enter").sees("No replay to watch").sees("no such file");
}

#[test]
fn the_screen_says_why_a_score_waits_or_is_refused() {
    let server = TestServer::start(Line::Cut);
    server.post("Grace", &survival(1, 30));
    let mut player = Tester::of(&server);
    player.saves("Ada", survival(1, 30)).sees("Waiting: the server cannot be reached");
    assert_eq!(player.rows(), ["1 Ada*"]);
    player.press("tap space").sees("No board to show");

    server.set_line(Line::Open);
    player.press("tap x").sees("Refused: ").sees("copy");
    assert_eq!(player.sheet().status, Some(Status::Refused));
}

#[test]
fn the_game_plays_on_while_the_server_says_nothing() {
    let server = TestServer::start(Line::Silent);
    let mut player = Tester::of(&server);
    player.finishes(survival(1, 30)).types("Ada");
    let agent = &mut player.agent;
    agent.controls.press(Key::Enter);
    let began = Instant::now();
    while server.calls() == 0 {
        assert!(began.elapsed() < Duration::from_secs(50), "the score was never sent");
        agent.tick();
    }
    agent.play(short_dungeon(Mode::Dungeon, Setup::default()));
    for _ in 0..100 {
        agent.tick();
    }
    assert_eq!(agent.report().ticks, 100);
    assert_eq!(agent.ctx.profile.scores.entries()[0].progress(), Progress::Sending);
}

#[test]
fn a_typed_server_is_checked_and_remembered_and_an_old_score_goes_only_when_asked() {
    let (server, mut player) = (TestServer::start(Line::Open), Tester::at_title());
    player.saves("Ada", survival(1, 30));
    let mut player = player.reopened();
    player.press(TO_THE_HIGH_SCORES).press("tap t q").types(":port").press("tap enter");
    player.sees("That will not do").press("tap escape t").types(&server.url()).press("tap enter");
    player.sees("Nobody has a score");

    let mut player = player.reopened();
    player.press(TO_THE_HIGH_SCORES).sees(&server.url()).clicks_on("Send");
    assert_eq!((player.sheet().tab, player.rows()), (Tab::Online, vec!["1 Ada*".into()]));

    player.press("tap t").press(&"tap backspace\n".repeat(30)).press("tap enter");
    assert_eq!(player.reopened().agent.ctx.profile.scores.server(), None);
}

#[test]
fn hosting_a_board_posts_the_score_and_shows_the_page() {
    let (mut player, run) = (Tester::at_title(), survival(1, 30));
    player.saves("Ada", run.clone()).sees("no server yet");
    player.clicks_on("Host a board on this computer").sees("Web page: http://127.0.0.1:");
    assert_eq!((player.sheet().tab, player.rows()), (Tab::Online, vec!["1 Ada*".into()]));
    let outsider = Client::new(&player.sheet().server.unwrap()).unwrap();
    assert_eq!(outsider.scores(&board_of(&run).id, 10, 0).unwrap()[0].name.as_str(), "Ada");

    let mut player = player.reopened();
    assert_eq!(player.press(TO_THE_HIGH_SCORES).press("tap space\n2").rows(), ["1 Ada*"]);
}

#[test]
fn a_sent_score_can_be_sent_again_to_a_server_that_has_lost_it() {
    let server = TestServer::start(Line::Open);
    let mut player = Tester::of(&server);
    player.saves("Ada", survival(1, 30)).sees("Sent and verified").sees("Resend");
    server.remove_runs_of("Ada");
    assert_eq!(server.names(), [""; 0]);
    player.press("tap x").sees("Sent and verified");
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
    let server = TestServer::with_pack(Line::Open, &retuned);
    server.post("Ada", &ended(&Pack::built_in()));
    server.post("Ada", &ended(&retuned.clone().with_file("waves/default.txt", "D,gel:1")));
    server.post("Ada", &ended(&retuned));
    let mut player = Tester::of(&server);
    player.press(TO_THE_HIGH_SCORES).press("tap space\n2");
    for heading in ["Survival: default", "Survival (custom): default", "Survival (old): default"] {
        assert_eq!(player.sees(heading).sheet().board, heading);
        player.press("tap right\n2");
    }
    player.press("tap left\n2").sees("for an earlier version");
}

#[test]
fn left_and_right_turn_between_boards() {
    let mut player = Tester::at_title();
    player.press(TO_THE_HIGH_SCORES).press("tap right down enter").sees("No scores yet");
    player.saves("Ada", survival(1, 30));
    player.agent.play(short_dungeon(Mode::Dungeon, Setup::default()));
    player.press("60 up").press(PAST_THE_RESULT).press("tap enter").sees("Dungeon");
    player.press("tap right").sees("Survival: default");
    player.clicks(ScoreSheet::BOARD_ARROWS[0]).sees("Dungeon");
    assert_eq!(player.clicks_on("Title").world(), "menu");
}

#[test]
fn a_screens_own_key_moves_aside_for_one_that_the_player_has_bound() {
    let mut player = Tester::at_title();
    player.agent.ctx.profile.change_settings(|settings| {
        settings.controls.bind(Slot(Action::Confirm, Column::Key), Some(Key::Space)).unwrap();
        settings
            .controls
            .bind(Slot(Action::Quit, Column::Pad), Some(Key::Pad(PadButton::Lb)))
            .unwrap();
    });
    player.clicks_on("High scores").sees("Space Watch F8 Online");
    assert_eq!(player.press("tap space f8").sheet().tab, Tab::Online);
    assert_eq!(player.press("tap pad_select").sees("Select Online").sheet().tab, Tab::Local);
}
