//! The blocks of a group, stored in 8×8×8 bricks.

mod bounded;
mod brick;
mod cell_bytes;
mod codec;
mod mask;

pub use bounded::BoundedGrid;
pub use brick::Brick;
pub(crate) use cell_bytes::CellBytes;
use glam::IVec3;
pub use mask::{Mask, offset_of, place_of};
use rustc_hash::FxHashMap;

use crate::block::{GridBox, Kind};
use crate::{CellId, StateId, limits};

/// The blocks of a group. Block (x, y, z) fills the unit cube from that corner.
///
/// Bricks take slots in the order they first get a block and never leave, so two grids that see
/// the same edits in the same order agree on every [`CellId`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    bricks: Vec<Brick>,
    slots: FxHashMap<IVec3, u32>,
    present: usize,
    live: usize,
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The host's state.
    pub state: StateId,
    /// How it takes part in the body.
    pub kind: Kind,
}

/// Why a grid refused an edit. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
#[non_exhaustive]
pub enum GridError {
    #[error("{0} is over {reach} blocks from the group's origin", reach = limits::GRID_REACH)]
    OutOfReach(IVec3),
    #[error("a group holds at most {} blocks", limits::BLOCKS_PER_GROUP)]
    TooManyBlocks,
    #[error("a group spreads over at most {} bricks of 8×8×8", limits::BRICKS_PER_GROUP)]
    TooManyBricks,
    #[error("{0} has never held a block")]
    NoSuchCell(CellId),
}

impl Grid {
    /// A grid of these blocks. Of two at one position, the later stays.
    pub fn from_blocks(
        blocks: impl IntoIterator<Item = (IVec3, Block)>,
    ) -> Result<Self, GridError> {
        let mut grid = Self::default();
        for (position, block) in blocks {
            grid.place(position, block)?;
        }
        Ok(grid)
    }

    /// How many blocks are live.
    pub fn len(&self) -> usize {
        self.live
    }

    /// Whether no block is live.
    pub fn is_empty(&self) -> bool {
        self.live == 0
    }

    /// How many cells hold a block or once did.
    pub(crate) fn cell_count(&self) -> usize {
        self.present
    }

    /// The bricks, by slot.
    #[doc(hidden)]
    pub fn bricks(&self) -> &[Brick] {
        &self.bricks
    }

    /// The slot of the brick at `position`, counted in bricks.
    #[inline]
    #[doc(hidden)]
    pub fn slot(&self, position: IVec3) -> Option<usize> {
        self.slots.get(&position).map(|&slot| slot as usize)
    }

    /// The cell at `position`, if it holds a live block.
    pub fn cell_at(&self, position: IVec3) -> Option<CellId> {
        let (slot, place) = (self.slot(position >> 3)?, place_of(position));
        self.bricks[slot].live.get(place).then_some(CellId::new(slot, place))
    }

    /// The live block at `position`.
    pub fn block_at(&self, position: IVec3) -> Option<Block> {
        self.block(self.cell_at(position)?)
    }

    /// The block of `cell`, even if it has been removed.
    pub fn block(&self, cell: CellId) -> Option<Block> {
        self.brick_holding(cell).map(|brick| brick.block(cell.place()))
    }

    /// The position of `cell`, even if its block has been removed.
    pub fn position(&self, cell: CellId) -> Option<IVec3> {
        self.brick_holding(cell).map(|brick| brick.corner() + offset_of(cell.place()))
    }

    /// Whether `cell` holds a block now.
    pub fn is_live(&self, cell: CellId) -> bool {
        self.bricks.get(cell.slot()).is_some_and(|brick| brick.live.get(cell.place()))
    }

    /// Every live block, by ascending cell id.
    pub fn blocks(&self) -> impl Iterator<Item = (CellId, IVec3, Block)> + '_ {
        self.bricks.iter().enumerate().flat_map(|(slot, brick)| {
            brick.live.places().map(move |place| {
                (CellId::new(slot, place), brick.corner() + offset_of(place), brick.block(place))
            })
        })
    }

    /// The smallest box around the live cells. It visits every brick, so keep the result.
    pub fn bounds(&self) -> Option<GridBox> {
        let of_brick = |brick: &Brick| {
            let (min, max) = brick.live.bounds()?;
            let corner = brick.corner();
            Some(GridBox { min: (corner + min).as_vec3(), max: (corner + max + 1).as_vec3() })
        };
        self.bricks.iter().filter_map(of_brick).reduce(GridBox::union)
    }

    /// Puts a live block at `position`, in place of whatever was there.
    pub fn place(&mut self, position: IVec3, block: Block) -> Result<CellId, GridError> {
        if !Self::reaches(position) {
            return Err(GridError::OutOfReach(position));
        }
        let place = place_of(position);
        let slot = self.slot(position >> 3);
        let is_new = slot.is_none_or(|slot| !self.bricks[slot].present.get(place));
        if is_new && self.present == limits::BLOCKS_PER_GROUP {
            return Err(GridError::TooManyBlocks);
        }
        let slot = slot.map_or_else(|| self.add_brick(Brick::new(position >> 3)), Ok)?;
        self.bricks[slot].put(place, block);
        self.present += usize::from(is_new);
        let cell = CellId::new(slot, place);
        self.restore(cell);
        Ok(cell)
    }

    /// Changes the block of `cell` without changing whether it is live.
    pub fn replace(&mut self, cell: CellId, block: Block) -> Result<(), GridError> {
        self.brick_holding(cell).ok_or(GridError::NoSuchCell(cell))?;
        self.bricks[cell.slot()].put(cell.place(), block);
        Ok(())
    }

    /// Removes the block of `cell`, which keeps its id and state. Returns whether it was live.
    pub fn remove(&mut self, cell: CellId) -> bool {
        let was_live = self.is_live(cell);
        if was_live {
            self.bricks[cell.slot()].live.set(cell.place(), false);
            self.live -= 1;
        }
        was_live
    }

    /// Brings a removed block back. Returns whether there was one.
    pub fn restore(&mut self, cell: CellId) -> bool {
        let was_removed = self.brick_holding(cell).is_some() && !self.is_live(cell);
        if was_removed {
            self.bricks[cell.slot()].live.set(cell.place(), true);
            self.live += 1;
        }
        was_removed
    }

    /// Whether a block may be at `position`.
    #[doc(hidden)]
    pub fn reaches(position: IVec3) -> bool {
        position.min_element() >= -limits::GRID_REACH && position.max_element() < limits::GRID_REACH
    }

    /// Gives the next slot to `brick`, whose position must be free.
    fn add_brick(&mut self, brick: Brick) -> Result<usize, GridError> {
        let slot = self.bricks.len();
        if slot == limits::BRICKS_PER_GROUP {
            return Err(GridError::TooManyBricks);
        }
        if self.present + brick.present.count() > limits::BLOCKS_PER_GROUP {
            return Err(GridError::TooManyBlocks);
        }
        self.present += brick.present.count();
        self.live += brick.live.count();
        self.slots.insert(brick.position, slot as u32);
        self.bricks.push(brick);
        Ok(slot)
    }

    fn brick_holding(&self, cell: CellId) -> Option<&Brick> {
        self.bricks.get(cell.slot()).filter(|brick| brick.present.get(cell.place()))
    }
}

/// The box from `min` to `max`, both included: x changes fastest, then z, then y.
pub(crate) fn positions(min: IVec3, max: IVec3) -> impl Iterator<Item = IVec3> {
    let row = move |y, z| (min.x..=max.x).map(move |x| IVec3::new(x, y, z));
    (min.y..=max.y).flat_map(move |y| (min.z..=max.z).flat_map(move |z| row(y, z)))
}
