//! Checks that the manual matches the program.

use super::Sandbox;

const MANUAL: &str = include_str!("../../docs/workshop.md");

/// A block whose fence says `write PATH` or `append PATH` is a file, one that says `sh` is commands,
/// and one that says `printed` is their output. Tiled and `play` need a person, so [`paint`] and
/// `run` replace them.
#[test]
fn every_step_of_the_tutorial_works_and_prints_what_it_shows() {
    let sandbox = Sandbox::empty();
    let blocks = MANUAL.split("```").skip(1).step_by(2);
    let blocks: Vec<_> = blocks.map(|block| block.split_once('\n').unwrap()).collect();
    let mut played = Vec::new();
    for (index, &(fence, text)) in blocks.iter().enumerate() {
        let words: Vec<_> = fence.split(' ').collect();
        if let ["sh", "replace", from, to, path] = words[..] {
            sandbox.write(path, sandbox.text(path).replace(from, to));
        }
        match (&words[..], blocks.get(index + 1)) {
            ([_, "write", path], _) => _ = sandbox.write(path, text),
            ([_, "append", path], _) => _ = sandbox.write(path, sandbox.text(path) + text),
            (["sh", ..], Some(("text printed", shown))) => {
                let result = sandbox.run(text.trim().strip_prefix("eaglekeep ").unwrap());
                assert_eq!(&(result.out + &result.err), shown);
            }
            (["sh"], _) => played.extend(text.lines().filter_map(|line| run_line(&sandbox, line))),
            _ => {}
        }
    }
    let rooms: Vec<_> = played.iter().map(|report| &report["room"]).collect();
    assert_eq!(rooms, ["arena", "2-1", "2-3", "arena"]);
    assert_eq!(played[3]["enemies"][0]["kind"], "frost_goriya");
}

#[test]
fn the_command_of_f5_in_tiled_plays_an_arena_a_shop_and_a_template() {
    let sandbox = Sandbox::empty();
    sandbox.assert("new pack").success();
    sandbox.write("wait.keys", "120");
    let project: serde_json::Value =
        serde_json::from_str(&sandbox.text("pack/pack.tiled-project")).unwrap();
    let f5 = |folder: &str, file: &str| {
        let command =
            project["commands"][0]["arguments"].as_str().unwrap().replacen("play", "run", 1);
        let command =
            command.replace("%mappath", folder).replace("%mapfile", &format!("{folder}/{file}"));
        sandbox.json(&format!("{command} --keys wait.keys"))
    };
    assert_eq!(f5("pack/maps/survival", "arena.tmx")["room"], "arena");
    assert_eq!(f5("pack/maps/survival", "shop.tmx")["room"], "shop");

    let (walls, floor) = ("wall,".repeat(16), "floor,".repeat(10));
    let room = |middle: &str| format!("wall,wall,{middle}{floor}wall,wall\n");
    let rows = [
        format!("{walls}\n").repeat(2),
        room("spawn,key,"),
        room("floor,floor,").repeat(2),
        format!("door,door,floor,floor,{floor}wall,wall\n"),
        room("floor,floor,").repeat(3),
        format!("{walls}\n").repeat(2),
    ];
    sandbox.write("pack/maps/depths/mine.csv", rows.concat());
    sandbox.write("pack/maps/depths/rooms.toml", "[rooms.mine]\nkind = 'fight'");
    let report = f5("pack/maps/depths", "mine.csv");
    assert_eq!(report["enemies"].as_array().unwrap().len(), 1);
    assert!(report["hero"]["items"].to_string().contains("grapple"), "{report}");
}

/// The report of the first two seconds, if the command is one that plays.
fn run_line(sandbox: &Sandbox, line: &str) -> Option<serde_json::Value> {
    let Some(arguments) = line.strip_prefix("eaglekeep ") else {
        assert!(sandbox.path(line.strip_prefix("tiled ").unwrap()).is_file(), "{line}");
        paint(sandbox);
        return None;
    };
    let Some(game) = arguments.strip_prefix("play ") else {
        sandbox.assert(arguments).success();
        return None;
    };
    sandbox.write("wait.keys", "120");
    Some(sandbox.json(&format!("run {game} --keys wait.keys")))
}

/// Saves 2-2 as 2-3, and gives 2-2 an east door.
fn paint(sandbox: &Sandbox) {
    let room = sandbox.text("my-pack/maps/dungeon/2-2.tmx");
    sandbox.write("my-pack/maps/dungeon/2-3.tmx", &room);
    let row = room.lines().find(|row| row.starts_with("13,13,")).unwrap();
    let with_door = format!("{}13,13,", row.strip_suffix("2,2,").unwrap());
    sandbox.write("my-pack/maps/dungeon/2-2.tmx", room.replace(row, &with_door));
}

#[test]
fn the_reference_names_every_field_of_every_table() {
    let docs = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let sandbox = Sandbox::empty();
    sandbox.assert("new pack").success();
    for file in std::fs::read_dir(sandbox.path("pack/resources/data")).unwrap().flatten() {
        let pages = match file.path().file_stem().unwrap().to_str().unwrap() {
            game @ ("gauntlet" | "maze" | "tanks") => vec![format!("{game}.md")],
            "survival" | "relics" | "survival_enemies" | "bosses" => {
                vec!["survival-data.md".into(), "data.md".into()]
            }
            "depths" => vec!["puzzles.md".into(), "data.md".into()],
            _ => vec!["data.md".into()],
        };
        let read = |page| std::fs::read_to_string(docs.join(page)).unwrap();
        let reference: String = pages.iter().map(read).collect();
        let words: Vec<_> = reference.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let table = toml::from_str(&std::fs::read_to_string(file.path()).unwrap()).unwrap();
        for field in fields(&table, "") {
            assert!(words.contains(&field), "{field} of {:?}", file.file_name());
        }
    }
}

const ROW_TABLES: [&str; 11] = [
    "kinds",
    "items",
    "drops",
    "debug_keys",
    "attacks",
    "relics",
    "kits",
    "twists",
    "changing_stock",
    "drop_percent",
    "shop",
];

/// The keys at every depth, except the names of rows, such as enemies and items.
fn fields<'a>(value: &'a toml::Value, name: &str) -> Vec<&'a str> {
    let holds_rows = ROW_TABLES.contains(&name);
    let field = |(key, inner): (&'a String, _)| {
        fields(inner, key).into_iter().chain((!holds_rows).then_some(key.as_str()))
    };
    match value {
        toml::Value::Table(table) => table.iter().flat_map(field).collect(),
        toml::Value::Array(rows) => rows.iter().flat_map(|row| fields(row, name)).collect(),
        _ => Vec::new(),
    }
}
