//! A private X server to show the game on, and pictures of it.

use std::io::{BufRead, BufReader, Cursor};
use std::process::{Child, Command, Stdio};

use crate::Sandbox;

/// A process that is ended with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub sandbox: Sandbox,
    display: String,
    _server: Running,
}

impl Desktop {
    pub fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x900x24".split(' '));
        let server = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(server.expect("Xvfb is installed, as by scripts/test"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { sandbox: Sandbox::new(), display: format!(":{}", number.trim()), _server: server }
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
        let openbox = openbox.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut manager = Running(openbox.expect("scripts/test installs it"));
        BufReader::new(manager.0.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        manager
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
        Picture::decode(&self.sandbox.read("shot.png")).unwrap()
    }
}

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn decode(png: &[u8]) -> Option<Self> {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
        let mut samples = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut samples).ok()?;
        let pixels =
            samples.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]);
        Some(Self { width: frame.width as usize, pixels: pixels.collect() })
    }

    /// The pixels of `[x, y, width, height]`.
    pub fn area(&self, [x, y, width, height]: [usize; 4]) -> Vec<[u8; 3]> {
        let rows = self.pixels.chunks(self.width).skip(y).take(height);
        rows.flat_map(|row| row.iter().skip(x).take(width)).copied().collect()
    }
}
