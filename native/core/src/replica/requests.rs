//! What the local player asks to do to a block.

use glam::{IVec3, Vec3};

use super::{Change, Replica};
use crate::wire::ToServer;
use crate::{CellId, Direction, GroupId};

#[doc(hidden)]
impl Replica {
    /// Removes a block at once and asks the server to. Unless the server confirms, it returns on
    /// the 30th tick. Returns whether there was such a block.
    pub fn break_block(&mut self, group: GroupId, cell: CellId) -> bool {
        let broken = self.groups.get_mut(&group).and_then(|replica| replica.predict_break(cell));
        if let Some(position) = broken {
            self.changes.push_back(Change::Edited { group, position });
            self.outgoing.push_back(ToServer::Mine { group, cell }.encode());
        }
        broken.is_some()
    }

    /// Asks the server to use a block, or the held item on a `side` of it.
    /// Returns whether there is such a block.
    pub fn use_block(
        &mut self,
        group: GroupId,
        cell: CellId,
        side: Direction,
        off_hand: bool,
    ) -> bool {
        let is_there = self.live_position(group, cell).is_some();
        self.send_if(is_there, &ToServer::Use { group, cell, side, off_hand })
    }

    /// Asks the server to put the held block against a `side` of a block, which the player aims at
    /// in `point`. Both are in the grid's frame. Returns whether there is such a block.
    pub fn place_block(
        &mut self,
        group: GroupId,
        cell: CellId,
        side: Direction,
        point: Vec3,
        off_hand: bool,
    ) -> bool {
        let Some(position) = self.live_position(group, cell) else { return false };
        let point = ((point - position.as_vec3()) * 256.0).to_array().map(|part| part as u8);
        self.outgoing.push_back(ToServer::Place { group, cell, side, point, off_hand }.encode());
        true
    }

    fn live_position(&self, group: GroupId, cell: CellId) -> Option<IVec3> {
        let grid = self.group(group)?.grid();
        grid.position(cell).filter(|_| grid.is_live(cell))
    }
}
