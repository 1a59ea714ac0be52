//! `eaglekeep publish`: uploads a wave file or a pack to a leaderboard, and prints its link.

use std::fmt;
use std::path::PathBuf;

use pollster::FutureExt;
use serde::Serialize;

use super::CliError;
use super::output::Output;
use super::submit::upload_error;
use crate::content::{MAX_ZIP_MB, Pack, read_file};
use crate::online::leaderboard::{Client, PublishReceipt};
use crate::profile::{Home, KeyRing};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A wave file, or a pack's folder or zip
    path: PathBuf,
    /// The leaderboard's address, like http://127.0.0.1:7878
    #[arg(long, value_name = "URL")]
    server: String,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Published(PublishReceipt);

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let client = Client::new(&self.server)?;
        let (name, file) = self.read()?;
        let keys = KeyRing::read_or_create(&*Home::locate().open_storage())?;
        let result = client.publish(&name, &file, &keys.key).block_on();
        let receipt = result.map_err(|error| upload_error(&self.path, error))?;
        self.output.print(&Published(receipt))
    }

    /// The name and the bytes to send. A folder is zipped.
    fn read(&self) -> Result<(String, Vec<u8>), CliError> {
        let path = &self.path;
        if path.is_dir() {
            // The folder may be given as `.`, which has no name of its own.
            let folder = path.canonicalize().unwrap_or(path.clone());
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            return Ok((format!("{name}.zip"), Pack::open(path)?.to_zip()?));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok((name.into(), read_file(path, MAX_ZIP_MB)?))
    }
}

impl fmt::Display for Published {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let PublishReceipt { url, version, .. } = &self.0;
        writeln!(f, "Published version {version}. Send your friends this link:\n{url}")
    }
}
