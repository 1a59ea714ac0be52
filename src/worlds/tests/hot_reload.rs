//! Files edited under a running game.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::{Item, Mode, Setup};
use crate::content::art::Atlas;
use crate::content::{ContentPath, FileOverrides, KeyScript, Pack, Source};
use crate::profile::Home;
use crate::replay::Replay;
use crate::worlds::{GameStateAgent, Launcher};

struct Desk {
    agent: GameStateAgent,
    folder: tempfile::TempDir,
}

fn save(path: &Path, text: &str) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    // As careful editors do: write beside it, then rename.
    let draft = path.with_file_name(".draft");
    std::fs::write(&draft, text).unwrap();
    std::fs::rename(draft, path).unwrap();
}

impl Desk {
    /// A game that watches a folder, which is its pack and its home, and has a loose `mine.txt`.
    fn new(files: &[(&str, &str)], setup: Setup) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| -> PathBuf { folder.path().join(name) };
        std::fs::create_dir_all(path("home/waves")).unwrap();
        std::fs::create_dir_all(path("maps")).unwrap();
        save(&path("mine.txt"), "D,gel:1\nD,gel:2");
        files.iter().for_each(|(name, text)| save(&path(name), text));
        let overrides =
            FileOverrides { waves: Some(ContentPath::Loose(path("mine.txt"))), room: None };
        let (pack, home) = (Pack::open(folder.path()).unwrap(), Home::at(path("home")));
        let launcher = Launcher { overrides, setup, seed: Some(1), ..Launcher::new(pack, home) };
        let storage = launcher.home.open_storage();
        let mut agent = GameStateAgent::new(launcher, Atlas::built_in().clone(), storage);
        agent.watch_files().unwrap();
        Self { agent, folder }
    }

    fn playing(mut self, mode: Mode) -> Self {
        self.agent.launch(mode).unwrap();
        self
    }

    fn press(&mut self, script: &str) -> &mut Self {
        self.agent.follow(&KeyScript::parse(&Source::new("keys", script)).unwrap(), |_| false);
        self
    }

    /// Saves a file, and ticks until the screen shows something.
    #[track_caller]
    fn save_until(&mut self, name: &str, text: &str, shown: &str) -> &mut Self {
        save(&self.folder.path().join(name), text);
        for _ in 0..2000 {
            if self.press("1").screen().contains(shown) {
                return self;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("never saw {shown} in {}", self.screen());
    }

    fn screen(&self) -> String {
        Vec::from_iter(self.agent.frame().words.into_iter().map(|(text, _)| text)).join(" ")
    }
}

#[test]
fn a_saved_wave_file_restarts_the_wave_and_a_broken_one_lets_the_game_go_on() {
    let mut desk = Desk::new(&[], Setup::default()).playing(Mode::Survival);
    assert!(desk.press("tap x\n20").agent.report().ranked);
    let report = desk.save_until("mine.txt", "D,keese:7", "7 monsters").agent.report();
    assert!(!report.ranked && report.ticks < 2 && report.hero.unwrap().bombs == 3);

    desk.save_until("mine.txt", "D,kese:9", "did you mean keese?");
    let ticks = desk.agent.report().ticks;
    assert_eq!(desk.press("110").agent.report().ticks, ticks + 110);
    assert!(desk.screen().contains("7 left") && desk.screen().contains("mine.txt, line 1"));

    assert!(!desk.save_until("mine.txt", "D,keese:9", "9 left").screen().contains("did you mean"));
    let run = desk.agent.latest_run().unwrap();
    assert_eq!(
        Replay::from_bytes(&run.replay().to_bytes()).unwrap().verify().unwrap(),
        run.report()
    );
}

#[test]
fn a_table_saved_behind_the_pause_menu_restarts_the_room_with_its_doors_and_his_things() {
    let path = "resources/data/enemies.toml";
    let table = Pack::built_in().text(path).unwrap().text().to_owned();
    let setup = Setup { give: vec![Item::Key, Item::Bow], invincible: true, ..Setup::default() };
    let mut desk = Desk::new(&[(path, &table)], setup).playing(Mode::Dungeon);
    assert_eq!(desk.press("185 up\ntap escape").agent.report().room.unwrap(), "4-2");

    let report = desk
        .save_until(path, &table.replacen("health = 2", "health = 9", 1), "Reloaded")
        .agent
        .report();
    let hero = report.hero.unwrap();
    assert_eq!(
        (report.world, report.room.unwrap(), report.enemies[0].health),
        ("paused".into(), "4-2".into(), Some(9))
    );
    assert_eq!((hero.keys, hero.selected), (0, Some(Item::Bow)));
    assert_eq!(desk.press("tap escape\n40 down").agent.report().room.unwrap(), "5-2");
}

#[test]
fn a_save_that_changes_nothing_leaves_a_run_ranked() {
    let mut desk = Desk::new(&[], Setup::default()).playing(Mode::Survival);
    desk.save_until("mine.txt", "D,gel", "count is missing");
    save(&desk.folder.path().join("mine.txt"), "# The same.\nd, gel:1\nd, gel:2");
    let is_mended = (0..2000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        !desk.press("1").screen().contains("count is missing")
    });
    assert!(is_mended && desk.agent.report().ranked);
}

#[test]
fn a_new_wave_file_appears_in_the_menu_and_the_cursor_stays() {
    let mut desk = Desk::new(&[], Setup::default());
    desk.press("tap down down enter down").save_until(
        "home/waves/fresh.csv",
        "D,gel:1",
        "fresh.csv",
    );
    assert!(desk.screen().contains("24 fights"));
}

#[test]
fn saved_art_and_sound_are_handed_to_the_window() {
    let tune = Pack::built_in().text("resources/sound/key.txt").unwrap().text().to_owned();
    let mut desk = Desk::new(&[("resources/sound/sword.txt", &tune)], Setup::default());
    desk.save_until("resources/sound/sword.txt", "nonsense", "sword.txt, line 1");
    assert!(desk.agent.new_soundtrack.take().is_none());
    save(&desk.folder.path().join("resources/sound/sword.txt"), &tune);
    assert!((0..2000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        desk.press("1").agent.new_soundtrack.take().is_some()
    }));
}

#[test]
fn a_reload_shows_its_first_warning_for_a_while() {
    let mut desk = Desk::new(&[], Setup::default()).playing(Mode::Survival);
    desk.save_until("mine.txt", "D,keese:7\nS,gel:1\nS,gel:2", "Reloaded");
    assert!(desk.screen().contains("Warning mine.txt, line 2: a shop has no"), "{}", desk.screen());
    assert!(!desk.press("tap escape\n480").screen().contains("Warning"));

    // This save changes nothing in the run, which is the reason for the warning.
    desk.save_until("maps/hero.toml", "speed = 4", "resources/data/hero.toml?");
}

#[test]
fn a_folder_that_is_created_while_the_game_runs_is_watched() {
    let path = "Resources/data/hero.toml";
    let mut desk = Desk::new(&[], Setup::default()).playing(Mode::Survival);
    desk.save_until(path, "version = 2", "newer Eaglekeep");
    desk.save_until(path, "speed = 90", "from 0 to 8");
    std::fs::remove_dir_all(desk.folder.path().join("Resources")).unwrap();
    desk.save_until(path, "version = 3", "newer Eaglekeep");
    desk.save_until(path, "speed = 90", "from 0 to 8");
}

#[test]
fn saved_text_art_is_shown_without_baking() {
    let path = "resources/art/mine.txt";
    let colour = |desk: &Desk| {
        let patch = desk.agent.atlas.sprite("gel").frame(0);
        (patch.width, desk.agent.atlas.picture.get(patch.x, patch.y))
    };
    let mut desk = Desk::new(&[], Setup::default());
    desk.save_until(path, "== gel\nN", "is not baked");
    assert_eq!(colour(&desk), (1, [0xf2, 0x77, 0xac, 0xff]));
    desk.save_until(path, "== gel\n?", "? is not a colour");
    desk.save_until(path, "== gel\nzz", "is not baked");
    assert_eq!(colour(&desk), (2, [0, 0, 0, 0xff]));
    assert!(!desk.folder.path().join("resources/atlas").exists());
}
