//! Whose a group is to use, and keeping others from moving it. The host makes every decision.

pub(crate) mod deed;
mod jams;
pub(crate) mod mooring;
