//! The browser's replacement for `task.rs`. A page has no threads, so work runs between frames.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::wasm_bindgen;
use web_time::{Duration, Instant};

/// How long work may keep the page from drawing.
const SLICE: Duration = Duration::from_millis(20);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &js_sys::Function);
}

/// Dropping one abandons its result, and does not wait for it.
pub(crate) struct Task<T>(Option<Rc<Cell<Option<T>>>>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: 'static> Task<T> {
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

/// Long work calls `yield_if_over` at each step, so that frames and input go on.
pub(crate) struct TimeSlice(Instant);

impl TimeSlice {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub async fn yield_if_over(&mut self) {
        if self.0.elapsed() >= SLICE {
            let timer = js_sys::Promise::new(&mut |resolve, _| set_timeout(&resolve));
            let _ = wasm_bindgen_futures::JsFuture::from(timer).await;
            *self = Self::start();
        }
    }
}
