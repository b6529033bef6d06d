//! What breaks groups: fire, explosions, impacts, and coming apart.

pub(crate) mod blast;
pub(crate) mod cover;
pub(crate) mod debris;
pub(crate) mod fire;
pub(crate) mod impact;
pub(crate) mod load;
pub(crate) mod split;
