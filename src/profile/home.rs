//! The player's own folder.

use std::path::PathBuf;
#[cfg(native)]
use std::time::SystemTime;

#[cfg(native)]
const HOME_VARIABLE: &str = "EAGLEKEEP_HOME";

#[derive(Clone, Debug)]
pub(crate) struct Home {
    folder: PathBuf,
    /// Where settings, saves and scores go.
    #[cfg(native)]
    pub records: PathBuf,
}

impl Home {
    /// `EAGLEKEEP_HOME`, or the platform's folder for a program's data.
    #[cfg(native)]
    pub fn locate() -> Self {
        if let Some(folder) = std::env::var_os(HOME_VARIABLE).filter(|path| !path.is_empty()) {
            return Self::at(folder.into());
        }
        let folders = directories::ProjectDirs::from("", "", "eaglekeep");
        Self::at(folders.map_or(".eaglekeep".into(), |folders| folders.data_dir().into()))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self {
            #[cfg(native)]
            records: folder.clone(),
            folder,
        }
    }

    /// The same wave files and packs, with the settings, saves and scores of another folder.
    #[cfg(native)]
    pub fn with_records_in(self, records: PathBuf) -> Self {
        Self { records, ..self }
    }

    pub fn waves(&self) -> PathBuf {
        self.folder.join("waves")
    }

    pub fn packs(&self) -> PathBuf {
        self.folder.join("packs")
    }

    #[cfg(native)]
    pub fn hosted_board(&self) -> PathBuf {
        self.records.join("board.sqlite")
    }

    /// A name for the replay of a crash, which is kept even if `records` is temporary.
    #[cfg(native)]
    pub fn new_crash_path(&self) -> PathBuf {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        self.folder.join("crashes").join(format!("{now}.replay"))
    }
}
