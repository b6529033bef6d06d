use glam::{Affine3A, DQuat, DVec3, IVec3, Mat3, Quat, Vec3};

use crate::Direction;

/// How fire stands in a turned grid: on the grid axis that is nearest the world's up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FireFrame {
    up: Direction,
}

impl FireFrame {
    /// The frame of a group that is turned by `rotation`.
    pub fn of(rotation: DQuat) -> Self {
        Self { up: Direction::nearest((rotation.inverse() * DVec3::Y).as_vec3()) }
    }

    /// A step as the fire sees it, in the grid.
    pub fn turn(self, step: IVec3) -> IVec3 {
        let up = self.up.offset();
        let east = if self.up.axis() == 0 { IVec3::Y } else { IVec3::X };
        east * step.x + up * step.y + east.cross(up) * step.z
    }

    /// One of the fire's sides, in the grid.
    pub fn side(self, side: Direction) -> Direction {
        Direction::nearest(self.turn(side.offset()).as_vec3())
    }

    /// Turns the fire block's directions into the grid's.
    pub fn rotation(self) -> Quat {
        Quat::from_mat3(&self.matrix())
    }

    /// Takes the fire block's model into the cell at `spot`.
    pub fn placement(self, spot: IVec3) -> Affine3A {
        let (matrix, middle) = (self.matrix(), Vec3::splat(0.5));
        Affine3A::from_mat3_translation(matrix, spot.as_vec3() + middle - matrix * middle)
    }

    fn matrix(self) -> Mat3 {
        let [x, y, z] = IVec3::AXES.map(|axis| self.turn(axis).as_vec3());
        Mat3::from_cols(x, y, z)
    }
}
