//! The game's own client, as `eaglekeep run tanks-ai`.

use std::process::Output;

use serde_json::Value;
use tokio::task::{JoinHandle, spawn_blocking};

use crate::client::Client;
use crate::rig::{PASSWORD, eaglekeep};

pub struct Ai(JoinHandle<Output>);

impl Ai {
    pub fn start(url: &str, room: u8) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut command = eaglekeep();
        command.args(["run", "tanks-ai", "--json", "--broker", url]);
        command.args(["--room", &format!("room-{room}")]);
        Self(spawn_blocking(move || command.env("EAGLEKEEP_HOME", home.path()).output().unwrap()))
    }

    /// Starts it in an empty room, and waits until its tank is there.
    pub async fn at_play(url: &str, room: u8) -> Self {
        let mut onlooker = Client::connect(url, room).await;
        let ai = Self::start(url, room);
        onlooker.event().await;
        ai
    }

    pub async fn report(self) -> Value {
        let output = self.0.await.unwrap();
        assert!(output.status.success(), "{output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    pub async fn assert_gives_up(self, words: &str) {
        let output = self.0.await.unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains(words) && !said.contains(PASSWORD), "{output:?}");
        assert_eq!(output.status.code(), Some(1));
    }
}

pub async fn it_hunts_down_a_tank_and_reports_its_win(url: &str) {
    let mut client = Client::connect(url, 6).await;
    let prey = client.register().await;
    let ai = Ai::start(url, 6);
    assert_eq!(prey.outcome(&client.cruise(&prey).await), Some("losers"));

    let report = ai.report().await;
    assert!(report["outcome"] == "won" && report["score"] == 3, "{report}");
}

pub async fn it_names_a_wrong_login(url: &str) {
    let url = url.replace(PASSWORD, &format!("{PASSWORD}-not"));
    Ai::start(&url, 7).assert_gives_up("refused the login").await;
}
