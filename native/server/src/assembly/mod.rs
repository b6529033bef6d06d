//! Builds that leave the world to become groups, and return to it.

pub(crate) mod alignment;
pub(crate) mod attachments;
pub(crate) mod import;
mod reorient;
pub mod sea;
