//! A player with a key, who uses the command line.

use std::fs;
use std::path::PathBuf;

use assert_cmd::assert::{Assert, OutputAssertExt};
use serde_json::Value;
use tempfile::TempDir;

use crate::server::eaglekeep;

pub struct Signer(TempDir);

impl Signer {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A path in the folder that the player's commands run in.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// The arguments are separated by spaces.
    pub fn command(&self, arguments: &str) -> Assert {
        let mut command = eaglekeep();
        command.current_dir(&self.0).env("EAGLEKEEP_HOME", self.path("home"));
        command.args(arguments.split_whitespace()).assert()
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        let done = self.command(&format!("{arguments} --json")).success();
        serde_json::from_slice(&done.get_output().stdout).unwrap()
    }

    #[track_caller]
    pub fn fails(&self, arguments: &str, words: &str) {
        let done = self.command(arguments).code(1);
        let said = String::from_utf8_lossy(&done.get_output().stderr);
        assert!(said.contains(words), "{said}");
    }

    /// Plays a key script, and returns the file, which is also left as `run.replay`.
    pub fn record(&self, arguments: &str, keys: &str) -> Vec<u8> {
        self.write("keys", keys);
        self.command(&format!("run {arguments} --keys keys --record run.replay")).success();
        fs::read(self.path("run.replay")).unwrap()
    }

    /// A signed run of survival that scores nothing, so that fewer ticks rank higher.
    pub fn idle(&self, name: &str, ticks: u32) -> Vec<u8> {
        self.record(&format!("survival --signed --name {name}"), &ticks.to_string())
    }
}
