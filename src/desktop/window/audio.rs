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
use crate::render::{Cue, Playback, SAMPLE_RATE, SoundMixer, Synth, Tune};

pub(super) struct AudioPlayer {
    /// Receives a mixer each time that the device opens, and None each time that it is lost.
    device: Receiver<Option<Mixer>>,
    sounds: SoundMixer<Player>,
}

impl AudioPlayer {
    pub fn open(soundtrack: Soundtrack) -> Self {
        Self::new(audio_device::keep_open(), soundtrack)
    }

    fn new(device: Receiver<Option<Mixer>>, soundtrack: Soundtrack) -> Self {
        Self { device, sounds: SoundMixer::new(soundtrack) }
    }

    fn poll_device(&mut self) {
        if let Some(mixer) = self.device.try_iter().last() {
            self.sounds.set_device(mixer);
        }
    }

    pub fn set_soundtrack(&mut self, soundtrack: Soundtrack) {
        self.sounds.set_soundtrack(soundtrack);
    }

    pub fn play_cue(&mut self, cue: Cue, settings: &Settings) {
        self.poll_device();
        self.sounds.play_cue(cue, settings.effects_volume.get());
    }

    /// None pauses the tune.
    pub fn update_music(&mut self, tune: Option<Tune>, settings: &Settings) {
        self.poll_device();
        self.sounds.update(tune, settings.music_volume.get());
    }
}

impl Playback for Player {
    type Device = Mixer;

    fn start(mixer: &Mixer, sound: &SoundAsset, volume: f32, loops: bool) -> Option<Self> {
        let (player, output) = Player::new();
        player.set_volume(volume);
        match sound {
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

    fn is_finished(&self) -> bool {
        self.empty()
    }

    fn set_volume(&mut self, volume: f32) {
        Player::set_volume(self, volume);
    }

    fn set_paused(&mut self, is_paused: bool) {
        if is_paused { self.pause() } else { self.play() }
    }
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
            settings.music_volume.add_clamped(music - 100);
            settings.effects_volume.add_clamped(effects - 100);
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
