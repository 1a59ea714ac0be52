//! The desktop platform: files on disk and, with the `window` feature, the window, input and sound.

mod storage;
#[cfg(feature = "window")]
pub(crate) mod window;
