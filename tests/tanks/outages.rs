//! What happens when the broker or the server stops.

use std::time::Duration;

use crate::ai::Ai;
use crate::client::Client;
use crate::rig::{Broker, PASSWORD, ServerProcess};

pub async fn play_resumes_after_the_broker_restarts(broker: &mut Broker) {
    let ai = Ai::at_play(&broker.url(), 11).await;
    let mut client = Client::connect(&broker.url(), 10).await;
    let tank = client.register().await;
    client.turn(&tank, "LEFT").await;
    broker.stop();
    ai.assert_gives_up("connection to the broker was lost").await;
    // With the restart, that is longer than a tank may be silent.
    tokio::time::sleep(Duration::from_secs(4)).await;
    broker.resume();

    Client::wait_for_the_server(&broker.url()).await;
    let mut client = Client::connect(&broker.url(), 10).await;
    let first = client.event().await;
    assert_eq!(tank.state(&first).expect("the tank is still there")["direction"], "LEFT");
    assert_eq!(client.turn(&tank, "DOWN").await["status"], 200);
    while tank.state(&client.event().await).unwrap()["direction"] != "DOWN" {}
    let newcomer = client.register().await;
    while newcomer.state(&client.event().await).is_none() {}
}

pub async fn a_signal_stops_the_server_and_players_are_told(mut server: ServerProcess, url: &str) {
    let playing = Ai::at_play(url, 14).await;
    assert!(server.terminate().success());
    let said = server.log() + &server.greeting;
    assert!(said.contains("connected again") && said.contains("stopped"), "{said}");
    assert!(!said.contains(PASSWORD), "{said}");

    let late = Ai::start(url, 13);
    playing.assert_gives_up("has gone quiet").await;
    late.assert_gives_up("no tank server").await;
}
