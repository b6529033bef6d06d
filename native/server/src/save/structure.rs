//! Between saves and structure files.

use glam::{DVec3, IVec3};
use zarith_core::Pose;
use zarith_core::grid::{Grid, GridError};
use zarith_core::limits::{self, NAME_BYTES};
use zarith_formats::{Block, BlockEntity, Entity, Format, FormatError, Structure};

use super::{Save, SaveError, Sections};
use crate::{BLOCK_DATA_BYTES, GroupFlags, KeptEntity};

impl Save {
    /// A solid group at the world's origin, of exactly these blocks.
    pub(crate) fn of_structure(structure: Structure, data_version: i32) -> Result<Self, SaveError> {
        let blocks: Vec<(IVec3, u32)> =
            structure.blocks.iter().map(|block| (block.position.into(), block.state)).collect();
        if blocks.is_empty() {
            return Err(SaveError::Empty);
        }
        if let Some(&(position, _)) = blocks.iter().find(|block| !Grid::reaches(block.0)) {
            return Err(GridError::OutOfReach(position).into());
        }
        let mut save = Self {
            data_version,
            pose: Pose::default(),
            anchor: DVec3::ZERO,
            flags: GroupFlags::SOLID | GroupFlags::SOFT_BLOCKS_SOLID,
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
        self.to_sponge_with(Vec::new())
    }

    /// The same with entities, whose data must be of the save's version and need no mirroring.
    #[doc(hidden)]
    pub fn to_sponge_with(&self, entities: Vec<KeptEntity>) -> Result<Vec<u8>, SaveError> {
        let reach = IVec3::splat(2 * limits::GRID_REACH);
        let taken = entities.iter().map(|it| it.place.floor().as_ivec3().clamp(-reach, reach));
        let positions = || self.blocks.iter().map(|block| block.0).chain(taken.clone());
        let (min, max) = (positions().reduce(IVec3::min), positions().reduce(IVec3::max));
        let (min, max) = min.zip(max).ok_or(SaveError::Empty)?;
        let shift = |position: IVec3| (position - min).to_array();
        let block = |&(at, state): &(IVec3, u32)| Block { position: shift(at), state };
        let block_entity =
            |(at, nbt): (IVec3, &[u8])| BlockEntity { position: shift(at), nbt: nbt.into() };
        let structure = Structure {
            format: Format::Sponge(3),
            data_version: Some(self.data_version),
            size: (max - min + 1).as_uvec3().to_array(),
            palette: self.palette.iter().map(|name| name.parse()).collect::<Result<_, _>>()?,
            blocks: self.blocks.iter().map(block).collect(),
            block_entities: self.data().map(block_entity).collect(),
        };
        let entity = |KeptEntity { place, data, .. }| Entity {
            position: (place - min.as_dvec3()).to_array(),
            nbt: data,
        };
        let entities: Vec<_> = entities.into_iter().map(entity).collect();
        Ok(zarith_formats::write_sponge_with(&structure, &entities)?)
    }
}

fn check_sizes(
    what: &'static str,
    mut sizes: impl Iterator<Item = usize>,
    limit: usize,
) -> Result<(), FormatError> {
    if sizes.any(|size| size > limit) { Err(FormatError::TooLarge { what, limit }) } else { Ok(()) }
}
