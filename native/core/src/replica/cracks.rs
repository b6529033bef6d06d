//! The cracks in the blocks that players are mining.

use glam::IVec3;

use super::Replica;
use crate::wire::{Crack, ToServer};
use crate::{CellId, GroupId, PlayerId, StateId};

/// Cracks go after this many ticks without word, as when their miner has left.
const LIFE_TICKS: u8 = 30;
/// More miners than this are not shown.
const MAX_MINERS: usize = 256;

/// Cracks that another player has made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct DrawnCrack {
    /// The block's group.
    pub group: GroupId,
    /// Its grid position.
    pub position: IVec3,
    /// What it is.
    pub state: StateId,
    /// 0 to 9.
    pub stage: u8,
}

#[doc(hidden)]
impl Replica {
    /// Tells the others how far the local player has got with a block, or that they have stopped.
    pub fn report_cracks(&mut self, group: GroupId, cell: CellId, stage: Option<u8>) {
        let crack = Crack { cell, stage: stage.map(|stage| stage.min(Crack::LAST_STAGE)) };
        self.send_if(self.group(group).is_some(), &ToServer::Cracks { group, crack });
    }

    /// Those of the other players.
    pub fn cracks(&self) -> impl Iterator<Item = DrawnCrack> {
        self.cracks.values().filter_map(|&(group, Crack { cell, stage }, _)| {
            let grid = self.group(group)?.grid();
            let position = grid.position(cell).filter(|_| grid.is_live(cell))?;
            Some(DrawnCrack { group, position, state: grid.block(cell)?.state, stage: stage? })
        })
    }

    pub(super) fn note_cracks(&mut self, group: GroupId, miner: PlayerId, crack: Crack) {
        self.cracks.remove(&miner);
        if crack.stage.is_some() && self.cracks.len() < MAX_MINERS {
            self.cracks.insert(miner, (group, crack, LIFE_TICKS));
        }
    }

    pub(super) fn age_cracks(&mut self) {
        self.cracks.retain(|_, (.., life)| {
            *life -= 1;
            *life > 0
        });
    }
}
