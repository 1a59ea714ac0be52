//! The source keeps to the order of folders in docs/architecture.md. Each file is parsed, and every
//! path in it is checked: in `use` items, in code, and inside macros. Tests may use any folder.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ItemFn, ItemMod, ItemUse, Macro, UseTree};

/// What the rules may not use, because a replay must play the same on every machine.
const NOT_DETERMINISTIC: [&str; 8] =
    ["f32", "f64", "HashMap", "HashSet", "std::time", "std::fs", "std::thread", "getrandom"];
const PLATFORM_CRATES: [&str; 4] = ["ggez", "gilrs", "arboard", "x11rb"];

/// Collects a file's paths. One that starts with `super` is written from `crate`.
#[derive(Default)]
struct Paths {
    module: Vec<String>,
    found: Vec<String>,
    /// The modules that the file declares with `mod NAME;`, other than tests.
    children: Vec<String>,
}

impl Paths {
    fn of(module: &[String], text: &str) -> Self {
        let mut paths = Self { module: module.into(), ..Self::default() };
        paths.visit_file(&syn::parse_file(text).unwrap());
        paths
    }

    fn add(&mut self, mut segments: Vec<String>) {
        segments.retain(|segment| segment != "self");
        let supers = segments.iter().take_while(|segment| *segment == "super").count();
        if supers > 0 {
            segments.splice(..supers, self.module[..self.module.len() - supers].to_vec());
        }
        self.found.push(segments.join("::"));
    }

    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(with(&name.ident)),
            UseTree::Rename(rename) => self.add(with(&rename.ident)),
            UseTree::Glob(_) => self.add(prefix.into()),
            UseTree::Group(group) => {
                group.items.iter().for_each(|item| self.add_tree(prefix, item))
            }
        }
    }

    /// A macro's arguments are not parsed, so each run of names and colons is taken as a path.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let (mut segments, mut colons) = (Vec::new(), 0);
        for token in tokens {
            if matches!(&token, TokenTree::Punct(punct) if punct.as_char() == ':') {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 {
                self.add(std::mem::take(&mut segments));
            }
            match token {
                TokenTree::Ident(name) => segments.push(name.to_string()),
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
        self.add(segments);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| {
        let condition = list.tokens.to_string();
        list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("all (test"))
    })
}

/// The `NAME` of `#[cfg_attr(web, path = "NAME.rs")]`, which gives a module a second file.
fn other_file_stem(attribute: &Attribute) -> Option<String> {
    let arguments = attribute.meta.require_list().ok()?.tokens.to_string();
    Some(arguments.split_once("path = \"")?.1.strip_suffix(".rs\"")?.into())
}

impl Visit<'_> for Paths {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        if is_for_tests(&item.attrs) {
            return;
        }
        if item.content.is_none() {
            self.children.push(item.ident.to_string());
            self.children.extend(item.attrs.iter().filter_map(other_file_stem));
        }
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.add_tree(&[], &item.tree);
        }
    }

    fn visit_item_fn(&mut self, item: &ItemFn) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_fn(self, item);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `pub(crate)` is not a use of the crate.
    fn visit_vis_restricted(&mut self, _: &syn::VisRestricted) {}

    fn visit_macro(&mut self, call: &Macro) {
        self.add_tokens(call.tokens.clone());
    }
}

/// The folders of `src/`, lowest first.
fn layers() -> Vec<&'static str> {
    let page = include_str!("../../docs/architecture.md");
    let table = page.split("## Folders").nth(1).unwrap().split("\n## ").next().unwrap();
    let mut layers: Vec<_> =
        table.lines().filter_map(|row| Some(row.strip_prefix("| `")?.split_once('/')?.0)).collect();
    layers.dedup();
    layers
}

/// The paths in a module, such as `crate::base::grid`, that it may not use.
fn forbidden_paths(paths: &Paths) -> Vec<&str> {
    let (layers, module) = (layers(), &paths.module);
    let depth = layers.iter().position(|layer| *layer == module[1]).unwrap();
    let mut banned: Vec<_> =
        layers[depth + 1..].iter().map(|name| format!("crate::{name}")).collect();
    // The crate's root re-exports items of several folders.
    banned
        .extend(["Bot", "Content", "Replay", "Report", "Run"].map(|name| format!("crate::{name}")));
    if module[1] != "desktop" {
        banned.extend(PLATFORM_CRATES.map(String::from));
    }
    let is_rules = module[2..].iter().any(|name| name == "rules");
    if is_rules {
        banned.extend(NOT_DETERMINISTIC.map(String::from));
        banned.push("crate::render".into());
    }
    let is_banned = |path: &&str| {
        *path == "crate"
            || (is_rules && path.starts_with("crate::") && path.contains("::view"))
            || banned.iter().any(|name| format!("::{path}::").contains(&format!("::{name}::")))
    };
    paths.found.iter().map(String::as_str).filter(is_banned).collect()
}

fn check_module(module: &[String], errors: &mut Vec<String>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module[1..].join("/"));
    let text =
        fs::read_to_string(path.with_extension("rs")).or(fs::read_to_string(path.join("mod.rs")));
    let paths = Paths::of(module, &text.unwrap());
    errors.extend(
        forbidden_paths(&paths).iter().map(|used| format!("{} uses {used}", module.join("::"))),
    );
    for child in &paths.children {
        check_module(&[module, std::slice::from_ref(child)].concat(), errors);
    }
}

#[test]
fn a_folder_uses_only_those_above_it_and_the_rules_are_deterministic() {
    let mut folders = Paths::of(&["crate".into()], include_str!("../../src/lib.rs")).children;
    let mut errors = Vec::new();
    for folder in &folders {
        check_module(&["crate".into(), folder.clone()], &mut errors);
    }
    assert_eq!(errors, [""; 0]);
    let mut documented = layers();
    documented.sort_unstable();
    folders.sort_unstable();
    assert_eq!(folders, documented);
}

#[test]
fn the_check_follows_each_way_of_writing_a_path_and_ignores_text() {
    let module = ["crate", "adventure", "rules", "hero"].map(String::from);
    for (code, count) in [
        ("use crate::{base::Rng, worlds::{Context as C}};", 1),
        ("use super::super::super::replay::*;", 1),
        ("use super::super::view::AdventureView;", 1),
        ("use crate::*;", 1),
        ("fn f() { println!(\"{}\", crate::cli::NAME); }", 1),
        ("fn f(x: Vec<f32>) -> std::collections::HashMap<u8, u8> {}", 2),
        ("/// crate::worlds\npub(crate) const A: &str = \"crate::cli f32\";", 0),
        ("#[cfg(test)] mod tests { use crate::replay::Run; }", 0),
    ] {
        assert_eq!(forbidden_paths(&Paths::of(&module, code)).len(), count, "{code}");
    }
}
