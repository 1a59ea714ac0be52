//! Taking a run's progress out of it, and starting another run with it.

use super::{Director, Game, Hero, Place, Rules, Stage, Terrain};
use crate::base::{Item, MOST_HEARTS, Progress, Setup, Spot};
use crate::content::rooms::Cell;

impl Game {
    /// The setup for a new run that begins this room or wave again, with all that he has gained.
    pub fn restart_here(&self, setup: &Setup) -> Setup {
        let (hero, carried) = (&self.scene.hero, &self.scene.hero.inventory);
        let mut progress = Progress {
            health: if hero.health == 0 { hero.max_health } else { hero.health },
            max_health: hero.max_health,
            rupees: carried.rupees.count(),
            keys: carried.keys.count(),
            bombs: carried.bombs.count(),
            items: carried.items().filter(|&item| item != Item::Triforce).collect(),
            selected: carried.selected(),
            ..Progress::default()
        };
        let mut setup = Setup { give: Vec::new(), ..setup.clone() };
        match &self.director {
            Director::Dungeon(crawl) => {
                setup.room = Some(crawl.room);
                progress.open_doors = crawl.opened.iter().copied().collect();
            }
            Director::Survival(siege) => {
                setup.wave = Some(siege.number());
                let is_here = self.scene.stage.place == Place::Arena;
                let arena = if is_here { &self.scene.stage } else { &siege.elsewhere.0 };
                let opened = arena.room.cells.iter().filter(|&(spot, cell)| {
                    matches!(cell, Cell::Barrier(_)) && arena.terrain(spot) == Terrain::Open
                });
                progress.open_barriers = opened.map(|(spot, _)| (spot.column, spot.row)).collect();
            }
        }
        Setup { progress: Some(progress), ..setup }
    }
}

impl Hero {
    pub(super) fn inherit(&mut self, progress: &Progress, rules: &Rules) {
        progress.items.iter().for_each(|&item| self.receive(item, rules));
        self.max_health = 2 * (progress.max_health / 2).clamp(1, MOST_HEARTS.into());
        self.health = progress.health.clamp(1, self.max_health);
        let carried = &mut self.inventory;
        carried.rupees.set(progress.rupees);
        carried.keys.set(progress.keys);
        carried.bombs.set(progress.bombs);
        progress.selected.into_iter().for_each(|item| carried.select(item));
    }
}

impl Stage {
    pub(super) fn inherit(&mut self, progress: &Progress) {
        for &(column, row) in &progress.open_barriers {
            let spot = Spot::new(column, row);
            if matches!(self.terrain(spot), Terrain::Barrier(_)) {
                self.open_barrier(spot);
            }
        }
    }
}
