//! Printing results.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use serde::Serialize;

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
        match written.and_then(|()| out.flush()) {
            // A reader that has seen enough, like `head`, is no failure.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Failure::Machine(format!("the result cannot be printed: {error}")))
            }
            _ => Ok(()),
        }
    }
}
