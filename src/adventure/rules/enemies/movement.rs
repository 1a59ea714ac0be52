//! Movement that the agents share: from cell to cell, wandering or along the flow field.
//!
//! An ordinary step is inlined all the way into the loop of `move_enemies`. Passing a `Body`
//! back through calls costs more than the step itself.

use std::hint::select_unpredictable;

use super::Body;
use super::agents::Senses;
use crate::adventure::rules::Mobility;
use crate::adventure::rules::flow_field::FlowField;
use crate::adventure::rules::stage::STEPS;
use crate::base::{CellPos, Length, Point, Rng};

const DIAGONAL_PERCENT: u16 = 71;
/// One chance in this many, at each cell, that a wanderer turns.
const TURN_ODDS: u32 = 4;
/// One chance in this many, at each cell of the arena, that a wanderer turns toward the hero.
/// Without it, the player would spend most of a wave in a large arena searching for enemies.
const DRIFT_ODDS: u32 = 3;

/// The costs by which a pursuer chooses a cell. Another enemy in the cell costs more than a step,
/// so a crowd spreads out. The noise is less than a step, so a lone pursuer always gets closer.
const STEP_COST: u32 = 4;
const NEIGHBOUR_COST: u32 = 6;
const NOISE_BITS: u32 = 2;

/// Moves toward the goal, choosing a new one on arrival.
#[inline(always)]
pub(super) fn roam(senses: &Senses<'_>, mobility: Mobility, speed: Length, rng: &mut Rng) -> Body {
    let mut body = senses.body;
    if body.has_arrived() {
        body.goal = choose_goal(senses, mobility, rng);
    }
    advance(body, speed)
}

#[inline(never)]
fn choose_goal(senses: &Senses<'_>, mobility: Mobility, rng: &mut Rng) -> CellPos {
    let drifts = senses.drift_field.is_some() && rng.one_in(DRIFT_ODDS);
    let field = if drifts { senses.drift_field } else { senses.chase_field };
    let pursued = field.and_then(|field| pursue(senses, field, rng));
    let goal = pursued.unwrap_or_else(|| wander(senses, mobility, rng));
    let here = senses.body.goal;
    if !senses.is_cramped_in(goal) || senses.is_cramped_in(here) {
        return goal;
    }
    // A large enemy steps along a wall instead of up to it.
    rng.pick(exits(senses, mobility).filter(|&exit| !senses.is_cramped_in(exit))).unwrap_or(here)
}

/// Moves toward the goal and faces the way that it goes.
#[inline(always)]
pub(super) fn advance(body: Body, speed: Length) -> Body {
    let position = toward_goal(body, axis_speed(body.goal.corner() - body.position, speed));
    Body { position, facing: (position - body.position).direction().unwrap_or(body.facing), ..body }
}

/// The speed along each axis of a body that is `offset` from its goal.
#[inline(always)]
pub(super) fn axis_speed(offset: Point, speed: Length) -> Length {
    let is_diagonal = (offset.x != Length::ZERO) & (offset.y != Length::ZERO);
    select_unpredictable(is_diagonal, speed.percent(DIAGONAL_PERCENT), speed)
}

/// The body's position after it has moved at most `step` along each axis.
#[inline(always)]
pub(super) fn toward_goal(body: Body, step: Length) -> Point {
    let (from, to) = (body.position, body.goal.corner());
    Point::new(from.x.toward(to.x, step), from.y.toward(to.y, step))
}

/// The neighbouring cells that can be entered without cutting a corner.
#[inline(always)]
fn exits(senses: &Senses<'_>, mobility: Mobility) -> impl Iterator<Item = CellPos> + Clone {
    let here = senses.body.goal;
    let exits = senses.stage.exits(mobility, here);
    (0..STEPS.len())
        .filter(move |&bit| exits & (1 << bit) != 0)
        .map(move |bit| here.offset(STEPS[bit].0, STEPS[bit].1))
}

fn wander(senses: &Senses<'_>, mobility: Mobility, rng: &mut Rng) -> CellPos {
    let Body { goal: here, facing, .. } = senses.body;
    let ahead = here.next(facing);
    if mobility == Mobility::Walk
        && senses.stage.is_passable(mobility, ahead)
        && !rng.one_in(TURN_ODDS)
    {
        return ahead;
    }
    let forward = exits(senses, mobility).filter(|&exit| exit != here.next(facing.opposite()));
    rng.pick(forward).or_else(|| exits(senses, mobility).next()).unwrap_or(here)
}

/// The best cell to go to or stay in, or none if there is no way to the target.
#[inline(always)]
fn pursue(senses: &Senses<'_>, field: &FlowField, rng: &mut Rng) -> Option<CellPos> {
    let (here, crowd) = (senses.body.goal, senses.crowd);
    let mut noise = rng.bits();
    let cell = crowd.index_of(here)?;
    let mut best = (u32::MAX, (0, 0));
    let mut consider = |(columns, rows): (i32, i32)| {
        noise = noise.rotate_right(NOISE_BITS);
        let next = cell.wrapping_add_signed((rows * crowd.columns() + columns) as isize);
        let Some(steps) = field.steps_at(next) else { return };
        let others = u32::from(crowd.values()[next]).saturating_sub(u32::from(next == cell));
        let cost = steps * STEP_COST + others * NEIGHBOUR_COST + noise % (1 << NOISE_BITS);
        best = select_unpredictable(cost < best.0, (cost, (columns, rows)), best);
    };
    let exits = field.exits_at(cell);
    for (bit, step) in STEPS.into_iter().enumerate() {
        if exits & (1 << bit) != 0 {
            consider(step);
        }
    }
    consider((0, 0));
    let (cost, (columns, rows)) = best;
    (cost != u32::MAX).then(|| here.offset(columns, rows))
}
