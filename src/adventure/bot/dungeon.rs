//! Chooses the dungeon bot's goals. It visits every room that it can, and takes the triforce last.

use super::pathfinder::Pathfinder;
use super::planner::{Planner, Step};
use super::room_goal::RoomGoal;
use super::{aim, lookahead};
use crate::adventure::data::{Cell, CellSet};
use crate::adventure::rules::{Adventure, DungeonState, Pickup, PickupState, Scene};
use crate::adventure::solver::{Blow, MoveKind, room_models};
use crate::base::{CellPos, Direction, Input, Item, Length, Rng, px};

/// With survival's moves, the bot drops what it is doing for an enemy this near.
const THREAT_RANGE: Length = px(48);

/// What a plan depends on, besides the room. The bot plans again when any of it changes.
#[derive(Debug, PartialEq, Eq)]
struct Situation {
    revision: u32,
    marks: CellSet,
    open_doors: [bool; 4],
    enemies: usize,
    /// Only in a shop.
    rupees: Option<u16>,
    pickups: Vec<(Item, bool)>,
    has_keys_and_bombs: [bool; 2],
}

#[derive(Debug)]
struct RoomPlan {
    situation: Situation,
    /// The cells that the hero can walk to.
    floor: CellSet,
    step: Option<Step>,
}

#[derive(Debug, Default)]
pub(super) struct DungeonBot {
    pathfinder: Pathfinder,
    plan: Option<RoomPlan>,
}

impl DungeonBot {
    /// Returns `None` if there is a fight that the survival bot should play.
    pub fn next_steps(
        &mut self,
        game: &Adventure,
        dungeon: &DungeonState,
        rng: &mut Rng,
    ) -> Option<Vec<Input>> {
        let goal = self.choose_goal(game, dungeon);
        if game.rules.survival().is_none() {
            return Some(lookahead::plan(goal, game, &mut self.pathfinder, rng));
        }
        if goal == RoomGoal::Fight || self.is_threatened(&game.scene) {
            return None;
        }
        Some(vec![goal.step(&game.scene, &game.rules, &mut self.pathfinder)])
    }

    fn is_threatened(&self, scene: &Scene) -> bool {
        let floor = self.plan.as_ref().map_or(CellSet::ALL, |plan| plan.floor);
        scene.enemies.iter().filter(|enemy| aim::is_attackable(enemy)).any(|enemy| {
            enemy.centre().is_within(THREAT_RANGE, scene.hero.centre())
                && floor.contains(enemy.centre().cell_pos())
        })
    }

    fn choose_goal(&mut self, game: &Adventure, dungeon: &DungeonState) -> RoomGoal {
        let scene = &game.scene;
        let is_settling = scene.stage.blocks.iter().any(|block| block.is_sliding())
            || (scene.stage.has_puzzle && scene.shots.iter().any(|shot| shot.origin.is_some()));
        if is_settling || scene.hero.is_out_of_reach() {
            return RoomGoal::Wait;
        }
        let plan = self.update_plan(game, dungeon);
        let (step, floor) = (plan.step, plan.floor);
        self.pathfinder.set_floor(scene.stage.has_puzzle.then_some(floor));
        self.pathfinder.crosses_goods = game.rules.survival().is_some();
        if step != Some(Step::Move(MoveKind::Fight)) || game.rules.survival().is_none() {
            let is_loot = |it: &&Pickup| {
                matches!(it.state, PickupState::Dropped(_)) || it.item == Item::Fairy
            };
            for pickup in scene.pickups.iter().filter(|it| it.is_free()).filter(is_loot) {
                let goal = RoomGoal::Collect(pickup.item);
                if scene.hero.deny_reason(pickup.item).is_none()
                    && goal.is_possible(scene, &mut self.pathfinder)
                {
                    return goal;
                }
            }
        }
        step.map_or(RoomGoal::Wait, |step| goal_for(step, scene))
    }

    fn update_plan(&mut self, game: &Adventure, dungeon: &DungeonState) -> &RoomPlan {
        let (scene, held) = (&game.scene, &game.scene.hero.inventory);
        let lasting = scene
            .pickups
            .iter()
            .filter(|it| !matches!(it.state, PickupState::Dropped(_) | PickupState::Fetched));
        let is_wanted =
            |pickup: &Pickup| !pickup.is_hidden() && scene.hero.deny_reason(pickup.item).is_none();
        let situation = Situation {
            revision: scene.stage.revision(),
            marks: scene.stage.marks,
            open_doors: Direction::ALL.map(|side| scene.stage.is_open(side)),
            enemies: scene.enemies.len(),
            rupees: has_goods(scene).then(|| held.rupees.count()),
            pickups: lasting.map(|pickup| (pickup.item, is_wanted(pickup))).collect(),
            has_keys_and_bombs: [held.keys, held.bombs].map(|counter| counter.count() > 0),
        };
        let hero = scene.hero_cell();
        let has_moved =
            |plan: &RoomPlan| !plan.floor.contains(hero) && scene.stage.is_plain_floor(hero);
        self.plan.take_if(|plan| plan.situation != situation || has_moved(plan));
        self.plan.get_or_insert_with(|| {
            let models = &room_models(&dungeon.map, &game.rules.tables);
            let planner = Planner { game, dungeon, models };
            let state = planner.present_state();
            RoomPlan { situation, floor: state.reachable, step: planner.first_step(&state) }
        })
    }
}

fn has_goods(scene: &Scene) -> bool {
    scene.pickups.iter().any(|pickup| matches!(pickup.state, PickupState::ForSale { .. }))
}

fn goal_for(step: Step, scene: &Scene) -> RoomGoal {
    match step {
        Step::Fetch(pos) => goal_to_fetch(pos, scene),
        Step::Move(MoveKind::Leave(side) | MoveKind::Unlock(side)) => RoomGoal::Leave(side),
        Step::Move(MoveKind::Bomb(side)) => RoomGoal::Bomb(side),
        Step::Move(MoveKind::TakeStairs(pos)) => RoomGoal::TakeStairs(pos),
        // An enemy or a drop may be where the block should go.
        Step::Move(MoveKind::Push(block, direction)) => {
            let is_in_the_way = scene
                .enemies
                .iter()
                .any(|it| it.health.is_some() && it.is_in_the_way(block.next(direction)));
            let item = scene
                .pickups
                .iter()
                .find(|it| it.is_free() && it.centre().cell_pos() == block.next(direction));
            match item {
                Some(pickup) => RoomGoal::Collect(pickup.item),
                None if is_in_the_way => RoomGoal::Fight,
                None => RoomGoal::Push(block, direction),
            }
        }
        Step::Move(MoveKind::Strike(_, blow)) => RoomGoal::Use(blow),
        Step::Move(MoveKind::Grapple(from, direction)) => {
            RoomGoal::Use(Blow { item: Item::Grapple, from, direction })
        }
        Step::Move(MoveKind::StepOn(pos)) => RoomGoal::StandOn(pos),
        Step::Move(MoveKind::Fall(pos)) => RoomGoal::WalkInto(pos),
        Step::Move(MoveKind::Fight) => RoomGoal::Fight,
        Step::Move(MoveKind::TakeKey(_) | MoveKind::Take(..) | MoveKind::Win) => RoomGoal::Wait,
    }
}

fn goal_to_fetch(pos: CellPos, scene: &Scene) -> RoomGoal {
    if matches!(scene.stage.cell(pos), Cell::Chest(_)) {
        return RoomGoal::WalkInto(pos);
    }
    match scene.pickups.iter().find(|pickup| pickup.position == pos.corner()) {
        Some(pickup) if pickup.is_free() => RoomGoal::Collect(pickup.item),
        Some(Pickup { state: PickupState::ForSale { .. }, .. }) => RoomGoal::Buy(pos),
        _ => RoomGoal::Wait,
    }
}
