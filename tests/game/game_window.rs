//! The running game, and its window on a private X server.

use std::os::unix::process::CommandExt;
use std::process::Command;

use tempfile::NamedTempFile;

use crate::desktop::Desktop;
use crate::support::{Picture, Running, eventually, signal, wait_until};

pub const LOGO: [usize; 4] = [60, 36, 130, 30];
pub const ROOM_TOP: [usize; 4] = [0, 48, 256, 24];
pub const BY_THE_DOOR: [usize; 4] = [112, 72, 32, 16];
pub const HEARTS: [usize; 4] = [170, 20, 60, 12];

pub struct Game {
    pub process: Running,
    errors: NamedTempFile,
}

impl Game {
    pub fn start(command: &mut Command) -> Self {
        // If the tests run under `nohup`, the game would inherit that and ignore SIGHUP.
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            command.pre_exec(|| {
                libc::signal(libc::SIGHUP, libc::SIG_DFL);
                Ok(())
            });
        }
        let errors = NamedTempFile::new().unwrap();
        let process = Running(command.stderr(errors.reopen().unwrap()).spawn().unwrap());
        Self { process, errors }
    }

    /// What it has written to standard error so far.
    pub fn errors(&self) -> String {
        std::fs::read_to_string(&self.errors).unwrap()
    }

    /// Checks that it exits with success, and returns what it wrote to standard error.
    #[track_caller]
    pub fn wait_for_exit(mut self) -> String {
        let status = eventually("the exit", || self.process.0.try_wait().unwrap());
        assert!(status.success(), "{status}: {}", self.errors());
        self.errors()
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub game: Game,
    id: String,
    size: [usize; 2],
}

impl<'a> Window<'a> {
    pub fn open(desktop: &'a Desktop, arguments: &str) -> Self {
        let window = Self::appear(desktop, arguments);
        window.xdotool("windowfocus --sync ID");
        window
    }

    /// Returns at the first moment that the window can be seen.
    pub fn appear(desktop: &'a Desktop, arguments: &str) -> Self {
        let game = Game::start(&mut desktop.game(arguments));
        let pid = game.process.0.id();
        let search = format!("xdotool search --all --onlyvisible --pid {pid} --name ^Eaglekeep$");
        let id = eventually("a window", || {
            Some(String::from_utf8(desktop.tool(&search)).ok()?.lines().next()?.to_owned())
        });
        Self { desktop, game, id, size: [768, 672] }
    }

    pub fn xdotool(&self, line: &str) {
        self.desktop.tool(&format!("xdotool {}", line.replace("ID", &self.id)));
    }

    pub fn resize(&mut self, [width, height]: [usize; 2]) {
        self.xdotool(&format!("windowsize --sync ID {width} {height}"));
        self.size = [width, height];
    }

    pub fn has_size(&self, size: &str) -> bool {
        let geometry = self.desktop.tool(&format!("xdotool getwindowgeometry {}", self.id));
        String::from_utf8(geometry).unwrap().contains(size)
    }

    pub fn signal(&self, name: &str) {
        signal(&self.game.process.0, name);
    }

    /// The logical screen, if the window shows one at a whole-number scale between black bars.
    pub fn screen(&self) -> Option<Picture> {
        // If the window has closed, import waits for a click on another.
        let import = format!("timeout 30 import -silent -window {} png24:-", self.id);
        let shown = Picture::decode(&self.desktop.tool(&import))?;
        let [width, height] = self.size;
        let scale = (width / 256).min(height / 224);
        let (left, top) = ((width - 256 * scale) / 2, (height - 224 * scale) / 2);
        let sample = |offset: usize| -> Option<Vec<_>> {
            let at =
                |x: usize, y: usize| (top + y * scale + offset) * width + left + x * scale + offset;
            (0..256 * 224).map(|i| shown.pixels.get(at(i % 256, i / 256)).copied()).collect()
        };
        let has_bars =
            shown.area([0, 0, left, height]).iter().all(|&pixel| pixel == [0, 0, 0, 255]);
        let pixels = sample(0)?;
        (has_bars && pixels == sample(scale - 1)?).then_some(Picture { width: 256, pixels })
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, expected: &Picture, area: [usize; 4]) {
        wait_until(what, || {
            self.screen().is_some_and(|seen| seen.area(area) == expected.area(area))
        });
    }

    /// The game ignores a key that is down as the focus arrives, which may be long after `open` returns.
    pub fn wait_for_a_frame(&self) {
        let import = format!("timeout 30 import -silent -window {} png24:-", self.id);
        wait_until("a frame", || {
            Picture::decode(&self.desktop.tool(&import))
                .is_some_and(|shown| shown.pixels.iter().any(|&pixel| pixel != shown.pixels[0]))
        });
    }

    /// Holds Up from the start of the dungeon until the hero stands at the locked door.
    pub fn walk_to_the_door(&self, key: &str) {
        let walked = self.desktop.screenshot("dungeon", "200 up");
        self.xdotool(&format!("keydown {key}"));
        self.wait_for("the hero at the locked door", &walked, BY_THE_DOOR);
        self.xdotool(&format!("keyup {key}"));
    }

    /// Like `quit_with`. The game ignores a key that is down as the focus arrives, so this tries again.
    pub fn quit_after_focus(mut self, key: &str) -> String {
        wait_until("the exit", || {
            self.xdotool(&format!("key {key}"));
            self.game.process.0.try_wait().unwrap().is_some()
        });
        self.game.wait_for_exit()
    }

    /// Presses a key that ends the game, and returns what it wrote to standard error.
    pub fn quit_with(self, key: &str) -> String {
        self.xdotool(&format!("key {key}"));
        self.game.wait_for_exit()
    }
}
