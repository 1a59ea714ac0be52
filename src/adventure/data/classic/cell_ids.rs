//! The cell ids and enemy ids of the classic format.

use crate::adventure::data::{BarrierCost, Cell, DoorKind, ItemCondition, ShutterTrigger};
use crate::base::{Direction, Item};

pub(super) const EMPTY_ID: i64 = -1;
pub(super) const BASEMENT_EXIT: i64 = 58;

/// Indexed by their ids in `DungeonEnemies.csv`.
pub(super) const ENEMIES: [&str; 9] =
    ["aquamentus", "gel", "goriya", "keese", "old_man", "stalfos", "trap", "wallmaster", "fygar"];

const ITEMS: [(i64, Item); 24] = [
    (16, Item::HeartContainer),
    (17, Item::Key),
    (18, Item::Map),
    (19, Item::Bow),
    (20, Item::Triforce),
    (21, Item::Compass),
    (22, Item::Boomerang),
    (23, Item::SilverArrow),
    (29, Item::Firebow),
    (30, Item::WhiteSword),
    (31, Item::MagicSword),
    (36, Item::Fairy),
    (38, Item::AlchemyCoin),
    (39, Item::WorldBoomerang),
    (44, Item::WalletUpgrade),
    (45, Item::Bombs),
    (46, Item::BombUpgrade),
    (47, Item::Bait),
    (52, Item::Clock),
    (53, Item::Star),
    (54, Item::RupeeUpgrade),
    (59, Item::Laser),
    (60, Item::Arrows),
    (61, Item::BombLauncher),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ClassicCell {
    Cell(Cell),
    /// Down to the basement, or up from it.
    Stairs,
    Door(Direction, DoorKind),
}

pub(super) fn decode(id: i64) -> Option<ClassicCell> {
    use Direction::{Down, Left, Right, Up};
    let door = |first: i64, sides: [Direction; 4], kind| {
        Some(ClassicCell::Door(sides[(id - first) as usize], kind))
    };
    Some(ClassicCell::Cell(match id {
        2 | BASEMENT_EXIT => return Some(ClassicCell::Stairs),
        32..=35 => return door(32, [Up, Down, Right, Left], DoorKind::Plain),
        40..=43 => return door(40, [Up, Left, Down, Right], DoorKind::Locked),
        48..=51 => return door(48, [Up, Left, Down, Right], DoorKind::Bombable),
        56 => return Some(ClassicCell::Door(Left, DoorKind::Shutter(ShutterTrigger::OnPush))),
        57 => return Some(ClassicCell::Door(Right, DoorKind::Shutter(ShutterTrigger::OnClear))),
        EMPTY_ID | 1 | 14 => Cell::Floor,
        0 => Cell::Spawn,
        // A block and not a wall, so that Keese can fly out of the areas that these enclose.
        3 | 15 | 24 => Cell::Block,
        4 => Cell::Shopkeeper,
        5 | 8 => Cell::Wall,
        6 | 27 => Cell::Barrier(BarrierCost::Rupees),
        7 | 28 => Cell::Barrier(BarrierCost::Key),
        9 => Cell::Fire,
        10 => Cell::Water,
        11 => Cell::Sand,
        12 | 13 => Cell::Statue,
        25 => Cell::PushBlock { once_clear: false },
        26 => Cell::PushBlock { once_clear: true },
        _ => Cell::Item(ITEMS.iter().find(|(known, _)| *known == id)?.1, ItemCondition::Normal),
    }))
}
