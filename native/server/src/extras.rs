//! What a group's blocks carry besides their state. Clients never see it.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::IVec3;
use zarith_core::GroupId;

use crate::{Server, ServerError};

/// The most bytes of block entity data that one block holds.
pub const BLOCK_DATA_BYTES: usize = 16 << 20;

/// What one block carries besides its state.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extra {
    /// Its block entity's data, which only the host reads.
    pub data: Option<Vec<u8>>,
    /// The state that the block really has, if the host does not know it and shows a stand-in.
    pub unknown_state: Option<Arc<str>>,
}

/// The extras of one group, by grid position. Only live blocks have one.
#[derive(Debug, Default)]
pub(crate) struct Extras(BTreeMap<[i32; 3], Extra>);

impl Extras {
    pub(crate) fn get(&self, position: IVec3) -> Option<&Extra> {
        self.0.get(&position.to_array())
    }

    pub(crate) fn entry(&mut self, position: IVec3) -> &mut Extra {
        self.0.entry(position.to_array()).or_default()
    }

    pub(crate) fn take(&mut self, position: IVec3) -> Option<Extra> {
        self.0.remove(&position.to_array())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (IVec3, &Extra)> {
        self.0.iter().map(|(&position, extra)| (position.into(), extra))
    }
}

impl Server {
    /// Gives the block at a grid position its block entity data. It lasts until the block is
    /// removed or set anew.
    pub fn set_block_data(
        &mut self,
        id: GroupId,
        position: IVec3,
        data: Vec<u8>,
    ) -> Result<(), ServerError> {
        let group = self.groups.require(id)?;
        group.blocks.grid().cell_at(position).ok_or(ServerError::NoBlockAt(id, position))?;
        if data.len() > BLOCK_DATA_BYTES {
            return Err(ServerError::TooMuchData(position, data.len()));
        }
        group.extras.entry(position).data = Some(data);
        Ok(())
    }

    /// What the block at a grid position carries, if anything.
    pub fn extra(&self, group: GroupId, position: IVec3) -> Option<&Extra> {
        self.groups.get(group)?.extras.get(position)
    }

    /// The blocks of a group that carry something, ordered by x, then y, then z.
    pub fn extras(&self, group: GroupId) -> impl Iterator<Item = (IVec3, &Extra)> {
        self.groups.get(group).into_iter().flat_map(|group| group.extras.iter())
    }
}
