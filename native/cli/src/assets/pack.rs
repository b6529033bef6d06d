//! Finds and reads the files of a stack of packs.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::{fmt, iter};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::json;

pub(super) const FACTS_FILE: &str = "zarith-facts.json";
const MAX_FILE_BYTES: u64 = 64 << 20;

/// Packs in the order they were given.
pub(super) struct Packs(Vec<Pack>);

struct Pack {
    label: String,
    /// By lower-case path from the pack's root.
    files: BTreeMap<String, Entry>,
    archive: Option<RefCell<ZipArchive<BufReader<File>>>>,
}

enum Entry {
    Memory(Vec<u8>),
    Disk(PathBuf),
    Zipped(usize),
}

/// The name of a model or a texture, such as `minecraft:block/stone`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(from = "String")]
pub(super) struct ResourceId {
    namespace: String,
    pub(super) name: String,
}

impl Packs {
    pub(super) fn open(paths: &[PathBuf]) -> Result<Self> {
        if paths.is_empty() {
            return Ok(Self::in_memory("the built-in pack", crate::builtin::pack()));
        }
        let open = |path: &PathBuf| {
            Pack::open(path).with_context(|| format!("cannot open the assets {}", path.display()))
        };
        paths.iter().map(open).collect::<Result<_>>().map(Self)
    }

    pub(super) fn in_memory(label: &str, files: BTreeMap<String, Vec<u8>>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path, Entry::Memory(bytes))).collect();
        Self(vec![Pack { label: label.into(), files, archive: None }])
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|pack| pack.files.keys().map(String::as_str))
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.holders(path).next().is_some()
    }

    /// The file from the last pack that has it.
    pub(super) fn json<T: DeserializeOwned>(&self, path: &str) -> Result<Option<T>> {
        self.holders(path).next().map(|pack| pack.parse(path, json::parse)).transpose()
    }

    /// The file from every pack that has it, the last pack's first.
    pub(super) fn json_of_each<T: DeserializeOwned>(&self, path: &str) -> Result<Vec<T>> {
        self.holders(path).map(|pack| pack.parse(path, json::parse)).collect()
    }

    /// Decodes a file together with the `.mcmeta` file that the same pack has for it.
    pub(super) fn with_metadata<M: DeserializeOwned + Default, T>(
        &self,
        path: &str,
        decode: impl FnOnce(&[u8], M) -> Result<T>,
    ) -> Result<T> {
        let pack = self.holders(path).next().with_context(|| format!("no pack has {path}"))?;
        let beside = format!("{path}.mcmeta");
        let metadata = pack.files.contains_key(&beside).then(|| pack.parse(&beside, json::parse));
        let metadata = metadata.transpose()?.unwrap_or_default();
        pack.parse(path, |bytes| decode(bytes, metadata))
    }

    fn holders<'a>(&'a self, path: &'a str) -> impl Iterator<Item = &'a Pack> {
        self.0.iter().rev().filter(move |pack| pack.files.contains_key(path))
    }
}

impl Pack {
    fn open(path: &Path) -> Result<Self> {
        let (listing, archive) = if path.metadata()?.is_dir() {
            let listing = list_folder(path)?;
            if let Some(zip) = only_zip(&listing) {
                return Self::open(zip);
            }
            (listing, None)
        } else {
            let archive = ZipArchive::new(BufReader::new(File::open(path)?))
                .context("it is not a folder, a zip or a jar")?;
            let name = |index| Some((archive.name_for_index(index)?.to_owned(), index));
            let listing = (0..archive.len()).filter_map(name);
            let listing = listing.map(|(name, index)| (name, Entry::Zipped(index))).collect();
            (listing, Some(RefCell::new(archive)))
        };
        Ok(Self { label: path.display().to_string(), files: from_root(listing)?, archive })
    }

    fn parse<T>(&self, path: &str, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        let parsed = self.read(path).and_then(|bytes| parse(&bytes));
        parsed.with_context(|| format!("{path} in {}", self.label))
    }

    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let limited = |source: &mut dyn Read| {
            let mut bytes = Vec::new();
            source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
            let fits = bytes.len() as u64 <= MAX_FILE_BYTES;
            ensure!(fits, "it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
            Ok(bytes)
        };
        match (self.files.get(path), &self.archive) {
            (Some(Entry::Memory(bytes)), _) => Ok(bytes.clone()),
            (Some(Entry::Disk(file)), _) => limited(&mut File::open(file)?),
            (Some(Entry::Zipped(index)), Some(archive)) => {
                limited(&mut archive.borrow_mut().by_index(*index)?)
            }
            _ => bail!("there is no such file"),
        }
    }
}

/// Lists no further than a pack can reach, so that a wrong folder is refused quickly.
fn list_folder(folder: &Path) -> Result<Vec<(String, Entry)>> {
    let relative = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
    let may_matter = |entry: &walkdir::DirEntry| {
        let path = relative(entry.path());
        entry.depth() <= 2 || path.iter().take(2).any(|part| part.eq_ignore_ascii_case("assets"))
    };
    let mut listing = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(may_matter) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                let name = relative(entry.path()).to_string_lossy().into_owned();
                listing.push((name, Entry::Disk(entry.into_path())));
            }
            Err(error) if error.depth() == 0 => return Err(error.into()),
            Err(error) => log::warn!("left out of the assets: {error}"),
            Ok(_) => {}
        }
    }
    Ok(listing)
}

/// The zip in a folder that holds no other, and no pack of its own.
fn only_zip(listing: &[(String, Entry)]) -> Option<&Path> {
    let files = || listing.iter().map(|(name, entry)| (key(name), entry));
    let is_zip = |path: &str| path.ends_with(".zip") && !is_hidden_twin(path);
    let zips: Vec<_> = files().filter(|(path, _)| is_zip(path)).collect();
    match zips[..] {
        [(_, Entry::Disk(zip))] if files().all(|(path, _)| root_of(&path).is_none()) => Some(zip),
        _ => None,
    }
}

/// Keys files by their path from the pack's root, which may be some folders down.
fn from_root(listing: Vec<(String, Entry)>) -> Result<BTreeMap<String, Entry>> {
    let files = listing.into_iter().map(|(name, entry)| (key(&name), entry));
    let files: BTreeMap<_, _> = files.filter(|(path, _)| !is_hidden_twin(path)).collect();
    let mut roots: BTreeSet<_> = files.keys().filter_map(|path| root_of(path)).collect();
    // Deeper ones are the pack's overlays, or extras that come with it.
    let depth = |root: &&str| root.matches('/').count();
    let least = roots.iter().map(depth).min();
    roots.retain(|root| Some(depth(root)) == least);
    ensure!(roots.len() <= 1, "it holds {} packs; name one of them", roots.len());
    let root = roots.first().context("it has no assets folder")?.to_string();
    let inside = |(path, entry): (String, _)| Some((path.strip_prefix(&root)?.to_owned(), entry));
    Ok(files.into_iter().filter_map(inside).collect())
}

fn key(name: &str) -> String {
    name.replace('\\', "/").to_lowercase()
}

/// macOS adds one for each file to the zips it makes, and to other systems' disks.
fn is_hidden_twin(path: &str) -> bool {
    path.split('/').any(|part| part == "__macosx" || part.starts_with("._"))
}

/// What comes before the part of a path that belongs to a pack, if any does.
fn root_of(path: &str) -> Option<&str> {
    let starts = iter::once(0).chain(path.match_indices('/').map(|(slash, _)| slash + 1));
    let mut splits = starts.map(|start| path.split_at(start));
    splits.find(|(_, rest)| rest.starts_with("assets/") || *rest == FACTS_FILE).map(|split| split.0)
}

impl ResourceId {
    pub(super) fn new(text: &str) -> Self {
        let (namespace, name) = text.split_once(':').unwrap_or(("minecraft", text));
        Self { namespace: namespace.to_lowercase(), name: name.to_lowercase() }
    }

    /// Where a pack keeps it.
    pub(super) fn path(&self, folder: &str, extension: &str) -> String {
        format!("assets/{}/{folder}/{}.{extension}", self.namespace, self.name)
    }
}

impl From<String> for ResourceId {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl fmt::Display for ResourceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.namespace, self.name)
    }
}
