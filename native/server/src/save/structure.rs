//! Between saves and structure files.

use glam::{DVec3, IVec3};
use zarith_core::Pose;
use zarith_core::grid::{Grid, GridError};
use zarith_core::limits::NAME_BYTES;
use zarith_formats::{Block, BlockEntity, Format, FormatError, Structure};

use super::{Save, SaveError, Sections, row_order};
use crate::{BLOCK_DATA_BYTES, GroupFlags};

/// Minecraft 1.13.2's data version. Every format we read names its blocks as the game has since
/// then, whatever a file claims, so the fixes up to there would only mistake them for older ones.
const OLDEST_DATA_VERSION: i32 = 1631;

impl Save {
    /// Makes a solid group at the world's origin of a Sponge, Litematica or structure block file.
    pub fn from_structure_file(file: &[u8]) -> Result<Self, SaveError> {
        let structure = zarith_formats::read(file)?;
        let is_block = |block: &&Block| {
            structure.palette[block.state as usize].name != "minecraft:structure_void"
        };
        let blocks = structure.blocks.iter().filter(is_block);
        let mut blocks: Vec<_> = blocks.map(|block| (block.position.into(), block.state)).collect();
        blocks.sort_by_key(|block| row_order(block.0));
        if blocks.is_empty() {
            return Err(SaveError::Empty);
        }
        if let Some(&(position, _)) = blocks.iter().find(|block| !Grid::reaches(block.0)) {
            return Err(GridError::OutOfReach(position).into());
        }
        let mut save = Self {
            data_version: structure.data_version.unwrap_or_default().max(OLDEST_DATA_VERSION),
            pose: Pose::default(),
            anchor: DVec3::ZERO,
            flags: GroupFlags::SOLID,
            palette: structure.palette.iter().map(ToString::to_string).collect(),
            blocks,
            data: Vec::new(),
            sections: Sections::new(),
        };
        let data = structure.block_entities.into_iter().map(|it| (it.position.into(), it.nbt));
        save.data = data.filter(|entry| save.has_block(entry.0)).collect();
        // A file may hold more of these than a save.
        check_sizes("bytes in a block state", save.palette.iter().map(String::len), NAME_BYTES)?;
        let data_sizes = save.data().map(|(_, data)| data.len());
        check_sizes("bytes of data in one block entity", data_sizes, BLOCK_DATA_BYTES)?;
        Ok(save)
    }

    /// Writes the blocks as a Sponge version 3 file, in the smallest box that holds them.
    pub fn to_sponge(&self) -> Result<Vec<u8>, SaveError> {
        let positions = || self.blocks.iter().map(|block| block.0);
        let (min, max) = (positions().reduce(IVec3::min), positions().reduce(IVec3::max));
        let (min, max) = min.zip(max).ok_or(SaveError::Empty)?;
        let shift = |position: IVec3| (position - min).to_array();
        let block = |&(at, state): &(IVec3, u32)| Block { position: shift(at), state };
        let entity =
            |(at, nbt): (IVec3, &[u8])| BlockEntity { position: shift(at), nbt: nbt.into() };
        Ok(zarith_formats::write_sponge(&Structure {
            format: Format::Sponge(3),
            data_version: Some(self.data_version),
            size: (max - min + 1).as_uvec3().to_array(),
            palette: self.palette.iter().map(|name| name.parse()).collect::<Result<_, _>>()?,
            blocks: self.blocks.iter().map(block).collect(),
            block_entities: self.data().map(entity).collect(),
        })?)
    }
}

fn check_sizes(
    what: &'static str,
    mut sizes: impl Iterator<Item = usize>,
    limit: usize,
) -> Result<(), FormatError> {
    if sizes.any(|size| size > limit) { Err(FormatError::TooLarge { what, limit }) } else { Ok(()) }
}
