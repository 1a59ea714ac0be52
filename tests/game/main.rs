//! The built program, run as a user would run it.

mod allocation;
mod commands;
mod damage;
#[cfg(all(feature = "window", target_os = "linux"))]
mod dark;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
mod layers;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to run the game in, which is also its home.
struct Sandbox(TempDir);

struct Finished {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
        self
    }

    fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    /// The game with these arguments, and no display.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_eaglekeep"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("EAGLEKEEP_HOME", self.0.path()).env("XDG_RUNTIME_DIR", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("EAGLEKEEP_PACK");
        command
    }

    fn run(&self, arguments: &str) -> Finished {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Finished {
            status: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Value {
        let finished = self.run(&format!("{arguments} --json"));
        assert_eq!(finished.status, Some(0), "{}", finished.err);
        serde_json::from_str(&finished.out).unwrap()
    }
}
