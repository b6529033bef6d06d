//! Finds the blocks of one group that lie in those of another.

use glam::{DVec3, IVec3};
use rapier3d_f64::math::Pose as RapierPose;
use zarith_core::block::GridBox;
use zarith_core::grid::Grid;

use super::form::Form;
use crate::block::facts::Facts;
use crate::block::positions;

/// Boxes may reach this far into each other, which contacts undo.
const GRAZE: f32 = 0.1;

/// A group in some pose.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) grid: &'a Grid,
    pub(super) form: &'a Form,
    pub(super) pose: RapierPose,
}

pub(super) struct Overlap<'a> {
    /// The one with fewer blocks, whose points are looked up in the other.
    small: Placed<'a>,
    large: Placed<'a>,
    into_large: RapierPose,
    facts: &'a Facts,
}

impl<'a> Overlap<'a> {
    pub(super) fn new(a: Placed<'a>, b: Placed<'a>, facts: &'a Facts) -> Self {
        let (small, large) = if a.grid.len() <= b.grid.len() { (a, b) } else { (b, a) };
        Self { small, large, into_large: large.pose.inv_mul(&small.pose), facts }
    }

    /// Whether the middles of at least `count` boxes lie in the other group.
    pub(super) fn is_at_least(&self, count: usize) -> bool {
        let mut inside = self.boxes(0).filter(|(_, part)| self.holds(part.centre().as_dvec3()));
        self.small.grid.len() >= count && inside.nth(count - 1).is_some()
    }

    /// The slot of a brick that reaches into the other group, looking from slot `first` on.
    pub(super) fn find(&self, first: usize) -> Option<usize> {
        let reaches_in = |(_, part): &(usize, GridBox)| {
            let half = ((part.max - part.min) / 2.0 - GRAZE).max(glam::Vec3::ZERO).as_dvec3();
            let corners = positions(IVec3::ZERO, IVec3::ONE).map(|corner| corner * 2 - 1);
            let mut points = corners.chain([IVec3::ZERO]).map(|way| way.as_dvec3() * half);
            points.any(|offset| self.holds(part.centre().as_dvec3() + offset))
        };
        self.boxes(first).find(reaches_in).map(|(slot, _)| slot)
    }

    /// The small group's boxes with their slots, but for the bricks that are near none of the other.
    fn boxes(&self, first: usize) -> impl Iterator<Item = (usize, GridBox)> {
        let (Placed { grid, form, .. }, count) = (self.small, self.small.grid.bricks().len());
        let is_near = move |&slot: &usize| {
            let area = form.brick_bounds(slot).map(|it| it.transform_by(&self.into_large));
            area.is_some_and(|it| self.large.form.bricks_in(self.large.grid, it).next().is_some())
        };
        let slots = (0..count).map(move |index| (first + index) % count).filter(is_near);
        slots.flat_map(move |slot| {
            form.boxes(&grid.bricks()[slot], self.facts).map(move |it| (slot, it))
        })
    }

    /// Whether a point of the small group's grid is in a box of the large one.
    fn holds(&self, point: DVec3) -> bool {
        let point = self.into_large.transform_point(point);
        let block = self.large.grid.block_at(point.floor().as_ivec3());
        let block = block.filter(|block| Some(block.kind) == self.large.form.kind);
        let local = (point - point.floor()).as_vec3();
        let mut boxes = block.into_iter().flat_map(|it| &self.facts.material(it.state).boxes);
        boxes.any(|part| (local.cmpge(part.min) & local.cmple(part.max)).all())
    }
}
