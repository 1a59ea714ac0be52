//! Which tune and which sounds go with the dungeon, the dark and survival.

use crate::adventure::data::{DamageSource, DoorKind, EnemyTable, KindId, RelicShot};
use crate::adventure::rules::{Adventure, Event, HazardArea, Place, Weapon};
use crate::base::{Item, Mode, Outcome, Simulation};
use crate::render::{Cue, Tune};

impl Tune {
    pub fn of(game: &Adventure) -> Self {
        let scene = &game.scene;
        // In a run with relics, a dragon is an ordinary enemy.
        let has_boss = || {
            let mut kinds = scene.enemies.iter().map(|it| &game.rules.tables.enemies[it.kind]);
            kinds.any(|kind| kind.is_boss() || (kind.large && !game.rules.has_relics))
        };
        let own = scene.stage.room.notes.music.as_ref().and_then(|name| name.parse().ok());
        match game.rules.mode {
            _ if scene.hero.star.is_running() => Self::Star,
            _ if game.is_party() => Self::Party,
            _ if scene.stage.place == Place::Shop => Self::Shop,
            _ if has_boss() => Self::Boss,
            _ if let Some(tune) = own => tune,
            Mode::Dark => Self::Dark,
            Mode::Survival => Self::Survival,
            _ => Self::Dungeon,
        }
    }
}

impl Cue {
    pub(super) fn of(event: Event, game: &Adventure) -> Option<Self> {
        let events = &game.scene.events;
        let earns_bonus = || events.iter().any(|event| matches!(event, Event::BonusEarned(_)));
        Some(match event {
            // Two melodies never start in the same tick.
            Event::WaveCleared if events.contains(&Event::Victory) => return None,
            Event::WaveBegan | Event::RelicTaken(_) if earns_bonus() => return None,
            Event::Swung(Item::MagicSword) => Self::MagicSword,
            Event::Swung(Item::WhiteSword) => Self::WhiteSword,
            Event::Swung(_) => Self::Sword,
            Event::Used(Item::Bow) if game.scene.hero.inventory.has(Item::SilverArrow) => {
                Self::SilverArrow
            }
            Event::Used(item) => Self::of_item(item).1?,
            Event::Launched(Weapon::Beam) => Self::Beam,
            Event::Launched(Weapon::EnemyBoomerang(_)) => Self::EnemyThrow,
            Event::Launched(Weapon::Relic(shot)) => Self::of_relic_shot(shot),
            Event::Launched(_) => Self::Fireball,
            Event::ShotEnded(Weapon::Beam, _) => Self::BeamBurst,
            Event::ShotEnded(..) | Event::Arrived => return None,
            Event::Collected(Item::Triforce) if game.outcome() == Outcome::Won => return None,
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
            Event::PitFilled(_) => Self::PitFilled,
            Event::Switched(_) => Self::SwitchHit,
            Event::TorchLit(_) => Self::TorchLit,
            Event::PlatePressed => Self::Plate,
            Event::GateMoved(_) => Self::Gate,
            Event::PotBroke(_) => Self::Pot,
            Event::ChestOpened(..) => Self::Chest,
            Event::HookCaught => Self::GrapplePull,
            Event::Fell => Self::Fall,
            Event::NextFloor => Self::NextFloor,
            Event::Unlocked(side) if game.scene.stage.room.door(side) == Some(DoorKind::Boss) => {
                Self::BossUnlock
            }
            Event::Unlocked(_) => Self::Unlock,
            Event::BlownOpen(_) => Self::Secret,
            Event::ShutterOpened(_) => Self::ShutterOpen,
            Event::ShutterClosed(_) => Self::ShutterClose,
            Event::BlockPushed => Self::Push,
            Event::BarrierOpened(_) => Self::Barrier,
            Event::TookStairs => Self::Stairs,
            Event::WaveBegan => Self::WaveStart,
            Event::WaveCleared => Self::WaveClear,
            Event::Dashed => Self::Dash,
            Event::Healed(at) if at == game.scene.hero.centre() => Self::Heart,
            Event::DashEnded | Event::Healed(_) | Event::BossKilled(..) => return None,
            Event::AreaHit { source: DamageSource::Blast, .. } => Self::Blast,
            Event::AreaHit { source: DamageSource::Fire, .. } | Event::Ignited => Self::Ignite,
            Event::AreaHit { source: DamageSource::Frost, .. } | Event::Froze => Self::Freeze,
            Event::AreaHit { .. } => Self::Spin,
            Event::CriticalHit(_) | Event::HazardLanded(HazardArea::Beam(_)) => Self::BeamBurst,
            Event::Parried(_) => Self::Parry,
            Event::ShieldRaised => Self::ShieldUp,
            Event::ShieldBroke => Self::ShieldBreak,
            Event::Revived => Self::Phoenix,
            Event::Warned(kind) => Self::of_enemy(&game.rules.tables.enemies, kind),
            Event::HazardLanded(HazardArea::Circle { .. }) => Self::Slam,
            Event::BossEntered(_) => Self::BossEnter,
            Event::PhaseChanged(_) => Self::BossPhase,
            Event::Said(_) => Self::Letter,
            Event::Victory => Self::Victory,
            Event::RelicsOffered => Self::RelicOffer,
            Event::OfferCursorMoved => Self::MenuMove,
            Event::Rerolled => Self::RelicReroll,
            Event::RelicTaken(_) => Self::RelicTake,
            Event::BonusEarned(_) => Self::FamilyBonus,
            Event::Cheated => Self::Cheat,
        })
    }

    fn of_relic_shot(shot: RelicShot) -> Self {
        match shot {
            RelicShot::Crescent => Self::Crescent,
            RelicShot::Dart => Self::Dart,
            RelicShot::Shard => Self::Shard,
            RelicShot::Ember | RelicShot::FirePatch => Self::Ignite,
            RelicShot::Coin | RelicShot::OrbitCoin => Self::CoinBounce,
            RelicShot::Bomb => Self::BombLay,
            RelicShot::Mortar => Self::BombLauncher,
        }
    }

    /// The warning sound of a built-in enemy, or of one that borrows its sprite.
    fn of_enemy(enemies: &EnemyTable, id: KindId) -> Self {
        let kind = &enemies[id];
        let names =
            [kind.sprite.as_deref(), kind.fallback_sprite.as_deref(), Some(enemies.name(id))];
        let default = if kind.large { Self::BossRoar } else { Self::EnemyThrow };
        names.into_iter().flatten().find_map(Self::of_sprite).unwrap_or(default)
    }

    fn of_sprite(name: &str) -> Option<Self> {
        Some(match name {
            "tusker" => Self::Tusker,
            "bulwark" => Self::Bulwark,
            "ooze" => Self::Ooze,
            "bonecaller" => Self::Bonecaller,
            "delver" => Self::Delver,
            "mortoad" => Self::Mortoad,
            "mender" => Self::Mender,
            "hexer" => Self::Hexer,
            "gorehorn" => Self::Gorehorn,
            "mirequeen" => Self::Mirequeen,
            "ossuar" => Self::Ossuar,
            "cinderwyrm" => Self::Cinderwyrm,
            "stormtalon" => Self::Stormtalon,
            _ => return None,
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
            Item::BossKey => (Self::Treasure, None),
            Item::Relic => (Self::Pickup, None),
            Item::Torch => (Self::Treasure, Some(Self::TorchUse)),
            Item::Grapple => (Self::Treasure, Some(Self::Grapple)),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adventure::data::Waves;
    use crate::content::Pack;
    use crate::replay::Content;

    #[test]
    fn a_variant_of_a_copy_keeps_the_warning_sound() {
        let pack = Pack::built_in()
            .with_file("resources/data/survival_enemies.toml", "[kinds.witch]\nlike = \"hexer\"")
            .with_file(Waves::DEFAULT_PATH, "enemy crone=witch health:9\nD,crone:1");
        let content = Content::load(&pack, Mode::Survival).unwrap();
        let enemies = &content.waves().unwrap().enemies;
        assert_eq!(Cue::of_enemy(enemies, enemies.find("crone").unwrap()), Cue::Hexer);
    }
}
