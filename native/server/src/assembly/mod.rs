//! Builds that leave the world to become groups, and return to it.

pub(crate) mod alignment;
pub mod sea;
