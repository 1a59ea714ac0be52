//! One line of a wave file: its type, and the steps that it plays in order.

use std::fmt;

use super::Gift;
use crate::adventure::data::{KindId, Signal};
use crate::base::{Direction, Item, TICKS_PER_SECOND, Ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum WaveKind {
    #[default]
    Fight,
    Shop,
    Party,
    /// It ends when the enemy that it names first is dead.
    Boss,
}

impl WaveKind {
    pub(super) const SPELLINGS: [(&str, Self); 9] = [
        ("D", Self::Fight),
        ("S", Self::Shop),
        ("P", Self::Party),
        ("B", Self::Boss),
        ("default", Self::Fight),
        ("normal", Self::Fight),
        ("shop", Self::Shop),
        ("party", Self::Party),
        ("boss", Self::Boss),
    ];

    pub fn named(typed: &str) -> Option<Self> {
        let known = Self::SPELLINGS.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed));
        known.map(|&(_, kind)| kind)
    }

    pub fn letter(self) -> char {
        match self {
            Self::Fight => 'D',
            Self::Shop => 'S',
            Self::Party => 'P',
            Self::Boss => 'B',
        }
    }
}

/// A time in tenths of a second. It is displayed in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tenths(pub u16);

impl Tenths {
    pub fn ticks(self) -> Ticks {
        Ticks::from(self.0) * TICKS_PER_SECOND / 10
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", f64::from(self.0) / 10.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entrance {
    /// That edge of the screen.
    Side(Direction),
    /// A ring around the hero.
    Around,
    /// The arena's `spawn:NAME` cells.
    Named(Signal),
}

impl Entrance {
    pub fn built_in() -> impl Iterator<Item = Self> {
        Direction::ALL.map(Self::Side).into_iter().chain([Self::Around])
    }
}

impl fmt::Display for Entrance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Side(side) => f.write_str(side.compass_name()),
            Self::Around => f.write_str("around"),
            Self::Named(name) => name.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub kind: KindId,
    /// The seed picks a number in this range.
    pub count: [u32; 2],
    pub is_elite: bool,
    pub entrance: Option<Entrance>,
    /// The group comes again this often, while the rest of the wave lives.
    pub repeat: Option<Tenths>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Spawn(Group),
    Wait(Tenths),
    WaitUntilClear,
    Say(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wave {
    pub kind: WaveKind,
    pub name: Option<String>,
    pub is_dark: bool,
    /// In the order written, without empty groups. A shop can only say something.
    pub steps: Vec<Step>,
    pub rewards: Vec<Gift>,
    /// What a shop sells at this visit, with the prices. If it is empty, the shop has its usual goods.
    pub stock: Vec<(Item, u16)>,
}

impl Wave {
    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.steps.iter().filter_map(|step| match step {
            Step::Spawn(group) => Some(group),
            _ => None,
        })
    }

    /// The most enemies that it can have, with each repeated group counted once.
    pub fn size(&self) -> u64 {
        self.groups().map(|group| u64::from(group.count[1])).sum()
    }

    /// The text of the step with this index, if it is a `say`.
    pub fn text_at(&self, index: usize) -> Option<&str> {
        if let Step::Say(text) = self.steps.get(index)? { Some(text) } else { None }
    }
}
