//! Saves the run as a replay when the game panics.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::CliError;
use crate::profile::Home;
use crate::replay::Run;
use crate::worlds::GameStateAgent;

/// Runs `work`. If it panics, the agent's latest run is saved as a replay.
pub(super) fn guard<T>(
    agent: &RefCell<GameStateAgent>,
    work: impl FnOnce() -> T,
) -> Result<T, CliError> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| {
        let agent = agent.borrow();
        let saved = save_run(agent.latest_run(), &agent.ctx.launcher.home);
        CliError::Runtime(format!("the game has crashed. {saved}"))
    })
}

/// Saves a run for a bug report, and returns a sentence that says where.
pub(super) fn save_run(run: Option<&Run>, home: &Home) -> String {
    let path = home.new_crash_path();
    match run.map(|run| run.replay().write(&path)) {
        None => "No run had begun".into(),
        Some(Ok(())) => {
            format!("The run is in {}; please send it with a bug report", path.display())
        }
        Some(Err(problems)) => format!("The run could not be saved: {}", problems.short_message()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Mode;
    use crate::replay::Replay;
    use crate::worlds::tester::Tester;

    #[test]
    fn a_crash_leaves_the_replay_on_disk_and_says_where() {
        let mut tester = Tester::new(Mode::Dungeon);
        let before = tester.press("30 up").report();
        let agent = RefCell::new(tester.agent);
        let crash = || panic!("while at tick {}", agent.borrow_mut().report().ticks);
        let message = guard::<()>(&agent, crash).unwrap_err().to_string();
        let path = message.split(" is in ").nth(1).unwrap().split(';').next().unwrap();
        assert_eq!(Replay::read(path).unwrap().verify().unwrap(), before);
    }
}
