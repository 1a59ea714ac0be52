//! Publishing wave files and packs.

use std::io::{Cursor, Write};

use serde_json::{Value, json};

use crate::commands::{fails, prints};
use crate::database::Database;
use crate::runs::edited;
use crate::server::{Response, ServerProcess, id};
use crate::signer::Signer;

on_both_databases![
    a_wave_file_is_kept_with_its_comments_and_has_versions,
    a_pack_takes_runs_on_every_difficulty_until_it_is_removed,
    one_client_cannot_fill_the_disk_or_the_board_list,
];

/// A busy machine must not use up a client's seconds of checking.
const NO_TIME_LIMIT: &str = "--verify-seconds=0";

fn post_file(server: &ServerProcess, client: &str, file: impl Into<Vec<u8>>) -> Response {
    let request = server.http.post(format!("{}/api/packs?name=mine.txt", server.url));
    Response::to(request.header("x-forwarded-for", client).body(file.into())).unwrap()
}

fn board(server: &ServerProcess, receipt: &Value) -> Value {
    server.get(&format!("/api/boards/{}", id(receipt, "board"))).json()
}

/// A dungeon of one room, in which `between` fills the row between the start and the triforce.
fn room(between: &str) -> String {
    let walls = ["wall"; 16].join(",");
    let row = |fill: &str, cell: &str| {
        format!("wall,wall,{}{cell},wall,wall\n", format!("{fill},").repeat(11))
    };
    let floor = row("floor", "floor").repeat(4);
    let inside = [row("floor", "start"), row(between, between), row("floor", "triforce"), floor];
    format!("{walls}\n{walls}\n{}{walls}\n{walls}\n", inside.concat())
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn a_wave_file_is_kept_with_its_comments_and_has_versions(database: &Database) {
    let (server, ann, eve) =
        (ServerProcess::start(&database.address, &[NO_TIME_LIMIT]), Signer::new(), Signer::new());
    let publish = format!("publish bats.txt --server {}", server.url);
    let text = "# My notes\ntitle=Bat Cave\nauthor=Ann\nD,keese:2\n";
    ann.write("bats.txt", text);
    let first = ann.json(&publish);
    assert_eq!(first["url"], format!("{}/boards/{}", server.url, id(&first, "board")));
    assert_eq!(ann.json(&publish), first);
    let listed = board(&server, &first);
    let fields =
        ["title", "author", "version", "entries", "status"].map(|field| listed[field].clone());
    assert_eq!(json!(fields), json!(["Bat Cave", "Ann", 1, 0, "open"]));
    assert_eq!(server.get(&format!("/api/packs/{}", id(&listed, "pack"))).text(), text);
    assert_eq!(
        server.enter("", &ann.record("survival --waves bats.txt --signed --name Ann", "9"))["board"],
        first["board"]
    );

    // Another key can neither take the board over nor make a version of it.
    eve.write("bats.txt", text.replace("Ann", "Eve"));
    eve.fails(&publish, "already published");
    eve.write("bats.txt", text.replace(":2", ":9"));
    assert_eq!(eve.json(&publish)["version"], 1);
    assert_eq!(board(&server, &first)["status"], "open");

    // New wording keeps the board and its runs, and new waves get a new board.
    ann.write("bats.txt", text.replace("My notes", "Better notes"));
    let second = ann.json(&publish);
    assert_eq!((&second["board"], &second["version"]), (&first["board"], &json!(2)));
    assert_eq!(server.get(&format!("/api/packs/{}", id(&first, "pack"))).status, 404);
    ann.write("bats.txt", text.replace(":2", ":3"));
    let third = ann.json(&publish);
    assert_eq!(
        [&first, &third].map(|it| board(&server, it)["status"].clone()),
        ["earlier_version", "open"]
    );
    assert_eq!(board(&server, &first)["entries"], 1);
    assert!(server.get(&format!("/boards/{}", id(&third, "board"))).text().contains("version 3"));

    // Going back to an earlier file opens its board again.
    ann.write("bats.txt", text.replace("My notes", "Better notes"));
    assert_eq!(ann.json(&publish)["version"], 4);
    assert_eq!(
        [&first, &third].map(|it| board(&server, it)["status"].clone()),
        ["open", "earlier_version"]
    );
}

fn a_pack_takes_runs_on_every_difficulty_until_it_is_removed(database: &Database) {
    let (server, ann) = (ServerProcess::start(&database.address, &[NO_TIME_LIMIT]), Signer::new());
    ann.write("crypt/maps/dungeon/0-0.csv", room("floor"));
    ann.write("crypt/pack.toml", "title = \"The Crypt\"");
    let win = |difficulty| {
        ann.record(
            &format!("dungeon --pack crypt --difficulty {difficulty} --signed --name Ann"),
            "200 down",
        )
    };
    let (normal, hard) = (win("normal"), win("hard"));
    server.post("", &normal).assert_refused(422, "not this server's");

    let published = ann.json(&format!("publish crypt --server {}", server.url));
    assert_eq!(published["boards"].as_array().unwrap().len(), 2, "the dungeon and the dark");
    ann.write("fetched.zip", server.get(&format!("/api/packs/{}", id(&published, "pack"))).body);
    let fetched = ann.record("dungeon --pack fetched.zip --signed --name Ann", "200 down");
    assert_eq!(server.enter("", &fetched)["board"], published["board"]);

    // A server that starts later on the same database has the pack too.
    let server = ServerProcess::start(&database.address, &[NO_TIME_LIMIT]);
    let on_hard = board(&server, &server.enter("", &hard));
    assert_eq!(
        json!([on_hard["title"], on_hard["pack"], on_hard["status"]]),
        json!(["The Crypt", published["pack"], "open"])
    );
    let other_map = edited(&ann.record("dungeon --pack crypt", "200 down"), |run| {
        let map = &mut run["content"]["maps/dungeon/0-0.csv"];
        *map = map.as_str().unwrap().replacen("floor", "wall", 1).into();
    });
    server.post("Eve", &other_map).assert_refused(422, "not this server's");

    let remove = ["remove", "--pack", id(&published, "pack"), "--db", &database.address];
    assert_eq!(prints(&remove), "Removed the pack and 2 runs.\n");
    fails(&remove, "no pack has this id");
    assert!(!server.column("/api/boards", "custom").contains(&true.into()));
    server.post("", &normal).assert_refused(422, "not this server's");
}

fn one_client_cannot_fill_the_disk_or_the_board_list(database: &Database) {
    let start = |flags: &str| {
        ServerProcess::start(
            &database.address,
            &Vec::from_iter(flags.split(' ').chain(["--behind-proxy", NO_TIME_LIMIT])),
        )
    };
    let gels = |count: u32, kilobytes: usize| {
        format!("D,gel:{count}\n{}", format!("#{}\n", "x".repeat(1022)).repeat(kilobytes))
    };
    let server = start("--storage-per-client=1 --max-storage=2 --boards-per-client=12");
    for count in 1..=10 {
        assert_eq!(post_file(&server, "192.0.2.1", gels(count, 0)).status, 201);
    }
    post_file(&server, "192.0.2.1", gels(11, 0)).assert_refused(429, "10 new boards a day");

    // These counts are in the database, so a restart does not reset them.
    let server = start("--storage-per-client=1 --max-storage=2 --boards-per-client=12");
    assert_eq!(post_file(&server, "192.0.2.1", gels(11, 900)).status, 201);
    post_file(&server, "192.0.2.1", gels(12, 900)).assert_refused(409, "one client may keep 1 MB");
    assert_eq!(post_file(&server, "192.0.2.1", gels(12, 0)).status, 201);
    post_file(&server, "192.0.2.1", gels(13, 0)).assert_refused(409, "12 boards from one client");
    assert_eq!(post_file(&server, "192.0.2.2", gels(13, 900)).status, 201);
    post_file(&server, "192.0.2.3", gels(14, 900)).assert_refused(409, "this server may keep 2 MB");
    assert_eq!(database.texts("SELECT pack FROM pack_files").len(), 13);
    post_file(&start("--no-publishing"), "192.0.2.4", gels(15, 0))
        .assert_refused(403, "switched off");
}

#[test]
fn an_oversized_damaged_or_unfinishable_file_is_refused_quickly_with_the_reason() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[NO_TIME_LIMIT]);
    let pack = |between| zipped(&[("maps/dungeon/0-0.csv", room(between).as_bytes())]);
    let good = pack("floor");
    for (file, status, reason) in [
        (vec![0; 9 << 20], 413, "limit of 8 MB"),
        (vec![b'#'; 2 << 20], 422, "a wave file may be 1 MB"),
        (good[..good.len() / 2].into(), 422, "this zip cannot be read"),
        (zipped(&[("../waves/a.txt", b"D,gel:1")]), 422, "leads outside the pack"),
        (pack("flor"), 422, "did you mean floor?"),
        (pack("wall"), 422, "triforce"),
        (b"D,gell:1".into(), 422, "did you mean gel?"),
        (Vec::new(), 422, "mine.txt"),
        (b"closes=2001-01-01\nD,gel:1".into(), 422, "this contest closed"),
        (include_bytes!("../../waves/gentle.txt").into(), 422, "the same as this server's own"),
    ] {
        let began = std::time::Instant::now();
        post_file(&server, "", file).assert_refused(status, reason);
        assert!(began.elapsed().as_secs() < 10, "{reason}");
    }
    let forged = format!("{}/api/packs?key={}", server.url, id(&Signer::new().json("key"), "key"));
    Response::to(server.http.post(forged).body("D,gel:1"))
        .unwrap()
        .assert_refused(422, "signature");
    assert!(database.texts("SELECT id FROM boards UNION SELECT id FROM packs").is_empty());
    assert_eq!(post_file(&server, "", good).status, 201);
}

#[test]
fn markup_in_a_published_file_stays_text() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[NO_TIME_LIMIT]);
    let text =
        "title=<i>title</i>\nauthor=<i>author</i>\nD,name=<i>wave</i>,say=<i>line</i>,gel:1\n";
    let published = post_file(&server, "", text).json();
    for path in ["/".into(), format!("/boards/{}", id(&published, "board"))] {
        let page = server.get(&path).text();
        assert!(page.contains("&lt;i&gt;title") && page.contains("&lt;i&gt;author"), "{page}");
        assert!(!page.contains("<i>"), "{page}");
    }
    let file = server.get(&format!("/api/packs/{}", id(&published, "pack")));
    assert_eq!(file.headers["content-type"], "application/octet-stream");
    assert_eq!(file.headers["content-disposition"], "attachment; filename=\"mine.txt\"");
}
