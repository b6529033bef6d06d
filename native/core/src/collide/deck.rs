use glam::{DVec3, IVec3};

use super::lean::{Lean, upright_axis};
use super::{Body, WorldBox};
use crate::block::{GridBox, Kind};
use crate::grid::{Block, Grid, place_of, positions};
use crate::pick::{self, Ray};
use crate::wire::GroupFlags;
use crate::{GroupId, Pose};

/// An entity stays with a group up to this far outside its bounds, which is over any jump.
const MARGIN: f64 = 4.0;

/// A group that entities collide with, during one tick.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Deck<'a> {
    pub(super) id: GroupId,
    pub(super) bounds: GridBox,
    pub(super) previous: Pose,
    pub(super) pose: Pose,
    pub(super) grid: &'a Grid,
    soft_blocks_solid: bool,
}

impl<'a> Deck<'a> {
    /// A group that has just gone between these `poses`, unless it is empty or not solid.
    pub fn new(
        id: GroupId,
        grid: &'a Grid,
        bounds: Option<GridBox>,
        flags: GroupFlags,
        (previous, pose): (Pose, Pose),
    ) -> Option<Self> {
        let bounds = bounds.filter(|_| flags.contains(GroupFlags::SOLID))?;
        let soft_blocks_solid = flags.contains(GroupFlags::SOFT_BLOCKS_SOLID);
        Some(Self { id, bounds, previous, pose, grid, soft_blocks_solid })
    }

    /// Where in the world it can touch or carry an entity.
    pub fn reach(&self) -> WorldBox {
        let at = |pose| WorldBox::around(self.bounds, pose);
        at(&self.previous).union(at(&self.pose)).grown(MARGIN)
    }

    pub(super) fn has_moved(&self) -> bool {
        self.previous != self.pose
    }

    pub(super) fn is_firm(&self, block: Block) -> bool {
        block.kind == Kind::Solid || (block.kind == Kind::Soft && self.soft_blocks_solid)
    }

    /// Visits the live blocks whose cells meet a box of the grid.
    pub(super) fn visit(&self, region: WorldBox, mut visit: impl FnMut(IVec3, Block)) {
        let min = region.min.floor().as_ivec3().max(self.bounds.min.as_ivec3());
        let max = region.max.floor().as_ivec3().min(self.bounds.max.as_ivec3() - 1);
        for slot in positions(min >> 3, max >> 3).filter_map(|at| self.grid.slot(at)) {
            let brick = &self.grid.bricks()[slot];
            let (live, corner) = (brick.live(), brick.corner());
            for position in positions(min.max(corner), max.min(corner + 7)) {
                if live.get(place_of(position)) {
                    visit(position, brick.block(place_of(position)));
                }
            }
        }
    }

    /// Whether a body reaches into the cell of any block.
    pub(super) fn is_around(&self, body: &Body) -> bool {
        let mut found = false;
        self.visit(self.box_of(body), |_, _| found = true);
        found
    }

    /// Holds a body's box, in the grid's frame.
    pub(super) fn box_of(&self, body: &Body) -> WorldBox {
        let feet = WorldBox { min: body.feet, max: body.feet };
        Lean::new(self.pose.rotation, body.width).in_grid(body, feet, &self.pose)
    }

    /// Whether any block lies straight below a point of the world.
    pub(super) fn is_below(&self, point: DVec3) -> bool {
        let ray = Ray { origin: point, direction: DVec3::NEG_Y, reach: pick::CELLS_PER_RAY as f64 };
        pick::cast(self.grid, self.bounds, &self.pose, &ray, |_| None).is_some()
    }

    /// The grid's most upright axis, in the grid.
    pub(super) fn axis(&self) -> DVec3 {
        upright_axis(self.pose.rotation)
    }

    /// The same in the world.
    pub(super) fn up(&self) -> DVec3 {
        self.pose.rotation * self.axis()
    }

    /// How far a point of the grid is above the bottom of a cell, along the [axis](Self::axis).
    pub(super) fn height_in(&self, cell: IVec3, point: DVec3) -> f64 {
        (point - cell.as_dvec3() - 0.5).dot(self.axis()) + 0.5
    }

    /// The point of the grid that a body stands on, if it stands.
    pub(super) fn floor_point(&self, body: &Body) -> DVec3 {
        let lean = Lean::new(self.pose.rotation, body.width);
        self.pose.to_local(body.feet + lean.to_floor(self.up(), body.width))
    }

    /// How far this tick takes a body that moves with the group.
    ///
    /// Following the feet would creep a little with each roll, so this follows the deck's point
    /// beneath the body.
    pub fn displacement(&self, body: &Body) -> DVec3 {
        if !self.has_moved() {
            return DVec3::ZERO;
        }
        let axis = upright_axis(self.previous.rotation);
        let to_floor = |pose: &Pose| {
            Lean::new(pose.rotation, body.width).to_floor(pose.rotation * axis, body.width)
        };
        let point = self.previous.to_local(body.feet + to_floor(&self.previous));
        self.pose.to_world(point) - body.feet - to_floor(&self.pose)
    }
}
