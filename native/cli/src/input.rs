//! Loads the build that a command works on.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zarith_formats::{Structure, limits};

/// Reads the structure file at `path`, or gives the built-in ship.
pub fn load_structure(path: Option<&Path>) -> Result<Structure> {
    match path {
        Some(path) => read(path).with_context(|| format!("cannot read {}", path.display())),
        None => Ok(crate::builtin::ship()),
    }
}

fn read(path: &Path) -> Result<Structure> {
    let limit = limits::UNPACKED_BYTES as u64;
    let metadata = path.metadata()?;
    ensure!(!metadata.is_dir(), "it is a folder, not a structure file");
    ensure!(metadata.len() <= limit, "it is larger than the limit of {} MiB", limit >> 20);
    let mut bytes = Vec::new();
    // A pipe states no length; one byte past the limit is enough to have it refused.
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(zarith_formats::read(&bytes)?)
}
