//! What a group does to its own light: its lamps light it, and its roof shades its rooms.
//!
//! Three channels are flooded through the grid as the game floods the world. *Block* light starts
//! at the group's lamps. *Sky* starts in cells that see out upward, and says how much of the world's
//! sky light gets in. *Exposure* starts in cells that see out along any axis, and caps the world's
//! block light, so that a torch outside does not shine through a wall.

mod cells;
mod corners;
mod flood;
mod space;

pub(crate) use cells::{CellLight, PaddedCells};
pub(crate) use corners::{OwnCorners, OwnProbe};
use fixedbitset::FixedBitSet;
use flood::{Channel, Flood};
use glam::{IVec3, Vec3};
use space::Space;

use crate::Direction;
use crate::cpu;
use crate::grid::{Grid, Mask};
use crate::workers::Workers;

/// The grid axis that counts as up stays until it leans by more than 60°.
const LEAST_UPRIGHT: f32 = 0.5;
/// Nodes times levels that one batch floods.
const STEPS_PER_BATCH: usize = 8192;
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
    /// Nodes whose `cells` may be out of date.
    touched: FixedBitSet,
}

impl Default for OwnLight {
    fn default() -> Self {
        Self {
            space: Space::default(),
            floods: [Channel::Block, Channel::Sky, Channel::Exposure].map(Flood::new),
            cells: Vec::new(),
            touched: FixedBitSet::new(),
        }
    }
}

impl OwnLight {
    /// Starts over from the bricks at the slots `changed`, whose `optics` are new.
    /// `world_up` is in the grid's frame.
    pub(crate) fn reshape(
        &mut self,
        grid: &Grid,
        optics: &[Optics],
        changed: &FixedBitSet,
        world_up: Vec3,
    ) {
        let stays = |up: &Direction| up.normal().dot(world_up) >= LEAST_UPRIGHT;
        // Starting from upright shades a heeling ship alike for old and new viewers.
        let last = self.space.up().unwrap_or(Direction::Up);
        let up = Some(last).filter(stays).unwrap_or_else(|| Direction::nearest(world_up));
        if changed.is_clear() && Some(up) == self.space.up() {
            return;
        }
        let reshaped = cpu::fastest(
            #[inline(always)]
            |_| self.space.reshape(grid, optics, changed, up),
        );
        self.floods.iter_mut().for_each(|flood| flood.restart(&self.space, optics, &reshaped));
        self.touched.union_with(&reshaped);
        self.cells.resize(self.space.nodes().len(), None);
    }

    /// Floods for as long as `has_time`, and returns whether it has finished. It then calls
    /// `changed` with the lowest and highest cell of each box whose light is different.
    pub(crate) fn flood(
        &mut self,
        optics: &[Optics],
        workers: &Workers,
        mut has_time: impl FnMut() -> bool,
        mut changed: impl FnMut(IVec3, IVec3),
    ) -> bool {
        if self.touched.is_clear() {
            return true;
        }
        let nodes = self.touched.count_ones(..);
        let (space, floods_at_once) = (&self.space, if nodes < 64 { 3 } else { 1 });
        loop {
            workers.for_each(&mut Vec::new(), &mut self.floods, floods_at_once, |(), flood| {
                cpu::fastest(
                    #[inline(always)]
                    |_| flood.run(space, optics, STEPS_PER_BATCH.div_ceil(nodes)),
                );
            });
            if self.floods.iter().all(Flood::is_finished) {
                break;
            } else if !has_time() {
                return false;
            }
        }
        self.floods.iter_mut().for_each(|flood| flood.drain_changed(&mut self.touched));
        let is_touched = |(index, _): &(usize, _)| self.touched.contains(*index);
        let touched = self.cells.iter_mut().enumerate().filter(is_touched);
        let mut updates: Vec<_> = touched.map(|(index, cells)| (index, cells, None)).collect();
        workers.for_each(&mut Vec::new(), &mut updates, 64, |(), (index, cells, difference)| {
            let node = &space.nodes()[*index];
            let (beneath, floods) = (space.beneath(node), &self.floods);
            let is_lit_as_open_air = floods.iter().all(|flood| flood.is_open_air(*index));
            if cells.is_none() && is_lit_as_open_air && !node.has_brick() && beneath.is_empty() {
                return;
            }
            let new = cpu::fastest(
                #[inline(always)]
                |_| {
                    let [block, sky, exposure] = floods;
                    let planes = [
                        block.bit_planes(*index),
                        sky.bit_planes(*index),
                        exposure.bit_planes(*index),
                    ];
                    cells::pack(planes, node.optics(optics), beneath)
                },
            );
            match cells {
                Some(old) => {
                    *difference = cells::difference(old, &new);
                    **old = new;
                }
                None => (**cells, *difference) = (Some(Box::new(new)), Some(WHOLE_NODE)),
            }
        });
        for (index, _, difference) in updates {
            let corner = space.nodes()[index].position * 8;
            difference.into_iter().for_each(|(min, max)| changed(corner + min, corner + max));
        }
        self.touched.clear();
        true
    }

    pub(crate) fn at(&self, cell: IVec3) -> CellLight {
        let node = self.space.index(cell >> 3).and_then(|i| self.cells[i].as_deref());
        let [x, y, z] = (cell & 7).to_array().map(|at| at as usize);
        node.map_or(CellLight::OPEN_AIR, |cells| CellLight::of(cells[x][y][z]))
    }

    /// Copies out the light in and around the brick at `position`.
    pub(crate) fn copy_padded_cells(&self, position: IVec3, out: &mut PaddedCells) {
        out.copy(|step| {
            let cells = self.space.index(position + step).and_then(|i| self.cells[i].as_deref());
            cells.unwrap_or(&cells::OPEN_AIR)
        });
    }
}
