//! How a block holds together with its neighbours.

use std::ops::RangeInclusive;

use zarith_core::block::BlockFacts;

/// A bond carries this many kg sideways for each unit of hardness, and this many full blocks of
/// its own kind besides.
const PER_HARDNESS: f64 = 1000.0;
const OWN_BLOCKS: f64 = 2.5;
/// That of obsidian. Unbreakable blocks count as this too.
const HARDEST: f32 = 50.0;
/// The densities of earth, stone and glass, in kg/m³.
const MASONRY: RangeInclusive<f64> = 1500.0..=3000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fabric {
    /// The kg that it passes on to a block beside it. Never zero.
    pub(crate) strength: u32,
    pub(crate) is_masonry: bool,
    pub(crate) is_trunk: bool,
    /// Whether it may be half of something, which no crack must part.
    pub(crate) is_paired: bool,
}

impl Fabric {
    pub(super) fn new(facts: &BlockFacts, density: f64) -> Self {
        let is_named =
            |words: &[&str]| facts.name.split([':', '_']).skip(1).any(|it| words.contains(&it));
        let hardness = if facts.hardness < 0.0 { HARDEST } else { facts.hardness.min(HARDEST) };
        Self {
            strength: (PER_HARDNESS * f64::from(hardness) + OWN_BLOCKS * density) as u32,
            is_masonry: MASONRY.contains(&density),
            is_trunk: is_named(&["log", "wood", "stem", "hyphae"]),
            is_paired: is_named(&["door", "bed", "chest", "piston"]),
        }
    }
}
