//! A private X server to show the game on, and pictures of it.

use std::process::{Command, Stdio};

use crate::support::{Picture, Running, Sandbox};

pub struct Desktop {
    pub sandbox: Sandbox,
    display: String,
    _server: Running,
}

impl Desktop {
    pub fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x900x24".split(' '));
        let (server, number) = Running::until_ready(xvfb.stderr(Stdio::null()));
        Self { sandbox: Sandbox::empty(), display: format!(":{number}"), _server: server }
    }

    pub fn game(&self, arguments: &str) -> Command {
        let mut command = self.sandbox.command(arguments);
        command.env("DISPLAY", &self.display).stdout(Stdio::null());
        command
    }

    /// Starts a window manager, without which no window can be fullscreen.
    pub fn manage_windows(&self) -> Running {
        let mut openbox = Command::new("openbox");
        openbox
            .args(["--startup", "echo"])
            .env("DISPLAY", &self.display)
            .env("HOME", self.sandbox.0.path());
        Running::until_ready(openbox.stderr(Stdio::null())).0
    }

    /// Runs an X client, and gives what it printed.
    pub fn tool(&self, line: &str) -> Vec<u8> {
        let mut words = line.split(' ');
        let mut tool = Command::new(words.next().unwrap());
        tool.args(words)
            .env("DISPLAY", &self.display)
            .output()
            .expect("scripts/test installs it")
            .stdout
    }

    /// The last frame of a key script, from the real renderer.
    pub fn screenshot(&self, arguments: &str, keys: &str) -> Picture {
        self.sandbox.write("keys", keys);
        let run = self
            .game(&format!("run {arguments} --keys keys --screenshot shot.png"))
            .output()
            .unwrap();
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        Picture::decode(&self.sandbox.bytes("shot.png")).unwrap()
    }
}
