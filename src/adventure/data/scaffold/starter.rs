//! The pack that `eaglekeep new` writes: `resources/starter/` with the game's own tables and maps.

use super::Scaffold;
use crate::adventure::data::dungeon::DUNGEON_FOLDER;
use crate::adventure::data::{Arena, RoomLoader, Tables, Waves};
use crate::content::art::bake_sheets;
use crate::content::{MAX_FILE_MB, Pack, Problem, Problems};

const FOLDER: &str = "resources/starter";
const ART: &str = "resources/art/additions.txt";
const PALETTE: &str = "resources/art/palette.txt";

pub(crate) fn starter() -> Result<Scaffold, Problems> {
    let game = Pack::built_in();
    let text = |path: &str| game.text(path).map(|source| source.text().to_owned());
    let own = |name: &str| text(&format!("{FOLDER}/{name}"));

    let enemies = format!("{}\n{}", text(Tables::ENEMIES)?, own("enemies.toml")?);
    let with_enemies = game.clone().with_file(Tables::ENEMIES, &enemies);
    let tables = Tables::of(&with_enemies)?;
    let enemy_table = &tables.enemies;

    let mut scaffold = Scaffold::new(enemy_table)?;
    copy_folder(&game, "resources/data", &mut scaffold)?;
    copy_folder(&game, Arena::FOLDER, &mut scaffold)?;
    copy_folder(&game, "maps/maze", &mut scaffold)?;
    scaffold.add(Tables::ENEMIES, enemies);
    scaffold.add("README.md", own("README.md")?);
    scaffold.add(Waves::DEFAULT_PATH, own("waves.txt")?);
    scaffold.add(format!("{DUNGEON_FOLDER}/rooms.toml"), own("dungeon/rooms.toml")?);

    let loader = RoomLoader::new(&game, enemy_table);
    for (stem, address) in game.by_stem(&format!("{FOLDER}/dungeon"), RoomLoader::is_room_file) {
        let id = stem.parse().map_err(|fault| Problem::in_file(&stem, fault))?;
        let (draft, _) = Problems::gather(|problems| loader.load(&address, problems))?;
        scaffold.add_room(id, &draft.room.cells, enemy_table);
    }

    let art = own("additions.txt")?;
    let only_its_art = [(ART.into(), art.clone()), (PALETTE.into(), text(PALETTE)?)];
    for (path, bytes) in bake_sheets(&Pack::of_texts(only_its_art.into()))? {
        scaffold.add(path, bytes);
    }
    scaffold.add(ART, art);
    Ok(scaffold)
}

fn copy_folder(from: &Pack, folder: &str, scaffold: &mut Scaffold) -> Result<(), Problem> {
    for address in from.layered_lists(folder).flatten() {
        let (path, bytes) = from.bytes(&address, MAX_FILE_MB)?;
        scaffold.add(path, bytes);
    }
    Ok(())
}
