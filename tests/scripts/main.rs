//! The shell scripts, on machines that lack things. Each test gives them a `PATH` of its own, with
//! fakes of the programs that would build or install something.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const REAL_PROGRAMS: &str = "bash cat chmod cut dirname grep ln mv rm";

struct Machine(TempDir);

struct Finished {
    status: Option<i32>,
    output: String,
}

fn scripts() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts")
}

impl Machine {
    /// A machine with no package manager, no `sudo` and no Rust.
    fn bare() -> Self {
        let machine = Self(TempDir::new().unwrap());
        fs::create_dir(machine.path("bin")).unwrap();
        let path = std::env::var_os("PATH").unwrap();
        for name in REAL_PROGRAMS.split(' ') {
            let mut candidates = std::env::split_paths(&path).map(|folder| folder.join(name));
            let program = candidates.find(|file| file.exists()).unwrap();
            symlink(program, machine.path("bin").join(name)).unwrap();
        }
        machine
    }

    /// Debian with Rust but none of the packages, for a user who is not root.
    fn debian() -> Self {
        let machine = Self::bare();
        machine.write_program("bin/id", "echo 1000");
        machine.write_program("bin/dpkg-query", "exit 1");
        machine.write_program("bin/apt-get", "echo \"apt-get $*\"");
        machine.write_program("bin/cargo", "echo \"cargo $*\"");
        for folder in ["usr/sbin", "etc/systemd/system/multi-user.target.wants", "etc/rc2.d"] {
            fs::create_dir_all(machine.path(folder)).unwrap();
        }
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Another process writes the file. If this one held it open while another test forked, running
    /// it would fail with "Text file busy".
    fn write_program(&self, name: &str, body: &str) {
        let mut command = Command::new("sh");
        command.args(["-c", r#"printf '#!/bin/sh\n%s\n' "$1" >"$2" && chmod +x "$2""#, "sh", body]);
        assert!(command.arg(self.path(name)).status().unwrap().success());
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn run(&self, script: &str) -> Finished {
        let mut command = Command::new(scripts().join(script));
        command.env_clear().env("PATH", self.path("bin")).env("HOME", self.0.path());
        let output = command.env("DPKG_ROOT", self.0.path()).output().unwrap();
        let text = [output.stderr, output.stdout].concat();
        Finished { status: output.status.code(), output: String::from_utf8(text).unwrap() }
    }
}

impl Finished {
    #[track_caller]
    fn assert(&self, status: i32, phrases: &[&str]) {
        assert_eq!(self.status, Some(status), "{}", self.output);
        for phrase in phrases {
            assert!(self.output.contains(phrase), "no {phrase:?} in:\n{}", self.output);
        }
    }
}

#[test]
fn with_no_sudo_play_names_the_missing_packages_and_continues() {
    let finished = Machine::debian().run("play");
    finished.assert(0, &["sudo is not installed", "apt-install build-essential", "cargo run"]);
}

#[test]
fn play_continues_when_sudo_refuses_or_the_installation_fails() {
    let machine = Machine::debian();
    machine.write_program("bin/sudo", "exit 1");
    machine.run("play").assert(0, &["going on without", "cargo run"]);

    machine.write_program("bin/sudo", "exec \"$@\"");
    machine.write_program("bin/apt-get", "exit 100");
    machine.run("play").assert(0, &["going on without", "cargo run"]);
    assert_eq!(machine.list("usr/sbin"), [""; 0], "the temporary policy is removed");
}

#[test]
fn a_script_that_cannot_continue_names_the_missing_program() {
    let machine = Machine::bare();
    for script in ["play", "test", "fuzz", "release", "tanks-host", "web", "serve", "test-web"] {
        machine.run(script).assert(1, &["cargo is not installed"]);
    }
    machine.run("screenshots").assert(1, &["xvfb-run is not", "tiled is not"]);
}

#[test]
fn with_no_package_manager_the_tests_still_run() {
    let machine = Machine::bare();
    machine.write_program("bin/cargo", "echo \"cargo $*\"");
    machine.run("test").assert(0, &["cargo test --locked --no-fail-fast\n"]);
}

/// Rust without the WebAssembly target. Its `cargo` prints its arguments, and stops the script.
fn machine_without_the_wasm_target() -> Machine {
    let machine = Machine::bare();
    machine.write_program("bin/cargo", "echo \"cargo $*\"; exit 7");
    machine.write_program("bin/rustc", "echo /no/such/folder");
    machine.write_program("bin/npm", "exit 1");
    machine
}

#[test]
fn web_gets_the_wasm_target_from_rustup_or_conda_forge_or_says_what_to_do() {
    let machine = machine_without_the_wasm_target();
    let advice = ["rustup target add wasm32-unknown-unknown", "install micromamba"];
    machine.run("web").assert(1, &advice);

    machine.write_program("bin/rustup", "exit 1");
    machine.write_program("bin/micromamba", "exit 1");
    machine.run("web").assert(1, &advice);

    machine.write_program("bin/micromamba", "echo \"micromamba $*\"");
    let phrases = [".cache/eaglekeep/wasm-rust", "rust-std-wasm32-unknown-unknown=", "cargo "];
    machine.run("web").assert(7, &phrases);

    machine.write_program("bin/rustup", "echo \"rustup $*\"");
    let finished = machine.run("web");
    finished.assert(7, &["rustup target add wasm32-unknown-unknown"]);
    assert!(!finished.output.contains("micromamba"), "{}", finished.output);
}

#[test]
fn web_installs_wasm_bindgen_unless_it_has_the_locked_version() {
    let lock: toml::Table = include_str!("../../Cargo.lock").parse().unwrap();
    let mut packages = lock["package"].as_array().unwrap().iter();
    let package = packages.find(|package| package["name"].as_str() == Some("wasm-bindgen"));
    let version = package.unwrap()["version"].as_str().unwrap();

    let machine = machine_without_the_wasm_target();
    machine.write_program("bin/rustup", "exit 0");
    machine.write_program("bin/wasm-bindgen", "echo wasm-bindgen 0.2.1");
    let install = format!("cargo install wasm-bindgen-cli --version ={version} ");
    machine.run("web").assert(7, &[&install]);

    machine.write_program("bin/wasm-bindgen", &format!("echo wasm-bindgen {version}"));
    machine.run("web").assert(7, &["cargo rustc", "--profile web "]);
}

/// Does what a Debian package's script does: enables its service, and asks whether it may start it.
const INSTALL_A_SERVICE: &str = r#"
    [ "$1" = install ] || exit 0
    cd "$DPKG_ROOT"
    ln -s /lib/systemd/system/new.service etc/systemd/system/multi-user.target.wants/
    ln -s ../init.d/new etc/rc2.d/S01new
    usr/sbin/policy-rc.d new start
    echo "the policy answered $?""#;

#[test]
fn installing_a_package_starts_and_enables_no_service() {
    const WANTS: &str = "etc/systemd/system/multi-user.target.wants";
    let machine = Machine::debian();
    machine.write_program("bin/sudo", "exec \"$@\"");
    machine.write_program("bin/apt-get", INSTALL_A_SERVICE);
    machine.write_program("usr/sbin/policy-rc.d", "exit 0");
    symlink("/lib/systemd/system/old.service", machine.path(WANTS).join("old.service")).unwrap();
    symlink("../init.d/old", machine.path("etc/rc2.d/S01old")).unwrap();

    let finished = machine.run("play");
    finished.assert(0, &["the policy answered 101", "cargo run"]);
    assert!(!finished.output.contains("warning"), "{}", finished.output);
    assert_eq!(machine.list(WANTS), ["old.service"]);
    assert_eq!(machine.list("etc/rc2.d"), ["K01new", "S01old"]);
    assert_eq!(machine.list("usr/sbin"), ["policy-rc.d"]);
    let policy = fs::read_to_string(machine.path("usr/sbin/policy-rc.d")).unwrap();
    assert_eq!(policy, "#!/bin/sh\nexit 0\n");
}

/// shellcheck cannot check for an old bash, and Debian has none to run.
#[test]
fn no_script_uses_what_macos_and_its_bash_3_2_lack() {
    let too_new = "wait -n;mapfile;readarray;declare -A;local -A;local -n;coproc;|&;&>>;,,};^^};[-1];\
                   env -C;env -i -C";
    for folder in [scripts(), scripts().join("screenshots.d")] {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.is_file()) {
            let text = fs::read_to_string(&path).unwrap();
            for feature in too_new.split(';') {
                assert!(!text.contains(feature), "{} uses {feature}", path.display());
            }
        }
    }
}
