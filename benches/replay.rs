//! How fast a replay is verified, loaded as a save, and sought in.
//! Run with `cargo bench --bench replay`.

use std::sync::LazyLock;

use divan::Bencher;
use divan::counter::ItemsCount;
use eaglekeep::{Bot, Content, Mode, Outcome, Pack, Replay, Run, Setup, Timeline};

fn main() {
    divan::main();
}

/// From the bytes of the file to the report. An item is a tick.
#[divan::bench(args = [Mode::Dungeon, Mode::Depths], sample_count = 20)]
fn verify_a_won_run(bencher: Bencher, mode: Mode) {
    let mut setup = Setup::default();
    setup.invincible = true;
    let content = Content::load(&Pack::built_in(), mode).unwrap();
    let mut run = Run::start(&content, setup).unwrap();
    let mut bot = Bot::new(&run);
    while run.outcome() == Outcome::Running {
        run.step(bot.input(&run));
    }
    assert_eq!(run.outcome(), Outcome::Won);
    let file = run.replay().to_bytes();
    bencher
        .counter(ItemsCount::new(run.report().ticks))
        .bench(|| Replay::from_bytes(&file).and_then(|replay| replay.verify()).unwrap());
}

const HALF_HOUR_TICKS: u32 = 30 * 60 * 60;

/// Thirty minutes of survival by a bot that cannot be hurt.
static HALF_HOUR: LazyLock<Replay> = LazyLock::new(|| {
    let mut setup = Setup::default();
    setup.invincible = true;
    let content = Content::load(&Pack::built_in(), Mode::Survival).unwrap();
    let mut run = Run::start(&content, setup).unwrap();
    let mut bot = Bot::new(&run);
    for _ in 0..HALF_HOUR_TICKS {
        run.step(bot.input(&run));
    }
    assert_eq!(run.report().ticks, HALF_HOUR_TICKS);
    run.replay()
});

/// A save is loaded by reading its file and playing it back.
#[divan::bench(sample_count = 3)]
fn load_a_half_hour_save(bencher: Bencher) {
    let file = HALF_HOUR.to_bytes();
    bencher.bench(|| Replay::from_bytes(&file).and_then(|replay| replay.verify()).unwrap());
}

/// Each sample seeks to another tick, after the viewer's scan has finished.
#[divan::bench(sample_count = 300, sample_size = 1)]
fn seek_in_a_half_hour(bencher: Bencher) {
    let (mut timeline, _) = Timeline::new(HALF_HOUR.clone());
    while timeline.scan_ahead() {}
    let mut tick = 0;
    bencher.bench_local(|| {
        tick = (tick + 41_257) % HALF_HOUR_TICKS;
        timeline.start_seek(tick);
        while timeline.continue_seek().unwrap().is_none() {}
    });
}
