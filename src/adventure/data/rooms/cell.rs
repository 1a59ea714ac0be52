//! Every kind of cell, and the one name that it has in Tiled and in a CSV.

use std::fmt;

use strum::IntoEnumIterator;

use crate::adventure::data::{EnemyTable, KindId};
use crate::base::{Item, RoomId};
use crate::content::{names, spreadsheet, suggest};

/// What opens a shutter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShutterTrigger {
    OnClear,
    OnPush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DoorKind {
    Plain,
    Locked,
    Bombable,
    Shutter(ShutterTrigger),
}

/// What a barrier costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BarrierCost {
    Rupees,
    Key,
}

/// What the hero must do to get an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ItemCondition {
    /// Free, except in the shop, where it costs what the table says.
    Normal,
    OnClear,
    Price(u16),
    /// In the shop, the cell holds a different good at each visit.
    Changes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Floor,
    Wall,
    Block,
    PushBlock {
        once_clear: bool,
    },
    Water,
    Sand,
    Statue,
    Fire,
    Stairs(RoomId),
    /// Where the hero stands after taking stairs to this room.
    Landing,
    Start,
    Door(DoorKind),
    Ladder,
    Spawn,
    Barrier(BarrierCost),
    Shopkeeper,
    Exit,
    Enemy(KindId),
    Item(Item, ItemCondition),
}

const PLACEHOLDER_ROOM: RoomId = RoomId { row: 0, column: 0 };

/// The cells that are not items or enemies, by name, each with its default detail.
const BASIC_CELLS: [(&str, Cell); 21] = [
    ("floor", Cell::Floor),
    ("wall", Cell::Wall),
    ("block", Cell::Block),
    ("push_block", Cell::PushBlock { once_clear: false }),
    ("water", Cell::Water),
    ("sand", Cell::Sand),
    ("statue", Cell::Statue),
    ("fire", Cell::Fire),
    ("stairs", Cell::Stairs(PLACEHOLDER_ROOM)),
    ("landing", Cell::Landing),
    ("start", Cell::Start),
    ("door", Cell::Door(DoorKind::Plain)),
    ("door_locked", Cell::Door(DoorKind::Locked)),
    ("door_bombable", Cell::Door(DoorKind::Bombable)),
    ("door_shutter", Cell::Door(DoorKind::Shutter(ShutterTrigger::OnClear))),
    ("ladder", Cell::Ladder),
    ("spawn", Cell::Spawn),
    ("rupee_barrier", Cell::Barrier(BarrierCost::Rupees)),
    ("key_barrier", Cell::Barrier(BarrierCost::Key)),
    ("shopkeeper", Cell::Shopkeeper),
    ("exit", Cell::Exit),
];

/// The cell and item names of release 0.1.0, which no enemy may have. Never add to this list: packs and
/// stored replays may use any other name for an enemy, and that enemy wins over a later cell or item.
const RESERVED_NAMES: &str = "floor wall block push_block water sand statue fire stairs landing start \
    door door_locked door_bombable door_shutter ladder spawn rupee_barrier key_barrier shopkeeper \
    exit sword white_sword magic_sword bow arrows silver_arrow firebow bombs bomb_launcher \
    boomerang world_boomerang alchemy_coin laser bait clock star bomb_upgrade rupee_upgrade \
    wallet_upgrade map compass key heart heart_container fairy rupee five_rupees triforce";

/// Why some text is not a cell. The message is slow to build, so it is built only when shown.
pub(super) struct CellError<'a> {
    text: &'a str,
    enemies: &'a EnemyTable,
    /// The cell with this name, if the name is valid and only the detail is wrong.
    pub plain: Option<Cell>,
}

impl fmt::Display for CellError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let typed = self.text.split(':').next().unwrap_or_default().trim();
        let Some(plain) = self.plain else {
            let known = Cell::all(self.enemies).map(|(name, _)| name);
            return f.write_str(&suggest(typed, "a cell", known));
        };
        let detail = self.text.split_once(':').map_or("", |(_, detail)| detail);
        if let (Cell::Item(..), Some(message)) = (plain, spreadsheet::thousands_error(detail)) {
            return f.write_str(&message);
        }
        let fix = match plain {
            Cell::Stairs(_) => "need the room that they lead to, like stairs:1-1",
            Cell::PushBlock { .. } => "takes only the detail on_clear",
            Cell::Door(DoorKind::Shutter(_)) => "takes the detail on_clear or on_push",
            Cell::Item(..) => "takes the detail on_clear, changes, or a price from 0 to 65535",
            _ => "takes no detail; remove it",
        };
        write!(f, "{typed} {fix}")
    }
}

impl Cell {
    fn built_in<'a>() -> impl Iterator<Item = (&'a str, Self)> + Clone {
        let items = Item::iter().map(|item| (item.name(), Self::Item(item, ItemCondition::Normal)));
        let cells = BASIC_CELLS.into_iter().chain(items);
        // Simulates a cell that a later release adds.
        #[cfg(test)]
        let cells = cells.chain([("later_cell", Self::Fire)]);
        cells
    }

    fn all(enemies: &EnemyTable) -> impl Iterator<Item = (&str, Self)> + Clone {
        Self::built_in().chain(enemies.iter().map(|(id, name, _)| (name, Self::Enemy(id))))
    }

    /// Whether an enemy may not have this name.
    pub fn is_reserved(typed: &str) -> bool {
        RESERVED_NAMES.split(' ').any(|name| names::same(typed, name))
    }

    /// The cell of that name with no detail. An enemy wins over a built-in cell or item.
    pub fn named(typed: &str, enemies: &EnemyTable) -> Option<Self> {
        let built_in = || Self::built_in().find(|(name, _)| names::same(typed, name));
        enemies.find(typed).map(Self::Enemy).or_else(|| Some(built_in()?.1))
    }

    /// Reads `name` or `name:detail`.
    pub(super) fn parse<'a>(text: &'a str, enemies: &'a EnemyTable) -> Result<Self, CellError<'a>> {
        let (name, detail) = text.split_once(':').unwrap_or((text, ""));
        let plain = Self::named(name, enemies);
        let error = CellError { text, enemies, plain };
        plain.and_then(|cell| cell.with_detail(detail.trim())).ok_or(error)
    }

    fn with_detail(self, detail: &str) -> Option<Self> {
        let on_clear = names::same(detail, "on_clear");
        match self {
            Self::Stairs(_) => detail.parse().ok().map(Self::Stairs),
            _ if detail.is_empty() => Some(self),
            Self::PushBlock { .. } if on_clear => Some(Self::PushBlock { once_clear: true }),
            Self::Door(DoorKind::Shutter(_)) if on_clear => Some(self),
            Self::Door(DoorKind::Shutter(_)) if names::same(detail, "on_push") => {
                Some(Self::Door(DoorKind::Shutter(ShutterTrigger::OnPush)))
            }
            Self::Item(item, _) if on_clear => Some(Self::Item(item, ItemCondition::OnClear)),
            Self::Item(item, _) if names::same(detail, "changes") => {
                Some(Self::Item(item, ItemCondition::Changes))
            }
            Self::Item(item, _) => {
                let price = spreadsheet::quantity(detail)?.try_into().ok()?;
                Some(Self::Item(item, ItemCondition::Price(price)))
            }
            _ => None,
        }
    }

    /// The name and detail that `parse` reads back as this cell.
    pub fn csv_text(self, enemies: &EnemyTable) -> String {
        match self {
            Self::Stairs(to) => format!("stairs:{to}"),
            Self::PushBlock { once_clear: true } => "push_block:on_clear".into(),
            Self::Door(DoorKind::Shutter(ShutterTrigger::OnPush)) => "door_shutter:on_push".into(),
            Self::Item(item, ItemCondition::OnClear) => format!("{item}:on_clear"),
            Self::Item(item, ItemCondition::Changes) => format!("{item}:changes"),
            Self::Item(item, ItemCondition::Price(price)) => format!("{item}:{price}"),
            plain => {
                let named = Self::all(enemies).find(|&(_, cell)| cell == plain);
                named.expect("every cell without a detail is listed").0.into()
            }
        }
    }

    pub fn is_door(self) -> bool {
        matches!(self, Self::Door(_))
    }

    pub fn is_stairs(self) -> bool {
        matches!(self, Self::Stairs(_))
    }

    /// Whether it blocks walking. Doors, barriers and push blocks count, although they can open or move.
    pub fn is_solid(self) -> bool {
        use Cell::{Barrier, Block, Door, Fire, PushBlock, Shopkeeper, Statue, Wall, Water};
        matches!(self, Wall | Block | PushBlock { .. } | Water | Statue | Fire)
            || matches!(self, Door(_) | Barrier(_) | Shopkeeper)
    }
}
