//! The real window, controlled by real key presses and clicks.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::desktop::Desktop;
use crate::game_window::{BY_THE_DOOR, HEARTS, LOGO, ROOM_TOP, Window};
use crate::support::wait_until;

const SAVE: &str = ".home/saves/dungeon.replay";
const PAUSED: [usize; 4] = [100, 98, 60, 10];
const JUMP_HEADING: [usize; 4] = [60, 14, 140, 12];

#[test]
fn real_keys_lead_from_the_menu_into_the_dungeon_and_walk() {
    let desktop = Desktop::new();
    let [title, start, walked, paused] =
        ["30", "tap enter", "tap enter\n200 up", "tap enter escape"]
            .map(|keys| desktop.screenshot("title", keys));
    assert!(start.area(BY_THE_DOOR) != walked.area(BY_THE_DOOR));
    assert!(title.area(HEARTS) != start.area(HEARTS));

    let window = Window::open(&desktop, "--record run.ekr");
    window.wait_for("the title", &title, LOGO);
    window.xdotool("key Return");
    window.wait_for("the first room", &start, ROOM_TOP);
    window.wait_for("three hearts", &start, HEARTS);
    window.walk_to_the_door("Up");

    desktop.focus_nothing();
    window.wait_for("the pause menu", &paused, PAUSED);
    window.xdotool("windowfocus --sync ID");
    let errors = window.quit_after_focus("q");
    assert!(!errors.contains("ALSA") && errors.lines().count() <= 1, "{errors}");

    let report = desktop.sandbox.json("replay run.ekr --verify");
    assert!(report["mode"] == "dungeon" && report["ranked"] == true, "{report}");
    assert!(report["hero"]["x"] == 120 && report["hero"]["y"] == 24, "{report}");
}

#[test]
fn a_click_on_the_jump_map_lands_in_a_window_of_any_size() {
    let desktop = Desktop::new();
    let map = desktop.screenshot("dungeon", "tap m");
    let boss_room = desktop.screenshot("dungeon", "tap m\nclick 182 69");
    let mut window = Window::open(&desktop, "play dungeon --invincible --record run.ekr");
    window.resize([1100, 530]);
    window.wait_for("three hearts", &boss_room, HEARTS);
    window.xdotool("key m");
    window.wait_for("the jump map", &map, JUMP_HEADING);
    window.xdotool(&format!("mousemove --window ID {} {} click 1", 294 + 2 * 182, 41 + 2 * 69));
    window.wait_for("the dragon's room", &boss_room, [0, 48, 256, 8]);
    window.quit_with("q");
    assert_eq!(desktop.sandbox.json("replay run.ekr --verify")["room"], "1-4");
}

#[test]
fn the_window_appears_at_its_size_and_keeps_another_given_before_its_first_frame() {
    let desktop = Desktop::new();
    let title = desktop.screenshot("title", "30");
    desktop.sandbox.write(".home/settings.toml", "scale = 2");
    let mut window = Window::appear(&desktop, "");
    window.signal("STOP");
    assert!(window.has_size("512x448"));
    window.resize([1100, 530]);
    window.signal("CONT");
    window.wait_for("the title", &title, LOGO);
    assert!(window.has_size("1100x530"));
}

#[test]
fn closing_the_game_saves_and_continue_resumes_the_run() {
    let desktop = Desktop::new();
    let standing = desktop.screenshot("dungeon", "200 up\n5");
    let title = desktop.screenshot("title", "30");
    // Only a window manager can close a window. It also opens each one under the mouse, which
    // is then on the entry below Continue.
    let _manager = desktop.manage_windows();
    for key in ["q", "alt+F4"] {
        let window = Window::open(&desktop, "play dungeon");
        window.walk_to_the_door("Up");
        window.quit_with(key);

        let window = Window::open(&desktop, "");
        window.wait_for("the title", &title, LOGO);
        window.xdotool("key Return");
        window.wait_for("the hero at the saved position", &standing, BY_THE_DOOR);
        drop(window);
        std::fs::remove_dir_all(desktop.sandbox.path(".home/saves")).unwrap();
    }
}

#[test]
fn killing_the_game_at_any_moment_leaves_a_save_that_loads() {
    let desktop = Desktop::new();
    let first = Window::open(&desktop, "play dungeon");
    wait_until("a save", || desktop.sandbox.path(SAVE).exists());
    drop(first);
    let title = desktop.screenshot("title", "30");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    for _ in 0..6 {
        let before = desktop.sandbox.bytes(SAVE);
        let window = Window::open(&desktop, "");
        window.wait_for("the title", &title, LOGO);
        window.xdotool("key Return");
        wait_until("the game", || {
            window.screen().is_some_and(|s| s.area(LOGO) != title.area(LOGO))
        });
        // Each jump is to another room, and so a save. They continue until after the kill.
        let jump =
            |delay| desktop.tool(&format!("xdotool key --delay {delay} m Up Return m Down Return"));
        wait_until("a new save", || {
            jump(300);
            desktop.sandbox.bytes(SAVE) != before
        });
        let is_killed = AtomicBool::new(false);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while !is_killed.load(Relaxed) {
                    jump(40);
                }
            });
            std::thread::sleep(Duration::from_millis(rng.next_u64() % 1000));
            drop(window);
            is_killed.store(true, Relaxed);
        });
        for save in [SAVE, ".home/saves/dungeon.previous.replay"] {
            assert_eq!(desktop.sandbox.json(&format!("replay {save} --verify"))["mode"], "dungeon");
        }
    }
}

#[test]
fn the_scale_option_sizes_the_window_and_f11_asks_for_the_whole_display() {
    let desktop = Desktop::new();
    desktop.sandbox.write(".home/settings.toml", "scale = 2");
    let _manager = desktop.manage_windows();
    let window = Window::open(&desktop, "");
    for size in ["512x448", "1280x900", "512x448"] {
        wait_until(size, || window.has_size(size));
        window.xdotool("key F11");
    }
}

#[test]
fn a_covered_window_draws_again_when_it_is_uncovered() {
    let desktop = Desktop::new();
    let [start, paused] = ["1", "tap escape"].map(|keys| desktop.screenshot("dungeon", keys));
    desktop.sandbox.write(".home/settings.toml", "scale = 2");
    let mut window = Window::open(&desktop, "play dungeon");
    window.resize([300, 300]);
    window.wait_for("three hearts", &start, HEARTS);
    let cover = Window::appear(&desktop, "");
    window.xdotool("key Escape");
    drop(cover);
    window.wait_for("the pause menu", &paused, PAUSED);
}
