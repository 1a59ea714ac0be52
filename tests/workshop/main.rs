//! The designer's commands, run as a designer would run them: in a folder of their own.

mod forecast;
mod generate;
mod import;
mod manual;
mod new;
#[path = "../support/mod.rs"]
pub mod support;

use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use support::{Picture, Sandbox};

impl Sandbox {
    fn assert(&self, arguments: &str) -> Assert {
        self.command(arguments).assert()
    }

    /// Runs a command that must exit with status 1, and returns its standard error.
    #[track_caller]
    fn error_of(&self, arguments: &str) -> String {
        let finished = self.run(arguments);
        assert_eq!(finished.status, Some(1), "{}", finished.err);
        finished.err
    }

    /// Runs one of Tiled's programs with no display, and with settings of its own.
    fn tiled(&self, program: &str, arguments: &[&str]) {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("QT_QPA_PLATFORM", "offscreen");
        command.env("XDG_CONFIG_HOME", self.path(".config")).args(arguments).assert().success();
    }

    fn picture(&self, name: &str) -> Picture {
        Picture::decode(&self.bytes(name)).unwrap()
    }
}

impl Picture {
    fn tile(&self, column: usize, row: usize) -> Vec<[u8; 4]> {
        self.area([16 * column, 16 * row, 16, 16])
    }
}
