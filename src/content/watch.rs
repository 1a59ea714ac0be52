//! Watches content files on disk, and reports when they are saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::join_ignoring_case;
use crate::base::Timer;

/// An editor saves in several steps, so changes are reported after this many ticks without any.
const DEBOUNCE_TICKS: u16 = 6;
/// Tilesets and templates, which a watched Tiled map in the same folder may use.
const TILED_EXTENSIONS: [&str; 2] = ["tsx", "tx"];

enum Change {
    Saved(PathBuf),
    /// A wanted folder, or one on the way to it, was created, removed or renamed.
    Folder(PathBuf),
}

pub(crate) struct FileWatcher {
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
    watcher: RecommendedWatcher,
    sender: Sender<Change>,
    changes: Receiver<Change>,
    saved: Vec<PathBuf>,
    folders_changed: bool,
    timer: Timer,
}

impl FileWatcher {
    /// Watches these folders, also if they are created later, and whichever of these files exist.
    pub fn new(folders: &[PathBuf], files: &[PathBuf]) -> notify::Result<Self> {
        let folders = folders.iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
        let files: Vec<_> = files.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let (sender, changes) = channel();
        let watcher = start(&folders, &files, sender.clone())?;
        let (saved, timer) = (Vec::new(), Timer::default());
        Ok(Self { folders, files, watcher, sender, changes, saved, folders_changed: false, timer })
    }

    /// Call this once a tick. Returns the changed files and folders when saving has finished.
    pub fn poll(&mut self) -> Vec<PathBuf> {
        for change in self.changes.try_iter() {
            self.folders_changed |= matches!(change, Change::Folder(_));
            let (Change::Saved(path) | Change::Folder(path)) = change;
            self.saved.push(path);
            self.timer = Timer::new(DEBOUNCE_TICKS);
        }
        if !self.timer.tick() {
            return Vec::new();
        }
        if std::mem::take(&mut self.folders_changed) {
            match start(&self.folders, &self.files, self.sender.clone()) {
                Ok(watcher) => self.watcher = watcher,
                Err(error) => eprintln!("warning: a new folder cannot be watched: {error}"),
            }
        }
        std::mem::take(&mut self.saved)
    }
}

/// Watches the folders that exist now, and the parents in which the others would be created.
fn start(
    folders: &[PathBuf],
    files: &[PathBuf],
    sender: Sender<Change>,
) -> notify::Result<RecommendedWatcher> {
    let mut existing = Vec::new();
    // For each folder, its own path, or else its first ancestor that does not exist yet.
    let mut roots = Vec::new();
    for folder in folders {
        let Some(parent) = folder.ancestors().skip(1).find(|up| up.is_dir()) else { continue };
        let rest = folder.strip_prefix(parent).unwrap_or(folder);
        roots.push(parent.canonicalize()?.join(rest.iter().next().unwrap_or_default()));
        existing.extend(join_ignoring_case(parent, rest).canonicalize());
    }

    let (wanted_folders, wanted_roots) = (existing.clone(), roots.clone());
    let wanted_files = files.to_vec();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { return };
        let is_entry_change = matches!(
            event.kind,
            EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
        );
        for path in event.paths {
            let is_this = |other: &PathBuf| other.as_os_str().eq_ignore_ascii_case(&path);
            if is_entry_change && wanted_roots.iter().any(is_this) {
                let _ = sender.send(Change::Folder(path));
            } else if wanted_folders.iter().any(|folder| path.starts_with(folder))
                || wanted_files.contains(&path)
                || TILED_EXTENSIONS.iter().any(|known| path.extension() == Some(known.as_ref()))
            {
                let _ = sender.send(Change::Saved(path));
            }
        }
    })?;

    // A file is watched through its folder. A watch on the file itself would be lost when an editor
    // saves by renaming.
    let is_covered = |parent: &&Path| existing.iter().any(|folder| parent.starts_with(folder));
    let parents = files.iter().chain(&roots).filter_map(|path| path.parent());
    for parent in parents.filter(|parent| parent.is_dir() && !is_covered(parent)) {
        watcher.watch(parent, RecursiveMode::NonRecursive)?;
    }
    for folder in &existing {
        watcher.watch(folder, RecursiveMode::Recursive)?;
    }
    Ok(watcher)
}
