//! What the real window plays, recorded from a private PulseAudio.

use std::io::Read;
use std::process::Stdio;

use crate::desktop::Desktop;
use crate::game_window::{Game, Window};
use crate::support::{Running, eventually, signal, wait_until};

/// The recording is read a tenth of a second at a time.
const SLICE_SAMPLES: usize = 2205;
const MIN_PEAK: i16 = 500;

struct SoundServer {
    recorder: Running,
    server: Running,
}

impl SoundServer {
    fn start(desktop: &Desktop) -> Self {
        let socket = desktop.sound_socket().display().to_string();
        let module = format!("module-native-protocol-unix auth-anonymous=1 socket={socket}");
        let line = "pulseaudio -n --exit-idle-time=-1 -L module-null-sink -L";
        let server = Running::quietly(desktop.sandbox.tool(line).arg(module));
        let client = |line| {
            let mut client = desktop.sandbox.tool(line);
            client.env("PULSE_SERVER", &socket);
            client
        };
        wait_until("the sound server", || client("pactl info").output().unwrap().status.success());
        let line =
            "parec -d null.monitor --format=s16le --rate=22050 --channels=1 --latency-msec=50";
        Self { recorder: Running::quietly(client(line).stdout(Stdio::piped())), server }
    }

    /// The pitch in hertz of the next slice, or None if it is silent.
    fn next_pitch(&mut self) -> Option<usize> {
        let mut bytes = [0; 2 * SLICE_SAMPLES];
        self.recorder.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
        let samples: Vec<_> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let cycles = samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
        samples.iter().any(|&sample| sample > MIN_PEAK).then_some(10 * cycles)
    }

    /// Listens until a tone has been heard for some tenths of a second. A busy machine leaves gaps.
    #[track_caller]
    fn wait_for_tone(&mut self, hertz: usize, tenths: usize) {
        let mut heard = 0;
        wait_until(&format!("a tone of {hertz} Hz"), || {
            let pitches = (0..5).filter_map(|_| self.next_pitch());
            heard += pitches.filter(|pitch| pitch.abs_diff(hertz) <= 10).count();
            heard >= tenths
        });
    }
}

/// Writes half a second of a tone into the pack, at a rate that is not the device's.
fn write_tone(desktop: &Desktop, file: &str, hertz: usize) {
    std::fs::create_dir_all(desktop.sandbox.path("pack/resources/sound")).unwrap();
    let tone = format!("synth 0.5 sine {hertz} vol 0.5");
    let line = format!("sox -n -r 32000 -c 2 -b 16 pack/resources/sound/{file} {tone}");
    assert!(desktop.sandbox.tool(&line).output().unwrap().status.success());
}

#[test]
#[ignore = "needs PulseAudio; run scripts/test --all"]
fn the_built_in_tune_is_heard() {
    let desktop = Desktop::new();
    let mut sound = SoundServer::start(&desktop);
    assert_eq!(sound.next_pitch(), None);
    let game = Game::start(&mut desktop.game("play dungeon"));
    eventually("music", || (0..5).find_map(|_| sound.next_pitch()));
    assert_eq!(game.errors(), "");
}

#[test]
#[ignore = "needs PulseAudio; run scripts/test --all"]
fn ogg_and_wav_tunes_loop_at_their_pitch() {
    for file in ["dungeon.ogg", "dungeon.wav"] {
        let desktop = Desktop::new();
        write_tone(&desktop, file, 440);
        let mut sound = SoundServer::start(&desktop);
        let _game = Game::start(&mut desktop.game("play dungeon --pack pack"));
        sound.wait_for_tone(440, 20);
    }
}

#[test]
#[ignore = "needs PulseAudio; run scripts/test --all"]
fn an_ogg_effect_plays_at_its_pitch() {
    let desktop = Desktop::new();
    write_tone(&desktop, "sword.ogg", 880);
    desktop.sandbox.write(".home/settings.toml", "music_volume = 0");
    let mut sound = SoundServer::start(&desktop);
    let window = Window::open(&desktop, "play dungeon --pack pack");
    eventually("the sword's tone", || {
        window.xdotool("key z");
        (0..10).filter_map(|_| sound.next_pitch()).find(|pitch| pitch.abs_diff(880) <= 10)
    });
}

#[test]
#[ignore = "needs PulseAudio; run scripts/test --all"]
fn sound_returns_with_the_device_and_each_loss_prints_one_line() {
    let desktop = Desktop::new();
    write_tone(&desktop, "dungeon.ogg", 440);
    let game = Game::start(&mut desktop.game("play dungeon --pack pack"));
    for (warnings, signal_name) in [(1, "TERM"), (2, "KILL"), (3, "TERM")] {
        wait_until("a warning", || game.errors().lines().count() >= warnings);
        let mut sound = SoundServer::start(&desktop);
        sound.wait_for_tone(440, 10);
        let warning = "There is no sound device, so the game is silent until there is one.\n";
        assert_eq!(game.errors(), warning.repeat(warnings));
        signal(&sound.server.0, signal_name);
        sound.server.0.wait().unwrap();
    }
    signal(&game.process.0, "TERM");
    game.wait_for_exit();
}
