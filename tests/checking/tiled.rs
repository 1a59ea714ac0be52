//! The room loader against what the real Tiled writes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use super::{check, folder, shipped};

fn export(options: &[&str], from: &Path, to: &Path) {
    let mut tiled = Command::new("tiled");
    let home = to.parent().unwrap();
    tiled.env("QT_QPA_PLATFORM", "offscreen").env("HOME", home).env("XDG_CONFIG_HOME", home);
    let format = to.extension().unwrap();
    let output = tiled.args(options).arg("--export-map").arg(format).args([from, to]).output();
    let output = output.expect("Tiled is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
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
