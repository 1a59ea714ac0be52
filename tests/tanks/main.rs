//! Tanks online, from outside: real server processes on a real RabbitMQ, which the tests start.
#![cfg(target_os = "linux")]

mod ai;
mod client;
mod errors;
mod host;
mod keyboard;
mod outages;
mod permissions;
mod play;
mod rig;
#[path = "../support/mod.rs"]
pub mod support;

use self::rig::{BROKER_LOCK, Broker, ServerProcess};

/// A broker takes seconds to start, so the scenarios share one, each in a room of its own.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs RabbitMQ; run scripts/test --all"]
async fn on_a_real_broker() {
    let _guard = BROKER_LOCK.lock().await;
    let mut broker = Broker::start();
    let (url, server_url) = (&broker.url(), &broker.server_url());
    ai::Ai::start(url, 1).assert_gives_up("no tank server").await;
    let server = ServerProcess::start(server_url, &["--kick-seconds=8"]);
    tokio::join!(
        play::two_clients_play_a_round_to_a_winner(url),
        play::an_idle_tank_is_kicked(url),
        play::a_tank_whose_orders_are_refused_is_not_kicked(url),
        play::a_thirteenth_is_refused(url),
        ai::it_hunts_down_a_tank_and_reports_its_win(url),
        keyboard::keys_turn_and_fire_the_players_tank(url),
        ai::it_names_a_wrong_login(url),
        errors::a_bad_request_gets_an_error_and_disturbs_nobody(url),
        errors::a_reply_to_that_names_a_request_or_an_event_is_ignored(server_url),
        errors::a_server_that_cannot_serve_says_why(server_url),
        permissions::a_player_cannot_read_requests_or_other_replies(url),
        permissions::a_player_cannot_publish_events_or_replies(url),
        permissions::the_game_ignores_an_event_that_the_server_did_not_send(url),
        permissions::a_client_may_choose_its_own_queue_name_and_reply_key(url),
    );
    outages::play_resumes_after_the_broker_restarts(&mut broker).await;
    outages::a_signal_stops_the_server_and_players_are_told(server, url).await;
}
