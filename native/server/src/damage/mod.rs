//! What breaks groups: fire, explosions, and coming apart.

pub(crate) mod blast;
pub(crate) mod fire;
pub(crate) mod split;
