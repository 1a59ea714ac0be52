//! Packs that load, but would not work as their authors meant.

use std::fs;

use super::{assert_problems, check, folder, room, shipped};

/// A PNG with every pixel drawn.
pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Grayscale);
    let pixels = vec![99; (width * height) as usize];
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

/// A mono WAV file with this encoding number, sample rate and data.
pub fn wav(encoding: u16, rate: u32, data: &[u8]) -> Vec<u8> {
    let length = data.len() as u32;
    let parts: [&[u8]; 12] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &encoding.to_le_bytes(),
        &1_u16.to_le_bytes(),
        &rate.to_le_bytes(),
        &(2 * rate).to_le_bytes(),
        &[2, 0, 16, 0],
        b"data",
        &length.to_le_bytes(),
        data,
    ];
    parts.concat()
}

fn one_room() -> String {
    room("####", &["@T"])
}

#[test]
fn folders_and_files_match_in_any_letter_case() {
    let pack = folder(&[
        ("Maps/Dungeon/0-0.CSV", one_room()),
        ("Maps/Dungeon/Rooms.toml", "[rooms.0-0]\nlook = \"viod\"".into()),
        ("Resources/DATA/Hero.toml", shipped("resources/data/hero.toml").replace("= 1.5", "= 0")),
        ("Resources/Sound/Title.txt", shipped("resources/sound/key.txt")),
        ("WAVES/Default.txt", "D,gell:1".into()),
    ]);
    let result = check(pack.path());
    assert_eq!(result["dungeon"]["rooms"], 1);
    let expected = ["error Default.txt:1 gell", "error Hero.toml:4", "warning Rooms.toml:2 viod"];
    assert_problems(&result, &expected);
}

#[test]
fn every_unused_file_gets_a_warning_with_its_likely_name() {
    for (path, advice) in [
        ("resources/data/hero.toml.txt", "did you mean resources/data/hero.toml?"),
        ("resources/data/enemy.toml", "did you mean resources/data/enemies.toml?"),
        ("resources/hero.toml", "did you mean resources/data/hero.toml?"),
        ("hero.toml", "did you mean resources/data/hero.toml?"),
        ("resources/sounds/dungeon.txt", "did you mean resources/sound/dungeon.txt?"),
        ("resources/music/title.ogg", "did you mean resources/sound/title.ogg?"),
        ("resources/sound/title.mp3", "resources/sound/ holds text scores (.txt), WAV and Ogg"),
        ("resources/art/hero.png", "resources/art/ holds text art"),
        ("resources/atlas/mine.toml", "add mine.png"),
        ("maps/dungeons/0-0.csv", "did you mean maps/dungeon/0-0.csv?"),
        ("map/dungeon/0-0.csv", "did you mean maps/dungeon/0-0.csv?"),
        ("maps/0-0.tmx", "did you mean maps/dungeon/0-0.tmx?"),
        ("maps/dungeon/0-0.csv.txt", "did you mean maps/dungeon/0-0.csv?"),
        ("maps/dungeon/room.toml", "did you mean maps/dungeon/rooms.toml?"),
        ("maps/survival/arena2.tmx", "did you mean maps/survival/arena.tmx?"),
        ("maps/maze/level1.csv", "did you mean maps/maze/level.csv?"),
        ("wave/mine.txt", "did you mean waves/mine.txt?"),
        ("waves/mine.ods", "it uses waves/mine.txt instead"),
        ("waves/old/first.txt", "move it to one of"),
    ] {
        let waves = ("waves/mine.txt", "D,gel:1".into());
        let files = [waves, ("maps/dungeon/1-1.csv", one_room()), (path, String::new())];
        let name = path.rsplit('/').next().unwrap();
        let expected = format!("warning {name}:null the game does not use this file; {advice}");
        assert_problems(&check(folder(&files).path()), &[&expected]);
    }
}

#[test]
fn system_files_backups_and_readmes_are_skipped() {
    let names = [
        "waves/desktop.ini",
        "waves/Thumbs.db",
        "waves/.DS_Store",
        "waves/mine.bak",
        "waves/README.md",
        "resources/sound/Readme.txt",
        "resources/sound/._title.ogg",
        "maps/__MACOSX/dungeon/0-0.csv",
        "maps/dungeon/0-0.csv.orig",
    ];
    let mut files = names.map(|name| (name, "[.ShellClassInfo]".to_owned())).to_vec();
    files.extend([("waves/mine.txt", "D,gel:1".into()), ("maps/dungeon/0-0.csv", one_room())]);
    assert_problems(&check(folder(&files).path()), &[]);
}

#[test]
fn a_json_room_is_an_error_unless_its_map_is_beside_it() {
    let pack = folder(&[("maps/dungeon/0-0.csv", one_room())]);
    for name in ["0-0.tmj", "0-1.tmj"] {
        fs::write(pack.path().join("maps/dungeon").join(name), "{}").unwrap();
    }
    let expected =
        ["warning 0-0.tmj:null the game does not read Tiled's JSON", "error 0-1.tmj:null"];
    assert_problems(&check(pack.path()), &expected);
}

#[test]
fn a_sprite_that_is_misnamed_or_enlarged_gets_a_warning() {
    let unused = |name, meant| {
        format!("art.toml:1 nothing draws this sprite; {name}: did you mean {meant}?")
    };
    for (index, size, expected) in [
        ("\"keep/flor\" = [0, 0, 16, 16, 1]", 16, unused("keep/flor", "keep/floor").as_str()),
        ("gel_sid = [0, 0, 16, 16, 1]", 16, &unused("gel_sid", "gel_side")),
        ("\"ice/sand\" = [0, 0, 32, 32, 1]", 32, "art.toml:1 ice/sand is 32 by 32 pixels"),
        ("gel = [0, 0, 32, 32, 1]", 32, "art.toml:1 gel is 32 by 32 pixels"),
        ("", 32, "art.png:null the index covers only 16 by 16 pixels of this 32 by 32 sheet"),
    ] {
        let good = "\"ice/floor\" = [0, 0, 16, 16, 1]\ngel_up = [0, 0, 16, 16, 1]";
        let pack = folder(&[
            ("maps/dungeon/0-0.csv", one_room()),
            ("maps/dungeon/rooms.toml", "[rooms.0-0]\nlook = \"ice\"".into()),
            ("resources/atlas/art.toml", format!("{index}\n{good}")),
        ]);
        fs::write(pack.path().join("resources/atlas/art.png"), png(size, size)).unwrap();
        assert_problems(&check(pack.path()), &[&format!("warning {expected}")]);
    }
}

#[test]
fn text_art_gets_a_warning_until_it_is_baked() {
    let art = "resources/art/mine.txt";
    let pack = folder(&[("maps/dungeon/0-0.csv", one_room()), (art, "== gel\naa\nbb".into())]);
    let unbaked = ["warning mine.txt:null this art is not baked"];
    assert_problems(&check(pack.path()), &unbaked);
    super::eaglekeep(&["bake"], pack.path());
    assert_problems(&check(pack.path()), &[]);
    fs::write(pack.path().join(art), "== gel\naa\nbc").unwrap();
    assert_problems(&check(pack.path()), &unbaked);
    fs::write(pack.path().join(art), "== gel\naa\nb").unwrap();
    assert_problems(&check(pack.path()), &["error mine.txt:3 make each frame 2 pixels wide"]);
}

#[test]
fn a_recording_plays_or_its_error_names_the_encoding() {
    let opus = [b"OggS".as_slice(), &[0; 24], b"OpusHead"].concat();
    let cut_vorbis = [b"OggS".as_slice(), &[0; 24], b"\x01vorbis"].concat();
    let mut recordings = vec![
        (wav(1, 8000, &[7; 64]), None),
        (wav(2, 8000, &[7; 64]), Some("the game cannot play WAV encoded as Microsoft ADPCM")),
        (wav(0x11, 8000, &[7; 64]), Some("the game cannot play WAV encoded as IMA ADPCM")),
        (wav(1, 0, &[7; 64]), Some("the game cannot play a WAV file with a damaged header")),
        (opus, Some("the game cannot play Ogg Opus")),
        (b"ID3".to_vec(), Some("the game cannot play MP3")),
    ];
    if cfg!(feature = "window") {
        recordings.push((wav(1, 8000, &[]), Some("no sound can be decoded from this PCM WAV")));
        recordings.push((cut_vorbis, Some("no sound can be decoded from this Ogg Vorbis")));
    }
    let path = "resources/sound/title.wav";
    let pack = folder(&[("maps/dungeon/0-0.csv", one_room()), (path, String::new())]);
    for (bytes, error) in recordings {
        fs::write(pack.path().join(path), bytes).unwrap();
        let error = error.map(|error| format!("error title.wav:null {error}"));
        assert_problems(&check(pack.path()), error.as_deref().as_slice());
    }
}

#[test]
fn a_table_that_cannot_be_played_is_an_error_at_its_value() {
    for (table, from, to, expected) in [
        ("hero", "speed = 1.5", "speed = 0", "at this speed the hero cannot walk"),
        ("hero", "speed = 1.5", "speed = 0.0001", "at this speed the hero cannot walk"),
        ("hero", "{ sword = 1", "{ sword = 0", "this sword cannot kill anything"),
        ("hero", "magic_sword = 4", "magic_sword = 0", "this sword cannot kill anything"),
        ("hero", "[3, 12]", "[12, 3]", "the blade never hurts"),
        ("hero", "[3, 12]", "[16, 20]", "the blade never hurts"),
        ("hero", "push_ticks = 17", "push_ticks = 0", "with this value no barrier ever opens"),
        ("hero", "most_bombs = 8", "most_bombs = 0", "room 0-0 has a door that needs a bomb"),
        ("weapons", "speed = 4, size = 18", "speed = 0, size = 18", "at this speed the boomerang"),
        ("enemies", "speed = 0.6", "speed = 0.0", "a grabber with no speed"),
        ("maze", "speed = 1.0", "speed = 0.0", "at this speed the player cannot move"),
    ] {
        let path = format!("resources/data/{table}.toml");
        let text = shipped(&path).replacen(from, to, 1);
        let line = text.lines().position(|line| line.contains(to)).unwrap() + 1;
        let pack = folder(&[
            (&path, text),
            ("maps/dungeon/0-0.csv", room("###B", &["@"])),
            ("maps/dungeon/0-1.csv", room("##B#", &["T"])),
        ]);
        assert_problems(&check(pack.path()), &[&format!("error {table}.toml:{line} {expected}")]);
    }
}

#[test]
fn a_rest_with_its_larger_number_first_is_a_warning() {
    let pack =
        folder(&[("resources/data/enemies.toml", "[kinds.gel]\nrest = [90, 30]".to_owned())]);
    assert_problems(&check(pack.path()), &["warning enemies.toml:2 it always rests for 90"]);
}

#[test]
fn a_run_on_a_table_that_fails_the_check_still_replays() {
    let table = shipped("resources/data/hero.toml").replace("speed = 1.5", "speed = 0");
    let pack = folder(&[("resources/data/hero.toml", table)]);
    let replay = pack.path().join("run.replay");
    let arguments =
        ["run", "dungeon", "--bot", "--ticks", "5", "--record", replay.to_str().unwrap(), "--pack"];
    let (played, _) = super::eaglekeep(&arguments, pack.path());
    let (verified, status) = super::eaglekeep(&["replay", "--verify"], &replay);
    assert_eq!(verified["hash"], played["hash"]);
    assert!(verified["ticks"] == 5 && status == Some(0), "{verified}");
}

#[test]
fn a_mistake_in_a_quest_is_never_shown_at_another_dungeon() {
    let tables = "dungeons = [\n{ folder = 'one' },\n{ folder = 'one' },\n]";
    let pack = folder(&[("pack.toml", tables.into())]);
    assert_problems(&check(pack.path()), &["error pack.toml:3 one: this folder is listed twice"]);

    let mixed = "dungeons = [\n'maze',\n{ folder = 'two' },\n]";
    let pack = folder(&[("pack.toml", mixed.into())]);
    assert_problems(&check(pack.path()), &["error pack.toml:1 maze: another mode uses"]);
}
