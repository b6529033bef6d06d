//! The masks that cull 64 faces in one operation.

use super::looks::Looks;
use crate::block::{BlockFlags, Fluid};
use crate::grid::{Brick, Mask};
use crate::light::own::Optics;

/// What a brick's live blocks mean for the faces and the light beside them.
#[derive(Clone, Debug, Default)]
pub(super) struct Occluders {
    /// The look and the live cells of each palette entry.
    pub(super) entries: Vec<(u32, Mask)>,
    /// Per side, the blocks that cover it edge to edge.
    pub(super) full: [Mask; 6],
    /// Blocks that cover only part of some side. Faces against them are judged one by one.
    pub(super) partial: Mask,
    /// Blocks that may skip a face against any neighbour, as glass does.
    pub(super) skipping: Mask,
    pub(super) water: Mask,
    /// Blocks with any fluid.
    pub(super) wet: Mask,
}

impl Occluders {
    /// `None` if a state of the brick is unknown.
    #[inline(always)]
    pub(super) fn of(brick: &Brick, looks: &Looks) -> Option<Self> {
        let mut entries = Vec::with_capacity(brick.palette().len());
        for &state in brick.palette() {
            entries.push((looks.index(state)?, Mask::EMPTY));
        }
        if let [(_, cells)] = &mut entries[..] {
            *cells = brick.live();
        } else {
            for place in brick.live().places() {
                entries[brick.palette_index(place)].1.0[place / 64] |= 1 << (place % 64);
            }
        }
        let mut occluders = Self::default();
        for &(index, cells) in &entries {
            let look = looks.look(index);
            for (side, mask) in occluders.full.iter_mut().enumerate() {
                add(mask, cells, look.full_sides >> side & 1 == 1);
            }
            add(&mut occluders.partial, cells, look.touched_sides != look.full_sides);
            add(&mut occluders.skipping, cells, look.flags.contains(BlockFlags::SKIPS_FACES));
            add(&mut occluders.wet, cells, look.fluid != Fluid::NONE);
            add(&mut occluders.water, cells, look.fluid == Fluid::WATER);
        }
        Some(Self { entries, ..occluders })
    }

    /// What its blocks do to light, each by itself.
    pub(super) fn optics(&self, looks: &Looks) -> Optics {
        let mut optics = Optics::default();
        for &(index, cells) in &self.entries {
            let look = looks.look(index);
            add(&mut optics.opaque, cells, look.is_opaque());
            add(&mut optics.dims, cells, look.light_dampening > 0);
            add(&mut optics.darkens, cells, look.flags.contains(BlockFlags::DARKENS));
            if look.light_emission > 0 && !cells.is_empty() {
                optics.lamps.push((look.light_emission, cells));
            }
        }
        // An opaque lamp shines out through its own sides.
        Optics { closed: self.full.map(|full| full & !optics.opaque), ..optics }
    }
}

fn add(mask: &mut Mask, cells: Mask, applies: bool) {
    if applies {
        *mask = *mask | cells;
    }
}
