//! Groups at rest: in the world's files, in the journal and in structure files.

pub(crate) mod attached;
mod codec;

mod sections;
mod structure;

pub(crate) use codec::{put_position, read_position};
use glam::{DVec3, IVec3};

pub(crate) use sections::{Loading, Saving};
use zarith_core::Pose;
use zarith_core::block::GridBox;
use zarith_core::bytes::{DecodeError, Reader};
use zarith_core::grid::GridError;
use zarith_formats::FormatError;

use crate::GroupFlags;
use crate::group::Sections;

/// A group apart from any running game: it names its states and holds no runtime id.
/// `docs/dev/protocol.md` gives the bytes.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// The game's data version, which the palette and the block entity data are written in.
    pub data_version: i32,
    /// Where the group was.
    pub pose: Pose,
    /// Where the group's entity was. If it is elsewhere on loading, somebody has moved it.
    pub anchor: DVec3,
    /// The group's settings.
    pub flags: GroupFlags,
    palette: Vec<String>,
    /// Positions and palette indices, in [`row_order`].
    blocks: Vec<(IVec3, u32)>,
    /// Block entity data, in [`row_order`]. Each position has a block.
    data: Vec<(IVec3, Vec<u8>)>,
    sections: Sections,
}

/// Why bytes are no save, or a structure file makes none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
#[non_exhaustive]
pub enum SaveError {
    #[error("this is not a saved group")]
    NotASave,
    #[error("the save is damaged: its checksum does not match")]
    Checksum,
    #[error("the save is in format {0}, which a newer Zarith wrote")]
    Newer(u16),
    #[error("the save is damaged: {0}")]
    Decode(#[from] DecodeError),
    #[error("there are no blocks in it")]
    Empty,
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Format(#[from] FormatError),
}

impl Save {
    /// The states in use, such as `minecraft:oak_log[axis=y]`.
    pub fn palette(&self) -> &[String] {
        &self.palette
    }

    /// The states in use, for the host to upgrade.
    #[doc(hidden)]
    pub fn palette_mut(&mut self) -> &mut [String] {
        &mut self.palette
    }

    /// Every block's position and state, ordered by y, then z, then x.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = (IVec3, &str)> {
        self.blocks.iter().map(|&(position, index)| (position, &*self.palette[index as usize]))
    }

    /// The box around its blocks, or around cell (0, 0, 0) if it has none.
    #[doc(hidden)]
    pub fn bounds(&self) -> GridBox {
        let cells = self.blocks.iter().map(|&(position, _)| GridBox::of_cell(position));
        cells.reduce(GridBox::union).unwrap_or(GridBox::UNIT)
    }

    /// The block entity data, ordered like the blocks.
    pub fn data(&self) -> impl ExactSizeIterator<Item = (IVec3, &[u8])> {
        self.data.iter().map(|(position, data)| (*position, &**data))
    }

    /// The block entity data, for the host to upgrade.
    #[doc(hidden)]
    pub fn data_mut(&mut self) -> impl ExactSizeIterator<Item = &mut Vec<u8>> {
        self.data.iter_mut().map(|(_, data)| data)
    }

    pub(crate) fn mirror_blocks(&mut self) {
        mirror_rows(&mut self.blocks);
        mirror_rows(&mut self.data);
    }

    /// Replaces a section, if it is there.
    pub(crate) fn rewrite(
        &mut self,
        tag: [u8; 4],
        change: impl FnOnce(&mut Reader, &mut Vec<u8>) -> Result<(), DecodeError>,
    ) -> Result<(), SaveError> {
        let mut out = Vec::new();
        let found = codec::take_section(&mut self.sections, tag, |input| change(input, &mut out))?;
        self.sections.extend(found.map(|()| (tag, out)));
        Ok(())
    }

    fn has_block(&self, position: IVec3) -> bool {
        self.blocks.binary_search_by_key(&row_order(position), |block| row_order(block.0)).is_ok()
    }
}

/// What a position of the grid becomes, east for west.
pub(crate) fn mirrored(position: IVec3) -> IVec3 {
    position.with_x(-1 - position.x)
}

fn mirror_rows<T>(entries: &mut [(IVec3, T)]) {
    entries.iter_mut().for_each(|entry| entry.0 = mirrored(entry.0));
    entries.sort_by_key(|entry| row_order(entry.0));
}

fn row_order(position: IVec3) -> [i32; 3] {
    [position.y, position.z, position.x]
}
