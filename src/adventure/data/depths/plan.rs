//! What each room of a floor is for, and which room it is reached from.
//!
//! The way through is always the same in outline. The hero passes an obstacle, finds a key, unlocks
//! the wing that holds the tool, comes back by a shortcut, and passes the obstacle. Beyond it are
//! the boss's door and the puzzle that guards its key.

use crate::base::{Item, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Start,
    Fight,
    Quiet,
    /// A puzzle with a room beyond it.
    Passage(ToolUse),
    /// A puzzle with a prize, at a dead end.
    Vault(ToolUse),
    Treasure,
    Secret,
    Shop,
    Boss,
}

/// Which tools a puzzle may need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ToolUse {
    /// Only those of earlier floors.
    Earlier,
    /// This floor's, and perhaps earlier ones too.
    New,
}

/// The door between a room and its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Open,
    Locked,
    Cracked,
    Boss,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct PlannedRoom {
    pub role: Role,
    /// The index of the room that it is reached from. The start is its own parent.
    pub parent: usize,
    pub link: Link,
    pub prize: Option<Item>,
    /// From 1 to 3.
    pub difficulty: u8,
    /// The index of the last passage on the way here. No loop leaves a zone, so that a puzzle is
    /// first entered by its entrance.
    pub zone: usize,
    /// The number of locks on the way here.
    pub locks: u8,
}

impl PlannedRoom {
    /// Whether it can be entered by any door, so that it can have several.
    pub fn is_junction(&self) -> bool {
        matches!(self.role, Role::Start | Role::Fight | Role::Quiet)
    }
}

struct Plan(Vec<PlannedRoom>);

impl Plan {
    fn add(&mut self, parent: usize, link: Link, role: Role, difficulty: u8) -> usize {
        let above = self.0[parent];
        let zone = if matches!(above.role, Role::Passage(_)) { parent } else { above.zone };
        let locks = above.locks + u8::from(link == Link::Locked);
        self.0.push(PlannedRoom { role, parent, link, prize: None, difficulty, zone, locks });
        self.0.len() - 1
    }

    fn add_open(&mut self, parent: usize, role: Role, difficulty: u8) -> usize {
        self.add(parent, Link::Open, role, difficulty)
    }

    /// A room with a free wall, to put a side room on.
    fn any_junction(&self, rng: &mut Rng) -> usize {
        let doors = |index| self.0.iter().filter(|room| room.parent == index).count();
        let free = (0..self.0.len()).filter(|&it| self.0[it].is_junction() && doors(it) < 3);
        rng.pick(free).unwrap_or(0)
    }
}

/// `tools` ends with this floor's. A parent comes before its children.
pub(super) fn plan_floor(tools: &[Item], rng: &mut Rng) -> Vec<PlannedRoom> {
    use {Role::*, ToolUse::*};
    let floor = tools.len();
    let (easy, medium) = if floor <= 2 { (1, 1) } else { (1, 2) };
    let hard = if floor == 1 { 2 } else { 3 };
    let start = PlannedRoom {
        role: Start,
        parent: 0,
        link: Link::Open,
        prize: None,
        difficulty: 1,
        zone: 0,
        locks: 0,
    };
    let mut plan = Plan(vec![start]);

    let mut before = 0;
    if floor >= 3 && rng.one_in(2) {
        before = plan.add_open(0, Passage(Earlier), easy);
    }
    let first = plan.add_open(before, Fight, easy);
    plan.0[first].prize = Some(Item::Map);
    let hub = plan.add_open(first, Fight, medium);
    let obstacle = plan.add_open(hub, Passage(New), medium);
    let key = plan.add_open(if rng.one_in(2) { first } else { hub }, Vault(Earlier), medium);
    plan.0[key].prize = Some(Item::Key);

    let mut wing = plan.add(if rng.one_in(3) { first } else { hub }, Link::Locked, Fight, 2);
    plan.0[wing].prize = Some(Item::Compass);
    if rng.below(5) < floor as u32 {
        wing = plan.add_open(wing, Quiet, easy);
    }
    let tool = plan.add_open(wing, Fight, hard);
    plan.0[tool].prize = tools.last().copied();

    let antechamber = plan.add_open(obstacle, Quiet, easy);
    plan.add(antechamber, Link::Boss, Boss, 3);
    let mut last = plan.add_open(antechamber, Fight, hard);
    if floor >= 3 {
        // This key lies beside its lock, so that no order of locks can strand the hero.
        plan.0[last].prize = Some(Item::Key);
        last = plan.add(last, Link::Locked, Quiet, easy);
    }
    let boss_key = plan.add_open(last, Vault(New), hard);
    plan.0[boss_key].prize = Some(Item::BossKey);

    let mut before_relic = plan.any_junction(rng);
    if floor >= 2 {
        before_relic = plan.add_open(before_relic, Passage(Earlier), 2);
    }
    let relic = plan.add_open(before_relic, Treasure, easy);
    plan.0[relic].prize = Some(Item::Relic);
    plan.add_open(plan.any_junction(rng), Shop, easy);
    plan.add(plan.any_junction(rng), Link::Cracked, Secret, easy);
    if floor >= 2 || rng.one_in(2) {
        let vault = plan.add_open(plan.any_junction(rng), Vault(Earlier), hard);
        plan.0[vault].prize = Some(Item::Relic);
    }
    if floor >= 4 {
        let extra = plan.add_open(plan.any_junction(rng), Fight, hard);
        plan.0[extra].prize = Some(Item::Relic);
    }
    plan.0
}
