//! An open arena with survival's own tables, where a test places each enemy itself.

use super::*;
use crate::adventure::data::{DamageSource, EnemyKind, KindId};
use crate::content::Pack;

/// None of them moves. A dummy cannot be worn down, a straw dies of any hit, and a thorn hurts.
const TARGETS: &str = r#"
[kinds]
dummy = { behaviour = "walker", health = 60000, contact = 0, heavy = true, survival = { speed = 0, range = 0 } }
straw = { behaviour = "walker", health = 1, contact = 0, heavy = true, survival = { speed = 0, range = 0 } }
thorn = { behaviour = "walker", health = 60000, heavy = true, survival = { speed = 0, range = 0 } }
"#;

/// The hero's cell. The arena is 31 cells by 21, so the screen's edges are all inside it.
pub const MIDDLE: CellPos = CellPos::new(15, 10);

/// The built-in content with the targets, the open arena, a small shop and these waves.
pub fn training_pack(waves: &str) -> Pack {
    let mut arena = vec![vec!["floor"; 31]; 21];
    arena[MIDDLE.row as usize][MIDDLE.column as usize] = "start";
    arena[0][0] = "spawn";
    let arena: String = arena.iter().map(|row| row.join(",") + "\n").collect();
    let enemies = Pack::built_in().text(Tables::ENEMIES).unwrap().text().to_owned();
    let enemies = enemies.replacen("[kinds.stalfos]", &format!("{TARGETS}[kinds.stalfos]"), 1);
    let shop = "start,bow,floor,laser:changes,floor,bait:changes,key_barrier,floor\n\
                floor,floor,floor,floor,floor,exit,wall,wall\n";
    Pack::built_in()
        .with_file(Tables::ENEMIES, &enemies)
        .with_file("maps/survival/arena.csv", &arena)
        .with_file("maps/survival/shop.csv", shop)
        .with_file("waves/default.txt", waves)
}

impl Scenario {
    /// Plays these waves from their start.
    pub fn run_of(waves: &str, setup: &Setup) -> Self {
        Self::of_pack(&training_pack(waves), Mode::Survival, setup)
    }

    /// No wave begins. The hero faces right, and is wounded so that the sword throws no beam.
    pub fn training_in(pack: &Pack, relics: &[&str]) -> Self {
        let relics = relics.iter().map(|&name| name.into()).collect();
        let mut s = Self::of_pack(pack, Mode::Survival, &Setup { relics, ..Setup::default() });
        let ModeState::Survival(survival) = &mut s.game.mode_state else { unreachable!() };
        survival.phase = WavePhase::Announcing(Timer::new(u16::MAX));
        s.wounded().facing(Right)
    }

    pub fn training(relics: &[&str]) -> Self {
        Self::training_in(&training_pack("D,dummy:1"), relics)
    }

    pub fn kind(&self, name: &str) -> KindId {
        self.game.rules.tables.enemies.find(name).unwrap()
    }

    pub fn row(&self, name: &str) -> &EnemyKind {
        &self.game.rules.tables.enemies[self.kind(name)]
    }

    /// Places an enemy this many cells from the middle. It needs no time to appear.
    pub fn place_enemy(&mut self, name: &str, columns: i32, rows: i32) -> &mut Enemy {
        let kind = self.kind(name);
        let enemy = self.game.scene.spawn(&self.game.rules, kind, MIDDLE.offset(columns, rows));
        enemy.appearing = Timer::default();
        enemy
    }

    pub fn living(&self, name: &str) -> usize {
        self.scene().enemies.iter().filter(|enemy| enemy.kind == self.kind(name)).count()
    }

    pub fn damage_by(&self, source: DamageSource) -> u32 {
        self.scene().tally.damage_by(source)
    }

    pub fn hits_taken(&self) -> u32 {
        self.scene().tally.hits_taken
    }

    pub fn state(&self) -> &SurvivalState {
        self.game.survival().unwrap()
    }

    /// Kills every enemy until the fight is over, and returns how many spawned.
    pub fn win_fight(&mut self) -> u32 {
        let (score, kills) = (self.game.score(), self.scene().kills);
        while self.game.score() == score {
            assert!(self.game.offer().is_none(), "a relic is waiting to be chosen");
            self.kill_all();
        }
        self.scene().kills - kills
    }

    /// Waits for the offer, and until it accepts presses.
    pub fn wait_for_offer(&mut self) -> &mut Self {
        self.until(|s| s.game.offer().is_some_and(|offer| !offer.locked.is_running()));
        self
    }
}
