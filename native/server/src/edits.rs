//! Changes to the blocks of a group.

use glam::IVec3;
use zarith_core::block::Kind;
use zarith_core::fault::trap;
use zarith_core::grid::Block;
use zarith_core::wire::ToClient;
use zarith_core::{CellId, GroupId, StateId};

use crate::{Server, ServerError};

impl Server {
    /// Puts a block at a grid position, in place of whatever is there and its data, and returns
    /// its cell.
    pub fn set_block(
        &mut self,
        id: GroupId,
        position: IVec3,
        state: StateId,
    ) -> Result<CellId, ServerError> {
        let group = self.groups.require(id)?;
        let block = self.facts.block(state)?;
        let old = group.blocks.grid().block_at(position);
        let cell = group.blocks.place(position, block)?;
        group.extras.take(position);
        let packet = match old {
            Some(old) if old == block => return Ok(cell),
            Some(_) => ToClient::State { group: id, cell, block },
            None => ToClient::Placed { group: id, position, block },
        };
        self.note_edit(id, [packet], &[cell], old.filter(is_solid).map(|_| position));
        Ok(cell)
    }

    /// Removes the blocks of `cells`, and returns how many there were. An emptied group stays
    /// until it is despawned.
    pub fn remove_blocks(
        &mut self,
        id: GroupId,
        cells: impl IntoIterator<Item = CellId>,
    ) -> Result<usize, ServerError> {
        let group = self.groups.require(id)?;
        let (removed, positions): (Vec<_>, Vec<_>) = group.blocks.remove(cells).into_iter().unzip();
        positions.iter().for_each(|&position| _ = group.extras.take(position));
        let grid = group.blocks.grid();
        let was_solid = |cell| grid.block(cell).filter(is_solid).is_some();
        let cuts = removed.iter().zip(positions).filter(|&(&cell, _)| was_solid(cell));
        let cuts: Vec<_> = cuts.map(|(_, position)| position).collect();
        self.note_edit(id, ToClient::removals(id, &removed), &removed, cuts);
        Ok(removed.len())
    }

    /// Passes on that `cells` have changed, and that the solid blocks at `cuts` have.
    /// The edit stands even if that panics.
    fn note_edit(
        &mut self,
        id: GroupId,
        packets: impl IntoIterator<Item = ToClient>,
        cells: &[CellId],
        cuts: impl IntoIterator<Item = IVec3>,
    ) {
        self.safely(|server| {
            server.physics.note_edit(id, cells);
            if !cells.is_empty() && server.physics.is_simulated(id) {
                server.cuts.note(id, cuts);
            }
            trap("edit");
            if let Some(group) = server.groups.get(id) {
                packets.into_iter().for_each(|packet| server.outbox.broadcast(id, group, &packet));
            }
            server.free_loose_arrows(id);
        });
    }
}

fn is_solid(block: &Block) -> bool {
    block.kind == Kind::Solid
}
