//! Every way of ending the game keeps the run, as the quit key does.

use std::fs;

use crate::desktop::Desktop;
use crate::game_window::{Game, Window};
use crate::support::{Sandbox, eventually, signal, wait_until};

const PLAY: &str = "play dungeon --record run.ekr";

/// Checks that the save and the recording are the same run, and returns its report.
#[track_caller]
pub fn saved_and_recorded(sandbox: &Sandbox) -> serde_json::Value {
    let report = sandbox.json("replay run.ekr --verify");
    assert_eq!(sandbox.json("replay .home/saves/dungeon.replay --verify"), report);
    report
}

#[test]
fn a_signal_or_the_loss_of_the_x_server_saves_and_records() {
    for cause in ["INT", "TERM", "HUP", "the server"] {
        let desktop = Desktop::new();
        let window = Window::open(&desktop, PLAY);
        window.walk_to_the_door("Up");
        if cause == "the server" {
            desktop.stop_the_server();
        } else {
            window.signal(cause);
        }
        let errors = window.game.wait_for_exit();
        assert!(errors.lines().all(|line| line.contains("no sound device")), "{errors}");
        assert_eq!(saved_and_recorded(&desktop.sandbox)["hero"]["y"], 24, "{cause}");
    }
}

/// Whether a process has a signal in one of the sets that Linux lists, such as `SigCgt`.
fn has_signal(game: &Game, set: &str, number: u32) -> bool {
    let status = fs::read_to_string(format!("/proc/{}/status", game.process.0.id())).unwrap();
    let mask = status.lines().find_map(|line| line.strip_prefix(set)).unwrap();
    u64::from_str_radix(mask.trim_matches([':', '\t']), 16).unwrap() >> (number - 1) & 1 == 1
}

#[test]
fn an_interrupted_run_is_recorded_and_fails_and_nohup_still_works() {
    let sandbox = Sandbox::empty();
    sandbox.write("keys", "20 up\ntap escape\n4000000000");
    let mut nohup = sandbox.tool("nohup");
    nohup.arg(env!("CARGO_BIN_EXE_eaglekeep"));
    let mut game = Game::start(nohup.args("run dungeon --keys keys --record run.ekr".split(' ')));
    let (hangup, terminate) = (1, 15);
    wait_until("SIGTERM caught and SIGHUP ignored", || {
        has_signal(&game, "SigCgt", terminate) && has_signal(&game, "SigIgn", hangup)
    });
    signal(&game.process.0, "TERM");
    assert_eq!(eventually("the exit", || game.process.0.try_wait().unwrap()).code(), Some(1));
    let ticks = &sandbox.json("replay run.ekr --verify")["ticks"];
    assert!(game.errors().contains(&format!("interrupted at tick {ticks}\n")), "{}", game.errors());
}
