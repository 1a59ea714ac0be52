use super::*;
use crate::adventure::data::{DoorKind, ItemCondition, RoomLoader, ShutterTrigger, Tables};
use crate::base::Item;
use crate::content::{ContentPath, Problems, SoundAsset, Soundtrack};

#[test]
fn a_written_map_loads_as_the_cells_that_it_was_written_from() {
    let enemies = &Tables::built_in().enemies;
    let tiles = TileNames::load(&Pack::built_in()).unwrap();
    let plain = tiles.iter().filter_map(|(_, name)| Cell::named(name, enemies));
    let detailed = [
        Cell::Stairs("12-3".parse().unwrap()),
        Cell::Door(DoorKind::Shutter(ShutterTrigger::OnPush)),
        Cell::Item(Item::Bow, ItemCondition::OnClear),
        Cell::Item(Item::Key, ItemCondition::Price(150)),
    ];
    let mut every = plain.chain(detailed).collect::<Vec<_>>().into_iter().cycle();
    let cells = Grid::from_fn(13, 7, |_| every.next().unwrap());

    let mut scaffold = Scaffold::new(Tables::of(&Pack::built_in()).unwrap().enemies).unwrap();
    scaffold.add_map("maps/dungeon/0-0", &cells);
    let (pack, path) = (scaffold.pack(), ContentPath::packed("maps/dungeon/0-0.tmx"));
    let loaded = Problems::collect_from(|all| RoomLoader::new(&pack, enemies).load(&path, all));
    assert_eq!(loaded.unwrap().0.room.cells, cells);
}

#[test]
fn the_starter_keeps_every_built_in_tile_id_and_adds_its_own_enemies() {
    let own = TileNames::load(&starter().unwrap().pack()).unwrap();
    let built_in = TileNames::load(&Pack::built_in()).unwrap();
    let kept = built_in.iter().count();
    assert!(own.iter().take(kept).eq(built_in.iter()));
    let added: Vec<_> = own.iter().skip(kept).map(|(_, name)| name).collect();
    assert_eq!(added, ["fire_keese", "toadstool"]);
}

#[test]
fn a_packs_song_or_recording_replaces_the_built_in_sound() {
    let folder = tempfile::tempdir().unwrap();
    starter().unwrap().write(folder.path()).unwrap();
    let add = |name: &str, bytes: &[u8]| {
        write_file(&folder.path().join("resources/sound").join(name), bytes).unwrap();
    };
    add("sword.txt", b"step 10\npulse1 c5:3");
    add("dungeon.ogg", b"OggS");
    add("key.wav", b"RIFF");
    add("key.txt", b"step 10\npulse1 c5:3");

    let load = |pack: Pack| Soundtrack::load(&pack).unwrap().0;
    let (own, built_in) = (load(Pack::open(folder.path()).unwrap()), load(Pack::built_in()));
    let differs = |name: &&String| format!("{:?}", own[*name]) != format!("{:?}", built_in[*name]);
    assert_eq!(own.keys().filter(differs).collect::<Vec<_>>(), ["dungeon", "key", "sword"]);
    for (name, file) in [("dungeon", b"OggS"), ("key", b"RIFF")] {
        assert!(matches!(&own[name], SoundAsset::Sampled(bytes, _) if **bytes == *file), "{name}");
    }
}
