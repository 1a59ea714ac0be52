//! Small random dungeons, on which the solver is compared with brute force and with the real rules.

use std::collections::BTreeMap;

use super::brute_force::brute_force;
use super::{pack_of, solved};
use crate::adventure::data::room;
use crate::adventure::solver::Solvability;
use crate::base::{CellPos, Mode, Outcome, Rng, Setup};
use crate::replay::{Bot, Content, Run};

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

/// Three rooms in a row. A band across each room's corridor is in the way, and may have an answer.
fn random_puzzles(rng: &mut Rng) -> Vec<(String, String)> {
    let pairs = ["DD", "DD", "DD", "DD", "LL", "AD", "AD", "DA", "XX", "DR"];
    let [first, second] = [(); 2].map(|()| rng.pick(pairs.into_iter()).unwrap().as_bytes());
    let doors = [[b'#', first[0]], [first[1], second[0]], [second[1], b'#']];
    let mut rooms = Vec::new();
    for (index, [west, east]) in doors.into_iter().enumerate() {
        let mut floor = [[b'#'; 12]; 7];
        for row in &mut floor[2..5] {
            row.fill(b'.');
        }
        let kits = [
            "g:x", "G:x", "g:-c", "g:t", "v:c", "v:p", "v:|", "~:|", "u:", "g:", ".:x", ".:-",
            "G:-c",
        ];
        let (band, answer) = rng.pick(kits.into_iter()).unwrap().split_once(':').unwrap();
        for row in &mut floor[2..5] {
            row[6] = band.as_bytes()[0];
        }
        let extras = [["@", "", "T"][index], ["ijHkY", "rjWCYa", "ivak"][index]];
        let mut things: Vec<u8> = [answer, extras[0]].concat().into();
        things.extend(rng.pick(extras[1].bytes()));
        // Each signal needs a source somewhere, so the first room has a switch in its wall.
        if index == 0 {
            floor[if rng.one_in(2) { 0 } else { 1 }][9] = b'x';
        }
        for thing in things {
            let is_far = thing == b'T' || thing == b'|' || (thing != b'@' && rng.one_in(5));
            let columns = if is_far { 8..11 } else { 1..5 };
            let free =
                CellPos::span(CellPos::new(columns.start, 2), CellPos::new(columns.end - 1, 4));
            let free: Vec<_> =
                free.filter(|pos| floor[pos.row as usize][pos.column as usize] == b'.').collect();
            let pos = rng.pick(free.into_iter()).unwrap();
            floor[pos.row as usize][pos.column as usize] = thing;
        }
        let floor = floor.each_ref().map(|line| str::from_utf8(line).unwrap());
        rooms.push((
            format!("0-{index}"),
            room(&format!("##{}{}", west as char, east as char), &floor),
        ));
    }
    rooms
}

fn assert_agreement(make: fn(&mut Rng) -> Vec<(String, String)>, seeds: u64) {
    let mut counts = BTreeMap::<_, u32>::new();
    for seed in 0..seeds {
        let solved = solved(&make(&mut Rng::new(seed)));
        let answer = &solved.answer;
        let found =
            (*answer != Solvability::Unfinishable, *answer == Solvability::AlwaysFinishable);
        assert_eq!(found, brute_force(&solved.dungeon), "seed {seed}: {answer:?}");
        *counts.entry(found).or_default() += 1;
    }
    assert!(counts.len() == 3 && counts.values().all(|&count| count >= 3), "{counts:?}");
}

#[test]
fn the_solver_agrees_with_brute_force_on_locks_and_blocks() {
    assert_agreement(random_dungeon, 60);
}

#[test]
fn the_solver_agrees_with_brute_force_on_puzzles() {
    assert_agreement(random_puzzles, 250);
}

/// The bot plans with the solver's moves, so this shows that those moves work in the real rules.
#[test]
fn the_bot_wins_each_dungeon_that_the_solver_proves() {
    let mut wins = 0;
    for seed in 0..250 {
        let rooms = random_puzzles(&mut Rng::new(seed));
        if solved(&rooms).answer != Solvability::AlwaysFinishable {
            continue;
        }
        let content = Content::load(&pack_of(&rooms), Mode::Dungeon).unwrap();
        let mut run = Run::begin(content, Setup { invincible: true, ..Setup::default() });
        let mut bot = Bot::new(&run);
        while run.outcome() == Outcome::Running && run.ticks() < 20_000 {
            run.step(bot.input(&run));
        }
        assert_eq!(run.outcome(), Outcome::Won, "seed {seed}: {}", run.report());
        wins += 1;
    }
    assert!(wins >= 20, "{wins}");
}
