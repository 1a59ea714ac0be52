//! `relics.toml`: the relics, the family bonuses and the kits. A relic is a row with stats, or
//! with a trigger, conditions and effects.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::ops::Index;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::attacks::Count;
use super::{RowError, WeaponStats};
use crate::base::{Item, Length, Rng};
use crate::content::names;
use crate::content::tables::{Within, units};

const MAX_RELICS: usize = 255;
const MAX_EFFECTS: usize = 4;

/// Identifies a row of the `RelicTable`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RelicId(u8);

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RelicTable {
    pub offers: Offers,
    pub statuses: Statuses,
    pub shots: RelicShots,
    pub kits: BTreeMap<String, Kit>,
    /// A daily challenge adds one of these to its kit.
    #[serde(default)]
    pub twists: BTreeMap<String, Kit>,
    #[serde(deserialize_with = "rows")]
    relics: Vec<(String, Relic)>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Offers {
    /// The first reroll's price, and how much each reroll adds to it.
    pub reroll_price: [u16; 2],
    /// The chances of a common, an uncommon and a rare relic, as weights.
    pub rarity_weights: [u8; 3],
    /// What each held relic adds to the weight of its family's others.
    pub family_lean_percent: u8,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Statuses {
    pub burn_ticks: u16,
    /// A burning enemy loses `burn_damage` once in this many ticks.
    pub burn_pulse_ticks: u16,
    pub burn_damage: u16,
    pub freeze_ticks: u16,
}

/// Only relics make these shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RelicShot {
    Crescent,
    Dart,
    Shard,
    Ember,
    Coin,
    FirePatch,
    Bomb,
    Mortar,
    #[serde(skip)]
    OrbitCoin,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RelicShots {
    pub crescent: WeaponStats,
    pub dart: WeaponStats,
    pub shard: WeaponStats,
    pub ember: WeaponStats,
    pub coin: WeaponStats,
    pub fire_patch: WeaponStats,
    pub bomb: WeaponStats,
    pub mortar: WeaponStats,
    pub orbit_coin: WeaponStats,
}

/// A way to start. The default kit adds nothing.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Kit {
    pub title: String,
    pub text: String,
    #[serde(default)]
    pub items: Vec<Item>,
    #[serde(default)]
    pub relics: Vec<String>,
    /// Added to the mode's starting hearts and rupees.
    #[serde(default)]
    pub hearts: i8,
    #[serde(default)]
    pub rupees: i16,
}

impl Kit {
    pub const DEFAULT: &str = "knight";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Rarity {
    #[default]
    Common,
    Uncommon,
    Rare,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Relic {
    pub title: String,
    pub text: String,
    /// The drawback of a strong relic, in words.
    pub cost: Option<String>,
    pub family: String,
    #[serde(default)]
    pub rarity: Rarity,
    /// A row with this is a family bonus. It is never offered, and comes with this many relics.
    pub needs: Option<Count>,
    #[serde(default)]
    pub stats: BTreeMap<Stat, i16>,
    pub when: Option<TriggerKind>,
    /// It acts on only one in this many of the triggers that meet its conditions.
    pub every: Option<NonZeroU16>,
    pub chance_percent: Option<Within<1, 100>>,
    /// The hit or kill must come from one of these, if there are any.
    #[serde(default)]
    pub sources: Vec<DamageSource>,
    pub target: Option<TargetCondition>,
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// A number that relics add to. Each is zero without relics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::EnumCount)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stat {
    /// Added to every hit, from any source.
    Damage,
    SwordDamage,
    ArrowDamage,
    BlastDamage,
    FireDamage,
    FrostDamage,
    CoinDamage,
    DamageToFrozen,
    /// In pixels, like `Magnet`.
    Reach,
    SwingTicks,
    SpeedPercent,
    Hearts,
    /// In half-hearts.
    DamageTaken,
    /// How many more enemies an arrow passes through.
    Pierce,
    BlastSizePercent,
    FreezeTicks,
    Magnet,
    /// Above zero, the sword returns enemy shots.
    Parry,
    OrbitCoins,
    /// One more coin orbits for each of this many rupees.
    RupeesPerOrbitCoin,
    /// A hit costs this many rupees instead of health, while the hero can pay.
    RupeesPerHit,
    /// The hero survives one fatal hit, with this many half-hearts.
    ReviveHealth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TriggerKind {
    /// Each tick with an enemy on the map.
    Tick,
    Swing,
    Dash,
    /// Each tick of a dash.
    Dashing,
    DashEnd,
    Hit,
    Kill,
    Blast,
    Hurt,
    /// The hero picks up rupees.
    Rupee,
    FightEnd,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Deserialize,
    strum::EnumCount,
    strum::EnumIter,
    strum::Display,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DamageSource {
    Sword,
    Arrow,
    Blast,
    Fire,
    Frost,
    Coin,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TargetCondition {
    Burning,
    Frozen,
    /// An elite or a boss.
    Strong,
}

/// An effect happens where its trigger did: at the enemy that was hit, or else at the hero.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Effect {
    Shoot {
        shot: RelicShot,
        count: Count,
        aim: Aim,
    },
    /// Leaves a shot on the ground.
    Place {
        shot: RelicShot,
    },
    /// Hits every enemy in a circle. Fire also burns, frost also freezes, and a sword adds its own
    /// damage.
    Area {
        source: DamageSource,
        #[serde(deserialize_with = "units::size")]
        radius: Length,
        damage: u16,
    },
    /// Hurts the enemy that was hit some more.
    Damage {
        amount: u16,
    },
    Burn,
    Freeze,
    Heal {
        half_hearts: u16,
    },
    Rupees {
        amount: u16,
    },
    Drop {
        item: Item,
    },
    /// Blocks the next hit.
    Shield,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    Ahead,
    Around,
    /// At the nearest enemy. With none in sight, nothing is shot.
    Nearest,
}

fn rows<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, Relic)>, D::Error> {
    let rows = BTreeMap::<String, Relic>::deserialize(from)?;
    if rows.len() > MAX_RELICS {
        return Err(D::Error::custom(format!("there may be {MAX_RELICS} relics; remove some")));
    }
    for (name, relic) in &rows {
        if let Some(error) = relic.error(name) {
            return Err(D::Error::custom(format!("{name}: {error}")));
        }
    }
    Ok(rows.into_iter().collect())
}

impl Relic {
    fn error(&self, name: &str) -> Option<&'static str> {
        let has_target = matches!(self.when, Some(TriggerKind::Hit | TriggerKind::Kill));
        let needs_target = |effect: &Effect| {
            matches!(effect, Effect::Damage { .. } | Effect::Burn | Effect::Freeze)
        };
        let uses_target = self.target.is_some()
            || !self.sources.is_empty()
            || self.effects.iter().any(needs_target);
        if !names::is_plain(name) {
            Some(names::PLAIN_RULE)
        } else if self.when.is_some() == self.effects.is_empty() {
            Some("`when` and `effects` go together; add the missing one")
        } else if self.when.is_none() && (self.every.is_some() || self.chance_percent.is_some()) {
            Some("every and chance_percent apply to a trigger; add `when`, or remove them")
        } else if self.effects.len() > MAX_EFFECTS {
            Some("a relic may have 4 effects; remove some")
        } else if uses_target && !has_target {
            Some(
                "sources, target, damage, burn and freeze need an enemy; use when = \"hit\" or \"kill\"",
            )
        } else {
            None
        }
    }
}

impl RelicTable {
    /// The relics and the family bonuses, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (RelicId, &str, &Relic)> + Clone {
        self.relics.iter().zip(0..=u8::MAX).map(|((name, row), id)| (RelicId(id), &**name, row))
    }

    /// The rows that are not family bonuses.
    pub fn offerable(&self) -> impl Iterator<Item = (RelicId, &str, &Relic)> + Clone {
        self.iter().filter(|(_, _, relic)| relic.needs.is_none())
    }

    pub fn name(&self, id: RelicId) -> &str {
        &self.relics[usize::from(id.0)].0
    }

    pub fn find(&self, typed: &str) -> Option<RelicId> {
        self.offerable().find(|(_, name, _)| names::same(typed, name)).map(|(id, _, _)| id)
    }

    /// The names of the kit and the twist of a daily challenge, if the table has both.
    pub fn daily_choice(&self, seed: u64) -> Option<(&str, &str)> {
        let mut rng = Rng::stream(seed, "daily", 0);
        Some((rng.pick(self.kits.keys())?, rng.pick(self.twists.keys())?))
    }

    /// Every item that a kit gives or a relic drops.
    pub fn items(&self) -> Vec<Item> {
        let mut items: Vec<Item> = self.kits.values().flat_map(|kit| &kit.items).copied().collect();
        for effect in self.relics.iter().flat_map(|(_, relic)| &relic.effects) {
            if let Effect::Drop { item } = effect {
                items.push(*item);
            }
        }
        items
    }

    /// What is wrong with the first kit or twist that names an unknown relic.
    pub(super) fn kit_error(&self) -> Option<RowError> {
        let kits = self.kits.iter().map(|row| ("kits", row));
        for (section, (name, kit)) in kits.chain(self.twists.iter().map(|row| ("twists", row))) {
            if let Some(typed) = kit.relics.iter().find(|typed| self.find(typed).is_none()) {
                let known = self.offerable().map(|(_, name, _)| name);
                let message = names::suggest(typed, "a relic", known);
                return Some(RowError { key: format!("{section}.{name}.relics"), message });
            }
        }
        None
    }
}

impl Index<RelicId> for RelicTable {
    type Output = Relic;
    fn index(&self, id: RelicId) -> &Relic {
        &self.relics[usize::from(id.0)].1
    }
}

impl Index<RelicShot> for RelicShots {
    type Output = WeaponStats;
    fn index(&self, shot: RelicShot) -> &WeaponStats {
        match shot {
            RelicShot::Crescent => &self.crescent,
            RelicShot::Dart => &self.dart,
            RelicShot::Shard => &self.shard,
            RelicShot::Ember => &self.ember,
            RelicShot::Coin => &self.coin,
            RelicShot::FirePatch => &self.fire_patch,
            RelicShot::Bomb => &self.bomb,
            RelicShot::Mortar => &self.mortar,
            RelicShot::OrbitCoin => &self.orbit_coin,
        }
    }
}
