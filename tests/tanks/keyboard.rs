//! The game's own client, controlled by keys, as `eaglekeep run tanks-online`.

use serde_json::Value;
use tokio::task::spawn_blocking;

use crate::client::{Client, list};
use crate::rig::eaglekeep;

pub async fn keys_turn_and_fire_the_players_tank(url: &str) {
    let home = tempfile::tempdir().unwrap();
    let keys = home.path().join("keys");
    std::fs::write(&keys, "90 left+space\n600 down+space\n").unwrap();
    let mut command = eaglekeep();
    command.args(["run", "tanks-online", "--json", "--room", "room-12", "--keys"]).arg(keys);
    command.env("EAGLEKEEP_BROKER", url).env("EAGLEKEEP_HOME", home.path());

    let mut onlooker = Client::connect(url, 12).await;
    let game = spawn_blocking(move || command.output().unwrap());
    // If a bullet never flies each way, the tank is kicked and the events stop, which fails.
    for direction in ["LEFT", "DOWN"] {
        let flies = |event: Value| {
            list(&event["gameField"]["bullets"]).iter().any(|it| it["direction"] == direction)
        };
        while !flies(onlooker.event().await) {}
    }

    let output = game.await.unwrap();
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["mode"] == "tanks-online" && report["ticks"] == 690, "{report}");
    assert!(report["outcome"] == "running" && report["ranked"] == false, "{report}");
}
