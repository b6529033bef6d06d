//! The game's rules for two blocks that meet, where masks cannot tell.

use super::looks::Looks;
use super::revision::Revision;
use super::traits;
use crate::Direction;

const SLOT_BITS: u32 = 14;

/// What a block's neighbour does on each side, with a bit for each.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting(u16);

/// One thread's memory of the pairs of looks that it has judged.
#[derive(Debug)]
pub(super) struct Pairs {
    /// Two looks' indices of 24 bits, above their meeting. A pair takes the place of any other.
    slots: Box<[u64; 1 << SLOT_BITS]>,
    revision: Option<Revision>,
}

impl Meeting {
    const UNKNOWN: u16 = 1 << 15;

    fn of(looks: &Looks, own: u32, other: u32) -> Self {
        let (own, other) = (looks.look(own), looks.look(other));
        let covers =
            |side: Direction| (&own.covers[side.index()], &other.covers[side.opposite().index()]);
        let covered = Direction::bits_where(|side| covers(side).1.hides(covers(side).0));
        let closed = Direction::bits_where(|side| covers(side).0.closes_with(covers(side).1));
        let closed = if own.has(traits::OPAQUE) || other.has(traits::OPAQUE) { 0 } else { closed };
        let skipped = if own.has(traits::SKIPPING) {
            looks.skipped_faces(own.state, other.state)
        } else {
            Some(0)
        };
        let skipped = skipped.map_or(Self::UNKNOWN, |sides| u16::from(sides & 63));
        Self(u16::from(covered) | skipped | u16::from(closed) << 8)
    }

    /// Whether the block's faces on `side` are not drawn.
    #[inline(always)]
    pub(super) fn hides(self, side: Direction) -> bool {
        self.0 >> side.index() & 1 == 1
    }

    /// Whether the two shapes together let no light through.
    #[inline(always)]
    pub(super) fn closes(self, side: Direction) -> bool {
        self.0 >> (8 + side.index()) & 1 == 1
    }

    /// Whether the host has yet to say which faces the block skips.
    #[inline(always)]
    pub(super) fn is_unknown(self) -> bool {
        self.0 & Self::UNKNOWN != 0
    }
}

impl Default for Pairs {
    fn default() -> Self {
        Self { slots: bytemuck::zeroed_box(), revision: None }
    }
}

impl Pairs {
    /// Forgets all, unless it was judged by these `looks` as they are now.
    pub(super) fn keep_to(&mut self, looks: &Looks) {
        if self.revision.replace(looks.pairs_revision) != Some(looks.pairs_revision) {
            self.slots.fill(u64::MAX);
        }
    }

    #[inline(always)]
    pub(super) fn meet(&mut self, looks: &Looks, own: u32, other: u32) -> Meeting {
        let key = u64::from(own) << 24 | u64::from(other);
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS);
        let slot = &mut self.slots[hash as usize];
        if *slot >> 16 != key {
            *slot = key << 16 | u64::from(Meeting::of(looks, own, other).0);
        }
        Meeting(*slot as u16)
    }
}
