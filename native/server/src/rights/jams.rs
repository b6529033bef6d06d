//! Blocks of the world that have been put inside parked groups. Contacts would squeeze those out,
//! and so block by block to anywhere.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec3;
use zarith_core::bytes::Put;
use zarith_core::limits::BLOCKS_PER_GROUP;

use crate::block::positions;
use crate::level::feature::*;

const JAMS: [u8; 4] = *b"JAMS";
/// A group that only rests on a block reaches less far into it.
const INSET: f64 = 0.05;

#[derive(Debug, Default)]
pub(super) struct Jams(BTreeMap<GroupId, BTreeSet<[i32; 3]>>);

impl Jams {
    pub(super) fn add(&mut self, level: &Level, id: GroupId, cell: IVec3) {
        if reaches_into(level, id, cell) {
            self.0.entry(id).or_default().insert(cell.to_array());
        }
    }

    pub(super) fn clear_cell(&mut self, cell: IVec3) {
        self.0.values_mut().for_each(|cells| _ = cells.remove(&cell.to_array()));
    }

    pub(super) fn forget(&mut self, id: GroupId) {
        self.0.remove(&id);
    }

    /// Forgets the groups that are free again, and returns the others.
    pub(super) fn jammed(&mut self, level: &Level) -> Vec<GroupId> {
        self.0.retain(|&id, cells| cells.iter().any(|&cell| reaches_into(level, id, cell.into())));
        self.0.keys().copied().collect()
    }

    pub(super) fn save(&self, id: GroupId, save: &mut Saving) {
        if let Some(cells) = self.0.get(&id) {
            let out = save.section(JAMS);
            out.put_count(cells.len().min(BLOCKS_PER_GROUP));
            let parts = cells.iter().take(BLOCKS_PER_GROUP).flatten();
            parts.for_each(|&part| out.put_i32(part));
        }
    }

    pub(super) fn load(&mut self, id: GroupId, save: &mut Loading) -> Result {
        let cells = save.take(JAMS, |input| {
            input.list(BLOCKS_PER_GROUP, "jam count", |input| {
                Ok([input.i32("jam")?, input.i32("jam")?, input.i32("jam")?])
            })
        })?;
        self.0.extend(cells.map(|cells| (id, cells.into_iter().collect())));
        Ok(())
    }
}

fn reaches_into(level: &Level, id: GroupId, cell: IVec3) -> bool {
    let Some(group) = level.groups.get(id) else { return false };
    let (pose, grid) = (group.motion.pose(), group.blocks.grid());
    positions(IVec3::ZERO, IVec3::splat(2)).any(|step| {
        let point = pose.to_local(cell.as_dvec3() + INSET + step.as_dvec3() * (0.5 - INSET));
        let block = grid.block_at(point.floor().as_ivec3());
        block.is_some_and(|block| !level.groups.facts.material(block.state).boxes.is_empty())
    })
}
