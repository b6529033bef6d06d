//! A small block set. The whole part of a quad's u is its state.

use glam::{Vec2, Vec3};
use zarith_core::block::{
    BlockFacts, BlockFlags, BlockModel, Fluid, FluidLook, GridBox, Layer, ModelQuad, Shape, UvRect,
};
use zarith_core::{Direction, StateId};

pub const STONE: StateId = StateId(0);
pub const GLASS: StateId = StateId(1);
pub const ICE: StateId = StateId(2);
pub const LEAVES: StateId = StateId(3);
pub const SLAB: StateId = StateId(4);
pub const TOP_SLAB: StateId = StateId(5);
pub const STAIRS: StateId = StateId(6);
pub const POST: StateId = StateId(7);
pub const LAMP: StateId = StateId(8);
pub const CHEST: StateId = StateId(9);
pub const WATER: StateId = StateId(10);
pub const LAVA: StateId = StateId(11);
pub const WET_SLAB: StateId = StateId(12);
pub const TORCH: StateId = StateId(13);
/// Darkens corners, but lets all light through.
pub const MIST: StateId = StateId(14);
pub const DRY: [StateId; 10] =
    [STONE, GLASS, ICE, LEAVES, SLAB, TOP_SLAB, STAIRS, POST, LAMP, CHEST];

pub fn boxes(state: StateId) -> Vec<GridBox> {
    let lower = GridBox::in_sixteenths([0.0; 3], [16.0, 8.0, 16.0]);
    match state {
        SLAB | WET_SLAB => vec![lower],
        TOP_SLAB => vec![GridBox::in_sixteenths([0.0, 8.0, 0.0], [16.0; 3])],
        STAIRS => vec![lower, GridBox::in_sixteenths([8.0, 8.0, 0.0], [16.0; 3])],
        POST | TORCH => vec![GridBox::in_sixteenths([6.0, 0.0, 6.0], [10.0, 16.0, 10.0])],
        CHEST => vec![GridBox::in_sixteenths([1.0, 0.0, 1.0], [15.0, 14.0, 15.0])],
        WATER | LAVA => vec![],
        _ => vec![GridBox::UNIT],
    }
}

pub fn facts(state: StateId) -> BlockFacts {
    let shape = Shape(boxes(state));
    let is_see_through = [GLASS, ICE, LEAVES, CHEST, TORCH, MIST].contains(&state);
    BlockFacts {
        flags: match state {
            STONE | LAMP | MIST => BlockFlags::DARKENS,
            GLASS | ICE => BlockFlags::SKIPS_FACES,
            LEAVES => BlockFlags::SOFT | BlockFlags::DARKENS,
            _ => BlockFlags::empty(),
        },
        fluid: match state {
            WATER | WET_SLAB => Fluid::WATER,
            LAVA => Fluid::LAVA,
            _ => Fluid::NONE,
        },
        light_emission: match state {
            LAMP => 13,
            TORCH => 14,
            _ => 0,
        },
        light_dampening: match state {
            STONE | LAMP => 15,
            ICE | LEAVES | WATER | LAVA | WET_SLAB => 1,
            _ => 0,
        },
        occlusion: if is_see_through { Shape::default() } else { shape.clone() },
        collision: shape.clone(),
        outline: shape,
        ..BlockFacts::default()
    }
}

pub fn model(state: StateId) -> BlockModel {
    let fluid = facts(state).fluid;
    let u = if fluid == Fluid::LAVA { LAVA.0 } else { WATER.0 } as f32;
    let texture = UvRect { min: Vec2::new(u, 0.0), max: Vec2::new(u + 0.5, 1.0) };
    let look =
        FluidLook { still: texture, flowing: texture, layer: Layer::Translucent, tinted: true };
    let faces = |part: GridBox| Direction::ALL.map(|side| face(state, part, side));
    BlockModel {
        ambient_occlusion: true,
        special: state == CHEST,
        fluid: (fluid != Fluid::NONE).then_some(look),
        quads: boxes(state).into_iter().flat_map(faces).collect(),
    }
}

fn face(state: StateId, part: GridBox, side: Direction) -> ModelQuad {
    let axis = side.axis();
    let depth = if side.is_positive() { part.max[axis] } else { part.min[axis] };
    let mut positions = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(s, t)| {
        let (mut corner, ends) = (Vec3::splat(depth), [part.min, part.max]);
        corner[(axis + 1) % 3] = ends[s][(axis + 1) % 3];
        corner[(axis + 2) % 3] = ends[t][(axis + 2) % 3];
        corner
    });
    if !side.is_positive() {
        positions.reverse();
    }
    ModelQuad {
        positions,
        uvs: [Vec2::new(state.0 as f32 + 0.25, 0.5); 4],
        direction: side,
        cull_face: (depth == f32::from(side.is_positive())).then_some(side),
        layer: match state {
            ICE => Layer::Translucent,
            GLASS | LEAVES => Layer::Cutout,
            _ => Layer::Solid,
        },
        tint_index: (state == LEAVES).then_some(0),
        shade: true,
        light_emission: 0,
    }
}

/// Which of 8×8 points on a side of the cell the state's occlusion shape covers.
pub fn covered(state: StateId, side: Direction) -> u64 {
    let (boxes, [u, v]) = (facts(state).occlusion.0, side.tangents());
    (0..64).fold(0, |bits, index| {
        let mut at = Vec3::splat(if side.is_positive() { 0.999 } else { 0.001 });
        (at[u], at[v]) = (((index % 8) as f32 + 0.5) / 8.0, ((index / 8) as f32 + 0.5) / 8.0);
        bits << 1 | u64::from(boxes.iter().any(|b| b.min.cmple(at).all() && b.max.cmpge(at).all()))
    })
}
