//! `eaglekeep completions` and `eaglekeep manual`: shell completions and `man` pages.

use std::io::Write;
use std::path::PathBuf;

use clap::CommandFactory;

use super::output::check_printed;
use super::{Cli, CliError};
use crate::content::Problem;

#[derive(clap::Args)]
pub(super) struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn execute(self) -> Result<(), CliError> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "eaglekeep", &mut script);
        check_printed(std::io::stdout().write_all(&script))
    }
}

#[derive(clap::Args)]
pub(super) struct Manual {
    /// The folder to write eaglekeep.1 and a page for each command in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Manual {
    pub fn execute(self) -> Result<(), CliError> {
        let written = std::fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &self.folder));
        Ok(written.map_err(|error| {
            let message = format!("the pages cannot be written: {error}; choose another folder");
            Problem::in_file(self.folder.display(), message)
        })?)
    }
}
