//! `eaglekeep check`: everything that is wrong with a pack, or with one file of any kind.

mod map;

use std::path::PathBuf;

use super::CliError;
use super::options::PackOption;
use super::output::Output;
use crate::adventure::data::containing_pack;
use crate::check::{Checker, Contents, Summary};
use crate::content::{Pack, Problems};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A pack's folder or zip, or one file: waves, a room, a maze, a table, art or a sound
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
    pub fn execute(self) -> Result<(), CliError> {
        let mut problems = Problems::default();
        let checker = self.check(&mut problems).unwrap_or_else(|errors| {
            problems = errors;
            None
        });
        if let (Some(file), Some(checker)) = (&self.map, &checker) {
            problems.ok_or_report(map::write(file, checker, problems.listed()));
        }
        let ok = problems.first_error().is_none();
        let contents = checker.as_ref().and_then(|checker| checker.contents.as_ref());
        let is_pack = matches!(contents, Some(Contents::Dungeon(_) | Contents::Dungeons(_)));
        let manifest = checker.as_ref().filter(|_| is_pack).map(|checker| checker.pack.manifest());
        let (title, author) = manifest.map(|it| (it.title, it.author)).unwrap_or_default();
        self.output.print(&Summary { ok, problems: problems.listed(), title, author, contents })?;
        if !ok {
            return Err(problems.into());
        }
        eprint!("{problems}");
        Ok(())
    }

    /// Returns an error only if the pack cannot be opened.
    fn check(&self, problems: &mut Problems) -> Result<Option<Checker>, Problems> {
        if self.path.is_dir() || Pack::is_zip_file(&self.path) {
            return Ok(Checker::of_pack(Pack::open(&self.path)?, problems));
        }
        // A file is read with the pack that it is in, unless --pack names another.
        if let Some((root, path_in_pack)) = containing_pack(&self.path)
            && self
                .pack
                .flag_value()
                .is_none_or(|flag| flag.canonicalize().ok() == root.canonicalize().ok())
        {
            return Ok(Checker::of_file(&self.path, &path_in_pack, Pack::open(root)?, problems));
        }
        Ok(Checker::of_file(&self.path, "", self.pack.open()?, problems))
    }
}
