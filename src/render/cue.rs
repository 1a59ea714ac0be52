//! Every tune and sound. A cue's name is that of its file in `resources/sound/`.

use strum::{EnumIter, EnumString, IntoStaticStr};

/// Music that loops for as long as a world asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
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
    Roots,
    Aqueduct,
    Ossuary,
    Foundry,
    Eyrie,
    Ending,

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

/// A sound that plays once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Cue {
    Treasure,
    SwitchHit,
    Plate,
    Gate,
    TorchUse,
    TorchLit,
    Fall,
    PitFilled,
    Chest,
    Pot,
    Grapple,
    GrapplePull,
    BossUnlock,
    NextFloor,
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

    Dash,
    RelicOffer,
    RelicTake,
    RelicReroll,
    FamilyBonus,
    Spin,
    Crescent,
    Dart,
    Shard,
    Ignite,
    Freeze,
    Parry,
    ShieldUp,
    ShieldBreak,
    Phoenix,
    Feat,
    Slam,
    BossEnter,
    BossPhase,
    Victory,
    Tusker,
    Bulwark,
    Ooze,
    Bonecaller,
    Delver,
    Mortoad,
    Mender,
    Hexer,
    Gorehorn,
    Mirequeen,
    Ossuar,
    Cinderwyrm,
    Stormtalon,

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
    /// Whether it is a short melody, which has priority over the music.
    #[cfg(feature = "interactive")]
    pub fn is_jingle(self) -> bool {
        use Cue::*;
        matches!(self, Treasure | Secret | Win | Death | WaveStart | WaveClear | Victory)
            || matches!(self, MazeCaught | GauntletLevel | TankRound)
    }

    /// Adds it to a tick's cues only once, so that a hundred deaths are no louder than one.
    pub fn play(self, cues: &mut Vec<Self>) {
        if !cues.contains(&self) {
            cues.push(self);
        }
    }
}
