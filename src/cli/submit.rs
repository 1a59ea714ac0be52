//! `eaglekeep submit`: post a replay to a leaderboard.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

use pollster::FutureExt;

use super::CliError;
use super::output::Output;
use crate::content::{Problem, printable};
use crate::online::leaderboard::{Client, ClientError, Name, SubmitReceipt};
use crate::profile::{Home, KeyRing};
use crate::replay::Replay;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file written by --record
    replay: PathBuf,
    /// The name to list it under: 1 to 12 printable characters. Another player's run keeps its own name
    #[arg(long)]
    name: String,
    /// The leaderboard's address, like http://127.0.0.1:7878
    #[arg(long, value_name = "URL")]
    server: String,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct SubmitResult {
    #[serde(flatten)]
    receipt: SubmitReceipt,
    page: String,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let name: Name = self.name.parse().map_err(|error| Problem::in_file("--name", error))?;
        let client = Client::new(&self.server)?;
        let mut file = Replay::read_bytes(&self.replay)?;
        let has_key = Replay::from_bytes(&file).is_ok_and(|run| run.setup().player.is_some());
        if has_key && let Some(keys) = KeyRing::read(&*Home::locate().open_storage())? {
            file = keys.sign_file(file, name.as_str());
        }
        let result = client.submit(&name, &file).block_on();
        let receipt = result.map_err(|error| upload_error(&self.replay, error))?;
        self.output.print(&SubmitResult { page: client.board_page(&receipt.board), receipt })
    }
}

/// A refusal is reported as a problem in the file that was sent.
pub(super) fn upload_error(file: &Path, error: ClientError) -> CliError {
    match error {
        ClientError::Refused(reason) => {
            Problem::in_file(file.display(), format!("the server refused it: {reason}")).into()
        }
        other => other.into(),
    }
}

impl fmt::Display for SubmitResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SubmitReceipt { rank, score, replay, name, .. } = &self.receipt;
        if let Some(name) = name {
            writeln!(f, "name     {name}")?;
        }
        writeln!(f, "rank     {rank}")?;
        writeln!(f, "score    {score}")?;
        writeln!(f, "replay   {}", printable(replay))?;
        writeln!(f, "board    {}", self.page)
    }
}
