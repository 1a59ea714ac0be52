//! The part of some content that affects a ranked run. A board's id is a hash of it.
//!
//! Wording, looks, cheats, other modes' numbers, and the rooms, enemies and weapons that a ranked
//! run cannot meet are left out. A new table field counts unless it is removed here.

use std::collections::{BTreeMap, BTreeSet};

use strum::IntoEnumIterator;
use toml::{Table, Value};

use super::Content;
use crate::adventure::data::{
    AdventureData, Cell, Dungeon, ItemCondition, KindId, Maps, NotesFile, Room, TOOLS, Tables,
    Templates, Waves,
};
use crate::base::{Difficulty, Item};
use crate::content::tables::table_path;

type Files = BTreeMap<String, String>;

const DIFFICULTY_PREFIX: &str = "difficulty/";
const WAVE_ENEMY_PREFIX: &str = "wave enemy/";

const LOOKS_AND_WORDING: [&str; 10] = [
    "sprite",
    "fallback_sprite",
    "colours",
    "title",
    "text",
    "cost",
    "name",
    "dialogue",
    "look",
    "music",
];

/// The fields of an enemy that survival and the Depths replace with their own.
const DUNGEON_ONLY: [&str; 3] = ["speed", "range", "drops"];

/// The entries of `weapons.toml` that matter only if the hero can get an item.
const WEAPON_ENTRIES: [(Item, &[&str]); 11] = [
    (Item::SilverArrow, &["silver_arrow"]),
    (Item::Firebow, &["flame"]),
    (Item::BombLauncher, &["launched_bomb"]),
    (Item::WorldBoomerang, &["world_boomerang"]),
    (Item::AlchemyCoin, &["coin"]),
    (Item::Laser, &["laser"]),
    (Item::Bait, &["bait", "bite_ticks"]),
    (Item::Clock, &["clock_ticks"]),
    (Item::Torch, &["torch"]),
    (Item::Grapple, &["grapple"]),
    (Item::Star, &["star_ticks"]),
];

impl Content {
    /// Everything that can affect a ranked run of this mode, on any difficulty and any wave file.
    pub(crate) fn gameplay_files(&self) -> Files {
        let mut files = self.canonical();
        if let Some(adventure) = self.adventure() {
            return adventure_files(adventure, files);
        }
        let path = table_path(&self.mode.to_string());
        let mut table = take_table(&mut files, &path);
        table.remove("game_over_ticks");
        split_difficulties(&mut table, &mut files);
        files.insert(path, table.to_string());
        files
    }

    /// The gameplay files that matter on one difficulty, with this content's wave file.
    pub(crate) fn board_files(&self, difficulty: Difficulty) -> Files {
        self.keep_used(self.gameplay_files(), difficulty)
    }

    /// What only a daily challenge adds: the twists, and the weapons that they may give.
    pub(super) fn twist_files(&self) -> Files {
        let mut canonical = self.canonical();
        let mut files = Files::new();
        let mut relics = take_table(&mut canonical, &table_path("relics"));
        for (name, mut row) in take_rows(&mut relics, "twists") {
            row.retain(|field, _| !LOOKS_AND_WORDING.contains(&field));
            files.insert(format!("twists/{name}"), row.to_string());
        }
        let weapons = take_table(&mut canonical, &table_path("weapons"));
        files.insert("twist weapons".into(), weapons.to_string());
        files
    }

    /// Whether a ranked run plays the same on `other`, if `other` is given this content's wave file.
    pub(crate) fn plays_like(&self, other: &Self, difficulty: Difficulty) -> bool {
        let mut ours = self.board_files(difficulty);
        let mut theirs = self.keep_used(other.gameplay_files(), difficulty);
        ours.remove(Waves::DEFAULT_PATH);
        theirs.remove(Waves::DEFAULT_PATH);
        (self.mode, self.rules_version) == (other.mode, other.rules_version) && ours == theirs
    }

    fn keep_used(&self, mut files: Files, difficulty: Difficulty) -> Files {
        let mut wave_enemies = BTreeSet::new();
        if let Some(AdventureData { tables, maps: Maps::Survival(arena) }) = self.adventure() {
            for kind in arena.waves.table_kinds() {
                wave_enemies.extend(with_minions(kind, tables));
            }
        }
        files.retain(|path, _| {
            if let Some(name) = path.strip_prefix(DIFFICULTY_PREFIX) {
                name == difficulty.to_string()
            } else {
                let name =
                    path.strip_prefix(WAVE_ENEMY_PREFIX).and_then(|rest| rest.split('/').next());
                name.is_none_or(|name| wave_enemies.contains(name))
            }
        });
        files
    }
}

fn adventure_files(AdventureData { tables, maps }: &AdventureData, mut canonical: Files) -> Files {
    let [hero, mut weapons, mut enemies, mut modes] = ["hero", "weapons", "enemies", "modes"]
        .map(|name| take_table(&mut canonical, &table_path(name)));
    let mut files = Files::new();
    split_difficulties(&mut modes, &mut files);

    let (rooms, other_mode, scene_rules) = match maps {
        Maps::Quest(quest) => {
            let mut rooms = BTreeMap::new();
            for (index, dungeon) in quest.dungeons.iter().enumerate() {
                let prefix = if index == 0 { String::new() } else { format!("{index}/") };
                rooms.extend(
                    reachable_rooms(dungeon)
                        .into_iter()
                        .map(|(id, room)| (format!("{prefix}{id}"), room)),
                );
            }
            (rooms, "survival", &tables.modes.dungeon.scene)
        }
        Maps::Depths(depths) => {
            files.extend(template_files(&mut canonical));
            let rooms =
                depths.templates.all.iter().map(|template| (template.stem.clone(), &template.room));
            (rooms.collect(), "survival", &tables.modes.dungeon.scene)
        }
        Maps::Survival(arena) => {
            files.insert(Waves::DEFAULT_PATH.into(), arena.waves.gameplay_text());
            let rooms = [("arena".into(), &*arena.field), ("shop".into(), &*arena.shop)];
            (rooms.into(), "dungeon", &tables.modes.survival.scene)
        }
    };
    modes.remove(other_mode);

    let mut items: BTreeSet<Item> = scene_rules.drops.keys().copied().collect();
    let mut room_enemies = BTreeSet::new();
    for (name, room) in &rooms {
        let view = if room.notes.side_view { "side view\n" } else { "" };
        let light = if room.notes.dark { "dark\n" } else { "" };
        files.insert(format!("room/{name}"), room.canonical(&tables.enemies) + view + light);
        for (_, &cell) in room.cells.iter() {
            if let Cell::Enemy(kind) = cell {
                room_enemies.extend(with_minions(kind, tables));
            }
            items.extend(cell.item());
            if let Cell::Item(item, terms) = cell {
                files.extend(sale_file(item, terms, name == "shop", tables));
            }
        }
    }
    if let Some(table) = &tables.survival {
        items.extend(table.changing_stock.keys().chain(&table.relic_run.elites.drops));
        items.extend(tables.relics.items());
        files.extend(survival_files(&mut canonical));
    }
    if let Some(table) = &tables.depths {
        if let Some(Value::Table(dungeon)) = modes.get_mut("dungeon") {
            dungeon.remove("scene");
        }
        items.extend(table.scene.drops.keys().chain(&table.secrets).chain(&TOOLS));
        for floor in &table.floors {
            items.extend(floor.shop.keys());
            files.extend(floor.shop.iter().filter_map(|(&item, &price)| {
                sale_file(item, ItemCondition::Price(price), false, tables)
            }));
            let kinds = floor
                .enemies
                .iter()
                .chain([&floor.boss])
                .filter_map(|name| tables.enemies.find(name));
            room_enemies.extend(kinds.flat_map(|kind| with_minions(kind, tables)));
        }
        files.extend(depths_file(&mut canonical));
    }
    if matches!(maps, Maps::Survival(arena) if tables.survival.is_some() || arena.waves.names_items())
    {
        // A wave file can give or sell any item.
        items.extend(Item::iter());
        let restocked = Item::iter().filter(|&item| tables.items.restocks(item));
        files.insert("restocks".into(), restocked.map(|item| format!("{item} ")).collect());
    }
    for (item, entries) in WEAPON_ENTRIES {
        if !items.contains(&item) {
            weapons.retain(|name, _| !entries.contains(&name));
        }
    }

    for (name, mut kind) in take_rows(&mut enemies, "kinds") {
        kind.retain(|field, _| !LOOKS_AND_WORDING.contains(&field));
        if room_enemies.contains(&*name) {
            if tables.depths.is_none() {
                kind.remove("survival");
            } else if kind.contains_key("survival") {
                kind.retain(|field, _| !DUNGEON_ONLY.contains(&field));
            }
            files.insert(format!("room enemy/{name}"), kind.to_string());
        } else if matches!(maps, Maps::Survival(_)) && kind.contains_key("survival") {
            kind.retain(|field, _| !DUNGEON_ONLY.contains(&field));
            files.insert(format!("{WAVE_ENEMY_PREFIX}{name}"), kind.to_string());
        }
    }
    for table in Tables::EXTRA_ENEMY_TABLES {
        for (name, mut kind) in
            take_rows(&mut take_table(&mut canonical, &table_path(table)), "kinds")
        {
            kind.retain(|field, _| !LOOKS_AND_WORDING.contains(&field));
            let prefix =
                if room_enemies.contains(&*name) { "room enemy/" } else { WAVE_ENEMY_PREFIX };
            files.insert(format!("{prefix}{name}/{table}"), kind.to_string());
        }
    }
    let rest = [("hero", hero), ("weapons", weapons), ("enemies", enemies), ("modes", modes)];
    for (name, table) in rest {
        files.insert(table_path(name), table.to_string());
    }
    files
}

/// The names of a kind of enemy and of its minions.
fn with_minions(kind: KindId, tables: &Tables) -> impl Iterator<Item = &str> {
    let enemies = &tables.enemies;
    let minions = enemies[kind].minions().filter_map(|minions| enemies.minion_kind(minions));
    minions.chain([kind]).map(|kind| enemies.name(kind))
}

/// `survival.toml`, and `relics.toml` without its wording and its twists.
fn survival_files(canonical: &mut Files) -> Files {
    let mut files = Files::new();
    let mut relics = take_table(canonical, &table_path("relics"));
    relics.remove("twists");
    for section in ["relics", "kits"] {
        for (name, mut row) in take_rows(&mut relics, section) {
            row.retain(|field, _| !LOOKS_AND_WORDING.contains(&field));
            files.insert(format!("{section}/{name}"), row.to_string());
        }
    }
    files.insert(table_path("relics"), relics.to_string());
    let path = table_path("survival");
    files.insert(path.clone(), take_table(canonical, &path).to_string());
    files
}

/// `depths.toml` without its wording and looks.
fn depths_file(canonical: &mut Files) -> Option<(String, String)> {
    let path = table_path("depths");
    let mut table = take_table(canonical, &path);
    for floor in table.get_mut("floors")?.as_array_mut()?.iter_mut().filter_map(Value::as_table_mut)
    {
        floor.retain(|field, _| !LOOKS_AND_WORDING.contains(&field));
    }
    Some((path, table.to_string()))
}

/// What `rooms.toml` says about each template, without its wording.
fn template_files(canonical: &mut Files) -> Files {
    let mut files = Files::new();
    let mut notes = take_table(canonical, &NotesFile::path(Templates::FOLDER));
    for (stem, mut row) in take_rows(&mut notes, "rooms") {
        row.retain(|field, _| !LOOKS_AND_WORDING.contains(&field));
        files.insert(format!("template/{stem}"), row.to_string());
    }
    files
}

/// The rooms that doors and stairs lead to from the entrance, by name.
fn reachable_rooms(dungeon: &Dungeon) -> BTreeMap<String, &Room> {
    let mut rooms = BTreeMap::new();
    let mut pending = vec![dungeon.entrance];
    while let Some(id) = pending.pop() {
        let Some(room) = dungeon.rooms.get(&id) else { continue };
        if rooms.insert(id.to_string(), &**room).is_some() {
            continue;
        }
        pending.extend(dungeon.neighbours(id));
    }
    rooms
}

/// What `items.toml` adds to a cell, if the item in it is for sale.
fn sale_file(
    item: Item,
    terms: ItemCondition,
    in_shop: bool,
    tables: &Tables,
) -> Option<(String, String)> {
    let price = match terms {
        ItemCondition::Price(price) => price,
        _ if in_shop => tables.items.price(item)?,
        _ => return None,
    };
    Some((format!("sale/{item}/{price}"), tables.items.restocks(item).to_string()))
}

/// Removes a table from the canonical files, and parses it. An absent table is empty.
fn take_table(canonical: &mut Files, path: &str) -> Table {
    let text = canonical.remove(path).unwrap_or_default();
    let mut table: Table = text.parse().expect("a canonical table is valid TOML");
    table.remove("version");
    normalize_table(&mut table);
    table
}

fn normalize_table(table: &mut Table) {
    for (_, value) in table {
        normalize_numbers(value);
    }
}

/// Makes `1.0` the same as `1`.
fn normalize_numbers(value: &mut Value) {
    match value {
        Value::Float(number) if number.fract() == 0.0 => *value = Value::Integer(*number as i64),
        Value::Array(values) => values.iter_mut().for_each(normalize_numbers),
        Value::Table(table) => normalize_table(table),
        _ => {}
    }
}

/// Removes a table of tables. If it has another shape, it stays in `table` and all of it is hashed.
fn take_rows(table: &mut Table, key: &str) -> BTreeMap<String, Table> {
    let rows = table.get(key).and_then(|rows| rows.clone().try_into().ok());
    if rows.is_some() {
        table.remove(key);
    }
    rows.unwrap_or_default()
}

/// Gives each row of the difficulty table a file of its own.
fn split_difficulties(table: &mut Table, files: &mut Files) {
    for (name, row) in take_rows(table, "difficulty") {
        files.insert(format!("{DIFFICULTY_PREFIX}{name}"), row.to_string());
    }
}
