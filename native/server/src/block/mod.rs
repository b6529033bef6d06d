//! What the server knows about block states.

pub(crate) mod density;
pub(crate) mod facts;
pub(crate) mod material;
pub(crate) mod moments;
