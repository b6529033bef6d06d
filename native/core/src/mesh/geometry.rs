//! The part of a group's mesh that only edits change.

use fixedbitset::FixedBitSet;
use glam::{IVec3, Vec3};
use rustc_hash::FxHashMap;

use super::Mesher;
use super::brick::BrickMesh;
use super::builder::Job;
use super::cull::Occluders;
use super::layout::Layout;
use super::neighbourhood::Neighbourhood;
use super::pace::{BRICKS_PER_CHUNK, Pace};
use super::tints::Tints;
use crate::grid::{Grid, Mask, place_of, positions};
use crate::light::own::{Optics, OwnLight};
use crate::{CellId, Direction, StateId, cpu, limits};

#[derive(Debug, Default)]
pub(super) struct Geometry {
    occluders: Vec<Occluders>,
    optics: Vec<Optics>,
    pub(super) own_light: OwnLight,
    pub(super) bricks: Vec<BrickMesh>,
    pub(super) layout: Layout,
    /// Bricks whose own blocks have changed.
    unclassified: FixedBitSet,
    /// Bricks with a changed block in or beside them.
    reshaped: FixedBitSet,
    /// Bricks whose quads may have changed.
    unbuilt: FixedBitSet,
    /// The blocks near a change of own light, by slot.
    unlit: FxHashMap<usize, Mask>,
    /// Bricks that have kept their quads, but not their own light.
    pub(super) relit: FixedBitSet,
    /// Bricks whose quads are not in the buffer.
    pub(super) unwritten: FixedBitSet,
}

impl Geometry {
    pub(super) fn is_built(&self) -> bool {
        self.unbuilt.is_clear() && self.unlit.is_empty()
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.layout.quads() > limits::QUADS_PER_GROUP
    }

    pub(super) fn edited(&mut self, grid: &Grid, position: IVec3) {
        self.include_new_bricks(grid);
        for set in [&mut self.unclassified, &mut self.reshaped, &mut self.unbuilt] {
            set.extend(grid.slot(position >> 3));
        }
        for side in Direction::ALL {
            let Some(cell) = grid.cell_at(position + side.offset()) else { continue };
            self.reshaped.insert(cell.slot());
            if !self.keeps_face(grid, position, side, cell) {
                self.unbuilt.insert(cell.slot());
            }
        }
        // A fluid's surface depends on the cells diagonally beside it too.
        for_each_brick(grid, position - 1, position + 1, |slot, cells| {
            self.unbuilt.extend((!(self.occluders[slot].wet & cells).is_empty()).then_some(slot));
        });
    }

    /// Whether a block has gone from `position` that cannot have hidden the face of the `neighbour`
    /// on that `side`.
    fn keeps_face(&self, grid: &Grid, position: IVec3, side: Direction, neighbour: CellId) -> bool {
        let Some(slot) = grid.slot(position >> 3) else { return false };
        let (gone, place) = (&self.occluders[slot], place_of(position));
        let (other, brick) = (&self.occluders[neighbour.slot()], &grid.bricks()[neighbour.slot()]);
        let has = |mask: Mask| mask.get(neighbour.place());
        let may_have_hidden = gone.full[side.index()].get(place)
            || gone.partial.get(place) && has(other.partial)
            || has(other.skipping | brick.weighs() & !brick.collides());
        grid.cell_at(position).is_none() && !may_have_hidden
    }

    /// Finds what the blocks of changed bricks hide. Returns whether that is known of all.
    pub(super) fn classify(
        &mut self,
        grid: &Grid,
        tints: &mut Tints,
        mesher: &mut Mesher,
        pace: &mut Pace,
    ) -> bool {
        self.include_new_bricks(grid);
        let looks = &mesher.looks;
        let mut slots: Vec<_> = self.unclassified.ones().collect();
        // All at once, so that the host is asked once.
        let states = slots.iter().flat_map(|&slot| grid.bricks()[slot].palette());
        let is_unknown = |&&state: &&StateId| looks.index(state).is_none();
        mesher.needs.states.extend(states.filter(is_unknown));
        if !mesher.needs.is_empty() {
            return false;
        }
        pace.in_batches(&mut slots, |slots| {
            let mut jobs: Vec<_> = slots.iter().map(|&slot| (slot, None)).collect();
            mesher.workers.for_each(
                &mut Vec::new(),
                &mut jobs,
                BRICKS_PER_CHUNK,
                |(), (slot, result)| {
                    *result = cpu::fastest(
                        #[inline(always)]
                        |_| Occluders::of(&grid.bricks()[*slot], looks),
                    );
                },
            );
            for (slot, occluders) in jobs {
                self.occluders[slot] = occluders.unwrap_or_default();
                self.occluders[slot]
                    .entries
                    .iter()
                    .for_each(|entry| tints.include(looks.look(entry.0)));
                self.unclassified.remove(slot);
            }
        });
        self.unclassified.is_clear()
    }

    /// Brings the group's own light up to date. Returns whether it has finished.
    pub(super) fn flood(
        &mut self,
        grid: &Grid,
        world_up: Vec3,
        mesher: &Mesher,
        pace: &mut Pace,
    ) -> bool {
        if !self.reshaped.is_clear() {
            let is_reshaped = |(slot, _): &(usize, _)| self.reshaped.contains(*slot);
            let mut jobs: Vec<_> = self.optics.iter_mut().enumerate().filter(is_reshaped).collect();
            mesher.workers.for_each(
                &mut Vec::new(),
                &mut jobs,
                4 * BRICKS_PER_CHUNK,
                |(), (slot, optics)| {
                    let occluders = &self.occluders[*slot];
                    **optics = occluders.optics(&mesher.looks);
                    if !occluders.partial.is_empty() {
                        Neighbourhood::new(grid, &self.occluders, &mesher.looks, *slot)
                            .close_gaps(optics);
                    }
                },
            );
        }
        self.own_light.reshape(grid, &self.optics, &self.reshaped, world_up);
        self.reshaped.clear();
        let is_all_unbuilt = self.unbuilt.is_full();
        self.own_light.flood(
            &self.optics,
            &mesher.workers,
            || pace.has_time(),
            |min, max| {
                if !is_all_unbuilt {
                    // Smooth light looks up to two cells from a block.
                    for_each_brick(grid, min - 2, max + 2, |slot, cells| {
                        let unlit = self.unlit.entry(slot).or_default();
                        *unlit = *unlit | cells;
                    });
                }
            },
        )
    }

    /// Builds bricks while there is time. Those with unknown pairs of states stay unbuilt.
    pub(super) fn build(
        &mut self,
        grid: &Grid,
        culls_inner_soft: bool,
        mesher: &mut Mesher,
        pace: &mut Pace,
    ) {
        let mut slots: Vec<_> = self.unbuilt.ones().collect();
        self.unlit.retain(|&slot, _| !self.unbuilt.contains(slot));
        slots.extend(self.unlit.keys());
        pace.put_nearest_first(&mut slots, grid);
        pace.in_batches(&mut slots, |slots| {
            // Past the limit, only what may shrink is built.
            let is_too_large = self.is_too_large();
            let take = |&slot: &usize| {
                let mesh = Some(&mut self.bricks[slot])
                    .filter(|mesh| !(is_too_large && mesh.strips.is_empty()))?;
                Some(Job { slot, mesh: std::mem::take(mesh), ..Job::default() })
            };
            let mut jobs: Vec<_> = slots.iter().filter_map(take).collect();
            let Mesher { workers, builders, looks, .. } = &mut *mesher;
            workers.for_each(builders, &mut jobs, BRICKS_PER_CHUNK, |builder, job| {
                if let Some(&cells) = self.unlit.get(&job.slot) {
                    let position = grid.bricks()[job.slot].position();
                    return builder.relight(job, position, cells, looks, &self.own_light);
                }
                let around = Neighbourhood::new(grid, &self.occluders, looks, job.slot);
                builder.build(job, &around, &self.own_light, culls_inner_soft);
            });
            for Job { slot, mesh, counts, unknown_pairs } in jobs {
                self.relit.set(slot, !mesh.relit.is_empty());
                self.bricks[slot] = mesh;
                if self.unlit.remove(&slot).is_none() {
                    self.layout.resize(&mut self.bricks[slot].segments, counts);
                    self.unwritten.insert(slot);
                    self.unbuilt.set(slot, !unknown_pairs.is_empty());
                    mesher.needs.state_pairs.extend(unknown_pairs);
                }
            }
        });
    }

    fn include_new_bricks(&mut self, grid: &Grid) {
        let (known, count) = (self.bricks.len(), grid.bricks().len());
        if count > known {
            self.bricks.resize_with(count, BrickMesh::default);
            self.occluders.resize_with(count, Occluders::default);
            self.optics.resize_with(count, Optics::default);
            self.unwritten.grow(count);
            self.relit.grow(count);
            for set in [&mut self.unclassified, &mut self.reshaped, &mut self.unbuilt] {
                set.grow(count);
                set.insert_range(known..);
            }
        }
    }
}

/// Visits the slot of each brick that the box from `min` to `max` reaches, with its cells in the box.
fn for_each_brick(grid: &Grid, min: IVec3, max: IVec3, mut visit: impl FnMut(usize, Mask)) {
    positions(min >> 3, max >> 3).for_each(|position| {
        if let Some(slot) = grid.slot(position) {
            visit(slot, Mask::between(min - position * 8, max - position * 8));
        }
    });
}
