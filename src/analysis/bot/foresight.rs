//! Keeps the dungeon bot out of harm's way, by trying each plan on a copy of the scene.

use super::chore::Chore;
use super::pathfinder::Pathfinder;
use super::quest::ticks_of;
use crate::base::{Dice, Direction, Input};
use crate::sim::{Rules, Scene};

/// How many steps are tried ahead, and how many of them are then played.
const HORIZON: usize = 20;
const COMMITTED: usize = 5;
/// How long a dodge is kept up before going back to the chore, in steps.
const DODGES: [usize; 4] = [2, 5, 10, HORIZON];
/// One chance in this many of passing over the short dodges, which breaks stalemates.
const RESTLESSNESS: u32 = 8;

/// The next few steps: toward the chore if that is safe, and otherwise the shortest dodge that is.
pub(super) fn plan(
    chore: Chore,
    scene: &Scene,
    rules: &Rules,
    pathfinder: &mut Pathfinder,
    dice: &mut Dice,
) -> Vec<Input> {
    if scene.enemies.is_empty() && scene.shots.is_empty() {
        return vec![chore.step(scene, rules, pathfinder)];
    }
    let mut best = rehearse(chore, (Input::default(), 0), scene, rules, pathfinder);
    let skipped = if best.harm > 0 && dice.one_in(RESTLESSNESS) { 2 } else { 0 };
    for &steps in DODGES.iter().cycle().skip(skipped).take(DODGES.len()) {
        let mut moves = Direction::ALL.map(Input::walk).to_vec();
        moves.push(Input::default());
        while best.harm > 0 && !moves.is_empty() {
            let dodge = moves.swap_remove(dice.below(moves.len() as u32) as usize);
            let tried = rehearse(chore, (dodge, steps), scene, rules, pathfinder);
            if tried.harm < best.harm {
                best = tried;
            }
        }
    }
    best.steps
}

struct Rehearsal {
    /// Greater for more damage, and for damage that comes sooner.
    harm: usize,
    steps: Vec<Input>,
}

fn rehearse(
    chore: Chore,
    (dodge, dodge_steps): (Input, usize),
    scene: &Scene,
    rules: &Rules,
    pathfinder: &mut Pathfinder,
) -> Rehearsal {
    let mut copy = scene.clone();
    let mut steps = Vec::new();
    let mut harm = 0;
    for index in 0..HORIZON {
        let step = if index < dodge_steps { dodge } else { chore.step(&copy, rules, pathfinder) };
        steps.push(step);
        let health = copy.hero.health;
        for input in ticks_of(step) {
            copy.events.clear();
            copy.step(rules, input);
        }
        harm += usize::from(health.saturating_sub(copy.hero.health)) * (2 * HORIZON - index);
    }
    steps.truncate(COMMITTED.max(dodge_steps.min(HORIZON / 2)));
    Rehearsal { harm, steps }
}
