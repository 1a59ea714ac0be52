//! Plays tunes and cues on the sound device, if there is one.

use std::io::Cursor;
use std::num::NonZero;
use std::time::Duration;

use rodio::mixer::Mixer;
use rodio::{
    ChannelCount, Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, SampleRate, Source,
};

use crate::content::{Problem, Recording, Soundtrack};
use crate::view::synth::{SAMPLE_RATE, Synth};
use crate::view::{Cue, Tune};

/// So that a busy moment is not much louder than a quiet one.
const MOST_VOICES: usize = 4;
const VOLUME: f32 = 0.6;
const VOLUME_UNDER_A_JINGLE: f32 = 0.08;

pub(super) struct Speakers {
    device: MixerDeviceSink,
    soundtrack: Soundtrack,
    music: Option<(Tune, Player)>,
    /// Oldest first.
    voices: Vec<(Cue, Player)>,
}

impl Speakers {
    pub fn open(soundtrack: Soundtrack) -> Option<Self> {
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let mut device =
            DeviceSinkBuilder::from_default_device().ok()?.open_sink_or_fallback().ok()?;
        device.log_on_drop(false);
        Some(Self { device, soundtrack, music: None, voices: Vec::new() })
    }

    pub fn replace(&mut self, soundtrack: Soundtrack) {
        (self.soundtrack, self.music) = (soundtrack, None);
    }

    pub fn play(&mut self, cue: Cue) {
        self.voices.retain(|(playing, player)| *playing != cue && !player.empty());
        if self.voices.len() >= MOST_VOICES {
            let oldest_effect = self.voices.iter().position(|(cue, _)| !cue.is_jingle());
            self.voices.remove(oldest_effect.unwrap_or(0));
        }
        let voice = start(self.device.mixer(), &self.soundtrack, cue.into(), false);
        self.voices.extend(voice.map(|player| (cue, player)));
    }

    /// Silence pauses the tune, so that it goes on from where it was if it is asked for next.
    pub fn keep_playing(&mut self, tune: Option<Tune>) {
        if let Some(tune) =
            tune.filter(|&tune| self.music.as_ref().is_none_or(|(playing, _)| *playing != tune))
        {
            self.music = start(self.device.mixer(), &self.soundtrack, tune.into(), true)
                .map(|player| (tune, player));
        }
        let Some((_, player)) = &self.music else { return };
        let has_jingle = self.voices.iter().any(|(cue, voice)| cue.is_jingle() && !voice.empty());
        player.set_volume(if has_jingle { VOLUME_UNDER_A_JINGLE } else { VOLUME });
        if tune.is_some() { player.play() } else { player.pause() }
    }
}

fn start(mixer: &Mixer, soundtrack: &Soundtrack, name: &str, loops: bool) -> Option<Player> {
    let player = Player::connect_new(mixer);
    player.set_volume(VOLUME);
    match soundtrack.0.get(name)? {
        Recording::Score(score) => player.append(Chip(Synth::new(score.clone()))),
        Recording::Sampled(bytes, file) => match Decoder::new(Cursor::new(bytes.clone())) {
            Ok(sound) if loops => player.append(sound.repeat_infinite()),
            Ok(sound) => player.append(sound),
            Err(error) => eprintln!(
                "{}",
                Problem::in_file(file, format!("{error}; save it as WAV or Ogg Vorbis"))
            ),
        },
    }
    Some(player)
}

/// The synthesizer as something that rodio can play.
struct Chip(Synth);

impl Iterator for Chip {
    type Item = f32;
    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Chip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
