//! The web pages, as text and in a browser.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

use crate::database::Database;
use crate::runs::{idle, on_waves};
use crate::server::{Response, ServerProcess, id, ranks};
use crate::site::{between, commands};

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
        assert!(["<img src=x", "<b>"].iter().all(|tag| !page.text().contains(tag)));
        let text = page.text();
        let scripts = between(&text, "<script", "</script>");
        assert!(matches!(scripts[..], [own] if own.ends_with("assets/address.js\">")), "{text}");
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
    assert!(
        first.text().contains("\"?page=2\">Last<") && second.text().contains("\"?page=1\">First<")
    );
    assert!(second.text().contains("aria-current=\"page\">2<"));
    assert!(third.status == 404 && third.text().contains("<p>Sorry: there is no such page"));
}

/// Returns the document after its scripts have run, and the console.
fn open_in_chromium(database: &Database, url: &str) -> (String, String) {
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                 --disable-background-networking --disable-component-update --no-proxy-server \
                 --enable-logging=stderr --virtual-time-budget=2000 --dump-dom";
    let is_root = database.folder.path().metadata().unwrap().uid() == 0;
    let browser = Command::new("chromium")
        .args(flags.split(' ').chain(is_root.then_some("--no-sandbox")))
        .arg(format!("--user-data-dir={}", database.folder.path().join("browser").display()))
        .arg(url)
        .output()
        .expect("Chromium is installed");
    let [document, console] = [browser.stdout, browser.stderr].map(String::from_utf8);
    (document.unwrap(), console.unwrap())
}

#[test]
#[ignore = "needs Chromium; run scripts/test --all"]
fn a_browser_shows_markup_as_text_and_loads_the_games_art() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    let board = post_markup(&server);
    let (document, console) =
        open_in_chromium(&database, &format!("{}/boards/{board}", server.url));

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

/// A proxy that serves the site under `/it's/here`, and tells the server nothing. Returns its URL.
fn start_bare_proxy(server: &ServerProcess) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/it's/here", listener.local_addr().unwrap());
    let (http, origin) = (server.http.clone(), server.url.clone());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let (http, origin) = (http.clone(), origin.clone());
            std::thread::spawn(move || {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
                let path = head.first()?.split(' ').nth(1)?.strip_prefix("/it's/here")?;
                let answer = Response::to(http.get(format!("{origin}{path}"))).ok()?;
                let media_type = answer.headers["content-type"].to_str().ok()?;
                write!(stream, "HTTP/1.0 200 OK\r\nContent-Type: {media_type}\r\n\r\n").ok()?;
                stream.write_all(&answer.body).ok()
            });
        }
    });
    url
}

#[test]
#[ignore = "needs Chromium; run scripts/test --all"]
fn a_browser_shows_its_own_address_in_commands_when_a_proxy_does_not_report_it() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    let (board, proxy) = (post_markup(&server), start_bare_proxy(&server));
    let (document, _) = open_in_chromium(&database, &format!("{proxy}/boards/{board}?page=1"));
    let (command, address) = (&commands(&document)[0], proxy.replace('\'', "%27"));
    assert!(command.contains(&format!(" {address}/api/boards/{board}/waves &&")), "{command}");
    assert!(command.ends_with(&format!(" --server {address}")), "{command}");
}
