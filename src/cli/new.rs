//! `eaglekeep new`: a small pack to start from.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::CliError;
use super::output::Output;
use crate::adventure::data::{Scaffold, TileNames, starter};
use crate::adventure::view::tileset_picture;
use crate::content::{Pack, Problems, printable, write_file};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A new or empty folder for the pack
    dir: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        self.output.print(&NewPack::write(&starter()?, &self.dir)?)
    }
}

#[derive(Serialize)]
pub(super) struct NewPack {
    pack: String,
    files: Vec<String>,
}

impl NewPack {
    /// Writes a scaffold's files, and the picture of its tileset if it has one.
    pub fn write(scaffold: &Scaffold, dir: &Path) -> Result<Self, Problems> {
        scaffold.write(dir)?;
        let mut files: Vec<_> = scaffold.paths().map(String::from).collect();
        if files.iter().any(|path| path == TileNames::PATH) {
            let picture = tileset_picture(&Pack::open(dir)?)?;
            write_file(&dir.join(TileNames::PICTURE), &picture.to_png())?;
            files.push(TileNames::PICTURE.into());
            files.sort();
        }
        Ok(Self { pack: dir.display().to_string(), files })
    }
}

impl fmt::Display for NewPack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has = |part: &str| self.files.iter().any(|path| path.contains(part));
        let name = printable(&self.pack);
        writeln!(f, "Wrote a pack to {name}. Next:")?;
        let pack = shell_quote(&name);
        let mode = if has("dungeon/") || has("pack.toml") { "dungeon" } else { "survival" };
        writeln!(f, "  eaglekeep check {pack}")?;
        writeln!(f, "  eaglekeep play {mode} --pack {pack}")?;
        if has(TileNames::PATH) {
            writeln!(f, "  tiled {}/pack.tiled-project", pack.trim_end_matches('/'))?;
        }
        Ok(())
    }
}

/// Quotes a path, if needed, so that it can be pasted into a shell.
fn shell_quote(path: &str) -> String {
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    if is_plain { path.into() } else { format!("'{}'", path.replace('\'', r"'\''")) }
}
