//! `eaglekeep check`: everything that is wrong with a pack, or with one file of any kind.

mod file_kind;
mod inspection;
mod map;
mod playable;
mod single_file;
mod summary;

use std::path::PathBuf;

use super::Failure;
use super::options::PackOption;
use super::output::Output;
use crate::adventure::data::containing_pack;
use crate::content::{Pack, Problems};
use inspection::Inspection;
use summary::Summary;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A pack's folder, or one file: waves, a room, a maze, a table, art or a sound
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
        let mut problems = Problems::default();
        let inspection = self.inspect(&mut problems).unwrap_or_else(|errors| {
            problems = errors;
            None
        });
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

    /// The error is that of a pack that cannot be opened.
    fn inspect(&self, problems: &mut Problems) -> Result<Option<Inspection>, Problems> {
        if self.path.is_dir() {
            return Ok(Inspection::of_pack(Pack::open(&self.path)?, problems));
        }
        // A file is read with the pack that it is in, unless --pack names another.
        let own = containing_pack(&self.path).filter(|(root, _)| {
            self.pack
                .given()
                .is_none_or(|given| given.canonicalize().ok() == root.canonicalize().ok())
        });
        Ok(match own {
            Some((root, place)) => {
                Inspection::of_file(&self.path, Some(&place), Pack::open(root)?, problems)
            }
            None => Inspection::of_file(&self.path, None, self.pack.open()?, problems),
        })
    }
}
