//! Which tune and which sounds go with the dungeon, the dark and survival.

use crate::adventure::rules::{Adventure, Event, Place, Weapon};
use crate::base::{Item, Mode};
use crate::render::{Cue, Tune};

impl Tune {
    pub fn of(game: &Adventure) -> Self {
        let scene = &game.scene;
        let has_boss =
            || scene.enemies.iter().any(|enemy| game.rules.tables.enemies[enemy.kind].large);
        match game.rules.mode {
            _ if scene.hero.star.is_running() => Self::Star,
            _ if game.is_party() => Self::Party,
            _ if scene.stage.place == Place::Shop => Self::Shop,
            _ if has_boss() => Self::Boss,
            Mode::Dark => Self::Dark,
            Mode::Survival => Self::Survival,
            _ => Self::Dungeon,
        }
    }
}

impl Cue {
    pub(super) fn of(event: Event, game: &Adventure) -> Option<Self> {
        Some(match event {
            Event::Swung(Item::MagicSword) => Self::MagicSword,
            Event::Swung(Item::WhiteSword) => Self::WhiteSword,
            Event::Swung(_) => Self::Sword,
            Event::Used(Item::Bow) if game.scene.hero.inventory.has(Item::SilverArrow) => {
                Self::SilverArrow
            }
            Event::Used(item) => Self::of_item(item).1?,
            Event::Launched(Weapon::Beam) => Self::Beam,
            Event::Launched(Weapon::EnemyBoomerang(_)) => Self::EnemyThrow,
            Event::Launched(_) => Self::Fireball,
            Event::ShotEnded(Weapon::Beam, _) => Self::BeamBurst,
            Event::ShotEnded(..) | Event::Arrived | Event::Collected(Item::Triforce) => {
                return None;
            }
            Event::Bounced => Self::CoinBounce,
            Event::Blasted(_) => Self::Blast,
            Event::Bitten(_) => Self::Bite,
            Event::StarFading => Self::StarEnding,
            Event::Appeared => Self::Spawn,
            Event::Roared => Self::BossRoar,
            Event::Charged => Self::Trap,
            Event::Hit { large: true } => Self::BossHit,
            Event::Hit { large: false } => Self::EnemyHit,
            Event::Stunned => Self::EnemyStun,
            Event::Deflected(_) => Self::Clink,
            Event::Killed { large: true, .. } => Self::BossDie,
            Event::Killed { large: false, .. } => Self::EnemyDie,
            Event::HeroHurt => Self::HeroHurt,
            Event::HeroGrabbed => Self::Grab,
            Event::Collected(item) => Self::of_pickup(item),
            Event::Bought(_) => Self::Purchase,
            Event::Refused(_) => Self::Refuse,
            Event::Earned(_) => Self::Rupee,
            Event::Revealed(_) => Self::ItemAppears,
            Event::Unlocked(_) => Self::Unlock,
            Event::BlownOpen(_) => Self::Secret,
            Event::ShutterOpened(_) => Self::ShutterOpen,
            Event::ShutterClosed(_) => Self::ShutterClose,
            Event::BlockPushed => Self::Push,
            Event::BarrierOpened(_) => Self::Barrier,
            Event::TookStairs => Self::Stairs,
            Event::WaveBegan => Self::WaveStart,
            Event::WaveCleared => Self::WaveClear,
            Event::Cheated => Self::Cheat,
        })
    }

    pub(super) fn of_pickup(item: Item) -> Self {
        Self::of_item(item).0
    }

    /// The sound of getting an item, and of using it if it goes on the item button.
    fn of_item(item: Item) -> (Self, Option<Self>) {
        match item {
            Item::Sword | Item::WhiteSword | Item::MagicSword => (Self::Treasure, None),
            Item::Arrows | Item::SilverArrow => (Self::Treasure, None),
            Item::Map | Item::Compass | Item::Triforce => (Self::Treasure, None),
            Item::Bow => (Self::Treasure, Some(Self::Arrow)),
            Item::Firebow => (Self::Treasure, Some(Self::Firebow)),
            Item::BombLauncher => (Self::Treasure, Some(Self::BombLauncher)),
            Item::Boomerang => (Self::Treasure, Some(Self::Boomerang)),
            Item::WorldBoomerang => (Self::Treasure, Some(Self::WorldBoomerang)),
            Item::AlchemyCoin => (Self::Treasure, Some(Self::AlchemyCoin)),
            Item::Bombs => (Self::Pickup, Some(Self::BombLay)),
            Item::Laser => (Self::Pickup, Some(Self::Laser)),
            Item::Bait => (Self::Pickup, Some(Self::Bait)),
            Item::Clock => (Self::Pickup, Some(Self::Clock)),
            Item::Star => (Self::Pickup, Some(Self::StarUse)),
            Item::Heart => (Self::Heart, None),
            Item::Fairy => (Self::Fairy, None),
            Item::HeartContainer => (Self::HeartContainer, None),
            Item::Rupee => (Self::Rupee, None),
            Item::FiveRupees => (Self::FiveRupees, None),
            Item::Key => (Self::Key, None),
            Item::BombUpgrade => (Self::BombUpgrade, None),
            Item::RupeeUpgrade => (Self::RupeeUpgrade, None),
            Item::WalletUpgrade => (Self::WalletUpgrade, None),
        }
    }
}
