//! A game with one block state of each kind.

use zarith_core::block::{
    BlockFacts, BlockFlags, BlockModel, Fluid, FluidLook, GridBox, Layer, ModelQuad, Shape, UvRect,
};
use zarith_core::client::Host;
use zarith_core::glam::{IVec3, Vec2, Vec3};
use zarith_core::light::LightSection;
use zarith_core::{Direction, StateId};

/// By state number. Higher numbers repeat them.
pub const NAMES: [&str; 8] = [
    "minecraft:air",
    "minecraft:stone",
    "minecraft:oak_planks",
    "minecraft:oak_slab[type=bottom]",
    "minecraft:oak_leaves",
    "minecraft:torch",
    "minecraft:water",
    "minecraft:glass",
];
pub const AIR: StateId = StateId(0);
pub const STONE: StateId = StateId(1);
pub const PLANKS: StateId = StateId(2);
const SLAB: StateId = StateId(3);
const LEAVES: StateId = StateId(4);
const TORCH: StateId = StateId(5);
pub const WATER: StateId = StateId(6);
const GLASS: StateId = StateId(7);

/// Answers a client. It may have another idea of [`PLANKS`].
#[derive(Default)]
pub struct Game(pub Option<(BlockFacts, BlockModel)>);

pub fn states() -> impl Iterator<Item = (StateId, &'static str)> {
    (0..).map(StateId).zip(NAMES)
}

pub fn look(state: StateId) -> (BlockFacts, BlockModel) {
    let state = StateId(state.0 % NAMES.len() as u32);
    let mut facts = BlockFacts::cube(NAMES[state.0 as usize].split('[').next().unwrap());
    let mut model = BlockModel { ambient_occlusion: true, ..BlockModel::default() };
    let mut layer = Layer::Solid;
    match state {
        AIR | WATER => facts = BlockFacts { name: facts.name, ..BlockFacts::default() },
        PLANKS => (facts.ignite_odds, facts.burn_odds) = (60, 100),
        SLAB => {
            let half = Shape(vec![GridBox::in_sixteenths([0.0; 3], [16.0, 8.0, 16.0])]);
            (facts.outline, facts.collision, facts.occlusion) = (half.clone(), half.clone(), half);
        }
        LEAVES => (facts.flags, layer) = (BlockFlags::SOFT, Layer::Cutout),
        TORCH => (facts.light_emission, facts.collision) = (14, Shape::default()),
        GLASS => (facts.flags, layer) = (BlockFlags::SKIPS_FACES, Layer::Translucent),
        _ => {}
    }
    if layer != Layer::Solid || facts.collision.is_empty() {
        (facts.occlusion, facts.light_dampening) = (Shape::default(), 0);
    }
    if state == WATER {
        let whole = UvRect { min: Vec2::ZERO, max: Vec2::ONE };
        facts.fluid = Fluid::WATER;
        model.fluid = Some(FluidLook { still: whole, flowing: whole, layer, tinted: true });
    }
    for part in &facts.outline.0 {
        model.quads.extend(Direction::ALL.map(|side| face(part, side, layer)));
    }
    (facts, model)
}

fn face(part: &GridBox, side: Direction, layer: Layer) -> ModelQuad {
    let uvs = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
    let [u, v] = side.tangents().map(|axis| Vec3::AXES[axis]);
    let corner = |uv: Vec2| side.normal().max(Vec3::ZERO) + u * uv.x + v * uv.y;
    ModelQuad {
        positions: uvs.map(|uv| part.min + corner(uv) * (part.max - part.min)),
        uvs,
        direction: side,
        cull_face: Some(side),
        layer,
        tint_index: (layer == Layer::Cutout).then_some(0),
        shade: true,
        light_emission: 0,
    }
}

impl Host for Game {
    fn state(&mut self, state: StateId) -> (BlockFacts, BlockModel) {
        self.0.as_ref().filter(|_| state == PLANKS).cloned().unwrap_or_else(|| look(state))
    }

    fn skipped_faces(&mut self, state: StateId, neighbour: StateId) -> u8 {
        if state == neighbour { 0b11_1111 } else { 0 }
    }

    fn tint(&mut self, _state: StateId, _index: u8, _position: IVec3) -> u32 {
        0x77AB2F
    }

    fn light(&mut self, _section: IVec3) -> LightSection {
        LightSection::OPEN_SKY
    }
}
