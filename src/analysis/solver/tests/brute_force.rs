//! A second solver, with no shortcuts, to hold the first against on small random dungeons.

use std::collections::{BTreeMap, BTreeSet};

use super::{Verdict, room, solved};
use crate::base::{Dice, Direction, Item, Point, RoomId, Spot};
use crate::content::Dungeon;
use crate::content::rooms::{Cell, DoorKind, Doorway, Latch, Terms};
use crate::sim::{Mobility, Place, Stage, arrival};

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct World {
    room: RoomId,
    /// The first of the cells that he can walk to.
    hero: Spot,
    keys: u32,
    /// Where each block that he has pushed on this visit came from, and went.
    pushed: BTreeMap<Spot, Spot>,
    /// The keys taken and the enemies killed.
    gone: BTreeSet<(RoomId, Spot)>,
    opened: BTreeSet<(RoomId, Direction)>,
}

struct Referee<'a> {
    dungeon: &'a Dungeon,
    stages: BTreeMap<RoomId, Stage>,
}

impl Referee<'_> {
    fn is_open(&self, world: &World, spot: Spot) -> bool {
        let stage = &self.stages[&world.room];
        (stage.admits(Mobility::Walk, spot) || world.pushed.contains_key(&spot))
            && !world.pushed.values().any(|&goal| goal == spot)
    }

    fn walkable(&self, world: &World) -> Vec<Spot> {
        let joins =
            |spot, cell: &Cell| self.is_open(world, spot) && !matches!(cell, Cell::Stairs(_));
        self.dungeon.rooms[&world.room].cells.region(world.hero, joins)
    }

    fn placed(&self, world: &World, room: RoomId, at: Point) -> World {
        let hero = self.stages[&room].feet(at).centre().spot();
        World { room, hero, pushed: BTreeMap::new(), ..world.clone() }
    }

    /// Every world that one deed leads to, and whether he can take the triforce.
    fn successors(&self, world: &World) -> (Vec<World>, bool) {
        let (id, stage, reach) = (world.room, &self.stages[&world.room], self.walkable(world));
        let cells = &stage.room.cells;
        let remaining = || cells.iter().filter(|&(spot, _)| !world.gone.contains(&(id, spot)));
        let is_clear = !remaining().any(|(_, cell)| matches!(cell, Cell::Enemy(_)));
        let (mut next, mut wins) = (Vec::new(), false);
        let changed = |change: &dyn Fn(&mut World)| {
            let mut world = world.clone();
            change(&mut world);
            world
        };
        for (spot, &cell) in remaining() {
            let is_near = |cells: u32, to: Spot| {
                let is_in_line = |at: &&Spot| at.row == to.row || at.column == to.column;
                reach.iter().filter(is_in_line).any(|at| at.steps_to(to) <= cells)
            };
            match cell {
                Cell::Item(Item::Triforce, _) => wins |= reach.contains(&spot),
                Cell::Item(_, terms)
                    if reach.contains(&spot) && (is_clear || terms == Terms::Usual) =>
                {
                    let taken = changed(&|world| _ = world.gone.insert((id, spot)));
                    next.push(World { keys: world.keys + 1, ..taken });
                }
                Cell::Enemy(_) => {
                    let haunt = cells.region(spot, |spot, _| self.is_open(world, spot));
                    if haunt.into_iter().any(|spot| is_near(2, spot)) {
                        next.push(changed(&|world| _ = world.gone.insert((id, spot))));
                    }
                }
                Cell::Stairs(to) if is_near(1, spot) => {
                    next.push(self.placed(world, to, arrival(&self.stages[&to], Some(id))));
                }
                Cell::PushBlock { once_clear } if is_clear || !once_clear => {
                    for way in Direction::ALL.into_iter().filter(|_| world.pushed.is_empty()) {
                        let (hero, goal) = (spot.next(way.opposite()), spot.next(way));
                        let is_taken = remaining()
                            .any(|(at, cell)| at == goal && matches!(cell, Cell::Item(..)));
                        if reach.contains(&hero) && stage.takes_a_block(goal) && !is_taken {
                            next.push(World {
                                hero,
                                pushed: [(spot, goal)].into(),
                                ..world.clone()
                            });
                        }
                    }
                }
                _ => {}
            }
        }
        for side in Direction::ALL {
            let Some(kind) = stage.room.door(side) else { continue };
            let (to, door) = self.dungeon.beyond(id, side);
            let both_opened = changed(&|world| {
                world.opened.insert((id, side));
                if !matches!(self.dungeon.rooms[&to].door(door), Some(DoorKind::Shutter(_))) {
                    world.opened.insert((to, door));
                }
            });
            match kind {
                _ if !reach.contains(&Doorway(side).threshold().spot()) => {}
                _ if kind == DoorKind::Plain || world.opened.contains(&(id, side)) => {
                    next.push(self.placed(world, to, Doorway(door).threshold()));
                }
                DoorKind::Bombable => next.push(both_opened),
                DoorKind::Locked if world.keys > 0 => {
                    next.push(World { keys: world.keys - 1, ..both_opened });
                }
                _ => {}
            }
        }
        (next.into_iter().map(|world| self.settled(world)).collect(), wins)
    }

    /// Opens the shutters that open by themselves.
    fn settled(&self, mut world: World) -> World {
        let room = &self.dungeon.rooms[&world.room];
        let mut enemies = room.cells.iter().filter(|(_, cell)| matches!(cell, Cell::Enemy(_)));
        let is_clear = enemies.all(|(spot, _)| world.gone.contains(&(world.room, spot)));
        for side in Direction::ALL {
            match room.door(side) {
                Some(DoorKind::Shutter(Latch::OnClear)) if is_clear => {}
                Some(DoorKind::Shutter(Latch::OnPush)) if !world.pushed.is_empty() => {}
                _ => continue,
            }
            world.opened.insert((world.room, side));
        }
        World { hero: self.walkable(&world).into_iter().min().unwrap(), ..world }
    }
}

/// Whether the dungeon can be finished from the start, and whether it can from everywhere.
fn brute_force(dungeon: &Dungeon) -> (bool, bool) {
    let stage = |(&id, room): (&RoomId, &_)| (id, Stage::new(Place::Room(id), Clone::clone(room)));
    let referee = Referee { dungeon, stages: dungeon.rooms.iter().map(stage).collect() };
    let at = arrival(&referee.stages[&dungeon.entrance], None);
    let start = referee.settled(referee.placed(&World::default(), dungeon.entrance, at));
    let mut earlier = BTreeMap::from([(start.clone(), Vec::new())]);
    let (mut pending, mut winners) = (vec![start.clone()], Vec::new());
    while let Some(world) = pending.pop() {
        let (successors, wins) = referee.successors(&world);
        for next in successors {
            pending.extend((!earlier.contains_key(&next)).then(|| next.clone()));
            earlier.entry(next).or_default().push(world.clone());
        }
        winners.extend(wins.then_some(world));
    }
    while let Some(world) = winners.pop() {
        winners.extend(earlier.remove(&world).unwrap_or_default());
    }
    (!earlier.contains_key(&start), earlier.is_empty())
}

/// Two rows of two or three rooms, each with one block at most.
fn random_dungeon(dice: &mut Dice) -> Vec<(String, String)> {
    let columns = 2 + dice.below(2) as usize;
    let mut doors = vec![['#'; 4]; 2 * columns];
    let walls = (0..columns).map(|room| (room, room + columns, 1));
    let between =
        (0..2 * columns).filter(|room| room % columns > 0).map(|room| (room - 1, room, 3));
    for (first, second, side) in walls.chain(between) {
        let pairs =
            ["##", "DD", "DD", "DD", "LL", "LL", "LL", "BB", "SD", "DS", "PD", "SS", "LD", "BL"];
        let mut pair = dice.pick(pairs.into_iter()).unwrap().chars();
        (doors[first][side], doors[second][side - 1]) =
            (pair.next().unwrap(), pair.next().unwrap());
    }
    let prize = 1 + dice.below(2 * columns as u32 - 1) as usize;
    let draw = |(index, doors): (usize, [char; 4])| {
        let mut floor = [[b'.'; 12]; 7];
        // A moat or a wall two cells thick, sometimes with a gap that a block can plug.
        let divider = dice.pick(b"....~#".iter().copied()).unwrap();
        let gap = dice.below(14) as usize;
        for row in (0..7).filter(|&row| row != gap) {
            floor[row][2..4].fill(divider);
        }
        let mut things: Vec<u8> = [&b"kkK.."[..], b"s..", b"pq..", b"01........"]
            .map(|marks| dice.pick(marks.iter().copied()).unwrap())
            .into();
        things.extend(
            (index == 0).then_some(b'@').into_iter().chain((index == prize).then_some(b'T')),
        );
        let mut places: Vec<_> = Spot::span(Spot::new(1, 1), Spot::new(5, 5))
            .filter(|spot| ![2, 3].contains(&spot.column))
            .collect();
        for thing in things {
            let spot = places.swap_remove(dice.below(places.len() as u32) as usize);
            floor[spot.row as usize][spot.column as usize] = thing;
        }
        let floor = floor.each_ref().map(|line| str::from_utf8(line).unwrap());
        (
            format!("{}-{}", index / columns, index % columns),
            room(&String::from_iter(doors), &floor),
        )
    };
    doors.into_iter().enumerate().map(draw).collect()
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let mut tally = BTreeMap::<_, u32>::new();
    for seed in 0..60 {
        let solved = solved(&random_dungeon(&mut Dice::new(seed)));
        let verdict = &solved.verdict;
        let found = (*verdict != Verdict::Unfinishable, *verdict == Verdict::AlwaysFinishable);
        assert_eq!(found, brute_force(&solved.dungeon), "seed {seed}: {verdict:?}");
        *tally.entry(found).or_default() += 1;
    }
    assert!(tally.len() == 3 && tally.values().all(|&count| count >= 3), "{tally:?}");
}
