//! Checks the room loader against files that the real Tiled writes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use super::{assert_problems, check, folder, packs, shipped, support};

/// Runs one of Tiled's programs, with the files that it reads and writes as its last arguments.
fn run(program: &str, options: &[&str], from: &Path, to: &Path) {
    let mut tiled = Command::new(program);
    let home = to.parent().unwrap();
    tiled.env("QT_QPA_PLATFORM", "offscreen").env("HOME", home).env("XDG_CONFIG_HOME", home);
    let output = tiled.args(options).args([from, to]).output().expect("Tiled is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn export(options: &[&str], from: &Path, to: &Path) {
    let format = to.extension().unwrap().to_str().unwrap();
    run("tiled", &[options, &["--export-map", format]].concat(), from, to);
}

fn cells(path: &Path) -> Vec<Value> {
    let result = check(path);
    let rows = result["cells"].as_array().unwrap_or_else(|| panic!("{result}"));
    rows.iter().flat_map(|row| row.as_array().unwrap().clone()).collect()
}

fn shipped_maps() -> Vec<PathBuf> {
    let maps = Path::new(env!("CARGO_MANIFEST_DIR")).join("maps");
    let files = ["dungeon", "survival"].map(|name| fs::read_dir(maps.join(name)).unwrap());
    let paths = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "tmx")).collect()
}

#[test]
#[ignore = "needs Tiled; run scripts/test --all"]
fn every_shipped_map_is_the_same_when_saved_again_or_exported() {
    let (maps, scratch) = (shipped_maps(), folder(&[]));
    assert!(maps.len() >= 20);
    for map in maps {
        let [tmx, csv] = ["tmx", "csv"].map(|format| {
            let copy = scratch.path().join(map.file_name().unwrap()).with_extension(format);
            export(&[], &map, &copy);
            cells(&copy)
        });
        assert_eq!(tmx, cells(&map), "{}", map.display());
        // A CSV has the tiles only, so it lacks one cell for each object.
        let objects = fs::read_to_string(&map).unwrap().matches("<object ").count();
        let lost: Vec<_> = tmx.iter().zip(&csv).filter(|(tmx, csv)| tmx != csv).collect();
        let is_an_object = |cell: &Value| cell.as_str().unwrap().contains(':');
        assert!(lost.iter().all(|(cell, _)| is_an_object(cell)), "{}: {lost:?}", map.display());
        assert_eq!((csv.len(), lost.len()), (tmx.len(), objects), "{}", map.display());
    }
}

#[test]
#[ignore = "needs Tiled; run scripts/test --all"]
fn every_format_and_export_option_of_tiled_gives_the_same_cells() {
    const MAP: &str = r#"<map version="1.8" orientation="orthogonal" width="3" height="2"
        tilewidth="16" tileheight="16"><tileset firstgid="1" source="tiles.tsx"/>
        <tileset firstgid="65" name="own" tilewidth="16" tileheight="16" tilecount="64" columns="8">
         <image source="tiles.png" width="128" height="128"/><tile id="3" type="sand"/></tileset>
        <group><layer width="3" height="2"><data encoding="csv">11,17,2147483650,68,0,0</data></layer>
         <objectgroup offsetx="16"><object id="1" template="bow.tx" x="0" y="32"/>
          <object id="2" type="key" x="24" y="24"><point/><properties>
           <property name="on_clear" type="bool" value="true"/>
           <property name="tint" type="color" value=""/></properties></object>
          <object id="3" x="0" y="0" width="9" height="9"><text>A note</text></object>
         </objectgroup></group>
        <layer width="3" height="2"><data FORMAT/></layer></map>"#;
    const BOW: &str = r#"<template><tileset firstgid="1" source="tiles.tsx"/>
        <object gid="34" width="16" height="16">
        <properties><property name="price" type="int" value="7"/></properties></object></template>"#;
    let scratch = folder(&[("tiles.tsx", shipped("maps/tiles.tsx")), ("bow.tx", BOW.into())]);
    let [drawn, saved, picture] =
        ["in.tmx", "out.tmx", "tiles.png"].map(|name| scratch.path().join(name));
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/maps/tiles.png"), picture).unwrap();
    // Tiled saves every layer in the format of the last that it read.
    for (format, options) in [
        ("", &[][..]),
        (r#"encoding="csv""#, &["--minimize"]),
        (r#"encoding="base64""#, &["--embed-tilesets"]),
        (r#"encoding="base64" compression="zlib""#, &["--detach-templates"]),
        (r#"encoding="base64" compression="gzip""#, &["--resolve-types-and-properties"]),
        (r#"encoding="base64" compression="zstd""#, &[]),
    ] {
        fs::write(&drawn, MAP.replace("FORMAT", format)).unwrap();
        export(options, &drawn, &saved);
        assert!(fs::read_to_string(&saved).unwrap().contains(format!("<data {format}").trim()));
        let expected = ["start", "spawn", "wall", "sand", "bow:7", "key:on_clear"];
        assert_eq!(cells(&saved), expected, "{format} {options:?}");
    }
}

#[test]
#[ignore = "needs Tiled; run scripts/test --all"]
fn a_tile_fills_the_cells_in_which_tiled_draws_it() {
    const MAP: &str = r#"<map version="1.8" orientation="orthogonal" width="12" height="12"
        tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="own" tilewidth="16" tileheight="16" tilecount="1" columns="1" ALIGN>
        <tileoffset x="16" y="-16"/><image source="water.png" width="16" height="16"/>
        <tile id="0" type="water"/></tileset>BODY</map>"#;
    let scratch = folder(&[]);
    let [map, drawn, water] =
        ["map.tmx", "map.png", "water.png"].map(|name| scratch.path().join(name));
    fs::write(water, packs::png(16, 16)).unwrap();
    let object =
        |rest| format!(r#"<objectgroup><object id="1" x="96" y="96" {rest}/></objectgroup>"#);
    let data = format!("{}1{}", "0,".repeat(30), ",0".repeat(113));
    let layer =
        format!(r#"<layer width="12" height="12"><data encoding="csv">{data}</data></layer>"#);
    for (alignment, body) in [
        ("", object(r#"gid="1""#)),
        ("", object(r#"gid="1" width="32" height="48""#)),
        ("", object(r#"gid="1" width="32" height="16" rotation="90""#)),
        ("", object(r#"gid="2147483649" width="32" height="16" rotation="180""#)),
        (r#"objectalignment="topright""#, object(r#"gid="1""#)),
        ("", layer),
    ] {
        fs::write(&map, MAP.replace("ALIGN", alignment).replace("BODY", &body)).unwrap();
        run("tmxrasterizer", &[], &map, &drawn);
        let picture = support::Picture::decode(&fs::read(&drawn).unwrap()).unwrap();
        assert_eq!(picture.width, 12 * 16);
        let is_drawn =
            |cell: usize| picture.area([cell % 12 * 16 + 8, cell / 12 * 16 + 8, 1, 1])[0][3] > 0;
        let expected: Vec<_> = (0..144).filter(|&cell| is_drawn(cell)).collect();
        let cells = cells(&map);
        let found: Vec<_> = (0..144).filter(|&cell| cells[cell] == "water").collect();
        assert!(found == expected && !found.is_empty(), "{found:?} is not {expected:?} for {body}");
    }
}

#[test]
#[ignore = "needs Tiled; run scripts/test --all"]
fn a_map_that_tiled_exports_as_json_is_refused_with_the_format_to_save_in() {
    let scratch = folder(&[]);
    let json = scratch.path().join("room.json");
    export(&[], &shipped_maps()[0], &json);
    assert_problems(&check(&json), &["error room.json:null the game does not read Tiled's JSON"]);
}
