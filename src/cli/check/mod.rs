//! `eaglekeep check`: everything that is wrong with a wave file, a room, a maze or a pack.

mod inspection;
mod map;
mod resources;
mod summary;

use std::path::PathBuf;

use inspection::Inspection;
use summary::Summary;

use super::Failure;
use super::options::PackOption;
use super::output::Output;
use crate::content::Pack;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A wave file, a room (.tmx or .csv), a maze (.csv) or a pack's folder
    path: PathBuf,
    /// Draw the dungeon, or the room, with its problems marked
    #[arg(long, value_name = "FILE.png")]
    map: Option<PathBuf>,
    #[command(flatten)]
    pack: PackOption,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn execute(self) -> Result<(), Failure> {
        let pack = if self.path.is_dir() { Pack::open(&self.path) } else { self.pack.open() };
        let mut problems = pack.as_ref().err().cloned().unwrap_or_default();
        let inspection = pack.ok().and_then(|pack| Inspection::of(&self.path, pack, &mut problems));
        if let (Some(file), Some(inspection)) = (&self.map, &inspection) {
            let written = map::write(file, inspection, problems.listed());
            problems.note(written);
        }
        let ok = problems.first_error().is_none();
        let contents = inspection.as_ref().and_then(|inspection| inspection.contents.as_ref());
        self.output.print(&Summary { ok, problems: problems.listed(), contents })?;
        if !ok {
            return Err(problems.into());
        }
        eprint!("{problems}");
        Ok(())
    }
}
