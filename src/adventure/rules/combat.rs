//! Damage to enemies and to the hero. Every hit comes through here, so that relics and the tally
//! see it.

use super::enemies::Elite;
use super::relics::Trigger;
use super::{Event, Pose, Rules, Scene};
use crate::adventure::data::{DamageSource, KindId, Stat, TriggerKind};
use crate::base::Timer;

/// How long an enemy shows a hit that did not make it safe.
const FLASH_TICKS: u16 = 6;
/// A boss takes this much damage while it recovers from an attack.
const OPENING_PERCENT: u32 = 150;
const REVIVE_SAFE_TICKS: u16 = 150;

/// Hits an enemy for `damage` and the build's bonuses.
pub(super) fn hit_enemy(
    scene: &mut Scene,
    rules: &Rules,
    index: usize,
    damage: u16,
    source: DamageSource,
) {
    let (enemy, build) = (&scene.enemies[index], &scene.hero.build);
    if enemy.is_dead() {
        return;
    }
    let mut total = damage;
    if !build.is_empty() {
        let mut bonus = build.damage_bonus(source);
        if enemy.status.frost.is_running() {
            bonus += build.stat(Stat::DamageToFrozen);
        }
        total = damage.saturating_add_signed(bonus as i16).max(1);
        let hit = Some((index, source));
        scene.triggers.push(Trigger { kind: TriggerKind::Hit, at: enemy.centre(), hit });
    }
    take_health(scene, rules, index, total, source);
    let enemy = &scene.enemies[index];
    if !enemy.is_dead() {
        scene.events.push(Event::Hit { large: rules.tables.enemies[enemy.kind].large });
    }
}

/// Takes health from an enemy without counting as a hit, as a burn does.
pub(super) fn take_health(
    scene: &mut Scene,
    rules: &Rules,
    index: usize,
    damage: u16,
    source: DamageSource,
) {
    let enemy = &mut scene.enemies[index];
    let Some(health @ 1..) = enemy.health else { return };
    let mut damage = u32::from(damage);
    if let (Some(Elite::Armoured), Some(elites)) = (enemy.elite, rules.elites()) {
        damage = (damage * u32::from(elites.armoured_damage_percent.get())).div_ceil(100);
    }
    if rules.tables.enemies[enemy.kind].is_boss() && enemy.pose() == Pose::Resting {
        damage = (damage * OPENING_PERCENT).div_ceil(100);
    }
    let taken = damage.min(health.into()) as u16;
    scene.enemies.set_health(index, health - taken);
    let enemy = &mut scene.enemies[index];
    scene.tally.add_damage(source, taken);
    if !scene.hero.build.is_empty() {
        enemy.status.flash = Timer::new(FLASH_TICKS);
        if enemy.is_dead() {
            let hit = Some((index, source));
            scene.triggers.push(Trigger { kind: TriggerKind::Kill, at: enemy.centre(), hit });
        }
    }
}

pub(super) fn burn(scene: &mut Scene, rules: &Rules, index: usize) {
    let burn = &mut scene.enemies[index].status.burn;
    if !burn.is_running() {
        scene.events.push(Event::Ignited);
    }
    *burn = Timer::new(rules.tables.relics.statuses.burn_ticks);
}

/// A frozen enemy is stunned. A boss counts as frozen for relics, but keeps fighting.
pub(super) fn freeze(scene: &mut Scene, rules: &Rules, index: usize) {
    let enemy = &mut scene.enemies[index];
    if enemy.status.frost.is_running() {
        return;
    }
    let ticks = scene.hero.build.plus(rules.tables.relics.statuses.freeze_ticks, Stat::FreezeTicks);
    enemy.status.frost = Timer::new(ticks);
    if !rules.tables.enemies[enemy.kind].is_boss() {
        enemy.stun = Timer::new(ticks.max(enemy.stun.left()));
    }
    scene.events.push(Event::Froze);
}

/// `by` is the kind of enemy that did it.
pub(super) fn hurt_hero(scene: &mut Scene, rules: &Rules, half_hearts: u16, by: Option<KindId>) {
    let Scene { hero, enemies, events, tally, .. } = scene;
    hero.safe = Timer::new(rules.tables.hero.safe_ticks);
    // In later fights a hit costs more, in rupees as in hearts.
    let price = hero.build.plus(0, Stat::RupeesPerHit);
    let price = price.saturating_mul(enemies.strength.extra_damage.saturating_add(1));
    if std::mem::take(&mut hero.build.has_shield)
        || (price > 0 && hero.inventory.rupees.spend(price))
    {
        events.push(Event::ShieldBroke);
        return;
    }
    let damage = rules.damage_to_hero(half_hearts).saturating_add(enemies.strength.extra_damage);
    hero.health = hero.health.saturating_sub(hero.build.plus(damage, Stat::DamageTaken));
    tally.count_hurt(by);
    events.push(Event::HeroHurt);

    let revive_health = hero.build.plus(0, Stat::ReviveHealth);
    if hero.health == 0 && revive_health > 0 && !hero.build.has_revived {
        hero.build.has_revived = true;
        hero.heal(revive_health);
        hero.safe = Timer::new(REVIVE_SAFE_TICKS);
        events.push(Event::Revived);
    }
}
