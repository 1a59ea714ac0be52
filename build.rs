//! Watches the built-in content, and translates the shaders for the browser.
//! It also defines `cfg(web)` for the browser's build, and `cfg(native)` for every other.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_web = std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    println!("cargo::rustc-cfg={}", if is_web { "web" } else { "native" });
    // The content is embedded in the binary, so adding or removing a file must rebuild it.
    if !cfg!(feature = "content-from-checkout") {
        for folder in ["maps", "waves", "resources"] {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
    #[cfg(feature = "web")]
    for name in ["sprite", "light"] {
        if let Err(error) = translate_shader(name) {
            println!("cargo::error=cannot translate {name}.wgsl to GLSL: {error:?}");
        }
    }
}

/// Writes a WGSL fragment shader as WebGL 2's GLSL, to NAME.frag in the build's output folder.
#[cfg(feature = "web")]
fn translate_shader(name: &str) -> Result<(), Box<dyn std::error::Error>> {
    use naga::back::glsl::{Options, PipelineOptions, Version, Writer};
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    let path = format!("src/render/shaders/{name}.wgsl");
    println!("cargo::rerun-if-changed={path}");
    let module = naga::front::wgsl::parse_str(&std::fs::read_to_string(path)?)?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module)?;
    let version = Version::Embedded { version: 300, is_webgl: true };
    let options = Options { version, ..Options::default() };
    let pipeline = PipelineOptions {
        shader_stage: naga::ShaderStage::Fragment,
        entry_point: "fs_main".into(),
        multiview: None,
    };
    let mut glsl = String::new();
    Writer::new(&mut glsl, &module, &info, &options, &pipeline, Default::default())?.write()?;
    std::fs::write(format!("{}/{name}.frag", std::env::var("OUT_DIR")?), glsl)?;
    Ok(())
}
