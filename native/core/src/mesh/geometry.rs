//! The part of a group's mesh that only edits change.

use fixedbitset::FixedBitSet;
use glam::{IVec3, Vec3};

use super::Workshop;
use super::brick::BrickMesh;
use super::builder::Job;
use super::cull::Occluders;
use super::layout::Layout;
use super::neighbourhood::Neighbourhood;
use super::pace::{BRICKS_PER_CHUNK, Pace};
use super::tints::Tints;
use crate::grid::Grid;
use crate::light::own::{Optics, OwnLight};
use crate::{StateId, limits};

#[derive(Debug, Default)]
pub(super) struct Geometry {
    occluders: Vec<Occluders>,
    optics: Vec<Optics>,
    own_light: OwnLight,
    pub(super) bricks: Vec<BrickMesh>,
    pub(super) layout: Layout,
    /// Bricks whose own blocks have changed.
    unclassified: FixedBitSet,
    /// Bricks with a changed block in or beside them.
    reshaped: FixedBitSet,
    /// Bricks with a changed block or changed own light in or near them.
    unbuilt: FixedBitSet,
    /// Bricks whose quads are not in the buffer.
    pub(super) unwritten: FixedBitSet,
}

impl Geometry {
    pub(super) fn is_built(&self) -> bool {
        self.unbuilt.is_clear()
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.layout.quads() > limits::QUADS_PER_GROUP
    }

    pub(super) fn edited(&mut self, grid: &Grid, position: IVec3) {
        self.include_new_bricks(grid);
        self.unclassified.extend(grid.slot(position >> 3));
        for axis in IVec3::AXES {
            mark(&mut self.reshaped, grid, position - axis, position);
            // Smooth light looks one cell to each side of a block, and two ahead of it.
            mark(&mut self.unbuilt, grid, position - 1 - axis, position + 1 + axis);
        }
    }

    /// Finds what the blocks of changed bricks hide. Returns whether that is known of all.
    pub(super) fn classify(
        &mut self,
        grid: &Grid,
        tints: &mut Tints,
        shop: &mut Workshop,
        pace: &mut Pace,
    ) -> bool {
        self.include_new_bricks(grid);
        let looks = &shop.looks;
        let mut slots: Vec<_> = self.unclassified.ones().collect();
        // All at once, so that the host is asked once.
        let states = slots.iter().flat_map(|&slot| grid.bricks()[slot].palette());
        shop.needs.states.extend(states.filter(|&&state: &&StateId| looks.index(state).is_none()));
        if !shop.needs.is_empty() {
            return false;
        }
        pace.in_batches(&mut slots, |slots| {
            let mut jobs: Vec<_> = slots.iter().map(|&slot| (slot, None)).collect();
            shop.crew.for_each(
                &mut Vec::new(),
                &mut jobs,
                BRICKS_PER_CHUNK,
                |(), (slot, result)| {
                    *result = Occluders::of(&grid.bricks()[*slot], looks);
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
        shop: &Workshop,
        pace: &mut Pace,
    ) -> bool {
        if !self.reshaped.is_clear() {
            let is_reshaped = |(slot, _): &(usize, _)| self.reshaped.contains(*slot);
            let mut jobs: Vec<_> = self.optics.iter_mut().enumerate().filter(is_reshaped).collect();
            shop.crew.for_each(
                &mut Vec::new(),
                &mut jobs,
                4 * BRICKS_PER_CHUNK,
                |(), (slot, optics)| {
                    **optics =
                        Neighbourhood::new(grid, &self.occluders, &shop.looks, *slot).optics();
                },
            );
        }
        self.own_light.reshape(grid, &self.optics, &self.reshaped, world_up);
        self.reshaped.clear();
        let is_all_unbuilt = self.unbuilt.is_full();
        self.own_light.flood(
            &self.optics,
            &shop.crew,
            || pace.has_time(),
            |min, max| {
                if !is_all_unbuilt {
                    mark(&mut self.unbuilt, grid, min - 1, max + 1);
                }
            },
        )
    }

    /// Builds bricks while there is time. Those with unknown pairs of states stay unbuilt.
    pub(super) fn build(
        &mut self,
        grid: &Grid,
        culls_inner_soft: bool,
        shop: &mut Workshop,
        pace: &mut Pace,
    ) {
        let mut slots: Vec<_> = self.unbuilt.ones().collect();
        pace.put_nearest_first(&mut slots, grid);
        pace.in_batches(&mut slots, |slots| {
            // Past the limit, only what may shrink is built.
            let is_too_large = self.is_too_large();
            let take = |&slot: &usize| {
                let mesh = Some(&mut self.bricks[slot])
                    .filter(|mesh| !(is_too_large && mesh.quads.is_empty()))?;
                Some(Job { slot, mesh: std::mem::take(mesh), ..Job::default() })
            };
            let mut jobs: Vec<_> = slots.iter().filter_map(take).collect();
            shop.crew.for_each(&mut shop.builders, &mut jobs, BRICKS_PER_CHUNK, |builder, job| {
                let around = Neighbourhood::new(grid, &self.occluders, &shop.looks, job.slot);
                builder.build(job, &around, &self.own_light, culls_inner_soft);
            });
            for Job { slot, mut mesh, counts, unknown_pairs } in jobs {
                self.layout.resize(&mut mesh.segments, counts);
                self.bricks[slot] = mesh;
                self.unwritten.insert(slot);
                self.unbuilt.set(slot, !unknown_pairs.is_empty());
                shop.needs.state_pairs.extend(unknown_pairs);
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
            for set in [&mut self.unclassified, &mut self.reshaped, &mut self.unbuilt] {
                set.grow(count);
                set.insert_range(known..);
            }
        }
    }
}

/// Adds the bricks that hold any cell from `min` to `max`.
fn mark(slots: &mut FixedBitSet, grid: &Grid, min: IVec3, max: IVec3) {
    let (min, max): (IVec3, IVec3) = (min >> 3, max >> 3);
    for y in min.y..=max.y {
        for z in min.z..=max.z {
            slots.extend((min.x..=max.x).filter_map(|x| grid.slot(IVec3::new(x, y, z))));
        }
    }
}
