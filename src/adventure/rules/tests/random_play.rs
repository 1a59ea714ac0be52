//! Random input, in every mode, must break no invariant and must replay exactly.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use strum::IntoEnumIterator;

use super::*;
use crate::adventure::data::Maps;
use crate::base::{Cheat, DebugKey, RoomId};
use crate::content::Pack;
use crate::replay::{Content, Replay, Run};

static CONTENT: LazyLock<[Content; 4]> = LazyLock::new(|| {
    [Mode::Dungeon, Mode::Dark, Mode::Survival, Mode::Depths]
        .map(|mode| Content::load(&Pack::built_in(), mode).unwrap())
});

fn rooms() -> Vec<RoomId> {
    let Maps::Quest(quest) = &CONTENT[0].adventure().unwrap().maps else { unreachable!() };
    quest.dungeons[0].rooms.keys().copied().collect()
}

fn all_relics() -> Vec<String> {
    let relics = CONTENT[2].adventure().unwrap().tables.relics.offerable();
    relics.map(|(_, name, _)| name.into()).collect()
}

/// Any relics in any order. One build in four has them all.
fn build() -> impl Strategy<Value = Vec<String>> {
    let some = prop::sample::subsequence(all_relics(), 0..all_relics().len());
    prop_oneof![3 => some, 1 => Just(all_relics())].prop_shuffle()
}

fn order() -> impl Strategy<Value = Order> {
    use prop::sample::select;
    prop_oneof![
        8 => select(Item::iter().collect::<Vec<_>>()).prop_map(Order::Select),
        4 => Just(Order::Revive),
        2 => (0..10_u8).prop_map(|digit| Order::Debug(DebugKey(digit))),
        2 => select(rooms()).prop_map(Order::Jump),
        1 => select(vec![Cheat::Party, Cheat::Refill, Cheat::MapAndCompass]).prop_map(Order::Cheat),
    ]
}

fn held_input() -> impl Strategy<Value = (Input, u32)> {
    let walk = prop::option::weighted(0.9, prop::sample::select(Direction::ALL.to_vec()));
    let press = || prop::bool::weighted(0.25);
    let strafe = prop::sample::select(Direction::ALL.to_vec());
    let input = (walk, strafe, [press(), press(), press()], prop::option::weighted(0.2, order()));
    let to_input = |(walk, strafe, [sword, item, dash], order): (_, _, [bool; 3], _)| {
        Input { walk, sword, item, dash, order, ..Input::default() }.strafing(strafe)
    };
    (input.prop_map(to_input), 1..50_u32)
}

fn check_invariants(game: &Adventure) {
    let hero = &game.scene.hero;
    assert_eq!(game.broken_invariant(), None);
    let cap = |base: u16, upgrade| if hero.inventory.has(upgrade) { 2 * base } else { base };
    assert!(hero.inventory.rupees.count() <= cap(255, Item::WalletUpgrade));
    assert!(hero.inventory.bombs.count() <= cap(8, Item::BombUpgrade));
    assert!(hero.inventory.keys.count() <= 99);
    let relic_shots = game.scene.shots.iter().filter(|shot| shot.weapon.is_relic()).count();
    assert!(relic_shots <= 160 && game.scene.hazards.len() <= 64);
    assert!(game.scene.events.len() <= 8192);
}

fn play(content: &Content, setup: Setup, inputs: Vec<(Input, u32)>) {
    let mut run = Run::start(content, setup).unwrap();
    for (first, ticks) in inputs {
        let rest = Input { walk: first.walk, strafe: first.strafe, ..Input::default() };
        for tick in 0..ticks {
            run.step(if tick == 0 { first } else { rest });
            check_invariants(run.adventure());
        }
    }
    let replayed = Replay::from_bytes(&run.replay().to_bytes()).unwrap().verify().unwrap();
    assert_eq!(replayed, run.report());
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn in_the_dungeon_and_the_dark(
        seed: u64,
        mode in 0..2_usize,
        room in prop::sample::select(rooms()),
        inputs in prop::collection::vec(held_input(), 300),
    ) {
        let give = vec![Item::Key; 3];
        play(&CONTENT[mode], Setup { seed, room: Some(room), give, ..Setup::default() }, inputs);
    }

    #[test]
    fn in_the_depths_with_every_tool(
        seed: u64,
        level in 1..=5_u8,
        give in Just(crate::adventure::data::TOOLS.to_vec()).prop_shuffle(),
        inputs in prop::collection::vec(held_input(), 200),
    ) {
        play(&CONTENT[3], Setup { seed, level: Some(level), give, hearts: Some(20), ..Setup::default() }, inputs);
    }

    #[test]
    fn in_survival_with_every_item(
        seed: u64,
        wave in 1..36_u32,
        give in Just(Item::iter().collect::<Vec<_>>()).prop_shuffle(),
        inputs in prop::collection::vec(held_input(), 200),
    ) {
        play(&CONTENT[2], Setup { seed, wave: Some(wave), give, hearts: Some(20), ..Setup::default() }, inputs);
    }
}

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn in_survival_with_any_build(
        seed: u64,
        wave in 1..200_u32,
        relics in build(),
        inputs in prop::collection::vec(held_input(), 120),
    ) {
        play(&CONTENT[2], Setup { seed, wave: Some(wave), relics, invincible: true, ..Setup::default() }, inputs);
    }
}
