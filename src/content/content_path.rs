//! Where a content file is: in the pack, or on disk.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::pack::normalized;

/// The path of a file in a pack, or of a file on disk that the player named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ContentPath {
    InPack(PathBuf),
    OnDisk(PathBuf),
}

impl ContentPath {
    pub fn packed(path: impl Into<PathBuf>) -> Self {
        Self::InPack(path.into())
    }

    pub fn path(&self) -> &Path {
        let (Self::InPack(path) | Self::OnDisk(path)) = self;
        path
    }

    /// Another path of the same kind: in the pack, or on disk.
    pub fn with_path(&self, path: &Path) -> Self {
        match self {
            Self::InPack(_) => Self::packed(path),
            Self::OnDisk(_) => Self::OnDisk(path.into()),
        }
    }

    pub fn stem(&self) -> Cow<'_, str> {
        self.path().file_stem().unwrap_or_default().to_string_lossy()
    }

    /// Whether its folder's path ends like `folder`, in any letter case.
    pub fn is_in_folder(&self, folder: &str) -> bool {
        let path = match self {
            Self::InPack(path) => path.clone(),
            Self::OnDisk(path) => path.canonicalize().unwrap_or(path.clone()),
        };
        let parent = normalized(path.parent().unwrap_or(&path)).to_ascii_lowercase();
        Path::new(&parent).ends_with(folder)
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.path().extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }
}

/// Files that the player named, which replace the pack's files.
#[derive(Clone, Debug, Default)]
pub(crate) struct FileOverrides {
    pub room: Option<ContentPath>,
    pub waves: Option<ContentPath>,
}
