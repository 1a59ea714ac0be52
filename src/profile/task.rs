//! Runs slow work on its own thread.

use std::panic::resume_unwind;
use std::thread::JoinHandle;

/// Dropping one abandons its result, and does not wait for it.
pub(crate) struct Task<T>(Option<JoinHandle<T>>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(std::thread::spawn(work)))
    }

    pub fn spawn_async(work: impl AsyncFnOnce() -> T + Send + 'static) -> Self {
        Self::spawn(|| pollster::block_on(work()))
    }

    /// True until its result is taken.
    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    pub fn poll(&mut self) -> Option<T> {
        if self.0.as_ref()?.is_finished() { self.wait() } else { None }
    }

    /// Blocks until the work is done. It gives `None` if the result has been taken.
    pub fn wait(&mut self) -> Option<T> {
        Some(self.0.take()?.join().unwrap_or_else(|panic| resume_unwind(panic)))
    }
}

/// Long work calls `yield_if_over` at each step, for the browser's sake. A thread never has to wait.
pub(crate) struct TimeSlice;

impl TimeSlice {
    pub fn start() -> Self {
        Self
    }

    pub async fn yield_if_over(&mut self) {}
}
