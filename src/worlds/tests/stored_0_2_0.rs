//! What release 0.2.0 stored, as kept in `tests/stored/`, still opens whole.

use std::path::{Path, PathBuf};

use pollster::FutureExt;

use super::stored_0_1_0::{at_a_copy_of, copy};
use crate::base::{Mode, Outcome, Setup};
use crate::content::{FileOverrides, Pack};
use crate::online::leaderboard::outbox::SendStatus;
use crate::online::leaderboard::{BoardContent, Client, EmbeddedServer};
use crate::profile::{Home, KeyRing};
use crate::replay::{Board, Content, Replay};
use crate::worlds::tester::play_with_bot;

fn stored(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/0.2.0").join(path)
}

#[test]
fn the_settings_the_codex_and_the_scores_keep_their_values() {
    let mut tester = at_a_copy_of(&stored("home"));
    let profile = tester.profile();
    assert_eq!(profile.settings().name, "ada");
    let codex = profile.codex.get();
    assert_eq!((codex.enemies.len(), codex.relics.len()), (3, 5));
    let mut scores = Vec::new();
    for entry in profile.scores.entries() {
        scores.push((entry.score.ticks, entry.score.daily.is_some(), entry.send_status()));
    }
    let sent = || SendStatus::Sent { rank: 1 };
    assert_eq!(
        scores,
        [(645, true, sent()), (284, true, SendStatus::Unsent), (416, false, sent())]
    );
}

#[test]
fn both_saves_continue_and_the_race_has_its_ghost() {
    let mut tester = at_a_copy_of(&stored("home"));
    let mut continued = Vec::new();
    for _ in 0..2 {
        let run = tester.continue_save().run();
        let mode = run.mode().to_string();
        let saved_ticks = if run.mode() == Mode::Depths { 301 } else { 517 };
        assert!((saved_ticks..=saved_ticks + 2).contains(&run.ticks()), "{mode}");
        let ghost = tester.agent.ctx.session().ghost.as_ref().map(|it| it.rival.name.clone());
        continued.push((mode, ghost));
        tester.press("200").end_run().click_on("Title");
    }
    continued.sort();
    assert_eq!(continued, [("depths".into(), None), ("survival".into(), Some("ada".into()))]);
}

#[test]
fn the_leaderboard_keeps_its_runs_its_published_files_and_the_owner_of_its_name() {
    let home = tempfile::tempdir().unwrap();
    copy(&stored("home"), home.path());
    let server =
        EmbeddedServer::start(&home.path().join("board.sqlite"), &Pack::built_in()).unwrap();
    let client = Client::new(server.url()).unwrap();
    let [daily, contest, of_pack] =
        ["07edc8c8cabdb009174b", "4c83fd11371dda44d79a", "5a675f41d2cbdd4feda7"];
    for board in [daily, contest] {
        let row = client.scores(board, 1, 0).block_on().unwrap().remove(0);
        assert_eq!((row.name.as_str(), row.guest), ("ada", false));
        let replay = Replay::from_bytes(&client.replay(&row.replay).block_on().unwrap()).unwrap();
        assert_eq!(replay.verify().unwrap().ticks, row.ticks);
        assert_eq!(Board::of_replay(&replay).id, board);
    }
    let pack_id = client.board(of_pack).block_on().unwrap().pack.unwrap();
    let pack = Pack::from_zip("pack.zip", &client.pack_file(&pack_id).block_on().unwrap()).unwrap();
    assert_eq!(pack.manifest().title.as_deref(), Some("Tough gels"));
    let content =
        BoardContent::fetch(&client, contest, &Pack::built_in()).block_on().unwrap().content;
    assert_eq!(content.display_title(), Some("Friday night"));

    let keys = KeyRing::read(&*Home::at(home.path().into()).open_storage()).unwrap().unwrap();
    let [old, new] = ["ada", "Bo"].map(|name| name.parse().unwrap());
    client.rename(&keys.key, &old, &new).block_on().unwrap();
}

#[test]
fn the_packs_load_with_no_warning_and_the_quest_is_won() {
    let load = |pack: &Pack| {
        let (content, warnings) =
            Content::load_with_overrides(pack, Mode::Dungeon, &FileOverrides::default()).unwrap();
        assert_eq!(warnings.to_string(), "");
        content
    };
    let zip = Pack::open(stored("home/packs/tough.zip")).unwrap();
    assert_eq!(zip.title().as_deref(), Some("Tough gels"));
    let content = load(&zip);
    let enemies = &content.adventure().unwrap().tables.enemies;
    assert_eq!(enemies[enemies.find("gel").unwrap()].health, 3.try_into().ok());

    let quest = Pack::open(stored("quest")).unwrap();
    load(&quest);
    let setup = Setup { invincible: true, ..Setup::default() };
    let run = play_with_bot(&quest, Mode::Dungeon, setup, |run| run.ticks() >= 60_000);
    assert_eq!(run.outcome(), Outcome::Won);
}
