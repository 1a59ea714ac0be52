//! Random input, in every mode, must break no invariant and must replay exactly.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use strum::IntoEnumIterator;

use super::{Content, Replay, Run};
use crate::base::{
    Assist, Cheat, DebugKey, Difficulty, Direction, Input, Item, Mode, Order, Setup,
};
use crate::content::Pack;

/// Orders that mean nothing in a mode are among them, since a replay may hold any.
fn order() -> impl Strategy<Value = Order> {
    prop_oneof![
        40 => any::<bool>().prop_map(|is_on| Order::Assist(Assist::Invincible(is_on))),
        10 => Just(Order::Revive),
        10 => select(Vec::from_iter(Item::iter())).prop_map(Order::Select),
        5 => (0..10_u8).prop_map(|digit| Order::Debug(DebugKey(digit))),
        5 => select(vec![Cheat::Party, Cheat::Refill, Cheat::MapAndCompass]).prop_map(Order::Cheat),
        1 => Just(Order::EndRun),
    ]
}

/// An input, and how many ticks its buttons are held for.
fn stretch() -> impl Strategy<Value = (Input, u32)> {
    let direction = |odds| prop::option::weighted(odds, select(Direction::ALL.to_vec()));
    let buttons = (direction(0.9), direction(0.7), any::<bool>(), prop::bool::weighted(0.25));
    let input = (buttons, prop::option::weighted(0.05, order()))
        .prop_map(|((walk, aim, sword, item), order)| Input { walk, aim, sword, item, order });
    (input, 1..40_u32)
}

fn setup(mode: Mode) -> impl Strategy<Value = Setup> {
    let difficulty = select(vec![Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]);
    let level =
        select(Vec::from_iter([None].into_iter().chain((1..=mode.info().levels).map(Some))));
    (any::<u64>(), difficulty, level, prop::option::of(1..=20_u8)).prop_map(
        |(seed, difficulty, level, hearts)| Setup {
            seed,
            difficulty,
            level,
            hearts,
            ..Setup::default()
        },
    )
}

fn play(content: &Content, setup: Setup, stretches: Vec<(Input, u32)>) {
    let mut run = Run::start(content, setup).unwrap();
    for (mut input, ticks) in stretches {
        for _ in 0..ticks {
            run.step(input);
            input.order = None;
            let broken = run.rules().broken_invariant();
            assert_eq!(broken, None, "in {} at tick {}", content.mode, run.ticks());
        }
    }
    let replayed = Replay::from_bytes(&run.replay().to_bytes()).unwrap().verify().unwrap();
    assert_eq!(replayed, run.report());
}

#[test]
fn in_every_mode_at_any_level_and_difficulty() {
    for mode in Mode::iter() {
        let content = Content::load(&Pack::built_in(), mode).unwrap();
        // The other modes have longer trials of their own, beside their rules.
        let cases = if content.adventure().is_some() { 4 } else { 32 };
        let rng_seed = RngSeed::Fixed(1);
        let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
        let trial = (setup(mode), prop::collection::vec(stretch(), 0..200));
        let result = TestRunner::new(config).run(&trial, |(setup, stretches)| {
            play(&content, setup, stretches);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("{failure}"));
    }
}
