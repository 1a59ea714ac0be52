//! Chooses where an enemy enters: near the hero but not too near, and always where the hero can walk.

use crate::adventure::data::{Cell, Entrance, Group};
use crate::adventure::rules::{Rules, Scene};
use crate::base::{CellPos, Direction, Length, Point, TILE};

#[derive(Clone, Debug, Default)]
pub(super) struct SpawnPoints {
    cells: Vec<CellPos>,
    /// The entrance that `cells` were found for in this tick, if any have been.
    found_for: Option<Option<Entrance>>,
}

impl SpawnPoints {
    /// Call it at the start of each tick.
    pub fn forget(&mut self) {
        self.found_for = None;
    }

    /// The cell for enemy number `index` of the `count` that enter together.
    pub fn choose(
        &mut self,
        group: &Group,
        (index, count): (u64, u64),
        scene: &mut Scene,
        rules: &Rules,
    ) -> CellPos {
        if self.found_for.replace(group.entrance) != Some(group.entrance) {
            self.find(group.entrance, scene, rules);
        }
        let needs_room = rules.tables.enemies[group.kind].large && rules.survival().is_some();
        let roomy = self.cells.iter().filter(|&&pos| scene.stage.has_room_for_large(pos));
        if needs_room && let Some(&pos) = scene.rng.pick(roomy) {
            return pos;
        }
        if group.entrance == Some(Entrance::Around) {
            let radius = rules.tables.modes.survival.spawn_clearance + TILE;
            let offset = Point::along(Direction::Up, radius).turned((360 * index / count) as i32);
            let target = scene.hero.centre() + offset;
            let nearest =
                self.cells.iter().min_by_key(|pos| pos.centre().manhattan_distance(target));
            return *nearest.expect("there is always a cell");
        }
        self.cells[scene.rng.below(self.cells.len() as u32) as usize]
    }

    /// Takes the first of these that has any cell: the entrance; the cells on screen a short walk
    /// from the hero, unless there is a crowd; the map's spawn points; and the farthest floor cell,
    /// so that standing on the spawn points cannot stall a wave.
    fn find(&mut self, entrance: Option<Entrance>, scene: &mut Scene, rules: &Rules) {
        let clearance = rules.tables.modes.survival.spawn_clearance;
        let (hero, pos, screen) = (scene.hero.centre(), scene.hero_cell(), scene.viewport());
        let field = scene.flows.walk.update(&scene.stage, pos);
        let is_clear = |pos: &CellPos| !pos.centre().is_within(clearance, hero);
        let is_on_screen = |pos: &CellPos| screen.contains(pos.centre());
        let visible = field.reached().filter(is_on_screen).filter(is_clear);
        self.cells.clear();
        match entrance {
            Some(Entrance::Side(side)) => {
                let to_edge = |pos: CellPos| screen.distance_to_edge(pos.centre(), side);
                let nearest = visible.clone().map(to_edge).min().unwrap_or(Length::ZERO);
                self.cells.extend(visible.filter(|&pos| to_edge(pos) <= nearest + TILE));
            }
            Some(Entrance::Around) => self.cells.extend(visible),
            Some(Entrance::Named(name)) => {
                let is_named = |pos: &CellPos| scene.stage.cell(*pos) == Cell::NamedSpawn(name);
                self.cells.extend(field.reached().filter(is_named).filter(is_clear));
            }
            None => {}
        }
        if let Some(table) = rules.survival()
            && self.cells.is_empty()
            && scene.enemies.len() < table.pace.max_arriving_near.into()
        {
            let [min, max] = table.pace.arrival_steps.get().map(|steps| Some(u32::from(steps)));
            let near = field.reached().take_while(|&pos| field.steps_from(pos) <= max);
            let ring = near.filter(|&pos| field.steps_from(pos) >= min);
            self.cells.extend(ring.filter(is_on_screen).filter(is_clear));
        }
        if self.cells.is_empty() {
            let is_spawn = |pos: &CellPos| scene.stage.cell(*pos).is_spawn();
            self.cells.extend(field.reached().filter(is_spawn).filter(is_clear));
        }
        if self.cells.is_empty() {
            let farthest = field.reached().rfind(is_clear).or(field.reached().next_back());
            self.cells.push(farthest.unwrap_or(pos));
        }
    }
}
