//! A uniform grid of the enemies, so that a query costs only what is near it.

use crate::adventure::rules::{Rules, Scene, Stage};
use crate::base::{CellPos, Grid, Length, Point, Rect, TILE};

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
        let nearby = NearbyArea::of(scene, rules);
        for (index, enemy) in scene.enemies.iter().enumerate() {
            if !nearby.contains(enemy.position()) || !enemy.is_present() {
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
        let cells = area.grown(self.widest / 2).cell_positions();
        let heads =
            cells.take_while(|_| !self.links.is_empty()).filter_map(|pos| self.heads.get(pos));
        let near = heads
            .flat_map(move |&head| std::iter::successors(link(head), move |last| link(last.next)));
        near.filter(move |link| link.hitbox.overlaps(area)).map(|link| (link.enemy, link.hitbox))
    }
}

/// Where an enemy's corner must be for anything to touch it. Most of a large wave is elsewhere.
struct NearbyArea {
    /// Around the hero and the hero's weapons, and the screen too for relics.
    bounds: Rect,
    /// Within those, a bit for each column and row that is near one of them. The bits repeat after
    /// 64, which only lets more enemies in. A relic can act anywhere in the bounds.
    columns: u64,
    rows: u64,
}

impl NearbyArea {
    fn of(scene: &Scene, rules: &Rules) -> Self {
        // A hitbox is centred within a tile of its enemy's corner.
        let (hero, margin) = (&scene.hero, rules.largest_enemy / 2 + TILE);
        let mut nearby = if hero.build.is_empty() {
            Self { bounds: hero.hitbox(), columns: 0, rows: 0 }
        } else {
            Self { bounds: scene.viewport().grown(margin), columns: u64::MAX, rows: u64::MAX }
        };
        let held = [Some(hero.hitbox()), hero.blade(&rules.tables.hero), hero.hook_area(rules)];
        for area in held.into_iter().flatten() {
            nearby.add(area.grown(margin));
        }
        for shot in scene.shots.iter().filter(|shot| !shot.weapon.is_hostile()) {
            nearby.add(scene.shot_bounds(shot, rules).grown(margin));
        }
        nearby
    }

    fn add(&mut self, area: Rect) {
        let (first, last) = (area.min.cell_pos(), area.max.cell_pos());
        self.bounds = self.bounds.union(area);
        self.columns |= bits(first.column, last.column);
        self.rows |= bits(first.row, last.row);
    }

    /// The tests are joined without branches, because in a large wave they cannot be predicted.
    fn contains(&self, point: Point) -> bool {
        let (CellPos { column, row }, Rect { min, max }) = (point.cell_pos(), self.bounds);
        let lines = self.columns.rotate_right(column as u32) & self.rows.rotate_right(row as u32);
        lines & 1 != 0
            && (point.x >= min.x) & (point.x <= max.x) & (point.y >= min.y) & (point.y <= max.y)
    }
}

/// The bits from `first` to `last` inclusive.
fn bits(first: i32, last: i32) -> u64 {
    (u64::MAX >> (63 - (last - first).clamp(0, 63))).rotate_left(first as u32)
}
