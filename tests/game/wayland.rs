//! The real window under a headless Weston.

use std::fs;

use crate::desktop::Desktop;
use crate::exits::saved_and_recorded;
use crate::game_window::Game;
use crate::support::{Picture, Running, signal, wait_until};

const SOCKET: &str = "compositor";
/// In physical pixels.
const DISPLAY: [usize; 2] = [1440, 1000];
/// The bottom of the picture is compared, because nothing moves there.
const BOTTOM_ROWS: usize = 16;

struct Weston<'a> {
    /// Its X server only draws the expected pictures.
    desktop: &'a Desktop,
    compositor: Running,
}

impl<'a> Weston<'a> {
    fn start(desktop: &'a Desktop, scale: usize) -> Self {
        let [width, height] = DISPLAY.map(|side| side / scale);
        // --debug allows screenshots.
        let mut weston = desktop.sandbox.tool(&format!(
            "weston --backend=headless-backend.so --use-gl --no-config --debug --idle-time=0 \
             --socket={SOCKET} --width={width} --height={height} --scale={scale}"
        ));
        let compositor = Running::quietly(&mut weston);
        wait_until("the compositor", || desktop.sandbox.path(SOCKET).exists());
        Self { desktop, compositor }
    }

    fn play(&self, arguments: &str) -> Game {
        let mut game = self.desktop.game(&format!("play {arguments}"));
        Game::start(game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", SOCKET))
    }

    fn screenshot(&self) -> Option<Picture> {
        let folder = tempfile::tempdir().unwrap();
        let mut tool = self.desktop.sandbox.tool("weston-screenshooter");
        tool.env("WAYLAND_DISPLAY", SOCKET).env_remove("XDG_PICTURES_DIR").current_dir(&folder);
        tool.output().unwrap();
        let file = fs::read_dir(&folder).unwrap().next()?.unwrap();
        Picture::decode(&fs::read(file.path()).unwrap())
    }

    /// Waits until the display has the whole of a mode's picture, at a zoom.
    #[track_caller]
    fn wait_for(&self, arguments: &str, zoom: usize) {
        let expected = self.desktop.screenshot(arguments, "30");
        wait_until(&format!("all of {arguments} at zoom {zoom}"), || {
            self.screenshot().is_some_and(|display| shows_whole(&display, &expected, zoom))
        });
    }
}

/// The compositor chooses where a window goes, so every position that has room for it is tried.
fn shows_whole(display: &Picture, expected: &Picture, zoom: usize) -> bool {
    let (width, height) = (expected.width, expected.pixels.len() / expected.width);
    // Black pixels match in too many places to be compared first.
    let mut bottom: Vec<_> = ((height - BOTTOM_ROWS) * width..height * width).collect();
    bottom.sort_by_key(|&index| expected.pixels[index] == [0, 0, 0, 255]);
    let is_at = |left: usize, top: usize| {
        bottom.iter().all(|&index| {
            let (x, y) = (left + index % width * zoom, top + index / width * zoom);
            display.pixels[y * display.width + x] == expected.pixels[index]
        })
    };
    (0..=DISPLAY[1] - height * zoom)
        .any(|top| (0..=DISPLAY[0] - width * zoom).any(|left| is_at(left, top)))
}

#[test]
#[ignore = "needs Weston; run scripts/test --all"]
fn the_whole_picture_is_on_the_display_at_scales_1_and_2() {
    let desktop = Desktop::new();
    for scale in [1, 2] {
        let weston = Weston::start(&desktop, scale);
        for (arguments, zoom) in [("gauntlet --invincible --seed 1", 2), ("dungeon", 3)] {
            let _game = weston.play(arguments);
            weston.wait_for(arguments, zoom);
        }
        drop(weston);
        fs::remove_dir_all(desktop.sandbox.path(".home")).unwrap();
        fs::remove_file(desktop.sandbox.path(SOCKET)).unwrap();
    }
}

#[test]
#[ignore = "needs Weston; run scripts/test --all"]
fn the_loss_of_the_compositor_saves_and_records() {
    for signal_name in ["TERM", "KILL"] {
        let desktop = Desktop::new();
        let weston = Weston::start(&desktop, 1);
        let game = weston.play("dungeon --record run.ekr");
        weston.wait_for("dungeon", 3);
        signal(&weston.compositor.0, signal_name);
        let errors = game.wait_for_exit();
        assert!(!errors.contains("panicked"), "{errors}");
        assert!(saved_and_recorded(&desktop.sandbox)["ticks"].as_u64() > Some(0));
    }
}
