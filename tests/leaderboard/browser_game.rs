//! `serve --web`, with a small stand-in for the files that `scripts/web` builds.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Command;

use assert_cmd::assert::OutputAssertExt;
use reqwest::blocking::Client;
use reqwest::redirect::Policy;

use crate::database::Database;
use crate::server::{Response, ServerProcess, eaglekeep};

const FILES: [(&str, &str); 6] = [
    ("index.html", "text/html; charset=utf-8"),
    ("eaglekeep.js", "text/javascript; charset=utf-8"),
    ("eaglekeep_bg.wasm", "application/wasm"),
    ("style.css", "text/css; charset=utf-8"),
    ("manifest.webmanifest", "application/manifest+json"),
    ("icons/big icon.png", "image/png"),
];

fn write_game(folder: &Path) {
    fs::create_dir_all(folder.join("icons")).unwrap();
    fs::write(folder.join("editor.html"), "the editor").unwrap();
    fs::write(folder.join("style.css.br"), "its brotli form").unwrap();
    for (name, _) in FILES {
        fs::write(folder.join(name), name.repeat(100)).unwrap();
    }
}

/// The game's files are in the database's folder, under `web`.
pub fn start_with_game(database: &Database, flags: &[&str]) -> ServerProcess {
    let folder = database.folder.path().join("web");
    write_game(&folder);
    ServerProcess::start(&database.address, &[&["--web", folder.to_str().unwrap()], flags].concat())
}

#[test]
fn the_games_files_have_their_types_and_no_rate_limit() {
    let database = Database::sqlite();
    let server = start_with_game(&database, &["--reads-per-minute", "1"]);
    for (name, media_type) in FILES {
        let file = server.get(&format!("/play/{name}"));
        assert_eq!((file.status, file.text()), (200, name.repeat(100)));
        assert_eq!(file.headers["content-type"], media_type);
    }
    let page = server.get("/play/?replay=abc");
    assert_eq!(page.text(), "index.html".repeat(100));
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(policy.contains("script-src 'self' 'wasm-unsafe-eval';"), "{policy}");
    assert_eq!(["/play/missing.js"; 2].map(|path| server.get(path).status), [404, 429]);
}

#[test]
fn a_file_is_compressed_on_request_and_is_sent_again_only_after_it_changes() {
    let database = Database::sqlite();
    let server = start_with_game(&database, &[]);
    let get = |server: &ServerProcess, header: &str, value: &str| {
        server.get_with("/play/eaglekeep_bg.wasm", &[(header, value)])
    };
    let packed = get(&server, "accept-encoding", "br, gzip;q=0.8");
    assert_eq!(packed.headers["content-encoding"], "gzip");
    assert_eq!(packed.headers["vary"], "Accept-Encoding");
    let mut text = String::new();
    flate2::read::GzDecoder::new(&packed.body[..]).read_to_string(&mut text).unwrap();
    assert!(text == "eaglekeep_bg.wasm".repeat(100) && packed.body.len() < 100);
    assert_eq!(get(&server, "accept-encoding", "gzip;q=0").text(), text);
    let style = |accepted| server.get_with("/play/style.css", &[("accept-encoding", accepted)]);
    assert_eq!(style("gzip, br").headers["content-encoding"], "br");
    assert_eq!(style("gzip, br").text(), "its brotli form");
    assert_eq!(style("gzip, br;q=0").headers["content-encoding"], "gzip");

    let etag = packed.headers["etag"].to_str().unwrap();
    let unchanged = get(&server, "if-none-match", etag);
    assert_eq!((unchanged.status, unchanged.body.len()), (304, 0));
    let folder = database.folder.path().join("web");
    fs::write(folder.join("eaglekeep_bg.wasm"), "a new build").unwrap();
    let restarted = ServerProcess::start(&database.address, &["--web", folder.to_str().unwrap()]);
    assert_eq!(get(&restarted, "if-none-match", etag).text(), "a new build");
}

#[test]
fn the_address_without_a_slash_redirects_by_a_relative_link() {
    let database = Database::sqlite();
    let server = start_with_game(&database, &[]);
    let http = Client::builder().no_proxy().tls_certs_only([]).redirect(Policy::none());
    let moved = Response::to(http.build().unwrap().get(format!("{}/play?board=a1", server.url)));
    assert_eq!(moved.unwrap().headers["location"], "play/?board=a1");
}

#[test]
fn nothing_but_the_game_is_served() {
    let database = Database::sqlite();
    let (outside, web) = (database.folder.path(), database.folder.path().join("web"));
    write_game(&web);
    for path in [outside.join("private.json"), web.join(".hidden.json"), web.join("scores.db")] {
        fs::write(path, "private").unwrap();
    }
    std::os::unix::fs::symlink(outside.join("private.json"), web.join("link.json")).unwrap();
    std::os::unix::fs::symlink(outside, web.join("up")).unwrap();
    let server = start_with_game(&database, &[]);
    for name in ["..%2Fprivate.json", "link.json", "up/private.json", ".hidden.json", "scores.db"] {
        assert_eq!(server.get(&format!("/play/{name}")).status, 404, "{name}");
    }
}

#[test]
fn a_folder_that_is_not_the_game_is_an_error_and_no_database_is_created() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("source")).unwrap();
    fs::write(folder.path().join("source/index.html"), "").unwrap();
    for (name, cause) in [("source", "it has no eaglekeep.js"), ("missing", "No such file")] {
        let mut serve = eaglekeep();
        serve.current_dir(&folder).args(["serve", "--listen", "127.0.0.1:0", "--web", name]);
        let message = serve.assert().failure().get_output().stderr.clone();
        let message = String::from_utf8(message).unwrap();
        assert!(message.contains(&format!("{name} is not the browser game: {cause}")), "{message}");
        assert!(message.contains("scripts/web") && !folder.path().join("leaderboard.db").exists());
    }
}

#[test]
fn an_installed_server_finds_the_game_beside_its_bin_folder() {
    // A hard link needs the same file system as the program.
    let prefix = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = prefix.path().join("bin/eaglekeep");
    fs::create_dir(prefix.path().join("bin")).unwrap();
    fs::hard_link(env!("CARGO_BIN_EXE_eaglekeep"), &program).unwrap();
    let database = Database::sqlite();
    let play =
        || ServerProcess::start_with(Command::new(&program), &database.address, &[]).get("/play/");
    let without = play();
    assert!(without.status == 404 && without.text().contains("does not have the browser game"));
    write_game(&prefix.path().join("share/eaglekeep/web"));
    assert_eq!(play().text(), "index.html".repeat(100));
}
