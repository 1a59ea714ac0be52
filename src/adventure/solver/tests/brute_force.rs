//! A simple solver with no shortcuts. It shares no puzzle logic with the real one, and keeps the whole
//! dungeon's state in every state.

use std::collections::{BTreeMap, BTreeSet};

use crate::adventure::data::{
    Cell, DoorKind, Doorway, Dungeon, ItemCondition, ShutterTrigger, Signal,
};
use crate::adventure::rules::{Place, Stage, arrival_position};
use crate::base::{CellPos, Direction, Item, RoomId};

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct GameState {
    room: RoomId,
    /// The lowest of the cells that the hero can walk to.
    hero: CellPos,
    entry: CellPos,
    keys: u32,
    items: BTreeSet<Item>,
    /// For each block pushed since the hero entered the room, its home and its cell.
    pushed: BTreeMap<CellPos, CellPos>,
    /// The items taken, enemies killed, torches lit, pits filled and blocks lost in them.
    gone: BTreeSet<(RoomId, CellPos)>,
    shown: BTreeSet<(RoomId, CellPos)>,
    toggled: BTreeSet<Signal>,
    opened: BTreeSet<(RoomId, Direction)>,
}

struct BruteForce<'a> {
    dungeon: &'a Dungeon,
    stages: BTreeMap<RoomId, Stage>,
}

impl BruteForce<'_> {
    fn cell(&self, state: &GameState, pos: CellPos) -> Cell {
        self.stages[&state.room].cell(pos)
    }

    fn is_gone(state: &GameState, pos: CellPos) -> bool {
        state.gone.contains(&(state.room, pos))
    }

    /// Each block's home and cell.
    fn blocks(&self, state: &GameState) -> impl Iterator<Item = (CellPos, CellPos)> {
        let homes = self.stages[&state.room].blocks.iter().map(|block| block.home);
        let left = homes.filter(|&home| !Self::is_gone(state, home));
        left.map(|home| (home, state.pushed.get(&home).copied().unwrap_or(home)))
    }

    fn is_on(&self, state: &GameState, signal: Signal, hero: Option<CellPos>) -> bool {
        let mut weights = self.blocks(state).map(|(_, at)| at).chain(hero);
        let mut torches = Vec::new();
        for (&id, room) in &self.dungeon.rooms {
            torches
                .extend(room.find(Cell::Torch(signal)).map(|pos| state.gone.contains(&(id, pos))));
        }
        state.toggled.contains(&signal)
            || weights.any(|pos| self.cell(state, pos) == Cell::Plate(signal))
            || (!torches.is_empty() && !torches.contains(&false))
    }

    fn is_open(&self, state: &GameState, pos: CellPos) -> bool {
        let is_floor = match self.cell(state, pos) {
            Cell::Gate { signal, is_inverse } => self.is_on(state, signal, None) != is_inverse,
            Cell::Pit => Self::is_gone(state, pos),
            Cell::Pot | Cell::Crate | Cell::PushBlock { .. } => true,
            cell => !cell.is_solid(),
        };
        is_floor && self.blocks(state).all(|(_, at)| at != pos)
    }

    fn walkable(&self, state: &GameState) -> Vec<CellPos> {
        let joins = |pos, cell: &Cell| !cell.is_stairs() && self.is_open(state, pos);
        self.dungeon.rooms[&state.room].cells.region(state.hero, joins)
    }

    fn placed(state: &GameState, room: RoomId, hero: CellPos) -> GameState {
        GameState { room, hero, entry: hero, pushed: BTreeMap::new(), ..state.clone() }
    }

    /// Every state that one move leads to, and whether the hero can take the triforce.
    fn successors(&self, state: &GameState) -> (Vec<GameState>, bool) {
        let (id, reachable) = (state.room, self.walkable(state));
        let cells = &self.stages[&id].room.cells;
        let remaining = || cells.iter().filter(|&(pos, _)| !Self::is_gone(state, pos));
        let is_clear = !remaining().any(|(_, cell)| matches!(cell, Cell::Enemy(_)));
        let (mut next, mut wins) = (Vec::new(), false);
        let is_near = |cells: u32, to: CellPos| {
            let is_in_line = |at: &&CellPos| at.row == to.row || at.column == to.column;
            reachable.iter().filter(is_in_line).any(|at| at.steps_to(to) <= cells)
        };
        for (pos, &cell) in remaining() {
            let mut without = state.clone();
            without.gone.insert((id, pos));
            let can_take = match cell {
                Cell::Item(_, ItemCondition::OnClear) if !is_clear => false,
                Cell::Item(_, ItemCondition::OnSignal(_)) if !state.shown.contains(&(id, pos)) => {
                    false
                }
                Cell::Item(Item::Key, _) if state.items.contains(&Item::Boomerang) => {
                    reachable.iter().any(|&from| self.is_in_line_of_fire(state, from, pos, 4))
                }
                Cell::Item(..) => reachable.contains(&pos),
                Cell::Chest(_) => is_near(1, pos),
                _ => false,
            };
            match cell {
                _ if can_take => {
                    match cell.item().unwrap() {
                        Item::Triforce => wins = true,
                        Item::Key => without.keys += 1,
                        item => _ = without.items.insert(item),
                    }
                    next.extend((cell.item() != Some(Item::Triforce)).then_some(without));
                }
                Cell::Enemy(_) => {
                    let enemy_area = cells.region(pos, |pos, _| self.is_open(state, pos));
                    if enemy_area.into_iter().any(|pos| is_near(2, pos)) {
                        next.push(without);
                    }
                }
                Cell::Stairs(to) if is_near(1, pos) => {
                    let stage = &self.stages[&to];
                    next.push(Self::placed(
                        state,
                        to,
                        stage.cell_under(arrival_position(stage, Some(id))),
                    ));
                }
                Cell::Pit if is_near(1, pos) && self.is_open(state, state.entry) => {
                    next.push(GameState { hero: state.entry, ..state.clone() });
                }
                Cell::Plate(_) if reachable.contains(&pos) => {
                    next.push(self.latched(state.clone(), Some(pos)))
                }
                _ => {}
            }
        }
        let has_targets =
            cells.iter().any(|(_, cell)| matches!(cell, Cell::Switch(_) | Cell::Torch(_)));
        for &hero in &reachable {
            for direction in Direction::ALL {
                next.extend(self.push(state, hero, direction, is_clear));
                next.extend(self.grapple(state, hero, direction));
                if has_targets {
                    next.extend(self.strikes(state, hero, direction));
                }
            }
        }
        next.extend(
            Direction::ALL.into_iter().filter_map(|side| self.use_door(state, side, &reachable)),
        );
        let next: BTreeSet<_> = next.into_iter().collect();
        (next.into_iter().map(|state| self.normalised(state)).collect(), wins)
    }

    fn is_in_line_of_fire(
        &self,
        state: &GameState,
        from: CellPos,
        to: CellPos,
        range: usize,
    ) -> bool {
        let hits = |direction| {
            line(from, direction)
                .take(range)
                .take_while(|&it| self.lets_shots_by(state, it))
                .any(|it| it == to)
        };
        from == to || Direction::ALL.into_iter().any(hits)
    }

    fn lets_shots_by(&self, state: &GameState, pos: CellPos) -> bool {
        !matches!(self.cell(state, pos), Cell::Wall | Cell::Door(_))
    }

    fn push(
        &self,
        state: &GameState,
        hero: CellPos,
        direction: Direction,
        is_clear: bool,
    ) -> Option<GameState> {
        let (home, at) = self.blocks(state).find(|&(_, at)| at == hero.next(direction))?;
        let (goal, mut after) = (at.next(direction), GameState { hero, ..state.clone() });
        let can_move = match self.cell(state, home) {
            Cell::PushBlock { once_clear } => {
                !state.pushed.contains_key(&home) && (is_clear || !once_clear)
            }
            _ => true,
        };
        let room = &self.dungeon.rooms[&state.room];
        let is_doorstep =
            |side| room.door(side).is_some() && Doorway(side).doorstep().any(|it| it == goal);
        let target = self.cell(state, goal);
        let is_taken = matches!(target, Cell::Item(..)) && !Self::is_gone(state, goal);
        if !can_move
            || is_taken
            || target.is_gate()
            || target.is_stairs()
            || self.cell(state, hero).is_gate()
            || Direction::ALL.into_iter().any(is_doorstep)
        {
            return None;
        }
        after.pushed.insert(home, goal);
        if target == Cell::Pit && !Self::is_gone(state, goal) {
            after.gone.extend([(state.room, home), (state.room, goal)]);
        } else if !self.is_open(state, goal) {
            return None;
        }
        Some(after)
    }

    fn grapple(&self, state: &GameState, hero: CellPos, direction: Direction) -> Option<GameState> {
        state.items.get(&Item::Grapple)?;
        let mut last = hero;
        for pos in line(hero, direction).take(7) {
            let cell = self.cell(state, pos);
            if matches!(cell, Cell::Post | Cell::Chest(_) | Cell::Block)
                || self.blocks(state).any(|it| it.1 == pos)
            {
                return self
                    .is_open(state, last)
                    .then(|| GameState { hero: last, ..state.clone() });
            }
            let is_gap = matches!(cell, Cell::Pit | Cell::Water);
            if cell.is_gate() || cell.is_stairs() || !(is_gap || self.is_open(state, pos)) {
                return None;
            }
            last = pos;
        }
        None
    }

    fn strikes(&self, state: &GameState, hero: CellPos, direction: Direction) -> Vec<GameState> {
        let signal_at = |pos| {
            if let Cell::Switch(signal) = self.cell(state, pos) { Some(signal) } else { None }
        };
        let shot = |range| {
            line(hero, direction)
                .take(range)
                .take_while(|&it| self.lets_shots_by(state, it))
                .find_map(signal_at)
        };
        let ahead = hero.next(direction);
        let mut blows: Vec<BTreeSet<_>> = vec![
            signal_at(ahead).into_iter().collect(),
            CellPos::span(ahead.offset(-1, -1), ahead.offset(1, 1)).filter_map(signal_at).collect(),
        ];
        for &item in &state.items {
            let struck = match item {
                Item::Boomerang => shot(4),
                Item::Bow => shot(16),
                Item::WorldBoomerang => line(hero, direction).take(16).find_map(signal_at),
                _ => None,
            };
            blows.push(struck.into_iter().collect());
        }
        let mut results = Vec::new();
        for signals in blows.into_iter().filter(|signals| !signals.is_empty()) {
            results.push(GameState { hero, toggled: &state.toggled ^ &signals, ..state.clone() });
        }
        if matches!(self.cell(state, ahead), Cell::Torch(_)) && state.items.contains(&Item::Torch) {
            let mut lit = GameState { hero, ..state.clone() };
            lit.gone.insert((state.room, ahead));
            results.push(lit);
        }
        results.retain(|after| self.is_open(after, hero));
        results
    }

    fn use_door(
        &self,
        state: &GameState,
        side: Direction,
        reachable: &[CellPos],
    ) -> Option<GameState> {
        let (id, doorstep) =
            (state.room, |side| self.stages[&state.room].cell_under(Doorway(side).threshold()));
        let kind =
            self.dungeon.rooms[&id].door(side).filter(|_| reachable.contains(&doorstep(side)))?;
        let (to, door) = self.dungeon.room_behind(id, side);
        let (far, mut after) = (self.dungeon.rooms[&to].door(door), state.clone());
        if kind == DoorKind::Plain || state.opened.contains(&(id, side)) {
            if far == Some(DoorKind::Shutter(ShutterTrigger::FromBehind)) {
                after.opened.insert((to, door));
            }
            return Some(Self::placed(&after, to, doorstep(door)));
        }
        match kind {
            DoorKind::Bombable => {}
            DoorKind::Locked if state.keys > 0 => after.keys -= 1,
            DoorKind::Boss if state.items.contains(&Item::BossKey) => {}
            _ => return None,
        }
        after.opened.insert((id, side));
        if far == Some(DoorKind::Locked) || far == Some(DoorKind::Bombable) {
            after.opened.insert((to, door));
        }
        Some(after)
    }

    /// Opens the shutters and shows the items whose time has come. `hero` is a plate to stand on.
    fn latched(&self, mut state: GameState, hero: Option<CellPos>) -> GameState {
        let (id, room) = (state.room, &self.dungeon.rooms[&state.room]);
        let mut enemies = room.cells.iter().filter(|(_, cell)| matches!(cell, Cell::Enemy(_)));
        let is_clear = enemies.all(|(pos, _)| Self::is_gone(&state, pos));
        for side in Direction::ALL {
            let opens = match room.door(side) {
                Some(DoorKind::Shutter(ShutterTrigger::OnClear)) => is_clear,
                Some(DoorKind::Shutter(ShutterTrigger::OnPush)) => !state.pushed.is_empty(),
                Some(DoorKind::Shutter(ShutterTrigger::OnSignals(all))) => {
                    all.iter().all(|it| self.is_on(&state, it, hero))
                }
                _ => false,
            };
            state.opened.extend(opens.then_some((id, side)));
        }
        for (pos, &cell) in room.cells.iter() {
            if matches!(cell, Cell::Item(_, ItemCondition::OnSignal(all)) if all.iter().all(|it| self.is_on(&state, it, hero)))
            {
                state.shown.insert((id, pos));
            }
        }
        state
    }

    fn normalised(&self, state: GameState) -> GameState {
        let state = self.latched(state, None);
        let has_pits = self.dungeon.rooms[&state.room].has(|cell| cell == Cell::Pit);
        let entry = if has_pits { state.entry } else { CellPos::default() };
        GameState { hero: self.walkable(&state).into_iter().min().unwrap(), entry, ..state }
    }
}

fn line(from: CellPos, direction: Direction) -> impl Iterator<Item = CellPos> {
    std::iter::successors(Some(from.next(direction)), move |pos| Some(pos.next(direction)))
}

/// Whether the dungeon can be finished from the start, and whether it can from everywhere.
pub fn brute_force(dungeon: &Dungeon) -> (bool, bool) {
    let stage = |(&id, room): (&RoomId, &_)| (id, Stage::new(Place::Room(id), Clone::clone(room)));
    let solver = BruteForce { dungeon, stages: dungeon.rooms.iter().map(stage).collect() };
    let first = &solver.stages[&dungeon.entrance];
    let hero = first.cell_under(arrival_position(first, None));
    let start =
        solver.normalised(BruteForce::placed(&GameState::default(), dungeon.entrance, hero));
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
