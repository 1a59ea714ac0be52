//! `enemies.toml`: each kind of enemy is a row that names a behaviour.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::ops::Index;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::base::{Length, px};
use crate::content::art::Ramp;
use crate::content::names;
use crate::content::tables::units;

/// Identifies a kind of enemy in the `EnemyTable`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct KindId(u8);

impl KindId {
    /// Its index in `EnemyTable::iter`.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Behaviour {
    Walker,
    Flier,
    Hopper,
    Thrower,
    Grabber,
    Trap,
    Dragon,
    Spitter,
    Hermit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BoomerangEffect {
    #[default]
    Nothing,
    Stuns,
    Wounds,
    Kills,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EnemyKind {
    pub behaviour: Behaviour,
    /// An enemy with no health cannot be killed, and does not count for clearing a room.
    pub health: Option<NonZeroU16>,
    #[serde(default, deserialize_with = "units::speed")]
    pub speed: Length,
    #[serde(default, deserialize_with = "units::speed")]
    pub return_speed: Length,
    /// It chases the hero within this distance.
    #[serde(default, deserialize_with = "units::distance")]
    pub range: Length,
    #[serde(default = "default_contact")]
    pub contact: u16,
    #[serde(default = "default_size", deserialize_with = "units::size")]
    pub size: Length,
    /// Its picture is two tiles wide and high, though it stands on one.
    #[serde(default)]
    pub large: bool,
    /// Hits do not push it back.
    #[serde(default)]
    pub heavy: bool,
    /// The shortest and longest wait between its moves or attacks.
    #[serde(default)]
    pub rest: [u16; 2],
    #[serde(default)]
    pub wind_up: u16,
    #[serde(default)]
    pub boomerang: BoomerangEffect,
    /// Whether it leaves drops in the dungeon. In survival everything does.
    #[serde(default)]
    pub drops: bool,
    /// An enemy without these cannot be used in survival.
    pub survival: Option<SurvivalStats>,
    /// The sprite to draw it with. `colours` recolours that sprite.
    pub sprite: Option<String>,
    pub colours: Option<Ramp>,
}

fn default_contact() -> u16 {
    1
}

fn default_size() -> Length {
    px(12)
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SurvivalStats {
    #[serde(deserialize_with = "units::speed")]
    pub speed: Length,
    #[serde(deserialize_with = "units::distance")]
    pub range: Length,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EnemyTable {
    pub appear_ticks: u16,
    #[serde(deserialize_with = "units::size")]
    pub knockback: Length,
    #[serde(deserialize_with = "units::speed")]
    pub knockback_speed: Length,
    #[serde(deserialize_with = "kinds")]
    kinds: Vec<(String, EnemyKind)>,
}

fn kinds<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, EnemyKind)>, D::Error> {
    let kinds = BTreeMap::<String, EnemyKind>::deserialize(from)?;
    if kinds.len() > u8::MAX.into() {
        return Err(D::Error::custom("there may be 255 kinds of enemy; remove some"));
    }
    for (name, kind) in &kinds {
        let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
        let error = if !name.starts_with(char::is_alphabetic) || !name.chars().all(plain) {
            "a name starts with a letter and has only lower-case letters, digits and _"
        } else if crate::adventure::data::Cell::is_reserved(name)
            || kinds.keys().any(|other| other != name && names::same(other, name))
        {
            "another cell has this name; choose a new one"
        } else if kind.survival.is_some() && kind.health.is_none() {
            "a wave could never end with it in; give it health, or remove its survival line"
        } else {
            continue;
        };
        return Err(D::Error::custom(format!("{name}: {error}")));
    }
    Ok(kinds.into_iter().collect())
}

impl EnemyTable {
    pub fn iter(&self) -> impl Iterator<Item = (KindId, &str, &EnemyKind)> + Clone {
        self.kinds.iter().zip(0..=u8::MAX).map(|((name, kind), id)| (KindId(id), &**name, kind))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.iter().map(|(_, name, _)| name)
    }

    pub fn name(&self, id: KindId) -> &str {
        &self.kinds[id.index()].0
    }

    pub fn find(&self, typed: &str) -> Option<KindId> {
        self.iter().find(|(_, name, _)| names::same(typed, name)).map(|(id, _, _)| id)
    }
}

impl Index<KindId> for EnemyTable {
    type Output = EnemyKind;
    fn index(&self, id: KindId) -> &EnemyKind {
        &self.kinds[id.index()].1
    }
}
