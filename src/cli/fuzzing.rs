//! The readers of users' files, as targets for libFuzzer. `scripts/fuzz` builds the game as one.

use std::io::Write;
use std::sync::LazyLock;

use crate::adventure::data::{RoomLoader, Tables, Waves};
use crate::arcade::maze::data::MazeData;
use crate::base::{Input, Mode, Setup};
use crate::content::{ContentPath, FileOverrides, KeyScript, Pack, Problems, Source};
use crate::replay::{Content, Replay, Run};

/// Enough simulation to bring a room or a wave to life.
const TICKS: u32 = 200;
/// Playing a room costs many times what reading it does, so only one in this many is played.
const ROOMS_A_PLAY: u8 = 8;
const WORK: u64 = 30_000;

static TABLES: LazyLock<Result<Tables, Problems>> = LazyLock::new(|| Tables::of(&Pack::built_in()));

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap_or_default());
    read(&READER, bytes);
});

/// Says whether the bytes were accepted. Refusing them is fine, but a panic or a hang is a fault.
fn read(reader: &str, bytes: &[u8]) -> bool {
    let read = match reader {
        "waves" => waves(bytes),
        "rooms" => room(bytes),
        "keys" => KeyScript::parse(&Source::decode("keys", bytes)).map(drop),
        "replays" => replay(bytes),
        _ => panic!("set READER to waves, rooms, keys or replays"),
    };
    read.map_err(|problems| (problems.to_string(), problems.headline())).is_ok()
}

fn waves(bytes: &[u8]) -> Result<(), Problems> {
    let enemy_table = &TABLES.as_ref().map_err(Clone::clone)?.enemies;
    let load = |text: &str| {
        let (pack, address) = (Pack::built_in().with_file("w", text), ContentPath::packed("w"));
        Problems::gather(|problems| Waves::load(&pack, &address, enemy_table, problems))
            .map(|(waves, _)| waves.canonical(enemy_table))
    };
    let clean = load(Source::decode("waves", bytes).text())?;
    assert_eq!(load(&clean).as_ref(), Ok(&clean), "the clean form reads back as itself");
    Ok(())
}

/// As a room of the dungeon or an arena, in Tiled's format or a CSV, or as a maze.
fn room(bytes: &[u8]) -> Result<(), Problems> {
    let source = Source::decode("room", bytes);
    let extension = if source.text().starts_with('<') { "tmx" } else { "csv" };
    let path = format!("maps/dungeon/0-0.{extension}");
    let pack = Pack::built_in().with_file(&path, source.text());
    let (address, enemy_table) =
        (ContentPath::packed(path), &TABLES.as_ref().map_err(Clone::clone)?.enemies);
    if !MazeData::is_held_by(&pack, &address) {
        Problems::gather(|problems| RoomLoader::new(&pack, enemy_table).load(&address, problems))?;
    }
    if !bytes.iter().fold(0, |sum: u8, &byte| sum.wrapping_add(byte)).is_multiple_of(ROOMS_A_PLAY) {
        return Ok(());
    }
    let overrides = FileOverrides { room: Some(address), waves: None };
    let play = |mode| {
        let (content, _) = Content::load_with_overrides(&pack, mode, &overrides)?;
        let mut run = Run::start(&content, Setup::default())?;
        (0..TICKS).for_each(|_| run.step(Input::walk(crate::base::Direction::Up).with_sword()));
        let stored = Replay::from_bytes(&run.replay().to_bytes());
        assert!(stored.is_ok(), "a room that plays can be stored: {stored:?}");
        Ok(())
    };
    play(Mode::Dungeon).or_else(|_: Problems| play(Mode::Survival)).or_else(|_| play(Mode::Maze))
}

/// The bytes are the text inside the file, since a checksum would stop nearly every change to it.
fn replay(bytes: &[u8]) -> Result<(), Problems> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    let packed = packer.write_all(bytes).and_then(|()| packer.finish()).unwrap_or_default();
    let replay = Replay::from_bytes(&packed).or_else(|_| Replay::from_bytes(bytes))?;
    let _ = replay.audit(WORK);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_target_takes_a_good_file_and_refuses_a_bad_one() {
        let shipped = |path| Pack::built_in().text(path).unwrap().text().as_bytes().to_vec();
        let content = Content::load(&Pack::built_in(), Mode::Survival).unwrap();
        for (reader, good) in [
            ("waves", shipped("waves/default.txt")),
            ("rooms", shipped("maps/dungeon/5-2.tmx")),
            ("rooms", shipped("maps/dungeon/3-5.csv")),
            ("keys", b"30 up".to_vec()),
            ("replays", Run::start(&content, Setup::default()).unwrap().replay().to_bytes()),
        ] {
            assert!(read(reader, &good) && !read(reader, b"D,\xff:x"), "{reader}");
        }
    }
}
