//! Random input, in every mode, must break no invariant and must replay exactly.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use strum::IntoEnumIterator;

use super::{Content, Run, check_replay};
use crate::base::{
    Assist, Cheat, DebugKey, Difficulty, Direction, Input, Item, Mode, Order, Setup,
};
use crate::content::Pack;

/// This includes orders that a mode ignores, because a replay may contain any order.
fn order() -> impl Strategy<Value = Order> {
    prop_oneof![
        40 => any::<bool>().prop_map(|is_on| Order::Assist(Assist::Invincible(is_on))),
        10 => Just(Order::Revive),
        10 => select(Item::iter().collect::<Vec<_>>()).prop_map(Order::Select),
        5 => (0..10_u8).prop_map(|digit| Order::Debug(DebugKey(digit))),
        5 => select(Cheat::ALL.to_vec()).prop_map(Order::Cheat),
        1 => Just(Order::EndRun),
    ]
}

/// An input, and how many ticks its buttons are held for.
fn hold() -> impl Strategy<Value = (Input, u32)> {
    let direction = |odds| prop::option::weighted(odds, select(Direction::ALL.to_vec()));
    let buttons = (direction(0.9), direction(0.7), any::<bool>(), prop::bool::weighted(0.25));
    let input = (buttons, prop::option::weighted(0.05, order())).prop_map(
        |((walk, aim, sword, item), order)| Input {
            walk,
            aim,
            sword,
            item,
            order,
            ..Input::default()
        },
    );
    (input, 1..40_u32)
}

fn setup(mode: Mode) -> impl Strategy<Value = Setup> {
    let levels: Vec<_> = [None].into_iter().chain((1..=mode.info().levels).map(Some)).collect();
    let hearts = prop::option::of(1..=20_u8);
    let options = (any::<u64>(), select(Difficulty::ALL.to_vec()), select(levels), hearts);
    options.prop_map(|(seed, difficulty, level, hearts)| Setup {
        seed,
        difficulty,
        level,
        hearts,
        ..Setup::default()
    })
}

fn play(content: &Content, setup: Setup, holds: Vec<(Input, u32)>) {
    let mut run = Run::start(content, setup).unwrap();
    for (mut input, ticks) in holds {
        for _ in 0..ticks {
            run.step(input);
            input.order = None;
            let broken = run.rules().broken_invariant();
            assert_eq!(broken, None, "in {} at tick {}", content.mode, run.ticks());
        }
    }
    assert_eq!(check_replay(&run), Ok(()));
}

#[test]
fn in_every_mode_at_any_level_and_difficulty() {
    for mode in Mode::iter() {
        let content = Content::load(&Pack::built_in(), mode).unwrap();
        // The other modes have longer tests of their own, beside their rules.
        let cases = if content.adventure().is_some() { 4 } else { 32 };
        let rng_seed = RngSeed::Fixed(1);
        let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
        let strategy = (setup(mode), prop::collection::vec(hold(), 0..200));
        let result = TestRunner::new(config).run(&strategy, |(setup, holds)| {
            play(&content, setup, holds);
            Ok(())
        });
        result.unwrap_or_else(|error| panic!("{error}"));
    }
}
