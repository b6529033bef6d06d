//! Where groups meet what walks, flies and falls in the world.

pub(crate) mod arrows;
pub(crate) mod riding;
pub(crate) mod shelter;
mod wake;
