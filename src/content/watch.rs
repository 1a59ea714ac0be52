//! Notices when content on disk is saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::base::Timer;

/// An editor saves in several steps, so a change counts once the disk has been quiet for this long.
const QUIET_TICKS: u16 = 6;
/// What a Tiled map beside them may be using.
const TILED_EXTENSIONS: [&str; 2] = ["tsx", "tx"];

pub(crate) struct Watch {
    _watcher: RecommendedWatcher,
    saves: Receiver<PathBuf>,
    saved: Vec<PathBuf>,
    quiet: Timer,
}

impl Watch {
    /// Watches whichever of these folders and files exist. A file is watched through its folder,
    /// because an editor that saves by renaming would take a watch on the file itself with it.
    pub fn new(folders: &[PathBuf], files: &[PathBuf]) -> notify::Result<Self> {
        let existing = |paths: &[PathBuf]| -> Vec<PathBuf> {
            paths.iter().filter_map(|path| path.canonicalize().ok()).collect()
        };
        let (folders, files) = (existing(folders), existing(files));
        let (sender, saves) = channel();
        let (wanted_folders, wanted_files) = (folders.clone(), files.clone());
        let is_wanted = move |path: &PathBuf| {
            wanted_folders.iter().any(|folder| path.starts_with(folder))
                || wanted_files.contains(path)
                || path
                    .extension()
                    .is_some_and(|own| TILED_EXTENSIONS.iter().any(|known| own == *known))
        };
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                let changes = event.into_iter().filter(|event| !event.kind.is_access());
                for path in changes.flat_map(|event| event.paths).filter(&is_wanted) {
                    let _ = sender.send(path);
                }
            })?;
        let is_covered = |beside: &&Path| folders.iter().any(|folder| beside.starts_with(folder));
        for beside in
            files.iter().filter_map(|file| file.parent()).filter(|beside| !is_covered(beside))
        {
            watcher.watch(beside, RecursiveMode::NonRecursive)?;
        }
        folders.iter().try_for_each(|folder| watcher.watch(folder, RecursiveMode::Recursive))?;
        Ok(Self { _watcher: watcher, saves, saved: Vec::new(), quiet: Timer::default() })
    }

    /// Call once a tick. Gives the files that have been saved, when the saving is over.
    pub fn poll(&mut self) -> Vec<PathBuf> {
        for path in self.saves.try_iter() {
            self.quiet = Timer::new(QUIET_TICKS);
            self.saved.push(path);
        }
        if self.quiet.tick() { std::mem::take(&mut self.saved) } else { Vec::new() }
    }
}
