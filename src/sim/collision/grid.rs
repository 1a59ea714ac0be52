//! A uniform grid of the enemies, so that a query costs only what is near it.

use crate::base::{Grid, Length, Rect};
use crate::sim::{Rules, Scene};

const END: u32 = u32::MAX;

/// Each cell heads a chain of the enemies whose hitboxes are centred in it.
#[derive(Clone, Debug, Default)]
pub(super) struct EnemyGrid {
    heads: Grid<u32>,
    /// For each enemy, its hitbox and the next enemy in its cell.
    links: Vec<(Rect, u32)>,
    widest: Length,
}

impl EnemyGrid {
    pub fn fill(&mut self, scene: &Scene, rules: &Rules) {
        self.heads.reset(scene.stage.grid().columns(), scene.stage.grid().rows(), END);
        self.links.clear();
        self.widest = Length::ZERO;
        for (enemy, index) in scene.enemies.iter().zip(0..) {
            let kind = &rules.tables.enemies[enemy.kind];
            let hitbox = enemy.hitbox(kind);
            let head = self.heads.get_mut(hitbox.centre().spot()).filter(|_| enemy.is_present());
            self.links.push((hitbox, head.map_or(END, |head| std::mem::replace(head, index))));
            self.widest = self.widest.max(kind.size);
        }
    }

    /// The index and hitbox of each enemy that overlaps `area`, in a stable order.
    pub fn touching(&self, area: Rect) -> impl Iterator<Item = (usize, Rect)> {
        let chain = |head: u32| {
            let link = |index: u32| Some((index as usize, *self.links.get(index as usize)?));
            std::iter::successors(link(head), move |&(_, (_, next))| link(next))
        };
        let heads = area.grown(self.widest / 2).spots().filter_map(|spot| self.heads.get(spot));
        let near =
            heads.flat_map(move |&head| chain(head)).map(|(index, (hitbox, _))| (index, hitbox));
        near.filter(move |(_, hitbox)| hitbox.overlaps(area))
    }
}
