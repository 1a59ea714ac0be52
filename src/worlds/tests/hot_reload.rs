//! Files edited under a running game.

use std::path::Path;
use std::time::Duration;

use crate::base::{Item, Mode, Setup};
use crate::content::{ContentPath, Pack};
use crate::profile::Home;
use crate::worlds::tester::Tester;

fn save(path: &Path, text: &str) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    // As careful editors do: write beside it, then rename.
    let draft = path.with_file_name(".draft");
    std::fs::write(&draft, text).unwrap();
    std::fs::rename(draft, path).unwrap();
}

/// A game that watches a folder, which has its pack, its home and a loose `mine.txt`.
fn watching(files: &[(&str, &str)], setup: Setup) -> Tester {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().to_owned();
    std::fs::create_dir_all(root.join("home/waves")).unwrap();
    std::fs::create_dir_all(root.join("maps")).unwrap();
    save(&root.join("mine.txt"), "D,gel:1\nD,gel:2");
    for (name, text) in files {
        save(&root.join(name), text);
    }
    let home = Home::at(root.join("home"));
    let mut tester = Tester::with_storage(folder.into(), home.open_storage());
    let launcher = tester.launcher();
    launcher.home = home;
    launcher.pack = Pack::open(&root).unwrap();
    launcher.overrides.waves = Some(ContentPath::OnDisk(root.join("mine.txt")));
    launcher.setup = setup;
    tester.agent.watch_files().unwrap();
    tester
}

impl Tester {
    /// Saves a file, and ticks until `is_done`.
    #[track_caller]
    fn save_until(&mut self, name: &str, text: &str, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        save(&self.home().join(name), text);
        for _ in 0..2000 {
            if is_done(self.press("1")) {
                return self;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("timed out at: {}", self.screen());
    }

    #[track_caller]
    fn edit(&mut self, name: &str, text: &str, shown: &str) -> &mut Self {
        self.save_until(name, text, |tester| tester.screen().contains(shown))
    }
}

#[test]
fn a_saved_wave_file_restarts_the_wave_and_a_broken_one_lets_the_game_go_on() {
    let mut tester = watching(&[], Setup::default());
    tester.launch(Mode::Survival);
    assert!(tester.press("tap x\n20").report().ranked);
    let report = tester.edit("mine.txt", "D,keese:7", "7 monsters").report();
    assert!(!report.ranked && report.ticks < 2 && report.hero.unwrap().bombs == 3);

    tester.edit("mine.txt", "D,kese:9", "did you mean keese?");
    let ticks = tester.report().ticks;
    assert_eq!(tester.press("110").report().ticks, ticks + 110);
    assert!(tester.screen().contains("7 left") && tester.screen().contains("mine.txt, line 1"));

    assert!(!tester.edit("mine.txt", "D,keese:9", "9 left").screen().contains("did you mean"));
    assert!(!tester.is_ranked());
}

#[test]
fn a_table_saved_behind_the_pause_menu_restarts_the_room_with_its_doors_and_the_heros_items() {
    let path = "resources/data/enemies.toml";
    let table = Pack::built_in().text(path).unwrap().text().to_owned();
    let setup = Setup { give: vec![Item::Key, Item::Bow], invincible: true, ..Setup::default() };
    let mut tester = watching(&[(path, &table)], setup);
    tester.launch(Mode::Dungeon);
    assert_eq!(tester.press("185 up\ntap escape").report().room.unwrap(), "4-2");

    let tougher = table.replacen("health = 2", "health = 9", 1);
    let report = tester.edit(path, &tougher, "Reloaded").report();
    let hero = report.hero.unwrap();
    assert_eq!((&*report.world, report.room.as_deref()), ("paused", Some("4-2")));
    assert_eq!(report.enemies[0].health, Some(9));
    assert_eq!((hero.keys, hero.selected), (0, Some(Item::Bow)));
    assert_eq!(tester.press("tap escape\n40 down").report().room.unwrap(), "5-2");
}

#[test]
fn a_save_that_changes_nothing_leaves_a_run_ranked() {
    let mut tester = watching(&[], Setup::default());
    tester.launch(Mode::Survival);
    tester.edit("mine.txt", "D,gel", "count is missing");
    let is_fixed = |tester: &Tester| !tester.screen().contains("count is missing");
    tester.save_until("mine.txt", "# The same.\nd, gel:1\nd, gel:2", is_fixed);
    assert!(tester.report().ranked);
}

#[test]
fn a_new_wave_file_appears_in_the_menu_and_the_cursor_stays() {
    let mut tester = watching(&[], Setup::default());
    tester.press("tap down down enter down down").expect_text("5 fights");
    tester.edit("home/waves/fresh.csv", "D,gel:1", "fresh.csv");
    tester.expect_text("5 fights");
}

#[test]
fn saved_art_and_sound_are_handed_to_the_window() {
    let tune = Pack::built_in().text("resources/sound/key.txt").unwrap().text().to_owned();
    let mut tester = watching(&[("resources/sound/sword.txt", &tune)], Setup::default());
    tester.edit("resources/sound/sword.txt", "nonsense", "sword.txt, line 1");
    assert!(tester.agent.new_soundtrack.take().is_none());
    tester.save_until("resources/sound/sword.txt", &tune, |tester| {
        tester.agent.new_soundtrack.is_some()
    });
}

#[test]
fn a_reload_shows_its_first_warning_for_a_while() {
    let mut tester = watching(&[], Setup::default());
    tester.launch(Mode::Survival);
    tester.edit("mine.txt", "D,keese:7\nS,gel:1\nS,gel:2", "Reloaded");
    tester.expect_text("Warning mine.txt, line 2: a shop has only items");
    assert!(!tester.press("tap escape\n480").screen().contains("Warning"));

    // This save changes nothing in the run, which is the reason for the warning.
    tester.edit("maps/hero.toml", "speed = 4", "resources/data/hero.toml?");
}

#[test]
fn a_folder_that_is_created_while_the_game_runs_is_watched() {
    let path = "Resources/data/hero.toml";
    let mut tester = watching(&[], Setup::default());
    tester.launch(Mode::Survival);
    tester.edit(path, "version = 2", "newer Eaglekeep");
    tester.edit(path, "speed = 90", "from 0 to 8");
    std::fs::remove_dir_all(tester.home().join("Resources")).unwrap();
    tester.edit(path, "version = 3", "newer Eaglekeep");
    tester.edit(path, "speed = 90", "from 0 to 8");
}

#[test]
fn saved_text_art_is_shown_without_baking() {
    let path = "resources/art/mine.txt";
    let colour = |tester: &Tester| {
        let area = tester.agent.atlas.sprite("gel").frame(0);
        (area.width, tester.agent.atlas.pixel(area.x, area.y, None))
    };
    let mut tester = watching(&[], Setup::default());
    tester.edit(path, "== gel\nN", "is not baked");
    assert_eq!(colour(&tester), (1, [0xf2, 0x77, 0xac, 0xff]));
    tester.edit(path, "== gel\n?", "? is not a colour");
    tester.edit(path, "== gel\nzz", "is not baked");
    assert_eq!(colour(&tester), (2, [0, 0, 0, 0xff]));
    assert!(!tester.home().join("resources/atlas").exists());
}
