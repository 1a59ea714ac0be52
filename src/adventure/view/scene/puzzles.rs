//! Draws puzzle cells, the grapple's chain and a hero who is falling.

use super::DrawContext;
use crate::adventure::data::Cell;
use crate::adventure::rules::{Hero, HeroState, Stage, Terrain};
use crate::base::{CellPos, Direction, Timer, px};
use crate::render::{Pen, colour};

const CHAIN_PITCH: usize = 5;

/// What lies flat: pits, plates and lowered gates.
pub(super) fn draw_flat(stage: &Stage, pos: CellPos, pen: &mut Pen<'_>) {
    let at = pos.centre();
    let is_hole = |pos| stage.cell(pos) == Cell::Pit && stage.terrain(pos) != Terrain::Open;
    match stage.cell(pos) {
        Cell::Pit if is_hole(pos) => {
            pen.centred("pit", 0, at);
            if !is_hole(pos.next(Direction::Up)) {
                pen.centred("pit_edge", 0, at);
            }
            for (side, quarter_turns) in
                [(Direction::Left, 0), (Direction::Right, 2), (Direction::Down, 3)]
            {
                if !is_hole(pos.next(side)) {
                    pen.centred("pit_side", 0, at).quarter_turns = quarter_turns;
                }
            }
        }
        Cell::Pit => _ = pen.centred("pit_filled", 0, at),
        Cell::Plate(_) => _ = pen.centred("plate", stage.pressed_plates.contains(pos).into(), at),
        _ => {}
    }
}

pub(super) fn draw_standing(ctx: DrawContext<'_>, stage: &Stage, pen: &mut Pen<'_>) {
    if !stage.has_puzzle {
        return;
    }
    for (pos, &cell) in stage.room.cells.iter() {
        let is_marked = stage.marks.contains(pos);
        let (name, frame) = match cell {
            Cell::Switch(_) => ("switch", stage.switches_on.contains(pos).into()),
            Cell::Torch(_) if is_marked => {
                ("torch_stand", 1 + (ctx.view.clock / 7 + pos.column as u32) % 3)
            }
            Cell::Torch(_) => ("torch_stand", 0),
            Cell::Gate { is_inverse, .. } => {
                let is_moving = ctx.view.moving_gates.iter().any(|&(at, _)| at == pos.centre());
                let at_rest = if stage.terrain(pos) == Terrain::Open { 2 } else { 0 };
                (
                    if is_inverse { "gate_inverse" } else { "gate" },
                    if is_moving { 1 } else { at_rest },
                )
            }
            Cell::Chest(_) => ("chest", is_marked.into()),
            Cell::Pot if !is_marked => ("pot", 0),
            Cell::Post => ("post", 0),
            Cell::Sign => ("sign", 0),
            _ => continue,
        };
        pen.centred(name, frame, pos.centre());
    }
}

pub(super) fn draw_chain(hero: &Hero, pen: &mut Pen<'_>) {
    let Some(hook) = hero.hook() else { return };
    let length = hook.manhattan_distance(hero.centre()).pixels();
    for back in (CHAIN_PITCH as i32..length - 4).step_by(CHAIN_PITCH) {
        pen.centred("chain_link", 0, hook.moved(hero.facing.opposite(), px(back)));
    }
    pen.centred("shot_hook", 0, hook).point(hero.facing);
}

/// The hero slides to the middle of the pit, and shrinks into the dark.
pub(super) fn draw_falling(ctx: DrawContext<'_>, timer: Timer, pen: &mut Pen<'_>) {
    let (scene, fallen) = (&ctx.game.scene, HeroState::FALL_TICKS - timer.left());
    let at = scene.hero.centre().toward(scene.hero_cell().centre(), px(fallen.into()));
    let shrink = i32::from(fallen) * 7 / i32::from(HeroState::FALL_TICKS);
    let alpha = (255 * u32::from(timer.left()) / u32::from(HeroState::FALL_TICKS)) as u8;
    let quad = pen.centred("hero_walk_down", 0, at);
    quad.place = quad.place.part(
        shrink,
        shrink,
        quad.place.width - 2 * shrink,
        quad.place.height - 2 * shrink,
    );
    quad.tinted(colour::faded(colour::UNTINTED, alpha.saturating_add(60)));
}
