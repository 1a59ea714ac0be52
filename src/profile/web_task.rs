//! The browser's replacement for `task.rs`. A page has no threads, so work runs between frames.

use std::cell::Cell;
use std::rc::Rc;

/// Dropping one abandons its result, and does not wait for it.
pub(crate) struct Task<T>(Option<Rc<Cell<Option<T>>>>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: 'static> Task<T> {
    pub fn spawn(work: impl FnOnce() -> T + 'static) -> Self {
        Self::spawn_async(async || work())
    }

    pub fn spawn_async(work: impl AsyncFnOnce() -> T + 'static) -> Self {
        let result = Rc::new(Cell::new(None));
        let sender = result.clone();
        wasm_bindgen_futures::spawn_local(async move { sender.set(Some(work().await)) });
        Self(Some(result))
    }

    /// True until its result is taken.
    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    pub fn poll(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.take()?;
        self.0 = None;
        Some(result)
    }
}
