//! Survival's speed with many enemies chasing the hero. Run with `cargo bench --bench survival`.

use std::time::{Duration, Instant};

use eaglekeep::{Content, Direction, Input, Mode, Pack, Run, Setup};

const ENEMY_KINDS: [&str; 7] =
    ["stalfos", "keese", "gel", "goriya", "wallmaster", "fygar", "aquamentus"];
/// Long enough for the banner, twenty seconds of spawning, and the enemies to reach the hero.
const WARM_UP_TICKS: u32 = 2000;
const TIMED_TICKS: u32 = 6000;
const SIZES: [usize; 4] = [500, 1000, 5000, 10_000];
const ROUNDS: usize = 5;

/// The hero runs in a square, so that the flow fields are rebuilt as often as possible.
fn input_at(tick: u32) -> Input {
    let sides = [Direction::Right, Direction::Up, Direction::Left, Direction::Down];
    Input::walk(sides[(tick / 40 % 4) as usize])
}

/// The shipped arena with every barrier gone, and `alive` enemies that pursue from any range.
fn crowded_pack(alive: usize, setting: &str) -> Pack {
    let tiles = include_str!("../maps/tiles.tsx").replace("\"rupee_barrier\"", "\"floor\"");
    let enemies = include_str!("../resources/data/enemies.toml");
    let enemies = enemies
        .replace("range = 128 }", "range = 16384 }")
        .replace("range = 160 }", "range = 16384 }");
    let groups = ENEMY_KINDS
        .iter()
        .enumerate()
        .map(|(index, name)| format!(",{name}:{}", (alive + index) / ENEMY_KINDS.len()));
    Pack::built_in()
        .with_file("maps/tiles.tsx", &tiles)
        .with_file("resources/data/enemies.toml", &enemies)
        .with_file("waves/default.txt", &format!("{setting}D{}", String::from_iter(groups)))
}

fn crowded_run(alive: usize) -> Result<Run, eaglekeep::Problems> {
    let pack = crowded_pack(alive, "relics=off\n");
    let mut setup = Setup::default();
    setup.invincible = true;
    let mut run = Run::start(&Content::load(&pack, Mode::Survival)?, setup)?;
    for tick in 0..WARM_UP_TICKS {
        run.step(input_at(tick));
    }
    assert_eq!(run.report().enemies.len(), alive);
    Ok(run)
}

/// A hero with every relic, among 10,000 enemies. More are waiting, so each one killed is replaced.
fn full_build_run() -> Result<Run, eaglekeep::Problems> {
    let pack = crowded_pack(100_000, "");
    let mut setup = Setup::default();
    setup.invincible = true;
    let mut rows = include_str!("../resources/data/relics.toml").split("[relics.");
    rows.next();
    for row in rows.filter(|row| !row.contains("\nneeds = ")) {
        setup.relics.extend(row.split_once(']').map(|(name, _)| name.into()));
    }
    let mut run = Run::start(&Content::load(&pack, Mode::Survival)?, setup)?;
    for tick in 0..WARM_UP_TICKS {
        run.step(fighting_input_at(tick));
    }
    Ok(run)
}

fn fighting_input_at(tick: u32) -> Input {
    input_at(tick).with_sword().with_dash()
}

/// The mean and the 99th-percentile tick.
fn time(run: &mut Run, input_at: fn(u32) -> Input) -> (Duration, Duration) {
    let timed = (0..TIMED_TICKS).map(|tick| {
        let began = Instant::now();
        run.step(input_at(tick));
        began.elapsed()
    });
    let mut ticks: Vec<_> = timed.collect();
    ticks.sort_unstable();
    (ticks.iter().sum::<Duration>() / TIMED_TICKS, ticks[ticks.len() * 99 / 100])
}

fn main() -> Result<(), eaglekeep::Problems> {
    println!("The median of {ROUNDS} rounds of {TIMED_TICKS} ticks.");
    println!("{:>6} {:>14} {:>10} {:>10}", "alive", "ticks a second", "mean", "99th");
    let runs = SIZES.into_iter().map(crowded_run).collect::<Result<Vec<_>, _>>()?;
    // The sizes take turns, so that a slow period on the machine affects them all equally.
    let turns = [(); ROUNDS]
        .map(|()| runs.iter().map(|run| time(&mut run.clone(), input_at)).collect::<Vec<_>>());
    let mut means = Vec::new();
    for (index, alive) in SIZES.into_iter().enumerate() {
        let mut rounds = turns.each_ref().map(|turn| turn[index]);
        rounds.sort_unstable();
        let (mean, slow) = rounds[ROUNDS / 2];
        println!("{alive:>6} {:>14.0} {mean:>10.1?} {slow:>10.1?}", 1.0 / mean.as_secs_f64());
        means.push(mean);
    }
    let ratio = |few: usize, many: usize| means[many].div_duration_f64(means[few]);
    println!(
        "Ten times the enemies cost {:.1} times as much from 500, and {:.1} from 1000.",
        ratio(0, 2),
        ratio(1, 3)
    );

    let start = full_build_run()?;
    let mut rounds = [(); ROUNDS].map(|()| {
        let mut run = start.clone();
        let times = time(&mut run, fighting_input_at);
        assert!(run.report().enemies.len() > 9900, "the crowd must last for the whole round");
        times
    });
    rounds.sort_unstable();
    let (mean, slow) = rounds[ROUNDS / 2];
    println!("With 10000 alive and every relic: mean {mean:.1?}, 99th {slow:.1?}.");
    Ok(())
}
