//! How an entity's box stands against a group: turned and tilted with the deck, so that a door is
//! as wide at every heading. Against terrain it stays upright.

use std::f64::consts::{PI, TAU};

use glam::{DMat3, DQuat, DVec3, Vec3Swizzles};

use super::{Body, Carried, WorldBox};
use crate::Pose;

/// The box follows a deck's tilt up to this angle, and is upright again at twice that. A body
/// beside a tumbling crate must not lie down.
const FULL_TILT: f64 = 18.0 * PI / 180.0;
/// The box tilts about a point this many widths up, or [`HIGHEST_PIVOT`], which keeps the eyes and
/// the feet inside it. The height plays no part, so that crouching does not shift the box.
const PIVOT_WIDTHS: f64 = 1.5;
const HIGHEST_PIVOT: f64 = 0.9;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lean {
    /// Turns the box's own axes into the world's.
    pub(super) rotation: DQuat,
    /// From the feet to the sole: the middle of the box's bottom.
    pub(super) to_sole: DVec3,
    /// Whether the box's axes are the grid's.
    pub(super) is_aligned: bool,
}

impl Lean {
    pub(super) fn new(grid: DQuat, width: f64) -> Self {
        let axis = upright_axis(grid);
        let up = grid * axis;
        let tilt = up.xz().length().atan2(up.y);
        let mut rotation = grid * DQuat::from_rotation_arc(DVec3::Y, axis);
        if tilt > FULL_TILT {
            let back = tilt.min(2.0 * (tilt - FULL_TILT));
            rotation = DQuat::from_axis_angle(up.cross(DVec3::Y).normalize(), back) * rotation;
        }
        let pivot = (width * PIVOT_WIDTHS).min(HIGHEST_PIVOT);
        let to_sole = (DVec3::Y - rotation * DVec3::Y) * pivot;
        Self { rotation, to_sole, is_aligned: tilt <= FULL_TILT }
    }

    pub(super) fn up(&self) -> DVec3 {
        self.rotation * DVec3::Y
    }

    /// From the feet to the point of a floor, facing `normal`, beneath the sole. A box that is not
    /// aligned rests on a corner, with its sole in the air.
    pub(super) fn to_floor(self, normal: DVec3, width: f64) -> DVec3 {
        let slant = (self.rotation.inverse() * normal).xz().abs().element_sum();
        self.to_sole - DVec3::Y * (width / 2.0 * slant / normal.y.max(0.5))
    }

    /// Holds the body's box in the grid's frame, wherever in `feet` its feet are.
    pub(super) fn in_grid(&self, body: &Body, feet: WorldBox, pose: &Pose) -> WorldBox {
        let centres = feet.moved(self.to_sole + self.up() * (body.height / 2.0)).in_grid(pose);
        let half =
            DMat3::from_quat(pose.rotation.inverse() * self.rotation).abs() * body.half_size();
        WorldBox { min: centres.min - half, max: centres.max + half }
    }
}

#[doc(hidden)]
impl Body {
    /// Where its sole is in the grid of a group. That stays the same however the group rolls.
    pub fn spot_on(&self, pose: &Pose) -> DVec3 {
        pose.to_local(self.feet + Lean::new(pose.rotation, self.width).to_sole)
    }

    /// Where its feet are when its sole is at a point of a group's grid.
    pub fn feet_at(&self, spot: DVec3, pose: &Pose) -> DVec3 {
        pose.to_world(spot) - Lean::new(pose.rotation, self.width).to_sole
    }

    /// What keeps it on its spot of a group that leaps between two poses.
    pub fn transplant(&self, from: &Pose, to: &Pose) -> Carried {
        let (shift, turn) = (self.feet_at(self.spot_on(from), to) - self.feet, turn(from, to));
        Carried::new(self, shift, turn)
    }
}

/// The change of heading, in radians about +y. It is a difference of headings, so rolling and
/// pitching never add up to a turn.
pub(super) fn turn(from: &Pose, to: &Pose) -> f64 {
    let level = DQuat::from_rotation_arc(DVec3::Y, upright_axis(from.rotation));
    let heading = |pose: &Pose| {
        let rotation = pose.rotation * level;
        2.0 * rotation.y.atan2(rotation.w)
    };
    (heading(to) - heading(from) + PI).rem_euclid(TAU) - PI
}

/// The direction of a grid that points most nearly up.
pub(super) fn upright_axis(rotation: DQuat) -> DVec3 {
    let up = rotation.inverse() * DVec3::Y;
    let axis = up.abs().max_position();
    DVec3::AXES[axis] * up[axis].signum()
}
