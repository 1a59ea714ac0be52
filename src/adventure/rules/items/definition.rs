//! What each item is. Its name, description and price are in `items.toml`.

use super::{DenyReason, Inventory};
use crate::adventure::data::{Drops, SwordDamage};
use crate::adventure::rules::Weapon;
use crate::base::Item;

pub(super) struct ItemDefinition {
    pub kind: ItemKind,
    pub button: Option<ButtonUse>,
    /// A better item, which the hero uses instead of this one.
    pub replaced_by: Option<Item>,
    /// A reason not to sell it, besides those that follow from the other fields.
    pub deny: fn(&Inventory) -> Option<DenyReason>,
}

/// What getting an item does.
#[derive(Clone, Copy)]
pub(super) enum ItemKind {
    /// Restores this many half-hearts.
    Healing(fn(&Drops) -> u16),
    /// Adds one heart to the hero's maximum health.
    ExtraHeart,
    /// Adds this much to a counter.
    Supply(Resource, fn(&Drops, &Inventory) -> u16),
    /// Goes in a pocket until it is used.
    OneUse,
    /// Offers a choice of relics, in a game that has them.
    RelicOffer,
    /// The hero keeps it.
    Equipment,
    /// Equipment that is swung for this much damage.
    Blade(fn(&SwordDamage) -> u16),
    /// Equipment that doubles the limit of a counter.
    DoubleLimit(Resource),
}

#[derive(Clone, Copy)]
pub(super) enum Resource {
    Rupees,
    Keys,
    Bombs,
}

/// How an item works on the item button.
#[derive(Clone, Copy)]
pub(super) struct ButtonUse {
    /// Its index, below `TOOL_SLOTS`. A one-use item has none, because it is in a pocket.
    pub slot: Option<usize>,
    /// Each use costs one of these. An item with no ammunition must wait for its last shot to end.
    pub ammo: Option<Resource>,
    pub action: ItemAction,
}

/// `Shoot` shoots the hero's best arrow. `Place` puts a weapon down one tile ahead, and so does
/// `PlaceOnFloor`, except that it uses the hero's own cell if that tile is solid.
#[derive(Clone, Copy)]
pub(super) enum ItemAction {
    Shoot { flames: bool },
    Fire(Weapon),
    FireDiagonals(Weapon),
    Place(Weapon),
    PlaceOnFloor(Weapon),
    FreezeEnemies,
    StarPower,
    Grapple,
}

impl Item {
    pub(super) fn definition(self) -> ItemDefinition {
        use {
            DenyReason::{NoBow, Owned},
            ItemAction::*,
            ItemKind::*,
            Resource::*,
        };
        let new = |kind| ItemDefinition { kind, button: None, replaced_by: None, deny: |_| None };
        let usable = |kind, slot, ammo, action| ItemDefinition {
            button: Some(ButtonUse { slot, ammo, action }),
            ..new(kind)
        };
        let tool = |slot, ammo, action| usable(Equipment, Some(slot), ammo, action);
        let one_use = |action| usable(OneUse, None, None, action);
        match self {
            Self::Sword => new(Blade(|damage| damage.sword)).replaced_by(Self::WhiteSword),
            Self::WhiteSword => {
                new(Blade(|damage| damage.white_sword)).replaced_by(Self::MagicSword)
            }
            Self::MagicSword => new(Blade(|damage| damage.magic_sword)),
            Self::Boomerang => tool(0, None, Fire(Weapon::Boomerang)),
            Self::Bombs => {
                let kind = Supply(Bombs, |drops, _| drops.bombs);
                usable(kind, Some(1), Some(Bombs), Place(Weapon::Bomb))
            }
            Self::Bow => tool(2, Some(Rupees), Shoot { flames: false }).replaced_by(Self::Firebow),
            Self::Firebow => tool(2, Some(Rupees), Shoot { flames: true }),
            Self::AlchemyCoin => tool(3, None, FireDiagonals(Weapon::Coin)),
            Self::WorldBoomerang => tool(4, None, Fire(Weapon::WorldBoomerang)),
            Self::BombLauncher => tool(5, Some(Bombs), Fire(Weapon::LaunchedBomb)),
            Self::Torch => tool(6, None, Place(Weapon::TorchFlame)),
            Self::Grapple => tool(7, None, Grapple),
            Self::BossKey => new(Equipment),
            Self::Relic => new(RelicOffer),
            Self::Arrows => new(Equipment).deny(|held| held.has_arrows().then_some(Owned)),
            Self::SilverArrow => new(Equipment).deny(|held| held.bow().is_none().then_some(NoBow)),
            Self::Laser => one_use(Fire(Weapon::Laser)),
            Self::Bait => one_use(PlaceOnFloor(Weapon::Bait)),
            Self::Clock => one_use(FreezeEnemies),
            Self::Star => one_use(StarPower),
            Self::BombUpgrade => new(DoubleLimit(Bombs)),
            Self::WalletUpgrade => new(DoubleLimit(Rupees)),
            Self::RupeeUpgrade | Self::Map | Self::Compass | Self::Triforce => new(Equipment),
            Self::Heart => new(Healing(|drops| drops.heart_heals)),
            Self::Fairy => new(Healing(|_| u16::MAX)),
            Self::HeartContainer => new(ExtraHeart),
            Self::Key => new(Supply(Keys, |_, _| 1)),
            Self::Rupee => new(Supply(Rupees, |drops, held| held.rupee_value(drops.rupee))),
            Self::FiveRupees => {
                new(Supply(Rupees, |drops, held| held.rupee_value(drops.five_rupees)))
            }
        }
    }

    pub(crate) fn is_one_use(self) -> bool {
        matches!(self.definition().kind, ItemKind::OneUse)
    }

    pub(crate) fn is_sword(self) -> bool {
        matches!(self.definition().kind, ItemKind::Blade(_))
    }

    /// Whether it is permanent. The hero holds such an item overhead on getting it.
    pub(crate) fn is_treasure(self) -> bool {
        match self.definition().kind {
            ItemKind::Healing(_) | ItemKind::Supply(..) | ItemKind::OneUse => false,
            ItemKind::RelicOffer => false,
            ItemKind::ExtraHeart | ItemKind::Equipment => true,
            ItemKind::Blade(_) | ItemKind::DoubleLimit(_) => true,
        }
    }
}

impl ItemDefinition {
    fn replaced_by(self, better: Item) -> Self {
        Self { replaced_by: Some(better), ..self }
    }

    fn deny(self, deny: fn(&Inventory) -> Option<DenyReason>) -> Self {
        Self { deny, ..self }
    }
}
