//! The browser's replacement for `queue.rs`. Its storage is in memory and a page may be closed at
//! any moment, so each job is done at once.

use std::sync::{Arc, Mutex, MutexGuard};

use super::{Job, Worker};

#[derive(Clone)]
pub(super) struct Queue(Arc<Mutex<Worker>>);

impl Queue {
    pub fn start(worker: Worker) -> Self {
        Self(Arc::new(worker.into()))
    }

    pub fn push(&self, job: Job) {
        self.worker().write(job);
    }

    pub fn flush(&self) {
        self.worker().retry(true);
    }

    pub fn retry_if_due(&self) {
        self.worker().retry_if_due();
    }

    fn worker(&self) -> MutexGuard<'_, Worker> {
        self.0.lock().expect("the writer has not panicked")
    }
}
