//! What block entities show, and the editing of signs.

use glam::IVec3;
use zarith_core::GroupId;
use zarith_core::grid::Grid;
use zarith_core::wire::ToClient;

use crate::{FoundBlock, PlayerId, Server, SignSide};

#[doc(hidden)]
impl Server {
    /// A tick's share of the blocks whose data has changed, or whose group has its first viewer.
    /// Answer each with [`set_update_tag`](Self::set_update_tag).
    pub fn take_stale_looks(&mut self) -> Vec<(GroupId, FoundBlock)> {
        self.features.looks.take_stale(&self.level)
    }

    /// Says what clients may know of a block's data: nothing if `tag` is empty or too large.
    pub fn set_update_tag(&mut self, id: GroupId, position: IVec3, tag: Vec<u8>) {
        self.features.looks.set_tag(&self.level, id, position, tag);
    }

    /// Opens or shuts a block's lid, for all who see it now or later.
    pub fn set_lid(&mut self, id: GroupId, position: IVec3, is_open: bool) {
        self.features.looks.set_lid(&self.level, id, position, is_open);
    }

    /// Tells a group's trackers of something that a block does once.
    pub fn send_block_event(&mut self, id: GroupId, position: IVec3, action: u8, parameter: u8) {
        if Grid::reaches(position) {
            let event = ToClient::BlockEvent { group: id, position, action, parameter };
            self.features.looks.send_event(&mut self.level, id, &event);
        }
    }

    /// Opens a player's editor on a sign with this update tag, unless another player is at it.
    pub fn edit_sign(&mut self, player: PlayerId, side: SignSide, tag: Vec<u8>) -> bool {
        self.features.signs.open(&mut self.level, player, side, tag)
    }
}
