//! One run of the bot, once through the wave file.

use super::WaveTotals;
use crate::adventure::bot::AdventureBot;
use crate::adventure::data::AdventureData;
use crate::adventure::rules::{Adventure, WavePhase};
use crate::base::{MAX_RUN_TICKS, Mode, Outcome, Rng, Setup, Simulation, TICKS_PER_SECOND, Ticks};

/// A run is stopped after this long in one wave without a kill.
pub(super) const STALL_MINUTES: Ticks = 3;

/// This run's totals for each wave, up to and including the first that the bot did not clear.
pub(super) fn play(data: &AdventureData, setup: &Setup) -> Vec<WaveTotals> {
    let mut game = Adventure::new(data, Mode::Survival, setup);
    // The bot is seeded as in an ordinary run, so that such a run shows the same play.
    let (mut bot, mut rng) = (AdventureBot::default(), Rng::new(!setup.seed));
    let mut results = Vec::new();
    while game.outcome() == Outcome::Running
        && game.ticks < MAX_RUN_TICKS
        && let Some(survival) = game.survival()
        && (survival.lap(), survival.number() as usize) == (1, results.len() + 1)
    {
        results.push(play_wave(survival.number(), &mut game, &mut bot, &mut rng));
    }
    results
}

fn play_wave(
    number: u32,
    game: &mut Adventure,
    bot: &mut AdventureBot,
    rng: &mut Rng,
) -> WaveTotals {
    let rupees = game.scene.hero.inventory.rupees.count().into();
    let mut totals = WaveTotals { reached: 1, rupees, ..WaveTotals::default() };
    let (mut fight_ticks, mut idle_ticks) = (0, 0);
    while idle_ticks < STALL_MINUTES * 60 * TICKS_PER_SECOND && game.ticks < MAX_RUN_TICKS {
        let (health, kills) = (game.scene.hero.health, game.scene.kills);
        game.step(bot.input(game, rng));
        totals.damage += u64::from(health.saturating_sub(game.scene.hero.health));
        idle_ticks = if game.scene.kills == kills { idle_ticks + 1 } else { 0 };
        let Some(survival) = game.survival().filter(|survival| survival.number() == number) else {
            return WaveTotals { cleared: 1, ticks: fight_ticks, ..totals };
        };
        if game.scene.hero.health == 0 {
            return totals;
        }
        fight_ticks += u64::from(matches!(survival.phase, WavePhase::Fighting(_)));
    }
    WaveTotals { stalled: 1, ..totals }
}
