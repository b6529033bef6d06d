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
mod update;

pub(crate) use cells::{CellLight, PaddedCells};
pub(crate) use corners::{OwnCorners, OwnProbe};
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
    /// By node. `None` for one that has always been open air.
    cells: Vec<Option<Box<cells::Cells>>>,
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
            cells: Vec::new(),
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
}
