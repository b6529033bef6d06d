//! Reading and editing the blocks of groups.

use glam::IVec3;
use zarith_core::block::{BlockFacts, GridBox};
use zarith_core::grid::Grid;
use zarith_core::pick::{self, Hit, Ray};
use zarith_core::{CellId, GroupId, StateId};

use crate::block::density::Densities;
use crate::error::Result;
use crate::{Attached, Edit, FoundBlock, Server, ServerError};

impl Server {
    /// Says what `state` is. A state must be supplied before a block of it enters a group.
    pub fn supply_facts(&mut self, state: StateId, facts: BlockFacts) {
        self.level.groups.facts.supply(state, facts);
    }

    /// Gives blocks other densities than their names suggest: 10 to 25,000 kg/m³, by names such as
    /// `minecraft:oak_planks`. Each call replaces the last. Groups that have them are weighed anew.
    pub fn set_densities(&mut self, densities: impl IntoIterator<Item = (String, f64)>) -> Result {
        let changed = self.level.groups.facts.set_densities(Densities::new(densities)?);
        self.level.physics.note_new_weights(&self.level.groups, |state| changed.contains(&state));
        Ok(())
    }

    /// A group's blocks.
    pub fn grid(&self, group: GroupId) -> Option<&Grid> {
        self.level.groups.get(group).map(|group| group.blocks.grid())
    }

    /// The smallest box around a group's blocks, in its grid's frame.
    pub fn bounds(&self, group: GroupId) -> Option<GridBox> {
        self.level.groups.get(group)?.blocks.bounds()
    }

    /// The nearest block of any group whose outline `ray` meets.
    pub fn pick(&self, ray: &Ray) -> Option<(GroupId, Hit)> {
        self.pick_each(ray).into_iter().next()
    }

    /// The first block that `ray` meets in each group, the nearest first.
    pub fn pick_each(&self, ray: &Ray) -> Vec<(GroupId, Hit)> {
        let hits = self.level.groups.iter().filter_map(|(id, group)| {
            let (grid, bounds) = (group.blocks.grid(), group.blocks.bounds()?);
            let outline = |state| self.level.groups.facts.get(state).map(|facts| &facts.outline);
            let pose = group.motion.pose();
            Some((id, pick::cast_across(usize::MAX, grid, bounds, &pose, ray, outline)?))
        });
        let mut hits = Vec::from_iter(hits);
        hits.sort_by(|a, b| a.1.distance.total_cmp(&b.1.distance));
        hits
    }

    /// Puts a block at a grid position, in place of whatever is there and its data, and returns
    /// its cell.
    pub fn set_block(&mut self, id: GroupId, position: IVec3, state: StateId) -> Result<CellId> {
        self.edit(id, vec![Edit::Set { position, state, data: None }])?;
        let cell = self.grid(id).and_then(|grid| grid.cell_at(position));
        cell.ok_or(ServerError::NoBlockAt(id, position))
    }

    /// Removes the blocks of `cells`, and returns how many there were. An emptied group stays
    /// until it is despawned.
    pub fn remove_blocks(
        &mut self,
        id: GroupId,
        cells: impl IntoIterator<Item = CellId>,
    ) -> Result<usize> {
        self.edit(id, Edit::removals(self.level.groups.find(id)?.blocks.grid(), cells))
    }
}

#[doc(hidden)]
impl Server {
    /// Forgets all facts, as after a data pack reload. Blocks already in groups keep their kind.
    pub fn forget_facts(&mut self) {
        self.level.groups.facts.forget();
    }

    /// Makes all the edits in order or, if one is refused, none. Returns how many blocks have come,
    /// gone or changed their state. An emptied group stays until it is despawned.
    ///
    /// A sleeping group wakes only if its shape or its mass has changed.
    pub fn edit(&mut self, id: GroupId, edits: Vec<Edit>) -> Result<usize> {
        self.features.looks.note_edits(&self.level, id, &edits);
        let would_burn = |position, state| self.features.fire.would_burn(id, position, state);
        let edited = self.level.groups.edit(id, edits, would_burn)?;
        if !edited.changes.is_empty() || !edited.causes.is_empty() {
            self.tell(|feature, level| feature.on_edit(level, id, &edited));
        }
        Ok(edited.changes.len())
    }

    /// Gives a group its scheduled ticks and entities, in place of those that it had. An entity
    /// with none of its holders there takes the block that it stands in, over or beside. What has
    /// no block is left out.
    pub fn attach(&mut self, id: GroupId, attached: Attached) -> Result {
        self.features.attachments.set(self.level.groups.find(id)?.blocks.grid(), id, attached)
    }

    /// As [`attach`](Self::attach), but its entities stay as they are.
    pub fn set_ticks(&mut self, id: GroupId, ticks: Vec<crate::Tick>) -> Result {
        self.features.attachments.set_ticks(self.level.groups.find(id)?.blocks.grid(), id, ticks);
        Ok(())
    }

    /// A group's scheduled ticks and entities.
    pub fn attached(&self, id: GroupId) -> Option<&Attached> {
        self.features.attachments.of(id)
    }

    /// The blocks at the grid positions from `min` to `max`, both included, by ascending cell.
    /// The cost follows the box or the group, whichever is smaller.
    pub fn blocks_in(&self, id: GroupId, min: IVec3, max: IVec3) -> Result<Vec<FoundBlock>> {
        Ok(self.level.groups.find(id)?.blocks_in(min, max))
    }
}
