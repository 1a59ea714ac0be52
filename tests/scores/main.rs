//! Follows a score through real processes: from key presses to a server, and then to a browser.

#[path = "../support/mod.rs"]
pub mod support;

use std::fs;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use support::{Running, Sandbox};

const SWING: &str = "tap z\n20\n";
/// Too few to clear a wave and reach the shop, where the hero would be safe for ever.
const SWINGS: usize = 50;
const STAND_STILL: &str = "20000\n";
const SAVE_AS_MARQ: &str = "tap enter\ntap m a r q enter\n";

struct ServerProcess {
    _process: Running,
    url: String,
}

impl Sandbox {
    fn serve(&self) -> ServerProcess {
        let mut command = self.command("serve --listen 127.0.0.1:0 --db board.sqlite");
        let (process, line) = Running::until_ready(command.stderr(Stdio::null()));
        ServerProcess {
            _process: process,
            url: line.strip_prefix("Listening on ").expect(&line).into(),
        }
    }

    fn try_run(&self, keys: &str, args: &[&str]) -> Output {
        self.write("keys", keys).command("run --keys keys --json").args(args).output().unwrap()
    }

    fn play(&self, keys: &str, args: &[&str]) -> Value {
        let output = self.try_run(keys, args);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// Plays survival to the death, saves the score, and checks that the game's board has it.
    fn post_a_run(&self, server: &ServerProcess) -> Value {
        let keys = SWING.repeat(SWINGS) + STAND_STILL + SAVE_AS_MARQ;
        let report = self.play(&keys, &["survival", "--server", &server.url]);
        assert_eq!((&report["outcome"], &report["hero"]["health"]), (&json!("lost"), &json!(0)));
        assert!(report["kills"].as_u64() > Some(0), "{report}");
        let sheet = &report["high_scores"];
        assert_eq!(
            [&report["world"], &sheet["tab"], &sheet["status"]],
            ["high_scores", "online", "sent"]
        );
        let row = json!({
            "rank": 1, "name": "marq", "score": report["score"], "kills": report["kills"],
            "points": report["points"], "ticks": report["ticks"], "own": true
        });
        assert_eq!(sheet["rows"], json!([row]));
        report
    }

    /// The page as the browser has built it.
    fn browse(&self, url: &str) -> String {
        let mut chromium = Command::new("chromium");
        // Its sandbox refuses to start as root, and the only page is our own.
        chromium.args(["--headless", "--no-sandbox", "--disable-gpu", "--no-proxy-server"]);
        chromium.arg("--disable-background-networking").arg("--disable-component-update");
        chromium.arg("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        chromium.arg(format!("--user-data-dir={}", self.0.path().join("chromium").display()));
        let output = chromium.env("HOME", self.0.path()).args(["--dump-dom", url]).output();
        let output = output.expect("chromium is installed");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}

/// The words between the tags.
fn texts(html: &str) -> Vec<&str> {
    let pieces = html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1.trim()));
    pieces.filter(|text| !text.is_empty()).collect()
}

#[test]
#[ignore = "needs Chromium; run scripts/test --all"]
fn a_run_played_by_keys_reaches_the_games_board_and_the_web_page() {
    let machine = Sandbox::empty();
    let server = machine.serve();
    let report = machine.post_a_run(&server);

    let index = machine.browse(&server.url);
    let (before_leader, _) = index.split_once("marq").expect(&index);
    let link = before_leader.split('"').rfind(|text| text.contains("boards/")).expect(&index);
    let page = machine.browse(&format!("{}/{}", server.url, link.trim_start_matches(['.', '/'])));
    let (_, table) = page.split_once("<tbody").expect(&page);
    let row = table.split("<tr").map(texts).find(|row| row.contains(&"marq")).expect(&page);
    let [score, points] = ["score", "points"].map(|field| report[field].to_string());
    assert_eq!(row[..5], ["1", "marq", "guest", &score, &points]);
}

#[test]
fn another_player_finds_a_posted_run_and_watches_it() {
    let machine = Sandbox::empty();
    let server = machine.serve();
    let posted = machine.post_a_run(&server);

    let to_the_board = "tap up up up enter space\n2\n";
    let args = ["title", "--server", &server.url];
    let seen = &machine.play(to_the_board, &args)["high_scores"];
    let row = &seen["rows"][0];
    assert_eq!([&seen["board"], &row["name"]], ["Survival: default", "marq"]);
    assert_eq!((&row["ticks"], &row["own"]), (&posted["ticks"], &json!(false)));
    assert_eq!(machine.play(&format!("{to_the_board}tap enter"), &args)["world"], "replay");
}

#[test]
fn run_lets_a_send_finish_and_leaves_the_players_files_alone() {
    let machine = Sandbox::empty();
    let (server, home) = (machine.serve(), machine.path(".home"));
    let settings = format!("version = 1\nname = \"Ada\"\nserver = \"{}\"\n", server.url);
    fs::create_dir(&home).unwrap();
    fs::write(home.join("settings.toml"), &settings).unwrap();
    // The script's last tick is the one that saves.
    let keys = "tap escape down enter enter enter right b\n1 enter";

    let alone = &machine.play(keys, &["survival"])["high_scores"];
    assert_eq!([&alone["rows"][0]["name"], &alone["status"]], ["b", "unsent"]);
    let posted = machine.play(keys, &["survival", "--server", &server.url]);
    assert_eq!(posted["high_scores"]["status"], "sent");

    assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(home.join("settings.toml")).unwrap(), settings);
}

#[test]
fn a_daily_challenge_and_its_board_give_the_same_run_and_only_a_signed_one_is_taken() {
    let machine = Sandbox::empty();
    let server = machine.serve();
    // With some days' twists a hero who stands still never dies, so the run is ended from the menu.
    let keys = format!("30\ntap escape down enter\n120\n{SAVE_AS_MARQ}");
    let as_guest = machine.play(&keys, &["survival", "--daily", "--server", &server.url]);
    let message = as_guest["high_scores"]["message"].as_str().unwrap();
    assert!(message.contains("a guest cannot enter a daily challenge"), "{message}");

    let flags = ["--signed", "--server", &server.url];
    machine.play("600", &[&["survival", "--daily", "--record", "day"], &flags[..]].concat());
    let receipt = machine.json(&format!("submit day --name marq --server {}", server.url));
    let board = receipt["board"].as_str().unwrap();
    let again = machine.play("600", &[&["survival", "--board", board], &flags[..]].concat());
    assert_eq!(again["hash"], machine.json("replay day --verify")["hash"]);
}

#[test]
fn daily_and_board_say_what_they_need() {
    let machine = Sandbox::empty();
    let server = machine.serve();
    for (args, status, error) in [
        (&["dungeon", "--daily"][..], 2, "--daily is for survival and depths"),
        (&["survival", "--board", "abc"], 2, "--board needs --server"),
        (&["survival", "--board", "abc", "--server", &server.url], 1, "no such board"),
    ] {
        let output = machine.try_run("1", args);
        let found = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && found.contains(error), "{found}");
    }
}

#[test]
fn a_bad_address_is_bad_usage() {
    let output = Sandbox::empty().try_run("1", &["survival", "--server", "ftp://scores"]);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("write the address like"));
}
