use std::fs;

use crate::base::{Mode, Setup};
use crate::content::Pack;
use crate::worlds::tester::Tester;

/// Writes a pack whose hero has seven hearts in the dungeon, and returns its folder.
fn write_pack(tester: &Tester) -> std::path::PathBuf {
    let folder = tester.home().join("source");
    fs::create_dir_all(folder.join("resources/data")).unwrap();
    fs::write(folder.join("pack.toml"), "title = 'Big Hearts'\nauthor = 'Dee'").unwrap();
    fs::write(folder.join("resources/data/modes.toml"), "[dungeon.scene]\nhearts = 7").unwrap();
    folder
}

#[test]
fn a_zip_in_the_players_folder_is_listed_and_has_its_own_save() {
    let mut tester = Tester::after_a_walk();
    let zip = Pack::open(write_pack(&tester)).unwrap().to_zip().unwrap();
    fs::create_dir(tester.home().join("packs")).unwrap();
    fs::write(tester.home().join("packs/hearts.zip"), zip).unwrap();
    fs::write(tester.home().join("packs/torn.zip"), "PK").unwrap();
    tester.click_on("Packs").press("tap up enter").expect_text("cannot be read");
    tester
        .press("tap up")
        .expect_text("Big Hearts, by Dee")
        .press("tap enter")
        .expect_text("Big Hearts");
    assert_eq!(tester.click_on("Dungeon").hero().max_health, 14);

    tester.press("tap escape").click_on("Title").click_on("Packs").click_on("No pack");
    assert_eq!(tester.click_on("Dungeon").world(), "continue");
    assert!(tester.saves_on_disk().iter().any(|name| name.starts_with("dungeon-hearts-")));
}

#[test]
fn dropping_a_pack_a_wave_file_or_a_replay_opens_it() {
    let mut tester = Tester::new(Mode::Dungeon);
    let [replay, waves] = ["run.replay", "mine.txt"].map(|name| tester.home().join(name));
    tester.press("30 up").run().replay().write(&replay).unwrap();
    tester.agent.open_dropped(&write_pack(&tester));
    assert_eq!(tester.press("1").expect_text("Big Hearts").world(), "menu");
    tester.agent.open_dropped(&replay);
    assert_eq!(tester.press("1").world(), "replay");

    fs::write(&waves, "D,gle:1").unwrap();
    tester.agent.open_dropped(&waves);
    tester.press("1").expect_text("did you mean gel?");
    fs::write(&waves, "D,name=Knock knock,gel:1").unwrap();
    tester.agent.open_dropped(&waves);
    assert_eq!(tester.press("1").world(), "survival");
}

#[test]
fn a_wave_shows_its_name_and_its_lines_and_the_file_is_won() {
    let text = "title=Mine\nending=win\nseed=77\ndifficulty=easy\nD,name=Knock knock,say=<b>Hello</b>,gel:1";
    let mut tester = Tester::on_waves(text, Setup::default());
    tester.press("5").expect_text("KNOCK KNOCK").press("60").expect_text("<b>Hello</b>");
    assert_eq!((tester.run().setup.seed, tester.run().setup.difficulty.label()), (77, "Easy"));
    tester.fight_until(|report| report.score == 1).press("400").expect_text("VICTORY");
    assert!(tester.world() == "win" && tester.report().ranked);
    tester.click_on("Enter name").expect_text("Survival: Mine (easy)");
}

#[test]
fn the_title_keeps_its_cursor_after_the_demo_and_has_two_columns() {
    let mut tester = Tester::at_title();
    assert_eq!(tester.press("tap right\n1300").world(), "demo");
    assert_eq!(tester.press("tap space\n5\ntap enter").world(), "pack_menu");
}
