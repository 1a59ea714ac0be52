//! The processes: a private RabbitMQ, started as `scripts/tanks-host` starts it, and the server.

use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::{NamedTempFile, TempDir};

pub use crate::support::eaglekeep;
use crate::support::{first_line, signal};

pub const PASSWORD: &str = "open-sesame";

/// Held by a test for as long as it has a broker. RabbitMQ's ports are chosen seconds before it
/// listens on them, so another that started meanwhile could be given the same.
pub static BROKER_LOCK: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());

/// It stops when its input closes, so not even a test that is killed leaves a broker behind.
const RUN_BROKER: &str = r#"
    set -eu
    source scripts/broker.sh
    trap stop_broker EXIT
    start_broker "$1" 127.0.0.1 "$2" tanks "$3" "$3-server"
    echo "$broker_port"
    read -r _"#;

pub struct Broker {
    folder: TempDir,
    port: u16,
    process: Option<Child>,
}

pub struct ServerProcess {
    process: Child,
    log: NamedTempFile,
    /// The line that it printed when it was ready.
    pub greeting: String,
}

impl Broker {
    pub fn start() -> Self {
        let mut broker = Self { folder: TempDir::new().unwrap(), port: 0, process: None };
        broker.resume();
        broker
    }

    /// The players' login.
    pub fn url(&self) -> String {
        format!("amqp://tanks:{PASSWORD}@127.0.0.1:{}/dar-tanks", self.port)
    }

    pub fn server_url(&self) -> String {
        format!("amqp://tanks-server:{PASSWORD}-server@127.0.0.1:{}/dar-tanks", self.port)
    }

    /// Starts it on the port and with the data that it had before, if it has run before.
    pub fn resume(&mut self) {
        let mut command = Command::new("bash");
        command.current_dir(env!("CARGO_MANIFEST_DIR")).stdin(Stdio::piped());
        command.args(["-c", RUN_BROKER, "broker"]).arg(self.folder.path());
        command.args([&self.port.to_string(), PASSWORD]).stdout(Stdio::piped());
        let line = first_line(self.process.insert(command.spawn().unwrap()));
        let port = line.parse().expect("RabbitMQ starts");
        assert!([0, port].contains(&self.port), "something took the broker's port");
        self.port = port;
    }

    pub fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            // Waiting closes its input first.
            let _ = process.wait();
        }
    }
}

impl Drop for Broker {
    fn drop(&mut self) {
        self.stop();
    }
}

impl ServerProcess {
    pub fn start(url: &str, flags: &[&str]) -> Self {
        Self::spawn(eaglekeep().args(["tanks-server", "--broker", url]).args(flags))
    }

    /// Runs a command that ends up serving, and waits until it does.
    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut process =
            command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        let server = Self { greeting: first_line(&mut process), process, log };
        assert!(server.greeting.starts_with("Serving tanks on "), "{}", server.log());
        server
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub fn terminate(&mut self) -> ExitStatus {
        if self.process.try_wait().unwrap().is_none() {
            signal(&self.process, "TERM");
        }
        self.process.wait().unwrap()
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        self.terminate();
    }
}
