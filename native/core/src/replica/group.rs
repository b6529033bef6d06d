use glam::IVec3;

use crate::block::Aabb;
use crate::grid::{Block, BoundedGrid, Grid, GridError};
use crate::playback::{REST_TICKS, Track};
use crate::wire::{GroupFlags, PoseUpdate, SpawnData};
use crate::{CellId, Pose};

/// A block that the player broke returns after this many ticks, unless the server confirms.
const PREDICTION_TICKS: u32 = 30;

/// The client's copy of one group.
#[derive(Clone, Debug)]
pub struct ReplicaGroup {
    blocks: BoundedGrid,
    flags: GroupFlags,
    pub(super) track: Track,
    /// Cells that are live on the server but broken here, with the ticks until each returns.
    predictions: Vec<(CellId, u32)>,
    /// The transfer that brought it, if it came in parts.
    pub(super) transfer: Option<u32>,
}

/// A change that the server made to a grid.
#[derive(Clone, Debug)]
pub(super) enum Edit {
    Remove(Vec<CellId>),
    Replace(CellId, Block),
    Place(IVec3, Block),
}

impl ReplicaGroup {
    /// Its blocks, without those the local player has just broken.
    pub fn grid(&self) -> &Grid {
        self.blocks.grid()
    }

    /// Its settings.
    pub fn flags(&self) -> GroupFlags {
        self.flags
    }

    /// The smallest box around its blocks, in the grid's frame.
    pub fn bounds(&self) -> Option<Aabb> {
        self.blocks.bounds()
    }

    /// Where to draw it in a frame `partial_tick` (0 to 1) after the last tick.
    pub fn render_pose(&self, partial_tick: f64) -> Pose {
        self.track.render_pose(partial_tick, self.blocks.centre())
    }

    /// Ticks since any of its blocks was drawn moving by a millimetre: 0 while it moves.
    pub fn still_ticks(&self) -> u32 {
        self.track.still_ticks()
    }

    /// Whether it has been still for [`REST_TICKS`].
    pub fn is_at_rest(&self) -> bool {
        self.still_ticks() >= REST_TICKS
    }

    pub(super) fn new(data: SpawnData, transfer: Option<u32>) -> Self {
        Self {
            blocks: BoundedGrid::new(data.grid),
            flags: data.flags,
            track: Track::new(data.game_time, data.pose),
            predictions: Vec::new(),
            transfer,
        }
    }

    pub(super) fn follow(&mut self, update: &PoseUpdate) {
        if self.track.push(update.game_time, update.pose, update.teleported) {
            self.flags.set(GroupFlags::SOLID, update.solid);
        }
    }

    /// Returns the positions that now look different.
    pub(super) fn apply(&mut self, edit: Edit) -> Result<Vec<IVec3>, GridError> {
        match edit {
            Edit::Remove(cells) => {
                self.predictions.retain(|(cell, _)| !cells.contains(cell));
                Ok(self.blocks.remove(cells).into_iter().map(|(_, position)| position).collect())
            }
            Edit::Replace(cell, block) => {
                // A predicted break stands: if it fails, the block returns as the new one.
                let shows = self.grid().is_live(cell) && self.grid().block(cell) != Some(block);
                self.blocks.replace(cell, block)?;
                Ok(self.grid().position(cell).filter(|_| shows).into_iter().collect())
            }
            Edit::Place(position, block) => {
                let shows = self.grid().block_at(position) != Some(block);
                let placed = self.blocks.place(position, block)?;
                self.predictions.retain(|&(cell, _)| cell != placed);
                Ok(shows.then_some(position).into_iter().collect())
            }
        }
    }

    /// Returns the block's position, if there was one to break.
    pub(super) fn predict_break(&mut self, cell: CellId) -> Option<IVec3> {
        let (_, position) = self.blocks.remove([cell]).pop()?;
        self.predictions.push((cell, PREDICTION_TICKS));
        Some(position)
    }

    /// Advances to the server time `time`, and reports each block that returns.
    pub(super) fn tick(&mut self, time: f64, mut returned: impl FnMut(IVec3)) {
        self.predictions.iter_mut().for_each(|(_, ticks_left)| *ticks_left -= 1);
        for (cell, _) in self.predictions.extract_if(.., |(_, ticks_left)| *ticks_left == 0) {
            self.blocks.restore(cell).into_iter().for_each(&mut returned);
        }
        self.track.tick(time, self.bounds().unwrap_or(Aabb::UNIT));
    }
}
