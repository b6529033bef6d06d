//! A box grown by an entity's own, so that the entity is a point.
//!
//! A box grown by a turned one is the overlap of at most 15 slabs: one for each axis that can
//! separate the two.

use glam::{DQuat, DVec2, DVec3, Vec3Swizzles};

use super::lean::Lean;
use crate::GroupId;

/// The cosine of the steepest slope that bears an entity: 50°, and a hair for rounding.
pub(super) const WALKABLE: f64 = 0.6427;
/// An overlap with a group up to this deep is only a touch.
pub(super) const GROUP_TOLERANCE: f64 = 1e-6;
/// The game lets an entity through a block that it overlaps by 1e-7.
const TERRAIN_TOLERANCE: f64 = 5e-8;
/// Terrain that is overlapped deeper than this lets the entity out, as it does in the game.
const BURIED: f64 = 1e-3;

/// The points whose distance along `normal` is within `radius` of `middle`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slab {
    pub(super) normal: DVec3,
    pub(super) middle: f64,
    pub(super) radius: f64,
    /// Whether its sides are faces of the box, and not made by an edge or a corner of it.
    pub(super) is_face: bool,
}

/// One box of a group, or of the terrain.
#[derive(Clone, Copy, Debug)]
pub(super) struct Obstacle<'a> {
    pub(super) group: Option<GroupId>,
    pub(super) slabs: &'a [Slab],
}

/// Where a move is stopped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    /// The part of the move that is free.
    pub(super) share: f64,
    pub(super) normal: DVec3,
    pub(super) group: Option<GroupId>,
}

/// Where a line is inside an obstacle, in multiples of its direction.
pub(super) struct Crossing {
    enter: f64,
    pub(super) exit: f64,
    /// The one that it enters last.
    slab: Slab,
}

impl Obstacle<'_> {
    /// How deep a point is inside, which is negative outside, and the shortest way out.
    pub(super) fn depth(&self, point: DVec3) -> (f64, DVec3) {
        let depths = self.slabs.iter().map(|slab| slab.depth(point));
        depths.fold(
            (f64::INFINITY, DVec3::Y),
            |least, next| if next.0 < least.0 { next } else { least },
        )
    }

    /// Where a line is over `slack` deep inside.
    pub(super) fn cross(&self, from: DVec3, along: DVec3, slack: f64) -> Option<Crossing> {
        let (enter, exit) = (f64::NEG_INFINITY, f64::INFINITY);
        let mut crossing = Crossing { enter, exit, slab: self.slabs[0] };
        for slab in self.slabs {
            let (offset, speed) = (slab.offset(from), slab.normal.dot(along));
            let radius = slab.radius - slack;
            if speed.abs() < 1e-14 {
                if offset.abs() >= radius {
                    return None;
                }
                continue;
            }
            let side = speed.signum();
            let enter = (-side * radius - offset) / speed;
            if enter > crossing.enter {
                (crossing.enter, crossing.slab) = (enter, *slab);
            }
            crossing.exit = crossing.exit.min((side * radius - offset) / speed);
        }
        (crossing.enter < crossing.exit).then_some(crossing)
    }

    /// How far above a point, along `up`, its lowest walkable side is.
    pub(super) fn top_above(&self, point: DVec3, up: DVec3) -> f64 {
        let tops = self.slabs.iter().filter(|slab| slab.normal.y.abs() >= WALKABLE).map(|slab| {
            (slab.normal.y.signum() * slab.radius - slab.offset(point)) / slab.normal.dot(up)
        });
        tops.fold(f64::INFINITY, f64::min)
    }

    /// The directions that its steep sides face, as seen from above.
    pub(super) fn sides(self) -> impl Iterator<Item = DVec2> {
        let steep = self.slabs.iter().filter(|slab| slab.normal.y.abs() < WALKABLE);
        steep.map(|slab| slab.normal.xz().normalize())
    }

    /// When a move gets deeper than a touch, and the contact, which leaves it no deeper than it was.
    pub(super) fn stop(&self, from: DVec3, motion: DVec3) -> Option<(f64, Contact)> {
        let depth = self.depth(from).0.max(0.0);
        let tolerance = match self.group {
            Some(_) => GROUP_TOLERANCE,
            None if depth > BURIED => return None,
            None => TERRAIN_TOLERANCE,
        };
        let slack = tolerance.max(depth + 1e-9);
        let Crossing { enter, slab, .. } = self.cross(from, motion, slack)?;
        if !(0.0..=1.0).contains(&enter) {
            return None;
        }
        // The tolerance opens a hairline groove at each seam, whose sides must not count as walls.
        let point = from + motion * enter;
        let is_met = |face: &&Slab| {
            let (sunk, normal) = face.depth(point);
            face.is_face && sunk < slack + 4.0 * tolerance && normal.dot(motion) < -1e-9
        };
        let face = self.slabs.iter().find(is_met).filter(|_| !slab.is_face);
        let (sunk, normal) = face.unwrap_or(&slab).depth(point);
        let share = (enter + (sunk - depth) / normal.dot(motion)).clamp(0.0, 1.0);
        Some((enter, Contact { share, normal, group: self.group }))
    }
}

impl Slab {
    /// How deep a point is behind the nearer side, and that side's normal.
    fn depth(&self, point: DVec3) -> (f64, DVec3) {
        let offset = self.offset(point);
        (self.radius - offset.abs(), self.normal * offset.signum())
    }

    fn offset(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.middle
    }
}

impl Contact {
    pub(super) fn is_floor(&self) -> bool {
        self.normal.y >= WALKABLE
    }
}

/// How far a surface rises over one block along x and z.
pub(super) fn slope_of(normal: DVec3) -> DVec2 {
    -normal.xz() / normal.y
}

/// The axes that can separate a body's box from one turned by `rotation`: each in the world's frame
/// and in the grid's.
pub(super) fn separating_axes(lean: &Lean, rotation: DQuat) -> Vec<(DVec3, DVec3)> {
    let turned = DVec3::AXES.map(|axis| rotation * axis);
    if lean.is_aligned {
        return turned.into_iter().zip(DVec3::AXES).collect();
    }
    let own = DVec3::AXES.map(|axis| lean.rotation * axis);
    let across = own.into_iter().flat_map(|axis| turned.map(|other| axis.cross(other)));
    let mut axes: Vec<(DVec3, DVec3)> = Vec::with_capacity(15);
    for axis in own.into_iter().chain(turned).chain(across) {
        if axis.length_squared() > 1e-16 {
            let axis = axis.normalize();
            if axes.iter().all(|(known, _)| known.cross(axis).length_squared() > 1e-18) {
                axes.push((axis, rotation.inverse() * axis));
            }
        }
    }
    axes
}
