//! Tests which cells a Tiled object covers, and which kind of cell it becomes.

use super::tests::load_room;
use crate::content::{Pack, Problem};

const TEMPLATE: &str = r#"<template><object class="gel" width="16" height="16"/></template>"#;
/// Tile 100 is water that is drawn a cell to the right and two cells down.
const TILESETS: &str = r#"<tileset firstgid="1" source="tiles.tsx"/>
    <tileset firstgid="100" name="own" tilewidth="16" tileheight="16" tilecount="1" columns="1">
    <tileoffset x="16" y="32"/><image source="lost.png"/><tile id="0" type="water"/></tileset>"#;

/// A map of 6 by 4 cells as the first letter of each cell, with a dot for floor, and its problems.
fn load(body: &str) -> (String, Vec<String>) {
    let size = r#"width="6" height="4" tilewidth="16" tileheight="16""#;
    let header = format!(r#"<map version="1.9" orientation="orthogonal" {size}>{TILESETS}"#);
    let pack = Pack::built_in().with_file("maps/foe.tx", TEMPLATE);
    let pack = pack.with_file("maps/own.tsj", r#"{"type": "tileset"}"#);
    let (csv, problems) = load_room(pack, "maps/room.tmx", &(header + body + "</map>"));
    let letters = |row: &str| row.split(',').map(|name| &name[..1]).collect::<String>();
    let rows: Vec<_> = csv.unwrap_or_default().lines().map(letters).collect();
    let show = |problem: &Problem| format!("{:?} {}", problem.severity, problem.message);
    (rows.join(" ").replace('f', "."), problems.listed().iter().map(show).collect())
}

fn objects(objects: &str) -> (String, Vec<String>) {
    load(&format!("<objectgroup>{objects}</objectgroup>"))
}

fn layer(first_gid: u32) -> String {
    let rest = ",0".repeat(23);
    format!(r#"<layer width="6" height="4"><data encoding="csv">{first_gid}{rest}</data></layer>"#)
}

#[track_caller]
fn assert_one_problem(problems: &[String], expected: &str) {
    assert!(problems.len() == 1 && problems[0].contains(expected), "{problems:?}");
}

#[test]
fn a_shape_fills_the_cells_that_it_covers() {
    let check = |[x, y]: [f32; 2], rest: &str, expected: &str| {
        let object = format!(r#"<object type="water" x="{x}" y="{y}" {rest}</object>"#);
        assert_eq!(objects(&object), (expected.into(), Vec::new()), "{object}");
    };
    let polygon = |points| format!(r#"><polygon points="{points}"/>"#);
    let line = |points| format!(r#"><polyline points="{points}"/>"#);
    let sized = |width, height, shape| format!(r#"width="{width}" height="{height}">{shape}"#);
    let rotated = |degrees, shape| format!(r#"rotation="{degrees}" {shape}"#);
    check([16., 16.], &polygon("0,0 48,0 48,32 0,32"), "...... .www.. .www.. ......");
    check([0., 0.], &polygon("0,0 16,0 16,32 48,32 48,48 0,48"), "w..... w..... www... ......");
    check([48., 0.], &rotated(90, polygon("0,0 48,0 48,16 0,16")), "..w... ..w... ..w... ......");
    check([17., 17.], &polygon("0,0 3,0 0,3"), "...... .w.... ...... ......");
    check([8., 8.], &line("0,0 48,0 48,32"), "wwww.. ...w.. ...w.. ......");
    check([16., 16.], &line("0,0 48,0"), "...... .www.. ...... ......");
    check([16., 0.], &sized(64., 64., "<ellipse/>"), "..ww.. .wwww. .wwww. ..ww..");
    check([0., 0.], &sized(96., 64., "<capsule/>"), ".wwww. wwwwww wwwwww .wwww.");
    check([8., 0.], &sized(32., 16., ""), ".ww... ...... ...... ......");
    check([0., 18.], &sized(96., 3., ""), "...... wwwwww ...... ......");
    check([48., 48.], &rotated(180, sized(48., 16., "")), "...... ...... www... ......");
    check([5.66, -5.66], &rotated(45, sized(90.5, 16., "")), "w..... .w.... ..w... ...w..");
    check([32., 16.], "><point/>", "...... ..w... ...... ......");
}

#[test]
fn a_shape_of_any_size_that_leaves_the_map_is_refused() {
    for shape in ["polygon", "polyline"] {
        let shape = format!(r#"<{shape} points="0,0 1e30,0 9,1e30"/>"#);
        let object = format!(r#"<object type="water" x="0" y="0">{shape}</object>"#);
        assert_one_problem(&objects(&object).1, "water is outside the map");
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
fn an_image_layer_whose_picture_is_missing_is_ignored() {
    let body = layer(2) + r#"<imagelayer><image source="sketch.png"/></imagelayer>"#;
    assert_eq!(load(&body), ("w..... ...... ...... ......".into(), Vec::new()));
}

#[test]
fn a_json_tileset_is_refused_with_the_format_to_save_in() {
    let (_, problems) = load(r#"<tileset firstgid="200" source="own.tsj"/>"#);
    assert!(problems[0].contains("a tileset as TSX"), "{problems:?}");
}

#[test]
fn a_covered_enemy_gets_a_warning() {
    let object = |class: &str| format!(r#"<object type="{class}" x="8" y="8"/>"#);
    let over_tile =
        |gid, class| load(&format!("{}<objectgroup>{}</objectgroup>", layer(gid), object(class))).1;
    for (problems, lost) in [
        (objects(&(object("stalfos") + &object("key"))).1, "this key replaces the stalfos"),
        (objects(&(object("gel") + &object("gel"))).1, "this gel replaces the gel"),
        (over_tile(27, "key"), "this key replaces the stalfos"),
    ] {
        assert_one_problem(&problems, &format!("Warning cell (0, 0): {lost}"));
    }
    // An enemy on sand, and a detail for the key that is painted there.
    assert_eq!([over_tile(6, "gel"), over_tile(52, "key:on_clear")], [[""; 0]; 2]);
}

#[test]
fn a_misspelt_detail_gets_a_warning_and_other_properties_do_not() {
    let with = |name: &str| {
        let property = format!(r#"<property name="{name}" value="on_clear"/>"#);
        let object = r#"<object type="key" x="8" y="8">"#;
        objects(&format!("{object}<properties>{property}</properties></object>")).1
    };
    let warning = "Warning cell (0, 0): the property detial is ignored; did you mean detail?";
    assert_eq!(with("detial"), [warning]);
    assert_eq!([with("Detail"), with("author")], [[""; 0]; 2]);
}
