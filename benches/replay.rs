//! How fast a won dungeon is verified. Run with `cargo bench --bench replay`.

use divan::Bencher;
use divan::counter::ItemsCount;
use eaglekeep::{Bot, Content, Mode, Outcome, Pack, Replay, Run, Setup};

fn main() {
    divan::main();
}

/// From the bytes of the file to the report. An item is a tick.
#[divan::bench(args = [1, 2, 3])]
fn verify_a_won_dungeon(bencher: Bencher, seed: u64) {
    let mut setup = Setup::default();
    setup.seed = seed;
    let content = Content::load(&Pack::built_in(), Mode::Dungeon).unwrap();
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
