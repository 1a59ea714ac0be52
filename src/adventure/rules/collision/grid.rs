//! A uniform grid of the enemies, so that a query costs only what is near it.

use crate::adventure::rules::{Rules, Scene, Stage};
use crate::base::{Grid, Length, Point, Rect, TILE};

const END: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Link {
    enemy: usize,
    hitbox: Rect,
    /// The next link in the same cell.
    next: u32,
}

/// Each cell has a linked list of the enemies whose hitboxes are centred in it.
#[derive(Clone, Debug, Default)]
pub(in crate::adventure::rules) struct EnemyGrid {
    heads: Grid<u32>,
    links: Vec<Link>,
    widest: Length,
}

impl EnemyGrid {
    pub fn fill(&mut self, scene: &Scene, rules: &Rules) {
        self.clear(&scene.stage);
        // A hitbox is centred within a tile of its enemy's corner.
        let Rect { min, max } = area_to_check(scene, rules).grown(rules.largest_enemy / 2 + TILE);
        for (index, enemy) in scene.enemies.iter().enumerate() {
            // One branch and not four, because in a large wave they cannot be predicted.
            let Point { x, y } = enemy.position();
            if (x < min.x) | (x > max.x) | (y < min.y) | (y > max.y) || !enemy.is_present() {
                continue;
            }
            let kind = &rules.tables.enemies[enemy.kind];
            let hitbox = enemy.hitbox(kind);
            if let Some(head) = self.heads.get_mut(hitbox.centre().cell_pos()) {
                let next = std::mem::replace(head, self.links.len() as u32);
                self.links.push(Link { enemy: index, hitbox, next });
                self.widest = self.widest.max(kind.size);
            }
        }
    }

    /// Visits only the cells that are in use, which are far fewer than those of the arena.
    fn clear(&mut self, stage: &Stage) {
        for link in self.links.drain(..) {
            self.heads[link.hitbox.centre().cell_pos()] = END;
        }
        if self.heads.area() != stage.area() {
            self.heads.reset(stage.grid().columns(), stage.grid().rows(), END);
        }
        self.widest = Length::ZERO;
    }

    /// The index and hitbox of each enemy that overlaps `area`, in a stable order.
    pub fn touching(&self, area: Rect) -> impl Iterator<Item = (usize, Rect)> {
        let link = |index: u32| self.links.get(index as usize);
        let heads =
            area.grown(self.widest / 2).cell_positions().filter_map(|pos| self.heads.get(pos));
        let near = heads
            .flat_map(move |&head| std::iter::successors(link(head), move |last| link(last.next)));
        near.filter(move |link| link.hitbox.overlaps(area)).map(|link| (link.enemy, link.hitbox))
    }
}

/// The rectangle around the hero and the hero's weapons, and the screen too for relics. Most of a large wave is outside it.
fn area_to_check(scene: &Scene, rules: &Rules) -> Rect {
    let friendly = scene.shots.iter().filter(|shot| !shot.weapon.is_hostile());
    let weapons = friendly
        .map(|shot| scene.shot_bounds(shot, rules))
        .chain(scene.hero.blade(&rules.tables.hero));
    let start = if scene.hero.build.is_empty() { scene.hero.hitbox() } else { scene.viewport() };
    weapons.fold(start, Rect::union)
}
