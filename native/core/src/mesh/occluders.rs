//! The masks that cull 64 faces in one operation.

use smallvec::SmallVec;

use super::looks::Looks;
use super::traits::{self, PLANES};
use crate::block::{Fluid, GridBox};
use crate::grid::{Brick, CellBytes, Mask};
use crate::light::own::Optics;
use crate::{Direction, cpu};

/// What a brick's live blocks mean for the faces and the light beside them.
#[derive(Debug)]
pub(super) struct Occluders {
    /// The cells that have each of the [`traits`], once the brick has been read.
    planes: Vec<Mask>,
    /// By palette entry.
    pub(super) looks: Vec<u32>,
    /// The cells of each fluid.
    pub(super) fluids: Vec<(Fluid, Mask)>,
    /// Holds a cell, and all that any of its blocks would draw there.
    pub(super) reach: GridBox,
}

impl Occluders {
    pub(super) const EMPTY: Self =
        Self { planes: Vec::new(), looks: Vec::new(), fluids: Vec::new(), reach: GridBox::UNIT };

    #[inline(always)]
    pub(super) fn with(&self, bit: usize) -> Mask {
        *self.planes.get(bit).unwrap_or(&Mask::EMPTY)
    }

    /// The blocks that cover `side` edge to edge.
    #[inline(always)]
    pub(super) fn full(&self, side: Direction) -> Mask {
        self.with(traits::FULL + side.index())
    }

    #[inline(always)]
    pub(super) fn holding(&self, fluid: Fluid) -> Mask {
        self.fluids.iter().find(|held| held.0 == fluid).map_or(Mask::EMPTY, |held| held.1)
    }

    /// Takes in `brick`, and lists its looks that are `tinted`. Returns whether its states are known.
    #[inline(always)]
    pub(super) fn read(&mut self, brick: &Brick, looks: &Looks, tinted: &mut Vec<u32>) -> bool {
        cpu::prefetch(brick.palette_indices());
        let mut by_entry = SmallVec::<[u32; 128]>::with_capacity(brick.palette().len());
        self.looks.clear();
        self.looks.reserve_exact(brick.palette().len());
        self.reach = GridBox::UNIT;
        for &state in brick.palette() {
            let Some((index, bits)) = looks.find(state) else { return false };
            self.looks.push(index);
            by_entry.push(bits);
            if bits >> traits::OVERSIZE & 1 == 1 {
                self.reach = self.reach.union(looks.look(index).bounds);
            }
            if bits >> traits::TINTED & 1 == 1 {
                tinted.push(index);
            }
        }
        let (by_entry, entries) = (&by_entry[..], brick.palette_indices());
        let mut bytes = [CellBytes::ZERO; PLANES / 8];
        // With so little to do for each block, `places` would be the slowest part.
        for (y, mut layer) in brick.live().0.into_iter().enumerate() {
            while layer != 0 {
                let place = 64 * y + layer.trailing_zeros() as usize;
                layer &= layer - 1;
                let bits = by_entry[usize::from(entries[place % 512])].to_le_bytes();
                bytes.iter_mut().zip(bits).for_each(|(bytes, byte)| bytes.set(place, byte));
            }
        }
        self.planes.clear();
        self.planes.reserve_exact(PLANES);
        for bytes in &bytes {
            self.planes.extend_from_slice(&bytes.planes());
        }

        let water = self.with(traits::WATER);
        let others = self.with(traits::WET) & !water;
        self.fluids = split(others, |place| looks.look(self.look(brick, place)).fluid);
        if !water.is_empty() {
            self.fluids.reserve_exact(1);
            self.fluids.push((Fluid::WATER, water));
        }
        true
    }

    /// The index of the look at `place`, which must be present.
    #[inline(always)]
    pub(super) fn look(&self, brick: &Brick, place: usize) -> u32 {
        self.looks[usize::from(brick.palette_indices()[place % 512])]
    }

    /// What its blocks do to light, each by itself.
    #[inline(always)]
    pub(super) fn optics(&self, brick: &Brick, looks: &Looks) -> Optics {
        let opaque = self.with(traits::OPAQUE);
        let emission = |place| looks.look(self.look(brick, place)).light_emission;
        let mut closed = [Mask::EMPTY; 6];
        for side in Direction::ALL {
            // An opaque lamp shines out through its own sides.
            closed[side.index()] = self.full(side) & !opaque;
        }
        Optics {
            opaque,
            dims: self.with(traits::DIMS),
            darkens: self.with(traits::DARKENS),
            closed,
            lamps: split(self.with(traits::EMITS), emission),
        }
    }
}

/// The `cells` with each `key`.
#[inline(always)]
fn split<K: PartialEq>(cells: Mask, key: impl Fn(usize) -> K) -> Vec<(K, Mask)> {
    let mut parts = Vec::<(K, Mask)>::new();
    for place in cells.places() {
        let key = key(place);
        let index = parts.iter().position(|part| part.0 == key).unwrap_or_else(|| {
            parts.push((key, Mask::EMPTY));
            parts.len() - 1
        });
        parts[index].1.set(place, true);
    }
    parts
}
