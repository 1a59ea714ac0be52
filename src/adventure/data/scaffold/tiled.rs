//! Writes Tiled's files: a tileset, maps that are painted with it, and a world of those maps.

use std::collections::BTreeMap;

use crate::adventure::data::{Cell, EnemyTable, ROOM_COLUMNS, ROOM_ROWS, TileNames};
use crate::base::{CellPos, Grid, TILE_PIXELS};
use crate::content::{Pack, Problem};

const XML: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
const VERSION: &str = r#"version="1.8" tiledversion="1.8.2""#;
const COLUMNS: u32 = TileNames::COLUMNS;

/// Maps each tile id to the CSV text of its cell.
pub(super) struct Tileset(BTreeMap<u32, String>);

impl Tileset {
    /// The built-in tiles under their own ids, and a new row for any enemies that have none.
    pub fn for_enemies(enemies: &EnemyTable) -> Result<Self, Problem> {
        let built_in = TileNames::load(&Pack::built_in())?;
        let mut tiles = Self(built_in.iter().map(|(id, name)| (id, name.into())).collect());
        let has_tile = |enemy: &str| built_in.iter().any(|(_, name)| name == enemy);
        let missing = enemies.names().filter(|enemy| !has_tile(enemy));
        let new_ids = tiles.count()..;
        tiles.0.extend(new_ids.zip(missing.map(String::from)));
        Ok(tiles)
    }

    fn count(&self) -> u32 {
        self.0.last_key_value().map_or(0, |(id, _)| (id + 1).next_multiple_of(COLUMNS))
    }

    pub fn to_tsx(&self) -> String {
        let (count, side) = (self.count(), TILE_PIXELS as u32);
        let (width, height) = (COLUMNS * side, count / COLUMNS * side);
        let mut tiles = String::new();
        for (id, spelling) in &self.0 {
            // Stairs get an empty detail property, which shows the author where to type the room.
            let plain = (spelling.as_str(), (spelling == "stairs").then_some(""));
            let (class, detail) = spelling.split_once(':').map_or(plain, |(c, d)| (c, Some(d)));
            tiles += &element(" ", "tile", &format!(r#"id="{id}" type="{class}""#), detail);
        }
        format!(
            r#"{XML}
<tileset {VERSION} name="eaglekeep" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="{COLUMNS}">
 <image source="tiles.png" width="{width}" height="{height}"/>
{tiles}</tileset>
"#
        )
    }

    /// A map one folder below the tileset. A cell with a detail that no tile has is an object.
    pub fn map(&self, cells: &Grid<Cell>, enemies: &EnemyTable) -> String {
        let gids: BTreeMap<&str, u32> = self.0.iter().map(|(id, name)| (&**name, id + 1)).collect();
        let mut objects = Vec::new();
        let painted = cells.map(|pos, cell| {
            let spelling = cell.csv_text(enemies);
            let (class, detail) = spelling.split_once(':').unwrap_or((&spelling, ""));
            gids.get(&*spelling).copied().unwrap_or_else(|| {
                let has_class = |name: &&str| name.split(':').next() == Some(class);
                let (_, &gid) =
                    gids.iter().find(|(name, _)| has_class(name)).expect("each class has a tile");
                objects.push(object(objects.len() + 1, gid, pos, detail));
                gids["floor"]
            })
        });
        let row = |gids: &[u32]| gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        let data = painted.lines().map(row).collect::<Vec<_>>().join(",\n");
        let size = format!(r#"width="{}" height="{}""#, cells.columns(), cells.rows());
        let (next_object, objects) = (objects.len() + 1, objects.concat());
        format!(
            r#"{XML}
<map {VERSION} orientation="orthogonal" renderorder="right-down" {size} tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}" infinite="0" nextlayerid="3" nextobjectid="{next_object}">
 <tileset firstgid="1" source="../tiles.tsx"/>
 <layer id="1" name="Cells" {size}>
  <data encoding="csv">
{data}
</data>
 </layer>
 <objectgroup id="2" name="Details">
{objects} </objectgroup>
</map>
"#
        )
    }
}

fn object(id: usize, gid: u32, pos: CellPos, detail: &str) -> String {
    // A tile object's position is its bottom-left corner.
    let (x, y) = pos.offset(0, 1).corner().to_pixels();
    let size = format!(r#"width="{TILE_PIXELS}" height="{TILE_PIXELS}""#);
    let attributes = format!(r#"id="{id}" gid="{gid}" x="{x}" y="{y}" {size}"#);
    element("  ", "object", &attributes, Some(detail))
}

/// Names and details are only ever letters, digits and `_-+!`, so nothing needs escaping.
fn element(indent: &str, tag: &str, attributes: &str, detail: Option<&str>) -> String {
    let Some(detail) = detail else { return format!("{indent}<{tag} {attributes}/>\n") };
    let property = format!(r#"<property name="detail" value="{detail}"/>"#);
    let properties = format!("{indent} <properties>\n{indent}  {property}\n{indent} </properties>");
    format!("{indent}<{tag} {attributes}>\n{properties}\n{indent}</{tag}>\n")
}

/// Places rooms by their files' names, so that a new room needs no entry.
pub(super) fn world() -> String {
    let world = serde_json::json!({
        "type": "world",
        "patterns": [{
            // Tiled takes the first group for x, so a look-ahead captures the column before the row.
            "regexp": r"(?=\d+-(\d+)\.tmx$)(\d+)",
            "multiplierX": ROOM_COLUMNS * TILE_PIXELS,
            "multiplierY": ROOM_ROWS * TILE_PIXELS,
        }],
    });
    format!("{world:#}\n")
}
