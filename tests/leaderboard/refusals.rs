//! The requests that the server refuses, and the reasons that it gives.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};

use eaglekeep::{Item, Mode, Pack, Setup};
use serde_json::{Value, json};

use crate::database::Database;
use crate::runs::{self, edited, file, idle, on_waves, survival, unpacked};
use crate::server::{Response, ServerProcess, id};

on_both_databases![
    an_edited_replay_is_refused,
    an_unranked_run_is_refused_whatever_it_claims,
    a_broken_or_endless_body_is_refused,
    a_bad_name_or_address_is_refused,
    size_and_work_have_limits,
    each_client_has_its_own_rate,
    a_client_opens_ten_boards_a_day_and_none_with_an_empty_run,
    padding_is_refused_or_left_out_of_the_stored_file,
];

fn assert_empty(server: &ServerProcess) {
    assert!(server.played_boards().is_empty());
    assert!(!server.column("/api/boards", "custom").contains(&true.into()));
}

fn an_edited_replay_is_refused(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let honest = file(&survival(1, 1500));
    let edits = [
        ("/result/score", json!(99), "the result, at tick 1500, differs"),
        ("/result/hash", json!("0123456789abcdef"), "the result, at tick 1500, differs"),
        ("/checkpoints/1", json!("0123456789abcdef"), "checkpoint 2, at tick 1200, differs"),
        ("/inputs", json!({"buttons": "1500l", "orders": []}), "checkpoint 1, at tick 600"),
        ("/setup/seed", json!(2), "does not replay"),
        ("/rules", json!(0), "damaged"),
        ("/content/maps~1survival~1arena.csv", json!("start,spawn"), "arena.csv differs"),
        ("/content/waves~1default.txt", json!("D,gell:1"), "did you mean gel?"),
        ("/content/waves~1default.txt", json!("#".repeat(2 << 20)), "limit of 1 MB"),
    ];
    for (place, value, reason) in edits {
        let forged = edited(&honest, |replay| *replay.pointer_mut(place).unwrap() = value);
        server.post("Eve", &forged).assert_refused(422, reason);
    }

    let table = include_str!("../../resources/data/modes.toml").replace("hearts = 6", "hearts = 9");
    let pack = Pack::built_in().with_file("resources/data/modes.toml", &table);
    let run = runs::play(runs::start(&pack, Mode::Survival, |_| {}), 10);
    server.post("Eve", &file(&run)).assert_refused(422, "not this server's (resources/data/modes");
    assert_empty(&server);
    server.enter("Ann", &honest);
}

fn an_unranked_run_is_refused_whatever_it_claims(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let refuses = |file: &[u8], reason| {
        server.post("Eve", file).assert_refused(422, reason);
        let denial = edited(file, |replay: &mut Value| replay["result"]["ranked"] = true.into());
        server.post("Eve", &denial).assert_refused(422, reason);
    };
    let set_up = |adjust: fn(&mut Setup)| {
        file(&runs::play(runs::start(&Pack::built_in(), Mode::Survival, adjust), 10))
    };
    refuses(&set_up(|setup| setup.bot = true), "the bot played");
    refuses(&set_up(|setup| setup.invincible = true), "an assist");
    refuses(&set_up(|setup| setup.hearts = Some(20)), "an assist");
    refuses(&set_up(|setup| setup.wave = Some(4)), "a custom start");
    refuses(&set_up(|setup| setup.give = vec![Item::Laser]), "a custom start");

    let typed = |mode, keys| {
        let (script, replay) = (database.folder.path().join("keys"), "cheat.replay");
        std::fs::write(&script, keys).unwrap();
        let mut run = crate::server::eaglekeep();
        run.current_dir(&database.folder).env("EAGLEKEEP_HOME", database.folder.path());
        run.args(["run", mode, "--record", replay, "--keys"]).arg(script);
        assert!(run.output().unwrap().status.success());
        std::fs::read(database.folder.path().join(replay)).unwrap()
    };
    refuses(&typed("dungeon", "tap down down up up b a enter\n10"), "a cheat was used");
    refuses(&typed("survival", "tap 3\n10"), "a debug key was used");
    assert_empty(&server);
}

fn a_broken_or_endless_body_is_refused(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let honest = idle(1, 10);
    let half = &honest[..honest.len() / 2];
    server.post("Eve", half).assert_refused(422, "cut off");
    server.post("Eve", b"").assert_refused(422, "not a replay");
    server.post("Eve", &runs::packed(&[b'['; 100_000])).assert_refused(422, "damaged");

    // Blocks that never say they are the last, and unpack to a gigabyte.
    let mut packer = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::best());
    packer.write_all(&vec![b' '; 1 << 20]).and_then(|()| packer.flush()).unwrap();
    let bomb = [&honest[..10], &packer.get_ref().repeat(1024)].concat();
    server.post("Eve", &bomb).assert_refused(422, "unpacks past the limit of 16 MB");

    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let head = "POST /api/scores?name=Eve HTTP/1.1\r\nHost: test\r\nContent-Length";
    write!(stream, "{head}: {}\r\n\r\n", honest.len()).unwrap();
    stream.write_all(half).and_then(|()| stream.shutdown(Shutdown::Write)).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 400") && answer.contains("cut off"), "{answer}");
    assert_empty(&server);
}

fn a_bad_name_or_address_is_refused(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    for name in ["", " ", "thirteen long", "a\0", "\u{1b}[2J", "two\nlines", "\u{3164}", "\u{2800}"]
    {
        server.post(name, &idle(1, 10)).assert_refused(400, "1 to 12 printable characters");
    }
    server.get("/api/boards?limit=-1").assert_refused(400, "limit");
    server.get("/api/scores").assert_refused(405, "POST");
    for path in ["boards/0/scores", "boards/%00/scores", "replays/0", "replays/%ff", "nothing"] {
        server.get(&format!("/api/{path}")).assert_refused(404, "no such");
    }
    assert_empty(&server);
}

fn size_and_work_have_limits(database: &Database) {
    let server =
        ServerProcess::start(&database.address, &["--max-upload", "64", "--max-work", "1"]);
    let large = vec![0; 8 << 20];
    server.post("Eve", &large).assert_refused(413, "limit of 64 KB");
    let chunked = reqwest::blocking::Body::new(std::io::Cursor::new(large));
    let answer = Response::to(server.posting("Eve", b"").body(chunked)).unwrap();
    answer.assert_refused(413, "limit of 64 KB");

    // Six hours among thousands of enemies: a small file that asks for a great deal of work.
    let horde = edited(&on_waves("horde", "D,gel:100000", 1), |replay| {
        replay["inputs"] = json!({"buttons": "1296000", "orders": []});
    });
    server.post("Eve", &horde).assert_refused(422, "limit of 1 million units");
    assert_empty(&server);
}

fn each_client_has_its_own_rate(database: &Database) {
    let post = |server: &ServerProcess, forwarded: &str| {
        Response::to(server.posting("Ann", b"").header("x-forwarded-for", forwarded)).unwrap()
    };
    let direct =
        ServerProcess::start(&database.address, &["--posts-per-minute=1", "--reads-per-minute=1"]);
    assert_eq!(post(&direct, "192.0.2.1").status, 422);
    let second = post(&direct, "192.0.2.2");
    second.assert_refused(429, "the limit is 1 post a minute");
    assert!(second.headers.contains_key("retry-after"));
    assert_eq!([(); 2].map(|()| direct.get("/api/boards").status), [200, 429]);

    let proxied =
        ServerProcess::start(&database.address, &["--posts-per-minute=1", "--behind-proxy"]);
    let clients = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"];
    assert_eq!(clients.map(|client| post(&proxied, client).status), [422, 422, 429]);
    let with_ports =
        ["192.0.2.4:80", "192.0.2.4:81", "[2001:db8::1]:80", "[2001:db8::2]", "2001:db8::3"];
    assert_eq!(with_ports.map(|client| post(&proxied, client).status), [422, 429, 422, 429, 429]);
}

fn a_client_opens_ten_boards_a_day_and_none_with_an_empty_run(database: &Database) {
    let server = ServerProcess::start(&database.address, &["--behind-proxy"]);
    let gels =
        |count: u32| Pack::built_in().with_file("waves/default.txt", &format!("D,gel:{count}"));
    let run =
        |count, ticks| file(&runs::play(runs::start(&gels(count), Mode::Survival, |_| {}), ticks));
    server.post("Eve", &run(1, 0)).assert_refused(422, "0 ticks");
    assert_empty(&server);

    for count in 1..=10 {
        server.enter("Eve", &run(count, 1));
    }
    let eleventh = server.post("Eve", &run(11, 1));
    eleventh.assert_refused(429, "the limit is 10 new boards a day; try again in 24 h");
    assert!(eleventh.headers.contains_key("retry-after") && eleventh.json()["deferred"] == true);

    // The limit does not touch boards that exist, the server's own, or other clients.
    server.enter("Eve", &run(10, 2));
    server.enter("Eve", &idle(1, 10));
    let other = server.posting("Ann", &run(11, 1)).header("x-forwarded-for", "192.0.2.1");
    assert_eq!(Response::to(other).unwrap().status, 201);
}

fn padding_is_refused_or_left_out_of_the_stored_file(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let padding = "x".repeat(60_000);
    let appended = [&idle(1, 10), padding.repeat(30).as_bytes()].concat();
    server.post("Eve", &appended).assert_refused(422, "the file goes on");
    let wordy = edited(&idle(1, 10), |replay| {
        let items = &mut replay["content"]["resources/data/items.toml"];
        *items = items.as_str().unwrap().replacen("Deals 1", &padding, 1).into();
    });
    server.post("Eve", &wordy).assert_refused(422, "items.toml differs");

    let stored = |posted: &[u8]| {
        server.get(&format!("/api/replays/{}", id(&server.enter("Eve", posted), "replay"))).body
    };
    let honest = idle(2, 10);
    let mut replay = unpacked(&honest);
    replay["inputs"]["buttons"] = format!("4{}6", " ".repeat(9000)).into();
    replay["content"]["waves/default.txt"] =
        format!("{}\n# {padding}", replay["content"]["waves/default.txt"].as_str().unwrap()).into();
    replay["content"]["extra.toml"] = padding[..9000].into();
    let header = flate2::GzBuilder::new().comment(&*padding).filename(&*padding).extra(&*padding);
    let mut packer = header.write(Vec::new(), flate2::Compression::none());
    write!(packer, "{replay}{}", " ".repeat(500_000)).unwrap();
    assert!(stored(&packer.finish().unwrap()) == honest);

    let long_words = edited(&idle(3, 10), |replay| {
        replay["title"] = padding.as_str().into();
        replay["game"] = format!("0.1.0-{padding}").into();
    });
    let kept = unpacked(&stored(&long_words));
    assert_eq!(
        [&kept["title"], &kept["game"]],
        [&padding[..255], &format!("0.1.0-{}", &padding[..26])]
    );
}
