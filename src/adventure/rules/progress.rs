//! Taking a run's progress out of it, and starting another run with it.

use super::{Adventure, Hero, Rules, Stage, Terrain};
#[cfg(native)]
use super::{ModeState, Place};
#[cfg(native)]
use crate::adventure::data::{Cell, Waves};
use crate::base::{CellPos, HeroProgress, MAX_HEARTS};
#[cfg(native)]
use crate::base::{Item, Setup};

impl Adventure {
    /// The setup for a new run that begins this room or wave again, with the hero's progress.
    #[cfg(native)]
    pub fn restart_here(&self, setup: &Setup, edited: Option<&Waves>) -> Setup {
        let (hero, held) = (&self.scene.hero, &self.scene.hero.inventory);
        let mut progress = HeroProgress {
            health: if hero.health == 0 { hero.max_health } else { hero.health },
            max_health: hero.max_health,
            rupees: held.rupees.count(),
            keys: held.keys.count(),
            bombs: held.bombs.count(),
            items: held.items().filter(|&item| item != Item::Triforce).collect(),
            selected: held.selected(),
            ..HeroProgress::default()
        };
        let relics = hero.build.relics().iter().map(|&id| self.rules.tables.relics.name(id).into());
        let mut setup = Setup { give: Vec::new(), relics: relics.collect(), ..setup.clone() };
        match &self.mode_state {
            ModeState::Dungeon(dungeon) => {
                setup.room = Some(dungeon.room);
                progress.dungeon = dungeon.floor;
                progress.open_doors = dungeon.opened.iter().copied().collect();
            }
            ModeState::Survival(survival) => {
                let (old, laps) = (&survival.arena.waves, survival.lap() as usize - 1);
                let new = edited.unwrap_or(old);
                let index =
                    new.index_after_edit(old, (survival.number() as usize - 1) % old.all().len());
                setup.wave = u32::try_from(laps * new.all().len() + index + 1).ok();
                let is_here = self.scene.stage.place == Place::Arena;
                let arena = if is_here { &self.scene.stage } else { &survival.other_map.0 };
                let opened = arena.room.cells.iter().filter(|&(pos, cell)| {
                    matches!(cell, Cell::Barrier(_)) && arena.terrain(pos) == Terrain::Open
                });
                progress.open_barriers = opened.map(|(pos, _)| (pos.column, pos.row)).collect();
            }
        }
        Setup { progress: Some(progress), ..setup }
    }
}

impl Hero {
    pub(super) fn restore(&mut self, progress: &HeroProgress, rules: &Rules) {
        for &item in &progress.items {
            self.receive(item, rules);
        }
        self.max_health = 2 * (progress.max_health / 2).clamp(1, MAX_HEARTS.into());
        self.health = progress.health.clamp(1, self.max_health);
        let held = &mut self.inventory;
        held.rupees.set(progress.rupees);
        held.keys.set(progress.keys);
        held.bombs.set(progress.bombs);
        if let Some(item) = progress.selected {
            held.select(item);
        }
    }
}

impl Stage {
    pub(super) fn restore(&mut self, progress: &HeroProgress) {
        for &(column, row) in &progress.open_barriers {
            let pos = CellPos::new(column, row);
            if matches!(self.terrain(pos), Terrain::Barrier(_)) {
                self.open_barrier(pos);
            }
        }
    }
}
