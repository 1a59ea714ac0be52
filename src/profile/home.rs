//! The player's own folder.

use std::path::PathBuf;

const OVERRIDE: &str = "EAGLEKEEP_HOME";

#[derive(Clone, Debug)]
pub(crate) struct Home(PathBuf);

impl Home {
    /// `EAGLEKEEP_HOME`, or the platform's folder for a program's data.
    pub fn locate() -> Self {
        let chosen = std::env::var_os(OVERRIDE).filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "eaglekeep")?.data_dir().into());
        Self::at(chosen.or_else(usual).unwrap_or(".eaglekeep".into()))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    pub fn waves(&self) -> PathBuf {
        self.0.join("waves")
    }
}
