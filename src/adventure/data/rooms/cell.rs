//! Every kind of cell, and the one name that it has in Tiled and in a CSV.

use std::fmt;

use strum::IntoEnumIterator;

use super::{Signal, Signals};
use crate::adventure::data::{EnemyTable, KindId};
use crate::base::{Item, RoomId};
use crate::content::{names, spreadsheet, suggest};

/// What opens a shutter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShutterTrigger {
    OnClear,
    OnPush,
    OnSignals(Signals),
    /// The hero comes through it from the other side.
    FromBehind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DoorKind {
    Plain,
    Locked,
    Bombable,
    Boss,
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
    OnSignal(Signals),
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
    /// A spawn point that a wave file can also name.
    NamedSpawn(Signal),
    Barrier(BarrierCost),
    Shopkeeper,
    Exit,
    Switch(Signal),
    Plate(Signal),
    Torch(Signal),
    /// It is lowered while its signal is on or, if it is inverse, while that is off.
    Gate {
        signal: Signal,
        is_inverse: bool,
    },
    Pit,
    /// A block that can be pushed any number of times.
    Crate,
    Chest(Item),
    Pot,
    Post,
    Sign,
    Enemy(KindId),
    Item(Item, ItemCondition),
}

const PLACEHOLDER_ROOM: RoomId = RoomId { row: 0, column: 0 };

/// The cells that are not items or enemies, by name, each with its default detail.
const BASIC_CELLS: [(&str, Cell); 32] = [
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
    ("door_boss", Cell::Door(DoorKind::Boss)),
    ("door_barred", Cell::Door(DoorKind::Shutter(ShutterTrigger::FromBehind))),
    ("switch", Cell::Switch(Signal::PLACEHOLDER)),
    ("plate", Cell::Plate(Signal::PLACEHOLDER)),
    ("gate", Cell::Gate { signal: Signal::PLACEHOLDER, is_inverse: false }),
    ("pit", Cell::Pit),
    ("crate", Cell::Crate),
    ("chest", Cell::Chest(Item::Rupee)),
    ("pot", Cell::Pot),
    ("post", Cell::Post),
    ("sign", Cell::Sign),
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
            Cell::Door(DoorKind::Shutter(ShutterTrigger::OnClear)) => {
                "takes the detail on_clear or on_push, or up to four signals, like a+b"
            }
            Cell::Switch(_) | Cell::Plate(_) => {
                "needs a signal of up to 12 letters and digits, like a"
            }
            Cell::Gate { .. } => "needs a signal of up to 12 letters and digits, like a or !a",
            Cell::Spawn => "takes a name of up to 12 letters and digits, like spawn:gate",
            Cell::Chest(_) => "needs the item that it holds, like chest:key",
            Cell::Item(..) => {
                "takes the detail on_clear, changes, a price from 0 to 65535, or a signal, like on_a"
            }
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
        let on_signal = Signal::after_on(detail);
        match self {
            Self::Stairs(_) => detail.parse().ok().map(Self::Stairs),
            Self::Switch(_) => Signal::parse(detail).map(Self::Switch),
            Self::Plate(_) => Signal::parse(detail).map(Self::Plate),
            Self::Gate { .. } => {
                let signal = Signal::parse(detail.strip_prefix('!').unwrap_or(detail))?;
                Some(Self::Gate { signal, is_inverse: detail.starts_with('!') })
            }
            Self::Chest(_) => {
                Item::iter().find(|it| names::same(detail, it.name())).map(Self::Chest)
            }
            _ if detail.is_empty() => Some(self),
            Self::Spawn => Signal::parse(detail).map(Self::NamedSpawn),
            Self::PushBlock { .. } if on_clear => Some(Self::PushBlock { once_clear: true }),
            Self::Door(DoorKind::Shutter(ShutterTrigger::FromBehind)) => None,
            Self::Door(DoorKind::Shutter(_)) if on_clear => Some(self),
            Self::Door(DoorKind::Shutter(_)) if names::same(detail, "on_push") => {
                Some(Self::Door(DoorKind::Shutter(ShutterTrigger::OnPush)))
            }
            Self::Door(DoorKind::Shutter(_)) if on_signal.is_none() => {
                let trigger = ShutterTrigger::OnSignals(Signals::parse(detail)?);
                Some(Self::Door(DoorKind::Shutter(trigger)))
            }
            Self::Item(item, _) if on_clear => Some(Self::Item(item, ItemCondition::OnClear)),
            Self::Item(item, _) if names::same(detail, "changes") => {
                Some(Self::Item(item, ItemCondition::Changes))
            }
            Self::Item(item, _) if let Some(name) = on_signal => {
                Some(Self::Item(item, ItemCondition::OnSignal(Signals::parse(name)?)))
            }
            // With a signal, the name means a torch that stands in the room.
            Self::Item(Item::Torch, _) if let Some(signal) = Signal::parse(detail) => {
                Some(Self::Torch(signal))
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
            Self::Item(item, ItemCondition::OnSignal(signal)) => format!("{item}:on_{signal}"),
            Self::Door(DoorKind::Shutter(ShutterTrigger::OnSignals(signals))) => {
                format!("door_shutter:{signals}")
            }
            Self::NamedSpawn(name) => format!("spawn:{name}"),
            Self::Switch(signal) => format!("switch:{signal}"),
            Self::Plate(signal) => format!("plate:{signal}"),
            Self::Torch(signal) => format!("torch:{signal}"),
            Self::Gate { signal, is_inverse: false } => format!("gate:{signal}"),
            Self::Gate { signal, is_inverse: true } => format!("gate:!{signal}"),
            Self::Chest(item) => format!("chest:{item}"),
            plain => {
                let named = Self::all(enemies).find(|&(_, cell)| cell == plain);
                named.expect("every cell without a detail is listed").0.into()
            }
        }
    }

    pub fn is_door(self) -> bool {
        matches!(self, Self::Door(_))
    }

    pub fn is_spawn(self) -> bool {
        matches!(self, Self::Spawn | Self::NamedSpawn(_))
    }

    pub fn is_stairs(self) -> bool {
        matches!(self, Self::Stairs(_))
    }

    /// Whether it blocks walking. Doors, barriers and push blocks count, although they can open or move.
    pub fn is_solid(self) -> bool {
        use Cell::{Barrier, Block, Door, Fire, PushBlock, Shopkeeper, Statue, Wall, Water};
        matches!(self, Wall | Block | PushBlock { .. } | Water | Statue | Fire)
            || matches!(self, Door(_) | Barrier(_) | Shopkeeper)
            || (self.is_puzzle_piece() && !matches!(self, Self::Plate(_)))
    }

    /// Whether it is one of the puzzle cells that stand on a dungeon's floor.
    pub fn is_puzzle_piece(self) -> bool {
        use Cell::{Chest, Crate, Gate, Pit, Plate, Post, Pot, Sign, Switch, Torch};
        matches!(self, Switch(_) | Plate(_) | Torch(_) | Gate { .. } | Pit | Crate)
            || matches!(self, Chest(_) | Pot | Post | Sign)
    }

    pub fn is_gate(self) -> bool {
        matches!(self, Self::Gate { .. })
    }

    pub fn stairs_target(self) -> Option<RoomId> {
        if let Self::Stairs(to) = self { Some(to) } else { None }
    }

    /// The item that lies on it, or in it.
    pub fn item(self) -> Option<Item> {
        if let Self::Item(item, _) | Self::Chest(item) = self { Some(item) } else { None }
    }

    /// The signals that open this shutter, or show this item.
    pub fn signals_read(self) -> Option<Signals> {
        match self {
            Self::Door(DoorKind::Shutter(ShutterTrigger::OnSignals(signals))) => Some(signals),
            Self::Item(_, ItemCondition::OnSignal(signals)) => Some(signals),
            _ => None,
        }
    }

    /// Every signal that it gives or reads.
    pub fn signals(self) -> impl Iterator<Item = Signal> {
        let signals = match self {
            Self::Switch(signal) | Self::Plate(signal) | Self::Torch(signal) => Some(signal.into()),
            Self::Gate { signal, .. } => Some(signal.into()),
            _ => self.signals_read(),
        };
        signals.into_iter().flat_map(Signals::iter)
    }

    pub fn with_signals_renamed(self, rename: impl Fn(Signal) -> Signal) -> Self {
        match self {
            Self::Switch(signal) => Self::Switch(rename(signal)),
            Self::Plate(signal) => Self::Plate(rename(signal)),
            Self::Torch(signal) => Self::Torch(rename(signal)),
            Self::Gate { signal, is_inverse } => Self::Gate { signal: rename(signal), is_inverse },
            Self::Item(item, ItemCondition::OnSignal(signal)) => {
                Self::Item(item, ItemCondition::OnSignal(signal.renamed(rename)))
            }
            Self::Door(DoorKind::Shutter(ShutterTrigger::OnSignals(signals))) => {
                Self::Door(DoorKind::Shutter(ShutterTrigger::OnSignals(signals.renamed(rename))))
            }
            other => other,
        }
    }
}
