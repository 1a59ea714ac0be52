//! One run of the bot, once through the wave file.

use crate::analysis::Bot;
use crate::base::Outcome;
use crate::base::{Setup, TICKS_PER_SECOND, Ticks};
use crate::content::Content;
use crate::replay::Run;
use crate::sim::{Game, Phase, Siege};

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
        && let Some(siege) = run.game().and_then(Game::siege)
        && (siege.lap(), siege.number() as usize) == (1, visits.len() + 1)
    {
        visits.extend(play_line(&mut run, &mut bot));
    }
    visits
}

fn play_line(run: &mut Run, bot: &mut Bot) -> Option<Visit> {
    let game: &Game = run.game()?;
    let (line, rupees) =
        (game.siege().map(Siege::number), game.scene.hero.inventory.rupees.count());
    let mut visit = Visit { ending: Ending::Stalled, ticks: 0, damage: 0, rupees };
    let mut idle_ticks = 0;
    while idle_ticks < PATIENCE_MINUTES * 60 * TICKS_PER_SECOND {
        let before = &run.game::<Game>()?.scene;
        let (health, kills) = (before.hero.health, before.kills);
        run.step(bot.input(run));
        let game: &Game = run.game()?;
        visit.damage += u32::from(health.saturating_sub(game.scene.hero.health));
        idle_ticks = if game.scene.kills == kills { idle_ticks + 1 } else { 0 };
        match game.siege().filter(|siege| Some(siege.number()) == line).map(|siege| &siege.phase) {
            None => return Some(Visit { ending: Ending::Cleared, ..visit }),
            _ if game.scene.hero.health == 0 => {
                return Some(Visit { ending: Ending::Fell, ..visit });
            }
            Some(Phase::Fighting(_)) => visit.ticks += 1,
            Some(_) => {}
        }
    }
    Some(visit)
}
