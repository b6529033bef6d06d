use glam::IVec3;

use super::{Block, Mask};
use crate::StateId;
use crate::block::Kind;

/// An 8×8×8 part of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Brick {
    pub(super) position: IVec3,
    pub(super) present: Mask,
    pub(super) live: Mask,
    pub(super) collides: Mask,
    pub(super) weighs: Mask,
    pub(super) palette: Vec<StateId>,
    /// A palette index for each place, 0 where no block is present. `None` with a palette of one.
    pub(super) indices: Option<Box<[u16; 512]>>,
}

impl Brick {
    pub(super) fn new(position: IVec3) -> Self {
        let none = Mask::EMPTY;
        let (present, live, collides, weighs) = (none, none, none, none);
        Self { position, present, live, collides, weighs, palette: Vec::new(), indices: None }
    }

    /// Its position in bricks: the position of any of its cells, shifted right by 3.
    pub fn position(&self) -> IVec3 {
        self.position
    }

    /// The grid position of its lowest cell.
    pub fn corner(&self) -> IVec3 {
        self.position * 8
    }

    /// Cells that hold a block or once did.
    pub fn present(&self) -> Mask {
        self.present
    }

    /// Cells that hold a block now.
    #[inline]
    pub fn live(&self) -> Mask {
        self.live
    }

    /// Present cells of solid blocks. Removal leaves this bit, so combine it with [`Self::live`].
    pub fn collides(&self) -> Mask {
        self.collides
    }

    /// Present cells of solid or soft blocks. Removal leaves this bit too.
    pub fn weighs(&self) -> Mask {
        self.weighs
    }

    /// The lowest and the highest grid position of its present cells.
    pub(crate) fn extent(&self) -> Option<(IVec3, IVec3)> {
        self.present.bounds().map(|(min, max)| (self.corner() + min, self.corner() + max))
    }

    /// The live cells whose state passes `test`, which is asked once for each state.
    pub fn live_where(&self, test: impl Fn(StateId) -> bool) -> Mask {
        let passes = Vec::from_iter(self.palette.iter().copied().map(test));
        let mut mask = self.live;
        if passes.contains(&false) {
            self.live.places().for_each(|at| mask.set(at, passes[self.palette_index(at)]));
        }
        mask
    }

    /// Exactly the states of its present cells.
    pub fn palette(&self) -> &[StateId] {
        &self.palette
    }

    /// The index in [`Self::palette`] of the state at `place`.
    #[inline]
    pub fn palette_index(&self, place: usize) -> usize {
        self.indices.as_ref().map_or(0, |indices| indices[place].into())
    }

    /// The same for all places.
    #[inline(always)]
    pub(crate) fn palette_indices(&self) -> &[u16; 512] {
        self.indices.as_deref().unwrap_or(&[0; 512])
    }

    /// The state at `place`, which must be present.
    #[inline]
    pub fn state(&self, place: usize) -> StateId {
        self.palette[self.palette_index(place)]
    }

    /// The block at `place`, which must be present.
    pub fn block(&self, place: usize) -> Block {
        let kind = match (self.collides.get(place), self.weighs.get(place)) {
            (true, _) => Kind::Solid,
            (false, true) => Kind::Soft,
            (false, false) => Kind::Loose,
        };
        Block { state: self.state(place), kind }
    }

    /// Makes `block` the one present at `place`, leaving its live bit alone.
    pub(super) fn put(&mut self, place: usize, block: Block) {
        let replaced = self.present.get(place).then(|| self.palette_index(place));
        let index =
            self.palette.iter().position(|&state| state == block.state).unwrap_or_else(|| {
                self.palette.push(block.state);
                self.palette.len() - 1
            });
        if self.palette.len() > 1 {
            self.indices.get_or_insert_with(|| Box::new([0; 512]))[place] = index as u16;
        }
        self.present.set(place, true);
        self.collides.set(place, block.kind == Kind::Solid);
        self.weighs.set(place, block.kind != Kind::Loose);
        if let Some(replaced) = replaced {
            self.drop_if_unused(replaced);
        }
    }

    /// Keeps the palette from growing as states come and go.
    fn drop_if_unused(&mut self, entry: usize) {
        if self.present.places().any(|place| self.palette_index(place) == entry) {
            return;
        }
        self.palette.remove(entry);
        self.indices.take_if(|_| self.palette.len() == 1);
        for index in self.indices.iter_mut().flat_map(|indices| indices.iter_mut()) {
            *index -= u16::from(usize::from(*index) > entry);
        }
    }
}
