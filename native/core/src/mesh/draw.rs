//! Chooses the quads that a frame needs.

use std::ops::Range;

use glam::{DVec3, IVec3, Mat4, Vec3, Vec4};

use super::brick::BrickMesh;
use super::layout::Runs;
use crate::block::{GridBox, Layer};
use crate::{Direction, Pose, StateId};

/// View bobbing moves the eye by less than this from the camera's position.
const EYE_SLACK: f32 = 0.25;

/// Where a frame is seen from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The eye, in the world.
    pub position: DVec3,
    /// A perspective projection of world positions minus `position`. Its depth range is not used.
    pub view_projection: Mat4,
}

/// What to draw of one group in one frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawList {
    /// By layer, then facing, then brick.
    pub ranges: Vec<DrawRange>,
    /// The blocks that the host draws one by one.
    pub special_blocks: Vec<SpecialBlock>,
}

/// A run of quads in a group's vertex buffer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawRange {
    /// The pass that draws them.
    pub layer: Layer,
    /// The way they all face in the grid, or `None` for slanted quads.
    pub facing: Option<Direction>,
    /// Counted in quads, of four vertices each.
    pub quads: Range<u32>,
}

/// A chest, a bed, a sign or the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpecialBlock {
    /// Its position in the grid.
    pub position: IVec3,
    /// What it is.
    pub state: StateId,
    /// Block and sky light, 16 to a level.
    pub light: [u16; 2],
}

/// A camera in a group's frame.
pub(super) struct LocalCamera {
    eye: Vec3,
    /// The frustum's left, right, bottom and top, for positions minus `eye`.
    planes: [Vec4; 4],
}

/// Where in a group's frame an eye is, give or take a little.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewpoint {
    eye: Vec3,
    slack: f32,
}

impl DrawList {
    pub(crate) fn clear(&mut self) {
        self.ranges.clear();
        self.special_blocks.clear();
    }

    pub(super) fn add<'a>(
        &mut self,
        bricks: impl Iterator<Item = &'a BrickMesh>,
        view: Option<LocalCamera>,
        runs: &mut Runs,
    ) {
        for brick in bricks {
            let is_seen = |bounds: &GridBox| view.as_ref().is_none_or(|view| view.sees(bounds));
            let Some(bounds) = brick.bounds.filter(is_seen) else { continue };
            for segment in &brick.segments {
                let facing = view.as_ref().zip(segment.bucket.facing());
                if facing.is_none_or(|(view, facing)| {
                    Viewpoint::near(view.eye, 0.0).can_face(&bounds, facing)
                }) {
                    runs.add(segment);
                }
            }
            self.special_blocks.extend(brick.specials.iter().map(|special| special.block));
        }
        self.ranges.extend(runs.drain().map(|(bucket, quads)| DrawRange {
            layer: bucket.layer(),
            facing: bucket.facing(),
            quads,
        }));
    }
}

impl LocalCamera {
    pub(super) fn new(camera: &Camera, pose: &Pose) -> Self {
        let matrix = camera.view_projection * Mat4::from_quat(pose.rotation.as_quat());
        let [x, y, w] = [0, 1, 3].map(|row| matrix.row(row));
        Self { eye: pose.to_local(camera.position).as_vec3(), planes: [w + x, w - x, w + y, w - y] }
    }

    fn sees(&self, bounds: &GridBox) -> bool {
        let (centre, extent) = (bounds.centre() - self.eye, (bounds.max - bounds.min) / 2.0);
        let is_outside =
            |plane: &Vec4| plane.dot(centre.extend(1.0)) + plane.truncate().abs().dot(extent) < 0.0;
        !self.planes.iter().any(is_outside)
    }
}

impl Viewpoint {
    /// An eye that may be up to `reach` from `eye`.
    pub(crate) fn near(eye: Vec3, reach: f32) -> Self {
        Self { eye, slack: reach + EYE_SLACK }
    }

    /// Whether a quad within `bounds` that faces this way can show its front.
    pub(super) fn can_face(self, bounds: &GridBox, facing: Direction) -> bool {
        let axis = facing.axis();
        if facing.is_positive() {
            self.eye[axis] > bounds.min[axis] - self.slack
        } else {
            self.eye[axis] < bounds.max[axis] + self.slack
        }
    }
}
