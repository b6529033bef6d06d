//! What players do to groups.

pub(crate) mod cracks;
pub(crate) mod drag;
pub(crate) mod intent;
pub(crate) mod signs;
pub(crate) mod touch;
