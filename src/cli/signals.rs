//! Catches Ctrl-C, SIGTERM and SIGHUP, so that a run can be saved before the game exits.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use super::CliError;

/// Only a signal this long after the first forces an exit: a closing terminal sends several at once.
const TIME_TO_SAVE: Duration = Duration::from_secs(5);
const INTERRUPTED_STATUS: i32 = 130;

static FIRST_SIGNAL: OnceLock<Instant> = OnceLock::new();

pub(super) fn catch() -> Result<(), CliError> {
    // SAFETY: ignoring a signal installs no handler.
    #[cfg(unix)]
    let ignore_hangup = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    #[cfg(unix)]
    let is_under_nohup = ignore_hangup() == libc::SIG_IGN;
    let caught = ctrlc::set_handler(|| {
        if FIRST_SIGNAL.get_or_init(Instant::now).elapsed() > TIME_TO_SAVE {
            std::process::exit(INTERRUPTED_STATUS);
        }
    });
    #[cfg(unix)]
    if is_under_nohup {
        ignore_hangup();
    }
    caught.map_err(|error| CliError::Runtime(format!("Ctrl-C cannot be caught: {error}")))
}

pub(super) fn is_interrupted() -> bool {
    FIRST_SIGNAL.get().is_some()
}
