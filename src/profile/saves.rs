//! Saving and continuing, without making a frame wait.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::{
    Save, SaveHandle, SaveSearch, SaveSlot, ScoreId, Task, WriteState, WriteStatus, Writer,
    recovery, save_files,
};
use crate::base::Ticks;
use crate::replay::{Replay, Run};

pub(crate) enum SaveResult {
    Found(Box<SaveSearch>),
    Loaded(Box<Run>, SaveHandle),
}

#[derive(Default)]
struct LoadProgress {
    ticks: AtomicU32,
    is_cancelled: AtomicBool,
}

/// A change to a save that may not have reached storage yet.
struct PendingChange {
    handle: SaveHandle,
    /// `None` if the save is being removed.
    replay: Option<Arc<Replay>>,
    status: WriteStatus,
}

pub(crate) struct Saves {
    writer: Writer,
    /// Oldest first, with at most one for each handle.
    pending: Vec<PendingChange>,
    task: Task<Option<SaveResult>>,
    result: Option<SaveResult>,
    progress: Arc<LoadProgress>,
}

impl Saves {
    pub fn new(writer: Writer) -> Self {
        let (pending, task, result, progress) = Default::default();
        Self { writer, pending, task, result, progress }
    }

    /// The slots that have a save, the last played first. Another window may change the answer.
    pub fn slots(&self) -> Vec<SaveSlot> {
        let unwritten = self.unwritten().map(|save| save.0.slot.clone());
        unwritten.chain(self.stored().into_iter().map(|(_, slot)| slot)).collect()
    }

    /// Newest first.
    fn unwritten(&self) -> impl Iterator<Item = (&SaveHandle, &Arc<Replay>)> {
        let changes = self.pending.iter().rev();
        changes.filter_map(|change| Some((&change.handle, change.replay.as_ref()?)))
    }

    /// The saves in storage, without those that are being removed. A folder that cannot be listed
    /// has none, and the first write reports it.
    fn stored(&self) -> Vec<(String, SaveSlot)> {
        let mut saves = save_files::list(&**self.writer.storage()).unwrap_or_default();
        for change in self.pending.iter().filter(|change| change.replay.is_none()) {
            saves.retain(|(name, _)| *name != change.handle.first_name);
        }
        saves
    }

    pub fn write(&mut self, handle: &SaveHandle, replay: Replay) {
        let replay = Arc::new(replay);
        let (job_handle, job_replay) = (handle.clone(), replay.clone());
        let status = self
            .writer
            .write(handle.key(), move |storage| job_handle.write(storage, &job_replay.to_bytes()));
        self.track(handle, Some(replay), status);
    }

    pub fn remove(&mut self, handle: &SaveHandle) {
        let job_handle = handle.clone();
        let status = self.writer.write(handle.key(), move |storage| job_handle.remove(storage));
        self.track(handle, None, status);
    }

    /// Replaces a save with its finished run, which stays until the score `id` is written.
    pub fn finish(&mut self, handle: &SaveHandle, id: &ScoreId, replay: Replay) {
        let (job_handle, file) = (handle.clone(), recovery::finished_file(id));
        let status = self.writer.write(handle.key(), move |storage| {
            storage.write(&file, &replay.to_bytes())?;
            job_handle.remove(storage)
        });
        self.track(handle, None, status);
    }

    fn track(&mut self, handle: &SaveHandle, replay: Option<Arc<Replay>>, status: WriteStatus) {
        self.pending.retain(|change| change.handle.key() != handle.key());
        self.pending.push(PendingChange { handle: handle.clone(), replay, status });
    }

    /// Starts to look for a slot's save. `take_result` gives what was found.
    pub fn find(&mut self, slot: SaveSlot) {
        let unwritten = self.unwritten().find(|(handle, _)| handle.slot == slot);
        let unwritten = unwritten.map(|(handle, replay)| (handle.clone(), replay.clone()));
        let (storage, names) = (self.writer.storage().clone(), self.stored_names(&slot));
        self.start(async move || {
            let search = match unwritten {
                Some((handle, replay)) => {
                    let save = Save { replay: Replay::clone(&replay), handle, file: None };
                    SaveSearch { save: Some(save), warning: None }
                }
                None => save_files::find(&*storage, &slot, &names),
            };
            Some(SaveResult::Found(search.into()))
        });
    }

    fn stored_names(&self, slot: &SaveSlot) -> Vec<String> {
        self.stored().into_iter().filter(|(_, own)| own == slot).map(|(name, _)| name).collect()
    }

    /// Starts to play a save up to where it stopped. `take_result` gives the run or, if the save
    /// does not play back, what else there is.
    pub fn load(&mut self, save: Save) {
        self.progress = Arc::default();
        let (progress, storage) = (self.progress.clone(), self.writer.storage().clone());
        let names = self.stored_names(&save.handle.slot);
        self.start(async move || {
            let played = recovery::play_back(&save.replay, |run| {
                progress.ticks.store(run.ticks(), Relaxed);
                !progress.is_cancelled.load(Relaxed)
            });
            if let Ok(run) = played.await {
                // There is no run if it was cancelled.
                return Some(SaveResult::Loaded(run?.into(), save.handle));
            }
            let search = match save_files::reject_after_playback(&*storage, &save) {
                Ok(warning) => SaveSearch {
                    warning: Some(warning),
                    ..save_files::find(&*storage, &save.handle.slot, &names)
                },
                Err(warning) => SaveSearch { save: None, warning: Some(warning) },
            };
            Some(SaveResult::Found(search.into()))
        });
    }

    fn start(&mut self, work: impl AsyncFnOnce() -> Option<SaveResult> + Send + 'static) {
        self.result = None;
        self.task = Task::spawn_async(work);
    }

    pub fn ticks_loaded(&self) -> Ticks {
        self.progress.ticks.load(Relaxed)
    }

    pub fn cancel_loading(&self) {
        self.progress.is_cancelled.store(true, Relaxed);
    }

    pub fn take_result(&mut self) -> Option<SaveResult> {
        self.result.take()
    }

    pub fn poll(&mut self) {
        self.pending.retain(|change| change.status.get() != WriteState::Done);
        if let Some(result) = self.task.poll() {
            self.result = result;
        }
    }

    #[cfg(native)]
    pub fn is_busy(&self) -> bool {
        self.task.is_pending()
    }
}
