//! Invalid requests, and servers that cannot start.

use std::net::TcpListener;

use lapin::BasicProperties;
use serde_json::json;

use crate::client::{Client, assert_refused, list, next};
use crate::rig::{PASSWORD, eaglekeep};

pub async fn a_bad_request_gets_an_error_and_disturbs_nobody(url: &str) {
    let (mut player, mut bungler) = tokio::join!(Client::connect(url, 4), Client::connect(url, 4));
    let tank = player.register().await;
    let sideways = json!({"token": tank.token, "direction": "SIDEWAYS"}).to_string();
    let huge = json!({"roomId": "room-4", "padding": " ".repeat(2_000_000)}).to_string();
    for (request, body, status, words) in [
        ("register", &b""[..], 400, "JSON object"),
        ("register", b"\xff\xfe", 400, "JSON object"),
        ("register", b"{}", 400, "roomId"),
        ("register", br#"{"roomId": "room-31"}"#, 404, "room-1 to room-30"),
        ("register", huge.as_bytes(), 413, "4096 bytes"),
        ("turn", sideways.as_bytes(), 400, "UP, DOWN, LEFT or RIGHT"),
        ("fire", br#"{"token": "guess"}"#, 404, "token"),
        ("dance", b"{}", 404, "healthcheck"),
    ] {
        assert_refused(&bungler.ask_raw(request, body).await, status, words);
        assert_eq!(player.turn(&tank, "UP").await["status"], 200);
    }
    for body in [&b""[..], b"not JSON", huge.as_bytes()] {
        let reply = bungler.ask_raw("healthcheck", body).await;
        assert_eq!(reply, json!({"status": 200, "message": "OK"}));
    }
    let event = next(&mut player.listen("event.state.room-4").await).await.0;
    assert_eq!(list(&event["gameField"]["tanks"]).len(), 1);
    assert_eq!(tank.state(&event).unwrap()["direction"], "UP");
}

pub async fn a_reply_to_that_names_a_request_or_an_event_is_ignored(url: &str) {
    let mut client = Client::connect(url, 5).await;
    let mut requests = client.listen("tank.request.echo").await;
    for key in ["event.state.room-5", "tank.request.echo"] {
        let properties = BasicProperties::default().with_reply_to(key.into());
        client.publish("healthcheck", b"", properties.clone()).await;
        client.publish("register", br#"{"roomId": "room-5"}"#, properties).await;
    }
    let tank = client.register().await;
    let first = client.event().await;
    assert_eq!(list(&first["gameField"]["tanks"]), [tank.state(&first).unwrap().clone()]);
    client.ask("echo", json!("the first")).await;
    assert_eq!(next(&mut requests).await.0, "the first");
}

pub async fn a_server_that_cannot_serve_says_why(url: &str) {
    let cases = [
        (url.to_owned(), "Another tank server"),
        (url.replace(PASSWORD, &format!("{PASSWORD}-not")), "refused the login"),
        (url.replace("dar-tanks", "elsewhere"), "no virtual host elsewhere"),
    ];
    let check = move || cases.iter().for_each(|(url, words)| assert_cannot_serve(url, 1, words));
    tokio::task::spawn_blocking(check).await.unwrap();
}

#[test]
fn with_no_broker_the_server_says_so_and_hides_the_password() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let place = format!("tanks:{PASSWORD}@{}", listener.local_addr().unwrap());
    assert_cannot_serve(&format!("amqps://{place}"), 2, "no TLS");
    assert_cannot_serve(&place, 2, "looks like amqp://");
    std::thread::spawn(move || listener.incoming().for_each(drop));
    assert_cannot_serve(&format!("amqp://{place}"), 1, "No broker answers at 127.0.0.1:");
}

fn assert_cannot_serve(url: &str, status: i32, words: &str) {
    let output = eaglekeep().args(["tanks-server", "--broker", url]).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains(words) && !said.contains(PASSWORD), "{said}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0));
}
