//! `eaglekeep import`: a folder in the classic CSV format becomes a pack.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::CliError;
use super::new::NewPack;
use super::output::Output;
use crate::adventure::data::classic;
use crate::content::{Problem, Problems};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder that holds Rooms/, Shop/, SurvivalWaves.csv and the three grids
    classic: PathBuf,
    /// A new or empty folder for the pack
    dir: PathBuf,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Imported<'a> {
    ok: bool,
    problems: &'a [Problem],
    #[serde(flatten)]
    pack: Option<&'a NewPack>,
}

impl fmt::Display for Imported<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pack.map_or(Ok(()), |pack| pack.fmt(f))
    }
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let written = classic::import(&self.classic)
            .and_then(|(scaffold, changes)| Ok((NewPack::write(&scaffold, &self.dir)?, changes)));
        let print = |pack: Option<&NewPack>, problems: &Problems| {
            self.output.print(&Imported { ok: pack.is_some(), problems: problems.listed(), pack })
        };
        match written {
            Ok((pack, changes)) => {
                eprint!("{changes}");
                print(Some(&pack), &changes)
            }
            Err(problems) => print(None, &problems).and(Err(problems.into())),
        }
    }
}
