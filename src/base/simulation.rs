//! The trait that a game implements so that it can be run, recorded, saved and ranked.

use serde::Serialize;

use super::{Fingerprint, Input, Order, Outcome, Unranked};

/// One enemy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EnemyReport {
    /// Its row in the enemy table.
    pub kind: String,
    /// The left of its sprite, in pixels within the map.
    pub x: i32,
    /// The top of its sprite.
    pub y: i32,
    /// Its health, or `None` if it cannot be killed.
    pub health: Option<u16>,
}

pub(crate) trait Simulation {
    /// Plays one tick. It is called only with an input that `accepts` allows.
    fn step(&mut self, input: Input);

    fn outcome(&self) -> Outcome;

    fn score(&self) -> u32;

    fn kills(&self) -> u32;

    /// A number for the current room, wave, level or round. The game is saved when it changes.
    fn chapter(&self) -> u32;

    /// The hearts, health or lives that a ranked run starts with.
    fn default_hearts(&self) -> u8;

    /// The player can switch this assist in the options during a run.
    fn set_invincible(&mut self, invincible: bool);

    /// The number of live entities. A server uses it to measure the cost of a replay.
    fn work(&self) -> u64;

    /// Hashes what a player could observe. The values and their order are part of the replay format, so
    /// they must not depend on the layout of a struct or the order of an enum.
    fn fingerprint(&self, hash: &mut Fingerprint);

    fn enemy_reports(&self) -> Vec<EnemyReport>;

    /// The fields that this game adds to the report.
    fn figures(&self) -> Vec<(&'static str, i64)> {
        Vec::new()
    }

    /// Describes the first invariant that the state breaks. No input should be able to break one.
    #[cfg(native)]
    fn broken_invariant(&self) -> Option<&'static str>;

    /// The first of this game's cheats that the player has used.
    fn unranked_by(&self) -> Option<Unranked> {
        None
    }

    fn can_revive(&self) -> bool {
        false
    }

    /// A game that is over accepts only the order to revive.
    fn accepts(&self, input: Input) -> bool {
        self.outcome() == Outcome::Running
            || (input.order == Some(Order::Revive) && self.can_revive())
    }
}
