//! Set `DEPTHS_SEEDS` to try more seeds, and pass `--nocapture` to see the figures.

use std::collections::{BTreeMap, VecDeque};
use std::sync::LazyLock;

use super::*;
use crate::adventure::data::{AdventureData, Cell, DoorKind, Maps, Room, ShutterTrigger, room};
use crate::adventure::solver::{QuestSolver, Solvability, prove_template};
use crate::base::{Direction, ItemSet, RoomId};

static DATA: LazyLock<AdventureData> = LazyLock::new(|| load(&Pack::built_in()).unwrap());

fn load(pack: &Pack) -> Result<AdventureData, Problems> {
    Problems::collect_from(|problems| AdventureData::load_depths(pack, problems)).map(|it| it.0)
}

fn templates(data: &AdventureData) -> &Templates {
    let Maps::Depths(depths) = &data.maps else { unreachable!() };
    &depths.templates
}

fn seeds(default: u64) -> std::ops::Range<u64> {
    0..std::env::var("DEPTHS_SEEDS").map_or(default, |count| count.parse().unwrap())
}

fn quest(seed: u64) -> Quest {
    generate(templates(&DATA), &DATA.tables, seed).unwrap()
}

fn template_of(room: &Room) -> &'static Template {
    templates(&DATA).all.iter().find(|it| it.room.notes.name == room.notes.name).unwrap()
}

#[test]
fn every_template_is_proved_and_has_its_own_name_and_cells() {
    let all = &templates(&DATA).all;
    let puzzles = all.iter().filter(|template| template.kind == RoomKind::Puzzle).count();
    assert!(all.len() >= 100 && puzzles >= 35, "{} with {puzzles} puzzles", all.len());
    for (index, template) in all.iter().enumerate() {
        assert_eq!(prove_template(template, &DATA.tables), Ok(()), "{}", template.stem);
        for other in &all[..index] {
            assert_ne!(other.room.notes.name, template.room.notes.name);
            assert_ne!(other.room.cells, template.room.cells, "{}", template.stem);
        }
    }
}

#[test]
fn a_packs_template_is_added_and_a_faulty_one_is_explained() {
    let with = |notes: &str, floor: &[&str]| {
        let notes =
            format!("version = 1\n[rooms.mine]\nkind = 'puzzle'\nentrance = 'west'\n{notes}");
        let pack = Pack::built_in().with_file("maps/depths/rooms.toml", &notes);
        let data = load(&pack.with_file("maps/depths/mine.csv", &room("##D#", floor)))
            .map_err(|it| it.to_string())?;
        assert_eq!(templates(&data).all.len(), templates(&DATA).all.len() + 1);
        prove_template(
            templates(&data).all.iter().find(|it| it.stem == "mine").unwrap(),
            &data.tables,
        )
    };
    let island = ["", "", "......~~~~~~", ".....~~~.k|~", "......~~~~~~"];
    let there_and_back = ["", "", "......~~~~~~", "...|.~~~.k|~", "......~~~~~~"];
    assert_eq!(with("needs = ['grapple']", &there_and_back), Ok(()));
    for (notes, floor, error) in [
        ("", &there_and_back[..], "with no tool: the prize cannot be reached"),
        ("needs = ['grapple']", &island, "the west door cannot be reached after this"),
        ("needs = ['bow']", &["k"], "can be reached without all that it needs"),
        ("", &["kk"], "keep only one key"),
    ] {
        let found = with(notes, floor).unwrap_err();
        assert!(found.contains(error), "{found}");
    }
}

#[test]
fn every_floor_can_be_finished_in_any_order() {
    for seed in seeds(40) {
        let mut solver = QuestSolver::new(&DATA.tables, FLOORS);
        for (floor, dungeon) in quest(seed).dungeons.iter().enumerate() {
            assert_eq!(
                solver.solve_next(dungeon, None),
                Solvability::AlwaysFinishable,
                "seed {seed}, floor {floor}"
            );
        }
    }
}

#[test]
fn every_floor_has_its_parts_and_repeats_no_template() {
    let mut orders = BTreeSet::new();
    for seed in seeds(100) {
        let (quest, tools) = (quest(seed), tool_order(seed));
        for (dungeon, &tool) in quest.dungeons.iter().zip(&tools) {
            let names: BTreeSet<_> = dungeon.rooms.values().map(|room| &room.notes.name).collect();
            assert!((10..=22).contains(&dungeon.rooms.len()) && names.len() == dungeon.rooms.len());
            for item in [tool, Item::Map, Item::Compass, Item::Relic, Item::BossKey, Item::Triforce]
            {
                assert!(dungeon.holds(item), "seed {seed} lacks {item}");
            }
            let has = |wanted| dungeon.rooms.values().any(|room| room.has(|cell| cell == wanted));
            let doors =
                [DoorKind::Bombable, DoorKind::Boss, DoorKind::Shutter(ShutterTrigger::FromBehind)];
            assert!(has(Cell::Shopkeeper) && doors.map(Cell::Door).into_iter().all(has));
            assert_eq!(dungeon.rooms[&dungeon.entrance].notes.dark, tool == Item::Torch);
            assert!(
                dungeon.rooms[&dungeon.entrance]
                    .notes
                    .dialogue
                    .as_ref()
                    .unwrap()
                    .contains("Bomb the")
            );
        }
        orders.insert(tools);
    }
    assert!(orders.len() >= 12, "{orders:?}");
}

#[test]
fn a_seed_always_gives_the_same_floors_and_other_seeds_give_other_graphs() {
    let enemies = &DATA.tables.enemies;
    assert_eq!(quest(7).canonical(enemies), quest(7).canonical(enemies));
    let graph = |seed| {
        let floor = quest(seed).dungeons[2].clone();
        floor.rooms.keys().map(|&id| (id, floor.neighbours(id))).collect::<Vec<_>>()
    };
    let (graphs, count) = (seeds(200).map(graph).collect::<BTreeSet<_>>(), seeds(200).count());
    println!("{} distinct graphs in {count} third floors", graphs.len());
    assert!(graphs.len() * 100 >= count * 99);
}

/// The rooms on a shortest way to the triforce. Entering a room takes its prize, if the hero can.
fn shortest_solution(dungeon: &Dungeon, tools: ItemSet) -> Vec<RoomId> {
    type Progress = (RoomId, ItemSet, BTreeSet<RoomId>, BTreeSet<RoomId>);
    let start: Progress = (dungeon.entrance, tools, BTreeSet::new(), BTreeSet::new());
    let (mut paths, mut pending) =
        (BTreeMap::from([(start.clone(), Vec::new())]), VecDeque::from([start]));
    loop {
        let progress = pending.pop_front().expect("the floor can be finished");
        let (path, (id, mut items, mut key_rooms, opened)) = (paths[&progress].clone(), progress);
        let room = &dungeon.rooms[&id];
        let is_equipped = template_of(room).needs.iter().all(|&tool| items.contains(tool));
        for item in room.cells.iter().filter_map(|(_, cell)| cell.item()).filter(|_| is_equipped) {
            match item {
                Item::Triforce => return path,
                Item::Key => _ = key_rooms.insert(id),
                _ if item == Item::BossKey || TOOLS.contains(&item) => items.insert(item),
                _ => {}
            }
        }
        for side in Direction::ALL {
            let (to, mut opened) = (dungeon.room_behind(id, side).0, opened.clone());
            // No lock or bar has a way around it, so the room beyond it names it.
            let can_pass = match room.door(side) {
                None | Some(DoorKind::Bombable) => false,
                Some(DoorKind::Boss) => items.contains(Item::BossKey),
                Some(DoorKind::Shutter(ShutterTrigger::FromBehind)) => path.contains(&to),
                Some(DoorKind::Locked) if !path.contains(&to) => {
                    opened.insert(to) && opened.len() <= key_rooms.len()
                }
                _ => is_equipped,
            };
            let next = (to, items, key_rooms.clone(), opened);
            if can_pass && !paths.contains_key(&next) {
                paths.insert(next.clone(), [&path[..], &[to]].concat());
                pending.push_back(next);
            }
        }
    }
}

#[test]
fn the_shortest_solution_seldom_goes_back_and_finds_the_tool_near_its_middle() {
    let (mut revisits, mut tool_places) = (Vec::new(), Vec::new());
    for seed in seeds(40) {
        let tools = tool_order(seed);
        for (floor, dungeon) in quest(seed).dungeons.iter().enumerate() {
            let path = shortest_solution(dungeon, tools[..floor].iter().copied().collect());
            let new: BTreeSet<_> = path.iter().filter(|&&room| room != dungeon.entrance).collect();
            let has_tool = |id| dungeon.rooms[id].has(|cell| cell.item() == Some(tools[floor]));
            revisits.push(100 * (path.len() - new.len()) / path.len());
            tool_places.push(100 * (1 + path.iter().position(has_tool).unwrap()) / path.len());
        }
    }
    let [revisits, tool_place] = [revisits, tool_places].map(|mut shares| {
        shares.sort_unstable();
        shares[shares.len() / 2]
    });
    println!(
        "medians: {revisits}% of steps revisit a room, and the tool is {tool_place}% of the way"
    );
    assert!(revisits < 40 && (35..=65).contains(&tool_place));
}
