//! Printing results.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use serde::Serialize;
use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use super::CliError;

#[derive(clap::Args)]
pub(super) struct Output {
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

impl Output {
    pub fn print(&self, result: &(impl Serialize + Display)) -> Result<(), CliError> {
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        let written = if self.json {
            serde_json::to_writer(&mut out, result).map_err(Into::into).and_then(|()| writeln!(out))
        } else {
            write!(out, "{result}")
        };
        check_printed(written.and_then(|()| out.flush()))
    }
}

pub(super) fn check_printed(result: std::io::Result<()>) -> Result<(), CliError> {
    match result {
        // It is not an error if a reader like `head` closes the pipe early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(CliError::Runtime(format!("the result cannot be printed: {error}")))
        }
        _ => Ok(()),
    }
}

/// Prints a server's address, and starts its log. Write errors are ignored, so it keeps serving.
pub(super) fn announce_server(message: impl Display) {
    let _ = writeln!(std::io::stdout(), "{message}");
    // The AMQP library logs long errors that include the data that it received.
    let targets = Targets::new().with_default(Level::INFO).with_target("lapin", LevelFilter::OFF);
    let log = tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false);
    log.log_internal_errors(false).finish().with(targets).init();
}
