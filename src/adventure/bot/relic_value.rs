//! A rough value of a relic for the hero's build, from its row. The unit is damage in a minute.

use strum::IntoEnumIterator;

use crate::adventure::data::{
    Aim, DamageSource, Effect, Relic, RelicShot, Stat, TargetCondition, TriggerKind,
};
use crate::adventure::rules::{Rules, Scene};

/// The estimates are too rough to call any relic better than this.
const MAX_VALUE: i64 = 160;
const HITS_PER_MINUTE: i64 = 100;
const HALF_HEART_VALUE: i64 = 30;

pub(super) fn relic_value(relic: &Relic, scene: &Scene, rules: &Rules) -> i32 {
    let mut gain = 0;
    let mut loss = 0;
    for (&stat, &amount) in &relic.stats {
        let value = stat_value(stat, amount.into(), scene, rules);
        gain += value.max(0);
        loss += value.min(0);
    }
    if let Some(trigger) = relic.when {
        let each: i64 = relic.effects.iter().map(|&it| effect_value(it, scene, rules)).sum();
        let mut value = each * triggers_per_minute(trigger, scene);
        value = value * relic.chance_percent.map_or(100, |it| i64::from(it.get())) / 100;
        value /= relic.every.map_or(1, |every| i64::from(every.get()));
        if !relic.sources.is_empty() {
            let percent: i64 = relic.sources.iter().map(|&it| source_percent(it, scene)).sum();
            value = value * percent.min(100) / 100;
        }
        gain += value * relic.target.map_or(100, |it| target_percent(it, scene, rules)) / 100;
    }
    (gain.min(MAX_VALUE) + loss.max(-2 * MAX_VALUE)) as i32
}

fn stat_value(stat: Stat, amount: i64, scene: &Scene, rules: &Rules) -> i64 {
    let per_hit = |source| HITS_PER_MINUTE * source_percent(source, scene) / 100;
    let each = match stat {
        Stat::Damage => HITS_PER_MINUTE,
        Stat::SwordDamage => per_hit(DamageSource::Sword),
        Stat::ArrowDamage | Stat::Pierce => per_hit(DamageSource::Arrow),
        Stat::BlastDamage => per_hit(DamageSource::Blast),
        Stat::FireDamage => 2 * per_hit(DamageSource::Fire),
        Stat::FrostDamage => per_hit(DamageSource::Frost),
        Stat::CoinDamage => per_hit(DamageSource::Coin),
        Stat::DamageToFrozen => target_percent(TargetCondition::Frozen, scene, rules),
        Stat::Reach => 8,
        Stat::SwingTicks => -6,
        Stat::SpeedPercent => 3,
        // A heart counts for more when the hero has few.
        Stat::Hearts => 480 / i64::from(scene.hero.max_health.max(1)),
        Stat::DamageTaken => -4 * HALF_HEART_VALUE,
        Stat::ReviveHealth => HALF_HEART_VALUE * 2 / 3,
        Stat::Parry | Stat::OrbitCoins => 70,
        Stat::BlastSizePercent | Stat::FreezeTicks | Stat::Magnet => return amount / 2,
        Stat::RupeesPerOrbitCoin | Stat::RupeesPerHit => return 2500 / amount.max(1),
    };
    each * amount
}

fn triggers_per_minute(trigger: TriggerKind, scene: &Scene) -> i64 {
    match trigger {
        TriggerKind::Tick => 3600,
        TriggerKind::Swing => 70,
        TriggerKind::Dash | TriggerKind::DashEnd => 15,
        TriggerKind::Dashing => 90,
        TriggerKind::Hit => HITS_PER_MINUTE,
        TriggerKind::Kill => 60,
        TriggerKind::Blast => source_percent(DamageSource::Blast, scene),
        TriggerKind::Hurt => 3,
        TriggerKind::Rupee => 8,
        TriggerKind::FightEnd => 1,
    }
}

fn effect_value(effect: Effect, scene: &Scene, rules: &Rules) -> i64 {
    let sword = i64::from(scene.hero.sword_damage(rules));
    let shot_value = |shot| {
        let extra = match shot {
            RelicShot::Crescent => sword,
            RelicShot::Bomb | RelicShot::Mortar => rules.tables.weapons.blast.damage.into(),
            RelicShot::Ember | RelicShot::FirePatch | RelicShot::Shard => 2,
            RelicShot::Dart | RelicShot::Coin | RelicShot::OrbitCoin => 0,
        };
        i64::from(rules.tables.relics.shots[shot].damage) + extra
    };
    match effect {
        Effect::Shoot { shot, count, aim } => {
            let total = shot_value(shot) * i64::from(count.get());
            if aim == Aim::Around { total / 3 } else { total }
        }
        Effect::Place { shot } => shot_value(shot),
        Effect::Area { source, radius, damage } => {
            let extra = match source {
                DamageSource::Sword => sword,
                DamageSource::Fire | DamageSource::Frost => 2,
                _ => 0,
            };
            (i64::from(damage) + extra) * i64::from(radius.pixels()) / 20
        }
        Effect::Damage { amount } => amount.into(),
        Effect::Burn | Effect::Freeze => 2,
        Effect::Heal { half_hearts } => HALF_HEART_VALUE * i64::from(half_hearts),
        Effect::Rupees { amount } => 4 * i64::from(amount),
        Effect::Drop { .. } => 8,
        Effect::Shield => 2 * HALF_HEART_VALUE,
    }
}

/// The share of the run's damage that came from a source.
fn source_percent(source: DamageSource, scene: &Scene) -> i64 {
    let damage = |source| i64::from(scene.tally.damage_by(source));
    100 * damage(source) / DamageSource::iter().map(damage).sum::<i64>().max(1)
}

/// The share of the enemies hit that meet a condition.
fn target_percent(target: TargetCondition, scene: &Scene, rules: &Rules) -> i64 {
    let relics = scene.hero.build.relics().iter().map(|&id| &rules.tables.relics[id]);
    let causes = relics.flat_map(|relic| &relic.effects).filter(|effect| match effect {
        Effect::Freeze | Effect::Area { source: DamageSource::Frost, .. } => {
            target == TargetCondition::Frozen
        }
        Effect::Burn
        | Effect::Area { source: DamageSource::Fire, .. }
        | Effect::Shoot { shot: RelicShot::Ember, .. }
        | Effect::Place { shot: RelicShot::FirePatch } => target == TargetCondition::Burning,
        _ => false,
    });
    if target == TargetCondition::Strong { 40 } else { (30 * causes.count() as i64).min(80) }
}
