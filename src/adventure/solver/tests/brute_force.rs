//! A simple solver with no shortcuts, which is compared with the real one on small random dungeons.

use std::collections::{BTreeMap, BTreeSet};

use super::solved;
use crate::adventure::data::{
    Cell, DoorKind, Doorway, Dungeon, ItemCondition, ShutterTrigger, room,
};
use crate::adventure::rules::{Mobility, Place, Stage, arrival_position};
use crate::adventure::solver::Solvability;
use crate::base::{CellPos, Direction, Item, Point, Rng, RoomId};

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct GameState {
    room: RoomId,
    /// The lowest of the cells that the hero can walk to.
    hero: CellPos,
    keys: u32,
    /// For each block pushed since the hero entered the room, its old and its new cell.
    pushed: BTreeMap<CellPos, CellPos>,
    /// The keys taken and the enemies killed.
    gone: BTreeSet<(RoomId, CellPos)>,
    opened: BTreeSet<(RoomId, Direction)>,
}

struct BruteForce<'a> {
    dungeon: &'a Dungeon,
    stages: BTreeMap<RoomId, Stage>,
}

impl BruteForce<'_> {
    fn is_open(&self, state: &GameState, pos: CellPos) -> bool {
        let stage = &self.stages[&state.room];
        (stage.is_passable(Mobility::Walk, pos) || state.pushed.contains_key(&pos))
            && !state.pushed.values().any(|&goal| goal == pos)
    }

    fn walkable(&self, state: &GameState) -> Vec<CellPos> {
        let joins = |pos, cell: &Cell| self.is_open(state, pos) && !matches!(cell, Cell::Stairs(_));
        self.dungeon.rooms[&state.room].cells.region(state.hero, joins)
    }

    fn placed(&self, state: &GameState, room: RoomId, at: Point) -> GameState {
        let hero = self.stages[&room].feet(at).centre().cell_pos();
        GameState { room, hero, pushed: BTreeMap::new(), ..state.clone() }
    }

    /// Every state that one move leads to, and whether the hero can take the triforce.
    fn successors(&self, state: &GameState) -> (Vec<GameState>, bool) {
        let (id, stage, reachable) = (state.room, &self.stages[&state.room], self.walkable(state));
        let cells = &stage.room.cells;
        let remaining = || cells.iter().filter(|&(pos, _)| !state.gone.contains(&(id, pos)));
        let is_clear = !remaining().any(|(_, cell)| matches!(cell, Cell::Enemy(_)));
        let (mut next, mut wins) = (Vec::new(), false);
        let without = |pos| {
            let mut state = state.clone();
            state.gone.insert((id, pos));
            state
        };
        for (pos, &cell) in remaining() {
            let is_near = |cells: u32, to: CellPos| {
                let is_in_line = |at: &&CellPos| at.row == to.row || at.column == to.column;
                reachable.iter().filter(is_in_line).any(|at| at.steps_to(to) <= cells)
            };
            match cell {
                Cell::Item(Item::Triforce, _) => wins |= reachable.contains(&pos),
                Cell::Item(_, terms)
                    if reachable.contains(&pos) && (is_clear || terms == ItemCondition::Normal) =>
                {
                    next.push(GameState { keys: state.keys + 1, ..without(pos) });
                }
                Cell::Enemy(_) => {
                    let enemy_area = cells.region(pos, |pos, _| self.is_open(state, pos));
                    if enemy_area.into_iter().any(|pos| is_near(2, pos)) {
                        next.push(without(pos));
                    }
                }
                Cell::Stairs(to) if is_near(1, pos) => {
                    next.push(self.placed(
                        state,
                        to,
                        arrival_position(&self.stages[&to], Some(id)),
                    ));
                }
                Cell::PushBlock { once_clear }
                    if state.pushed.is_empty() && (is_clear || !once_clear) =>
                {
                    for direction in Direction::ALL {
                        let (hero, goal) = (pos.next(direction.opposite()), pos.next(direction));
                        let is_taken = remaining()
                            .any(|(at, cell)| at == goal && matches!(cell, Cell::Item(..)));
                        if reachable.contains(&hero) && stage.accepts_block(goal) && !is_taken {
                            let pushed = [(pos, goal)].into();
                            next.push(GameState { hero, pushed, ..state.clone() });
                        }
                    }
                }
                _ => {}
            }
        }
        for side in Direction::ALL {
            let Some(kind) = stage.room.door(side) else { continue };
            let (to, door) = self.dungeon.room_behind(id, side);
            let mut both_opened = state.clone();
            both_opened.opened.insert((id, side));
            if !matches!(self.dungeon.rooms[&to].door(door), Some(DoorKind::Shutter(_))) {
                both_opened.opened.insert((to, door));
            }
            match kind {
                _ if !reachable.contains(&Doorway(side).threshold().cell_pos()) => {}
                _ if kind == DoorKind::Plain || state.opened.contains(&(id, side)) => {
                    next.push(self.placed(state, to, Doorway(door).threshold()));
                }
                DoorKind::Bombable => next.push(both_opened),
                DoorKind::Locked if state.keys > 0 => {
                    next.push(GameState { keys: state.keys - 1, ..both_opened });
                }
                _ => {}
            }
        }
        (next.into_iter().map(|state| self.normalised(state)).collect(), wins)
    }

    /// Opens the shutters that open by themselves.
    fn normalised(&self, mut state: GameState) -> GameState {
        let room = &self.dungeon.rooms[&state.room];
        let mut enemies = room.cells.iter().filter(|(_, cell)| matches!(cell, Cell::Enemy(_)));
        let is_clear = enemies.all(|(pos, _)| state.gone.contains(&(state.room, pos)));
        for side in Direction::ALL {
            match room.door(side) {
                Some(DoorKind::Shutter(ShutterTrigger::OnClear)) if is_clear => {}
                Some(DoorKind::Shutter(ShutterTrigger::OnPush)) if !state.pushed.is_empty() => {}
                _ => continue,
            }
            state.opened.insert((state.room, side));
        }
        GameState { hero: self.walkable(&state).into_iter().min().unwrap(), ..state }
    }
}

/// Whether the dungeon can be finished from the start, and whether it can from everywhere.
fn brute_force(dungeon: &Dungeon) -> (bool, bool) {
    let stage = |(&id, room): (&RoomId, &_)| (id, Stage::new(Place::Room(id), Clone::clone(room)));
    let solver = BruteForce { dungeon, stages: dungeon.rooms.iter().map(stage).collect() };
    let at = arrival_position(&solver.stages[&dungeon.entrance], None);
    let start = solver.normalised(solver.placed(&GameState::default(), dungeon.entrance, at));
    let mut predecessors = BTreeMap::from([(start.clone(), Vec::new())]);
    let (mut pending, mut winners) = (vec![start.clone()], Vec::new());
    while let Some(state) = pending.pop() {
        let (successors, wins) = solver.successors(&state);
        for next in successors {
            if !predecessors.contains_key(&next) {
                pending.push(next.clone());
            }
            predecessors.entry(next).or_default().push(state.clone());
        }
        if wins {
            winners.push(state);
        }
    }
    while let Some(state) = winners.pop() {
        winners.extend(predecessors.remove(&state).unwrap_or_default());
    }
    (!predecessors.contains_key(&start), predecessors.is_empty())
}

/// Two rows of two or three rooms, each with one block at most.
fn random_dungeon(rng: &mut Rng) -> Vec<(String, String)> {
    let columns = 2 + rng.below(2) as usize;
    let mut doors = vec![['#'; 4]; 2 * columns];
    let walls = (0..columns).map(|room| (room, room + columns, 1));
    let between =
        (0..2 * columns).filter(|room| room % columns > 0).map(|room| (room - 1, room, 3));
    for (first, second, side) in walls.chain(between) {
        let pairs =
            ["##", "DD", "DD", "DD", "LL", "LL", "LL", "BB", "SD", "DS", "PD", "SS", "LD", "BL"];
        let mut pair = rng.pick(pairs.into_iter()).unwrap().chars();
        doors[first][side] = pair.next().unwrap();
        doors[second][side - 1] = pair.next().unwrap();
    }
    let triforce_room = 1 + rng.below(2 * columns as u32 - 1) as usize;
    let draw = |(index, doors): (usize, [char; 4])| {
        let mut floor = [[b'.'; 12]; 7];
        // Water or a wall, two cells thick, sometimes with a gap that a block can close.
        let divider = rng.pick(b"....~#".iter().copied()).unwrap();
        let gap = rng.below(14) as usize;
        for row in (0..7).filter(|&row| row != gap) {
            floor[row][2..4].fill(divider);
        }
        let mut things: Vec<u8> = [&b"kkK.."[..], b"s..", b"pq..", b"01........"]
            .map(|marks| rng.pick(marks.iter().copied()).unwrap())
            .into();
        if index == 0 || index == triforce_room {
            things.push(if index == 0 { b'@' } else { b'T' });
        }
        let mut places: Vec<_> = CellPos::span(CellPos::new(1, 1), CellPos::new(5, 5))
            .filter(|pos| ![2, 3].contains(&pos.column))
            .collect();
        for thing in things {
            let pos = places.swap_remove(rng.below(places.len() as u32) as usize);
            floor[pos.row as usize][pos.column as usize] = thing;
        }
        let floor = floor.each_ref().map(|line| str::from_utf8(line).unwrap());
        let name = format!("{}-{}", index / columns, index % columns);
        (name, room(&String::from_iter(doors), &floor))
    };
    doors.into_iter().enumerate().map(draw).collect()
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let mut counts = BTreeMap::<_, u32>::new();
    for seed in 0..60 {
        let solved = solved(&random_dungeon(&mut Rng::new(seed)));
        let answer = &solved.answer;
        let found =
            (*answer != Solvability::Unfinishable, *answer == Solvability::AlwaysFinishable);
        assert_eq!(found, brute_force(&solved.dungeon), "seed {seed}: {answer:?}");
        *counts.entry(found).or_default() += 1;
    }
    assert!(counts.len() == 3 && counts.values().all(|&count| count >= 3), "{counts:?}");
}
