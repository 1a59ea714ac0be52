//! Plays tunes and cues with Web Audio.
//!
//! A page on plain HTTP has no AudioWorklet, so each frame synthesises a little of each sound and
//! schedules it ahead of the audio clock. The context runs at the synthesiser's rate, so one chunk
//! ends on the exact sample where the next begins.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextOptions, AudioContextState, GainNode};

use crate::content::{SoundAsset, Soundtrack};
use crate::profile::Settings;
use crate::render::{Cue, Playback, SAMPLE_RATE, SoundMixer, Synth, Tune};

/// The most of one sound that a frame synthesises. Most effects fit in one chunk.
const CHUNK_SAMPLES: usize = SAMPLE_RATE as usize;
/// The page can stall for this long without a gap in the sound.
const LOOKAHEAD_SAMPLES: usize = 2 * SAMPLE_RATE as usize;
/// A sound of several chunks starts after this delay. If its first chunk reached the audio thread
/// late, it would overlap the second.
const START_DELAY_SAMPLES: u64 = SAMPLE_RATE as u64 / 10;
/// The time constant of a change of volume. An instant change would click.
const FADE_SECONDS: f64 = 0.004;

pub(super) struct Audio {
    /// None until the first gesture, and in a browser with no Web Audio.
    context: Option<AudioContext>,
    mixer: SoundMixer<Stream>,
    is_suspended: bool,
}

impl Audio {
    pub fn new(soundtrack: Soundtrack) -> Self {
        Self { context: None, mixer: SoundMixer::new(soundtrack), is_suspended: false }
    }

    pub fn set_soundtrack(&mut self, soundtrack: Soundtrack) {
        self.mixer.set_soundtrack(soundtrack);
    }

    /// Call it on every key press, click and touch. A browser starts sound only in a gesture.
    pub fn unlock(&mut self) {
        if self.context.is_none() {
            let options = AudioContextOptions::new();
            options.set_sample_rate(SAMPLE_RATE as f32);
            self.context = AudioContext::new_with_context_options(&options).ok();
            self.mixer.set_device(self.context.clone());
        }
        if !self.is_suspended {
            self.resume();
        }
    }

    /// Stops all sound until the next `update`.
    pub fn suspend(&mut self) {
        if let Some(context) = &self.context {
            self.is_suspended = context.suspend().is_ok();
        }
    }

    fn resume(&mut self) {
        if let Some(context) = &self.context
            && (self.is_suspended || context.state() != AudioContextState::Running)
        {
            self.is_suspended = context.resume().is_err();
        }
    }

    pub fn play(&mut self, cue: Cue, settings: &Settings) {
        self.mixer.play_cue(cue, settings.effects_volume.get());
    }

    /// Call it once a frame. None pauses the tune.
    pub fn update(&mut self, tune: Option<Tune>, settings: &Settings) {
        if self.is_suspended {
            self.resume();
        }
        self.mixer.update(tune, settings.music_volume.get());
    }
}

/// One song, scheduled a chunk at a time.
struct Stream {
    context: AudioContext,
    synth: Synth,
    /// The samples that are synthesised and not yet played. They are kept for after a pause.
    samples: Vec<f32>,
    /// None while nothing is scheduled: at the start, and from a pause until it resumes.
    output: Option<Output>,
    volume: f32,
    is_paused: bool,
    has_played: bool,
}

/// Where a stream's scheduled chunks play. Dropping it fades them out.
struct Output {
    gain: GainNode,
    /// The time of the stream's first unplayed sample, in samples on the audio clock.
    start: u64,
    /// How many of the stream's samples are scheduled.
    scheduled: usize,
}

impl Output {
    fn fade_to(&self, volume: f32, at_seconds: f64) {
        let _ = self.gain.gain().set_target_at_time(volume, at_seconds, FADE_SECONDS);
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let now = self.gain.context().current_time();
        let _ = self.gain.gain().cancel_scheduled_values(now);
        self.fade_to(0.0, now);
    }
}

fn seconds(samples: u64) -> f64 {
    samples as f64 / f64::from(SAMPLE_RATE)
}

impl Stream {
    /// The audio clock, in samples.
    fn now(&self) -> u64 {
        (self.context.current_time() * f64::from(SAMPLE_RATE)).round() as u64
    }

    fn forget_played_samples(&mut self) {
        let now = self.now();
        let Some(output) = &mut self.output else { return };
        let played = now.saturating_sub(output.start).min(output.scheduled as u64) as usize;
        self.samples.drain(..played);
        self.has_played |= played > 0;
        output.start += played as u64;
        output.scheduled -= played;
        if output.scheduled == 0 {
            self.output = None;
        }
    }

    fn open_output(&self) -> Result<Output, JsValue> {
        let gain = self.context.create_gain()?;
        gain.connect_with_audio_node(&self.context.destination())?;
        // A song starts from silence, but it resumes in the middle of a wave.
        gain.gain().set_value(if self.has_played { 0.0 } else { self.volume });
        let is_one_chunk = self.samples.len() < CHUNK_SAMPLES;
        let start = self.now() + if is_one_chunk { 0 } else { START_DELAY_SAMPLES };
        let output = Output { gain, start, scheduled: 0 };
        output.fade_to(self.volume, seconds(start));
        Ok(output)
    }

    /// Schedules the samples that are not scheduled yet, as one chunk.
    fn schedule(&mut self) -> Result<(), JsValue> {
        let chunk = &self.samples[self.output.as_ref().map_or(0, |output| output.scheduled)..];
        if chunk.is_empty() {
            return Ok(());
        }
        let buffer = self.context.create_buffer(1, chunk.len() as u32, SAMPLE_RATE as f32)?;
        buffer.copy_to_channel(chunk, 0)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        let mut output = match self.output.take() {
            Some(output) => output,
            None => self.open_output()?,
        };
        source.connect_with_audio_node(&output.gain)?;
        source.start_with_when(seconds(output.start + output.scheduled as u64))?;
        output.scheduled = self.samples.len();
        self.output = Some(output);
        Ok(())
    }
}

impl Playback for Stream {
    type Device = AudioContext;

    /// The browser plays only songs.
    fn start(context: &AudioContext, sound: &SoundAsset, volume: f32, loops: bool) -> Option<Self> {
        let SoundAsset::Song(song) = sound else { return None };
        // An effect that waited for the context to start would be heard too late.
        if !loops && context.state() != AudioContextState::Running {
            return None;
        }
        let mut stream = Self {
            context: context.clone(),
            synth: Synth::new(song.clone()),
            samples: Vec::new(),
            output: None,
            volume,
            is_paused: false,
            has_played: false,
        };
        // A tune waits for `refill`, because the mixer has not set its volume yet.
        if !loops {
            stream.refill();
        }
        Some(stream)
    }

    fn is_finished(&self) -> bool {
        self.samples.is_empty()
    }

    fn set_volume(&mut self, volume: f32) {
        if let Some(output) = &self.output
            && volume != self.volume
        {
            output.fade_to(volume, seconds(self.now().max(output.start)));
        }
        self.volume = volume;
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        if is_paused {
            self.forget_played_samples();
            self.output = None;
        }
    }

    fn refill(&mut self) {
        if self.is_paused {
            return;
        }
        self.forget_played_samples();
        if self.samples.len() < LOOKAHEAD_SAMPLES {
            self.samples.extend(self.synth.by_ref().take(CHUNK_SAMPLES));
        }
        if let Err(error) = self.schedule() {
            web_sys::console::error_1(&error);
            self.samples.clear();
            self.output = None;
        }
    }
}
