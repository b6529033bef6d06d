//! Turns a model's elements into quads.

use std::rc::Rc;

use anyhow::{Result, ensure};
use glam::{Affine3A, Mat3, Vec2, Vec3};
use zarith_core::Direction;
use zarith_core::block::{FLUID_TINT, GridBox, Layer, ModelQuad};

use super::blockstate::ModelChoice;
use super::model::{Element, Face, Model, Side};
use super::pack::ResourceId;
use super::texture::{self, Sprite};

/// One model, turned as a blockstate file places it.
pub(super) struct Part {
    pub(super) ambient_occlusion: bool,
    pub(super) particle: Option<ResourceId>,
    pub(super) quads: Vec<ModelQuad>,
    /// One for each element.
    pub(super) element_boxes: Vec<ElementBox>,
}

/// The box around an element.
pub(super) struct ElementBox {
    pub(super) bounds: GridBox,
    /// Not a sheet, and shaded: plants, flames and torches are not firm.
    pub(super) firm: bool,
}

const MIDDLE: Vec3 = Vec3::splat(0.5);
/// A face's corners in the game's order, as (right, down): counter-clockwise from the top left.
const CORNERS: [[bool; 2]; 4] = [[false, false], [false, true], [true, true], [true, false]];

impl Part {
    pub(super) fn bake(
        model: &Model,
        placement: &ModelChoice,
        mut sprite: impl FnMut(&ResourceId) -> Result<Rc<Sprite>>,
    ) -> Result<Self> {
        let (mut quads, mut element_boxes) = (Vec::new(), Vec::new());
        for element in model.elements.iter().flatten() {
            let cuboid = Cuboid::new(element, placement);
            for (&Side(side), face) in &element.faces {
                // Of a flat element, the game keeps only the two faces that have an area.
                if side.tangents().into_iter().any(|axis| cuboid.from[axis] == cuboid.to[axis]) {
                    continue;
                }
                let (texture, force_translucent) = model
                    .material(&face.texture)
                    .unwrap_or_else(|| (texture::unbound(&placement.model, &face.texture), false));
                let mut quad = cuboid.quad(side, face, &*sprite(&texture)?);
                if force_translucent {
                    quad.layer = Layer::Translucent;
                }
                let is_finite = quad.positions.iter().all(|position| position.is_finite())
                    && quad.uvs.iter().all(|uv| uv.is_finite());
                ensure!(is_finite, "the model {} has a number that is too large", placement.model);
                quads.push(quad);
            }
            element_boxes.extend((!element.faces.is_empty()).then(|| cuboid.body()));
        }
        Ok(Self {
            ambient_occlusion: model.ambientocclusion.unwrap_or(true),
            particle: model.material("particle").map(|(texture, _)| texture),
            quads,
            element_boxes,
        })
    }
}

/// An element in block units, with all that moves it.
struct Cuboid<'a> {
    element: &'a Element,
    from: Vec3,
    to: Vec3,
    tilt: Affine3A,
    turn: Mat3,
    uvlock: bool,
}

impl<'a> Cuboid<'a> {
    fn new(element: &'a Element, placement: &ModelChoice) -> Self {
        Self {
            element,
            from: Vec3::from(element.from) / 16.0,
            to: Vec3::from(element.to) / 16.0,
            tilt: element.rotation.as_ref().map_or(Affine3A::IDENTITY, |tilt| tilt.transform()),
            turn: placement.rotation(),
            uvlock: placement.uvlock,
        }
    }

    fn quad(&self, side: Direction, face: &Face, sprite: &Sprite) -> ModelQuad {
        let corners = CORNERS.map(|corner| self.corner(side, corner));
        let region = match face.uv {
            Some([u0, v0, u1, v1]) => [Vec2::new(u0, v0) / 16.0, Vec2::new(u1, v1) / 16.0],
            None => [project(side, corners[0]), project(side, corners[2])],
        };
        let mut uvs = CORNERS
            .map(|[right, down]| Vec2::new(region[right as usize].x, region[down as usize].y));
        uvs.rotate_left(face.rotation.0);
        if self.uvlock {
            uvs = uvs.map(|uv| project(self.turned_side(side), self.turned(unproject(side, uv))));
        }

        let mut positions = corners.map(|corner| self.placed(corner));
        let normal = (positions[2] - positions[0]).cross(positions[3] - positions[1]);
        let direction = Direction::nearest(normal);
        if self.element.rotation.is_none() {
            // The game starts each straight quad at its top left, whatever the model's turn.
            let distance = |index: &usize| project(direction, positions[*index]).element_sum();
            let first = (0..4).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
            positions.rotate_left(first);
            uvs.rotate_left(first);
        }
        let cull_face = face.cullface.as_deref().and_then(Side::named);
        let tint_index = face.tintindex.and_then(|index| u8::try_from(index).ok());
        ModelQuad {
            positions,
            uvs: uvs.map(|uv| sprite.place(uv)),
            direction,
            cull_face: cull_face.map(|Side(side)| self.turned_side(side)),
            layer: sprite.pass(region),
            tint_index: tint_index.filter(|&index| index < FLUID_TINT),
            shade: self.element.shade.unwrap_or(true),
            light_emission: self.element.light_emission.min(15),
        }
    }

    fn body(&self) -> ElementBox {
        let corners = GridBox { min: self.from, max: self.to }.corners();
        ElementBox {
            bounds: bounds(&corners.map(|corner| self.placed(corner))),
            firm: self.from.cmpne(self.to).all() && self.element.shade.unwrap_or(true),
        }
    }

    fn corner(&self, side: Direction, [right, down]: [bool; 2]) -> Vec3 {
        let [across, downward] = frame(side);
        let signed = |axis: Vec3, forward: bool| if forward { axis } else { -axis };
        let outward = side.normal() + signed(across, right) + signed(downward, down);
        Vec3::select(outward.cmpgt(Vec3::ZERO), self.to, self.from)
    }

    fn placed(&self, point: Vec3) -> Vec3 {
        self.turned(self.tilt.transform_point3(point))
    }

    fn turned(&self, point: Vec3) -> Vec3 {
        self.turn * (point - MIDDLE) + MIDDLE
    }

    fn turned_side(&self, side: Direction) -> Direction {
        Direction::nearest(self.turn * side.normal())
    }
}

/// The smallest box around some points.
pub(super) fn bounds(points: &[Vec3]) -> GridBox {
    GridBox {
        min: points.iter().copied().fold(Vec3::INFINITY, Vec3::min),
        max: points.iter().copied().fold(Vec3::NEG_INFINITY, Vec3::max),
    }
}

/// The directions in which u and v grow on a side of the cell.
fn frame(side: Direction) -> [Vec3; 2] {
    match side {
        Direction::Down => [Vec3::X, Vec3::NEG_Z],
        Direction::Up => [Vec3::X, Vec3::Z],
        _ => [Vec3::Y.cross(side.normal()), Vec3::NEG_Y],
    }
}

/// Where a point falls on a texture that fills a side of the cell.
fn project(side: Direction, point: Vec3) -> Vec2 {
    Vec2::from(frame(side).map(|axis| axis.dot(point - MIDDLE))) + 0.5
}

fn unproject(side: Direction, uv: Vec2) -> Vec3 {
    let [across, downward] = frame(side);
    MIDDLE + across * (uv.x - 0.5) + downward * (uv.y - 0.5)
}
