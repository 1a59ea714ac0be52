//! One run of the bot: once through the wave file and, after a victory, on until the hero dies.

use super::WaveTotals;
use crate::adventure::bot::AdventureBot;
use crate::adventure::data::{AdventureData, RelicId};
use crate::adventure::rules::{Adventure, Enemy, Event, WavePhase};
use crate::base::{MAX_RUN_TICKS, Mode, Outcome, Rng, Setup, Simulation, TICKS_PER_SECOND, Ticks};

pub(super) const TICKS_PER_MINUTE: Ticks = 60 * TICKS_PER_SECOND;
/// A run is stopped after this long in one wave without a kill or a hit on a boss.
pub(super) const STALL_MINUTES: Ticks = 3;
/// A run starts no wave of a later lap after this long.
const LAPS_END_MINUTES: Ticks = 60;

#[derive(Default)]
pub(super) struct RunResult {
    /// For each wave of the first lap, up to and including the first that the bot did not clear.
    pub waves: Vec<WaveTotals>,
    /// When the last boss died, and the relics held then.
    pub victory: Option<(Ticks, Vec<RelicId>)>,
    pub fights: u32,
    pub keys: u16,
    pub ticks: Ticks,
    pub fight_ticks: Ticks,
    /// The ticks in a fight with no enemy on screen.
    pub empty_ticks: Ticks,
    pub rupee_cap_ticks: Ticks,
}

struct BotRun {
    game: Adventure,
    bot: AdventureBot,
    rng: Rng,
    result: RunResult,
}

pub(super) fn play(data: &AdventureData, setup: &Setup, favour: Option<String>) -> RunResult {
    let mut run = BotRun {
        game: Adventure::new(data, Mode::Survival, setup),
        bot: AdventureBot::favouring(favour),
        // The bot is seeded as in an ordinary run, so that such a run shows the same play.
        rng: Rng::new(!setup.seed),
        result: RunResult::default(),
    };
    while run.game.outcome() == Outcome::Running
        && run.game.ticks < MAX_RUN_TICKS
        && let Some(survival) = run.game.survival()
    {
        let is_first_lap = survival.lap() == 1;
        let plays_laps = survival.has_won && run.game.ticks < LAPS_END_MINUTES * TICKS_PER_MINUTE;
        if !is_first_lap && !plays_laps {
            break;
        }
        let totals = run.play_wave(survival.number());
        if is_first_lap {
            run.result.waves.push(totals);
        }
        if totals.cleared == 0 {
            break;
        }
    }
    let keys = run.game.scene.hero.inventory.keys.count();
    RunResult { fights: run.game.score(), keys, ticks: run.game.ticks, ..run.result }
}

impl BotRun {
    fn play_wave(&mut self, number: u32) -> WaveTotals {
        let rupees = self.game.scene.hero.inventory.rupees.count().into();
        let mut totals = WaveTotals { reached: 1, rupees, ..WaveTotals::default() };
        let (mut fight_ticks, mut idle_ticks) = (0, 0);
        let mut progress = self.progress();
        while idle_ticks < STALL_MINUTES * TICKS_PER_MINUTE && self.game.ticks < MAX_RUN_TICKS {
            let health = self.game.scene.hero.health;
            self.game.step(self.bot.input(&self.game, &mut self.rng));
            totals.damage += u64::from(health.saturating_sub(self.game.scene.hero.health));
            let before = std::mem::replace(&mut progress, self.progress());
            idle_ticks = if progress == before { idle_ticks + 1 } else { 0 };
            let Some(survival) =
                self.game.survival().filter(|it| it.number() == number && !it.is_finished)
            else {
                return WaveTotals { cleared: 1, ticks: fight_ticks, ..totals };
            };
            if self.game.scene.hero.health == 0 {
                return totals;
            }
            let is_fighting = matches!(survival.phase, WavePhase::Fighting(_));
            fight_ticks += u64::from(is_fighting);
            self.measure_tick(is_fighting);
        }
        WaveTotals { stalled: 1, ..totals }
    }

    /// The kills so far, and the health of the first enemy if it is a boss.
    fn progress(&self) -> (u32, Option<u16>) {
        let Adventure { scene, rules, .. } = &self.game;
        let is_boss = |it: &&Enemy| it.is_leader || rules.tables.enemies[it.kind].is_boss();
        let boss = scene.enemies.first().filter(is_boss);
        (scene.kills, boss.and_then(|boss| boss.health))
    }

    fn measure_tick(&mut self, is_fighting: bool) {
        let (scene, result) = (&self.game.scene, &mut self.result);
        result.rupee_cap_ticks += Ticks::from(scene.hero.inventory.rupees.is_full());
        if is_fighting {
            let screen = scene.viewport();
            let sees_enemy = scene.enemies.iter().any(|enemy| screen.contains(enemy.centre()));
            result.fight_ticks += 1;
            result.empty_ticks += Ticks::from(!sees_enemy);
        } else if scene.events.contains(&Event::Victory) {
            result.victory = Some((self.game.ticks, scene.hero.build.relics().to_vec()));
        }
    }
}
