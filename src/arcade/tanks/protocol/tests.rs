//! Tests the protocol's JSON names, and its errors.

use serde_json::{Value, json};

use super::*;

fn event() -> Value {
    json!({
        "remainingTime": 97,
        "gameField": {
            "width": 800, "height": 600,
            "tanks": [{"id": "a", "x": 1, "y": 2, "width": 31, "height": 31,
                       "direction": "LEFT", "health": 3, "score": 1}],
            "bullets": [{"owner": "a", "x": 3, "y": 4, "width": 5, "height": 15, "direction": "UP"}],
        },
        "hits": [{"source": "a", "destination": "b"}],
        "winners": [],
        "losers": [{"tankId": "b", "score": 2}],
        "kicked": [{"tankId": "c", "score": 0}],
    })
}

#[test]
fn an_event_is_read_and_written_with_the_protocols_names() {
    let read = StateEvent::decode(event().to_string().as_bytes()).unwrap();
    assert_eq!(json!(read), event());
    assert_eq!(read.tank("a").unwrap().direction, Direction::Left);
    let outcomes = ["a", "b", "c"].map(|id| read.round_outcome(id));
    assert_eq!(outcomes, [None, Some((RoundOutcome::Lost, 2)), Some((RoundOutcome::Kicked, 0))]);
}

#[test]
fn an_event_that_could_overflow_or_divide_by_zero_is_rejected() {
    for (path, value) in [
        ("/gameField/width", json!(0)),
        ("/gameField/tanks/0/x", json!(i32::MIN)),
        ("/gameField/bullets/0/height", json!(i32::MAX)),
        ("/gameField/tanks/0/id", json!("a".repeat(100_000))),
    ] {
        let mut event = event();
        *event.pointer_mut(path).unwrap() = value;
        assert_eq!(StateEvent::decode(event.to_string().as_bytes()), None, "{path}");
    }
}

#[test]
fn every_request_is_read_as_it_was_written() {
    let turn = |direction| Request::Turn { token: "t".into(), direction };
    let registrations = RoomName::all().map(|room| Request::Register { room });
    let others = [Request::Healthcheck, Request::Fire { token: "t".into() }];
    for request in registrations.chain(Direction::ALL.map(turn)).chain(others) {
        let (key, body) = request.encode();
        assert_eq!(Request::decode(&key, body.to_string().as_bytes()), Ok(request));
    }
    let expected = ("tank.request.turn".into(), json!({"token": "t", "direction": "DOWN"}));
    assert_eq!(turn(Direction::Down).encode(), expected);
}

#[test]
fn a_healthcheck_takes_any_body() {
    for body in [&b""[..], b"\xff", &[b'['; 100_000]] {
        assert_eq!(Request::decode("tank.request.healthcheck", body), Ok(Request::Healthcheck));
    }
}

#[test]
fn a_bad_request_gets_the_matching_error() {
    let (deep, large) = ("[".repeat(4000), json!({"token": "t".repeat(5000)}).to_string());
    for (name, body, error) in [
        ("register", "", RequestError::NotAnObject),
        ("register", r#"["room-1"]"#, RequestError::NotAnObject),
        ("register", &deep, RequestError::NotAnObject),
        ("register", r#"{"roomId": 1}"#, RequestError::Missing("roomId")),
        ("register", r#"{"roomId": "room-0"}"#, RequestError::NoSuchRoom),
        ("register", r#"{"roomId": "room-01"}"#, RequestError::NoSuchRoom),
        ("register", r#"{"roomId": "room-31"}"#, RequestError::NoSuchRoom),
        ("turn", r#"{"token": "t"}"#, RequestError::Missing("direction")),
        ("turn", r#"{"token": "t", "direction": "up"}"#, RequestError::NoSuchDirection),
        ("fire", r#"{"token": null}"#, RequestError::Missing("token")),
        ("fire", &large, RequestError::TooLarge),
        ("fire.twice", "{}", RequestError::NoSuchRequest),
    ] {
        let read = Request::decode(&format!("tank.request.{name}"), body.as_bytes());
        assert_eq!(read, Err(error), "{name} {body}");
    }
}

#[test]
fn no_reply_goes_to_a_request_or_an_event() {
    for key in ["", "tank.request", "tank.request.fire", "event.state.room-1"] {
        assert!(!is_reply_key(key), "{key}");
    }
    for key in ["amq.gen-x", "tank.requester", "my.event.state"] {
        assert!(is_reply_key(key), "{key}");
    }
}
