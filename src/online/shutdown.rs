//! Tells a server when to stop.

use std::io;

use tokio::runtime::Runtime;

/// Starts to catch Ctrl-C and the system's request to stop. The future ends when either arrives.
pub(crate) fn shutdown_signal(runtime: &Runtime) -> io::Result<impl Future<Output = ()> + use<>> {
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
