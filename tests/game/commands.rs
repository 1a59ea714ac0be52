use serde_json::json;

use crate::Sandbox;

#[test]
fn the_bot_wins_19_of_20_seeds_and_each_recording_verifies_in_a_fresh_process() {
    let sandbox = Sandbox::empty();
    let wins = (1..=20).filter(|seed| {
        let report = sandbox.json(&format!("run dungeon --bot --seed {seed} --record run.ekr"));
        assert_eq!(sandbox.json("replay run.ekr --verify"), report);
        assert_eq!(report["ranked"], false);
        report["outcome"] == "won"
    });
    assert!(wins.count() >= 19);
}

#[test]
fn a_key_script_gives_the_documented_report() {
    let sandbox = Sandbox::empty();
    let mut report = sandbox.write("keys", "20 up\ntap x").json("run dungeon --keys keys");
    assert_eq!(report["hash"].take().as_str().map(str::len), Some(16));
    let hero = json!({"x": 112, "y": 98, "health": 6, "max_health": 6, "rupees": 0, "keys": 0,
        "bombs": 3, "items": ["sword"], "selected": "bombs"});
    let expected = json!({"mode": "dungeon", "world": "playing", "outcome": "running", "ticks": 22,
        "hash": null, "ranked": true, "score": 0, "kills": 0, "room": "5-2", "wave": null,
        "party": false, "hero": hero, "enemies": []});
    assert_eq!(report, expected);
    assert_eq!(sandbox.json("run dungeon --keys keys --ticks 10")["ticks"], 10);
    assert_eq!(sandbox.json("run title --keys keys")["world"], "menu");
}

#[test]
fn flags_set_the_starting_point() {
    let sandbox = Sandbox::empty();
    sandbox.write("keys", "900").write("mine.csv", "D,gel:1\nP,fygar:2");
    let report = sandbox
        .json("run dungeon --keys keys --room 1-4 --give bow --give key --hearts 9 --invincible");
    assert_eq!(report["room"], "1-4");
    assert_eq!(report["enemies"][0]["kind"], "aquamentus");
    assert_eq!(report["hero"]["health"], 18);
    assert_eq!(report["hero"]["keys"], 1);
    assert_eq!(report["ranked"], false);

    let report = sandbox.json("run survival --keys keys --ticks 200 --waves mine.csv --wave 2");
    assert_eq!(report["wave"], 2);
    assert_eq!(report["party"], true);
    assert_eq!(report["enemies"][1]["kind"], "fygar");
    assert_eq!(sandbox.json("run survival --keys keys --waves mine.csv")["ranked"], true);
}

#[test]
fn a_kit_is_ranked_and_a_relic_is_not_and_both_are_reported_and_replayed() {
    let sandbox = Sandbox::empty();
    sandbox.write("keys", "10 up+left+z\ntap c tab");
    let report = sandbox.json("run survival --keys keys --kit Archer --record run.ekr");
    let fields = ["kit", "ranked", "fight", "points", "offer"].map(|name| &report[name]);
    assert_eq!(json!(fields), json!(["archer", true, 1, 0, []]));
    assert_eq!(report["hero"]["relics"], json!(["quiver_sprite"]));
    assert_eq!(sandbox.json("replay run.ekr --verify"), report);

    let report = sandbox.json("run survival --keys keys --relic whirlwind --relic Long-Blade");
    assert_eq!(json!([report["kit"], report["ranked"]]), json!(["knight", false]));
    assert_eq!(report["hero"]["relics"], json!(["whirlwind", "long_blade"]));
}

fn room_with(cell: &str) -> String {
    let wall = "wall,".repeat(16) + "\n";
    let floor = format!("wall,wall,{}wall,wall\n", "floor,".repeat(12));
    [wall.repeat(2), floor.replacen("floor", cell, 1), floor.repeat(6), wall.repeat(2)].concat()
}

#[test]
fn a_room_file_is_played_by_itself_and_stored_in_the_replay() {
    let sandbox = Sandbox::empty();
    sandbox.write("keys", "40").write("den.csv", room_with("goriya"));
    let report = sandbox.json("run dungeon --keys keys --room den.csv --record run.ekr");
    assert_eq!(report["enemies"][0]["kind"], "goriya");
    assert_eq!(report["ranked"], false);
    assert_eq!(sandbox.write("den.csv", "gone").json("replay run.ekr --verify"), report);
}

#[test]
fn check_lists_a_wave_files_waves_or_its_problems() {
    let sandbox = Sandbox::empty();
    let result = sandbox.write("good.csv", "D,gel:3,gel:1\nS").json("check good.csv");
    let waves = json!([
        {"type": "D", "name": null, "dark": false, "enemies": {"gel": 4}, "line": "D,gel:3,gel:1"},
        {"type": "S", "name": null, "dark": false, "enemies": {}, "line": "S"},
    ]);
    let expected = json!({
        "ok": true, "problems": [], "title": null, "author": null, "ending": "endless", "relics": true,
        "start": "", "seed": null, "difficulty": null, "closes": null, "waves": waves,
    });
    assert_eq!(result, expected);

    let failed = sandbox.write("bad.txt", "S\nD,stalfo:1").run("check bad.txt --json");
    let problem = json!({"severity": "error", "file": "bad.txt", "line": 2, "column": 3, "message": "stalfo: did you mean stalfos?"});
    let result: serde_json::Value = failed.out.parse().unwrap();
    assert_eq!(result, json!({"ok": false, "problems": [problem]}));
    assert_eq!(failed.status, Some(1));
    assert!(failed.err.contains("D,stalfo:1\n  |   ^^^^^^"), "{}", failed.err);
}

#[test]
fn bad_input_gets_its_file_and_place_and_status_1() {
    let sandbox = Sandbox::empty();
    sandbox.write("keys", "5 up").json("run dungeon --keys keys --record whole.ekr");
    let mut replay = sandbox.bytes("whole.ekr");
    sandbox.write("cut.ekr", &replay[..500]);
    replay[900] ^= 0xff;
    sandbox.write("damaged.ekr", replay).write("bad.keys", "5 up\n9 upp");
    sandbox.write("bad.csv", room_with("stalfo")).write("bad.tmx", "<map>\n<layer></map>");
    for (arguments, expected) in [
        ("replay cut.ekr --verify", "cut.ekr: the replay is cut off after byte 500"),
        ("replay damaged.ekr --verify", "damaged.ekr: the replay is damaged at or before byte"),
        ("replay keys", "keys: from byte 0 this is not a replay"),
        ("replay nothing.ekr", "nothing.ekr: there is no such file"),
        ("run dungeon --keys nothing.txt", "nothing.txt: there is no such file"),
        ("run dungeon --keys bad.keys", "bad.keys:2:3: upp is not a key"),
        (
            "run dungeon --bot --room bad.csv",
            "bad.csv:3:11: cell (2, 2): stalfo: did you mean stalfos?",
        ),
        ("run dungeon --bot --room bad.tmx", "bad.tmx:2:8:"),
        ("run dungeon --bot --room 9-9", "there is no such room"),
        ("run survival --bot --kit archr", "did you mean archer?"),
        ("run title --keys keys --relic whirlwnd", "did you mean whirlwind?"),
        ("run dungeon --bot --pack nowhere", "nowhere: this is not a pack"),
        ("run dungeon --keys keys --record keys/run.ekr", "run.ekr: the file cannot be written"),
    ] {
        let failed = sandbox.run(arguments);
        assert!(failed.status == Some(1) && failed.out.is_empty(), "{arguments}");
        assert!(failed.err.contains(expected), "{arguments}: {}", failed.err);
    }
}

#[test]
fn bad_usage_gets_status_2() {
    let sandbox = Sandbox::empty();
    for arguments in [
        "run dungeon",
        "run cave --bot",
        "run title --bot",
        "run dungeon --bot --give gun",
        "run dark --bot --wave 2",
        "run dungeon --bot --kit archer",
        "run maze --bot --relic whirlwind",
    ] {
        assert_eq!(sandbox.run(arguments).status, Some(2), "{arguments}");
    }
}

#[cfg(all(feature = "window", target_os = "linux"))]
#[test]
fn with_no_display_it_says_so_in_one_line() {
    let failed = Sandbox::empty().run("");
    assert_eq!((failed.status, failed.err.lines().count()), (Some(1), 1), "{}", failed.err);
    assert!(failed.err.contains("scripts/play run dungeon --bot"));
}

#[test]
fn a_short_soak_reaches_every_mode_and_the_menus() {
    let stats = Sandbox::empty().json("soak --ticks 300000");
    assert!(stats["ticks"].as_u64() >= Some(300_000), "{stats}");
    assert_eq!(stats["modes"].as_object().unwrap().len(), 7);
    assert!(stats["worlds"].as_object().unwrap().len() > 5, "{stats}");
    assert!(stats["worlds"]["demo"].as_u64() > Some(0), "{stats}");
}

#[test]
fn completions_and_man_pages_list_the_commands() {
    let sandbox = Sandbox::empty();
    assert!(sandbox.run("completions bash").out.contains("tanks-server"));
    assert_eq!(sandbox.run("manual man").status, Some(0));
    assert!(sandbox.text("man/eaglekeep.1").contains("forecast"));
    assert!(sandbox.text("man/eaglekeep-run.1").contains("screenshot"));
}

#[test]
fn a_tiled_room_is_never_taken_for_a_maze() {
    let sandbox = Sandbox::empty();
    sandbox.write("room.tmx", include_str!("../../maps/dungeon/3-2.tmx"));
    assert!(!sandbox.run("check room.tmx").err.contains("maze"));
}
