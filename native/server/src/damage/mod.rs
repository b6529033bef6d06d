//! What breaks groups: fire, explosions, impacts, and coming apart.

pub(crate) mod blast;
pub(crate) mod fire;
pub(crate) mod impact;
pub(crate) mod split;
