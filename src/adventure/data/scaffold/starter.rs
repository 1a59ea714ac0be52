//! The pack that `eaglekeep new` writes: `resources/starter/` with the game's own tables and maps.

use super::Scaffold;
use crate::adventure::data::dungeon::DUNGEON_FOLDER;
use crate::adventure::data::{Arena, RoomLoader, Tables, Waves};
use crate::content::art::{PALETTE_PATH, bake_sheets};
use crate::content::{MAX_FILE_MB, Manifest, Pack, Problem, Problems};

const FOLDER: &str = "resources/starter";
const ART: &str = "resources/art/additions.txt";

pub(crate) fn starter() -> Result<Scaffold, Problems> {
    let game = Pack::built_in();
    let text = |path: &str| game.text(path).map(|source| source.text().to_owned());
    let own = |name: &str| text(&format!("{FOLDER}/{name}"));

    let enemies = format!("{}\n{}", text(Tables::ENEMIES)?, own("enemies.toml")?);
    let tables = Tables::of(&game.clone().with_file(Tables::ENEMIES, &enemies))?;
    let mut scaffold = Scaffold::new(tables.enemies)?;
    for folder in ["resources/data", Arena::FOLDER, "maps/maze"] {
        for path in game.layered_lists(folder).flatten() {
            let (name, bytes) = game.bytes(&path, MAX_FILE_MB)?;
            scaffold.add(name, bytes);
        }
    }
    scaffold.add(Tables::ENEMIES, enemies);
    scaffold.add(Manifest::PATH, own(Manifest::PATH)?);
    scaffold.add("README.md", own("README.md")?);
    scaffold.add(Waves::DEFAULT_PATH, own("waves.txt")?);
    scaffold.add(format!("{DUNGEON_FOLDER}/rooms.toml"), own("dungeon/rooms.toml")?);

    for (stem, path) in game.by_stem(&format!("{FOLDER}/dungeon"), RoomLoader::is_room_file) {
        let id = stem.parse().map_err(|error| Problem::in_file(&stem, error))?;
        let loader = RoomLoader::new(&game, &scaffold.enemies);
        let (parsed, _) = Problems::collect_from(|problems| loader.load(&path, problems))?;
        scaffold.add_room(id, &parsed.room.cells);
    }

    let art = own("additions.txt")?;
    let art_files = [(ART.into(), art.clone()), (PALETTE_PATH.into(), text(PALETTE_PATH)?)];
    for (path, bytes) in bake_sheets(&Pack::of_texts(art_files.into()))? {
        scaffold.add(path, bytes);
    }
    scaffold.add(ART, art);
    Ok(scaffold)
}
