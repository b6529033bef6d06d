use glam::{DMat3, DQuat, DVec3};

use crate::Pose;
use crate::block::GridBox;

/// An axis-aligned box with the precision that the world needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldBox {
    /// The lowest corner.
    pub min: DVec3,
    /// The highest corner.
    pub max: DVec3,
}

impl WorldBox {
    /// The smallest one that holds a box of a group's grid.
    pub fn around(bounds: GridBox, pose: &Pose) -> Self {
        Self::from(bounds).turned(pose.rotation).moved(pose.origin)
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Whether the two share a point.
    pub fn meets(self, other: Self) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    pub(super) fn holds(self, other: Self) -> bool {
        (self.min.cmple(other.min) & other.max.cmple(self.max)).all()
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub(super) fn moved(self, by: DVec3) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub(super) fn centre(self) -> DVec3 {
        (self.min + self.max) / 2.0
    }

    pub(super) fn half_size(self) -> DVec3 {
        (self.max - self.min) / 2.0
    }

    /// The smallest one that holds this one in the frame of a group's grid.
    pub(super) fn in_grid(self, pose: &Pose) -> Self {
        self.moved(-pose.origin).turned(pose.rotation.inverse())
    }

    fn turned(self, rotation: DQuat) -> Self {
        let centre = rotation * self.centre();
        let half = DMat3::from_quat(rotation).abs() * self.half_size();
        Self { min: centre - half, max: centre + half }
    }
}

impl From<GridBox> for WorldBox {
    fn from(bounds: GridBox) -> Self {
        Self { min: bounds.min.as_dvec3(), max: bounds.max.as_dvec3() }
    }
}
