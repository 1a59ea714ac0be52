//! Reload on save: keeps a running game in step with the files that it was loaded from.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Launcher;
use crate::adventure::data::check_unused_files;
use crate::adventure::view::{check_art, check_sounds};
use crate::base::Timer;
use crate::content::art::{Atlas, text_art};
use crate::content::{Pack, Problems, Soundtrack, Watch};
use crate::render::{Pen, draw_error};
use crate::replay::{Content, Run};

/// Folders of a pack that hold art and sound, which no run depends on.
const MEDIA_FOLDERS: [&str; 3] = ["art", "atlas", "sound"];
const WARNING_TICKS: u16 = 480;

/// What a save has changed.
#[derive(Default)]
pub(super) struct Reloaded {
    pub run: Option<Run>,
    pub media: Option<(Atlas, Soundtrack)>,
}

pub(super) struct HotReload {
    watch: Watch,
    /// Why the run's files, and the art and sound, last failed to load. Each shows until mended.
    troubles: [Option<String>; 2],
    /// The first warning of the latest reload, and how much longer it shows.
    warning: Option<(String, Timer)>,
    /// The stems of the text art that has been saved since its sheet. These are baked in memory.
    edited_art: BTreeSet<String>,
}

impl HotReload {
    pub fn new(launcher: &Launcher) -> notify::Result<Self> {
        let folders: Vec<_> =
            launcher.pack.folders_on_disk().chain([launcher.home.waves()]).collect();
        let chosen = [&launcher.overrides.room, &launcher.overrides.waves].into_iter().flatten();
        let files: Vec<_> = chosen.map(|address| address.path().to_owned()).collect();
        let (troubles, edited_art) = Default::default();
        Ok(Self { watch: Watch::new(&folders, &files)?, troubles, warning: None, edited_art })
    }

    /// None unless something has just been saved. `run` is the one to restart, if any.
    pub fn poll(&mut self, launcher: &Launcher, run: Option<&Run>) -> Option<Reloaded> {
        self.warning.take_if(|(_, timer)| timer.tick());
        let saved = self.watch.poll();
        if saved.is_empty() {
            return None;
        }
        let pack = &launcher.pack;
        let mut warnings = Problems::default();
        let restarted = run.map_or(Ok(None), |run| restart(launcher, run, &mut warnings));
        let run = noting(&mut self.troubles[0], restarted).flatten();

        let has_media = saved.iter().any(|path| is_media(path));
        let mut media = None;
        if has_media {
            let loaded = self.load_media(pack, &saved);
            media = noting(&mut self.troubles[1], loaded);
            check_sounds(pack, &mut warnings);
        }
        // Tables and room notes name sprites and looks.
        if has_media || saved.iter().any(|path| path.extension() == Some("toml".as_ref())) {
            check_art(pack, &mut warnings);
        }
        check_unused_files(pack, &mut warnings);
        self.show_first(&warnings, &saved);
        Some(Reloaded { run, media })
    }

    fn load_media(
        &mut self,
        pack: &Pack,
        saved: &[PathBuf],
    ) -> Result<(Atlas, Soundtrack), Problems> {
        let texts = text_art(pack);
        for path in saved {
            for stem in texts.iter().map(|text| text.stem()) {
                let is_named = path.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(&*stem));
                // A new folder or palette changes all of the text art.
                let is_all = is_called(path, "resources")
                    || is_called(path, "art")
                    || is_called(path, "palette.txt");
                if is_all || (is_named && is_in(path, "art")) {
                    self.edited_art.insert(stem.into_owned());
                } else if is_named && is_in(path, "atlas") {
                    self.edited_art.remove(&*stem);
                }
            }
        }
        Ok((Atlas::load_with_text_art(pack, &self.edited_art)?, Soundtrack::load(pack)?))
    }

    /// A warning about a file that has just been saved comes before the others.
    fn show_first(&mut self, warnings: &Problems, saved: &[PathBuf]) {
        self.warning = None;
        if self.troubles.iter().any(Option::is_some) {
            return;
        }
        eprint!("{warnings}");
        let is_saved =
            |file: &str| Path::new(file).canonicalize().is_ok_and(|file| saved.contains(&file));
        let listed = warnings.listed();
        if let Some(first) =
            listed.iter().find(|warning| is_saved(&warning.file)).or(listed.first())
        {
            self.warning = Some((first.headline(), Timer::new(WARNING_TICKS)));
        }
    }

    /// A run has been loaded afresh, or left.
    pub fn forget_the_run(&mut self) {
        self.troubles[0] = None;
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        if let Some(trouble) = self.troubles.iter().flatten().next() {
            draw_error("Not reloaded; the last good one plays on", trouble, pen);
        } else if let Some((warning, _)) = &self.warning {
            draw_error("Warning", warning, pen);
        }
    }
}

fn is_called(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

fn is_in(path: &Path, folder: &str) -> bool {
    path.parent().is_some_and(|parent| is_called(parent, folder))
}

/// Whether a changed file is art or sound, or a changed folder may hold some.
fn is_media(path: &Path) -> bool {
    is_called(path, "resources")
        || MEDIA_FOLDERS.iter().any(|folder| is_called(path, folder) || is_in(path, folder))
}

fn noting<T>(trouble: &mut Option<String>, loaded: Result<T, Problems>) -> Option<T> {
    *trouble = loaded.as_ref().err().map(Problems::headline);
    loaded.inspect_err(|problems| eprint!("{problems}")).ok()
}

/// The run's room or wave begun again on its files as they now are, unless they read the same.
fn restart(
    launcher: &Launcher,
    run: &Run,
    warnings: &mut Problems,
) -> Result<Option<Run>, Problems> {
    let content;
    (content, *warnings) =
        Content::load_with_overrides(&launcher.pack, run.content.mode, &run.content.overrides)?;
    if content.canonical() == run.content.canonical() {
        return Ok(None);
    }
    Ok(Some(Run::begin_here_or_at_the_entrance(&content, run.restart_here())))
}
