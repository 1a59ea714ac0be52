//! The source keeps to the order of folders in docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The words of a file's code, up to its tests. A test may drive its subject from above.
fn code_of(path: &Path) -> String {
    let name = path.to_string_lossy().replace('\\', "/");
    let is_test =
        name.ends_with("tests.rs") || name.ends_with("testing.rs") || name.contains("/tests/");
    let is_code = name.ends_with(".rs") && !is_test;
    let text = if is_code { fs::read_to_string(path).unwrap() } else { String::new() };
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    Vec::from_iter(code.lines().filter(|line| !line.trim().starts_with("//"))).join("\n")
}

#[test]
fn a_folder_uses_only_those_above_it_and_the_rules_use_only_integers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let table = page.split("## Folders").nth(1).unwrap().split("\n## ").next().unwrap();
    let layers: Vec<_> = table
        .lines()
        .filter_map(|row| Some(row.strip_prefix("| `")?.split_once("/`")?.0))
        .collect();
    let folders =
        fs::read_dir(root.join("src")).unwrap().flatten().filter(|entry| entry.path().is_dir());
    assert_eq!(folders.count(), layers.len());

    for (depth, layer) in layers.iter().enumerate() {
        let mut banned: Vec<_> =
            layers[depth + 1..].iter().map(|lower| format!("crate::{lower}")).collect();
        // Either would hide a folder's name from this test.
        banned.extend(["crate::{", "crate::*"].map(String::from));
        if *layer != "shell" {
            banned.push("ggez::".into());
        }
        if ["sim", "arcade"].contains(layer) {
            let impure =
                ["f32", "f64", "HashMap", "HashSet", "std::time", "std::fs", "std::thread"];
            banned.extend(impure.map(String::from));
        }
        for path in sources(&root.join("src").join(layer)) {
            let code = code_of(&path);
            let used = banned.iter().find(|word| code.contains(*word));
            assert_eq!(used, None, "in {}", path.display());
        }
    }
}
