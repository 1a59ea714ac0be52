//! Runs and names that belong to a key.

use serde_json::{Value, json};

use crate::commands::{fails, prints};
use crate::database::Database;
use crate::runs::{edited, idle};
use crate::server::{ServerProcess, id, ranks};
use crate::signer::Signer;

on_both_databases![
    a_name_belongs_to_the_first_key_that_signs_it,
    a_downloaded_replay_earns_nothing_for_anyone_else,
    the_owner_renames_and_the_old_name_is_free,
    the_operator_frees_a_name_and_bans_a_key,
];

/// Each row as its name and its ticks, with a star for a guest.
fn rows(server: &ServerProcess, receipt: &Value) -> Vec<String> {
    let rows = server.get(&ranks(receipt)).json();
    let star = |row: &Value| if row["guest"] == true { "*" } else { "" };
    let text = |row: &Value| format!("{}{} {}", id(row, "name"), star(row), row["ticks"]);
    rows.as_array().unwrap().iter().map(text).collect()
}

fn a_name_belongs_to_the_first_key_that_signs_it(database: &Database) {
    let (server, ann, eve) =
        (ServerProcess::start(&database.address, &[]), Signer::new(), Signer::new());
    server.enter("Ann", &idle(9, 5));
    let receipt = server.enter("ignored", &ann.idle("Ann", 30));
    assert_eq!((&receipt["name"], &receipt["rank"]), (&json!("Ann"), &json!(2)));
    server.enter("", &ann.idle("ANN", 20));
    server.post("ann", &idle(8, 1)).assert_refused(409, "choose another name");

    // The same seed and inputs as Ann's are not a copy, and the refused run can take another name.
    server.post("", &eve.idle("ann", 20)).assert_refused(409, "choose another name");
    assert_eq!(
        eve.json(&format!("submit run.replay --name Eve --server {}", server.url))["name"],
        "Eve"
    );
    assert_eq!(rows(&server, &receipt), ["Ann* 5", "Ann 20", "Eve 20"]);
    let page = server.get(&format!("/boards/{}", id(&receipt, "board"))).text();
    assert_eq!(page.matches("class=\"guest\"").count(), 1);

    let unsigned = eve.record("survival --signed", "15");
    server.post("Eve", &unsigned).assert_refused(422, "eaglekeep submit");
    for number in 2..=8 {
        server.enter("", &eve.idle(&format!("Eve{number}"), 40 + number));
    }
    server.post("", &eve.idle("Eve9", 49)).assert_refused(409, "limit of 8 names");
}

fn a_downloaded_replay_earns_nothing_for_anyone_else(database: &Database) {
    let (ann, eve, elsewhere) = (Signer::new(), Signer::new(), Database::sqlite());
    let servers = [database, &elsewhere].map(|it| ServerProcess::start(&it.address, &[]));
    let receipt =
        servers[0].enter("", &ann.record("survival --signed --name Ann", "200 left\n700 z"));
    let file = servers[0].get(&format!("/api/replays/{}", id(&receipt, "replay"))).body;
    let eves_key = eve.json("key")["key"].clone();
    let remove =
        |object: &mut Value, field| drop(object.as_object_mut().unwrap().remove(field).unwrap());
    let edits: [&dyn Fn(&mut Value); 7] = [
        &|run| run["signed"]["name"] = "Eve".into(),
        &|run| run["signed"]["signature"] = "0".repeat(128).into(),
        &|run| remove(run, "signed"),
        &|run| run["setup"]["player"] = eves_key.clone(),
        &|run| remove(&mut run["setup"], "player"),
        &|run| run["setup"]["bot"] = true.into(),
        &|run| run["mode"] = "depths".into(),
    ];
    // The first server has the original, so it knows a guest's copy without playing it.
    for (server, guest_refusal) in servers.iter().zip(["a copy", "does not replay"]) {
        for edit in edits {
            assert_eq!(server.post("Eve", &edited(&file, edit)).status, 422);
        }
        // Eve removes Ann's signature too, and then posts as a guest or signs with her own key.
        for (edit, refusal) in edits[3..5].iter().zip(["does not replay", guest_refusal]) {
            let taken = edited(&file, |run| {
                edit(run);
                remove(run, "signed");
            });
            eve.write("taken.replay", taken);
            eve.fails(&format!("submit taken.replay --name Eve --server {}", server.url), refusal);
        }
        eve.write("taken.replay", &file);
        let posted = eve.json(&format!("submit taken.replay --name Eve --server {}", server.url));
        assert_eq!(posted["name"], "Ann");
        assert_eq!(server.column(&ranks(&receipt), "name"), ["Ann"]);
    }
}

fn the_owner_renames_and_the_old_name_is_free(database: &Database) {
    let (server, ann, eve) =
        (ServerProcess::start(&database.address, &[]), Signer::new(), Signer::new());
    let first = ann.idle("Ann", 30);
    let receipt = server.enter("", &first);
    server.enter("", &ann.idle("Kid", 10));
    server.enter("", &eve.idle("Eve", 20));
    let rename = |names: &str| format!("rename {names} --server {}", server.url);
    eve.fails(&rename("Ann Rude"), "does not belong to your key");
    ann.fails(&rename("Ann EVE"), "choose another name");

    // The recovery code moves the key to another computer.
    let (laptop, key) = (Signer::new(), ann.json("key --show-code"));
    laptop.fails("key --restore 12345", "not a recovery code");
    assert_eq!(
        laptop.json(&format!("key --restore {}", id(&key, "recovery_code"))),
        json!({"key": key["key"]})
    );
    laptop.write("home/settings.toml", "name = 'Ann'");
    laptop.json(&rename("ann Zoë"));
    let settings = std::fs::read_to_string(laptop.path("home/settings.toml")).unwrap();
    assert!(settings.contains("name = \"Zoë\""));
    assert_eq!(rows(&server, &receipt), ["Kid 10", "Eve 20", "Zoë 30"]);
    let again = server.post("", &first);
    assert_eq!((again.status, &again.json()["name"]), (200, &json!("Zoë")));

    ann.json(&rename("Kid Zoë"));
    server.enter("", &eve.idle("Ann", 40));
    assert_eq!(rows(&server, &receipt), ["Zoë 10", "Eve 20", "Ann 40"]);
    assert_eq!(server.board_column("entries"), [3]);
}

fn the_operator_frees_a_name_and_bans_a_key(database: &Database) {
    let (server, ann, eve) =
        (ServerProcess::start(&database.address, &[]), Signer::new(), Signer::new());
    let db = &database.address;
    server.enter("Ann", &idle(9, 15));
    let receipt = server.enter("", &eve.idle("Ann", 10));
    server.enter("", &eve.idle("Eve", 20));
    assert_eq!(prints(&["remove", "--free-name", "ann", "--db", db]), "The name ann is free.\n");
    fails(&["remove", "--free-name", "ann", "--db", db], "no key has claimed");
    server.enter("", &ann.idle("Ann", 30));
    assert_eq!(rows(&server, &receipt), ["Ann* 10", "Eve 20", "Ann 30"]);

    let player = server.get("/api/players/Eve").json();
    let banned = prints(&["remove", "--ban", id(&player, "key"), "--db", db]);
    assert_eq!(banned, "Banned the key, and removed 1 run.\n");
    server.post("", &eve.idle("Other", 5)).assert_refused(409, "banned");
    eve.write("bats.txt", "D,keese:2");
    eve.fails(&format!("publish bats.txt --server {}", server.url), "banned");
    assert_eq!(rows(&server, &receipt), ["Ann* 10", "Ann 30"]);
}

#[test]
fn only_a_signed_run_makes_a_key_and_a_version_2_file() {
    let ann = Signer::new();
    let plain = crate::runs::unpacked(&ann.record("survival", "10"));
    assert!(plain["version"] == 1 && plain["setup"].get("player").is_none());
    assert!(!ann.path("home/key.toml").exists());
    ann.command("run survival --bot --record run.replay --name Ann").code(2);

    ann.write("home/settings.toml", "version = 1\nname = \"Ann\"");
    let signed = crate::runs::unpacked(&ann.record("survival --signed", "10"));
    assert!(signed["version"] == 2 && signed["signed"]["name"] == "Ann");
    assert_eq!(signed["setup"]["player"], ann.json("key")["key"]);
}
