//! The built-in content is embedded in the binary, so adding or removing a file must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if !cfg!(feature = "content-from-checkout") {
        for folder in ["maps", "waves", "resources"] {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}
