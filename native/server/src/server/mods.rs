//! What other mods keep on groups, and what their blocks do there.

use glam::{DVec3, IVec3};
use zarith_core::{GroupId, StateId};

use crate::error::Result;
use crate::{Mode, Server};

#[doc(hidden)]
impl Server {
    /// What [`set_mod_value`](Self::set_mod_value) was given.
    pub fn mod_value(&self, id: GroupId, block: Option<IVec3>, name: &str) -> Option<&[u8]> {
        self.features.mod_data.get(id, block, name)
    }

    /// Keeps a named value in a group's saves, or removes it, and returns whether that is a change.
    ///
    /// A value of a block goes with that block into a piece, and ends with it. Of any other, each
    /// piece gets a copy.
    pub fn set_mod_value(
        &mut self,
        id: GroupId,
        block: Option<IVec3>,
        name: &str,
        value: Option<&[u8]>,
    ) -> Result<bool> {
        self.features.mod_data.set(&self.level, id, block, name, value)
    }

    /// The blocks that have one of `states`. Only the bricks that hold one are searched.
    pub fn blocks_of(&self, id: GroupId, states: &[StateId]) -> Result<Vec<(IVec3, StateId)>> {
        let is_wanted = |state| states.contains(&state);
        let bricks = self.level.groups.find(id)?.blocks.grid().bricks().iter();
        let found = bricks.filter(|brick| brick.palette().iter().copied().any(is_wanted));
        let blocks = found.flat_map(|brick| {
            let block = |at| (brick.corner() + zarith_core::grid::offset_of(at), brick.state(at));
            brick.live_where(is_wanted).places().map(block)
        });
        Ok(blocks.collect())
    }

    /// [Applies](Self::apply_force) each force, along the grid's axes, at the middle of its cell. A
    /// driven group takes no notice.
    pub fn push_blocks(&mut self, id: GroupId, forces: &[(IVec3, DVec3)]) -> Result {
        let pose = self.level.groups.find(id)?.motion.pose();
        if self.mode(id) != Some(Mode::Simulated) {
            return Ok(());
        }
        forces.iter().try_for_each(|&(cell, force)| {
            self.apply_force(id, pose.rotation * force, Some(pose.to_world(cell.as_dvec3() + 0.5)))
        })
    }
}
