//! Long play by a bot or by chance, with every tick checked against the game's invariants.

use strum::IntoEnumIterator;

use super::Bot;
use crate::base::{
    Assist, Cheat, DebugKey, Dice, Difficulty, Direction, Input, Item, MOST_HEARTS, Order, Outcome,
    RoomId, Setup, TICKS_PER_SECOND, Ticks,
};
use crate::content::{Content, Maps};
use crate::replay::{Replay, Run};

/// Long enough for the bot to win the dungeon, and short enough that many seeds are tried.
const LONGEST_TRIAL: Ticks = 5 * 60 * TICKS_PER_SECOND;
const LAST_WAVE_TRIED: u16 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Driver {
    Bot,
    Chance,
}

/// A run of the content with options, and half the time a starting point, left to chance.
pub(crate) fn any_run(content: &Content, dice: &mut Dice) -> Run {
    let levels = content.mode.levels().into();
    let mut setup = Setup {
        seed: dice.bits().into(),
        difficulty: [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
            [dice.below(3) as usize],
        hearts: dice.one_in(2).then(|| dice.between([1, MOST_HEARTS.into()]) as u8),
        invincible: dice.one_in(8),
        level: (levels > 0).then(|| dice.between([1, levels]) as u8),
        ..Setup::default()
    };
    if let Some(quest) = content.quest().filter(|_| dice.one_in(2)) {
        setup.give =
            Item::iter().filter(|&item| item != Item::Triforce && dice.one_in(3)).collect();
        match &quest.maps {
            Maps::Dungeon(map) => setup.room = dice.pick(map.rooms.keys().copied()),
            Maps::Survival(_) => setup.wave = Some(dice.between([1, LAST_WAVE_TRIED]).into()),
        }
    }
    Run::begin(content.clone(), setup)
}

/// Plays until the run is over or has had `ticks`, and says what went wrong if anything did.
pub(crate) fn trial(
    run: &mut Run,
    driver: Driver,
    ticks: Ticks,
    dice: &mut Dice,
) -> Result<(), String> {
    let (mut bot, mut held) = (Bot::new(run), Input::default());
    while run.ticks() < ticks.min(LONGEST_TRIAL) {
        run.step(match driver {
            _ if run.can_revive() => Input::default().with_order(Order::Revive),
            _ if run.outcome() != Outcome::Running => break,
            Driver::Bot => bot.input(run),
            Driver::Chance => any_input(&mut held, dice),
        });
        run.rules().broken_invariant().map_or(Ok(()), Err)?;
    }
    Ok(())
}

/// Whether the run, stored and read back, plays out the same.
pub(crate) fn check_replay(run: &Run) -> Result<(), String> {
    match Replay::from_bytes(&run.replay().to_bytes()).and_then(|replay| replay.verify()) {
        Ok(report) if report == run.report() => Ok(()),
        Ok(_) => Err("its replay ends in another state".into()),
        Err(problems) => Err(problems.headline()),
    }
}

/// Directions are held for a while, as a person holds them, so that he gets somewhere.
fn any_input(held: &mut Input, dice: &mut Dice) -> Input {
    if dice.one_in(24) {
        let [walk, aim] = [(); 2].map(|()| Direction::ALL.get(dice.below(5) as usize).copied());
        *held = Input { walk, aim, ..Input::default() };
    }
    let order = dice.one_in(300).then(|| any_order(dice)).flatten();
    Input { sword: dice.one_in(20), item: dice.one_in(40), order, ..*held }
}

fn any_order(dice: &mut Dice) -> Option<Order> {
    Some(match dice.below(16) {
        0 => Order::Cheat(
            dice.pick([Cheat::Party, Cheat::Refill, Cheat::MapAndCompass].into_iter())?,
        ),
        1 => Order::Assist(Assist::Invincible(dice.one_in(4))),
        2 => Order::Revive,
        3..6 => Order::Debug(DebugKey(dice.below(12) as u8)),
        6..9 => Order::Jump(RoomId { row: dice.below(7) as u16, column: dice.below(7) as u16 }),
        _ => Order::Select(dice.pick(Item::iter())?),
    })
}
