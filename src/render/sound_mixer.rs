//! Decides which tune and cues play, and how loudly. Each platform supplies the `Playback`.

use super::{Cue, Tune};
use crate::content::{SoundAsset, Soundtrack};

/// So that a busy moment is not much louder than a quiet one.
const MAX_VOICES: usize = 4;
const VOLUME: f32 = 0.6;
const VOLUME_DURING_JINGLE: f32 = 0.08;

/// One sound on a platform's sound device. Dropping it stops the sound.
pub(crate) trait Playback: Sized {
    type Device;

    fn start(device: &Self::Device, sound: &SoundAsset, volume: f32, loops: bool) -> Option<Self>;
    fn is_finished(&self) -> bool;
    fn set_volume(&mut self, volume: f32);
    fn set_paused(&mut self, is_paused: bool);
    /// Called once a frame, for a device that has no thread of its own to make samples on.
    fn refill(&mut self) {}
}

pub(crate) struct SoundMixer<P: Playback> {
    device: Option<P::Device>,
    soundtrack: Soundtrack,
    music: Option<(Tune, P)>,
    /// Oldest first.
    voices: Vec<(Cue, P)>,
}

impl<P: Playback> SoundMixer<P> {
    /// It is silent until it has a device.
    pub fn new(soundtrack: Soundtrack) -> Self {
        Self { device: None, soundtrack, music: None, voices: Vec::new() }
    }

    pub fn set_device(&mut self, device: Option<P::Device>) {
        self.device = device;
        self.music = None;
        self.voices.clear();
    }

    pub fn set_soundtrack(&mut self, soundtrack: Soundtrack) {
        self.soundtrack = soundtrack;
        self.music = None;
    }

    /// `percent` is the effects volume option.
    pub fn play_cue(&mut self, cue: Cue, percent: u16) {
        self.voices.retain(|(playing, voice)| *playing != cue && !voice.is_finished());
        if self.voices.len() >= MAX_VOICES {
            let oldest_effect = self.voices.iter().position(|(cue, _)| !cue.is_jingle());
            self.voices.remove(oldest_effect.unwrap_or(0));
        }
        if let Some(voice) = self.start(cue.into(), VOLUME * gain(percent), false) {
            self.voices.push((cue, voice));
        }
    }

    /// Call it once a frame. None pauses the tune, which resumes from the same place if it is the
    /// next tune to play. `percent` is the music volume option.
    pub fn update(&mut self, tune: Option<Tune>, percent: u16) {
        for (_, voice) in &mut self.voices {
            voice.refill();
        }
        if let Some(tune) = tune
            && self.music.as_ref().is_none_or(|(playing, _)| *playing != tune)
        {
            self.music = self.start(tune.into(), 0.0, true).map(|music| (tune, music));
        }
        let Some((_, music)) = &mut self.music else { return };
        let has_jingle =
            self.voices.iter().any(|(cue, voice)| cue.is_jingle() && !voice.is_finished());
        let volume = if has_jingle { VOLUME_DURING_JINGLE } else { VOLUME };
        music.set_volume(volume * gain(percent));
        music.set_paused(tune.is_none());
        music.refill();
    }

    fn start(&self, name: &str, volume: f32, loops: bool) -> Option<P> {
        P::start(self.device.as_ref()?, self.soundtrack.0.get(name)?, volume, loops)
    }
}

/// Squared, so that each step of the option sounds about as large as the last.
fn gain(percent: u16) -> f32 {
    (f32::from(percent) / 100.0).powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Pack;

    #[derive(Default)]
    struct FakePlayback {
        volume: f32,
        is_paused: bool,
        is_finished: bool,
        frames: u32,
    }

    impl Playback for FakePlayback {
        type Device = ();

        fn start(_: &(), _: &SoundAsset, volume: f32, _: bool) -> Option<Self> {
            Some(Self { volume, ..Self::default() })
        }

        fn is_finished(&self) -> bool {
            self.is_finished
        }

        fn set_volume(&mut self, volume: f32) {
            self.volume = volume;
        }

        fn set_paused(&mut self, is_paused: bool) {
            self.is_paused = is_paused;
        }

        fn refill(&mut self) {
            self.frames += u32::from(!self.is_paused);
        }
    }

    fn mixer() -> SoundMixer<FakePlayback> {
        let mut mixer = SoundMixer::new(Soundtrack::load(&Pack::built_in()).unwrap());
        mixer.set_device(Some(()));
        mixer
    }

    fn music_after(mixer: &mut SoundMixer<FakePlayback>, tune: Option<Tune>) -> &FakePlayback {
        mixer.update(tune, 100);
        &mixer.music.as_ref().unwrap().1
    }

    #[test]
    fn a_fifth_cue_replaces_the_oldest_effect_and_a_repeated_cue_replaces_itself() {
        let mut mixer = mixer();
        for cue in [Cue::Secret, Cue::Sword, Cue::Arrow, Cue::Blast, Cue::Key, Cue::Blast] {
            mixer.play_cue(cue, 100);
        }
        let cues: Vec<Cue> = mixer.voices.iter().map(|(cue, _)| *cue).collect();
        assert_eq!(cues, [Cue::Secret, Cue::Arrow, Cue::Key, Cue::Blast]);
    }

    #[test]
    fn the_music_is_quiet_only_while_a_jingle_plays() {
        let mut mixer = mixer();
        mixer.play_cue(Cue::Sword, 100);
        assert_eq!(music_after(&mut mixer, Some(Tune::Dungeon)).volume, VOLUME);
        mixer.play_cue(Cue::Secret, 100);
        assert_eq!(music_after(&mut mixer, Some(Tune::Dungeon)).volume, VOLUME_DURING_JINGLE);
        mixer.voices[1].1.is_finished = true;
        assert_eq!(music_after(&mut mixer, Some(Tune::Dungeon)).volume, VOLUME);
    }

    #[test]
    fn a_paused_tune_resumes_and_another_tune_starts_from_its_beginning() {
        let mut mixer = mixer();
        let tunes = [Some(Tune::Dungeon), None, Some(Tune::Dungeon), None, Some(Tune::Boss)];
        assert_eq!(tunes.map(|tune| music_after(&mut mixer, tune).frames), [1, 1, 2, 2, 1]);
    }
}
