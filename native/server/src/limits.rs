//! Limits that several parts of the server share.

use std::ops::RangeInclusive;

/// The densities that a host may give a block, in kg/m³.
pub const DENSITIES: RangeInclusive<f64> = 10.0..=25_000.0;
/// The most bytes of block entity data that one block holds.
pub const BLOCK_DATA_BYTES: usize = 16 << 20;

/// The most bytes in one value that a mod keeps on a group, with its name. Each piece may get a copy.
pub(crate) const MOD_VALUE_BYTES: usize = 32 << 10;
/// The same for all such values of a group and its blocks.
pub(crate) const MOD_DATA_BYTES: usize = 16 << 20;
/// The most blocks that a simulated group spans along an axis.
pub(crate) const WIDEST_GROUP: f32 = 512.0;
/// A packet about a group whose bounds are farther than this from its sender is ignored.
pub(crate) const HEARING_DISTANCE: f64 = 64.0;
/// Added to a player's reach, since the client draws a moving group where it was a moment ago.
pub(crate) const REACH_SLACK: f64 = 2.5;
