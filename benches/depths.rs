//! How long it takes to generate a floor of the Depths.

use std::time::Instant;

use eaglekeep::{Content, Mode, Pack, Problems, Run, Setup};

const SEEDS: u64 = 1000;
const FLOORS: f64 = 5.0;

fn main() -> Result<(), Problems> {
    let content = Content::load(&Pack::built_in(), Mode::Depths)?;
    let mut times = Vec::new();
    for seed in 0..SEEDS {
        let mut setup = Setup::default();
        setup.seed = seed;
        let start = Instant::now();
        std::hint::black_box(Run::start(&content, setup)?);
        times.push(1000.0 * start.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("a floor: {:.2} ms in the median run", median / FLOORS);
    println!("all five floors of the slowest of {SEEDS} seeds: {slowest:.2} ms");
    Ok(())
}
