//! `eaglekeep completions` and `eaglekeep manual`: the command line, described for shells and `man`.

use std::io::Write;
use std::path::PathBuf;

use clap::CommandFactory;

use super::{Cli, Failure};
use crate::content::{Problem, printable};

#[derive(clap::Args)]
pub(super) struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn execute(self) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "eaglekeep", &mut script);
        let printed = std::io::stdout().write_all(&script);
        printed.map_err(|error| Failure::Machine(printable(&error.to_string())))
    }
}

#[derive(clap::Args)]
pub(super) struct Manual {
    /// The folder to write eaglekeep.1 and a page for each command in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Manual {
    pub fn execute(self) -> Result<(), Failure> {
        let written = std::fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &self.folder));
        Ok(written.map_err(|error| {
            let message = format!("the pages cannot be written: {error}; choose another folder");
            Problem::in_file(self.folder.display(), message)
        })?)
    }
}
