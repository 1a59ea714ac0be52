//! Saving and continuing, off the frame's path. The work is done in the order it was asked for.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::save_folder::{Finding, Save, SaveFolder};
use super::{Errand, Home};
use crate::base::{Mode, Ticks};
use crate::content::Problem;
use crate::replay::{Playback, Run};

pub(crate) enum Answer {
    Found(Box<Finding>),
    Loaded(Box<Run>),
}

#[derive(Default)]
struct Loading {
    played: AtomicU32,
    is_cancelled: AtomicBool,
}

pub(crate) struct Saves {
    folder: SaveFolder,
    /// The last played first.
    modes: Vec<Mode>,
    errand: Errand<Result<Option<(Mode, Answer)>, Problem>>,
    answer: Option<Answer>,
    loading: Arc<Loading>,
}

impl Saves {
    pub fn open(home: &Home) -> Self {
        let (folder, loading) = (SaveFolder::of(home), Arc::default());
        Self { modes: folder.modes(), folder, errand: Errand::default(), answer: None, loading }
    }

    /// The modes that have a save, the last played first.
    pub fn modes(&self) -> &[Mode] {
        &self.modes
    }

    pub fn write(&mut self, run: &Run) {
        self.forget(run.mode());
        self.modes.insert(0, run.mode());
        let replay = run.replay();
        self.then(move |folder| folder.write(&replay).map(|()| None));
    }

    pub fn retire(&mut self, mode: Mode) {
        self.forget(mode);
        self.then(move |folder| folder.retire(mode).map(|()| None));
    }

    /// Is answered with what was found.
    pub fn look_for(&mut self, mode: Mode) {
        self.then(move |folder| Ok(Some((mode, Answer::Found(folder.find(mode).into())))));
    }

    /// Plays a save up to where it stopped. Is answered with the run, or with what else there is.
    pub fn load(&mut self, save: Save) {
        self.loading = Arc::default();
        let loading = self.loading.clone();
        self.then(move |folder| {
            let mut playback = Playback::new(save.replay.clone());
            let mut run = playback.start();
            let mode = run.mode();
            while !loading.is_cancelled.load(Relaxed) {
                match playback.next_input(&run) {
                    Ok(Some(input)) => run.step(input),
                    Ok(None) => return Ok(Some((mode, Answer::Loaded(run.into())))),
                    Err(_) => {
                        return Ok(Some((
                            mode,
                            Answer::Found(folder.find_instead_of(&save).into()),
                        )));
                    }
                }
                loading.played.store(run.ticks(), Relaxed);
            }
            Ok(None)
        });
    }

    pub fn ticks_loaded(&self) -> Ticks {
        self.loading.played.load(Relaxed)
    }

    pub fn cancel_loading(&self) {
        self.loading.is_cancelled.store(true, Relaxed);
    }

    pub fn take_answer(&mut self) -> Option<Answer> {
        self.answer.take()
    }

    /// Takes in whatever is done, and says why a save could not be written or removed.
    pub fn poll(&mut self) -> Option<Problem> {
        let (mode, answer) = match self.errand.poll()? {
            Ok(answered) => answered?,
            Err(problem) => return Some(problem),
        };
        if matches!(&answer, Answer::Found(finding) if finding.save.is_none()) {
            self.forget(mode);
        }
        self.answer = Some(answer);
        None
    }

    pub fn is_busy(&self) -> bool {
        self.errand.is_out()
    }

    /// Blocks until the last save is on disk.
    pub fn flush(&mut self) -> Option<Problem> {
        self.cancel_loading();
        self.errand.wait()?.err()
    }

    fn forget(&mut self, mode: Mode) {
        self.modes.retain(|&other| other != mode);
    }

    fn then(
        &mut self,
        work: impl FnOnce(SaveFolder) -> Result<Option<(Mode, Answer)>, Problem> + Send + 'static,
    ) {
        let folder = self.folder.clone();
        self.answer = None;
        self.errand.then(move || work(folder));
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.flush();
    }
}
