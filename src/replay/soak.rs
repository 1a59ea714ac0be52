//! Soak testing: long play by a bot or by random input, with the invariants checked on every tick.

use strum::IntoEnumIterator;

use super::{Bot, Content, Replay, Run};
use crate::adventure::data::Maps;
use crate::base::{
    Assist, Cheat, DebugKey, Difficulty, Direction, Input, Item, MAX_HEARTS, Order, Outcome, Rng,
    RoomId, Setup, TICKS_PER_SECOND, Ticks,
};

/// Long enough for the bot to win the dungeon, and short enough that many seeds are tried.
const MAX_TICKS_PER_RUN: Ticks = 5 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputSource {
    Bot,
    Random,
}

/// A run of the content with random options and, half the time, a random starting point and build.
pub(crate) fn random_run(content: &Content, rng: &mut Rng) -> Run {
    let levels = content.mode.info().levels.into();
    let mut setup = Setup {
        seed: rng.bits().into(),
        difficulty: Difficulty::ALL[rng.below(3) as usize],
        hearts: rng.one_in(2).then(|| rng.between([1, MAX_HEARTS.into()]) as u8),
        invincible: rng.one_in(8),
        level: (levels > 0).then(|| rng.between([1, levels]) as u8),
        ..Setup::default()
    };
    if let Some(data) = content.adventure()
        && rng.one_in(2)
    {
        setup.give = Item::iter().filter(|&item| item != Item::Triforce && rng.one_in(3)).collect();
        if content.mode.info().has_relics {
            let table = &data.tables.relics;
            setup.kit = rng.pick(table.kits.keys()).cloned();
            let odds = rng.between([1, 12]).into();
            let relics = table.offerable().filter(|_| rng.one_in(odds));
            setup.relics = relics.map(|(_, name, _)| name.into()).collect();
        }
        match &data.maps {
            Maps::Quest(quest) => setup.room = rng.pick(quest.dungeons[0].rooms.keys().copied()),
            // A room that this floor lacks means its entrance.
            Maps::Depths(_) => {
                setup.room = Some(RoomId { row: rng.between([0, 4]), column: rng.between([0, 4]) })
            }
            Maps::Survival(_) => {
                let lines = data.waves().map_or(1, |waves| waves.all().len());
                setup.wave = Some(1 + rng.below(lines as u32));
            }
        }
    }
    Run::begin(content.clone(), setup)
}

/// Plays until the run is over or reaches `ticks`. The error names the invariant that was broken.
pub(crate) fn play_and_check(
    run: &mut Run,
    source: InputSource,
    ticks: Ticks,
    rng: &mut Rng,
) -> Result<(), String> {
    let (mut bot, mut held) = (Bot::new(run), Input::default());
    while run.ticks() < ticks.min(MAX_TICKS_PER_RUN) {
        run.step(match source {
            _ if run.can_revive() => Input::default().with_order(Order::Revive),
            _ if run.outcome() != Outcome::Running => break,
            InputSource::Bot => bot.input(run),
            InputSource::Random => random_input(&mut held, rng),
        });
        if let Some(error) = run.rules().broken_invariant() {
            return Err(error.into());
        }
    }
    Ok(())
}

/// Checks that the run's replay gives the same result after it is written and read back.
pub(crate) fn check_replay(run: &Run) -> Result<(), String> {
    match Replay::from_bytes(&run.replay().to_bytes()).and_then(|replay| replay.verify()) {
        Ok(report) if report == run.report() => Ok(()),
        Ok(_) => Err("its replay ends in another state".into()),
        Err(problems) => Err(problems.short_message()),
    }
}

/// Holds each direction for a while, as a person does, so that the hero travels some distance.
fn random_input(held: &mut Input, rng: &mut Rng) -> Input {
    if rng.one_in(24) {
        let [walk, aim] = [(); 2].map(|()| Direction::ALL.get(rng.below(5) as usize).copied());
        *held = Input { walk, aim, ..Input::default() };
        if rng.one_in(3) {
            *held = held.strafing(rng.direction());
        }
    }
    let order = if rng.one_in(300) { random_order(rng) } else { None };
    Input { sword: rng.one_in(20), item: rng.one_in(40), dash: rng.one_in(60), order, ..*held }
}

fn random_order(rng: &mut Rng) -> Option<Order> {
    Some(match rng.below(16) {
        0 => Order::Cheat(Cheat::ALL[rng.below(3) as usize]),
        1 => Order::Assist(Assist::Invincible(rng.one_in(4))),
        2 => Order::Revive,
        3..6 => Order::Debug(DebugKey(rng.below(12) as u8)),
        6..9 => Order::Jump(RoomId { row: rng.below(7) as u16, column: rng.below(7) as u16 }),
        _ => Order::Select(rng.pick(Item::iter())?),
    })
}
