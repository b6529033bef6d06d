//! Guards the files that a command writes.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// Fails before the long work does, and keeps a slip of the hand from costing a build or one of
/// the `others` that the command reads or writes.
pub fn check<'a>(path: &Path, others: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let check = || {
        ensure!(!path.is_dir(), "it is a folder");
        let resolved = resolve(path).context("its folder does not exist")?;
        let is_taken = others.into_iter().any(|other| resolve(other).as_ref() == Some(&resolved));
        ensure!(!is_taken, "the command already uses that file");
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_build = ["schem", "litematic", "nbt"].iter().any(|known| extension == *known);
        ensure!(!is_build, "that is the name of a structure file");
        Ok(())
    };
    check().with_context(|| cannot_write(path))
}

/// Writes a whole file.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// One spelling for a file, which need not exist yet.
fn resolve(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| {
        let folder = Path::new(".").join(path.parent()?).canonicalize().ok()?;
        Some(folder.join(path.file_name()?))
    })
}
