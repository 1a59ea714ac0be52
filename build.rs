//! The built-in content is embedded in the binary, so a change to it must rebuild.

fn main() {
    for folder in ["maps", "waves", "resources"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
