//! Shared by the tests of the built program: processes, a temporary folder, and decoded pictures.

use std::fs;
use std::io::{BufRead, BufReader, Cursor};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// The program, with no display and none of the settings of whoever is running the tests.
pub fn eaglekeep() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_eaglekeep"));
    for name in "DISPLAY WAYLAND_DISPLAY EAGLEKEEP_PACK EAGLEKEEP_DB EAGLEKEEP_BROKER".split(' ') {
        command.env_remove(name);
    }
    command.env("EAGLEKEEP_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/home"));
    command
}

/// A child process that is killed when this is dropped.
pub struct Running(pub Child);

impl Running {
    /// Starts a command, and discards its standard error.
    pub fn quietly(command: &mut Command) -> Self {
        Self(command.stderr(Stdio::null()).spawn().expect("scripts/test --all installs it"))
    }

    /// Starts a command, and waits for the line that says that it is ready.
    pub fn until_ready(command: &mut Command) -> (Self, String) {
        let spawned = command.stdout(Stdio::piped()).spawn();
        let mut running = Self(spawned.expect("scripts/test installs what the tests need"));
        let line = first_line(&mut running.0);
        (running, line)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[cfg(unix)]
pub fn signal(process: &Child, name: &str) {
    let kill = format!("kill -{name} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Polls until `attempt` gives a value. The limit is long, because a busy machine can be very slow.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(180) {
        if let Some(value) = attempt() {
            return value;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    panic!("never saw {what}");
}

#[track_caller]
pub fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    eventually(what, || is_done().then_some(()));
}

pub fn first_line(process: &mut Child) -> String {
    let mut line = String::new();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    line.trim().into()
}

/// An empty folder to run the game in. Its home is the `.home` inside it.
pub struct Sandbox(pub TempDir);

pub struct Finished {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The game, with arguments that are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = eaglekeep();
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.env("EAGLEKEEP_HOME", self.path(".home")).env("XDG_RUNTIME_DIR", self.0.path());
        command
    }

    /// Another program, which keeps its files and sockets in this folder.
    pub fn tool(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut tool = Command::new(words.next().unwrap());
        tool.args(words).current_dir(&self.0).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        for name in ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
            tool.env(name, self.0.path());
        }
        tool
    }

    pub fn run(&self, arguments: &str) -> Finished {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Finished { status: status.code(), out, err }
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        let finished = self.run(&format!("{arguments} --json"));
        assert_eq!(finished.status, Some(0), "{}", finished.err);
        serde_json::from_str(&finished.out).unwrap()
    }
}

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn decode(png: &[u8]) -> Option<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().ok()?;
        let mut samples = vec![0; reader.output_buffer_size()?];
        let width = reader.next_frame(&mut samples).ok()?.width as usize;
        Some(Self { width, pixels: samples.as_chunks().0.to_vec() })
    }

    /// The pixels of `[x, y, width, height]`.
    pub fn area(&self, [x, y, width, height]: [usize; 4]) -> Vec<[u8; 4]> {
        let rows = self.pixels.chunks(self.width).skip(y).take(height);
        rows.flat_map(|row| row.iter().skip(x).take(width)).copied().collect()
    }
}
