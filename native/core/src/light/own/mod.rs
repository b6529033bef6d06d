//! What a group does to its own light: its lamps light it, and its roof shades its rooms.
//!
//! Three channels are flooded through the grid as the game floods the world. *Block* light starts
//! at the group's lamps and fires. *Sky* starts in cells that see out upward, and says how much of the world's
//! sky light gets in. *Exposure* starts in cells that see out along any axis, and caps the world's
//! block light, so that a torch outside does not shine through a wall.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod cells;
mod corners;
mod flood;
mod sight;
mod space;
mod update;

pub(crate) use cells::{CellLight, PaddedCells};
pub(crate) use corners::{Lanes, OwnCorners, OwnProbe};
use fixedbitset::FixedBitSet;
use flood::{Channel, Flood};
use glam::IVec3;
use space::Space;
pub(crate) use update::Input;
use update::Stage;

use crate::Direction;
use crate::grid::Mask;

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
    /// By node, an index into `cells`. `None` for one that has always been open air.
    packed: Vec<Option<u32>>,
    cells: Vec<cells::Cells>,
    /// Where the group burned when the last update began.
    fires: Vec<IVec3>,
    stage: Stage,
    /// Nodes whose light may be out of date.
    touched: FixedBitSet,
    /// Whether that is so of all.
    is_afresh: bool,
}

impl Default for OwnLight {
    fn default() -> Self {
        Self {
            space: Space::default(),
            floods: [Channel::Block, Channel::Sky, Channel::Exposure].map(Flood::new),
            packed: Vec::new(),
            cells: Vec::new(),
            fires: Vec::new(),
            stage: Stage::Done,
            touched: FixedBitSet::new(),
            is_afresh: false,
        }
    }
}

impl OwnLight {
    pub(crate) fn at(&self, cell: IVec3) -> CellLight {
        let [x, y, z] = (cell & 7).to_array().map(|at| at as usize);
        CellLight::of(self.cells(self.space.index(cell >> 3))[x][y][z])
    }

    /// Copies out the light in and around the brick at `position`.
    pub(crate) fn copy_padded_cells(&self, position: IVec3, out: &mut PaddedCells) {
        let (middle, nodes) = (self.space.index(position), self.space.nodes());
        let row = |from: usize, low: Direction| {
            let next = &nodes[from].neighbours;
            [next[low.index()] as usize, from, next[low.opposite().index()] as usize]
        };
        let mut around = [[[&cells::OPEN_AIR; 3]; 3]; 3];
        for (around, index) in around.iter_mut().zip(row(middle, Direction::West)) {
            for (around, index) in around.iter_mut().zip(row(index, Direction::Down)) {
                let [north, own, south] = row(index, Direction::North);
                *around = [self.cells(north), self.cells(own), self.cells(south)];
            }
        }
        out.copy(&around);
    }

    #[inline(always)]
    fn cells(&self, index: usize) -> &cells::Cells {
        let packed = self.packed.get(index).copied().flatten();
        packed.map_or(&cells::OPEN_AIR, |at| &self.cells[at as usize])
    }
}
