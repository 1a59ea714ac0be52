//! The two things that need a display, and what a build without one says instead.

#[cfg(feature = "window")]
mod real {
    use std::cell::RefCell;
    use std::path::Path;
    use std::rc::Rc;

    use crate::cli::{Failure, crash, signals};
    use crate::content::{Soundtrack, write_file};
    use crate::desktop::window;
    use crate::desktop::window::{ExitHooks, ShellError};
    use crate::worlds::GameStateAgent;

    impl From<ShellError> for Failure {
        fn from(error: ShellError) -> Self {
            Self::Machine(error.to_string())
        }
    }

    /// `afterwards` runs however the window ends, so that a recording is not lost with it.
    pub fn show(
        agent: GameStateAgent,
        afterwards: impl Fn(&GameStateAgent) -> Result<(), Failure> + 'static,
    ) -> Result<(), Failure> {
        let soundtrack = Soundtrack::load(&agent.ctx.launcher.pack)?;
        let agent = Rc::new(RefCell::new(agent));
        let close = Rc::new({
            let agent = agent.clone();
            move || {
                agent.borrow_mut().close();
                afterwards(&agent.borrow())
            }
        });
        let close_by_force = close.clone();
        let hooks = ExitHooks {
            is_interrupted: signals::is_interrupted,
            on_forced_exit: Box::new(move || close_by_force().map_err(|error| error.to_string())),
        };
        signals::catch()?;
        let shown = crash::guard(&agent, || window::open(agent.clone(), soundtrack, hooks))?;
        if !matches!(shown, Err(ShellError::NoDisplay)) {
            close()?;
        }
        Ok(shown?)
    }

    pub fn screenshot(agent: &GameStateAgent, path: &Path) -> Result<(), Failure> {
        Ok(write_file(path, &window::screenshot(&agent.frame(), &agent.atlas)?.to_png())?)
    }
}

#[cfg(not(feature = "window"))]
mod real {
    use std::path::Path;

    use crate::cli::Failure;
    use crate::worlds::GameStateAgent;

    fn headless() -> Result<(), Failure> {
        let cure = "build with default features, or try: eaglekeep run dungeon --bot";
        Err(Failure::Machine(format!("this build cannot draw; {cure}")))
    }

    pub fn show(
        _: GameStateAgent,
        _: impl Fn(&GameStateAgent) -> Result<(), Failure> + 'static,
    ) -> Result<(), Failure> {
        headless()
    }

    pub fn screenshot(_: &GameStateAgent, _: &Path) -> Result<(), Failure> {
        headless()
    }
}

pub(super) use real::{screenshot, show};
