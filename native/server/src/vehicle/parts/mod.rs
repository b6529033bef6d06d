//! The forces of a vehicle's parts. Each acts at the centre of mass, so a lopsided build goes straight.

pub(super) mod envelope;
mod height;
pub(super) mod hover;
pub(super) mod hull;
pub(super) mod righting;
pub(super) mod rocket;
pub(super) mod rotor;
pub(super) mod wings;

/// What parts carry from one step to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    pub(super) height: height::HeldHeight,
    pub(super) is_parked: bool,
    pub(super) is_stalled: bool,
    pub(super) tank: rocket::Tank,
}

/// What every part imports.
mod prelude {
    pub(super) use glam::DVec3;
    pub(super) use zarith_core::vehicle::{Condition, Gauges, Settings};

    pub(super) use crate::vehicle::situation::{Acceleration, Situation};
}
