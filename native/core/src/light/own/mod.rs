//! What a group does to its own light: its lamps light it, and its roof shades its rooms.
//!
//! Three channels are flooded through the grid as the game floods the world. *Block* light starts
//! at the group's lamps. *Sky* starts in cells that see out upward, and says how much of the world's
//! sky light gets in. *Exposure* starts in cells that see out along any axis, and caps the world's
//! block light, so that a torch outside does not shine through a wall.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod cells;
mod corners;
mod flood;
mod sight;
mod space;

use std::ops::Range;

pub(crate) use cells::{CellLight, PaddedCells};
pub(crate) use corners::{OwnCorners, OwnProbe};
use fixedbitset::FixedBitSet;
use flood::{Channel, Flood};
use glam::{IVec3, Vec3};
use space::{OUTSIDE, Space};

use crate::Direction;
use crate::cpu;
use crate::grid::{Grid, Mask};
use crate::workers::{Workers, choose};

/// The grid axis that counts as up stays until it leans by more than 60°.
const LEAST_UPRIGHT: f32 = 0.5;
/// What it counts for to add, shape or pack a node, where flooding it at one level is one step.
const STEPS_PER_NODE: usize = 4;
/// Fewer nodes than this are not worth waking a thread for.
const NODES_PER_CHUNK: usize = 64;
const WHOLE_NODE: (IVec3, IVec3) = (IVec3::ZERO, IVec3::splat(7));

/// What the live blocks of one brick do to light.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Optics {
    /// Light does not enter these.
    pub(crate) opaque: Mask,
    /// The sky is not seen through these.
    pub(crate) dims: Mask,
    pub(crate) darkens: Mask,
    /// Per side, cells where shapes let nothing through it, as under a slab.
    pub(crate) closed: [Mask; 6],
    pub(crate) lamps: Vec<(u8, Mask)>,
}

#[derive(Debug)]
pub(crate) struct OwnLight {
    space: Space,
    floods: [Flood; 3],
    /// By node. `None` for one that has always been open air.
    cells: Vec<Option<Box<cells::Cells>>>,
    stage: Stage,
    /// Nodes whose light may be out of date.
    touched: FixedBitSet,
    /// Whether that is so of all.
    is_afresh: bool,
}

/// How far an update has got, and what is left of that stage. Any can stop after any node.
#[derive(Debug)]
enum Stage {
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
    /// In the grid's frame.
    pub(crate) world_up: Vec3,
    pub(crate) workers: &'a Workers,
    /// How many steps to take between two looks at the time.
    pub(crate) batch: usize,
}

impl Default for OwnLight {
    fn default() -> Self {
        Self {
            space: Space::default(),
            floods: [Channel::Block, Channel::Sky, Channel::Exposure].map(Flood::new),
            cells: Vec::new(),
            stage: Stage::Done,
            touched: FixedBitSet::new(),
            is_afresh: false,
        }
    }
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

    pub(crate) fn at(&self, cell: IVec3) -> CellLight {
        let [x, y, z] = (cell & 7).to_array().map(|at| at as usize);
        CellLight::of(self.cells(self.space.index(cell >> 3))[x][y][z])
    }

    /// Copies out the light in and around the brick at `position`.
    pub(crate) fn copy_padded_cells(&self, position: IVec3, out: &mut PaddedCells) {
        let (middle, nodes) = (self.space.index(position), self.space.nodes());
        let go = |from: usize, axis: usize, step: i32| {
            let next = nodes[from].neighbours[Direction::along(axis, step > 0).index()];
            if step == 0 { from } else { next as usize }
        };
        out.copy(|step| self.cells(go(go(go(middle, 0, step.x), 1, step.y), 2, step.z)));
    }

    #[inline(always)]
    fn cells(&self, index: usize) -> &cells::Cells {
        self.cells.get(index).and_then(Option::as_deref).unwrap_or(&cells::OPEN_AIR)
    }

    /// Returns whether there is anything to do.
    fn begin(&mut self, input: &Input, edited: &mut FixedBitSet) -> bool {
        let stays = |up: &Direction| up.normal().dot(input.world_up) >= LEAST_UPRIGHT;
        // Starting from upright shades a heeling ship alike for old and new viewers.
        let last = self.space.up().unwrap_or(Direction::Up);
        let up = Some(last).filter(stays).unwrap_or_else(|| Direction::nearest(input.world_up));
        if edited.is_clear() && Some(up) == self.space.up() {
            return false;
        }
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
        let (known, count) = (self.cells.len(), self.space.nodes().len());
        self.cells.resize(count, None);
        self.is_afresh = self.space.set_up(up);
        self.touched = FixedBitSet::with_capacity(count);
        self.touched.insert_range(if self.is_afresh { 0 } else { known }..);
        self.touched.extend(slots.iter().filter_map(|&slot| self.space.seat(grid, slot)));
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
        let together = if self.touched.count_ones(..) < NODES_PER_CHUNK { 3 } else { 1 };
        input.workers.for_each(&mut Vec::new(), &mut self.floods, together, |(), flood| {
            cpu::fastest(
                #[inline(always)]
                |avx2| flood.run(&self.space, input.optics, input.batch, avx2),
            );
        });
        self.floods.iter().all(Flood::is_finished)
    }

    fn pack(&mut self, nodes: &[usize], input: &Input, changed: &mut dyn FnMut(IVec3, IVec3)) {
        let (space, [block, sky, exposure]) = (&self.space, &self.floods);
        let mut jobs = Vec::from_iter(choose(&mut self.cells, nodes).map(|job| (job, None)));
        input.workers.for_each(&mut Vec::new(), &mut jobs, NODES_PER_CHUNK, |(), job| {
            let ((index, ref mut cells), ref mut difference) = *job;
            let node = &space.nodes()[index];
            *difference = cpu::fastest(
                #[inline(always)]
                |_| {
                    let beneath = space.beneath(node);
                    let is_air = cells.is_none() && !node.has_brick() && beneath.is_empty();
                    if is_air && self.floods.iter().all(|flood| flood.is_open_air(index)) {
                        return None;
                    }
                    let levels =
                        [*block.levels(index), *sky.levels(index), *exposure.levels(index)];
                    let new = cells::pack(levels, node.optics(input.optics), beneath);
                    let Some(old) = cells else {
                        **cells = Some(Box::new(new));
                        return Some(WHOLE_NODE);
                    };
                    cells::difference(old, &new).inspect(|_| **old = new)
                },
            );
        });
        for ((index, _), difference) in jobs {
            let corner = space.nodes()[index].position * 8;
            difference.into_iter().for_each(|(min, max)| changed(corner + min, corner + max));
        }
    }
}
