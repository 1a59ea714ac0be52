//! Reload on save: keeps a running game in step with the files that it was loaded from.

use std::path::PathBuf;

use super::Launcher;
use crate::content::art::Atlas;
use crate::content::{Content, Problems, Soundtrack, Watch};
use crate::replay::Run;
use crate::view::Pen;
use crate::view::screens::draw_complaint;

/// Folders of a pack that hold art and sound, which no run depends on.
const MEDIA_FOLDERS: [&str; 3] = ["art", "atlas", "sound"];

/// What a save has changed.
#[derive(Default)]
pub(super) struct Reloaded {
    pub run: Option<Run>,
    pub media: Option<(Atlas, Soundtrack)>,
}

pub(super) struct Workbench {
    watch: Watch,
    /// Why the run's files, and the art and sound, last failed to load. Each shows until mended.
    troubles: [Option<String>; 2],
}

impl Workbench {
    pub fn new(launcher: &Launcher) -> notify::Result<Self> {
        let folders: Vec<_> =
            launcher.pack.folders_on_disk().chain([launcher.home.waves()]).collect();
        let chosen = [&launcher.choice.room, &launcher.choice.waves].into_iter().flatten();
        let files: Vec<_> = chosen.map(|address| address.path().to_owned()).collect();
        Ok(Self { watch: Watch::new(&folders, &files)?, troubles: Default::default() })
    }

    /// None unless something has just been saved. `run` is the one to restart, if any.
    pub fn poll(&mut self, launcher: &Launcher, run: Option<&Run>) -> Option<Reloaded> {
        let saved = self.watch.poll();
        if saved.is_empty() {
            return None;
        }
        let [run_trouble, media_trouble] = &mut self.troubles;
        let is_media = |path: &PathBuf| {
            path.parent()
                .is_some_and(|folder| MEDIA_FOLDERS.iter().any(|name| folder.ends_with(name)))
        };
        let load_media = || Ok((Atlas::load(&launcher.pack)?, Soundtrack::load(&launcher.pack)?));
        let media =
            saved.iter().any(is_media).then(|| noting(media_trouble, load_media())).flatten();
        let restarted = run.map_or(Ok(None), |run| restart(launcher, run));
        Some(Reloaded { run: noting(run_trouble, restarted).flatten(), media })
    }

    /// A run has been loaded afresh, or left.
    pub fn forget_the_run(&mut self) {
        self.troubles[0] = None;
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        if let Some(trouble) = self.troubles.iter().flatten().next() {
            draw_complaint("Not reloaded; the last good one plays on", trouble, pen);
        }
    }
}

fn noting<T>(trouble: &mut Option<String>, loaded: Result<T, Problems>) -> Option<T> {
    *trouble = loaded.as_ref().err().map(Problems::headline);
    loaded.inspect_err(|problems| eprint!("{problems}")).ok()
}

/// The run's room or wave begun again on its files as they now are, unless they read the same.
fn restart(launcher: &Launcher, run: &Run) -> Result<Option<Run>, Problems> {
    let (content, _) = Content::load_chosen(&launcher.pack, run.content.mode, &run.content.choice)?;
    if content.canonical() == run.content.canonical() {
        return Ok(None);
    }
    Ok(Some(Run::begin_here_or_at_the_entrance(&content, run.restart_here())))
}
