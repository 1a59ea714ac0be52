//! Tests the client against a server that sends one fixed response.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use pollster::FutureExt;

use super::*;
use crate::base::{Mode, Setup};
use crate::content::Pack;
use crate::online::leaderboard::BoardStatus;
use crate::replay::{Content, Run};

/// `head` is the status, followed by any header lines.
fn client_receiving(head: &str, body: &str) -> Client {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let client = Client::new(&listener.local_addr().unwrap().to_string()).unwrap();
    let response = format!("HTTP/1.1 {head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
        stream.write_all(response.as_bytes()).unwrap();
        // Closing with a request's body unread would reset the connection.
        std::io::copy(&mut stream, &mut std::io::sink())
    });
    client
}

fn post_error(head: &str, body: &str) -> ClientError {
    client_receiving(head, body).submit(&"Ann".parse().unwrap(), b"").block_on().unwrap_err()
}

#[test]
fn unknown_values_from_a_later_server_do_not_break_the_rest_of_a_list() {
    let boards = r#"[
        {"id": "a", "mode": "golf", "difficulty": "hard", "title": "", "custom": false, "entries": 1},
        {"id": "b", "mode": "dark", "difficulty": "hard", "title": "", "custom": false, "entries": 1, "new": 1, "status": "new"}
    ]"#;
    let boards = client_receiving("200 OK", boards).boards().block_on().unwrap();
    assert_eq!(boards.iter().map(|board| &board.id).collect::<Vec<_>>(), ["b"]);
    let rows = r#"[{"rank": 1, "name": "A\u001bda of the long name", "score": 1, "kills": 1, "ticks": 1, "replay": "r"}]"#;
    let rows = client_receiving("200 OK", rows).scores("b", 1, 0).block_on().unwrap();
    assert_eq!(rows[0].name.as_str(), "A?da of the");
}

#[test]
fn the_boards_of_a_0_1_0_server_are_open() {
    let boards = r#"[{"id": "a", "mode": "dark", "difficulty": "hard", "title": "", "custom": false, "entries": 1}]"#;
    let board = client_receiving("200 OK", boards).boards().block_on().unwrap().remove(0);
    assert_eq!((board.status, board.play_id), (BoardStatus::Open, None));
}

#[test]
fn only_the_servers_own_json_error_is_final() {
    let waits =
        |head: &str, body| matches!(post_error(head, body), ClientError::Unavailable { .. });
    for status in [301, 400, 401, 403, 404, 405, 407, 409, 422, 429, 502] {
        for body in ["<html>No</html>", r#"{"message": "No"}"#] {
            assert!(waits(&format!("{status} No"), body), "{status} {body}");
        }
    }
    // Smaller replays can still get through.
    assert!(matches!(post_error("413 No", "<html>No</html>"), ClientError::Deferred { .. }));
    for status in [401, 403, 404, 405, 407, 408, 429, 500, 503] {
        assert!(waits(&format!("{status} No"), r#"{"error": "no"}"#), "{status}");
    }
    for status in [400, 409, 413, 422] {
        let error = post_error(&format!("{status} No"), r#"{"error": "no"}"#);
        assert_eq!(error, ClientError::Refused("no".into()));
    }
}

#[test]
fn retry_after_is_read_as_seconds_or_a_date_and_is_at_most_a_day() {
    for (header, seconds) in [
        ("90", Some(90)),
        ("Sun, 06 Nov 1994 08:51:00 GMT\r\ndate: Sun, 06 Nov 1994 08:49:30 GMT", Some(90)),
        ("Sun, 06 Nov 1994 08:51:00 GMT", Some(0)),
        ("Fri, 31 Dec 9999 23:59:59 GMT", Some(86_400)),
        ("18446744073709551615", Some(86_400)),
        ("soon", None),
    ] {
        let reason = "the server answered 503 Service Unavailable; try again later".into();
        let retry_after = seconds.map(Duration::from_secs);
        let error = post_error(&format!("503 Busy\r\nretry-after: {header}"), "");
        assert_eq!(error, ClientError::Unavailable { reason, retry_after }, "{header}");
    }
}

#[test]
fn a_run_that_the_server_cannot_take_yet_is_deferred() {
    let error = post_error("429 No\r\nretry-after: 7", r#"{"error": "later", "deferred": true}"#);
    let retry_after = Some(Duration::from_secs(7));
    assert_eq!(error, ClientError::Deferred { reason: "later".into(), retry_after });
}

#[test]
fn a_run_that_is_too_new_for_a_0_1_0_server_waits_and_one_on_a_pack_does_not() {
    let waits = |pack: Pack, reason: &str| {
        let content = Content::load(&pack, Mode::Survival).unwrap();
        let replay = Run::start(&content, Setup::default()).unwrap().replay().to_bytes();
        let server = client_receiving("422 No", &format!(r#"{{"error": "{reason}"}}"#));
        let error = server.submit(&"Ann".parse().unwrap(), &replay).block_on().unwrap_err();
        matches!(error, ClientError::Deferred { reason, .. } if reason.contains("newer than"))
    };
    let other_rules = "the replay has format 1 and rules 2, but this game has format 1 and \
                       rules 1; open it with a newer Eaglekeep";
    let unreadable = "a newer Eaglekeep wrote what this one cannot read; open it with that";
    let other_tables = "the run's maps or tables are not this server's (resources/data/hero.toml \
                        differs); only the wave file may be your own";
    for reason in [other_rules, unreadable, other_tables] {
        assert!(waits(Pack::built_in(), reason), "{reason}");
    }
    let slower = Pack::edited("resources/data/hero.toml", &[("speed = 1.5", "speed = 1.25")]);
    assert!(!waits(slower, other_tables));
    assert!(!waits(Pack::built_in(), "the run is unranked: the bot played"));
}
