//! Reload on save: reloads the files of a running game when they change.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Launcher;
use crate::adventure::data::check_unused_files;
use crate::adventure::view::{check_art, check_sounds};
use crate::base::Timer;
use crate::content::art::{Atlas, text_art};
use crate::content::{FileWatcher, Manifest, Pack, Problems, Soundtrack};
use crate::render::{Pen, draw_error};
use crate::replay::{Content, Run};

/// Folders of a pack that hold art and sound, which no run depends on.
const MEDIA_FOLDERS: [&str; 3] = ["art", "atlas", "sound"];
const WARNING_TICKS: u16 = 480;

/// What was loaded again after a file changed.
#[derive(Default)]
pub(super) struct Reloaded {
    pub run: Option<Run>,
    pub media: Option<(Atlas, Soundtrack)>,
}

pub(super) struct HotReload {
    watch: FileWatcher,
    /// Why the run's files last failed to load. It shows until they load.
    run_error: Option<String>,
    /// The same for the art and sound.
    media_error: Option<String>,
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
        let mut files: Vec<_> = chosen.map(|file| file.path().to_owned()).collect();
        files.extend(launcher.pack.root().map(|root| root.join(Manifest::PATH)));
        let (watch, edited_art) = (FileWatcher::new(&folders, &files)?, BTreeSet::new());
        Ok(Self { watch, run_error: None, media_error: None, warning: None, edited_art })
    }

    /// Gives `None` unless something has just been saved. `run` is the one to restart, if any.
    pub fn poll(&mut self, launcher: &Launcher, run: Option<&Run>) -> Option<Reloaded> {
        self.warning.take_if(|(_, timer)| timer.tick());
        let saved = self.watch.poll();
        if saved.is_empty() {
            return None;
        }
        let pack = &launcher.pack;
        let mut warnings = Problems::default();
        let restarted = run.map_or(Ok(None), |run| restart(pack, run, &mut warnings));
        let run = record_error(&mut self.run_error, restarted).flatten();

        let has_media = saved.iter().any(|path| is_media(path));
        let mut media = None;
        if has_media {
            self.track_edited_art(pack, &saved);
            let atlas = Atlas::load_with_text_art(pack, &self.edited_art).map_err(Problems::from);
            let loaded = atlas.and_then(|atlas| Ok((atlas, Soundtrack::load(pack)?)));
            media = record_error(&mut self.media_error, loaded);
            check_sounds(pack, &mut warnings);
        }
        // Tables and room notes name sprites and looks.
        if has_media || saved.iter().any(|path| path.extension() == Some("toml".as_ref())) {
            check_art(pack, &mut warnings);
        }
        check_unused_files(pack, &mut warnings);
        self.show_first_warning(&warnings, &saved);
        Some(Reloaded { run, media })
    }

    fn track_edited_art(&mut self, pack: &Pack, saved: &[PathBuf]) {
        let texts = text_art(pack);
        for path in saved {
            for stem in texts.iter().map(|text| text.stem()) {
                let is_named = path.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(&*stem));
                // A new folder or palette changes all of the text art.
                let is_all =
                    ["resources", "art", "palette.txt"].iter().any(|name| has_name(path, name));
                if is_all || (is_named && is_in(path, "art")) {
                    self.edited_art.insert(stem.into_owned());
                } else if is_named && is_in(path, "atlas") {
                    self.edited_art.remove(&*stem);
                }
            }
        }
    }

    /// A warning about a file that has just been saved comes before the others.
    fn show_first_warning(&mut self, warnings: &Problems, saved: &[PathBuf]) {
        self.warning = None;
        if self.run_error.is_some() || self.media_error.is_some() {
            return;
        }
        eprint!("{warnings}");
        let is_saved =
            |file: &str| Path::new(file).canonicalize().is_ok_and(|file| saved.contains(&file));
        let listed = warnings.listed();
        let first = listed.iter().find(|warning| is_saved(&warning.file)).or(listed.first());
        self.warning = first.map(|first| (first.short_message(), Timer::new(WARNING_TICKS)));
    }

    /// Called when the player leaves the run.
    pub fn clear_run_error(&mut self) {
        self.run_error = None;
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        if let Some(error) = self.run_error.as_ref().or(self.media_error.as_ref()) {
            draw_error("Not reloaded; using the last good files", error, pen);
        } else if let Some((warning, _)) = &self.warning {
            draw_error("Warning", warning, pen);
        }
    }
}

fn has_name(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

fn is_in(path: &Path, folder: &str) -> bool {
    path.parent().is_some_and(|parent| has_name(parent, folder))
}

/// Whether a changed file is art or sound, or a changed folder may hold some.
fn is_media(path: &Path) -> bool {
    has_name(path, "resources")
        || MEDIA_FOLDERS.iter().any(|folder| has_name(path, folder) || is_in(path, folder))
}

fn record_error<T>(error: &mut Option<String>, loaded: Result<T, Problems>) -> Option<T> {
    *error = loaded.as_ref().err().map(Problems::short_message);
    loaded.inspect_err(|problems| eprint!("{problems}")).ok()
}

/// Restarts the run's room or wave on the new files. Gives `None` if their content is the same.
fn restart(pack: &Pack, run: &Run, warnings: &mut Problems) -> Result<Option<Run>, Problems> {
    let Content { mode, overrides, .. } = &run.content;
    let (content, new_warnings) = Content::load_with_overrides(pack, *mode, overrides)?;
    *warnings = new_warnings;
    if content.canonical() == run.content.canonical() {
        return Ok(None);
    }
    Ok(Some(Run::begin_after_reload(&content, run.restart_here(&content))))
}
