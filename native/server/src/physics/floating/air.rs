//! The drag of air.

use glam::{DVec3, Vec3Swizzles};
use zarith_core::Pose;

use crate::physics::GRAVITY;
use crate::physics::body::PhysicsBody;

/// Half the density of air times a drag coefficient, for the box around a group, in kg/m³.
const DRAG: f64 = 0.3;
/// That drag sets in at this many m/s, so that what is dropped or thrown costs no forces.
const SLOW: f64 = 25.0;
/// It would never stop a weightless group, so that also loses this share of its speed each second,
/// counting at most this many m/s.
const SETTLING: f64 = 0.1;
const DRIFT: f64 = 2.0;
/// That fades as the share of its weight that is left rises to this.
const LIGHT: f64 = 0.25;

pub(in crate::physics) fn feels_air(body: &PhysicsBody, speed: f64) -> bool {
    speed > SLOW || weightlessness(body) > 0.0
}

/// The force that slows a group over a step of `seconds`, without ever reversing it.
pub(in crate::physics) fn air_drag(
    body: &PhysicsBody,
    pose: &Pose,
    velocity: DVec3,
    seconds: f64,
) -> DVec3 {
    let size = body.form.bounds.map_or(DVec3::ZERO, |bounds| bounds.extents());
    let heading = pose.rotation.inverse() * velocity.normalize_or_zero();
    let front = (size.yzx() * size.zxy()).dot(heading.abs());
    let rate = DRAG * front * (velocity.length() - SLOW).max(0.0) * body.form.mass.inv_mass
        + SETTLING * weightlessness(body) * (DRIFT / velocity.length()).min(1.0);
    -velocity * body.form.mass.mass() * rate / (1.0 + rate * seconds)
}

/// Code may take the weight away by a force, too.
fn weightlessness(body: &PhysicsBody) -> f64 {
    let weight = body.tuning.gravity_scale - body.load.force.y * body.form.mass.inv_mass / GRAVITY;
    (1.0 - weight.abs() / LIGHT).max(0.0)
}
