//! What an enemy has besides its row: burning, frost, and an elite's modifier.

use crate::adventure::data::DamageSource;
use crate::adventure::rules::{Event, Rules, Scene, combat};
use crate::base::Timer;

const REGENERATE_PERCENT: u16 = 10;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Status {
    pub burn: Timer,
    pub frost: Timer,
    /// Runs for a moment after any damage, when the hero has relics.
    pub flash: Timer,
}

/// The modifier of an elite. Its numbers are in `survival.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Elite {
    Swift,
    Armoured,
    /// It explodes a moment after it dies.
    Volatile,
    Regenerating,
    /// Its touch hurts more.
    Brutal,
}

pub fn update_statuses(scene: &mut Scene, rules: &Rules) {
    let table = &rules.tables.relics.statuses;
    let burn_bonus = scene.hero.build.damage_bonus(DamageSource::Fire);
    let burn_damage = table.burn_damage.saturating_add_signed(burn_bonus as i16);
    let is_multiple = |ticks: u16| scene.ticks.is_multiple_of(ticks.into());
    let is_burn_pulse = is_multiple(table.burn_pulse_ticks);
    let regenerates = scene.enemies.can_heal
        && rules.elites().is_some_and(|it| is_multiple(it.regenerate_ticks.get()));

    for index in 0..scene.enemies.len() {
        let enemy = &mut scene.enemies[index];
        enemy.status.frost.tick();
        enemy.status.flash.tick();
        let is_burning = !enemy.status.burn.tick();
        if regenerates
            && enemy.elite == Some(Elite::Regenerating)
            && enemy.heal_percent(REGENERATE_PERCENT)
        {
            scene.events.push(Event::Healed(enemy.centre()));
        }
        if is_burning && is_burn_pulse && enemy.is_present() {
            combat::take_health(scene, rules, index, burn_damage, DamageSource::Fire);
        }
    }
}
