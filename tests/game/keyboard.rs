//! Real key events: other layouts, the keypad, modifiers and the clipboard.

use std::net::TcpListener;

use crate::desktop::Desktop;
use crate::game_window::{HEARTS, LOGO, Window};
use crate::support::{Running, eventually};

const SWORD_KEY: [usize; 4] = [112, 6, 48, 12];
const RUPEES: [usize; 4] = [80, 8, 32, 10];
/// X's code for the keypad's 8. By name, xdotool might switch NumLock to get it.
const KEYPAD_8: &str = "80";

fn in_the_dungeon(desktop: &Desktop) -> Window<'_> {
    let start = desktop.screenshot("dungeon", "1");
    let window = Window::open(desktop, "play dungeon --record run.ekr");
    window.wait_for("three hearts", &start, HEARTS);
    window
}

#[test]
#[ignore = "needs setxkbmap; run scripts/test --all"]
fn hints_and_cheat_codes_follow_the_letters_of_french_and_german_keyboards() {
    // The letters that are where a US keyboard has Z and Q.
    for (layout, sword, quit) in [("fr", "w", "a"), ("de", "y", "q")] {
        let desktop = Desktop::new();
        let refilled = desktop.screenshot("dungeon", "tap down down up up b a enter\n600");
        // A US keyboard with the sword on that letter shows the same hint.
        desktop.sandbox.write(".home/settings.toml", format!("[controls]\nsword = \"{sword}\""));
        let window = in_the_dungeon(&desktop);
        let expected = eventually("the screen", || window.screen());
        drop(window);
        assert!(expected.area(SWORD_KEY) != refilled.area(SWORD_KEY));
        std::fs::remove_dir_all(desktop.sandbox.path(".home")).unwrap();

        desktop.tool(&format!("setxkbmap {layout}"));
        let window = in_the_dungeon(&desktop);
        window.wait_for("the sword's letter before any press", &expected, SWORD_KEY);
        assert!(expected.area(RUPEES) != refilled.area(RUPEES));
        window.xdotool("key Down Down Up Up b a Return");
        window.wait_for("a full wallet", &refilled, RUPEES);
        window.quit_with(quit);
        assert_eq!(desktop.sandbox.json("replay run.ekr --verify")["ranked"], false);
    }
}

#[test]
fn the_keypad_is_arrows_while_num_lock_is_off() {
    let desktop = Desktop::new();
    let window = in_the_dungeon(&desktop);
    window.walk_to_the_door(KEYPAD_8);
    // The keypad's 2, 4, 6 and 5, twice each. As digits they are debug keys.
    window.xdotool("key 88 88 83 83 85 85 84 84");
    window.quit_with("q");
    assert_eq!(desktop.sandbox.json("replay run.ekr --verify")["ranked"], true);
}

#[test]
fn a_shortcut_or_a_key_held_from_another_window_does_not_quit() {
    let desktop = Desktop::new();
    let title = desktop.screenshot("title", "30");
    let start = desktop.screenshot("dungeon", "1");
    for held in ["ctrl+q", "q"] {
        let window = Window::appear(&desktop, "");
        desktop.focus_nothing();
        window.xdotool("mousemove 1270 890");
        window.wait_for("the title", &title, LOGO);
        window.xdotool(&format!("keydown {held} windowfocus --sync ID"));
        // The server repeats the key that is still down meanwhile.
        window.xdotool("sleep 1.5 keyup ctrl sleep 0.5 key Return");
        window.wait_for("the dungeon", &start, HEARTS);
        window.xdotool("keyup q key ctrl+q alt+q super+q");
        window.walk_to_the_door("Up");
        window.quit_with("q");
        std::fs::remove_dir_all(desktop.sandbox.path(".home")).unwrap();
    }
}

#[test]
fn a_ctrl_key_that_is_bound_to_an_action_does_not_block_other_keys() {
    let desktop = Desktop::new();
    desktop.sandbox.write(".home/settings.toml", "[controls]\nsword = \"control_left\"");
    let window = in_the_dungeon(&desktop);
    window.walk_to_the_door("ctrl+Up");
}

#[test]
#[ignore = "needs xclip; run scripts/test --all"]
fn ctrl_v_pastes_into_a_text_field() {
    let desktop = Desktop::new();
    let broker = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("amqp://ann:Pass-1@{}", broker.local_addr().unwrap());
    desktop.sandbox.write("copied", format!("{url}\n"));
    let _owner = Running::quietly(&mut desktop.client("xclip -quiet -selection clipboard copied"));
    eventually("the clipboard", || desktop.tool("xclip -o -selection clipboard").pop());
    // The settings have no broker, so this asks for one.
    let window = Window::open(&desktop, "play tanks-online");
    window.wait_for_a_frame();
    window.xdotool("key --delay 200 ctrl+v Return");
    let path = desktop.sandbox.path(".home/settings.toml");
    let settings = eventually("the settings", || std::fs::read_to_string(&path).ok());
    assert!(settings.contains(&format!("broker = \"{url}\"\n")), "{settings}");
}
