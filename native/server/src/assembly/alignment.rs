//! Where a group's blocks go when it returns to the world.

use std::f64::consts::FRAC_PI_2;

use glam::{DQuat, DVec3, IVec3};
use zarith_core::vehicle::{Vehicle, WheelSetting};

use crate::group::Group;

/// A group that has sunk this little into a slab still rounds up, out of it.
const LIFT: f64 = 0.05;

/// The upright, grid-aligned pose nearest to a group's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Landing {
    /// Quarter turns, 0 to 3, clockwise as seen from above: one takes north to east.
    pub quarter_turns: u8,
    /// The world block that grid position (0, 0, 0) becomes.
    pub origin: IVec3,
}

impl Landing {
    /// The world block that a grid position becomes.
    pub fn to_world(&self, position: IVec3) -> IVec3 {
        let turn = |at: IVec3, _| IVec3::new(-at.z, at.y, at.x);
        self.origin + (0..self.quarter_turns).fold(position, turn)
    }

    pub(crate) fn of(group: &Group, vehicle: Option<&Vehicle>) -> Option<Self> {
        let (pose, bounds, centre) =
            (group.motion.pose(), group.blocks.bounds()?, group.blocks.centre());
        let heading = |turns: u8| DQuat::from_rotation_y(-FRAC_PI_2 * f64::from(turns));
        let likeness = |turns: &u8| heading(*turns).dot(pose.rotation).abs();
        let quarter_turns = (0..4).rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;

        // Where the middle of block (0, 0, 0) goes.
        let half = DVec3::splat(0.5);
        let mut first = pose.to_world(centre) + heading(quarter_turns) * (half - centre);
        let height = |(_, at, _): (_, IVec3, _)| pose.to_world(at.as_dvec3() + half).y;
        let lowest = group.blocks.grid().blocks().map(height).reduce(f64::min)?;
        // Wheels come off, and the build goes down to where they stood.
        let wheels = vehicle.into_iter().flat_map(|vehicle| &vehicle.wheels);
        let tread =
            wheels.map(|wheel| wheel.hub().y - wheel.get(WheelSetting::Radius)).reduce(f32::min);
        let clearance = tread.map_or(0.0, |tread| f64::from(bounds.min.y - tread).max(0.0));
        let drop = clearance * (pose.rotation * DVec3::Y).y.max(0.0);
        first.y = first.y.max(lowest - f64::from(bounds.min.y)) - drop + LIFT;
        Some(Self { quarter_turns, origin: first.floor().as_ivec3() })
    }
}
