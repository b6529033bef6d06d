//! The yes-or-no facts of a look, by the number of their bit. Each of the first [`PLANES`] becomes
//! a mask of a brick's cells.

/// One for each side: it covers that edge to edge.
pub(super) const FULL: usize = 0;
/// It covers only part of some side.
pub(super) const PARTIAL: usize = 6;
/// It may skip a face against any neighbour, as glass does.
pub(super) const SKIPPING: usize = 7;
/// One for each side, and then one for what nothing hides: it has quads there.
pub(super) const DRAWN: usize = 8;
/// The host draws it.
pub(super) const SPECIAL: usize = 15;
pub(super) const OPAQUE: usize = 16;
pub(super) const DIMS: usize = 17;
pub(super) const DARKENS: usize = 18;
pub(super) const EMITS: usize = 19;
/// It holds any fluid.
pub(super) const WET: usize = 20;
pub(super) const WATER: usize = 21;
pub(super) const DRAWS_FLUID: usize = 22;
pub(super) const PLANES: usize = 24;

pub(super) const TINTED: usize = 24;
/// It draws outside its cell.
pub(super) const OVERSIZE: usize = 25;
