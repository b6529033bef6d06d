//! The quads of fluids, which have no model.
//!
//! A cell's shape is four bits, `x + 2z`: which of its upper corners reach the cell's top.

use glam::{IVec3, Vec2, Vec3};

use super::neighbourhood::Neighbourhood;
use crate::Direction;
use crate::block::{FLUID_TINT, Fluid, FluidLook, ModelQuad};

/// The height of a fluid with none of its kind above: the game's, for a source.
const SURFACE: f32 = 8.0 / 9.0;
/// Keeps a fluid's sides from flickering against those of the block it waterlogs.
const INSET: f32 = 0.001;
const SHAPES: usize = 16;

/// The quad of each side in each shape, in the order of [`quad_index`].
pub(super) fn quads(look: &FluidLook) -> impl Iterator<Item = ModelQuad> {
    Direction::ALL.into_iter().flat_map(move |side| (0..SHAPES).map(move |s| quad(look, side, s)))
}

pub(super) fn quad_index(side: Direction, shape: usize) -> usize {
    side.index() * SHAPES + shape
}

/// A corner is raised if the column of any cell around it goes on upward. All four cells agree on
/// that, so the surface has no gap.
pub(super) fn shape(around: &Neighbourhood, cell: IVec3, fluid: Fluid) -> usize {
    let goes_on = |at: IVec3| around.holds(at + IVec3::Y, fluid) && around.holds(at, fluid);
    if goes_on(cell) {
        return SHAPES - 1;
    }
    let corners_beside = |step: i32, low: usize| [low, 0b1111, 0b1111 - low][(step + 1) as usize];
    let steps = (0..9).map(|index| IVec3::new(index % 3 - 1, 0, index / 3 - 1));
    steps.filter(|&step| goes_on(cell + step)).fold(0, |shape, step| {
        shape | corners_beside(step.x, 0b0101) & corners_beside(step.z, 0b0011)
    })
}

fn quad(look: &FluidLook, side: Direction, shape: usize) -> ModelQuad {
    let is_level = side.axis() == 1;
    let up = if is_level { Vec3::NEG_Z } else { Vec3::Y };
    let (normal, right) = (side.normal(), up.cross(side.normal()));
    let (mut positions, mut uvs) = ([Vec3::ZERO; 4], [Vec2::ZERO; 4]);
    for (index, (u, v)) in [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)].into_iter().enumerate()
    {
        let mut corner = Vec3::splat(0.5) + normal / 2.0 + right * (u - 0.5) + up * (0.5 - v);
        if shape >> (corner.x + 2.0 * corner.z) as usize & 1 == 0 {
            corner.y *= SURFACE;
        }
        let (texture, share) = if is_level {
            (look.still, Vec2::new(u, v))
        } else {
            (look.flowing, Vec2::new(u, 1.0 - corner.y) / 2.0)
        };
        uvs[index] = texture.min + (texture.max - texture.min) * share;
        positions[index] = if side == Direction::Up { corner } else { corner - normal * INSET };
    }
    ModelQuad {
        positions,
        uvs,
        direction: side,
        cull_face: None,
        layer: look.layer,
        tint_index: look.tinted.then_some(FLUID_TINT),
        shade: true,
        light_emission: 0,
    }
}
