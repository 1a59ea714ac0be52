//! The one worker that writes saves, scores and settings, in the order that they were given.
//!
//! A write that fails is tried again every few seconds, and once more when the game closes.

#[cfg_attr(web, path = "web_queue.rs")]
mod queue;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use web_time::{Duration, Instant};

use super::Storage;
use crate::content::{Problem, Problems};
use queue::Queue;

const RETRY_INTERVAL: Duration = Duration::from_secs(5);

type Work = Box<dyn FnMut(&dyn Storage) -> Result<(), Problem> + Send>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum WriteState {
    #[default]
    Queued,
    Failed(Problem),
    /// It was written, or a later write with the same key replaced it.
    Done,
}

/// Tells how one write is going.
#[derive(Clone, Debug, Default)]
pub(crate) struct WriteStatus(Arc<Mutex<WriteState>>);

impl WriteStatus {
    pub fn get(&self) -> WriteState {
        self.0.lock().expect("no code panics while it holds this lock").clone()
    }

    fn set(&self, state: WriteState) {
        *self.0.lock().expect("no code panics while it holds this lock") = state;
    }
}

struct Job {
    key: String,
    work: Work,
    status: WriteStatus,
}

/// Clones share one worker.
#[derive(Clone)]
pub(crate) struct Writer {
    storage: Arc<dyn Storage>,
    queue: Queue,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    queued: AtomicUsize,
    errors: Mutex<Vec<Problem>>,
}

impl Writer {
    pub fn start(storage: Arc<dyn Storage>) -> Self {
        let shared = Arc::new(Shared::default());
        let worker = Worker {
            storage: storage.clone(),
            shared: shared.clone(),
            failed: Vec::new(),
            next_retry: Instant::now() + RETRY_INTERVAL,
        };
        Self { storage, queue: Queue::start(worker), shared }
    }

    /// For reading. Every change goes through `write`, or is made under `Storage::lock`.
    pub fn storage(&self) -> &Arc<dyn Storage> {
        &self.storage
    }

    /// Queues some work, which must be safe to repeat. It replaces failed work with the same key.
    pub fn write(
        &self,
        key: String,
        work: impl FnMut(&dyn Storage) -> Result<(), Problem> + Send + 'static,
    ) -> WriteStatus {
        let status = WriteStatus::default();
        self.shared.queued.fetch_add(1, Ordering::SeqCst);
        self.queue.push(Job { key, work: Box::new(work), status: status.clone() });
        status
    }

    /// Whether a write is waiting for its first try.
    pub fn is_busy(&self) -> bool {
        self.shared.queued.load(Ordering::SeqCst) > 0
    }

    /// Blocks until everything is written, or has failed once more.
    pub fn flush(&self) {
        self.queue.flush();
    }

    /// Moves the errors since the last call into `problems`.
    pub fn take_errors(&self, problems: &mut Problems) {
        #[cfg(web)]
        self.queue.retry_if_due();
        for error in self.shared.errors.lock().expect("the writer has not panicked").drain(..) {
            problems.push(error);
        }
    }
}

struct Worker {
    storage: Arc<dyn Storage>,
    shared: Arc<Shared>,
    /// Oldest first.
    failed: Vec<Job>,
    next_retry: Instant,
}

impl Worker {
    fn write(&mut self, job: Job) {
        for replaced in self.failed.extract_if(.., |old| old.key == job.key) {
            replaced.status.set(WriteState::Done);
        }
        self.attempt(job, true);
        self.shared.queued.fetch_sub(1, Ordering::SeqCst);
    }

    fn retry_if_due(&mut self) {
        if Instant::now() >= self.next_retry {
            self.retry(false);
            self.next_retry = Instant::now() + RETRY_INTERVAL;
        }
    }

    fn retry(&mut self, report_errors: bool) {
        for job in std::mem::take(&mut self.failed) {
            self.attempt(job, report_errors);
        }
    }

    fn attempt(&mut self, mut job: Job, report_errors: bool) {
        let _lock = self.storage.lock();
        match (job.work)(&*self.storage) {
            Ok(()) => job.status.set(WriteState::Done),
            Err(error) => {
                if report_errors {
                    let mut errors = self.shared.errors.lock().expect("the game has not panicked");
                    errors.push(error.clone());
                }
                job.status.set(WriteState::Failed(error));
                self.failed.push(job);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Home;

    #[test]
    fn a_failed_write_is_tried_again_by_itself_unless_a_later_one_replaced_it() {
        let folder = tempfile::tempdir().unwrap();
        let writer = Writer::start(Home::at(folder.path().into()).open_storage());
        let write = |key: &str, name: &'static str| {
            writer.write(key.into(), move |storage| storage.write(name, b"x"))
        };
        std::fs::write(folder.path().join("blocked"), "").unwrap();
        let retried = write("one", "blocked/retried");
        write("two", "blocked/replaced");
        write("two", "free");
        writer.flush();
        assert!(matches!(retried.get(), WriteState::Failed(_)));

        std::fs::remove_file(folder.path().join("blocked")).unwrap();
        while retried.get() != WriteState::Done {
            std::thread::sleep(Duration::from_millis(20));
        }
        writer.flush();
        assert_eq!(writer.storage().list("blocked").unwrap(), ["retried"]);
        assert_eq!(writer.storage().list("").unwrap(), ["free"]);
    }
}
