//! Plays a song as a stream of mono samples, like an 8-bit sound chip.

use std::f32::consts::TAU;
use std::sync::Arc;

use crate::content::music::{Note, Pitch, Song, Voice, Waveform};

pub(crate) const SAMPLE_RATE: u32 = 44_100;
const SAMPLE_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;

const PULSE_LEVEL: f32 = 0.11;
const TRIANGLE_LEVEL: f32 = 0.15;
const NOISE_LEVEL: f32 = 0.11;

/// Pitch and envelope cost more than a waveform does, so they are worked out only this often.
const CONTROL_SAMPLES: u32 = 16;
/// Every note rises from silence and returns to it, so neither a note nor a loop can click.
const ATTACK_SAMPLES: f32 = 64.0;
const RELEASE_SAMPLES: f32 = 176.0;
/// Time for the filter to settle after the last note.
const TAIL_SAMPLES: u32 = SAMPLE_RATE / 25;

const MAX_HERTZ: f32 = 8_000.0;
const NOISE_SHIFTS_PER_CYCLE: f32 = 16.0;
/// Starts a metallic cycle with about as many ones as zeros; most seeds give an uneven one.
const NOISE_SEED: u16 = 0x4a95;

/// An iterator of samples. It never ends if the song loops.
pub(crate) struct Synth {
    song: Arc<Song>,
    channels: Vec<Channel>,
    filter: Filter,
    position: u32,
    length: u32,
}

impl Synth {
    pub fn new(song: Arc<Song>) -> Synth {
        let steps = |voice: &Voice| voice.notes.iter().map(|note| note.steps).sum();
        let longest = song.voices().iter().map(steps).max().unwrap_or(0);
        Synth {
            channels: vec![Channel::default(); song.voices().len()],
            filter: Filter::default(),
            position: 0,
            length: sample_of_step(&song, longest),
            song,
        }
    }
}

impl Iterator for Synth {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.position == self.length && self.song.loops() {
            self.position = 0;
            self.channels.fill(Channel::default());
        }
        if self.position == self.length + TAIL_SAMPLES {
            return None;
        }
        let mut mix = 0.0;
        for (channel, voice) in self.channels.iter_mut().zip(self.song.voices()) {
            mix += channel.sample(&self.song, voice, self.position);
        }
        self.position += 1;
        Some(self.filter.apply(mix * self.song.gain()).clamp(-1.0, 1.0))
    }
}

/// Rounding from the start of the song, not note by note, keeps the voices together.
fn sample_of_step(song: &Song, step: u32) -> u32 {
    (f64::from(step) * song.step_seconds() * f64::from(SAMPLE_RATE)).round() as u32
}

/// One voice's progress through its notes.
#[derive(Clone, Default)]
struct Channel {
    next_note: usize,
    next_step: u32,
    next_start: u32,
    tone: Option<Tone>,
}

impl Channel {
    fn sample(&mut self, song: &Song, voice: &Voice, position: u32) -> f32 {
        if position == self.next_start
            && let Some(note) = voice.notes.get(self.next_note)
        {
            self.next_note += 1;
            self.next_step += note.steps;
            self.next_start = sample_of_step(song, self.next_step);
            let samples = self.next_start - position;
            self.tone = note.pitch.map(|pitch| Tone::new(*note, pitch, samples));
        }
        self.tone.as_mut().map_or(0.0, |tone| tone.sample(voice.wave))
    }
}

/// A note that is being played.
#[derive(Clone)]
struct Tone {
    note: Note,
    pitch: Pitch,
    age: u32,
    length: u32,
    volume: f32,
    phase: f32,
    cycles_per_sample: f32,
    noise_register: u16,
}

impl Tone {
    fn new(note: Note, pitch: Pitch, samples: u32) -> Tone {
        Tone {
            note,
            pitch,
            age: 0,
            length: samples.min((samples as f32 * note.instrument.gate) as u32),
            volume: 0.0,
            phase: 0.0,
            cycles_per_sample: 0.0,
            noise_register: NOISE_SEED,
        }
    }

    fn sample(&mut self, wave: Waveform) -> f32 {
        if self.age == self.length {
            return 0.0;
        }
        if self.age.is_multiple_of(CONTROL_SAMPLES) {
            self.update_pitch_and_volume();
        }
        let attack = self.age as f32 / ATTACK_SAMPLES;
        self.age += 1;
        let release = (self.length - self.age) as f32 / RELEASE_SAMPLES;
        let level = match wave {
            Waveform::Pulse => PULSE_LEVEL * self.pulse(),
            Waveform::Triangle => TRIANGLE_LEVEL * self.triangle(),
            Waveform::Noise => NOISE_LEVEL * self.noise(),
        };
        level * self.volume * attack.min(release).min(1.0)
    }

    fn update_pitch_and_volume(&mut self) {
        let instrument = &self.note.instrument;
        let seconds = self.age as f32 * SAMPLE_SECONDS;
        let duration = self.length as f32 * SAMPLE_SECONDS;
        let vibrato = instrument.vibrato_semitones
            * (seconds / instrument.vibrato_onset_seconds).min(1.0)
            * (TAU * instrument.vibrato_hertz * seconds).sin();
        let sweep = instrument.sweep_semitones_per_second * seconds;
        let key = self.pitch.key_at(seconds, duration) + vibrato + sweep;
        let hertz = 440.0 * ((key - 69.0) / 12.0).exp2();
        self.cycles_per_sample = hertz.clamp(1.0, MAX_HERTZ) * SAMPLE_SECONDS;
        self.volume = instrument.volume_at(seconds);
    }

    fn advance(&mut self) -> f32 {
        self.phase = wrap(self.phase + self.cycles_per_sample);
        self.phase
    }

    /// The difference of two saws is a pulse with no offset, whatever its duty.
    fn pulse(&mut self) -> f32 {
        let phase = self.advance();
        let lagging = wrap(phase + 1.0 - self.note.instrument.duty);
        saw(lagging, self.cycles_per_sample) - saw(phase, self.cycles_per_sample)
    }

    fn triangle(&mut self) -> f32 {
        1.0 - 4.0 * (wrap(self.advance() + 0.25) - 0.5).abs()
    }

    /// A 15-bit shift register, averaged over the sample so that its edges do not alias.
    fn noise(&mut self) -> f32 {
        let tap = if self.note.instrument.metallic { 6 } else { 1 };
        let level = |register: u16| f32::from(register & 1) * 2.0 - 1.0;
        let shifts = self.cycles_per_sample * NOISE_SHIFTS_PER_CYCLE;
        let mut remaining = shifts;
        let mut sum = 0.0;
        while self.phase + remaining >= 1.0 {
            let held = 1.0 - self.phase;
            sum += held * level(self.noise_register);
            remaining -= held;
            self.phase = 0.0;
            let feedback = (self.noise_register ^ (self.noise_register >> tap)) & 1;
            self.noise_register = (self.noise_register >> 1) | (feedback << 14);
        }
        self.phase += remaining;
        (sum + remaining * level(self.noise_register)) / shifts
    }
}

fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// A rising saw whose drop is rounded over two samples (PolyBLEP), which removes most aliasing.
fn saw(phase: f32, cycles_per_sample: f32) -> f32 {
    let after_drop = (1.0 - phase / cycles_per_sample).max(0.0);
    let before_drop = (1.0 - (1.0 - phase) / cycles_per_sample).max(0.0);
    2.0 * phase - 1.0 + after_drop * after_drop - before_drop * before_drop
}

/// Softens the top octave and removes the DC offset that slow noise leaves.
#[derive(Default)]
struct Filter {
    smoothed: f32,
    offset: f32,
}

impl Filter {
    /// About 7 kHz.
    const SMOOTHING: f32 = 0.62;
    /// About 20 Hz.
    const DC_REMOVAL: f32 = 0.003;
    /// Keeps a long rest from decaying into subnormal numbers, which are slow.
    const FLOOR: f32 = 1e-12;

    fn apply(&mut self, sample: f32) -> f32 {
        self.smoothed += (sample + Self::FLOOR - self.smoothed) * Self::SMOOTHING;
        self.offset += (self.smoothed - self.offset) * Self::DC_REMOVAL;
        self.smoothed - self.offset
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::LazyLock;

    use super::*;

    const SECOND: usize = SAMPLE_RATE as usize;
    const SILENCE: f32 = 0.001;

    struct Cue {
        name: String,
        loops: bool,
        length: usize,
        /// A loop runs on for a second into its next pass.
        samples: Vec<f32>,
    }

    static CUES: LazyLock<Vec<Cue>> = LazyLock::new(|| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/resources/sound");
        let render = |file: fs::DirEntry| {
            let name = file.file_name().display().to_string();
            let text = fs::read_to_string(file.path()).unwrap();
            let song = Song::parse(&text).unwrap_or_else(|error| panic!("{name}:{error}"));
            let loops = song.loops();
            let synth = Synth::new(Arc::new(song));
            let length = synth.length as usize;
            let samples = synth.take(length + SECOND).collect();
            Cue { name, loops, length, samples }
        };
        let cues: Vec<Cue> =
            fs::read_dir(folder).unwrap().map(Result::unwrap).map(render).collect();
        assert!(!cues.is_empty());
        cues
    });

    fn play(text: &str) -> impl Iterator<Item = f32> + Send + use<> {
        Synth::new(Arc::new(Song::parse(text).unwrap()))
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, s| peak.max(s.abs()))
    }

    fn energy(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample * sample).sum()
    }

    fn strength_at(hertz: f32, samples: &[f32]) -> f32 {
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (index, sample) in samples.iter().enumerate() {
            let angle = TAU * hertz * index as f32 * SAMPLE_SECONDS;
            real += sample * angle.cos();
            imaginary += sample * angle.sin();
        }
        f32::hypot(real, imaginary)
    }

    #[test]
    fn notes_sound_at_concert_pitch() {
        for voice in ["pulse1", "triangle"] {
            for (note, hertz) in [("a2", 110), ("a4", 440), ("c6", 1046)] {
                let samples: Vec<f32> = play(&format!("step 1000\n{voice} {note}")).collect();
                let rises = |pair: &&[f32]| pair[0] < 0.01 && pair[1] >= 0.01;
                let cycles = samples.windows(2).filter(rises).count();
                assert!(cycles.abs_diff(hertz) <= 1, "{voice} {note}: {cycles} Hz");
            }
        }
    }

    #[test]
    fn a_high_pulse_has_no_loud_alias() {
        let samples: Vec<f32> = play("step 1000\npulse1 a6").collect();
        let folded_25th_harmonic = SAMPLE_RATE as f32 - 25.0 * 1760.0;
        let alias = strength_at(folded_25th_harmonic, &samples);
        assert!(alias < strength_at(1760.0, &samples) / 1000.0);
    }

    #[test]
    fn a_loop_sounds_like_its_notes_written_out() {
        let tune = "tempo 150\npattern tune c4:2 g4 e4:1\n";
        let looped = play(&format!("{tune}loop\npulse1 $tune"));
        let written = play(&format!("{tune}pulse1 $tune*4"));
        assert!(looped.take(2 * SECOND).eq(written.take(2 * SECOND)));
    }

    #[test]
    fn extreme_songs_stay_in_range() {
        for sweep in [-2000, 2000] {
            let text = format!(
                "step 1\ngain 800\ninstrument wild duty=5 vibrato=1200 sweep={sweep}\n\
                 instrument curt gate=1\npattern all @wild c0:999 b8 @curt c4:1\n\
                 pulse1 $all\npulse2 $all\ntriangle $all\nnoise $all"
            );
            assert!(play(&text).all(|sample| (-1.0..=1.0).contains(&sample)));
        }
    }

    #[test]
    fn every_cue_is_audible_and_leaves_room_for_others() {
        for cue in CUES.iter() {
            let ceiling = if cue.loops { 0.38 } else { 0.47 };
            let peak = peak(&cue.samples);
            let loudness = (energy(&cue.samples) / cue.samples.len() as f32).sqrt();
            assert!(peak < ceiling, "{} peaks at {peak}", cue.name);
            assert!(loudness > 0.015, "{} averages {loudness}", cue.name);
        }
    }

    #[test]
    fn no_cue_has_a_dc_offset() {
        for cue in CUES.iter() {
            let mean = cue.samples.iter().sum::<f32>() / cue.samples.len() as f32;
            assert!(mean.abs() < SILENCE, "{} is off by {mean}", cue.name);
        }
    }

    #[test]
    fn no_two_cues_render_alike() {
        fn opening(cue: &Cue) -> &[f32] {
            &cue.samples[..cue.length.min(SECOND / 2)]
        }
        for (index, one) in CUES.iter().enumerate() {
            for other in &CUES[..index] {
                let (a, b) = (opening(one), opening(other));
                let shared: f32 = a.iter().zip(b).map(|(a, b)| a * b).sum();
                let similarity = shared.abs() / (energy(a) * energy(b)).sqrt();
                assert!(similarity < 0.8, "{} is like {}", one.name, other.name);
            }
        }
    }

    #[test]
    fn one_shots_start_and_end_at_silence() {
        for cue in CUES.iter().filter(|cue| !cue.loops) {
            let ending = &cue.samples[cue.samples.len() - 100..];
            assert!(cue.samples.len() < cue.length + SECOND, "{}", cue.name);
            assert!(cue.samples[0].abs() < SILENCE, "{}", cue.name);
            assert!(peak(ending) < SILENCE, "{}", cue.name);
        }
    }

    #[test]
    fn no_loop_clicks_or_pauses_at_its_seam() {
        for cue in CUES.iter().filter(|cue| cue.loops) {
            let seam = &cue.samples[cue.length - 2..cue.length + 2];
            let smooth = |pair: &[f32]| (pair[1] - pair[0]).abs() < 0.01;
            assert!(seam.windows(2).all(smooth), "{}: {seam:?}", cue.name);
            let restart = &cue.samples[cue.length..][..SECOND / 100];
            assert!(peak(restart) > 0.02, "{} restarts late", cue.name);
        }
    }
}
