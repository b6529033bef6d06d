//! What a joint does, apart from where it is.

use std::f64::consts::PI;

use glam::DVec3;
use zarith_core::wire::Rope;

use crate::PhysicsError;

/// In m/s. The solver corrects no faster than 3.
const FASTEST_WINCH: f64 = 2.5;
const FASTEST_MOTOR: f64 = 20.0;
/// In Hz. Three steps a tick resolve no stiffer spring.
const STIFFEST: f64 = 10.0;

/// How a joint lets its first group move against its second, or against the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum JointKind {
    /// Not at all.
    Weld,
    /// It turns freely about a point.
    Ball,
    /// It turns about an axis of its own grid, counterclockwise as seen from the axis's tip.
    Hinge { axis: DVec3 },
    /// It slides along an axis of its own grid.
    Slider { axis: DVec3 },
    /// The ends stay within `length` of each other.
    Rope { length: f64 },
    /// The ends bounce about `length` at `frequency` Hz, whatever their masses. A `damping` of 1
    /// just stops them from overshooting.
    Spring { length: f64, frequency: f64, damping: f64 },
}

/// The range of a hinge in radians or of a slider in blocks, counted from where it was made. For a
/// rope, the lengths that its winch can give it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names explain the fields")]
pub struct Travel {
    pub min: f64,
    pub max: f64,
}

/// What drives a hinge, a slider or a rope's winch. It gives at most `force`, in N or for a hinge N·m.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Motor {
    /// A hinge or slider is free, and a rope keeps its length.
    #[default]
    Off,
    /// In rad/s or m/s. With 0 it is a brake.
    Speed { speed: f64, force: f64 },
    /// Goes to an angle, offset or length at `speed`, and holds it.
    Position { target: f64, speed: f64, force: f64 },
}

/// What a joint does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct JointSpec {
    /// How it lets its groups move.
    pub kind: JointKind,
    /// Only for a hinge, a slider or a rope.
    pub limits: Option<Travel>,
    /// Likewise.
    pub motor: Motor,
    /// It ends when it has to bear more than this many N.
    pub breaking_force: Option<f64>,
    /// Whether its two groups do not collide with each other.
    pub passes_through: bool,
}

impl JointSpec {
    /// Unbreakable, with no limits and no motor, between groups that collide.
    pub const fn new(kind: JointKind) -> Self {
        Self { kind, limits: None, motor: Motor::Off, breaking_force: None, passes_through: false }
    }

    pub(crate) fn checked(self) -> Result<Self, PhysicsError> {
        let within = PhysicsError::within;
        let longest = f64::from(Rope::LONGEST);
        let (min, max, fastest) = match self.kind {
            JointKind::Hinge { .. } => (-PI, PI, FASTEST_MOTOR),
            JointKind::Slider { .. } => (-longest, longest, FASTEST_MOTOR),
            JointKind::Rope { .. } => (0.0, longest, FASTEST_WINCH),
            _ if self.limits.is_some() || self.motor != Motor::Off => {
                return Err(PhysicsError::BadJoint(
                    "only a hinge, a slider or a rope has limits or a motor",
                ));
            }
            _ => (0.0, longest, 0.0),
        };
        match self.kind {
            JointKind::Hinge { axis } | JointKind::Slider { axis } => {
                axis.try_normalize().ok_or(PhysicsError::BadJoint("its axis is no direction"))?;
            }
            JointKind::Rope { length } => _ = within("length", length, min, max)?,
            JointKind::Spring { length, frequency, damping } => {
                within("length", length, min, max)?;
                within("frequency", frequency, 0.01, STIFFEST)?;
                within("damping", damping, 0.0, 10.0)?;
            }
            JointKind::Weld | JointKind::Ball => {}
        }
        if let Some(limits) = self.limits {
            within("upper limit", limits.max, within("lower limit", limits.min, min, max)?, max)?;
        }
        let strength = |name, force| within(name, force, 0.0, 1e15);
        match self.motor {
            Motor::Off => {}
            Motor::Speed { speed, force } => {
                within("motor's speed", speed, -fastest, fastest)?;
                strength("motor's force", force)?;
            }
            Motor::Position { target, speed, force } => {
                within("motor's target", target, min, max)?;
                within("motor's speed", speed, 0.0, fastest)?;
                strength("motor's force", force)?;
            }
        }
        self.breaking_force.map(|force| strength("breaking force", force)).transpose()?;
        Ok(self)
    }

    /// The motor's target within the limits, its top speed and its force. One that runs on and on
    /// has an infinite target.
    pub(crate) fn errand(&self) -> Option<(f64, f64, f64)> {
        let (target, speed, force) = match self.motor {
            Motor::Off => return None,
            Motor::Speed { speed, force } => (f64::INFINITY.copysign(speed), speed.abs(), force),
            Motor::Position { target, speed, force } => (target, speed, force),
        };
        Some((self.limits.map_or(target, |it| target.clamp(it.min, it.max)), speed, force))
    }
}
