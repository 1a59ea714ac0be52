//! The two things that need a display, and what a build without one says instead.

#[cfg(feature = "window")]
mod real {
    use std::cell::RefCell;
    use std::path::Path;
    use std::rc::Rc;

    use crate::cli::{Failure, crash};
    use crate::content::{Soundtrack, write_file};
    use crate::shell::{self, ShellError};
    use crate::worlds::GameStateAgent;

    impl From<ShellError> for Failure {
        fn from(error: ShellError) -> Self {
            Self::Machine(error.to_string())
        }
    }

    /// `afterwards` runs even if the window failed, so that a recording is not lost with it.
    pub fn show(
        agent: GameStateAgent,
        afterwards: impl FnOnce(&GameStateAgent) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let soundtrack = Soundtrack::load(&agent.launcher.pack)?;
        let agent = Rc::new(RefCell::new(agent));
        let shown = crash::guard(&agent, || shell::open(agent.clone(), soundtrack))?;
        if !matches!(shown, Err(ShellError::NoDisplay)) {
            agent.borrow_mut().close();
            afterwards(&agent.borrow())?;
        }
        Ok(shown?)
    }

    pub fn screenshot(agent: &GameStateAgent, path: &Path) -> Result<(), Failure> {
        Ok(write_file(path, &shell::screenshot(&agent.frame(), &agent.atlas)?.to_png())?)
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
        _: impl FnOnce(&GameStateAgent) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        headless()
    }

    pub fn screenshot(_: &GameStateAgent, _: &Path) -> Result<(), Failure> {
        headless()
    }
}

pub(super) use real::{screenshot, show};
