//! The files of `maps/`, `waves/` and `resources/` that come with the program.
//!
//! They are embedded in the binary. With the `content-from-checkout` feature, which `scripts/play`
//! uses, they are read from the checkout instead, so that editing one does not recompile the game.

pub(super) use source::{list, read};

#[cfg(not(feature = "content-from-checkout"))]
mod source {
    use std::borrow::Cow;
    use std::collections::BTreeSet;

    use include_dir::{Dir, include_dir};

    static FOLDERS: [(&str, Dir); 3] = [
        ("maps", include_dir!("$CARGO_MANIFEST_DIR/maps")),
        ("waves", include_dir!("$CARGO_MANIFEST_DIR/waves")),
        ("resources", include_dir!("$CARGO_MANIFEST_DIR/resources")),
    ];

    /// The top folder of a path, and the rest of the path.
    fn split(path: &str) -> Option<(&'static Dir<'static>, &str)> {
        let (top, rest) = path.split_once('/').unwrap_or((path, ""));
        FOLDERS.iter().find(|(name, _)| *name == top).map(|(_, folder)| (folder, rest))
    }

    pub fn read(path: &str) -> Option<Cow<'static, [u8]>> {
        let (top, rest) = split(path)?;
        Some(top.get_file(rest)?.contents().into())
    }

    pub fn list(folder: &str) -> Option<BTreeSet<String>> {
        let (top, rest) = split(folder)?;
        let folder = if rest.is_empty() { top } else { top.get_dir(rest)? };
        Some(
            folder
                .files()
                .filter_map(|file| Some(file.path().file_name()?.to_str()?.into()))
                .collect(),
        )
    }
}

#[cfg(feature = "content-from-checkout")]
mod source {
    use std::borrow::Cow;
    use std::collections::BTreeSet;
    use std::path::Path;

    use crate::content::Pack;

    const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

    pub fn read(path: &str) -> Option<Cow<'static, [u8]>> {
        std::fs::read(Path::new(CHECKOUT).join(path)).ok().map(Cow::Owned)
    }

    pub fn list(folder: &str) -> Option<BTreeSet<String>> {
        Some(Pack::files_in(&Path::new(CHECKOUT).join(folder)))
    }
}
