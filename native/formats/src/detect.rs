//! Tells a file's format by its content.

use crate::nbt::Compound;
use crate::{Attached, FormatError, Structure, gzip, limits, litematic, sponge, vanilla};

/// Reads a Sponge, Litematica or structure block file, gzipped or not.
///
/// # Errors
/// If the file is cut, corrupt, past one of the [`limits`], or of another format.
pub fn read(file: &[u8]) -> Result<Structure, FormatError> {
    read_whole(file).map(|(structure, _)| structure)
}

/// As [`read`], with the file's entities and scheduled ticks.
#[doc(hidden)]
pub fn read_whole(file: &[u8]) -> Result<(Structure, Attached), FormatError> {
    limits::check("bytes in a file", file.len(), limits::UNPACKED_BYTES)?;
    let bytes = gzip::unpack(file)?;
    if bytes.is_empty() {
        return Err(FormatError::Empty);
    }
    // This comes first because the start of a Bedrock file can pass for Java's NBT.
    if let Some(name) = foreign_format(&bytes) {
        return Err(unsupported(name));
    }
    let root = Compound::root(&bytes, 0).map_err(|e| non_nbt(&bytes).map_or(e, unsupported))?;
    if root.has("Regions") {
        litematic::read(&root)
    } else if let Some(schematic) = root.get("Schematic") {
        sponge::read(&schematic.compound()?)
    } else if root.has("blocks") || root.has("palette") || root.has("palettes") {
        vanilla::read(&root)
    } else if root.has("Materials") || root.get("Blocks").is_some_and(|ids| ids.bytes().is_ok()) {
        Err(unsupported(
            "an MCEdit .schematic from before Minecraft 1.13 (WorldEdit can convert it)",
        ))
    } else if root.has("Width") || root.has("Palette") {
        sponge::read(&root)
    } else if root.has("Data") {
        Err(unsupported("a world's level.dat or similar game data"))
    } else {
        Err(unsupported("NBT data with no structure in it"))
    }
}

/// Names a format that its first bytes give away.
fn foreign_format(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: &[(&[u8], &str)] = &[
        (b"PK\x03\x04", "a zip archive (unpack it first)"),
        (b"PK\x05\x06", "an empty zip archive"),
        (b"Rar!", "a RAR archive (unpack it first)"),
        (b"7z\xbc\xaf", "a 7z archive (unpack it first)"),
        (gzip::MAGIC, "a file gzipped twice (unpack it once)"),
        (b"\x0a\xe5\xbb\x36", "an Axiom blueprint"),
        (b"\x89PNG", "a PNG image"),
        (b"\xff\xd8\xff", "a JPEG image"),
        (b"version https://git-lfs", "a Git LFS pointer, not the file it stands for"),
    ];
    if let Some((_, name)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Some(name);
    }
    // Bedrock's NBT is little-endian, which shows in the length of the root's first key.
    if let [0x0a, 0, 0, _, 1..=32, 0, key @ ..] = bytes
        && [&b"format_version"[..], b"size", b"structure"].iter().any(|name| key.starts_with(name))
    {
        return Some("a Bedrock Edition .mcstructure");
    }
    None
}

/// Names bytes that did not parse, unless they look like damaged NBT.
fn non_nbt(bytes: &[u8]) -> Option<&'static str> {
    let head = &bytes[..bytes.len().min(256)];
    let is_text = head.iter().all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace());
    match head {
        [0x0a] => None,
        _ if is_text => Some("text, such as SNBT, JSON or a web page"),
        [0x0a, ..] => None,
        _ => Some("not NBT data"),
    }
}

fn unsupported(name: &str) -> FormatError {
    FormatError::Unsupported(name.to_owned())
}
