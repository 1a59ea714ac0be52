//! Which sound goes with what. A cue's name is that of its file in `resources/sound/`.

use strum::{EnumIter, IntoStaticStr};

use crate::base::{Item, Mode};
use crate::sim::{Event, Game, Place, Weapon};

/// Music that loops for as long as a world asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Tune {
    Title,
    Dungeon,
    Dark,
    Boss,
    Survival,
    Shop,
    Party,
    Star,

    Arcade,
    Gauntlet,
    GauntletBoss,
    GauntletCredits,
    MazeIntro,
    Maze,
    MazeScared,
    MazeGhostDead,
    Tanks,
}

impl Tune {
    pub fn of(game: &Game) -> Self {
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

/// A sound that plays once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Cue {
    Treasure,
    Secret,
    Win,
    Death,
    WaveStart,
    WaveClear,

    Sword,
    WhiteSword,
    MagicSword,
    Beam,
    BeamBurst,
    Boomerang,
    WorldBoomerang,
    Arrow,
    SilverArrow,
    Firebow,
    BombLay,
    BombLauncher,
    Blast,
    AlchemyCoin,
    CoinBounce,
    Laser,
    Bait,
    Bite,
    Clock,
    StarUse,
    StarEnding,

    Spawn,
    EnemyHit,
    EnemyStun,
    EnemyDie,
    Clink,
    BossRoar,
    BossHit,
    BossDie,
    Fireball,
    EnemyThrow,
    Grab,
    Trap,
    HeroHurt,
    LowHealth,

    Heart,
    Fairy,
    HeartContainer,
    Rupee,
    FiveRupees,
    Key,
    Pickup,
    ItemAppears,
    BombUpgrade,
    RupeeUpgrade,
    WalletUpgrade,
    Purchase,
    Refuse,

    Unlock,
    ShutterOpen,
    ShutterClose,
    Barrier,
    Push,
    Stairs,

    Letter,
    MenuMove,
    MenuChoose,
    MenuBack,
    Pause,
    Unpause,
    Cheat,

    GauntletShot,
    GauntletEnemyShot,
    GauntletHit,
    GauntletKill,
    GauntletHurt,
    GauntletDouse,
    GauntletHeal,
    GauntletExitOpen,
    GauntletLevel,
    GauntletRage,

    MazeCount,
    MazeGo,
    MazeStep,
    MazeMunch,
    MazeBump,
    MazePower,
    MazeCherry,
    MazeGhostEaten,
    MazeCaught,
    MazeGameOver,

    TankFire,
    TankFoeFire,
    TankHit,
    TankHurt,
    TankBlast,
    TankBrick,
    TankCrash,
    TankFood,
    TankFoodAppears,
    TankRound,
}

impl Cue {
    /// Whether it is a melody, for which the music should make way.
    pub fn is_jingle(self) -> bool {
        use Cue::{Death, Secret, Treasure, WaveClear, WaveStart, Win};
        matches!(self, Treasure | Secret | Win | Death | WaveStart | WaveClear)
    }

    /// Adds it to a tick's cues, unless it is there: a hundred deaths sound as loud as one.
    pub fn play(self, cues: &mut Vec<Self>) {
        if !cues.contains(&self) {
            cues.push(self);
        }
    }

    pub(super) fn of(event: Event, game: &Game) -> Option<Self> {
        Some(match event {
            Event::Swung(Item::MagicSword) => Self::MagicSword,
            Event::Swung(Item::WhiteSword) => Self::WhiteSword,
            Event::Swung(_) => Self::Sword,
            Event::Used(Item::Bow) if game.scene.hero.inventory.has(Item::SilverArrow) => {
                Self::SilverArrow
            }
            Event::Used(item) => Self::of_using(item),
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
            Event::Collected(item) => Self::of_getting(item),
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

    fn of_using(item: Item) -> Self {
        match item {
            Item::Boomerang => Self::Boomerang,
            Item::WorldBoomerang => Self::WorldBoomerang,
            Item::Firebow => Self::Firebow,
            Item::Bombs => Self::BombLay,
            Item::BombLauncher => Self::BombLauncher,
            Item::AlchemyCoin => Self::AlchemyCoin,
            Item::Laser => Self::Laser,
            Item::Bait => Self::Bait,
            Item::Clock => Self::Clock,
            Item::Star => Self::StarUse,
            _ => Self::Arrow,
        }
    }

    pub(super) fn of_getting(item: Item) -> Self {
        match item {
            Item::Heart => Self::Heart,
            Item::Fairy => Self::Fairy,
            Item::HeartContainer => Self::HeartContainer,
            Item::Rupee => Self::Rupee,
            Item::FiveRupees => Self::FiveRupees,
            Item::Key => Self::Key,
            Item::BombUpgrade => Self::BombUpgrade,
            Item::RupeeUpgrade => Self::RupeeUpgrade,
            Item::WalletUpgrade => Self::WalletUpgrade,
            _ if item.is_treasure() => Self::Treasure,
            _ => Self::Pickup,
        }
    }
}
