//! Finds the moments that the replay viewer marks on its timeline.

use super::Run;
use crate::adventure::rules::{Milestone, MilestoneWatcher};
use crate::base::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkKind {
    Room,
    Fight,
    Boss,
}

#[derive(Default)]
pub(super) struct MarkFinder {
    pub marks: Vec<(Ticks, MarkKind)>,
    milestones: Option<MilestoneWatcher>,
    had_boss: bool,
}

impl MarkFinder {
    /// Call it for every tick of a run, in order. An arcade game has no marks.
    pub fn observe(&mut self, run: &Run) {
        let Some(game) = run.game.try_as_adventure_ref() else { return };
        match self.milestones.get_or_insert_with(|| MilestoneWatcher::new(game)).observe(game) {
            Some(Milestone::Room(_)) => self.marks.push((run.ticks(), MarkKind::Room)),
            Some(Milestone::Fight(_)) => self.marks.push((run.ticks(), MarkKind::Fight)),
            None => {}
        }
        let has_boss = game.has_boss();
        if has_boss && !self.had_boss {
            self.marks.push((run.ticks(), MarkKind::Boss));
        }
        self.had_boss = has_boss;
    }
}
