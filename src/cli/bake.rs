//! `eaglekeep bake`: converts text art to PNG atlases, and redraws the picture of Tiled's tileset.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::CliError;
use super::output::Output;
use crate::adventure::data::TileNames;
use crate::adventure::view::tileset_picture;
use crate::content::art::bake_sheets;
use crate::content::{Pack, Problem, printable, write_file};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The pack to bake
    #[arg(default_value = ".")]
    dir: PathBuf,
    #[command(flatten)]
    output: Output,
}

#[derive(Default, Serialize)]
struct WrittenFiles {
    written: Vec<String>,
}

impl fmt::Display for WrittenFiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.written.iter().try_for_each(|file| writeln!(f, "Wrote {}", printable(file)))
    }
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        if Pack::is_zip_file(&self.dir) {
            return Err(CliError::Usage("bake writes files; unzip the pack, and name its folder"));
        }
        let pack = Pack::open(&self.dir)?;
        let mut files = WrittenFiles::default();
        let mut write = |name: &str, bytes: &[u8]| -> Result<(), Problem> {
            let path = self.dir.join(name);
            files.written.push(path.display().to_string());
            write_file(&path, bytes)
        };
        for (name, bytes) in bake_sheets(&pack)? {
            write(&name, &bytes)?;
        }
        if self.dir.join(TileNames::PATH).exists() {
            write(TileNames::PICTURE, &tileset_picture(&pack)?.to_png())?;
        }
        #[cfg(feature = "bake-web-fonts")]
        for (name, bytes) in crate::content::art::bake_web_fonts(&pack)? {
            write(&name, &bytes)?;
        }
        self.output.print(&files)
    }
}
