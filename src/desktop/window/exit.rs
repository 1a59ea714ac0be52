//! Saves the run when the system ends the game.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};

use super::WindowError;

/// Saves the run. The error is a message for the terminal.
type SaveHook = Box<dyn FnOnce() -> Result<(), String>>;

pub(crate) struct ExitHooks {
    /// The window closes once this is true.
    pub is_interrupted: fn() -> bool,
    /// Runs when the process must exit before the window's function can return.
    pub on_forced_exit: SaveHook,
}

thread_local! {
    /// Xlib's error handler takes no argument that could carry this.
    static ON_FORCED_EXIT: Cell<Option<SaveHook>> = const { Cell::new(None) };
    /// While this is Some, a panic's message is added to it instead of being printed.
    static CAUGHT_PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub(super) fn install(on_forced_exit: SaveHook) {
    ON_FORCED_EXIT.set(Some(on_forced_exit));
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        CAUGHT_PANIC.with_borrow_mut(|caught| match caught {
            Some(message) => message.push_str(&info.to_string()),
            None => previous_hook(info),
        });
    }));
}

pub(super) fn force() -> ! {
    if let Some(close) = ON_FORCED_EXIT.take()
        && let Err(message) = close()
    {
        eprint!("{message}");
        std::process::exit(1);
    }
    std::process::exit(0)
}

/// wgpu and winit panic when the display or the GPU goes away. The run is still valid then.
pub(super) fn catch_graphics_panic(
    work: impl FnOnce() -> Result<(), WindowError>,
) -> Result<(), WindowError> {
    CAUGHT_PANIC.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let message = CAUGHT_PANIC.take().unwrap_or_default();
    result.unwrap_or(Err(WindowError::Graphics(message)))
}
