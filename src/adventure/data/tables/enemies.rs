//! `enemies.toml`: each kind of enemy is a row that names a behaviour.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::ops::Index;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::RowError;
use super::attacks::{Attack, AttackAction, Minions, Phase};
use crate::base::{Length, px};
use crate::content::art::Ramp;
use crate::content::names;
use crate::content::tables::units;

/// The most attacks in a row, and the most phases.
const MAX_ATTACKS: usize = 32;
const MAX_ACTIONS: usize = 4;

/// Identifies a kind of enemy in the `EnemyTable`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct KindId(u16);

/// Identifies one of the attacks of a kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct AttackId(u8);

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
    Guard,
    Attacker,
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

#[derive(Clone, Debug, Deserialize)]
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
    /// The sprite to use if it has none of its own. `like` sets it.
    pub fallback_sprite: Option<String>,
    /// What the codex calls it, and says about it.
    pub title: Option<String>,
    pub text: Option<String>,
    /// What it leaves when it dies.
    pub splits: Option<Minions>,
    /// An attacker comes no nearer to the hero than this.
    #[serde(default, deserialize_with = "units::distance")]
    pub keeps_away: Length,
    #[serde(default, deserialize_with = "attacks")]
    pub attacks: Vec<(String, Attack)>,
    /// An attacker with phases is a boss.
    #[serde(default)]
    pub phases: Vec<Phase>,
}

fn attacks<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, Attack)>, D::Error> {
    Ok(BTreeMap::deserialize(from)?.into_iter().collect())
}

impl EnemyKind {
    pub fn is_boss(&self) -> bool {
        !self.phases.is_empty()
    }

    pub fn attack(&self, id: AttackId) -> &Attack {
        &self.attacks[usize::from(id.0)].1
    }

    /// A boss follows its phase's list. Any other attacker uses its attacks in order of name.
    pub fn attack_in_turn(&self, phase: u8, turn: u8) -> AttackId {
        let turn = usize::from(turn);
        let index = match self.phases.get(usize::from(phase)) {
            Some(phase) => self.attack_index(&phase.attacks[turn % phase.attacks.len()]),
            None => Some(turn % self.attacks.len()),
        };
        AttackId(index.unwrap_or(0) as u8)
    }

    fn attack_index(&self, name: &str) -> Option<usize> {
        self.attacks.iter().position(|(own, _)| own == name)
    }

    /// What it summons or splits into.
    pub fn minions(&self) -> impl Iterator<Item = &Minions> {
        let actions = self.attacks.iter().flat_map(|(_, attack)| &attack.actions);
        let summons = actions.filter_map(|action| match action {
            AttackAction::Summon(minions) => Some(minions),
            _ => None,
        });
        summons.chain(&self.splits)
    }

    fn attack_error(&self) -> Option<String> {
        let is_attacker = self.behaviour == Behaviour::Attacker;
        let mut listed = self.phases.iter().flat_map(|phase| &phase.attacks);
        let is_falling = |[a, b]: &[Phase; 2]| a.from_percent.get() > b.from_percent.get();
        if is_attacker == self.attacks.is_empty() {
            Some("`attacks` go with behaviour = \"attacker\"; add the missing one".into())
        } else if self.attacks.len().max(self.phases.len()) > MAX_ATTACKS {
            Some(format!("it may have {MAX_ATTACKS} attacks and phases; remove some"))
        } else if self.attacks.iter().any(|(_, attack)| attack.actions.len() > MAX_ACTIONS) {
            Some(format!("an attack may have {MAX_ACTIONS} actions; remove some"))
        } else if self.phases.iter().any(|phase| phase.attacks.is_empty()) {
            Some("a phase has no attacks; list at least one".into())
        } else if !self.phases.array_windows().all(is_falling) {
            Some("each phase needs a lower from_percent than the one before".into())
        } else {
            let unknown = listed.find(|name| self.attack_index(name).is_none())?;
            let known = self.attacks.iter().map(|(name, _)| &**name);
            Some(names::suggest(unknown, "one of its attacks", known))
        }
    }
}

fn default_contact() -> u16 {
    1
}

fn default_size() -> Length {
    px(12)
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SurvivalStats {
    #[serde(deserialize_with = "units::speed")]
    pub speed: Length,
    #[serde(deserialize_with = "units::distance")]
    pub range: Length,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EnemyTable {
    pub appear_ticks: u16,
    #[serde(deserialize_with = "units::size")]
    pub knockback: Length,
    #[serde(deserialize_with = "units::speed")]
    pub knockback_speed: Length,
    #[serde(deserialize_with = "kinds")]
    kinds: Vec<(String, EnemyKind)>,
    /// How many of the last rows a wave file has added.
    #[serde(skip)]
    variants: usize,
}

/// `survival_enemies.toml` or `bosses.toml`: more rows, which only survival loads.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ExtraEnemies {
    #[serde(deserialize_with = "kinds")]
    kinds: Vec<(String, EnemyKind)>,
}

fn kinds<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, EnemyKind)>, D::Error> {
    let kinds = BTreeMap::<String, EnemyKind>::deserialize(from)?;
    if kinds.len() > u8::MAX.into() {
        return Err(D::Error::custom("there may be 255 kinds of enemy; remove some"));
    }
    for (name, kind) in &kinds {
        if let Some(error) = kind.attack_error() {
            return Err(D::Error::custom(format!("{name}: {error}")));
        }
        let error = if !names::is_plain(name) {
            names::PLAIN_RULE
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
        self.kinds.iter().zip(0..=u16::MAX).map(|((name, kind), id)| (KindId(id), &**name, kind))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.iter().map(|(_, name, _)| name)
    }

    pub fn name(&self, id: KindId) -> &str {
        &self.kinds[id.index()].0
    }

    /// A wave file's variant wins over a row of the same name.
    pub fn find(&self, typed: &str) -> Option<KindId> {
        let rows = self.kinds.len() - self.variants;
        let mut indexes = (rows..self.kinds.len()).chain(0..rows);
        indexes
            .find(|&index| names::same(typed, &self.kinds[index].0))
            .map(|index| KindId(index as u16))
    }

    pub fn add_variant(&mut self, name: String, kind: EnemyKind) -> KindId {
        self.kinds.push((name, kind));
        self.variants += 1;
        KindId(self.kinds.len() as u16 - 1)
    }

    /// The rows go last, so that `find` prefers an enemy of the same name in `enemies.toml`.
    pub(super) fn append(&mut self, extra: ExtraEnemies) {
        self.kinds.extend(extra.kinds);
    }

    /// The last row of that name, so that a pack's enemy does not change what a built-in one summons.
    pub fn minion_kind(&self, minions: &Minions) -> Option<KindId> {
        let rows = &self.kinds[..self.kinds.len() - self.variants];
        let index = rows.iter().rposition(|(name, _)| names::same(&minions.enemy, name))?;
        Some(KindId(index as u16))
    }

    /// What is wrong with the minions of the rows from `first` on. A minion must be killable, and
    /// have no minions of its own, so that every fight can end.
    pub(super) fn minion_error(&self, first: usize) -> Option<RowError> {
        for (name, kind) in &self.kinds[first..] {
            for minions in kind.minions() {
                let typed = names::quoted(&minions.enemy);
                let error = match self.minion_kind(minions).map(|id| &self[id]) {
                    None => names::suggest(typed, "an enemy", self.names()),
                    Some(row) if row.health.is_none() || row.minions().next().is_some() => {
                        format!("{typed} cannot be killed or has minions itself; use another enemy")
                    }
                    Some(_) => continue,
                };
                return Some(RowError { key: format!("kinds.{name}"), message: error });
            }
        }
        None
    }
}

impl Index<KindId> for EnemyTable {
    type Output = EnemyKind;
    fn index(&self, id: KindId) -> &EnemyKind {
        &self.kinds[id.index()].1
    }
}
