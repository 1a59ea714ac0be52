//! Where content is read from: a folder or some texts, laid over what is built in.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{Problem, Problems, Source, read_file};

static BUILT_IN: [(&str, Dir); 3] = [
    ("maps", include_dir!("$CARGO_MANIFEST_DIR/maps")),
    ("waves", include_dir!("$CARGO_MANIFEST_DIR/waves")),
    ("resources", include_dir!("$CARGO_MANIFEST_DIR/resources")),
];

/// The limit on any file that has no smaller one of its own.
pub(super) const LARGEST_FILE_MB: usize = 8;

/// A file of a pack, or one that the player named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Address {
    Packed(PathBuf),
    Loose(PathBuf),
}

impl Address {
    pub fn packed(path: impl Into<PathBuf>) -> Self {
        Self::Packed(path.into())
    }

    pub fn path(&self) -> &Path {
        let (Self::Packed(path) | Self::Loose(path)) = self;
        path
    }

    /// Another file in the same kind of place.
    pub fn with_path(&self, path: &Path) -> Self {
        match self {
            Self::Packed(_) => Self::packed(path),
            Self::Loose(_) => Self::Loose(path.into()),
        }
    }

    pub fn stem(&self) -> Cow<'_, str> {
        self.path().file_stem().unwrap_or_default().to_string_lossy()
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.path().extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }
}

#[derive(Clone, Debug)]
enum Layer {
    Texts(BTreeMap<String, String>),
    Folder(PathBuf),
    BuiltIn,
}

/// A file's name for messages, and its bytes.
type Found = (String, Cow<'static, [u8]>);

impl Layer {
    fn read(&self, path: &Path, megabytes: usize) -> Option<Result<Found, Problem>> {
        let key = slashed(path);
        match self {
            Self::Texts(texts) => {
                let text = texts.get(&key)?;
                Some(Ok((key, text.clone().into_bytes().into())))
            }
            Self::Folder(folder) => {
                let path = folder.join(path);
                path.exists().then(|| read_loose(&path, megabytes))
            }
            Self::BuiltIn => {
                let (dir, rest) = built_in_dir(&key)?;
                let bytes = dir.get_file(rest)?.contents();
                Some(Ok((key, bytes.into())))
            }
        }
    }

    fn list(&self, folder: &str) -> BTreeSet<String> {
        let name = |path: &Path| Some(path.file_name()?.to_str()?.to_owned());
        match self {
            Self::Texts(texts) => {
                let paths = texts.keys().map(Path::new);
                paths
                    .filter(|path| path.parent() == Some(folder.as_ref()))
                    .filter_map(name)
                    .collect()
            }
            Self::Folder(root) => Pack::files_in(&root.join(folder)),
            Self::BuiltIn => built_in_dir(folder)
                .and_then(|(dir, rest)| if rest.is_empty() { Some(dir) } else { dir.get_dir(rest) })
                .map(|dir| dir.files().filter_map(|file| name(file.path())).collect())
                .unwrap_or_default(),
        }
    }
}

fn built_in_dir(path: &str) -> Option<(&'static Dir<'static>, &str)> {
    let (top, rest) = path.split_once('/').unwrap_or((path, ""));
    BUILT_IN.iter().find(|(name, _)| *name == top).map(|(_, dir)| (dir, rest))
}

fn read_loose(path: &Path, megabytes: usize) -> Result<Found, Problem> {
    Ok((path.display().to_string(), read_file(path, megabytes)?.into()))
}

/// The path with forward slashes and no `..`.
fn slashed(path: &Path) -> String {
    let mut parts = Vec::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if parts.pop().is_some() => {}
            other => parts.push(other.as_os_str().to_string_lossy()),
        }
    }
    parts.join("/")
}

/// A set of maps, waves, tables, art and sound, laid out like the repository.
#[derive(Clone, Debug)]
pub struct Pack {
    /// The first layer that has a file supplies it.
    layers: Vec<Layer>,
}

impl Pack {
    /// The content that ships inside the program.
    pub fn built_in() -> Self {
        Self { layers: vec![Layer::BuiltIn] }
    }

    /// A folder, with the built-in content standing in for whatever it lacks.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Problems> {
        let folder = folder.as_ref();
        if !BUILT_IN.iter().any(|(name, _)| folder.join(name).is_dir()) {
            let message = "this is not a pack: a pack is a folder with maps/, waves/ or resources/";
            return Err(Problem::in_file(folder.display(), message).into());
        }
        Ok(Self { layers: vec![Layer::Folder(folder.into()), Layer::BuiltIn] })
    }

    /// The same pack with one file, such as `waves/default.txt`, added or replaced.
    #[must_use]
    pub fn with_file(mut self, path: &str, text: &str) -> Self {
        match self.layers.first_mut() {
            Some(Layer::Texts(texts)) => drop(texts.insert(path.into(), text.into())),
            _ => self.layers.insert(0, Layer::Texts([(path.into(), text.into())].into())),
        }
        self
    }

    /// The folders that its files are read from.
    pub(crate) fn folders_on_disk(&self) -> impl Iterator<Item = PathBuf> {
        let roots = self.layers.iter().filter_map(|layer| match layer {
            Layer::Folder(root) => Some(root),
            _ => None,
        });
        roots.flat_map(|root| BUILT_IN.iter().map(|(name, _)| root.join(name)))
    }

    /// The folder that it was opened from.
    pub(crate) fn root(&self) -> Option<&Path> {
        self.layers.iter().find_map(|layer| match layer {
            Layer::Folder(root) => Some(&**root),
            _ => None,
        })
    }

    /// These texts and nothing else.
    pub(crate) fn of_texts(texts: BTreeMap<String, String>) -> Self {
        Self { layers: vec![Layer::Texts(texts)] }
    }

    pub(crate) fn bytes(&self, address: &Address, megabytes: usize) -> Result<Found, Problem> {
        match address {
            Address::Loose(path) => read_loose(path, megabytes),
            Address::Packed(path) => {
                self.layers.iter().find_map(|layer| layer.read(path, megabytes)).unwrap_or_else(
                    || Err(Problem::in_file(slashed(path), "the pack has no such file; add it")),
                )
            }
        }
    }

    pub(crate) fn source(&self, address: &Address, megabytes: usize) -> Result<Source, Problem> {
        self.bytes(address, megabytes).map(|(name, bytes)| Source::decode(name, &bytes))
    }

    /// The built-in content, with each edit made in one file where its text first appears.
    #[cfg(test)]
    pub(crate) fn edited(path: &str, edits: &[(&str, &str)]) -> Self {
        let shipped = Self::built_in().text(path).unwrap().text().to_owned();
        let text = edits.iter().fold(shipped, |text, (from, to)| {
            assert!(text.contains(from), "{path} has no {from}");
            text.replacen(from, to, 1)
        });
        Self::built_in().with_file(path, &text)
    }

    pub(crate) fn text(&self, path: &str) -> Result<Source, Problem> {
        self.source(&Address::packed(path), LARGEST_FILE_MB)
    }

    /// The files in a folder, a list for each layer, uppermost first.
    pub(crate) fn layered_lists(&self, folder: &str) -> impl Iterator<Item = Vec<Address>> {
        self.layers.iter().map(move |layer| {
            let names = layer.list(folder).into_iter();
            names.map(|name| Address::packed(format!("{folder}/{name}"))).collect()
        })
    }

    /// The files in a folder for each layer, lowest first, with the pack as it is up to that layer.
    pub(crate) fn stacked_lists(&self, folder: &str) -> impl Iterator<Item = (Self, Vec<Address>)> {
        let lists: Vec<_> = self.layered_lists(folder).enumerate().collect();
        lists
            .into_iter()
            .rev()
            .map(|(depth, files)| (Self { layers: self.layers[depth..].to_vec() }, files))
    }

    /// The uppermost file for each name in a folder, whatever its extension.
    pub(crate) fn by_stem(
        &self,
        folder: &str,
        wanted: impl Fn(&Address) -> bool,
    ) -> BTreeMap<String, Address> {
        let mut files = BTreeMap::new();
        for address in self.layered_lists(folder).flatten().filter(wanted) {
            files.entry(address.stem().into_owned()).or_insert(address);
        }
        files
    }

    /// The names of the files in a folder on disk, without editors' backups and lock files.
    pub(crate) fn files_in(folder: &Path) -> BTreeSet<String> {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        entries
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| !name.starts_with(['.', '~', '#']) && !name.ends_with('~'))
            .collect()
    }
}
