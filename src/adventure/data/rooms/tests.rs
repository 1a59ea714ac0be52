use std::io::Write;

use base64::Engine;

use super::*;
use crate::adventure::data::{ParsedDungeon, Tables};
use crate::content::{ContentPath, Pack};

const CLEAN: &str = "wall,floor,water\nstalfos,key:on_clear,wall\n";
const GIDS: [u32; 6] = [2, 1, 5, 27, 59, 2];
const TILESET: &str = r#"<tileset firstgid="1" source="tiles.tsx"/>"#;

/// Each problem as `file:line:column message`.
fn shown(problems: &Problems) -> Vec<String> {
    let show = |problem: &Problem| {
        let [line, column] = [problem.line, problem.column].map(Option::unwrap_or_default);
        format!("{}:{line}:{column} {}", problem.file, problem.message)
    };
    problems.listed().iter().map(show).collect()
}

#[track_caller]
fn assert_prefixes(found: &[String], expected: &[&str]) {
    let begins = found.iter().zip(expected).all(|(found, expected)| found.starts_with(expected));
    assert!(begins && found.len() == expected.len(), "{found:#?} is not {expected:#?}");
}

/// The canonical text of the room, if any of it could be read, and its problems.
pub(super) fn load_room(pack: Pack, path: &str, text: &str) -> (Option<String>, Problems) {
    let (pack, enemies) = (pack.with_file(path, text), &Tables::built_in().enemies);
    let mut problems = Problems::default();
    let loader = RoomLoader::new(&pack, enemies);
    let parsed = loader.load(&ContentPath::packed(path), &mut problems);
    (parsed.map(|parsed| parsed.room.canonical(enemies)), problems)
}

fn load_from(pack: Pack, text: &str) -> Result<String, Vec<String>> {
    match load_room(pack, "maps/room", text) {
        (Some(csv), problems) if problems.first_error().is_none() => Ok(csv),
        (_, problems) => Err(shown(&problems)),
    }
}

fn load(text: &str) -> Result<String, Vec<String>> {
    load_from(Pack::built_in(), text)
}

fn map(body: &str) -> String {
    let size = r#"width="3" height="2" tilewidth="16" tileheight="16""#;
    format!("<map version=\"1.8\" orientation=\"orthogonal\" {size}>\n{TILESET}\n{body}\n</map>")
}

fn layer(data: &str) -> String {
    format!(r#"<layer name="Cells" width="3" height="2">{data}</layer>"#)
}

fn csv_layer(gids: [u32; 6]) -> String {
    let gids = gids.map(|gid| gid.to_string()).join(",");
    layer(&format!("<data encoding=\"csv\">\n{gids}\n</data>"))
}

fn with_property(attributes: &str, property: &str) -> String {
    format!("<object {attributes}><properties><property {property}/></properties></object>")
}

fn tile(gid: u32) -> String {
    format!(r#"gid="{gid}" x="16" y="32" width="16" height="16""#)
}

/// A map that is `CLEAN` once the objects have put a key in it.
fn map_with_objects(objects: &str) -> String {
    map(&format!("{}\n<objectgroup>{objects}</objectgroup>", csv_layer([2, 1, 5, 27, 1, 2])))
}

#[test]
fn every_spelling_of_a_csv_is_the_same_room() {
    for spelling in [
        CLEAN,
        "1,0,4\n26,58,1\n",
        "```csv\n1E+00,0,4\n2.6E+01,58,1\n```",
        "1,-1,-2147483644\n26.0,1073741882,wall",
        " Wall ; ; WATER \r\n\"stalfos\";Key : On Clear;wall\r\n",
        "# mine\nMy room\n\n,wall,floor,water,,\n,stalfos,key:on_clear,wall,,\n,,,",
        "wall\tfloor\twater\rstalfos\tkey:on_clear\twall",
    ] {
        assert_eq!(load(spelling).as_deref(), Ok(CLEAN), "{spelling}");
    }
}

#[test]
fn every_layer_format_is_the_same_room_as_the_csv() {
    let bytes: Vec<u8> = GIDS.into_iter().flat_map(u32::to_le_bytes).collect();
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let base64 = |compression: &str, bytes: &[u8]| {
        let text = base64::prelude::BASE64_STANDARD.encode(bytes);
        layer(&format!("<data encoding=\"base64\" {compression}>\n {text}\n </data>"))
    };
    let xml = GIDS.map(|gid| format!("<tile gid=\"{gid}\"/>")).concat();
    for layer in [
        csv_layer(GIDS),
        csv_layer(GIDS.map(|gid| gid | 0xe000_0000)),
        layer(&format!("<data>{xml}</data>")),
        base64("", &bytes),
        base64(r#"compression="zlib""#, &zlib.finish().unwrap()),
        base64(r#"compression="gzip""#, &gzip.finish().unwrap()),
        base64(r#"compression="zstd""#, &zstd::encode_all(&bytes[..], 0).unwrap()),
    ] {
        assert_eq!(load(&map(&layer)).as_deref(), Ok(CLEAN), "{layer}");
    }
}

#[test]
fn upper_layers_cover_lower_ones_through_groups_and_offsets() {
    let (ground, things) = (csv_layer([2, 0, 5, 1, 1, 2]), csv_layer([0, 27, 59, 0, 0, 0]));
    let groups = format!(r#"<group offsetx="-16"><group offsety="16">{things}</group></group>"#);
    assert_eq!(load(&map(&(ground + &groups))).as_deref(), Ok(CLEAN));
}

#[test]
fn a_second_tileset_is_read_by_class_whatever_its_ids() {
    let own = r#"<tileset firstgid="100" name="own" tilewidth="16" tileheight="16" tilecount="2"
        columns="0"><tile id="0" class="wall"/><tile id="7" type="Water"/></tileset>"#;
    let body = format!("{own}{}", csv_layer([100, 1, 107, 27, 59, 2]));
    assert_eq!(load(&map(&body)).as_deref(), Ok(CLEAN));
}

#[test]
fn every_way_to_place_an_object_gives_the_same_cell() {
    let template = r#"<template><tileset firstgid="1" source="tiles.tsx"/>
        <object gid="59" width="16" height="16"/></template>"#;
    for object in [
        r#"<object gid="59" x="18.5" y="30" width="16" height="16"/>"#.into(),
        r#"<object gid="59" x="16" y="16" width="16" height="16" rotation="90"/>"#.into(),
        r#"<object template="key.tx" x="16" y="32"/>"#.into(),
        with_property(&tile(52), r#"name="detail" value="on_clear""#),
        with_property(&tile(52), r#"name="On Clear" type="bool" value="true""#),
        with_property(r#"type="key" x="20" y="20""#, r#"name="Detail" value="on_clear""#),
        with_property(r#"class="key" x="16" y="16" width="16" height="16""#, r#"name="on_clear""#),
        with_property(&tile(59), r#"name="c" type="color" value="""#),
    ] {
        let pack = Pack::built_in().with_file("maps/key.tx", template);
        assert_eq!(load_from(pack, &map_with_objects(&object)).as_deref(), Ok(CLEAN), "{object}");
    }
}

#[test]
fn an_object_can_clear_the_detail_of_its_tile() {
    for property in [r#"name="detail" value="""#, r#"name="on_clear" type="bool" value="false""#] {
        let object = with_property(&tile(59), property);
        assert_eq!(load(&map_with_objects(&object)), Ok(CLEAN.replace(":on_clear", "")));
    }
}

#[test]
fn every_bad_cell_of_a_csv_is_reported_in_one_pass() {
    let problems = load("wall,wal,stairs\nkey:soon,999,wall\nwall,wall\n").unwrap_err();
    let expected = [
        "maps/room:3:6 this row has 2 cells; give it 3",
        "maps/room:1:6 cell (1, 0): wal: did you mean wall?",
        "maps/room:1:10 cell (2, 0): stairs need the room",
        "maps/room:2:1 cell (0, 1): key takes the detail on_clear",
        "maps/room:2:10 cell (1, 1): the tileset has no tile 999",
    ];
    assert_prefixes(&problems, &expected);
}

#[test]
fn a_broken_formula_is_not_read_as_a_comment() {
    let problems = load("wall,wall,#REF!\nwall,wall,#N/A # mine\n").unwrap_err();
    let expected = ["maps/room:1:11 #REF! is a spread", "maps/room:2:11 #N/A is a spread"];
    assert_prefixes(&problems, &expected);
}

#[test]
fn a_price_with_a_thousands_separator_is_an_error_that_suggests_the_digits() {
    for price in ["1.000", "1,000"] {
        let problems = load(&format!("wall,wall\nwall,wall\nwall,key:{price}")).unwrap_err();
        assert!(problems[0].ends_with("thousands separator; write 1000"), "{problems:?}");
    }
    assert_eq!(load("wall,key:1 000").unwrap(), "wall,key:1000\n");
}

#[test]
fn a_csv_room_may_have_full_width_punctuation_and_notes_below_it() {
    let typed = "wall，floor、water\nstalfos；key：on_clear，wall\n\nkey,opens the north door\n";
    assert_eq!(load(typed).unwrap(), CLEAN);
}

#[test]
fn a_map_that_cannot_be_used_names_the_place_and_the_setting() {
    let good = map(&csv_layer(GIDS));
    let two_details = r#"<object type="key" x="20" y="20"><properties><property name="on_clear"/>
        <property name="price" type="int" value="5"/></properties></object>"#;
    let infinite = good.replace("<map ", "<map infinite=\"1\" ");
    let no_class = map_with_objects(r#"<object x="1" y="1"/>"#);
    let outside = map_with_objects(r#"<object type="gel" x="90" y="1"/>"#);
    for (text, expected) in [
        (infinite, ":1:1 an infinite map has no edges; untick"),
        (good.replace("orthogonal", "isometric"), ":1:1 set Orientation to Orthogonal"),
        (good.replacen("\"3\"", "\"513\"", 1), ":1:1 a map may be 512 by 512"),
        (good.replace("59,2", "59"), ":3:1 this layer does not hold 3 by 2 cells"),
        (good.replace("27", "64"), ":4:7 cell (0, 1): tile 63 of eaglekeep has no class"),
        (good.replace("</map>", ""), ":6:1 this is not a whole Tiled file"),
        (no_class, ":6:14 cell (0, 0): this object has no class"),
        (outside, ":6:14 cell (5, 0): gel is outside"),
        (map_with_objects(two_details), ":6:14 cell (1, 1): key takes the detail"),
    ] {
        assert_prefixes(&load(&text).unwrap_err(), &[&format!("maps/room{expected}")]);
    }
}

#[test]
fn a_template_that_uses_itself_is_refused() {
    let object = r#"<object template="loop.tx" x="0" y="0"/>"#;
    let template = format!("<template>{object}</template>");
    let pack = Pack::built_in().with_file("maps/loop.tx", &template);
    let problems = load_from(pack, &map_with_objects(object)).unwrap_err();
    assert_prefixes(&problems, &["maps/loop.tx:1:11 a template cannot use a template"]);
}

fn dungeon_problems(files: &[(&str, String)]) -> Vec<String> {
    let pack = files.iter().fold(Pack::built_in(), |pack, (name, text)| {
        pack.with_file(&format!("maps/dungeon/{name}"), text)
    });
    let mut problems = Problems::default();
    let parsed = ParsedDungeon::read(
        &pack,
        ParsedDungeon::FOLDER,
        &Tables::built_in().enemies,
        &mut problems,
    );
    parsed.unwrap().link(&mut problems);
    shown(&problems).iter().map(|line| line.replace("maps/dungeon/", "")).collect()
}

#[test]
fn the_built_in_dungeon_has_no_problem() {
    assert_prefixes(&dungeon_problems(&[]), &[]);
}

#[test]
fn every_error_of_a_dungeon_is_reported_in_one_pass() {
    let problems = dungeon_problems(&[
        ("0-0.csv", room("#D#D", &["@7"])),
        ("0-1.csv", room("####", &["@?"]).replacen("wall", "sand", 1)),
        ("5-5.csv", room("####", &["..D"])),
        ("6-6.csv", "floor,floor".into()),
        ("cellar.csv", room("####", &[])),
        ("rooms.toml", "[rooms.9-9]\noff_map = true".into()),
    ]);
    let expected = [
        "0-1.csv:3:17 cell (3, 2): \"mystery\" is not a cell",
        "0-1.csv:1:1 cell (0, 0): this is a gap in the wall",
        "5-5.csv:3:23 cell (4, 2): a door goes in columns 7-8",
        "6-6.csv:0:0 this room is 2 by 1 cells; make it 16 by 11",
        "cellar.csv:0:0 name a room's file by its row and column",
        "rooms.toml:0:0 there is no room 9-9",
        "0-0.csv:10:36 cell (7, 9): the south door has no partner; add the room behind it",
        "0-0.csv:6:83 cell (14, 5): the east door has no partner; put a door in the west wall of 0-1",
        "0-0.csv:3:17 cell (3, 2): there is no room 7-0",
        "0-1.csv:3:11 cell (2, 2): room 0-0 has a start already",
    ];
    assert_prefixes(&problems, &expected);
}

#[test]
fn a_misspelt_door_or_start_causes_no_errors_in_other_cells() {
    let west = room("###D", &["@"]).replacen("door", "dor", 1).replace("start", "strat");
    let problems = dungeon_problems(&[("0-0.csv", west), ("0-1.csv", room("##D#", &[]))]);
    let expected = ["0-0.csv:3:11 cell (2, 2): strat", "0-0.csv:6:83 cell (14, 5): dor"];
    assert_prefixes(&problems, &expected);
}

#[test]
fn a_dungeon_needs_a_start_and_unblocked_doors() {
    let east = room("##D#", &["", "", "", "o"]);
    let problems = dungeon_problems(&[("0-0.csv", room("###D", &[])), ("0-1.csv", east)]);
    let blocked = "0-1.csv:6:11 cell (2, 5): this blocks the door";
    assert_prefixes(&problems, &[blocked, "maps/dungeon:0:0 no room has a start cell"]);
}
