//! A pack is the source of content files: a folder, a zip or some texts, layered over the built-in files.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::vec::IntoIter;

use super::archive::{self, Archive};
use super::problem::file_too_large;
use super::{
    ContentPath, MAX_ZIP_MB, Manifest, Problem, Problems, Source, built_in, disk,
    join_ignoring_case, read_file,
};

pub(crate) const TOP_FOLDERS: [&str; 3] = ["maps", "waves", "resources"];

/// The size limit for any file that has no limit of its own.
pub(crate) const MAX_FILE_MB: usize = 8;

#[derive(Clone, Debug)]
enum Layer {
    Texts(BTreeMap<String, String>),
    Folder(PathBuf),
    Zip(Arc<Archive>),
    /// A path in the pack, and the file on disk that replaces it.
    #[cfg(native)]
    File(String, PathBuf),
    BuiltIn,
}

/// A file's name for messages, and its bytes.
type NamedBytes = (String, Cow<'static, [u8]>);

impl Layer {
    fn read(&self, path: &Path, max_mb: usize) -> Option<Result<NamedBytes, Problem>> {
        let key = normalized(path);
        match self {
            Self::Texts(texts) => {
                let text = texts.get(&key)?;
                Some(Ok((key, text.clone().into_bytes().into())))
            }
            Self::Folder(folder) => {
                let path = join_ignoring_case(folder, path);
                path.exists().then(|| read_from_disk(&path, max_mb))
            }
            #[cfg(native)]
            Self::File(own, file) => (*own == key).then(|| read_from_disk(file, max_mb)),
            Self::Zip(archive) => {
                let (own_path, bytes) = archive.get(&key)?;
                let name = format!("{}/{own_path}", archive.path.display());
                if bytes.len() > max_mb << 20 {
                    let message = file_too_large(max_mb);
                    return Some(Err(Problem::in_file(name, message)));
                }
                Some(Ok((name, bytes.clone().into())))
            }
            // A path from a user's map may lead anywhere.
            Self::BuiltIn if !TOP_FOLDERS.contains(&key.split('/').next()?) => None,
            Self::BuiltIn => built_in::read(&key).map(|bytes| Ok((key, bytes))),
        }
    }

    fn list(&self, folder: &str) -> BTreeSet<String> {
        let name = |path: &Path| Some(path.file_name()?.to_str()?.to_owned());
        let in_folder = |path: &String| {
            let path = Path::new(path);
            if path.parent() == Some(folder.as_ref()) { name(path) } else { None }
        };
        match self {
            Self::Texts(texts) => texts.keys().filter_map(in_folder).collect(),
            #[cfg(native)]
            Self::File(path, _) => in_folder(path).into_iter().collect(),
            Self::Folder(root) => {
                listed_names(Pack::files_in(&join_ignoring_case(root, folder)), folder)
            }
            Self::Zip(archive) => {
                let files = archive.entries(folder).into_iter().filter(|(_, is_folder)| !is_folder);
                listed_names(files.map(|(name, _)| name).collect(), folder)
            }
            Self::BuiltIn => built_in::list(folder).unwrap_or_default(),
        }
    }
}

/// A name that differs from a built-in name only in letter case is listed in lower case, so that the
/// file replaces the built-in one.
fn listed_names(names: BTreeSet<String>, folder: &str) -> BTreeSet<String> {
    let built_in = Layer::BuiltIn.list(folder);
    let mut listed = BTreeSet::new();
    for name in names.iter().filter(|name| !is_documentation(name)) {
        let lower = name.to_ascii_lowercase();
        let stem = Path::new(&lower).file_stem();
        let replaces = built_in.iter().any(|known| Path::new(known).file_stem() == stem);
        listed.insert(if replaces && !names.contains(&lower) { lower } else { name.clone() });
    }
    listed
}

/// Whether a folder or a file of this name makes the folder that holds it a pack.
pub(super) fn is_top_entry(name: &str, is_folder: bool) -> bool {
    let known: &[&str] = if is_folder { &TOP_FOLDERS } else { &[Manifest::PATH] };
    known.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether a file is a readme or a licence. Those may be in any folder of a pack.
pub(crate) fn is_documentation(path: &str) -> bool {
    let stem = Path::new(path).file_stem().unwrap_or_default();
    ["readme", "license", "licence"].iter().any(|name| stem.eq_ignore_ascii_case(name))
}

fn read_from_disk(path: &Path, max_mb: usize) -> Result<NamedBytes, Problem> {
    Ok((path.display().to_string(), read_file(path, max_mb)?.into()))
}

/// The path with forward slashes and no `..`.
pub(super) fn normalized(path: &Path) -> String {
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

    /// Opens a folder or a zip file. The built-in content supplies every file that it lacks.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Problems> {
        let path = folder.as_ref();
        if Self::is_zip_file(path) {
            return Self::from_zip(path, &read_file(path, MAX_ZIP_MB)?);
        }
        let pack = Self { layers: vec![Layer::Folder(path.into()), Layer::BuiltIn] };
        if !pack.own_entries("").iter().any(|(name, &is_folder)| is_top_entry(name, is_folder)) {
            let message = "this is not a pack: a pack is a folder or a zip with pack.toml, maps/, waves/ or resources/";
            return Err(Problem::in_file(path.display(), message).into());
        }
        Ok(pack)
    }

    pub(crate) fn is_zip_file(path: &Path) -> bool {
        !path.is_dir() && ContentPath::OnDisk(path.into()).has_extension("zip")
    }

    /// `path` names the pack in messages, and picks the slot of its saves.
    pub(crate) fn from_zip(path: impl Into<PathBuf>, bytes: &[u8]) -> Result<Self, Problems> {
        Ok(Self {
            layers: vec![Layer::Zip(Archive::read(path.into(), bytes)?.into()), Layer::BuiltIn],
        })
    }

    /// A zip of the pack's own files. Drafts and replays beside its folders are left out.
    pub(crate) fn to_zip(&self) -> Result<Vec<u8>, Problem> {
        let mut files = Vec::new();
        for (name, is_folder) in self.own_entries("") {
            if is_top_entry(&name, is_folder) || is_documentation(&name) {
                for path in self.own_paths_under(name, is_folder)? {
                    let (_, bytes) = self.bytes(&ContentPath::packed(&path), MAX_ZIP_MB)?;
                    files.push((path, bytes.into()));
                }
            }
        }
        Ok(archive::write(files))
    }

    /// The names in one of the pack's own folders, each with whether it is a folder too.
    pub(crate) fn own_entries(&self, folder: &str) -> BTreeMap<String, bool> {
        match self.own_layer() {
            Some(Layer::Zip(archive)) => archive.entries(folder),
            Some(Layer::Folder(root)) => {
                let folder = join_ignoring_case(root, folder);
                let names = disk::entries(&folder).into_iter();
                names.map(|name| (name.clone(), folder.join(name).is_dir())).collect()
            }
            _ => BTreeMap::new(),
        }
    }

    /// The path of one of the pack's own files, or of each file in one of its folders.
    pub(crate) fn own_paths_under(
        &self,
        path: String,
        is_folder: bool,
    ) -> Result<Vec<String>, Problem> {
        const MAX_DEPTH: usize = 4;
        if !is_folder {
            return Ok(vec![path]);
        }
        let entries = self.own_entries(&path);
        if !entries.is_empty() && path.split('/').count() > MAX_DEPTH {
            let message = format!("a pack's folders may be {MAX_DEPTH} deep; move these files up");
            return Err(Problem::in_file(path, message));
        }
        let mut paths = Vec::new();
        for (name, is_folder) in entries {
            paths.extend(self.own_paths_under(format!("{path}/{name}"), is_folder)?);
        }
        Ok(paths)
    }

    fn own_layer(&self) -> Option<&Layer> {
        self.layers.iter().find(|layer| matches!(layer, Layer::Folder(_) | Layer::Zip(_)))
    }

    /// The lowest layer's version of a file, if another layer covers it.
    pub(crate) fn covered_text(&self, path: &str) -> Option<Source> {
        let versions =
            self.layers.iter().filter_map(|layer| layer.read(path.as_ref(), MAX_FILE_MB));
        let (name, bytes) = versions.skip(1).last()?.ok()?;
        Some(Source::decode(name, &bytes))
    }

    /// The same pack with one file, such as `waves/default.txt`, added or replaced.
    #[must_use]
    pub fn with_file(mut self, path: &str, text: &str) -> Self {
        match self.layers.first_mut() {
            Some(Layer::Texts(texts)) => {
                texts.insert(path.into(), text.into());
            }
            _ => self.layers.insert(0, Layer::Texts([(path.into(), text.into())].into())),
        }
        self
    }

    /// The same pack with a file on disk in the place of `path`.
    #[cfg(native)]
    pub(crate) fn with_file_on_disk(mut self, path: &str, file: &Path) -> Self {
        self.layers.insert(0, Layer::File(path.into(), file.into()));
        self
    }

    /// The same pack, with `base` in place of the built-in content.
    #[cfg(native)]
    pub(crate) fn over(mut self, base: Self) -> Self {
        self.layers.retain(|layer| !matches!(layer, Layer::BuiltIn));
        self.layers.extend(base.layers);
        self
    }

    /// The folder or the zip that the pack was opened from.
    pub(crate) fn root(&self) -> Option<&Path> {
        match self.own_layer()? {
            Layer::Folder(root) => Some(root),
            Layer::Zip(archive) => Some(&archive.path),
            _ => None,
        }
    }

    /// The folders that its files are read from, whether or not they exist yet.
    #[cfg(native)]
    pub(crate) fn folders_on_disk(&self) -> impl Iterator<Item = PathBuf> {
        self.root()
            .filter(|root| root.is_dir())
            .into_iter()
            .flat_map(|root| TOP_FOLDERS.map(|name| root.join(name)))
    }

    /// The files of `folder` that are in the pack's own folder or zip.
    pub(crate) fn own_files(&self, folder: &str) -> Vec<ContentPath> {
        let names = self.own_layer().into_iter().flat_map(|layer| layer.list(folder));
        names.map(|name| ContentPath::packed(format!("{folder}/{name}"))).collect()
    }

    /// A pack that has only these texts, without the built-in content.
    pub(crate) fn of_texts(texts: BTreeMap<String, String>) -> Self {
        Self { layers: vec![Layer::Texts(texts)] }
    }

    pub(crate) fn bytes(&self, path: &ContentPath, max_mb: usize) -> Result<NamedBytes, Problem> {
        let path = match path {
            ContentPath::OnDisk(path) => return read_from_disk(path, max_mb),
            ContentPath::InPack(path) => path,
        };
        let missing = || Problem::in_file(normalized(path), "the pack has no such file; add it");
        self.layers.iter().find_map(|layer| layer.read(path, max_mb)).ok_or_else(missing)?
    }

    pub(crate) fn has_file(&self, path: &str) -> bool {
        self.layers.iter().any(|layer| layer.read(path.as_ref(), MAX_FILE_MB).is_some())
    }

    pub(crate) fn source(&self, path: &ContentPath, max_mb: usize) -> Result<Source, Problem> {
        self.bytes(path, max_mb).map(|(name, bytes)| Source::decode(name, &bytes))
    }

    /// The built-in content, with each edit made in one file where its text first appears.
    #[cfg(test)]
    pub(crate) fn edited(path: &str, edits: &[(&str, &str)]) -> Self {
        let mut text = Self::built_in().text(path).unwrap().text().to_owned();
        for (from, to) in edits {
            assert!(text.contains(from), "{path} has no {from}");
            text = text.replacen(from, to, 1);
        }
        Self::built_in().with_file(path, &text)
    }

    pub(crate) fn text(&self, path: &str) -> Result<Source, Problem> {
        self.source(&ContentPath::packed(path), MAX_FILE_MB)
    }

    /// One list of a folder's files for each layer, top layer first.
    pub(crate) fn layered_lists(&self, folder: &str) -> impl Iterator<Item = Vec<ContentPath>> {
        self.layers.iter().map(move |layer| {
            let names = layer.list(folder).into_iter();
            names.map(|name| ContentPath::packed(format!("{folder}/{name}"))).collect()
        })
    }

    /// For each layer, bottom first: the pack without the layers above it, and the layer's files.
    pub(crate) fn stacked_lists(&self, folder: &str) -> IntoIter<(Self, Vec<ContentPath>)> {
        let mut stack = Vec::new();
        for (depth, files) in self.layered_lists(folder).enumerate() {
            stack.insert(0, (Self { layers: self.layers[depth..].to_vec() }, files));
        }
        stack.into_iter()
    }

    /// The top layer's file for each name in a folder, with any extension. Within a layer a text file
    /// wins, so that the spreadsheet that it was exported from can stay beside it.
    pub(crate) fn by_stem(
        &self,
        folder: &str,
        wanted: impl Fn(&ContentPath) -> bool,
    ) -> BTreeMap<String, ContentPath> {
        let mut files = BTreeMap::new();
        for mut layer in self.layered_lists(folder) {
            layer.sort_by_key(|file| !file.has_extension("csv") && !file.has_extension("txt"));
            for path in layer.into_iter().filter(&wanted) {
                files.entry(path.stem().into_owned()).or_insert(path);
            }
        }
        files
    }

    /// The names of the files in a folder on disk, without those of editors and operating systems.
    pub(crate) fn files_in(folder: &Path) -> BTreeSet<String> {
        disk::files_in(folder)
    }
}
