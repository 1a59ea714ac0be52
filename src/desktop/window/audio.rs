//! Plays tunes and cues on the sound device, if there is one.

use std::io::Cursor;
use std::num::NonZero;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use rodio::mixer::Mixer;
use rodio::{ChannelCount, Decoder, Player, SampleRate, Source};

use super::audio_device;
use crate::content::{Problem, SoundAsset, Soundtrack};
use crate::profile::Settings;
use crate::render::{Cue, SAMPLE_RATE, Synth, Tune};

/// So that a busy moment is not much louder than a quiet one.
const MAX_VOICES: usize = 4;
const VOLUME: f32 = 0.6;
const VOLUME_DURING_JINGLE: f32 = 0.08;

pub(super) struct AudioPlayer {
    /// Receives a mixer each time that the device opens, and None each time that it is lost.
    device: Receiver<Option<Mixer>>,
    mixer: Option<Mixer>,
    soundtrack: Soundtrack,
    music: Option<(Tune, Player)>,
    /// Oldest first.
    voices: Vec<(Cue, Player)>,
}

impl AudioPlayer {
    pub fn open(soundtrack: Soundtrack) -> Self {
        Self::new(audio_device::keep_open(), soundtrack)
    }

    fn new(device: Receiver<Option<Mixer>>, soundtrack: Soundtrack) -> Self {
        Self { device, mixer: None, soundtrack, music: None, voices: Vec::new() }
    }

    fn poll_device(&mut self) {
        if let Some(mixer) = self.device.try_iter().last() {
            self.mixer = mixer;
            self.music = None;
            self.voices.clear();
        }
    }

    pub fn set_soundtrack(&mut self, soundtrack: Soundtrack) {
        self.soundtrack = soundtrack;
        self.music = None;
    }

    pub fn play_cue(&mut self, cue: Cue, settings: &Settings) {
        self.poll_device();
        self.voices.retain(|(playing, player)| *playing != cue && !player.empty());
        if self.voices.len() >= MAX_VOICES {
            let oldest_effect = self.voices.iter().position(|(cue, _)| !cue.is_jingle());
            self.voices.remove(oldest_effect.unwrap_or(0));
        }
        let volume = VOLUME * gain(settings.effects_volume.get());
        let voice = self.start(cue.into(), volume, false);
        self.voices.extend(voice.map(|player| (cue, player)));
    }

    /// None pauses the tune. It resumes from the same place if it is the next tune to play.
    pub fn update_music(&mut self, tune: Option<Tune>, settings: &Settings) {
        self.poll_device();
        if let Some(tune) = tune
            && self.music.as_ref().is_none_or(|(playing, _)| *playing != tune)
        {
            self.music = self.start(tune.into(), 0.0, true).map(|player| (tune, player));
        }
        let Some((_, player)) = &self.music else { return };
        let has_jingle = self.voices.iter().any(|(cue, voice)| cue.is_jingle() && !voice.empty());
        let volume = if has_jingle { VOLUME_DURING_JINGLE } else { VOLUME };
        player.set_volume(volume * gain(settings.music_volume.get()));
        if tune.is_some() { player.play() } else { player.pause() }
    }

    fn start(&self, name: &str, volume: f32, loops: bool) -> Option<Player> {
        let mixer = self.mixer.as_ref()?;
        let (player, output) = Player::new();
        player.set_volume(volume);
        match self.soundtrack.0.get(name)? {
            SoundAsset::Song(song) => player.append(Samples::of_synth(Synth::new(song.clone()))),
            SoundAsset::Sampled(bytes, file) => {
                let bytes = Cursor::new(bytes.clone());
                let decoded = if loops {
                    Decoder::new_looped(bytes).map(Samples::of_decoder)
                } else {
                    Decoder::new(bytes).map(Samples::of_decoder)
                };
                match decoded {
                    Ok(samples) => player.append(samples),
                    Err(error) => {
                        let message = format!("{error}; save it as WAV or Ogg Vorbis");
                        eprintln!("{}", Problem::in_file(file, message));
                    }
                }
            }
        }
        // This comes last, so that the mixer reads the sound's own rate for its first samples.
        mixer.add(output);
        Some(player)
    }
}

/// Squared, so that each step of the option sounds about as large as the last.
fn gain(percent: u16) -> f32 {
    (f32::from(percent) / 100.0).powi(2)
}

/// A sound with one format throughout. rodio's decoders report each packet as a span of its own,
/// and the mixer treats Vorbis's empty first packet as the end.
struct Samples {
    samples: Box<dyn Iterator<Item = f32> + Send>,
    channels: ChannelCount,
    rate: SampleRate,
}

impl Samples {
    fn of_synth(synth: Synth) -> Self {
        let rate = const { NonZero::new(SAMPLE_RATE).unwrap() };
        Self { channels: ChannelCount::MIN, rate, samples: Box::new(synth) }
    }

    fn of_decoder(decoder: impl Source + Send + 'static) -> Self {
        let (channels, rate) = (decoder.channels(), decoder.sample_rate());
        Self { channels, rate, samples: Box::new(decoder) }
    }
}

impl Iterator for Samples {
    type Item = f32;
    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Pack;

    /// The loudest sample of half a second out of the mixer.
    fn peak(sound: impl Fn(&mut AudioPlayer)) -> f32 {
        let (mixer, samples) =
            rodio::mixer::mixer(NonZero::<u16>::MIN, NonZero::new(SAMPLE_RATE).unwrap());
        let (sender, device) = std::sync::mpsc::channel();
        sender.send(Some(mixer)).unwrap();
        let mut audio = AudioPlayer::new(device, Soundtrack::load(&Pack::built_in()).unwrap());
        sound(&mut audio);
        samples.take(SAMPLE_RATE as usize / 2).map(f32::abs).fold(0.0, f32::max)
    }

    #[test]
    fn each_volume_option_turns_down_its_own_sounds_and_no_others() {
        let peaks = |music: i32, effects: i32| {
            let mut settings = Settings::default();
            settings.music_volume.turn(music - 100);
            settings.effects_volume.turn(effects - 100);
            [
                peak(|audio| audio.update_music(Some(Tune::Dungeon), &settings)),
                peak(|audio| audio.play_cue(Cue::Sword, &settings)),
            ]
        };
        let [music, effect] = peaks(100, 100);
        assert!(music > 0.05 && effect > 0.05);
        assert_eq!([peaks(0, 100), peaks(100, 0)], [[0.0, effect], [music, 0.0]]);
        assert_eq!(peaks(50, 50), [music / 4.0, effect / 4.0]);
    }
}
