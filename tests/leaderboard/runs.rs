//! Replays to post: honest ones, and ones that were tampered with.

use std::io::Write;

use eaglekeep::{Bot, Content, Input, Mode, Outcome, Pack, Run, Setup};
use serde_json::Value;

pub fn start(pack: &Pack, mode: Mode, adjust: impl FnOnce(&mut Setup)) -> Run {
    let mut setup = Setup::default();
    adjust(&mut setup);
    Run::start(&Content::load(pack, mode).unwrap(), setup).unwrap()
}

/// The bot chooses the inputs, and the run takes them as a player's.
pub fn play(mut run: Run, ticks: u32) -> Run {
    let mut bot = Bot::new(&run);
    for _ in 0..ticks {
        if run.outcome() == Outcome::Running {
            run.step(bot.input(&run));
        }
    }
    run
}

pub fn survival(seed: u64, ticks: u32) -> Run {
    play(start(&Pack::built_in(), Mode::Survival, |setup| setup.seed = seed), ticks)
}

/// A run that scores nothing, so that fewer ticks rank higher.
pub fn idle(seed: u64, ticks: u32) -> Vec<u8> {
    idle_on(&Content::load(&Pack::built_in(), Mode::Survival).unwrap(), seed, ticks)
}

pub fn idle_on(content: &Content, seed: u64, ticks: u32) -> Vec<u8> {
    let mut setup = Setup::default();
    setup.seed = seed;
    let mut run = Run::start(content, setup).unwrap();
    for _ in 0..ticks {
        run.step(Input::default());
    }
    file(&run)
}

pub fn on_waves(title: &str, waves: &str, seed: u64) -> Vec<u8> {
    let pack = Pack::built_in().with_file("waves/default.txt", waves);
    let run = play(start(&pack, Mode::Survival, |setup| setup.seed = seed), 200);
    edited(&file(&run), |replay| replay["title"] = title.into())
}

pub fn file(run: &Run) -> Vec<u8> {
    run.replay().to_bytes()
}

pub fn unpacked(file: &[u8]) -> Value {
    serde_json::from_reader(flate2::read::GzDecoder::new(file)).unwrap()
}

pub fn edited(file: &[u8], edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut replay = unpacked(file);
    edit(&mut replay);
    packed(replay.to_string().as_bytes())
}

pub fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}
