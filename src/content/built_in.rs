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
    #[cfg(web)]
    use include_dir::{DirEntry, File};

    /// A page needs neither the starter pack nor the text that the atlases were baked from.
    static FOLDERS: &[(&str, Dir)] = &[
        ("maps", include_dir!("$CARGO_MANIFEST_DIR/maps")),
        ("waves", include_dir!("$CARGO_MANIFEST_DIR/waves")),
        ("resources/atlas", include_dir!("$CARGO_MANIFEST_DIR/resources/atlas")),
        ("resources/data", include_dir!("$CARGO_MANIFEST_DIR/resources/data")),
        ("resources/sound", include_dir!("$CARGO_MANIFEST_DIR/resources/sound")),
        #[cfg(native)]
        ("resources/starter", include_dir!("$CARGO_MANIFEST_DIR/resources/starter")),
        #[cfg(native)]
        ("resources/art", include_dir!("$CARGO_MANIFEST_DIR/resources/art")),
        #[cfg(web)]
        ("resources/art", Dir::new("", &[DirEntry::File(PALETTE)])),
    ];
    #[cfg(web)]
    const PALETTE: File =
        File::new("palette.txt", include_bytes!("../../resources/art/palette.txt"));

    /// The embedded folder that holds a path, and the rest of the path.
    fn split(path: &str) -> Option<(&'static Dir<'static>, &str)> {
        FOLDERS.iter().find_map(|(name, folder)| match path.strip_prefix(name)? {
            "" => Some((folder, "")),
            rest => Some((folder, rest.strip_prefix('/')?)),
        })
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
