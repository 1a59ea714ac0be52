//! Which runs are the same run, and which names are the same player.

use eaglekeep::{Input, Mode, Pack};

use crate::commands::prints;
use crate::database::Database;
use crate::runs::{self, edited, file, idle, survival};
use crate::server::{ServerProcess, ranks};
use crate::upgrade::stored;

on_both_databases![
    two_friends_on_one_seed_are_both_listed,
    a_dungeon_win_relabelled_as_dark_is_a_copy,
    a_copy_is_recognised_after_its_inputs_are_edited,
    a_copy_or_a_repeat_is_answered_without_being_played,
    the_spellings_of_a_name_are_one_player,
];

fn two_friends_on_one_seed_are_both_listed(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    // Both stand still past the first checkpoint, so their runs begin alike.
    let after_waiting = |ticks| {
        let mut run = runs::start(&Pack::built_in(), Mode::Survival, |setup| setup.seed = 7);
        for _ in 0..ticks {
            run.step(Input::default());
        }
        file(&runs::play(run, 1500))
    };
    let receipt = server.enter("Ann", &after_waiting(610));
    server.enter("Bo", &after_waiting(640));
    server.enter("Cy", &idle(7, 700));
    server.enter("Di", &idle(7, 701));
    assert_eq!(server.column(&ranks(&receipt), "name").len(), 4);
}

fn a_dungeon_win_relabelled_as_dark_is_a_copy(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let win = std::fs::read(stored("replays/dungeon.replay")).unwrap();
    server.enter("Ann", &win);
    let dark = edited(&win, |replay| replay["mode"] = "dark".into());
    server.post("Eve", &dark).assert_refused(409, "a copy of another name's run");
    assert_eq!(server.board_column("mode"), ["dungeon"]);
}

fn a_copy_is_recognised_after_its_inputs_are_edited(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let original = file(&survival(7, 2500));
    server.enter("Ann", &original);
    // Aiming does nothing outside Gauntlet.
    let with_idle_key = edited(&original, |replay| {
        let buttons = replay["inputs"]["buttons"].as_str().unwrap();
        replay["inputs"]["buttons"] = buttons.replace(' ', "U ").into();
    });
    let copies = [with_idle_key, file(&survival(7, 2499)), file(&survival(7, 2501))];
    for copy in &copies {
        server.post("Eve", copy).assert_refused(409, "copy");
    }
    // Each is a valid run, which its own player may post.
    for copy in &copies {
        server.enter("Ann", copy);
    }
}

fn a_copy_or_a_repeat_is_answered_without_being_played(database: &Database) {
    let run = idle(1, 10);
    let receipt = ServerProcess::start(&database.address, &[]).enter("Ann", &run);
    // This server refuses any run as soon as it begins to play it.
    let server = ServerProcess::start(&database.address, &["--max-work", "0"]);
    server.post("Eve", &idle(2, 10)).assert_refused(422, "too much work");
    server.post("Eve", &run).assert_refused(409, "copy");
    assert_eq!(server.post("Ann", &run).json(), receipt);
    let forged = edited(&run, |replay| replay["result"]["score"] = 9.into());
    server.post("Ann", &forged).assert_refused(422, "too much work");
}

fn the_spellings_of_a_name_are_one_player(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let typed = [
        "Ann",
        "ann",
        "Zoe\u{308}",
        "Zoë",
        "a   b",
        "a b",
        "山田\u{3000}太郎",
        "山田 太郎",
        "علی\u{200c}رضا",
        "👩\u{200d}🚀",
    ];
    let mut receipts = Vec::new();
    for (number, name) in (1..).zip(typed) {
        receipts.push(server.enter(name, &idle(number.into(), 20 - number)));
    }
    let path = ranks(&receipts[0]);
    assert_eq!(server.column(&path, "name"), [typed[9], typed[8], typed[6], "a b", "Zoë", "Ann"]);
    assert_eq!(server.column(&path, "ticks"), [10, 11, 12, 14, 16, 18]);
    assert_eq!(server.board_column("entries"), [6]);
    assert_eq!(server.post("ANN", &idle(1, 19)).status, 200);
    assert_eq!(
        prints(&["remove", "--name", "aNN", "--db", &database.address]),
        "Removed 2 runs.\n"
    );
}
