//! Opens the window and takes screenshots. A build with no window has `no_window.rs` instead.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use super::{CliError, crash, signals};
use crate::content::{Soundtrack, write_file};
use crate::desktop::window::{self, ExitHooks, WindowError};
use crate::worlds::GameStateAgent;

/// `on_close` runs however the window ends, so that a recording is not lost.
pub(super) fn open(
    agent: GameStateAgent,
    on_close: impl Fn(&GameStateAgent) -> Result<(), CliError> + 'static,
) -> Result<(), CliError> {
    let soundtrack = Soundtrack::load(&agent.ctx.launcher.pack)?;
    let agent = Rc::new(RefCell::new(agent));
    let closing_agent = agent.clone();
    let close = Rc::new(move || {
        closing_agent.borrow_mut().close();
        on_close(&closing_agent.borrow())
    });
    let forced_close = close.clone();
    let on_forced_exit = Box::new(move || forced_close().map_err(|error| error.to_string()));
    let hooks = ExitHooks { is_interrupted: signals::is_interrupted, on_forced_exit };
    signals::catch()?;
    let result = crash::guard(&agent, || window::open(agent.clone(), soundtrack, hooks))?;
    if !matches!(result, Err(WindowError::NoDisplay)) {
        close()?;
    }
    Ok(result?)
}

pub(super) fn screenshot(agent: &GameStateAgent, path: &Path) -> Result<(), CliError> {
    Ok(write_file(path, &window::screenshot(&agent.frame(), &agent.atlas)?.to_png())?)
}
