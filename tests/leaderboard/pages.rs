//! The web pages, as text and in a browser.

use std::os::unix::fs::MetadataExt;
use std::process::Command;

use crate::database::Database;
use crate::runs::{idle, on_waves};
use crate::server::{ServerProcess, id, ranks};

on_both_databases![markup_in_a_name_or_title_stays_text, ranks_come_a_page_at_a_time];

const NAMES: [&str; 3] = ["<img src=x>", "\"><b>&amp;", "');DROP--鷲"];
const TITLE: &str = "</title><script>\"\r\n$(x)";

/// Gives the board's id.
fn post_markup(server: &ServerProcess) -> String {
    let receipts =
        (1..).zip(NAMES).map(|(n, name)| server.enter(name, &on_waves(TITLE, "D,gel:1", n)));
    let receipt = &receipts.collect::<Vec<_>>()[0];
    let listed = server.column(&ranks(receipt), "name");
    assert!(NAMES.iter().all(|&name| listed.contains(&name.into())), "{listed:?}");
    id(receipt, "board").into()
}

fn markup_in_a_name_or_title_stays_text(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let board = post_markup(&server);
    for path in ["/".into(), format!("/boards/{board}")] {
        let page = server.get(&path);
        assert!(page.text().contains("&lt;/title&gt;&lt;script&gt;&quot;$(x)"));
        assert!(["<script", "<img src=x", "<b>"].iter().all(|tag| !page.text().contains(tag)));
        assert!(
            page.headers["content-security-policy"].as_bytes().starts_with(b"default-src 'none'")
        );
    }
    let waves = server.get(&format!("/api/boards/{board}/waves"));
    assert_eq!(waves.headers["content-disposition"], "attachment; filename=\"title-script-x.txt\"");
}

fn ranks_come_a_page_at_a_time(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    assert!(server.get("/").text().contains("No scores yet"));
    let receipts = (1..=26).map(|n| server.enter(&format!("P{n}"), &idle(n.into(), n)));
    let last = &receipts.collect::<Vec<_>>()[25];
    let board = format!("boards/{}", id(last, "board"));
    assert!(server.get("/").text().contains(&format!("href=\"{board}\"")));

    let [first, second, third] = [1, 2, 3].map(|page| server.get(&format!("/{board}?page={page}")));
    assert_eq!(first.text().matches("../api/replays/").count(), 25);
    assert!(first.text().contains("href=\"?page=2\"") && !first.text().contains(">P26<"));
    assert!(second.text().contains(">P26<") && second.text().contains(id(last, "replay")));
    assert!(!second.text().contains("?page=3"));
    assert!(third.status == 404 && third.text().contains("<p>Sorry: there is no such page"));
}

#[test]
#[ignore = "needs Chromium; run scripts/test --all"]
fn a_browser_shows_markup_as_text_and_loads_the_games_art() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    let board = post_markup(&server);
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                 --disable-background-networking --disable-component-update --no-proxy-server \
                 --enable-logging=stderr --virtual-time-budget=2000 --dump-dom";
    let is_root = database.folder.path().metadata().unwrap().uid() == 0;
    let browser = Command::new("chromium")
        .args(flags.split(' ').chain(is_root.then_some("--no-sandbox")))
        .arg(format!("--user-data-dir={}", database.folder.path().join("browser").display()))
        .arg(format!("{}/boards/{board}", server.url))
        .output()
        .expect("Chromium is installed");
    let [document, console] = [browser.stdout, browser.stderr].map(String::from_utf8);
    let (document, console) = (document.unwrap(), console.unwrap());

    for name in ["&lt;img src=x&gt;", "\"&gt;&lt;b&gt;&amp;amp;", NAMES[2]] {
        assert!(document.contains(&format!("<bdi>{name}</bdi>")), "{document}");
    }
    // A font that it rejects or a file that the policy blocks is reported on the console.
    assert!(!console.contains(":CONSOLE"), "{console}");
    let log = std::fs::read_to_string(&server.log).unwrap();
    for asset in ["style.css", "font.ttf", "font_small.ttf", "title_logo.png", "panel.png"] {
        assert!(log.contains(&format!("/assets/{asset}\" status=200")), "{log}");
    }
}
