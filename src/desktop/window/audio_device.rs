//! Keeps the sound device open, on a thread of its own because opening one can take seconds.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use rodio::cpal::StreamError;
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

const RETRY_DELAY: Duration = Duration::from_secs(1);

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
    let callback = move |error| {
        // The stream recovers from an underrun by itself.
        if !matches!(error, StreamError::BufferUnderrun) {
            let _ = on_error.try_send(());
        }
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(callback);
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}
