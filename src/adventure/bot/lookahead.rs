//! Avoids damage in the dungeon, by simulating each plan on a copy of the scene.

use super::pathfinder::Pathfinder;
use super::room_goal::RoomGoal;
use super::step_inputs;
use crate::adventure::rules::{Adventure, HeroState};
use crate::base::{Direction, Input, Rng};

const SIMULATED_STEPS: usize = 20;
/// How many of the simulated steps are then played.
const PLAYED_STEPS: usize = 5;
/// The lengths of dodge to try. After a dodge, the bot returns to its goal.
const DODGE_STEPS: [usize; 4] = [2, 5, 10, SIMULATED_STEPS];
/// One time in this many, the long dodges are tried first. This breaks stalemates.
const LONG_DODGE_ODDS: u32 = 8;

/// An input to hold, and for how many steps.
type Dodge = (Input, usize);

/// The next few steps: toward the goal if that is safe, and otherwise the shortest safe dodge.
pub(super) fn plan(
    goal: RoomGoal,
    game: &Adventure,
    pathfinder: &mut Pathfinder,
    rng: &mut Rng,
) -> Vec<Input> {
    if game.scene.enemies.is_empty() && game.scene.shots.is_empty() {
        return vec![goal.step(&game.scene, &game.rules, pathfinder)];
    }
    let mut best = simulate(goal, (Input::default(), 0), game, pathfinder);
    let skipped = if best.cost > 0 && rng.one_in(LONG_DODGE_ODDS) { 2 } else { 0 };
    for &steps in DODGE_STEPS.iter().cycle().skip(skipped).take(DODGE_STEPS.len()) {
        let mut moves = Direction::ALL.map(Input::walk).to_vec();
        moves.push(Input::default());
        while best.cost > 0 && !moves.is_empty() {
            let dodge = moves.swap_remove(rng.below(moves.len() as u32) as usize);
            let tried = simulate(goal, (dodge, steps), game, pathfinder);
            if tried.cost < best.cost {
                best = tried;
            }
        }
    }
    best.steps
}

struct SimulatedMoves {
    /// Higher for more damage, and for earlier damage.
    cost: usize,
    steps: Vec<Input>,
}

fn simulate(
    goal: RoomGoal,
    dodge: Dodge,
    game: &Adventure,
    pathfinder: &mut Pathfinder,
) -> SimulatedMoves {
    let (dodge, dodge_steps) = dodge;
    let (mut copy, rules) = (game.scene.clone(), &game.rules);
    let (mut steps, mut cost) = (Vec::new(), 0);
    for index in 0..SIMULATED_STEPS {
        let step = if index < dodge_steps { dodge } else { goal.step(&copy, rules, pathfinder) };
        steps.push(step);
        let health = copy.hero.health;
        for input in step_inputs(step) {
            copy.events.clear();
            copy.step(rules, input);
        }
        if matches!(copy.hero.state, HeroState::Falling(_))
            && !matches!(goal, RoomGoal::WalkInto(_))
        {
            cost += SIMULATED_STEPS;
        }
        cost +=
            usize::from(health.saturating_sub(copy.hero.health)) * (2 * SIMULATED_STEPS - index);
    }
    steps.truncate(PLAYED_STEPS.max(dodge_steps.min(SIMULATED_STEPS / 2)));
    SimulatedMoves { cost, steps }
}
