//! Finds table values that load, but make the game unplayable. The tables' readers accept them,
//! because a stored replay may contain them.

use crate::adventure::data::{Behaviour, Cell, DoorKind, ParsedDungeon, Tables};
use crate::arcade::maze::data::MazeTable;
use crate::base::{Difficulty, Length, MAX_HEARTS};
use crate::content::tables::table_path;
use crate::content::{Pack, Problem, Problems, suggest};

/// A problem with the value at a dotted `key` of `resources/data/TABLE.toml`.
fn problem(pack: &Pack, table: &str, key: &str, message: &str) -> Problem {
    match pack.text(&table_path(table)) {
        Ok(source) => source.problem(source.toml_span(key), message),
        Err(error) => error,
    }
}

pub(super) fn check_tables(pack: &Pack, tables: &Tables, problems: &mut Problems) {
    let mut error = |table, key: &str, effect: &str| {
        problems.push(problem(pack, table, key, &format!("{effect}; set it above 0")));
    };
    let (hero, swing) = (&tables.hero, &tables.hero.swing);
    if hero.speed == Length::ZERO {
        error("hero", "speed", "at this speed the hero cannot walk");
    }
    if hero.push_ticks == 0 {
        error("hero", "push_ticks", "with this value no barrier ever opens");
    }
    for (sword, damage) in [
        ("sword", swing.damage.sword),
        ("white_sword", swing.damage.white_sword),
        ("magic_sword", swing.damage.magic_sword),
    ] {
        if damage == 0 {
            error("hero", &format!("swing.damage.{sword}"), "this sword cannot kill anything");
        }
    }
    if tables.weapons.world_boomerang.speed == Length::ZERO {
        error("weapons", "world_boomerang.speed", "at this speed the boomerang never comes back");
    }
    for (_, name, kind) in tables.enemies.iter() {
        let must_be_killed = kind.health.is_some();
        if kind.behaviour == Behaviour::Grabber && must_be_killed && kind.speed == Length::ZERO {
            let effect = "a grabber with no speed stays in the wall, so its room is never cleared";
            error("enemies", &format!("kinds.{name}.speed"), effect);
        }
    }
    let [first, end] = swing.sharp;
    if first >= end.min(swing.ticks.max(1)) {
        let message = "the blade never hurts; make the first number less than the second, \
                       and less than swing.ticks";
        problems.push(problem(pack, "hero", "swing.sharp", message));
    }
    warn_about_useless_values(pack, tables, problems);
}

fn warn_about_useless_values(pack: &Pack, tables: &Tables, problems: &mut Problems) {
    let mut warn = |table, key: &str, message: &str| {
        problems.push(problem(pack, table, key, message).into_warning());
    };
    let (weapons, modes) = (&tables.weapons, &tables.modes);
    for (name, weapon) in [
        ("arrow", &weapons.arrow),
        ("silver_arrow", &weapons.silver_arrow),
        ("boomerang", &weapons.boomerang),
        ("coin", &weapons.coin),
        ("launched_bomb", &weapons.launched_bomb),
    ] {
        if weapon.speed == Length::ZERO || weapon.range == Length::ZERO {
            warn("weapons", name, "this weapon never leaves the hero; give it a speed and a range");
        }
    }
    for (_, name, kind) in tables.enemies.iter() {
        let [shortest, longest] = kind.rest;
        if shortest > longest {
            let message = format!("it always rests for {shortest}; put the smaller number first");
            warn("enemies", &format!("kinds.{name}.rest"), &message);
        }
    }
    for (mode, scene) in [("dungeon", &modes.dungeon.scene), ("survival", &modes.survival.scene)] {
        let hearts = scene.hearts.clamp(1, MAX_HEARTS);
        if hearts != scene.hearts {
            let message = format!("the hero starts with {hearts}; use 1 to {MAX_HEARTS} hearts");
            warn("modes", &format!("{mode}.scene.hearts"), &message);
        }
    }
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        if modes.scaling(difficulty).speed == 0 {
            let message = "no enemy can move, and a grabber stays in the wall; set it above 0";
            warn("modes", &format!("difficulty.{difficulty}.speed"), message);
        }
    }
    // The big wallet doubles what the hero can carry.
    if u32::from(modes.survival.barrier_price) > 2 * u32::from(tables.hero.most_rupees) {
        let message = "the hero can never carry this many rupees; lower it, or raise most_rupees";
        warn("modes", "survival.barrier_price", message);
    }
}

/// The solver assumes that the hero has bombs.
pub(super) fn check_bombs(
    pack: &Pack,
    tables: &Tables,
    dungeon: &ParsedDungeon,
    problems: &mut Problems,
) {
    let door = Cell::Door(DoorKind::Bombable);
    if tables.hero.most_bombs == 0
        && let Some((id, _)) =
            dungeon.parsed_rooms().find(|(_, room)| room.room.find(door).count() > 0)
    {
        let message = format!("room {id} has a door that needs a bomb; set this above 0");
        problems.push(problem(pack, "hero", "most_bombs", &message));
    }
}

/// The generator leaves out an enemy that it does not know.
pub(super) fn check_depths(pack: &Pack, tables: &Tables, problems: &mut Problems) {
    for floor in tables.depths.iter().flat_map(|table| &table.floors) {
        for name in floor.enemies.iter().chain([&floor.boss]) {
            let message = match tables.enemies.find(name).map(|id| &tables.enemies[id]) {
                None => suggest(name, "an enemy", tables.enemies.names()),
                Some(kind) if kind.health.is_none() => format!(
                    "{name} cannot be killed, so it does not keep a fight's doors shut; choose another"
                ),
                Some(_) => continue,
            };
            problems.push(problem(pack, "depths", "floors", &message).into_warning());
        }
    }
}

pub(super) fn check_maze(pack: &Pack, table: &MazeTable, problems: &mut Problems) {
    if table.student.speed == Length::ZERO {
        let message = "at this speed the player cannot move; set it above 0";
        problems.push(problem(pack, "maze", "student.speed", message));
    }
}
