//! Adds what happens in the player's survival run to the codex.

use super::feats::{FEATS, Feat, RunFacts};
use crate::adventure::rules::Adventure;
use crate::profile::CodexFile;
use crate::replay::Run;

/// Call it after each tick of the player's own run. Gives the feats that have just been earned.
pub(in crate::worlds) fn record_progress(run: &Run, file: &mut CodexFile) -> Vec<&'static Feat> {
    let Some(game) = run.game.try_as_adventure_ref() else { return Vec::new() };
    if run.setup.bot || !run.mode().info().has_relics {
        return Vec::new();
    }
    record_meetings(game, file);
    let Some(survival) = game.survival() else { return Vec::new() };
    if run.unranked().is_some() || game.rules.survival().is_none() {
        return Vec::new();
    }
    let codex = file.get();
    let facts = RunFacts { game, survival, tally: &game.scene.tally, setup: &run.setup, codex };
    let is_new = |feat: &&Feat| !codex.feats.contains(feat.name) && (feat.is_done)(&facts);
    let earned: Vec<_> = FEATS.iter().filter(is_new).collect();
    if !earned.is_empty() {
        file.change(|codex| codex.feats.extend(earned.iter().map(|feat| feat.name.into())));
    }
    earned
}

fn record_meetings(game: &Adventure, file: &mut CodexFile) {
    let tables = &game.rules.tables;
    let enemies = game.scene.enemies.kinds_met.iter().map(|&id| tables.enemies.name(id));
    let offered = game.offer().map_or(&[][..], |offer| &offer.relics);
    let relics = game.scene.hero.build.relics().iter().chain(offered);
    let relics = relics.map(|&id| tables.relics.name(id));

    let known = file.get();
    if enemies.clone().any(|name| !known.enemies.contains(name))
        || relics.clone().any(|name| !known.relics.contains(name))
    {
        file.change(|codex| {
            codex.enemies.extend(enemies.map(String::from));
            codex.relics.extend(relics.map(String::from));
        });
    }
}
