//! What a game gives in order to be run, recorded, saved and ranked.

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
    /// None if it cannot be killed.
    pub health: Option<u16>,
}

pub(crate) trait Simulation {
    /// Plays one tick, of an input that it `accepts`.
    fn step(&mut self, input: Input);

    fn outcome(&self) -> Outcome;

    fn score(&self) -> u32;

    fn kills(&self) -> u32;

    /// Names the room, wave, level or round. The game is saved whenever it changes.
    fn chapter(&self) -> u32;

    /// The hearts, health or lives that a ranked run starts with.
    fn default_hearts(&self) -> u8;

    /// The assist, which the options can switch in the middle of a run.
    fn set_invincible(&mut self, invincible: bool);

    /// How many things are alive. A server counts a replay's cost by it.
    fn work(&self) -> u64;

    /// Adds what a player could observe. What goes in, and in what order, is part of the replay
    /// format, so it must not depend on the layout of a struct or the order of an enum.
    fn fingerprint(&self, hash: &mut Fingerprint);

    fn enemy_reports(&self) -> Vec<EnemyReport>;

    /// Its own fields of the report.
    fn figures(&self) -> Vec<(&'static str, i64)> {
        Vec::new()
    }

    /// The first rule that the state breaks, which no input should be able to bring about.
    fn broken_invariant(&self) -> Option<&'static str>;

    /// The first cheat of its own that the player has used.
    fn unranked_by(&self) -> Option<Unranked> {
        None
    }

    fn can_revive(&self) -> bool {
        false
    }

    /// A game that is over takes only the order to revive.
    fn accepts(&self, input: Input) -> bool {
        self.outcome() == Outcome::Running
            || (input.order == Some(Order::Revive) && self.can_revive())
    }
}
