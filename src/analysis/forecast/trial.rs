//! One run of the bot, once through the wave file.

use crate::analysis::Bot;
use crate::base::{Setup, TICKS_PER_SECOND, Ticks};
use crate::content::Content;
use crate::replay::Run;
use crate::sim::{Outcome, Phase, Siege};

/// A run is given up after this long in one wave without a kill.
pub(super) const PATIENCE_MINUTES: Ticks = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Cleared,
    Fell,
    Stalled,
}

/// One run's time in one line of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Visit {
    pub ending: Ending,
    /// From the first enemy's coming to the last one's death.
    pub ticks: Ticks,
    pub damage: u32,
    /// In hand as it began.
    pub rupees: u16,
}

/// A visit for each line, up to the first that the run did not get past.
pub(super) fn play(content: &Content, setup: Setup) -> Vec<Visit> {
    let mut run = Run::begin(content.clone(), setup);
    let mut bot = Bot::new(&run);
    let mut visits = Vec::new();
    while run.outcome() == Outcome::Running
        && let Some(siege) = run.game.siege()
        && (siege.lap(), siege.number() as usize) == (1, visits.len() + 1)
    {
        visits.push(play_line(&mut run, &mut bot));
    }
    visits
}

fn play_line(run: &mut Run, bot: &mut Bot) -> Visit {
    let line = run.game.siege().map(Siege::number);
    let rupees = run.game.scene.hero.inventory.rupees.count();
    let mut visit = Visit { ending: Ending::Stalled, ticks: 0, damage: 0, rupees };
    let mut idle_ticks = 0;
    while idle_ticks < PATIENCE_MINUTES * 60 * TICKS_PER_SECOND {
        let (health, kills) = (run.game.scene.hero.health, run.game.scene.kills);
        let input = bot.input(run);
        // Straight to the game: nobody wants this run's replay.
        let game = &mut run.game;
        game.step(input);
        visit.damage += u32::from(health.saturating_sub(game.scene.hero.health));
        idle_ticks = if game.scene.kills == kills { idle_ticks + 1 } else { 0 };
        match game.siege().filter(|siege| Some(siege.number()) == line).map(|siege| &siege.phase) {
            None => return Visit { ending: Ending::Cleared, ..visit },
            _ if game.scene.hero.health == 0 => return Visit { ending: Ending::Fell, ..visit },
            Some(Phase::Fighting(_)) => visit.ticks += 1,
            Some(_) => {}
        }
    }
    visit
}
