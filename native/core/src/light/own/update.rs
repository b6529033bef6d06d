//! Takes own light through the stages of an update, a few nodes at a time.

use std::ops::Range;

use fixedbitset::FixedBitSet;
use glam::{IVec3, Vec3};

use super::flood::Flood;
use super::space::OUTSIDE;
use super::{Optics, OwnLight, cells};
use crate::grid::Grid;
use crate::workers::Workers;
use crate::{Direction, cpu};

/// The grid axis that counts as up stays until it leans by more than 60°.
const LEAST_UPRIGHT: f32 = 0.5;
/// What it counts for to add, shape or pack a node, where flooding it at one level is one step.
const STEPS_PER_NODE: usize = 4;
/// Fewer nodes than this are not worth waking a thread for.
const NODES_PER_THREAD: usize = 64;
const WHOLE_NODE: (IVec3, IVec3) = (IVec3::ZERO, IVec3::splat(7));

/// How far an update has got, and what is left of that stage. Any can stop after any node.
#[derive(Debug)]
pub(super) enum Stage {
    Done,
    Covering {
        positions: Vec<IVec3>,
        slots: Vec<usize>,
        up: Direction,
    },
    /// The nodes, ascending, and how many are done.
    Shaping(Vec<usize>, usize),
    /// The same.
    Tracing(Vec<usize>, usize),
    Flooding,
    /// The same.
    Packing(Vec<usize>, usize),
}

/// What an update works from.
pub(crate) struct Input<'a> {
    pub(crate) grid: &'a Grid,
    /// By slot.
    pub(crate) optics: &'a [Optics],
    pub(crate) fires: &'a [IVec3],
    /// In the grid's frame.
    pub(crate) world_up: Vec3,
    pub(crate) workers: &'a Workers,
    /// How many steps to take between two looks at the time.
    pub(crate) batch: usize,
}

impl OwnLight {
    /// Works for as long as `has_time`, and returns whether all is current. It takes from `edited` the
    /// slots whose optics are new, and calls `changed` with the lowest and highest cell of each box
    /// whose light is different.
    pub(crate) fn update(
        &mut self,
        input: &Input,
        edited: &mut FixedBitSet,
        mut has_time: impl FnMut() -> bool,
        mut changed: impl FnMut(IVec3, IVec3),
    ) -> bool {
        let mut steps = input.batch;
        // Edits wait for an update that is under way, so that a stream of them cannot hold it up.
        while !matches!(self.stage, Stage::Done) || self.begin(input, edited) {
            if steps < STEPS_PER_NODE {
                if !has_time() {
                    return false;
                }
                steps = input.batch;
            }
            let stage = std::mem::replace(&mut self.stage, Stage::Done);
            self.stage = self.advance(stage, input, &mut steps, &mut changed);
        }
        true
    }

    /// Returns whether there is anything to do.
    fn begin(&mut self, input: &Input, edited: &mut FixedBitSet) -> bool {
        let stays = |up: &Direction| up.normal().dot(input.world_up) >= LEAST_UPRIGHT;
        // Starting from upright shades a heeling ship alike for old and new viewers.
        let last = self.space.up().unwrap_or(Direction::Up);
        let up = Some(last).filter(stays).unwrap_or_else(|| Direction::nearest(input.world_up));
        if edited.is_clear() && Some(up) == self.space.up() && self.fires == input.fires {
            return false;
        }
        input.fires.clone_into(&mut self.fires);
        let slots = Vec::from_iter(edited.ones());
        edited.clear();
        self.stage = Stage::Covering { positions: self.space.cover(input.grid, &slots), slots, up };
        true
    }

    /// Takes at most `steps` of a stage, and returns what is to do next.
    fn advance(
        &mut self,
        stage: Stage,
        input: &Input,
        steps: &mut usize,
        changed: &mut dyn FnMut(IVec3, IVec3),
    ) -> Stage {
        let mut afford = |left: usize| {
            let count = left.min(*steps / STEPS_PER_NODE);
            *steps -= count * STEPS_PER_NODE;
            count
        };
        match stage {
            Stage::Covering { positions, slots, up } if positions.is_empty() => {
                Stage::Shaping(self.find_touched(input.grid, &slots, up), 0)
            }
            Stage::Covering { mut positions, slots, up } => {
                let rest = positions.len() - afford(positions.len());
                positions.drain(rest..).rev().for_each(|position| self.space.add(position));
                Stage::Covering { positions, slots, up }
            }
            Stage::Shaping(nodes, done) => {
                let end = done + afford(nodes.len() - done);
                self.shape(&nodes[done..end], input.optics);
                if end < nodes.len() {
                    Stage::Shaping(nodes, end)
                } else {
                    Stage::Tracing(nodes, 0)
                }
            }
            Stage::Tracing(nodes, done) => {
                let end = done + afford(nodes.len() - done);
                self.trace(&nodes, done..end);
                if end < nodes.len() {
                    return Stage::Tracing(nodes, end);
                }
                let Self { floods, space, touched, is_afresh, .. } = self;
                floods.iter_mut().for_each(|it| it.start(space, input.optics, touched, *is_afresh));
                Stage::Flooding
            }
            Stage::Flooding if self.flood(input) => {
                self.floods.iter_mut().for_each(|flood| flood.drain_changed(&mut self.touched));
                self.touched.remove(OUTSIDE);
                Stage::Packing(self.touched.ones().collect(), 0)
            }
            Stage::Flooding => {
                *steps = 0;
                Stage::Flooding
            }
            Stage::Packing(nodes, done) => {
                let end = done + afford(nodes.len() - done);
                self.pack(&nodes[done..end], input, changed);
                if end < nodes.len() { Stage::Packing(nodes, end) } else { Stage::Done }
            }
            Stage::Done => Stage::Done,
        }
    }

    /// Notes the new nodes and those of `slots`. Returns them with their neighbours.
    fn find_touched(&mut self, grid: &Grid, slots: &[usize], up: Direction) -> Vec<usize> {
        let (known, count) = (self.packed.len(), self.space.nodes().len());
        self.packed.resize(count, None);
        if known == 0 {
            self.cells.reserve_exact(count);
        }
        self.is_afresh = self.space.set_up(up);
        self.touched = FixedBitSet::with_capacity(count);
        self.touched.insert_range(if self.is_afresh { 0 } else { known }..);
        self.touched.extend(slots.iter().filter_map(|&slot| self.space.seat(grid, slot)));
        self.space.set_flames(&self.fires, &mut self.touched);
        let mut near = self.touched.clone();
        if !self.is_afresh {
            let next = self.touched.ones().flat_map(|index| self.space.nodes()[index].neighbours);
            near.extend(next.map(|index| index as usize));
        }
        near.remove(OUTSIDE);
        near.ones().collect()
    }

    fn shape(&mut self, nodes: &[usize], optics: &[Optics]) {
        cpu::fastest(
            #[inline(always)]
            |_| {
                for &index in nodes {
                    if self.space.shape(index, optics) {
                        self.touched.insert(index);
                    }
                }
            },
        );
    }

    fn trace(&mut self, nodes: &[usize], ranks: Range<usize>) {
        Direction::for_each(
            #[inline(always)]
            |side| {
                for rank in ranks.clone() {
                    // Nodes are mostly in rising order, so this visits each after those it looks through.
                    let rank = if side.is_positive() { nodes.len() - 1 - rank } else { rank };
                    self.space.trace(nodes[rank], side, &mut self.touched);
                }
            },
        );
    }

    /// Does a batch of each channel. Returns whether all have finished.
    fn flood(&mut self, input: &Input) -> bool {
        let together = if self.touched.count_ones(..) < NODES_PER_THREAD { 3 } else { 1 };
        input.workers.for_each(&mut Vec::new(), &mut self.floods, together, |(), flood| {
            cpu::fastest(
                #[inline(always)]
                |avx2| flood.run(&self.space, input.optics, input.batch, avx2),
            );
        });
        self.floods.iter().all(Flood::is_finished)
    }

    fn pack(&mut self, nodes: &[usize], input: &Input, changed: &mut dyn FnMut(IVec3, IVec3)) {
        let [block, sky, exposure] = &self.floods;
        cpu::fastest(
            #[inline(always)]
            |_| {
                for &index in nodes {
                    let (node, packed) = (&self.space.nodes()[index], &mut self.packed[index]);
                    let beneath = self.space.beneath(node);
                    let is_air = packed.is_none() && !node.has_brick() && beneath.is_empty();
                    if is_air && self.floods.iter().all(|flood| flood.is_open_air(index)) {
                        continue;
                    }
                    let levels =
                        [*block.levels(index), *sky.levels(index), *exposure.levels(index)];
                    let new = cells::pack(levels, node.optics(input.optics), beneath);
                    let difference = if let Some(at) = *packed {
                        let old = &mut self.cells[at as usize];
                        cells::difference(old, &new).inspect(|_| *old = new)
                    } else {
                        *packed = Some(self.cells.len() as u32);
                        self.cells.push(new);
                        Some(WHOLE_NODE)
                    };
                    if let Some((min, max)) = difference {
                        changed(node.position * 8 + min, node.position * 8 + max);
                    }
                }
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::StateId;
    use crate::block::Kind;
    use crate::grid::{Block, Mask, positions};

    #[test]
    fn with_no_time_each_call_takes_a_few_nodes_and_edits_meanwhile_end_in_the_same_light() {
        let block = Block { state: StateId(0), kind: Kind::Solid };
        let corners = positions(IVec3::ZERO, IVec3::splat(3)).map(|brick| (brick * 8, block));
        let grid = Grid::from_blocks(corners).unwrap();
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let mut random = || {
            let mut mask =
                |n| Mask([(); 8].map(|()| (0..n).fold(!0, |m, _| m & rng.random::<u64>())));
            let (opaque, closed) = (mask(2), [3; 6].map(&mut mask));
            let lamps = vec![(14, mask(9)), (5, mask(7))];
            Optics { opaque, dims: opaque | mask(4), darkens: opaque, closed, lamps }
        };
        let mut optics = Vec::from_iter((0..64).map(|_| random()));
        let (workers, all) = (&Workers::default(), FixedBitSet::from_iter(0..64));
        let update = |light: &mut OwnLight, optics: &[Optics], edited: &mut FixedBitSet, batch| {
            let (input, mut packed) =
                (Input { grid: &grid, optics, fires: &[], world_up: Vec3::Y, workers, batch }, 0);
            (light.update(&input, edited, || batch > 40, |_, _| packed += 1), packed)
        };

        let (mut light, mut edited) = (OwnLight::default(), all.clone());
        for call in 0.. {
            let nodes = light.space.nodes().len();
            let (is_done, packed) = update(&mut light, &optics, &mut edited, 40);
            assert!(packed <= 10 && light.space.nodes().len() <= nodes + 11, "call {call}");
            if call < 600 && call % 7 == 0 {
                optics[call % 64] = random();
                edited.insert(call % 64);
            } else if is_done && call >= 600 {
                break;
            }
        }
        let mut fresh = OwnLight::default();
        assert!(update(&mut fresh, &optics, &mut all.clone(), 1 << 20).0);
        assert!((0..fresh.packed.len()).all(|index| light.cells(index) == fresh.cells(index)));
    }
}
