//! How a server learns that it should stop.

use std::io;

use tokio::runtime::Runtime;

/// Catches Ctrl-C and the platform's request to stop from now on, and ends at the first.
pub(crate) fn interruption(runtime: &Runtime) -> io::Result<impl Future<Output = ()> + use<>> {
    let _entered = runtime.enter();
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
