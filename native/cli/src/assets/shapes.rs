//! The shapes that the game has in code, derived from a state's model instead.

use std::rc::Rc;

use anyhow::{Result, ensure};
use glam::Vec3;
use zarith_core::block::{GridBox, Layer, ModelQuad, Shape};
use zarith_core::{Direction, limits};

use super::part::{self, Part};

pub(super) struct Shapes {
    pub(super) outline: Shape,
    pub(super) collision: Shape,
    pub(super) occlusion: Shape,
    pub(super) full_cube: bool,
}

const EPSILON: f32 = 1e-4;
/// A sheet's outline is this thick, so that it can be aimed at.
const SHEET: f32 = 1.0 / 16.0;
/// Under a sixteenth, so that a plate on one side hides nothing on the sides that its edges touch.
const PLATE: f32 = 1.0 / 64.0;

pub(super) fn is_bare(parts: &[Rc<Part>]) -> bool {
    parts.iter().all(|part| part.quads.is_empty())
}

pub(super) fn derive(parts: &[Rc<Part>], quads: &[ModelQuad]) -> Result<Shapes> {
    let bodies: Vec<_> = parts.iter().flat_map(|part| &part.element_boxes).collect();
    let limit = limits::BOXES_PER_SHAPE;
    ensure!(bodies.len() <= limit, "it has {} elements, and the limit is {limit}", bodies.len());
    let full_cube = covers_all_sides(&Shape(quads.iter().filter_map(plate).collect()));
    let (outline, collision) = if full_cube {
        (Shape::full(), Shape::full())
    } else {
        let firm = bodies.iter().filter(|body| body.firm);
        (union(bodies.iter().map(|body| body.bounds)), union(firm.map(|body| body.bounds)))
    };
    Ok(Shapes { outline, collision, occlusion: occlusion(quads), full_cube })
}

/// What opaque quads cover of the cell's sides.
fn occlusion(quads: &[ModelQuad]) -> Shape {
    let is_opaque = |quad: &&ModelQuad| quad.layer == Layer::Solid;
    let plates = Shape(quads.iter().filter(is_opaque).filter_map(plate).collect());
    // A face is dropped once its block's occlusion on that side is hidden, which would be wrong
    // for a see-through face that reaches further.
    let is_safe = quads.iter().all(|quad| is_opaque(&quad) || quad.cull_face.is_none());
    if covers_all_sides(&plates) {
        Shape::full()
    } else if is_safe && plates.0.len() <= limits::BOXES_PER_SHAPE {
        plates
    } else {
        Shape::default()
    }
}

fn covers_all_sides(shape: &Shape) -> bool {
    Direction::ALL.into_iter().all(|side| shape.face(side).is_full())
}

/// A thin box behind the quad, if that is an upright rectangle on the side of the cell it faces.
fn plate(quad: &ModelQuad) -> Option<GridBox> {
    let (axis, positive) = (quad.direction.axis(), quad.direction.is_positive());
    let boundary = if positive { 1.0 } else { 0.0 };
    if quad.positions.iter().any(|corner| (corner[axis] - boundary).abs() > EPSILON) {
        return None;
    }
    let GridBox { mut min, mut max } = part::bounds(&quad.positions);
    let is_corner = |point: &Vec3| (point - min).min(max - point).max_element() < EPSILON;
    let is_upright = quad.positions.iter().all(is_corner);
    (min[axis], max[axis]) = if positive { (1.0 - PLATE, 1.0) } else { (0.0, PLATE) };
    is_upright.then_some(GridBox { min, max })
}

/// The boxes, cut to the cell, without those that lie inside another.
fn union(boxes: impl Iterator<Item = GridBox>) -> Shape {
    let holds = |a: &GridBox, b: &GridBox| a.min.cmple(b.min).all() && a.max.cmpge(b.max).all();
    let mut kept: Vec<GridBox> = Vec::new();
    for GridBox { min, max } in boxes {
        let padding = Vec3::select(
            (max - min).cmplt(Vec3::splat(EPSILON)),
            Vec3::splat(SHEET / 2.0),
            Vec3::ZERO,
        );
        let next =
            GridBox { min: (min - padding).max(Vec3::ZERO), max: (max + padding).min(Vec3::ONE) };
        if next.min.cmplt(next.max).all() && !kept.iter().any(|other| holds(other, &next)) {
            kept.retain(|other| !holds(&next, other));
            kept.push(next);
        }
    }
    Shape(kept)
}
