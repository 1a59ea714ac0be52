//! The designer's commands, run as a designer would run them: in a folder of their own.

mod forecast;
mod import;
mod manual;
mod new;

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::Value;

/// An empty folder outside the checkout, with no settings and no pack chosen.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// Runs `eaglekeep` with arguments that are separated by spaces.
    fn run(&self, arguments: &str) -> Assert {
        self.command().args(arguments.split_whitespace()).assert()
    }

    fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_eaglekeep"));
        command.current_dir(&self.0).env("EAGLEKEEP_HOME", self.path(".home"));
        command.env_remove("EAGLEKEEP_PACK");
        command
    }

    fn json(&self, arguments: &str) -> Value {
        let done = self.run(&format!("{arguments} --json")).success();
        serde_json::from_slice(&done.get_output().stdout).unwrap()
    }

    /// What a command that must refuse its input says about it.
    fn refusal(&self, arguments: &str) -> String {
        String::from_utf8(self.run(arguments).code(1).get_output().stderr.clone()).unwrap()
    }

    /// Runs one of Tiled's programs with no display, and with settings of its own.
    fn tiled(&self, program: &str, arguments: &[&str]) {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("QT_QPA_PLATFORM", "offscreen");
        command.env("XDG_CONFIG_HOME", self.path(".config")).args(arguments).assert().success();
    }
}

/// A PNG file's pixels.
struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    fn open(path: &Path) -> Self {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes.as_chunks().0.to_vec();
        Self { width: frame.width as usize, height: frame.height as usize, pixels }
    }

    fn tile(&self, column: usize, row: usize) -> Vec<[u8; 4]> {
        let line = |y| &self.pixels[y * self.width + 16 * column..][..16];
        (16 * row..16 * (row + 1)).flat_map(line).copied().collect()
    }
}
