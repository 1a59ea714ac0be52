//! Printing results.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use serde::Serialize;
use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use super::Failure;

#[derive(clap::Args)]
pub(super) struct Output {
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

impl Output {
    pub fn print(&self, result: &(impl Serialize + Display)) -> Result<(), Failure> {
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        let written = if self.json {
            serde_json::to_writer(&mut out, result).map_err(Into::into).and_then(|()| writeln!(out))
        } else {
            write!(out, "{result}")
        };
        was_printed(written.and_then(|()| out.flush()))
    }
}

pub(super) fn was_printed(attempt: std::io::Result<()>) -> Result<(), Failure> {
    match attempt {
        // A reader that has seen enough, like `head`, is no failure.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Machine(format!("the result cannot be printed: {error}")))
        }
        _ => Ok(()),
    }
}

/// Says where a server is, and starts its log. It goes on serving if nobody is reading either.
pub(super) fn announce_service(whereabouts: impl Display) {
    let _ = writeln!(std::io::stdout(), "{whereabouts}");
    // The broker's library logs its own errors at length, and what it was sent along with them.
    let targets = Targets::new().with_default(Level::INFO).with_target("lapin", LevelFilter::OFF);
    let log = tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false);
    log.log_internal_errors(false).finish().with(targets).init();
}
