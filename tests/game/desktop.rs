//! A private X server to show the game on, and pictures of it.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::support::{Picture, Running, Sandbox, signal};

pub struct Desktop {
    pub sandbox: Sandbox,
    display: String,
    server: Running,
}

impl Desktop {
    pub fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x900x24".split(' '));
        let (server, number) = Running::until_ready(xvfb.stderr(Stdio::null()));
        let sandbox = Sandbox::empty();
        sandbox.write(".alsa", "pcm.default.type pulse");
        Self { sandbox, display: format!(":{number}"), server }
    }

    pub fn game(&self, arguments: &str) -> Command {
        let mut command = self.sandbox.command(arguments);
        command.env("DISPLAY", &self.display).stdout(Stdio::null());
        // It has no sound unless the test starts a sound server.
        command.env("ALSA_CONFIG_PATH", self.sandbox.path(".alsa"));
        command.env("PULSE_SERVER", self.sound_socket()).env("HOME", self.sandbox.0.path());
        command
    }

    pub fn sound_socket(&self) -> PathBuf {
        self.sandbox.path("sound")
    }

    pub fn stop_the_server(&self) {
        signal(&self.server.0, "TERM");
    }

    pub fn focus_nothing(&self) {
        let root = String::from_utf8(self.tool("xdotool search --maxdepth 0 --name ")).unwrap();
        self.tool(&format!("xdotool windowfocus {}", root.trim()));
    }

    pub fn client(&self, line: &str) -> Command {
        let mut client = self.sandbox.tool(line);
        client.env("DISPLAY", &self.display);
        client
    }

    /// Starts a window manager, without which no window can be fullscreen.
    pub fn manage_windows(&self) -> Running {
        Running::until_ready(self.client("openbox --startup echo").stderr(Stdio::null())).0
    }

    /// Runs an X client, and returns what it printed.
    pub fn tool(&self, line: &str) -> Vec<u8> {
        self.client(line).output().expect("scripts/test installs it").stdout
    }

    /// The last frame of a key script, from the real renderer.
    pub fn screenshot(&self, arguments: &str, keys: &str) -> Picture {
        self.sandbox.write("keys", keys);
        let line = format!("run {arguments} --keys keys --screenshot shot.png");
        let run = self.game(&line).output().unwrap();
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        Picture::decode(&self.sandbox.bytes("shot.png")).unwrap()
    }
}
