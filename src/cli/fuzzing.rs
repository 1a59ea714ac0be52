//! The readers of users' files, as targets for libFuzzer. `scripts/fuzz` builds the game as one.

use std::io::Write;
use std::sync::LazyLock;

use crate::adventure::data::{RoomLoader, SurvivalMaps, Tables, Waves};
use crate::arcade::maze::data::MazeData;
use crate::base::{Direction, Input, Mode, Setup};
use crate::content::{ContentPath, FileOverrides, KeyScript, Manifest, Pack, Problems, Source};
use crate::replay::{Content, Replay, Run};

/// Enough ticks for the enemies of a room or a wave to act.
const PLAY_TICKS: u32 = 200;
/// Playing a room takes much longer than reading it, so only some rooms are played.
const PLAY_ONE_ROOM_IN: u8 = 8;
const MAX_AUDIT_WORK: u64 = 30_000;

static MAPS: LazyLock<Result<SurvivalMaps, Problems>> =
    LazyLock::new(|| SurvivalMaps::of(&Pack::built_in()));

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap_or_default());
    read(&READER, bytes);
});

/// Returns whether the bytes were accepted. An error is fine, but a panic or a hang is a bug.
fn read(reader: &str, bytes: &[u8]) -> bool {
    let result = match reader {
        "waves" => waves(bytes),
        "rooms" => room(bytes),
        "keys" => KeyScript::parse(&Source::decode("keys", bytes)).map(drop),
        "replays" => replay(bytes),
        "zips" => Pack::from_zip("pack.zip", bytes).and_then(|pack| Ok(pack.to_zip().map(drop)?)),
        "tables" => table(bytes),
        _ => panic!("set READER to waves, rooms, keys, replays, zips or tables"),
    };
    result.map_err(|problems| (problems.to_string(), problems.short_message())).is_ok()
}

fn waves(bytes: &[u8]) -> Result<(), Problems> {
    let names = MAPS.as_ref().map_err(Clone::clone)?.names();
    let load = |text: &str| {
        Problems::collect_from(|problems| Waves::read(&Source::new("w", text), &names, problems))
            .map(|(waves, _)| waves.canonical())
    };
    let canonical = load(Source::decode("waves", bytes).text())?;
    assert_eq!(load(&canonical).as_ref(), Ok(&canonical), "canonical text reads back as itself");
    Ok(())
}

/// Reads the bytes as `pack.toml`, and as the table of enemies merged over the built-in one.
fn table(bytes: &[u8]) -> Result<(), Problems> {
    let text = Source::decode("table", bytes);
    Pack::built_in().with_file(Manifest::PATH, text.text()).manifest();
    Tables::of(&Pack::built_in().with_file(Tables::ENEMIES, text.text())).map(drop)
}

/// Reads the bytes as a dungeon room, an arena or a maze, in Tiled's format or as CSV.
fn room(bytes: &[u8]) -> Result<(), Problems> {
    let source = Source::decode("room", bytes);
    let extension = if source.text().starts_with('<') { "tmx" } else { "csv" };
    let name = format!("maps/dungeon/0-0.{extension}");
    let pack = Pack::built_in().with_file(&name, source.text());
    let path = ContentPath::packed(name);
    let enemy_table = &MAPS.as_ref().map_err(Clone::clone)?.tables.enemies;
    if !MazeData::is_maze_file(&pack, &path) {
        Problems::collect_from(|problems| {
            RoomLoader::new(&pack, enemy_table).load(&path, problems)
        })?;
    }
    if !bytes
        .iter()
        .fold(0, |sum: u8, &byte| sum.wrapping_add(byte))
        .is_multiple_of(PLAY_ONE_ROOM_IN)
    {
        return Ok(());
    }
    let overrides = FileOverrides { room: Some(path), waves: None };
    let play = |mode| {
        let (content, _) = Content::load_with_overrides(&pack, mode, &overrides)?;
        let mut run = Run::start(&content, Setup::default())?;
        for _ in 0..PLAY_TICKS {
            run.step(Input::walk(Direction::Up).with_sword());
        }
        let stored = Replay::from_bytes(&run.replay().to_bytes());
        assert!(stored.is_ok(), "a room that plays can be stored: {stored:?}");
        Ok(())
    };
    play(Mode::Dungeon).or_else(|_: Problems| play(Mode::Survival)).or_else(|_| play(Mode::Maze))
}

/// The bytes are compressed here, because the checksum would reject nearly every mutated file.
fn replay(bytes: &[u8]) -> Result<(), Problems> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    let packed = encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap_or_default();
    let replay = Replay::from_bytes(&packed).or_else(|_| Replay::from_bytes(bytes))?;
    let _ = replay.verify_ranked(MAX_AUDIT_WORK);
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
            ("zips", Pack::open("tests/stored/0.1.0/pack").unwrap().to_zip().unwrap()),
            ("tables", b"kinds.imp = { like = 'gel' }".to_vec()),
            ("keys", b"30 up".to_vec()),
            ("replays", Run::start(&content, Setup::default()).unwrap().replay().to_bytes()),
        ] {
            assert!(read(reader, &good) && !read(reader, b"D,\xff:x"), "{reader}");
        }
    }
}
