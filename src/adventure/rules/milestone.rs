//! The points at which two runs on one seed are compared.

use super::{Adventure, Enemy, ModeState, Place};

/// A map, and the floor that it is on. Each floor has its own rooms under the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Location {
    floor: u16,
    place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Milestone {
    Room(Location),
    Fight(u32),
}

/// Notices when the hero reaches a room for the first time, or begins a fight.
#[derive(Clone, Debug)]
pub(crate) struct MilestoneWatcher {
    progress: (usize, usize),
}

impl MilestoneWatcher {
    /// The room or fight that `game` is in now counts as reached already.
    pub fn new(game: &Adventure) -> Self {
        Self { progress: progress_of(game) }
    }

    /// Call it after each tick.
    pub fn observe(&mut self, game: &Adventure) -> Option<Milestone> {
        let progress = progress_of(game);
        if progress <= self.progress {
            return None;
        }
        self.progress = progress;
        Some(match game.survival() {
            Some(survival) => Milestone::Fight(survival.fight()),
            None => Milestone::Room(game.location()),
        })
    }
}

/// It grows at each milestone, and at no other time.
fn progress_of(game: &Adventure) -> (usize, usize) {
    match &game.mode_state {
        ModeState::Dungeon(dungeon) => (dungeon.floor, dungeon.rooms_visited()),
        ModeState::Survival(survival) => (0, survival.fight() as usize),
    }
}

impl Adventure {
    pub fn location(&self) -> Location {
        let floor = self.dungeon().map_or(0, |dungeon| dungeon.floor as u16);
        Location { floor, place: self.scene.stage.place }
    }

    /// The leader of a boss wave counts as a boss, and so does a dungeon's dragon.
    pub fn is_boss(&self, enemy: &Enemy) -> bool {
        let kind = &self.rules.tables.enemies[enemy.kind];
        kind.is_boss()
            || enemy.is_leader
            || (kind.large && enemy.health.is_some() && self.dungeon().is_some())
    }

    pub fn has_boss(&self) -> bool {
        self.scene.enemies.iter().any(|enemy| self.is_boss(enemy))
    }
}
