//! What the site's pages say, where their links lead, and whether their commands work.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::SystemTime;

use assert_cmd::assert::OutputAssertExt;
use eaglekeep::{Difficulty, Mode, Pack};
use reqwest::Url;

use crate::browser_game::start_with_game;
use crate::database::Database;
use crate::runs::{self, file, idle, on_waves};
use crate::server::{ServerProcess, id};

on_both_databases![a_board_has_its_full_title_its_leader_and_its_age];

/// Every piece of `text` that is between `start` and the next `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    text.split(start).skip(1).map(|rest| rest.split(end).next().unwrap()).collect()
}

/// The text of each command on a page.
pub fn commands(page: &str) -> Vec<String> {
    let text = |html: &str| {
        let pieces = html.split('<').map(|piece| piece.rsplit('>').next().unwrap());
        pieces.collect::<String>().replace("&quot;", "\"").replace("&amp;", "&")
    };
    between(page, "<pre>", "</pre>").into_iter().map(text).collect()
}

fn board_path(receipt: &serde_json::Value) -> String {
    format!("/boards/{}", id(receipt, "board"))
}

fn a_board_has_its_full_title_its_leader_and_its_age(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let hard = |seed, ticks| {
        let run = runs::start(&Pack::built_in(), Mode::Survival, |setup| {
            (setup.seed, setup.difficulty) = (seed, Difficulty::Hard);
        });
        file(&runs::play(run, ticks))
    };
    let before = now();
    let receipt = server.enter("Ann", &hard(1, 20));
    let created = server.board_column("created")[0].as_u64().unwrap();
    assert!((before..=now()).contains(&created));

    database.execute("UPDATE boards SET created = created - 3 * 86400");
    server.enter("Bo", &hard(2, 10));
    assert_eq!(server.board_column("leader"), ["Bo"]);
    for path in ["/".into(), board_path(&receipt)] {
        let page = server.get(&path).text();
        for words in [">Survival: default, hard<", "leader\">Bo<", "Opened 3 days ago"] {
            assert!(page.contains(words), "{words}: {page}");
        }
    }
}

#[test]
fn play_and_watch_open_the_browser_game_or_else_say_how_to_use_the_desktop() {
    let database = Database::sqlite();
    let with = start_with_game(&database, &[]);
    let receipt = with.enter("Ann", &idle(1, 10));
    let (board, replay) = (id(&receipt, "board"), id(&receipt, "replay"));
    assert!(with.get("/").text().contains("href=\"play/\">Play<"));
    let page = with.get(&board_path(&receipt)).text();
    assert!(page.contains(&format!("href=\"../play/?board={board}\">Play<")));
    assert_eq!(
        between(&page, "class=\"watch\" href=\"", "\""),
        [format!("../play/?replay={replay}")]
    );
    assert_eq!(
        between(&page, "class=\"race\" href=\"", "\""),
        [format!("../play/?ghost={replay}")]
    );
    let front = with.get("/").text();
    let dailies = with.column("/api/daily", "board");
    assert_eq!(between(&front, "href=\"play/?board=", "\""), dailies);
    assert_eq!(dailies.len(), 2);

    let without = ServerProcess::start(&database.address, &[]);
    let [front, page] = ["/", &board_path(&receipt)].map(|path| without.get(path).text());
    assert!(front.contains("href=\"#desktop\">Get the game<") && front.contains("id=\"desktop\""));
    assert!(!front.contains("\"play/") && !page.contains("../play/") && !page.contains("own pack"));
    assert_eq!(between(&page, "class=\"watch\" href=\"", "\""), [format!("../replays/{replay}")]);
    assert!(without.get(&format!("/replays/{replay}")).text().contains("Watch it on your desktop"));
}

#[test]
fn every_link_and_picture_is_relative_and_exists() {
    let database = Database::sqlite();
    let server = start_with_game(&database, &[]);
    let receipt = server.enter("a/b?#%", &idle(1, 10));
    let (board, replay) = (board_path(&receipt), format!("/replays/{}", id(&receipt, "replay")));
    let player = "/players/a%2Fb%3F%23%25";
    for path in ["/", &board, &replay, "/players", "/players/", player, "/no/such/page/"] {
        let page = server.get(path).text();
        let proxied = Url::parse(&format!("{}/sub/path{path}", server.url)).unwrap();
        let links = [" href=\"", " src=\"", " action=\""].map(|start| between(&page, start, "\""));
        assert!(links[0].len() >= 6, "{page}");
        for link in links.concat() {
            let target = proxied.join(link).unwrap();
            let inside = target.as_str().strip_prefix(&format!("{}/sub/path", server.url));
            assert_eq!(inside.map(|it| server.get(it).status), Some(200), "{link} on {path}");
        }
    }
    let front = server.get("/").text();
    let pictures = between(&front, "<figure><img src=\"", "\"");
    let bytes: usize = pictures.iter().map(|link| server.get(&format!("/{link}")).body.len()).sum();
    assert!(pictures.len() == 6 && bytes < 40_000, "{bytes}");
}

#[test]
fn a_survival_board_shows_its_first_waves_with_pictures() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    let waves = format!("D,gel:2,keese:7,gel:3\nS\nP,stalfos:4\n{}", "D,gel:1\n".repeat(50));
    let page = server.get(&board_path(&server.enter("Ann", &on_waves("mine", &waves, 1)))).text();
    let shown = between(&page, "<li class=\"wave\">", "</li>");
    assert_eq!(between(shown[0], "title=\"", "<"), ["gel\">5", "keese\">7"]);
    assert_eq!(between(shown[0], "assets/", "\""), ["enemy-gel.png", "enemy-keese.png"]);
    assert!(shown[1].contains("Shop") && shown[2].contains("party"));
    assert!(shown.len() == 48 && page.contains("5 more waves"));
}

#[test]
fn commands_have_the_address_that_the_visitor_used_and_never_a_forged_command() {
    let database = Database::sqlite();
    let direct = ServerProcess::start(&database.address, &[]);
    let proxied = ServerProcess::start(&database.address, &["--behind-proxy"]);
    let shown = |server: &ServerProcess, headers: &[(&str, &str)]| {
        let page = server.get_with("/", headers);
        assert_eq!(page.headers["cache-control"], "private, no-cache");
        commands(&page.text())[1].strip_prefix("eaglekeep --server ").unwrap().to_owned()
    };
    let forwarded = [
        ("x-forwarded-proto", "https"),
        ("x-forwarded-host", "first.test, scores.test:8443"),
        ("x-forwarded-prefix", "/games/keep/"),
    ];
    assert_eq!(shown(&proxied, &forwarded), "https://scores.test:8443/games/keep");
    assert_eq!(shown(&direct, &forwarded), direct.url);
    assert_eq!(shown(&direct, &[("host", "den.test:7878")]), "http://den.test:7878");
    assert_eq!(shown(&direct, &[("host", "[::1]:7878")]), "\"http://[::1]:7878\"");
    for value in ["/a;b", "/$(b)", "/a b", "/\"><i>", "/`b`", ""] {
        for name in ["host", "x-forwarded-host", "x-forwarded-proto", "x-forwarded-prefix"] {
            assert_eq!(shown(&proxied, &[(name, value)]), proxied.url, "{name}: {value}");
        }
    }
}

#[test]
fn copied_commands_play_the_same_board_and_open_the_replay_whatever_the_title() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    let folder = database.folder.path();
    // This stands in for the window. It gives the same arguments to the headless commands.
    let script = "#!/bin/sh\ncommand=$1; shift\ncase $command in\n\
                  play) exec \"$GAME\" run \"$@\" --keys keys --record copied.replay;;\n\
                  replay) exec \"$GAME\" replay --verify \"$@\";;\nesac\nexit 1\n";
    std::fs::write(folder.join("eaglekeep"), script).unwrap();
    std::fs::write(folder.join("keys"), "9\n").unwrap();
    std::fs::set_permissions(folder.join("eaglekeep"), PermissionsExt::from_mode(0o755)).unwrap();
    let run_command_on = |path: &str| {
        let mut shell = Command::new("sh");
        shell.current_dir(folder).arg("-c").arg(&commands(&server.get(path).text())[0]);
        shell.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
        shell.env("GAME", env!("CARGO_BIN_EXE_eaglekeep")).env("EAGLEKEEP_HOME", folder);
        shell.env("no_proxy", "*").assert().success();
    };
    let maze = runs::start(&Pack::built_in(), Mode::Maze, |setup| {
        (setup.level, setup.difficulty) = (Some(2), Difficulty::Hard);
    });
    let replays = [
        on_waves("-it's \"$(x)\" ../*", "D,gel:1", 1),
        on_waves("鷲の波 हिन्दी", "D,gel:2", 2),
        on_waves("???", "D,gel:3", 3),
        file(&runs::play(maze, 20)),
    ];
    for replay in replays {
        let receipt = server.enter("O'Neil; 鷲", &replay);
        run_command_on(&board_path(&receipt));
        let copied = std::fs::read(folder.join("copied.replay")).unwrap();
        assert_eq!(server.enter("Bo", &copied)["board"], receipt["board"]);
        run_command_on(&format!("/replays/{}", id(&receipt, "replay")));
    }
}

#[test]
fn downloads_are_named_for_their_board_and_player_in_any_script() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    let name = |path: String| server.get(&path).headers["content-disposition"].clone();
    let replay = |receipt| name(format!("/api/replays/{}", id(receipt, "replay")));
    let plain = server.enter("Ann Lee", &idle(1, 10));
    assert_eq!(replay(&plain), "attachment; filename=\"Survival-default-normal-Ann-Lee-0.replay\"");

    let other = server.enter("Zoë", &on_waves("鷲 2", "D,gel:9", 2));
    let waves = name(format!("/api{}/waves", board_path(&other)));
    assert_eq!(waves, "attachment; filename=\"_-2.txt\"; filename*=UTF-8''%E9%B7%B2-2.txt");
    assert!(
        replay(&other).as_bytes().ends_with(b"''Survival-%E9%B7%B2-2-normal-Zo%C3%AB-0.replay")
    );
}

#[test]
fn a_bad_address_gets_a_page_in_plain_words() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    let not_a_number = "that is not a page number; this list has 1 page, counted from 1";
    for (path, status, words) in [
        ("/?page=two", 400, not_a_number),
        ("/?page=0", 400, not_a_number),
        ("/?page=99999999999999999999", 400, not_a_number),
        ("/?page=2", 404, "there is no such page; this list has 1 page"),
        ("/boards/abc", 404, "there is no such board on this server"),
        ("/replays/abc", 404, "there is no such replay on this server"),
        ("/players/Nobody", 404, "there is no such player on this server"),
        ("/players/%FF", 404, "there is no such page on this server"),
    ] {
        let page = server.get(path);
        assert_eq!((page.status, between(&page.text(), "Sorry: ", ".<")), (status, vec![words]));
    }
    server.get("/api/boards?offset=x").assert_refused(400, "whole numbers from 0");
}
