//! What resting groups keep off the world beneath them: sky light and rain.
//!
//! Each such group is seen from above as a height per column of the world. The heights of all
//! groups are merged, so two that touch make one roof, and go to the host a [`ShadeTile`] at a time.

mod roof;
mod tile;

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec3, IVec2, IVec3};
use roof::Heights;
use rustc_hash::FxHashMap;
pub use tile::{DEEPEST_SHADE, OPEN, ShadeTile};

use crate::block::GridBox;
use crate::client::FactsTable;
use crate::collide::WorldBox;
use crate::grid::Grid;
use crate::limits::SHADED_CHUNKS_PER_CLIENT;
use crate::quota::Quota;
use crate::replica::{Replica, ReplicaGroup};
use crate::{GroupId, Pose, StateId};

/// A world cell is covered if a block is straight above this point of it. It is just off the
/// middle, where the faces of a group that stands half a block off would pass through it.
#[doc(hidden)]
pub const PROBE: DVec3 = DVec3::new(0.500_3, 0.500_1, 0.500_7);

/// The outcome of [`Client::update_shade`](crate::client::Client::update_shade).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShadeUpdate {
    /// Supply the facts of these states, and call again.
    Needs(Vec<StateId>),
    /// These chunks differ from the last update. Mostly there are none.
    Done(Vec<ShadeChange>),
}

/// A chunk whose cover has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShadeChange {
    /// The chunk's x and z.
    pub chunk: IVec2,
    /// Its cover now, if it has any.
    pub tile: Option<Box<ShadeTile>>,
    /// The lowest and the highest of the cells whose sky light has changed. It may reach far below
    /// the world.
    pub relit: Option<(IVec3, IVec3)>,
}

type Chunk = [i32; 2];

#[derive(Debug, Default)]
pub(crate) struct Shade {
    casters: FxHashMap<GroupId, Caster>,
    room: Quota<SHADED_CHUNKS_PER_CLIENT>,
    layers: FxHashMap<Chunk, BTreeMap<GroupId, Box<Heights>>>,
    /// Chunks whose layers have changed since the last update.
    changed: BTreeSet<Chunk>,
    /// What the host has.
    tiles: FxHashMap<Chunk, Box<ShadeTile>>,
}

/// A group that shades.
#[derive(Debug)]
struct Caster {
    pose: Pose,
    chunks: BTreeSet<Chunk>,
    /// The chunks under blocks that were edited since the last update.
    edited: BTreeSet<Chunk>,
}

impl Shade {
    pub(crate) fn edited(&mut self, group: GroupId, position: IVec3) {
        if let Some(caster) = self.casters.get_mut(&group) {
            let block = WorldBox::around(GridBox::of_cell(position), &caster.pose);
            caster.edited.extend(roof::chunks_under(block));
        }
    }

    pub(crate) fn forget(&mut self, group: GroupId) {
        self.room.release(group);
        for chunk in self.casters.remove(&group).into_iter().flat_map(|caster| caster.chunks) {
            self.set_layer(chunk, group, None);
        }
    }

    pub(crate) fn update(&mut self, replica: &Replica, facts: &FactsTable) -> ShadeUpdate {
        let mut missing = BTreeSet::new();
        for (id, group) in replica.groups() {
            if !group.is_at_rest() || replica.is_lifted(id) {
                self.forget(id);
            } else if self.casters.get(&id).is_none_or(|caster| !caster.edited.is_empty()) {
                if !self.room.claim(id, max_chunks_under(group)) {
                    self.forget(id);
                    continue;
                }
                let states = group.grid().bricks().iter().flat_map(|brick| brick.palette());
                missing.extend(states.filter(|&&state| facts.get(state).is_none()));
                if missing.is_empty() {
                    self.cast(id, group.grid(), group.render_pose(1.0), facts);
                }
            }
        }
        if missing.is_empty() {
            ShadeUpdate::Done(self.retile())
        } else {
            ShadeUpdate::Needs(missing.into_iter().collect())
        }
    }

    /// Measures a whole group that has come to rest, or the edited chunks of one that was at rest.
    fn cast(&mut self, id: GroupId, grid: &Grid, pose: Pose, facts: &FactsTable) {
        let (pose, mut chunks, edited) = match self.casters.remove(&id) {
            Some(Caster { pose, chunks, edited }) => (pose, chunks, Some(edited)),
            None => (pose, BTreeSet::new(), None),
        };
        let is_wanted = |chunk: Chunk| edited.as_ref().is_none_or(|only| only.contains(&chunk));
        let measured = roof::measure(grid, &pose, |state| facts.dims_sky(state), is_wanted);
        for chunk in chunks.extract_if(.., |&chunk| is_wanted(chunk)) {
            self.set_layer(chunk, id, None);
        }
        for (chunk, heights) in measured {
            chunks.insert(chunk);
            self.set_layer(chunk, id, Some(heights));
        }
        self.casters.insert(id, Caster { pose, chunks, edited: BTreeSet::new() });
    }

    fn set_layer(&mut self, chunk: Chunk, group: GroupId, heights: Option<Box<Heights>>) {
        let layers = self.layers.entry(chunk).or_default();
        match heights {
            Some(heights) => layers.insert(group, heights),
            None => layers.remove(&group),
        };
        if layers.is_empty() {
            self.layers.remove(&chunk);
        }
        self.changed.insert(chunk);
    }

    /// Light comes in from the side, so a change also reaches the chunks around it.
    fn retile(&mut self) -> Vec<ShadeChange> {
        let changed = std::mem::take(&mut self.changed);
        let stale: BTreeSet<_> = changed.into_iter().flat_map(tile::around).collect();
        let mut merged = FxHashMap::default();
        for chunk in stale.iter().copied().flat_map(tile::around) {
            if let Some(layers) = self.layers.get(&chunk) {
                merged.entry(chunk).or_insert_with(|| Heights::highest(layers.values()));
            }
        }
        let change = |chunk: Chunk| {
            let tile = ShadeTile::new(chunk, &merged);
            let old = match &tile {
                Some(tile) => self.tiles.insert(chunk, tile.clone()),
                None => self.tiles.remove(&chunk),
            };
            (old != tile).then(|| {
                let relit = tile::relit(chunk, old.as_deref(), tile.as_deref());
                ShadeChange { chunk: chunk.into(), tile, relit }
            })
        };
        stale.into_iter().filter_map(change).collect()
    }
}

/// However it is turned. A brick is above four at most.
fn max_chunks_under(group: &ReplicaGroup) -> usize {
    let across = group.bounds().map_or(0.0, |bounds| bounds.min.distance(bounds.max));
    ((across / 16.0).ceil() as usize + 1).pow(2).min(4 * group.grid().bricks().len())
}
