//! Where Tiled's objects land, and what they are.

use super::*;
use crate::adventure::data::Tables;

const FILES: [(&str, &str); 2] = [
    ("maps/foe.tx", r#"<template><object class="gel" width="16" height="16"/></template>"#),
    ("maps/own.tsj", r#"{"type": "tileset"}"#),
];
/// Tile 100 is water that is drawn a cell to the right and two cells down.
const TILESETS: &str = r#"<tileset firstgid="1" source="tiles.tsx"/>
    <tileset firstgid="100" name="own" tilewidth="16" tileheight="16" tilecount="1" columns="1">
    <tileoffset x="16" y="32"/><image source="lost.png"/><tile id="0" type="water"/></tileset>"#;

/// A map of 6 by 4 cells as the first letter of each cell, with a dot for floor, and its problems.
fn load(body: &str) -> (String, Vec<String>) {
    let size = r#"width="6" height="4" tilewidth="16" tileheight="16""#;
    let map =
        format!(r#"<map version="1.9" orientation="orthogonal" {size}>{TILESETS}{body}</map>"#);
    let pack = FILES.iter().fold(Pack::built_in(), |pack, (path, text)| pack.with_file(path, text));
    let (pack, enemy_table) = (pack.with_file("maps/room.tmx", &map), &Tables::built_in().enemies);
    let mut problems = Problems::default();
    let draft = RoomLoader::new(&pack, enemy_table)
        .load(&ContentPath::packed("maps/room.tmx"), &mut problems);
    let rows = draft.map(|draft| draft.room.names(enemy_table)).unwrap_or_default();
    let letters = |row: &Vec<String>| row.iter().map(|name| &name[..1]).collect::<String>();
    let picture = Vec::from_iter(rows.iter().map(letters)).join(" ").replace('f', ".");
    let messages = problems
        .listed()
        .iter()
        .map(|problem| format!("{:?} {}", problem.severity, problem.message));
    (picture, messages.collect())
}

fn objects(objects: &str) -> (String, Vec<String>) {
    load(&format!("<objectgroup>{objects}</objectgroup>"))
}

fn layer(first_gid: u32) -> String {
    let rest = ",0".repeat(23);
    format!(r#"<layer width="6" height="4"><data encoding="csv">{first_gid}{rest}</data></layer>"#)
}

#[test]
fn a_shape_fills_the_cells_that_it_covers() {
    for (attributes, shape, expected) in [
        (
            r#"x="16" y="16""#,
            r#"<polygon points="0,0 48,0 48,32 0,32"/>"#,
            "...... .www.. .www.. ......",
        ),
        (
            r#"x="0" y="0""#,
            r#"<polygon points="0,0 16,0 16,32 48,32 48,48 0,48"/>"#,
            "w..... w..... www... ......",
        ),
        (
            r#"x="48" y="0" rotation="90""#,
            r#"<polygon points="0,0 48,0 48,16 0,16"/>"#,
            "..w... ..w... ..w... ......",
        ),
        (r#"x="17" y="17""#, r#"<polygon points="0,0 3,0 0,3"/>"#, "...... .w.... ...... ......"),
        (r#"x="8" y="8""#, r#"<polyline points="0,0 48,0 48,32"/>"#, "wwww.. ...w.. ...w.. ......"),
        (r#"x="16" y="16""#, r#"<polyline points="0,0 48,0"/>"#, "...... .www.. ...... ......"),
        (r#"x="16" y="0" width="64" height="64""#, "<ellipse/>", "..ww.. .wwww. .wwww. ..ww.."),
        (r#"x="0" y="0" width="96" height="64""#, "<capsule/>", ".wwww. wwwwww wwwwww .wwww."),
        (r#"x="8" y="0" width="32" height="16""#, "", ".ww... ...... ...... ......"),
        (r#"x="0" y="18" width="96" height="3""#, "", "...... wwwwww ...... ......"),
        (
            r#"x="48" y="48" width="48" height="16" rotation="180""#,
            "",
            "...... ...... www... ......",
        ),
        (
            r#"x="5.66" y="-5.66" width="90.5" height="16" rotation="45""#,
            "",
            "w..... .w.... ..w... ...w..",
        ),
        (r#"x="32" y="16""#, "<point/>", "...... ..w... ...... ......"),
    ] {
        let object = format!(r#"<object type="water" {attributes}>{shape}</object>"#);
        assert_eq!(objects(&object), (expected.into(), Vec::new()), "{object}");
    }
}

#[test]
fn a_shape_of_any_size_that_leaves_the_map_is_refused() {
    for shape in ["polygon", "polyline"] {
        let object = format!(
            r#"<object type="water" x="0" y="0"><{shape} points="0,0 1e30,0 9,1e30"/></object>"#
        );
        let (_, problems) = objects(&object);
        assert!(
            problems.len() == 1 && problems[0].contains("water is outside the map"),
            "{problems:?}"
        );
    }
}

#[test]
fn a_tile_is_in_the_cell_where_tiled_draws_it() {
    let unsized_tile = objects(r#"<object gid="5" x="16" y="32"/>"#);
    assert_eq!(unsized_tile, ("...... .w.... ...... ......".into(), Vec::new()));
    let shifted = ("...... ...... .w.... ......".to_owned(), Vec::new());
    assert_eq!(objects(r#"<object gid="100" x="0" y="16" width="16" height="16"/>"#), shifted);
    assert_eq!(load(&layer(100)), shifted);
}

#[test]
fn an_objects_own_class_wins_over_its_templates() {
    for (class, expected) in [(r#"class="stalfos""#, 's'), (r#"type="stalfos""#, 's'), ("", 'g')] {
        let (picture, _) = objects(&format!(r#"<object template="foe.tx" {class} x="0" y="0"/>"#));
        assert_eq!(picture, format!("{expected}..... ...... ...... ......"));
    }
}

#[test]
fn an_image_layer_whose_picture_is_lost_is_ignored() {
    let body = layer(2) + r#"<imagelayer><image source="sketch.png"/></imagelayer>"#;
    assert_eq!(load(&body), ("w..... ...... ...... ......".into(), Vec::new()));
}

#[test]
fn a_json_tileset_is_refused_with_the_format_to_save_in() {
    let (_, problems) = load(r#"<tileset firstgid="200" source="own.tsj"/>"#);
    assert!(problems[0].contains("a tileset as TSX"), "{problems:?}");
}

#[test]
fn a_thing_that_is_covered_gets_a_warning() {
    let object = |class: &str| format!(r#"<object type="{class}" x="8" y="8"/>"#);
    let over_tile =
        |gid, class| load(&format!("{}<objectgroup>{}</objectgroup>", layer(gid), object(class))).1;
    for (problems, lost) in [
        (objects(&(object("stalfos") + &object("key"))).1, "this key replaces the stalfos"),
        (objects(&(object("gel") + &object("gel"))).1, "this gel replaces the gel"),
        (over_tile(27, "key"), "this key replaces the stalfos"),
    ] {
        assert!(
            problems.len() == 1 && problems[0].starts_with(&format!("Warning cell (0, 0): {lost}")),
            "{problems:?}"
        );
    }
    // An enemy on sand, and a detail for the key that is painted there.
    assert_eq!([over_tile(6, "gel"), over_tile(52, "key:on_clear")], [[""; 0]; 2]);
}

#[test]
fn a_misspelt_detail_gets_a_warning_and_other_properties_do_not() {
    let with = |name: &str| {
        let property =
            format!(r#"<properties><property name="{name}" value="on_clear"/></properties>"#);
        objects(&format!(r#"<object type="key" x="8" y="8">{property}</object>"#)).1
    };
    assert_eq!(
        with("detial"),
        ["Warning cell (0, 0): the property detial is ignored; did you mean detail?"]
    );
    assert_eq!([with("Detail"), with("author")], [[""; 0]; 2]);
}
