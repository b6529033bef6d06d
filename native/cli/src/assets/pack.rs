//! Finds and reads the files of a stack of packs.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use walkdir::WalkDir;
use zip::ZipArchive;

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
            let files = crate::builtin::pack().into_iter();
            let files = files.map(|(path, bytes)| (path, Entry::Memory(bytes))).collect();
            return Ok(Self(vec![Pack {
                label: "the built-in pack".into(),
                files,
                archive: None,
            }]));
        }
        let open = |path: &PathBuf| {
            Pack::open(path).with_context(|| format!("cannot open the assets {}", path.display()))
        };
        paths.iter().map(open).collect::<Result<_>>().map(Self)
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|pack| pack.files.keys().map(String::as_str))
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.holders(path).next().is_some()
    }

    /// The file from the last pack that has it.
    pub(super) fn json<T: DeserializeOwned>(&self, path: &str) -> Result<Option<T>> {
        self.holders(path).next().map(|pack| pack.parse(path, parse_json)).transpose()
    }

    /// The file from every pack that has it, the last pack's first.
    pub(super) fn json_of_each<T: DeserializeOwned>(&self, path: &str) -> Result<Vec<T>> {
        self.holders(path).map(|pack| pack.parse(path, parse_json)).collect()
    }

    /// Decodes a file together with the `.mcmeta` file that the same pack has for it.
    pub(super) fn with_metadata<M: DeserializeOwned + Default, T>(
        &self,
        path: &str,
        decode: impl FnOnce(&[u8], M) -> Result<T>,
    ) -> Result<T> {
        let pack = self.holders(path).next().with_context(|| format!("no pack has {path}"))?;
        let beside = format!("{path}.mcmeta");
        let metadata = pack.files.contains_key(&beside).then(|| pack.parse(&beside, parse_json));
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
            (list_folder(path)?, None)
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

/// Keys files by their path from the pack's root, which may be one folder down.
fn from_root(listing: Vec<(String, Entry)>) -> Result<BTreeMap<String, Entry>> {
    let is_content = |path: &str| path.starts_with("assets/") || path == FACTS_FILE;
    let files: BTreeMap<_, _> = listing
        .into_iter()
        .map(|(name, entry)| (name.replace('\\', "/").to_lowercase(), entry))
        // macOS adds a hidden twin of each file to the zips it makes.
        .filter(|(path, _)| !path.starts_with("__macosx/") && !path.contains("/._"))
        .collect();
    if files.keys().any(|path| is_content(path)) {
        return Ok(files);
    }
    let nested = files.keys().filter_map(|path| path.split_once('/'));
    let roots: BTreeSet<_> = nested.filter(|(_, rest)| is_content(rest)).map(|x| x.0).collect();
    ensure!(roots.len() <= 1, "it holds {} packs; name one of them", roots.len());
    let root = format!("{}/", roots.first().context("it has no assets folder")?);
    let inside = |(path, entry): (String, _)| Some((path.strip_prefix(&root)?.to_owned(), entry));
    Ok(files.into_iter().filter_map(inside).collect())
}

fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}');
    // The game lets a repeated key win. Reading through a value does too, but loses line numbers.
    let leniently = || serde_json::from_str(text).and_then(serde_json::from_value);
    Ok(serde_json::from_str(text).or_else(|error| leniently().map_err(|_| error))?)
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
