//! Keeps the sound device open, on a thread of its own because opening one can take seconds.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use rodio::cpal::StreamError;
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

const RETRY_DELAY: Duration = Duration::from_secs(1);
const ERROR_DELAY: Duration = Duration::from_millis(100);
const MAX_ERRORS: u32 = 20;

/// Sends a mixer each time that the default device opens, and None each time that it is lost.
pub(super) fn keep_open() -> Receiver<Option<Mixer>> {
    let (mixers, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut has_warned = false;
        loop {
            #[cfg(target_os = "linux")]
            let _alsa_messages = alsa::Output::local_error_handler();
            let (on_error, errors) = mpsc::sync_channel(1);
            if let Some(device) = open(on_error) {
                has_warned = false;
                if mixers.send(Some(device.mixer().clone())).is_ok() {
                    let _ = errors.recv();
                }
            } else if !has_warned {
                has_warned = true;
                eprintln!("There is no sound device, so the game is silent until there is one.");
            }
            if mixers.send(None).is_err() {
                return;
            }
            thread::sleep(RETRY_DELAY);
        }
    });
    receiver
}

fn open(on_error: SyncSender<()>) -> Option<MixerDeviceSink> {
    let mut errors = 0;
    let callback = move |error| {
        // The stream recovers from an underrun by itself. If it cannot, ALSA prints on this thread.
        if matches!(error, StreamError::BufferUnderrun) {
            #[cfg(target_os = "linux")]
            let _ = alsa::Output::local_error_handler();
            return;
        }
        let _ = on_error.try_send(());
        // cpal's ALSA thread may retry a failed write for ever, and closing the device waits for that
        // thread. This ends it without a panic's message, but only after closing has begun, because
        // cpal panics if the thread has already gone.
        if cfg!(target_os = "linux") {
            thread::sleep(ERROR_DELAY);
            errors += 1;
            if errors == MAX_ERRORS {
                std::panic::resume_unwind(Box::new(()));
            }
        }
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(callback);
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}
