//! Saving and continuing, off the frame's path. The work is done in the order it was asked for.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, PoisonError};

use super::save_folder::{Finding, Save, SaveFolder};
use super::scribe::Scribe;
use super::{Errand, Home};
use crate::base::{Mode, Ticks};
use crate::content::{Problem, Problems};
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
    /// Only the errand locks it, so no frame waits for that.
    scribe: Arc<Mutex<Scribe>>,
    complaints: Receiver<Problem>,
    /// The last played first.
    modes: Vec<Mode>,
    errand: Errand<Option<(Mode, Answer)>>,
    answer: Option<Answer>,
    loading: Arc<Loading>,
}

impl Saves {
    pub fn open(home: &Home) -> Self {
        let (folder, (complain, complaints)) = (SaveFolder::of(home), channel());
        let (errand, answer, loading) = Default::default();
        let (modes, scribe) = (folder.modes(), Arc::new(Scribe::new(folder, complain).into()));
        Self { scribe, complaints, modes, errand, answer, loading }
    }

    /// The modes that have a save, the last played first.
    pub fn modes(&self) -> &[Mode] {
        &self.modes
    }

    pub fn write(&mut self, run: &Run) {
        self.forget(run.mode());
        self.modes.insert(0, run.mode());
        let replay = run.replay();
        self.order(move |scribe| scribe.write(replay));
    }

    pub fn retire(&mut self, mode: Mode) {
        self.forget(mode);
        self.order(move |scribe| scribe.retire(mode));
    }

    /// Is answered with what was found.
    pub fn look_for(&mut self, mode: Mode) {
        self.ask(move |scribe| Some((mode, Answer::Found(scribe.find(mode).into()))));
    }

    /// Plays a save up to where it stopped. Is answered with the run, or with what else there is.
    pub fn load(&mut self, save: Save) {
        self.loading = Arc::default();
        let loading = self.loading.clone();
        self.ask(move |scribe| {
            let mut playback = Playback::new(save.replay.clone());
            let mut run = playback.start();
            let mode = run.mode();
            while !loading.is_cancelled.load(Relaxed) {
                match playback.next_input(&run) {
                    Ok(Some(input)) => run.step(input),
                    Ok(None) => return Some((mode, Answer::Loaded(run.into()))),
                    Err(_) => {
                        let finding = scribe.folder.find_instead_of(&save);
                        return Some((mode, Answer::Found(finding.into())));
                    }
                }
                loading.played.store(run.ticks(), Relaxed);
            }
            None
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
    pub fn poll(&mut self, troubles: &mut Problems) {
        if let Some((mode, answer)) = self.errand.poll().flatten() {
            if matches!(&answer, Answer::Found(finding) if finding.save.is_none()) {
                self.forget(mode);
            }
            self.answer = Some(answer);
        }
        self.complaints.try_iter().for_each(|problem| troubles.push(problem));
    }

    pub fn is_busy(&self) -> bool {
        self.errand.is_out()
    }

    /// Blocks until every save is on disk, or has failed a last time.
    pub fn flush(&mut self, troubles: &mut Problems) {
        self.cancel_loading();
        self.order(Scribe::catch_up);
        self.errand.wait();
        self.poll(troubles);
    }

    fn forget(&mut self, mode: Mode) {
        self.modes.retain(|&other| other != mode);
    }

    fn order(&mut self, work: impl FnOnce(&mut Scribe) + Send + 'static) {
        self.ask(|scribe| {
            work(scribe);
            None
        });
    }

    fn ask(&mut self, work: impl FnOnce(&mut Scribe) -> Option<(Mode, Answer)> + Send + 'static) {
        let scribe = self.scribe.clone();
        self.answer = None;
        self.errand.then(move || work(&mut scribe.lock().unwrap_or_else(PoisonError::into_inner)));
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.cancel_loading();
        self.errand.wait();
    }
}
