//! Rounds, as clients see them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::ai::Ai;
use crate::client::{Client, Tank, assert_refused, list};

pub async fn two_clients_play_a_round_to_a_winner(url: &str) {
    let (mut one, mut other) = tokio::join!(Client::connect(url, 1), Client::connect(url, 1));
    let (prey, hunter) = (other.register().await, one.register().await);
    let (events, last) = tokio::join!(hunt(&mut one, &hunter, &prey), other.cruise(&prey));

    assert_eq!(events[0]["remainingTime"], 120);
    assert_eq!(events.last(), Some(&last));
    assert_eq!(last["winners"], json!([{"tankId": hunter.id, "score": 3}]));
    assert_eq!(last["losers"], json!([{"tankId": prey.id, "score": 0}]));
    let hits: Vec<_> = events.iter().flat_map(|event| list(&event["hits"])).collect();
    assert_eq!(hits, [&json!({"source": hunter.id, "destination": prey.id}); 3]);
    assert_refused(&one.fire(&hunter).await, 404, "token");

    // A client that missed the last event still learns the result.
    let mut latecomer = Client::connect(url, 1).await;
    for _ in 0..5 {
        let event = latecomer.event().await;
        assert_eq!((&event["winners"], &event["losers"]), (&last["winners"], &last["losers"]));
        assert_eq!(
            (&event["remainingTime"], &event["gameField"]["tanks"]),
            (&json!(0), &json!([]))
        );
    }
}

/// Gets level with a tank that is driving right, and fires at it head on. Gives every event.
async fn hunt(client: &mut Client, hunter: &Tank, prey: &Tank) -> Vec<Value> {
    let mut events = Vec::new();
    loop {
        let event = client.event().await;
        let y = |tank: &Tank| tank.state(&event)?["y"].as_i64();
        let below =
            y(hunter).zip(y(prey)).map(|(from, to)| (to - from + 300).rem_euclid(600) - 300);
        let direction = match below {
            Some(..-15) => "UP",
            Some(16..) => "DOWN",
            _ => "LEFT",
        };
        let is_over = hunter.outcome(&event).is_some();
        events.push(event);
        if is_over {
            return events;
        }
        client.turn(hunter, direction).await;
        if direction == "LEFT" {
            client.fire(hunter).await;
        }
    }
}

pub async fn an_idle_tank_is_kicked(url: &str) {
    let mut client = Client::connect(url, 2).await;
    let idle = client.register().await;
    let mut event = client.event().await;
    assert!(idle.state(&event).is_some(), "the first event holds the new tank: {event}");
    while idle.state(&event).is_some() {
        event = client.event().await;
    }
    assert_eq!(event["kicked"], json!([{"tankId": idle.id, "score": 0}]));
    assert_eq!(event["remainingTime"], 112);
    assert_refused(&client.turn(&idle, "UP").await, 404, "token");
}

pub async fn a_tank_whose_orders_are_refused_is_not_kicked(url: &str) {
    let mut client = Client::connect(url, 15).await;
    let tank = client.register().await;
    let mut event = client.event().await;
    while event["remainingTime"].as_u64() > Some(110) {
        assert_refused(&client.turn(&tank, "up").await, 400, "direction");
        event = client.event().await;
        assert_eq!(tank.outcome(&event), None);
    }
}

pub async fn a_thirteenth_is_refused(url: &str) {
    let mut client = Client::connect(url, 3).await;
    let mut tanks = Vec::new();
    for _ in 0..12 {
        tanks.push(client.register().await);
    }
    assert_refused(&client.ask("register", json!({"roomId": "room-3"})).await, 409, "full");
    tokio::select! {
        () = Ai::start(url, 3).assert_gives_up("no place left in room-3") => {}
        () = client.keep_turning(&tanks, "UP") => {}
    }

    let tokens = BTreeSet::from_iter(tanks.into_iter().map(|tank| tank.token));
    // A counter or a clock would leave some digit the same in all twelve.
    let varies = |at| BTreeSet::from_iter(tokens.iter().map(|it| it.as_bytes()[at])).len() > 1;
    assert!(tokens.len() == 12 && (0..32).all(varies), "{tokens:?}");
}
