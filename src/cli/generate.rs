//! `eaglekeep generate`: a seed's floors of the Depths, as a quest that can be edited.

use std::path::PathBuf;

use super::CliError;
use super::new::NewPack;
use super::options::PackOption;
use super::output::Output;
use crate::adventure::data::{Depths, Scaffold, Tables};
use crate::content::Problems;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A new or empty folder for the pack
    dir: PathBuf,
    /// The seed, as the Depths show it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    pack: PackOption,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let pack = self.pack.open()?;
        let ((tables, depths), warnings) = Problems::collect_from(|problems| {
            let tables = Tables::load_with_depths(&pack, problems)?;
            let depths = Depths::load(&pack, &tables, problems)?;
            Some((tables, depths))
        })?;
        eprint!("{warnings}");
        let quest = depths.generate(&tables, self.seed);
        let mut scaffold = Scaffold::of_quest(&quest, tables.enemies)?;
        // The floors may hold the enemies of the pack that they were made with.
        for (path, text) in tables.canonical {
            if pack.own_files("resources/data").iter().any(|own| own.path() == &*path) {
                scaffold.add(path, text);
            }
        }
        self.output.print(&NewPack::write(&scaffold, &self.dir)?)
    }
}
