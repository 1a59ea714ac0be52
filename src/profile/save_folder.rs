//! Saved games on disk. A save is a replay, and each mode keeps its latest and the one before.

use std::path::{Path, PathBuf};

use strum::IntoEnumIterator;

use super::Home;
use super::document::set_aside;
use crate::base::Mode;
use crate::content::{Problem, Problems, write_file};
use crate::replay::Replay;

#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub replay: Replay,
    path: PathBuf,
}

/// What there is to continue in a mode.
#[derive(Clone, Debug, Default)]
pub(crate) struct Finding {
    pub save: Option<Save>,
    /// Why it is not the latest save, in a player's words.
    pub excuse: Option<String>,
}

enum Held {
    Nothing,
    Sound(Box<Replay>, Vec<u8>),
    /// It was damaged, and now has this name.
    SetAside(PathBuf),
}

#[derive(Clone, Debug)]
pub(super) struct SaveFolder(PathBuf);

impl SaveFolder {
    pub fn of(home: &Home) -> Self {
        Self(home.saves())
    }

    /// The latest, and the one before.
    fn paths(&self, mode: Mode) -> [PathBuf; 2] {
        ["", ".previous"].map(|age| self.0.join(format!("{mode}{age}.replay")))
    }

    /// The modes that have a save, the last played first.
    pub fn modes(&self) -> Vec<Mode> {
        let written = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
        let dated = |mode| Some((self.paths(mode).iter().find_map(written)?, mode));
        let mut modes: Vec<_> = Mode::iter().filter_map(dated).collect();
        modes.sort_by_key(|&(date, _)| std::cmp::Reverse(date));
        modes.into_iter().map(|(_, mode)| mode).collect()
    }

    /// Each file is replaced whole and the latest goes last, so there is never a moment with no save.
    pub fn write(&self, replay: &Replay) -> Result<(), Problem> {
        let mode = replay.content().mode;
        let [latest, previous] = self.paths(mode);
        if let Held::Sound(_, bytes) = examine(&latest, mode)? {
            examine(&previous, mode)?;
            write_file(&previous, &bytes)?;
        }
        write_file(&latest, &replay.to_bytes())
    }

    pub fn retire(&self, mode: Mode) -> Result<(), Problem> {
        // The older goes first, so that it is never offered in place of the newer.
        for path in self.paths(mode).iter().rev() {
            if let Held::Sound(..) = examine(path, mode)? {
                std::fs::remove_file(path).map_err(|error| {
                    let message = format!("its run is over, but it cannot be removed: {error}");
                    Problem::in_file(path.display(), format!("{message}; delete it yourself"))
                })?;
            }
        }
        Ok(())
    }

    pub fn find(&self, mode: Mode) -> Finding {
        let mut excuse = None;
        for path in self.paths(mode) {
            match examine(&path, mode) {
                Ok(Held::Nothing) => {}
                Ok(Held::Sound(replay, _)) => {
                    return Finding { save: Some(Save { replay: *replay, path }), excuse };
                }
                Ok(Held::SetAside(aside)) => excuse = excuse.or(Some(kept_as(&aside))),
                Err(problem) => return Finding { save: None, excuse: Some(headline(problem)) },
            }
        }
        Finding { save: None, excuse }
    }

    /// For a save that has not reached the disk.
    pub fn as_latest(&self, replay: Replay) -> Finding {
        let [path, _] = self.paths(replay.content().mode);
        Finding { save: Some(Save { replay, path }), excuse: None }
    }

    /// For a save that opened, but did not play out as it says it should.
    pub fn find_instead_of(&self, save: &Save) -> Finding {
        match set_aside(&save.path) {
            Ok(aside) => {
                Finding { excuse: Some(kept_as(&aside)), ..self.find(save.replay.content().mode) }
            }
            Err(problem) => Finding { save: None, excuse: Some(headline(problem)) },
        }
    }
}

/// It is an error if the file must be left as it is: it cannot be read, or a newer game wrote it.
fn examine(path: &Path, mode: Mode) -> Result<Held, Problem> {
    if !path.exists() {
        return Ok(Held::Nothing);
    }
    let bytes = Replay::read_bytes(path)?;
    match Replay::from_bytes(&bytes) {
        Ok(replay) if replay.content().mode == mode => Ok(Held::Sound(replay.into(), bytes)),
        _ if Replay::is_newer(&bytes) => Err(Problem::in_file(
            path.display(),
            "a newer Eaglekeep saved it, so it is left as it is, and this mode is not saved; \
             continue in that version, or move the file away",
        )),
        _ => set_aside(path).map(Held::SetAside),
    }
}

fn kept_as(aside: &Path) -> String {
    let name = aside.file_name().unwrap_or_default().display();
    format!("A damaged save was set aside as {name}.")
}

fn headline(problem: Problem) -> String {
    Problems::from(problem).headline() + "."
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Input, Setup};
    use crate::content::{Content, Pack};
    use crate::replay::Run;

    /// Whatever a kill could leave behind, a reader at that moment would see.
    #[test]
    fn at_every_moment_of_a_write_the_latest_save_is_whole() {
        let home = tempfile::tempdir().unwrap();
        let folder = SaveFolder(home.path().into());
        let content = Content::load(&Pack::built_in(), Mode::Tanks).unwrap();
        let mut run = Run::start(&content, Setup::default()).unwrap();
        folder.write(&run.replay()).unwrap();
        let ([latest, _], mut seen) = (folder.paths(Mode::Tanks), Vec::new());
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| {
                for _ in 0..100 {
                    run.step(Input::default());
                    folder.write(&run.replay()).unwrap();
                }
            });
            while !writer.is_finished() {
                let bytes = std::fs::read(&latest).unwrap();
                seen.extend((seen.last() != Some(&bytes)).then_some(bytes));
            }
        });
        assert!(seen.iter().map(|bytes| Replay::from_bytes(bytes).unwrap().ticks()).is_sorted());
        assert_eq!(folder.find(Mode::Tanks).save.unwrap().replay.ticks(), 100);
    }
}
