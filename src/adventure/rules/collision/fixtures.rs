//! Finds the contacts of the hero's weapons with switches, torches and pots.
//!
//! Relics and sword beams never touch these, and a longer blade reaches no farther, so that what a
//! build does by itself cannot work a puzzle.

use super::contacts::Contact;
use crate::adventure::data::{Cell, CellSet};
use crate::adventure::rules::puzzles::Strike;
use crate::adventure::rules::{Flight, Hero, HeroState, Rules, Scene, Shot, Stage, Weapon};
use crate::base::{CellPos, Point, Rect, px};

pub(super) fn find(scene: &Scene, rules: &Rules, found: &mut Vec<Contact>) {
    let (hero, stage, table) = (&scene.hero, &scene.stage, &rules.tables.hero);
    if matches!(hero.state, HeroState::Swinging { age, .. } if age == table.swing.sharp[0].max(1)) {
        let blade = Hero::reach(hero.position, hero.facing, table);
        find_pots(stage, touched(blade), found);
        let switches = touched(blade).filter(|&pos| is_switch(stage, pos));
        if let Some(pos) = switches.min_by_key(|pos| pos.centre().manhattan_distance(hero.centre()))
        {
            let strike = Strike { cells: CellSet::single(pos), from: scene.hero_cell() };
            found.push(Contact::WeaponFixture { strike, shot: None });
        }
    }
    if let Some(hook) = hero.hook() {
        find_pots(stage, touched(probe(hook)), found);
    }
    for (index, shot) in scene.shots.iter().enumerate() {
        let Some(from) = shot.origin else { continue };
        let cells = struck_cells(shot, stage, found);
        if cells != CellSet::EMPTY {
            found
                .push(Contact::WeaponFixture { strike: Strike { cells, from }, shot: Some(index) });
        }
    }
}

/// The cells whose switches a bomb in this cell strikes. The solver uses this too.
pub(crate) fn blast_cells(bomb: CellPos) -> impl Iterator<Item = CellPos> {
    CellPos::span(bomb.offset(-1, -1), bomb.offset(1, 1))
}

/// The switches or the torch that a shot strikes. It also adds the pots that the shot breaks.
fn struck_cells(shot: &Shot, stage: &Stage, found: &mut Vec<Contact>) -> CellSet {
    let near = || touched(probe(shot.centre));
    match (shot.weapon, shot.flight) {
        (Weapon::Blast, Flight::Exploding { .. }) => {
            find_pots(stage, blast_cells(shot.centre.cell_pos()), found);
            blast_cells(shot.centre.cell_pos()).filter(|&pos| is_switch(stage, pos)).collect()
        }
        (Weapon::TorchFlame, _) if shot.hits == 0 => {
            near().filter(|&pos| matches!(stage.cell(pos), Cell::Torch(_))).take(1).collect()
        }
        (Weapon::Arrow | Weapon::SilverArrow, Flight::Straight { .. })
        | (Weapon::Boomerang, Flight::Outbound { .. }) => {
            find_pots(stage, near(), found);
            near().filter(|&pos| is_switch(stage, pos)).take(1).collect()
        }
        (Weapon::WorldBoomerang, Flight::Wrapping) if shot.hits == 0 => {
            near().filter(|&pos| is_switch(stage, pos)).take(1).collect()
        }
        _ => CellSet::EMPTY,
    }
}

fn find_pots(stage: &Stage, cells: impl Iterator<Item = CellPos>, found: &mut Vec<Contact>) {
    found.extend(cells.filter(|&pos| stage.has_pot(pos)).map(|pos| Contact::WeaponPot { pos }));
}

fn is_switch(stage: &Stage, pos: CellPos) -> bool {
    matches!(stage.cell(pos), Cell::Switch(_))
}

/// Every shot is the same size here, so that its row or column decides what it strikes.
fn probe(centre: Point) -> Rect {
    Rect::centred(centre, px(8), px(8))
}

/// A fixture is a little smaller than its cell.
fn touched(area: Rect) -> impl Iterator<Item = CellPos> {
    area.cell_positions().filter(move |pos| pos.area().grown(-px(2)).overlaps(area))
}
