//! One joint as Rapier takes it, and what the poses say about it.

use std::f64::consts::{PI, TAU};

use glam::{DVec3, Vec3Swizzles};
use rapier3d_f64::dynamics::{GenericJoint, JointAxesMask as Axes, JointAxis};
use zarith_core::wire::Rope;
use zarith_core::{GroupId, Pose};

use super::{JointKind, JointSpec};
use crate::group::table::Groups;
use crate::physics::TICK;
use crate::physics::body::to_rapier;

/// A motor slows down over the last so many seconds of its way.
const APPROACH: f64 = 3.0 * TICK;
/// It rests this near to its target, so that its groups can sleep.
const ARRIVED: f64 = 0.002;
/// Per second. So high that a motor has its speed unless it lacks the force.
const MOTOR_GAIN: f64 = 1e6;

/// A joint whose ends are both there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tie {
    pub(crate) groups: (GroupId, Option<GroupId>),
    /// In each grid, or in the world. The axis is their x.
    pub(crate) frames: [Pose; 2],
    pub(crate) spec: JointSpec,
    /// Whether it counts as a touch, when the host is asked who may move what.
    pub(crate) is_guarded: bool,
}

impl Tie {
    /// Its frames in the world.
    pub(crate) fn placed(&self, groups: &Groups) -> [Pose; 2] {
        let place = |id: Option<GroupId>, frame: Pose| {
            let Some(pose) = id.and_then(|id| groups.get(id)).map(|it| it.motion.pose()) else {
                return frame;
            };
            Pose { origin: pose.to_world(frame.origin), rotation: pose.rotation * frame.rotation }
        };
        [place(Some(self.groups.0), self.frames[0]), place(self.groups.1, self.frames[1])]
    }

    /// A hinge's angle, a slider's offset, or else the distance between the ends.
    pub(crate) fn position(&self, groups: &Groups) -> f64 {
        let [moving, base] = self.placed(groups);
        match self.spec.kind {
            JointKind::Hinge { .. } => {
                let turn = base.rotation.inverse() * moving.rotation;
                let middle = self.spec.limits.map_or(0.0, |it| it.min.midpoint(it.max));
                middle + wrapped(2.0 * turn.x.atan2(turn.w) - middle)
            }
            JointKind::Slider { .. } => base.to_local(moving.origin).x,
            _ => moving.origin.distance(base.origin),
        }
    }

    /// How many blocks its ends are from where it lets them be.
    pub(crate) fn strain(&self, groups: &Groups) -> f64 {
        let [moving, base] = self.placed(groups);
        let (gap, longest) = (base.to_local(moving.origin), f64::from(Rope::LONGEST));
        match self.spec.kind {
            JointKind::Weld | JointKind::Ball | JointKind::Hinge { .. } => gap.length(),
            JointKind::Slider { .. } => {
                let (min, max) =
                    self.spec.limits.map_or((-longest, longest), |it| (it.min, it.max));
                gap.yz().length().hypot(gap.x - gap.x.clamp(min, max))
            }
            JointKind::Rope { length } => gap.length() - length,
            JointKind::Spring { .. } => gap.length() - longest,
        }
    }

    /// From the second end to the first.
    pub(super) fn direction(&self, groups: &Groups) -> DVec3 {
        let [moving, base] = self.placed(groups);
        (moving.origin - base.origin).normalize_or_zero()
    }

    /// Rapier's first body is the second end. Also gives whether a motor is running.
    pub(super) fn build(&self, groups: &Groups) -> (GenericJoint, bool) {
        let JointSpec { kind, limits, passes_through, .. } = self.spec;
        let (locked, free) = match kind {
            JointKind::Weld => (Axes::LOCKED_FIXED_AXES, None),
            JointKind::Ball => (Axes::LOCKED_SPHERICAL_AXES, None),
            JointKind::Hinge { .. } => (Axes::LOCKED_REVOLUTE_AXES, Some(JointAxis::AngX)),
            JointKind::Slider { .. } => (Axes::LOCKED_PRISMATIC_AXES, Some(JointAxis::LinX)),
            JointKind::Rope { .. } | JointKind::Spring { .. } => (Axes::empty(), None),
        };
        let mut joint = GenericJoint::new(locked);
        [joint.local_frame2, joint.local_frame1] = self.frames.each_ref().map(to_rapier);
        joint.contacts_enabled = !passes_through;
        if locked.is_empty() {
            joint.coupled_axes = Axes::LIN_AXES;
        }
        match kind {
            JointKind::Rope { length } => _ = joint.set_limits(JointAxis::LinX, [0.0, length]),
            // The default model works on accelerations, and so scales to the masses.
            JointKind::Spring { length, frequency, damping } => {
                let rate = TAU * frequency;
                joint.set_motor_position(
                    JointAxis::LinX,
                    length,
                    rate * rate,
                    2.0 * damping * rate,
                );
            }
            _ => {}
        }
        let Some(axis) = free else { return (joint, false) };
        if let Some(limits) = limits {
            joint.set_limits(axis, [limits.min, limits.max]);
        }
        let Some((target, top, force)) = self.spec.errand() else { return (joint, false) };
        let mut way = target - self.position(groups);
        if axis == JointAxis::AngX && limits.is_none() && way.is_finite() {
            way = wrapped(way);
        }
        let speed = if way.abs() < ARRIVED { 0.0 } else { (way / APPROACH).clamp(-top, top) };
        joint.set_motor_velocity(axis, speed, MOTOR_GAIN).set_motor_max_force(axis, force);
        (joint, speed != 0.0)
    }
}

fn wrapped(angle: f64) -> f64 {
    (angle + PI).rem_euclid(TAU) - PI
}
