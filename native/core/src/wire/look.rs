//! What block entities show, and what is typed on signs.

use glam::IVec3;

use crate::bytes::{DecodeError, Put, Reader};
use crate::grid::Grid;
use crate::limits;

/// The most looks that one packet lists.
#[doc(hidden)]
pub const LOOKS_PER_PACKET: usize = 1024;

/// What a block shows besides its state. One with an empty tag and a shut lid shows nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Look {
    /// Whether its lid is open.
    pub is_open: bool,
    /// Its block entity's update tag, which only the host reads.
    pub tag: Vec<u8>,
}

/// The four lines of one side of a sign. They are boxed to keep queued requests small.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct SignLines(Box<[String; 4]>);

impl Look {
    /// What keeping a look costs besides its tag.
    const OVERHEAD: usize = 64;

    /// The memory that it counts for. None if it shows nothing.
    pub fn weight(&self) -> usize {
        if *self == Self::default() { 0 } else { Self::OVERHEAD + self.tag.len() }
    }

    pub(super) fn encode(&self, out: &mut Vec<u8>) {
        out.put_bool(self.is_open);
        out.put_blob(&self.tag);
    }

    pub(super) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        Ok(Self { is_open: input.bool("lid")?, tag: tag(input)? })
    }
}

impl SignLines {
    /// The game's limit for a line, in UTF-16 units.
    const LINE_UNITS: usize = 384;

    /// Fails unless there are four lines, each within the game's limit.
    pub fn new(lines: Vec<String>) -> Result<Self, DecodeError> {
        for line in &lines {
            DecodeError::check_limit("sign line", line.encode_utf16().count(), Self::LINE_UNITS)?;
        }
        let wrong = |lines: Vec<_>| DecodeError::invalid("sign lines", lines.len());
        lines.try_into().map(Self).map_err(wrong)
    }

    /// From the top.
    pub fn into_vec(self) -> Vec<String> {
        (*self.0).into()
    }

    pub(super) fn encode(&self, out: &mut Vec<u8>) {
        self.0.iter().for_each(|line| out.put_str(line));
    }

    pub(super) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let lines = (0..4).map(|_| input.str("sign line").map(String::from));
        Self::new(lines.collect::<Result<_, _>>()?)
    }
}

pub(super) fn position(input: &mut Reader) -> Result<IVec3, DecodeError> {
    Grid::checked_position(input.ivec3("grid position")?, "grid position")
}

pub(super) fn tag(input: &mut Reader) -> Result<Vec<u8>, DecodeError> {
    Ok(input.blob(limits::TAG_BYTES, "update tag")?.to_vec())
}
