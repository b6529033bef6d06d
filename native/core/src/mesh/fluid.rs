//! The quads of fluids, which have no model.
//!
//! A cell's shape is four bits, `x + 2z`: which of its upper corners reach the cell's top.

use glam::{IVec3, Vec2, Vec3};

use super::neighbourhood::Neighbourhood;
use super::parts::Heap;
use super::traits;
use crate::Direction;
use crate::block::{FLUID_TINT, Fluid, FluidLook, ModelQuad};
use crate::grid::{CellBytes, Mask};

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

/// Adds the quads of a brick's `cells`, which hold `fluid`.
#[inline(always)]
pub(super) fn put(around: &Neighbourhood, fluid: Fluid, cells: Mask, heap: &mut Heap) {
    let (looks, own) = (around.looks, around.occluders);
    let mut seen = [Mask::EMPTY; 6];
    for side in Direction::ALL {
        let mut hidden = cells.beside(side, around.at(side.offset()).holding(fluid));
        // The surface lies below the cell's top, so no block covers it.
        if side != Direction::Up {
            hidden = hidden | own.full(side) | around.covered(side);
        }
        seen[side.index()] = cells & own.with(traits::DRAWS_FLUID) & !hidden;
    }
    if seen.iter().all(Mask::is_empty) {
        return;
    }
    let shapes = shapes(around, fluid);
    for side in Direction::ALL {
        let part = |place| looks.fluid_part(around.look(place), side, shapes.get(place).into());
        heap.put(&looks.tails, seen[side.index()].places(), part);
    }
}

/// A corner is raised if the column of any cell around it goes on upward. All four cells agree on
/// that, so the surface has no gap.
#[inline(always)]
fn shapes(around: &Neighbourhood, fluid: Fluid) -> CellBytes {
    let goes_on = |step: IVec3| {
        let cells = around.at(step).holding(fluid);
        if cells.is_empty() {
            return cells;
        }
        cells & cells.beside(Direction::Up, around.at(step + IVec3::Y).holding(fluid))
    };
    let [north, middle, south] = [IVec3::NEG_Z, IVec3::ZERO, IVec3::Z].map(|row| {
        let own = goes_on(row);
        [Direction::West, Direction::East]
            .map(|side| own | own.beside(side, goes_on(row + side.offset())))
    });
    let mut raised = [Mask::EMPTY; 8];
    for x in 0..2 {
        raised[x] = middle[x] | middle[x].beside(Direction::North, north[x]);
        raised[x + 2] = middle[x] | middle[x].beside(Direction::South, south[x]);
    }
    CellBytes::of(raised)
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
