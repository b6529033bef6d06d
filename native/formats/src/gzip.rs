//! Unpacks gzip, within the limit on unpacked bytes.

use std::borrow::Cow;
use std::io::{self, Read, Write};

use flate2::bufread::GzDecoder;

use crate::{FormatError, limits};

pub(crate) const MAGIC: &[u8] = b"\x1f\x8b";
/// No deflate stream unpacks to more than this many times its size.
const BEST_RATIO: usize = 1032;
const CUT: FormatError = FormatError::Cut("gzip stream");

/// The content of a gzip file, or else the file itself.
pub(crate) fn unpack(file: &[u8]) -> Result<Cow<'_, [u8]>, FormatError> {
    if file == &MAGIC[..1] {
        return Err(CUT);
    }
    if !file.starts_with(MAGIC) {
        return Ok(Cow::Borrowed(file));
    }
    // The size that a file states may be false. A dry run finds the true one without holding the content.
    if file.len() > limits::UNPACKED_BYTES / BEST_RATIO {
        inflate(file, &mut io::sink())?;
    }
    let mut bytes = Vec::new();
    inflate(file, &mut bytes)?;
    Ok(Cow::Owned(bytes))
}

/// Like Java's reader, this joins gzip members and ignores any padding after the last.
fn inflate(mut rest: &[u8], out: &mut impl Write) -> Result<(), FormatError> {
    let explain = |error: io::Error| match error.kind() {
        io::ErrorKind::UnexpectedEof => CUT,
        _ => FormatError::Corrupt(format!("its gzip stream is damaged ({error})")),
    };
    let mut unpacked = 0;
    while rest.starts_with(MAGIC) {
        let mut member = GzDecoder::new(&mut rest);
        let room = (limits::UNPACKED_BYTES - unpacked) as u64;
        unpacked += io::copy(&mut member.by_ref().take(room), out).map_err(explain)? as usize;
        let excess = member.read(&mut [0]).map_err(explain)?;
        limits::check("unpacked bytes", unpacked + excess, limits::UNPACKED_BYTES)?;
    }
    Ok(())
}
