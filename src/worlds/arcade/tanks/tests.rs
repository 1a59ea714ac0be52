//! Key scripts on the real agent. OnlineTanksWorld, the broker is a socket of the test's own that never
//! answers, and the test hands in the events: the tests that play on a real one are in `tests/tanks`.

use std::net::TcpListener;

use super::*;
use crate::arcade::tanks::protocol::{BulletState, FinalScore, Hit, StateEvent, TankState};
use crate::base::{Direction, Mode, Outcome, Setup, Timer};
use crate::online::tanks::ClientEvent;
use crate::render::Cue;
use crate::worlds::tester::Tester;

struct SilentBroker(TcpListener);

impl SilentBroker {
    fn new() -> Self {
        Self(TcpListener::bind("127.0.0.1:0").unwrap())
    }

    fn url(&self) -> String {
        format!("amqp://ann:sesame@{}", self.0.local_addr().unwrap())
    }

    /// A player who was registered as `tank-1`, and has then received these events.
    fn after_events(&self, events: impl IntoIterator<Item = ClientEvent>) -> (Tester, Vec<Cue>) {
        let (broker, room) = (self.url().parse().unwrap(), RoomName::default());
        let setup = OnlineSetup { broker, room, controller: TankController::Human };
        let (mut online, mut cues) = (OnlineTanksWorld::new(setup), Vec::new());
        online.on_link_event(ClientEvent::Registered { tank_id: "tank-1".into() }, &mut Vec::new());
        for event in events {
            online.on_link_event(event, &mut cues);
        }
        let mut tester = menu();
        tester.agent.apply(Transition::push(online));
        (tester, cues)
    }
}

fn menu() -> Tester {
    let mut tester = Tester::at_title();
    tester.agent.apply(Transition::ReplaceAll(tester.agent.ctx.menus_of(Mode::Tanks)));
    tester
}

/// Tanks numbered from 1, each with its health and score.
fn state(tanks: &[(u16, u32)]) -> StateEvent {
    let tank = |(&(health, score), number): (&(u16, u32), i32)| {
        let (id, x, y) = (format!("tank-{number}"), 60 * number, 40 * number);
        TankState { id, x, y, width: 31, height: 31, direction: Direction::Right, health, score }
    };
    let mut event = StateEvent { remaining_time: 97, ..StateEvent::default() };
    event.game_field.tanks = tanks.iter().zip(1..).map(tank).collect();
    event
}

#[test]
fn with_reduced_flashing_a_safe_tank_is_steadily_dim() {
    let shades = |reduced_flashing| {
        let mut tester = Tester::new(Mode::Tanks);
        tester.profile().change_settings(|settings| settings.reduced_flashing = reduced_flashing);
        tester.game_mut().try_as_tanks_mut().unwrap().safe = Timer::new(60);
        let alpha = |_| tester.press("1").quads_of("tank_own")[0].tint[3];
        let mut seen: Vec<_> = (0..50).map(alpha).collect();
        seen.dedup();
        seen
    };
    assert!(shades(true) == [110] && shades(false).len() > 6);
}

#[test]
fn online_the_players_tank_and_bullets_look_different_from_the_others() {
    let mut event = state(&[(3, 0), (3, 0), (3, 0)]);
    let bullet = |(owner, y): (&str, i32)| {
        let (owner, direction) = (owner.into(), Direction::Right);
        BulletState { owner, x: 400, y, width: 15, height: 5, direction }
    };
    event.game_field.bullets =
        [("tank-1", 300), ("tank-2", 400), ("tank-3", 500)].map(bullet).into();
    let broker = SilentBroker::new();
    let (tester, _) = broker.after_events([ClientEvent::State(event)]);
    let counts =
        ["tank_own", "bullet_own", "bullet_foe"].map(|sprite| tester.count_sprites(sprite));
    assert_eq!(counts, [1, 1, 2]);
}

#[test]
fn single_player_is_driven_paused_and_replayed() {
    let mut tester = menu();
    assert_eq!(tester.click_on("Single player").world(), "tanks");
    let report = tester.press("60 left\n61 space").report();
    assert_eq!((report.figure("x").unwrap(), report.figure("bullets").unwrap()), (384 - 101, 2));
    assert_eq!(tester.press("tap escape\n30").world(), "paused");
    assert_eq!(tester.press("tap escape").world(), "tanks");
    assert!(tester.is_ranked());
    let assisted = Setup { hearts: Some(20), ..Setup::default() };
    assert!(!Tester::with(Mode::Tanks, assisted).press("200").is_ranked());
}

#[test]
fn a_lost_game_shows_its_score_and_leads_to_a_name_or_the_menu() {
    let mut tester = menu();
    tester.press("tap enter");
    while tester.report().outcome == Outcome::Running {
        tester.press("600");
    }
    tester.press("120").expect_text("GAME OVER");
    assert_eq!(tester.click_on("Enter name").world(), "name_entry");
    assert_eq!(tester.press("tap escape").click_on("Leave").world(), "tanks_menu");
}

#[test]
fn the_room_is_chosen_by_keys_or_mouse_and_remembered() {
    let mut tester = menu();
    tester.press("tap up up left left").expect_text("room-29");
    tester.click_on("<").expect_text("room-28");
    tester.click_on(">").click_on(">").expect_text("room-30");
    assert_eq!(tester.reopened().agent.ctx.profile.settings().room, "room-30");
}

#[test]
fn multiplayer_asks_for_a_broker_first_and_never_shows_its_password() {
    let (broker, mut tester) = (SilentBroker::new(), menu());
    assert_eq!(tester.click_on("Multiplayer").world(), "tanks_menu");
    for character in broker.url().chars() {
        assert!(!tester.type_text(&character.to_string()).screen().contains(":s"));
    }
    assert_eq!(tester.press("tap enter").world(), "tanks_connecting");
    assert!(!tester.screen().contains("sesame"));
    tester.click_on("Cancel").expect_text("amqp://ann@127.0.0.1");
    tester.click_on("Broker").expect_text("amqp://ann:****************");
    assert_eq!(tester.agent.ctx.profile.settings().broker, broker.url());
}

#[test]
fn a_bad_address_is_refused_with_the_fix_and_escape_keeps_the_old_one() {
    let mut tester = menu();
    tester.click_on("Broker").type_text("http://pit").press("tap enter");
    tester.expect_text("That is not valid");
    tester.press("tap escape").expect_text("none yet");
    tester.press("tap enter").type_text("pit").press("tap enter");
    assert_eq!(tester.agent.ctx.profile.settings().broker, "amqp://pit");
    assert_eq!(tester.press("tap escape").world(), "arcade");
}

#[test]
fn the_panel_lists_a_full_room_best_first() {
    let broker = SilentBroker::new();
    let mut tanks = [(3, 0); 12];
    tanks[..4].copy_from_slice(&[(2, 7), (1, 1), (1, 2), (3, 1)]);
    let (mut tester, _) = broker.after_events([ClientEvent::State(state(&tanks))]);
    let screen = tester.press("1").screen();
    let panel = "ROOM-1 1:37 You #1 Score 7 #3 2 #4 1 #2 1 #5 0";
    assert!(screen.contains(panel) && screen.ends_with("#12 0"), "{screen}");
}

#[test]
fn shots_hits_and_wrecks_are_heard_from_the_events() {
    let (broker, mut event) = (SilentBroker::new(), state(&[(3, 1)]));
    let (owner, direction) = ("tank-1".to_owned(), Direction::Right);
    event.hits.push(Hit { source: owner.clone(), destination: "tank-2".into() });
    let bullet = BulletState { owner, x: 90, y: 53, width: 15, height: 5, direction };
    event.game_field.bullets.push(bullet);
    let mut later = StateEvent { hits: Vec::new(), ..event.clone() };
    later.game_field.bullets[0].x += 10;
    let (tester, cues) =
        broker.after_events([state(&[(3, 0), (1, 0)]), event.clone()].map(ClientEvent::State));
    assert_eq!(cues, [Cue::TankFire, Cue::TankHit, Cue::TankBlast]);
    assert!(
        matches!(tester.agent.online_status(), Some(OnlineStatus::Joined(report)) if report.kills == 1)
    );
    event.hits.clear();
    assert_eq!(broker.after_events([event, later].map(ClientEvent::State)).1, []);
}

#[test]
fn escape_asks_before_leaving_a_round() {
    let broker = SilentBroker::new();
    let (mut tester, _) = broker.after_events([ClientEvent::State(state(&[(3, 0)]))]);
    assert_eq!(tester.press("tap escape").world(), "tanks_leaving");
    assert_eq!(tester.press("tap escape").world(), "tanks_online");
    assert_eq!(tester.press("tap escape down enter").world(), "tanks_menu");
}

#[test]
fn the_final_screen_gives_the_verdict_and_registers_again_or_leaves() {
    let broker = SilentBroker::new();
    let tally = || vec![FinalScore { tank_id: "tank-1".into(), score: 4 }];
    for (last, round_outcome, keys, next) in [
        (StateEvent { winners: tally(), ..state(&[]) }, "YOU WON", "tap r", "tanks_connecting"),
        (StateEvent { losers: tally(), ..state(&[]) }, "YOU LOST", "click 9 9", "tanks_connecting"),
        (StateEvent { kicked: tally(), ..state(&[]) }, "KICKED", "tap escape", "tanks_menu"),
    ] {
        let (mut tester, _) = broker.after_events([state(&[(3, 0)]), last].map(ClientEvent::State));
        let screen = tester.press("tap enter\n60").screen();
        assert!(screen.contains(round_outcome) && screen.contains("Score: 4"), "{screen}");
        assert_eq!(tester.press(keys).world(), next);
    }
}

#[test]
fn each_error_is_shown_in_full_and_can_be_retried() {
    let broker = SilentBroker::new();
    let no_broker = NetworkError::NoBroker("a-long-name.tanks.example.org:5672".into());
    let full = NetworkError::RoomFull(RoomName::default());
    for error in [no_broker, NetworkError::NoServer, full, NetworkError::Lost] {
        let (mut tester, _) = broker.after_events([ClientEvent::Failed(error.clone())]);
        tester.press("1").expect_text(&error.to_string());
        assert_eq!(tester.click_on("Try again").world(), "tanks_connecting");
    }
}
