//! The broker goes away, and the server does.

use std::time::Duration;

use crate::client::Client;
use crate::rig::{Broker, PASSWORD, Server};

pub async fn play_resumes_after_the_broker_restarts(broker: &mut Broker) {
    let mut client = Client::connect(&broker.url(), 10).await;
    let tank = client.register().await;
    client.turn(&tank, "LEFT").await;
    broker.halt();
    // With the restart, that is longer than a tank may be silent.
    tokio::time::sleep(Duration::from_secs(4)).await;
    broker.resume();

    let mut client = Client::connect(&broker.url(), 10).await;
    let first = client.event().await;
    assert_eq!(tank.state(&first).expect("the tank is still there")["direction"], "LEFT");
    assert_eq!(client.turn(&tank, "DOWN").await["status"], 200);
    while tank.state(&client.event().await).unwrap()["direction"] != "DOWN" {}
    let newcomer = client.register().await;
    while newcomer.state(&client.event().await).is_none() {}
}

pub fn a_signal_stops_the_server_cleanly(mut server: Server) {
    assert!(server.terminate().success());
    let said = server.log() + &server.greeting;
    assert!(said.contains("connected again") && said.contains("stopped"), "{said}");
    assert!(!said.contains(PASSWORD), "{said}");
}
