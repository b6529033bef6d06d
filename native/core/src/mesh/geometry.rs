//! The part of a group's mesh that only edits change.

use std::sync::atomic::{AtomicUsize, Ordering};

use fixedbitset::FixedBitSet;
use glam::{IVec3, Vec3};
use rustc_hash::FxHashMap;

use super::brick::BrickMesh;
use super::builder::{Job, Style};
use super::layout::Layout;
use super::neighbourhood::Neighbourhood;
use super::occluders::Occluders;
use super::pace::{BRICKS_PER_CHUNK, Pace};
use super::revision::Revision;
use super::tints::Tints;
use super::{Format, Mesher, traits};
use crate::grid::{Grid, Mask, place_of, positions};
use crate::light::own::{Input, Optics, OwnLight};
use crate::workers::choose;
use crate::{CellId, Direction, cpu, limits};

/// So many steps of a flood, in each of its channels, take about as long as building a brick.
const FLOOD_STEPS_PER_BRICK: usize = 192;

#[derive(Debug, Default)]
pub(super) struct Geometry {
    occluders: Vec<Occluders>,
    optics: Vec<Optics>,
    pub(super) own_light: OwnLight,
    pub(super) bricks: Vec<BrickMesh>,
    pub(super) layout: Layout,
    /// What the bricks are built for.
    pub(super) format: Format,
    /// Changes when quads come, go or move in the buffer.
    pub(super) revision: Revision,
    /// Bricks whose own blocks have changed.
    unclassified: FixedBitSet,
    /// Bricks with a changed block in or beside them.
    reshaped: FixedBitSet,
    /// Bricks whose optics the own light has yet to take in.
    unflooded: FixedBitSet,
    /// Bricks whose quads may have changed.
    unbuilt: FixedBitSet,
    /// The blocks near a change of own light, by slot.
    unlit: FxHashMap<usize, Mask>,
    /// Bricks that have kept their quads, but not their own light.
    pub(super) relit: FixedBitSet,
    /// Bricks whose quads are not in the buffer.
    pub(super) unwritten: FixedBitSet,
    /// Bricks for which the processor reads the world's light.
    pub(super) sampling: FixedBitSet,
}

impl Geometry {
    pub(super) fn is_built(&self) -> bool {
        self.unbuilt.is_clear() && self.unlit.is_empty()
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.layout.quads() > limits::QUADS_PER_GROUP
    }

    /// Builds every brick again, for a buffer of another kind.
    pub(super) fn change_format(&mut self, format: Format) {
        self.format = format;
        self.layout.expect(None);
        self.unbuilt.insert_range(..);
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
            let wet = self.occluders[slot].with(traits::WET) & cells;
            self.unbuilt.extend((!wet.is_empty()).then_some(slot));
        });
    }

    /// Whether a block has gone from `position` that cannot have hidden the face of the `neighbour`
    /// on that `side`.
    fn keeps_face(&self, grid: &Grid, position: IVec3, side: Direction, neighbour: CellId) -> bool {
        let Some(slot) = grid.slot(position >> 3) else { return false };
        let (gone, place) = (&self.occluders[slot], place_of(position));
        let (other, brick) = (&self.occluders[neighbour.slot()], &grid.bricks()[neighbour.slot()]);
        let has = |mask: Mask| mask.get(neighbour.place());
        let may_have_hidden = gone.full(side).get(place)
            || gone.with(traits::PARTIAL).get(place) && has(other.with(traits::PARTIAL))
            || has(other.with(traits::SKIPPING) | brick.weighs() & !brick.collides());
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
        let Mesher { looks, workers, needs, .. } = mesher;
        let mut slots: Vec<_> = self.unclassified.ones().collect();
        let mut tinted = Vec::<Vec<u32>>::new();
        pace.in_batches(&mut slots, |slots| {
            let chosen = choose(&mut self.occluders, slots);
            let mut jobs: Vec<_> = chosen.map(|(slot, it)| (slot, it, false)).collect();
            workers.for_each(&mut tinted, &mut jobs, 4 * BRICKS_PER_CHUNK, |tinted, job| {
                job.2 = cpu::fastest(
                    #[inline(always)]
                    |_| job.1.read(&grid.bricks()[job.0], looks, tinted),
                );
            });
            for (slot, _, is_known) in jobs {
                self.unclassified.set(slot, !is_known);
                if !is_known {
                    let states = grid.bricks()[slot].palette().iter();
                    needs.states.extend(states.filter(|&&state| looks.find(state).is_none()));
                }
            }
        });
        let mut tinted = tinted.concat();
        // Which state is asked for a shared tint must not depend on the threads.
        tinted.sort_unstable();
        tinted.into_iter().for_each(|index| tints.include(looks.look(index)));
        self.unclassified.is_clear()
    }

    /// Brings the group's own light up to date. Returns whether it has finished.
    pub(super) fn flood(
        &mut self,
        grid: &Grid,
        fires: &[IVec3],
        world_up: Vec3,
        mesher: &mut Mesher,
        pace: &mut Pace,
    ) -> bool {
        let Mesher { looks, workers, builders, .. } = mesher;
        let mut slots: Vec<_> = self.reshaped.ones().collect();
        let mut batches: Vec<_> = slots.chunks_mut(8).collect();
        let done = pace.in_batches(&mut batches, |batches| {
            let slots = batches.concat();
            let mut jobs: Vec<_> = choose(&mut self.optics, &slots).collect();
            workers.for_each(builders, &mut jobs, 4 * BRICKS_PER_CHUNK, |builder, (slot, out)| {
                builder.pairs.keep_to(looks);
                let around = Neighbourhood::new(grid, &self.occluders, looks, *slot);
                **out = cpu::fastest(
                    #[inline(always)]
                    |_| around.optics(&mut builder.pairs),
                );
            });
            slots.iter().for_each(|&slot| self.reshaped.remove(slot));
            self.unflooded.extend(slots);
        });
        if done < batches.len() {
            return false;
        }
        let is_all_unbuilt = self.unbuilt.is_full();
        let batch = pace.batch / workers.size() * FLOOD_STEPS_PER_BRICK;
        self.own_light.update(
            &Input { grid, optics: &self.optics, fires, world_up, workers, batch },
            &mut self.unflooded,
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
        let style = Style { culls_inner_soft, format: self.format };
        let mut slots: Vec<_> = self.unbuilt.ones().collect();
        self.unlit.retain(|&slot, _| !self.unbuilt.contains(slot));
        slots.extend(self.unlit.keys());
        pace.put_nearest_first(&mut slots, grid);
        pace.in_batches(&mut slots, |slots| {
            let take = |&slot: &usize| Job {
                slot,
                mesh: std::mem::take(&mut self.bricks[slot]),
                ..Job::default()
            };
            let mut jobs: Vec<_> = slots.iter().map(take).collect();
            let Mesher { workers, builders, looks, .. } = &mut *mesher;
            let quads = AtomicUsize::new(self.layout.quads());
            workers.for_each(builders, &mut jobs, BRICKS_PER_CHUNK, |builder, job| {
                if let Some(&cells) = self.unlit.get(&job.slot) {
                    let position = grid.bricks()[job.slot].position();
                    return builder.relight(job, position, cells, looks, &self.own_light);
                }
                // Past the limit, only what may shrink is built.
                let old = job.mesh.quads.len();
                if old > 0 || quads.load(Ordering::Relaxed) <= limits::QUADS_PER_GROUP {
                    let around = Neighbourhood::new(grid, &self.occluders, looks, job.slot);
                    builder.build(job, &around, &self.own_light, style);
                    quads.fetch_add(job.mesh.quads.len().wrapping_sub(old), Ordering::Relaxed);
                }
            });
            for Job { slot, mesh, counts, unknown_pairs } in jobs {
                self.relit.set(slot, !mesh.relit.is_empty());
                self.sampling.set(slot, mesh.point_bounds.is_some());
                self.bricks[slot] = mesh;
                self.unlit.remove(&slot);
                if let Some(counts) = counts {
                    self.layout.resize(&mut self.bricks[slot].segments, counts);
                    self.unwritten.insert(slot);
                    self.revision = Revision::default();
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
            self.occluders.resize_with(count, || Occluders::EMPTY);
            self.optics.resize_with(count, Optics::default);
            let Self { unwritten, relit, sampling, unflooded, .. } = self;
            [unwritten, relit, sampling, unflooded].into_iter().for_each(|set| set.grow(count));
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
