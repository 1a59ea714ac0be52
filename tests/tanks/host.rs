//! `scripts/tanks-host`, with a client in Python playing on it.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::list;
use crate::permissions::a_player_cannot_read_requests_or_other_replies;
use crate::rig::{BROKER_LOCK, PASSWORD, ServerProcess};

fn in_checkout(program: &str) -> Command {
    let mut command = Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(program));
    command.current_dir(env!("CARGO_MANIFEST_DIR")).env_remove("TANKS_PASSWORD");
    command.env("EAGLEKEEP_BIN", env!("CARGO_BIN_EXE_eaglekeep"));
    command
}

/// The system's Python, since pika is a system package.
fn python(script: &str, url: &str) -> Value {
    let output = in_checkout("/usr/bin/python3").args(["-B", script, url]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The ids of the processes whose environment mentions a folder.
fn processes_in(folder: &Path) -> Vec<String> {
    let is_in = |process: &std::fs::DirEntry| {
        let environment = std::fs::read(process.path().join("environ")).unwrap_or_default();
        String::from_utf8_lossy(&environment).contains(folder.to_str().unwrap())
    };
    let processes = std::fs::read_dir("/proc").unwrap().flatten().filter(is_in);
    processes.map(|process| process.file_name().into_string().unwrap()).collect()
}

fn addresses_listened_on(processes: &[String]) -> Vec<String> {
    let sockets = Command::new("ss").arg("-Hltnp").output().expect("ss is installed").stdout;
    let is_ours = |line: &&str| processes.iter().any(|id| line.contains(&format!("pid={id},")));
    let address = |line: &str| Some(line.split_whitespace().nth(3)?.rsplit_once(':')?.0.into());
    String::from_utf8_lossy(&sockets).lines().filter(is_ours).filter_map(address).collect()
}

#[test]
#[ignore = "needs RabbitMQ; run scripts/test --all"]
fn one_command_hosts_a_pika_client_on_loopback_and_leaves_nothing_behind() {
    let _guard = BROKER_LOCK.blocking_lock();
    let folder = TempDir::new().unwrap();
    let mut command = in_checkout("scripts/tanks-host");
    command.args(["--listen", "127.0.0.1:0", "--round-seconds", "20"]);
    let mut host =
        ServerProcess::spawn(command.env("TANKS_PASSWORD", PASSWORD).env("TMPDIR", folder.path()));
    let url = host.greeting.rsplit(' ').next().unwrap().replace('@', &format!(":{PASSWORD}@"));

    let addresses = addresses_listened_on(&processes_in(folder.path()));
    assert!(addresses.len() >= 3, "AMQP, epmd and Erlang's own: {addresses:?}");
    assert!(addresses.iter().all(|it| it == "127.0.0.1" || it == "[::1]"), "{addresses:?}");

    assert!(url.starts_with("amqp://tanks:"), "the greeting names the players' login: {url}");
    let runtime = tokio::runtime::Runtime::new().unwrap();
    runtime.block_on(a_player_cannot_read_requests_or_other_replies(&url));

    let summary = python("tests/tanks/pika_client.py", &url);
    assert_eq!((&summary["fate"], &summary["score"]), (&json!("winners"), &json!(0)));
    assert_eq!(list(&summary["shots"])[..3], ["UP", "RIGHT", "DOWN"]);
    let summary = python("tests/tanks/binary_properties.py", &url);
    let statuses = json!([[null, 400], ["key", 404], ["unused", 200], ["behind", 200]]);
    assert_eq!(summary, json!({"statuses": statuses, "steps": [5]}));

    assert!(host.terminate().success());
    assert_eq!(host.log().matches(" won ").count(), 1, "{}", host.log());
    assert!(!host.log().contains(PASSWORD), "{}", host.log());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    // Erlang's helpers take a moment to notice that it has gone.
    let is_alone = |_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        processes_in(folder.path()).is_empty()
    };
    assert!((0..100).any(is_alone), "{:?}", processes_in(folder.path()));
}

#[test]
fn hosting_refuses_a_bad_address_or_password_before_it_starts_anything() {
    for (listen, password, words) in [
        ("localhost", "", "like 127.0.0.1:5672"),
        ("127.0.0.1:70000", "", "like 127.0.0.1:5672"),
        ("127.0.0.1:0", "open sesame", "only letters"),
    ] {
        let mut command = in_checkout("scripts/tanks-host");
        let output = command.args(["--listen", listen]).env("TANKS_PASSWORD", password).output();
        let output = output.unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }
}
