//! A client's game, in which every state is one cube in daylight.

use glam::{IVec3, Vec2, Vec3};
use zarith_core::block::{BlockFacts, BlockModel, Layer, ModelQuad};
use zarith_core::client::{Client, FillError, Host};
use zarith_core::light::LightSection;
use zarith_core::mesh::Vertex;
use zarith_core::{Direction, GroupId, StateId};

pub struct Cubes {
    pub facts: BlockFacts,
    pub model: BlockModel,
}

impl Cubes {
    pub fn new() -> Self {
        let quads = Direction::ALL.map(face).to_vec();
        Self { facts: BlockFacts::cube("a:b"), model: BlockModel { quads, ..Default::default() } }
    }

    /// Meshes a group afresh, and returns the vertices that a frame would draw.
    pub fn draw(&mut self, client: &mut Client, id: GroupId) -> Result<Vec<Vertex>, FillError> {
        let mut vertices = Vec::new();
        client.update(id, self, &mut vertices)?;
        let quads = client.draw_list(id, 1.0, None).ranges.iter().flat_map(|it| it.quads.clone());
        Ok(quads.flat_map(|quad| vertices.as_chunks::<4>().0[quad as usize]).collect())
    }
}

impl Host for Cubes {
    fn state(&mut self, _: StateId) -> (BlockFacts, BlockModel) {
        (self.facts.clone(), self.model.clone())
    }

    fn skipped_faces(&mut self, _: StateId, _: StateId) -> u8 {
        0
    }

    fn tint(&mut self, _: StateId, _: u8, _: IVec3) -> u32 {
        0
    }

    fn light(&mut self, _: IVec3) -> LightSection {
        LightSection::uniform(0, 15)
    }
}

fn face(side: Direction) -> ModelQuad {
    let [u, v] = side.tangents().map(|axis| Vec3::AXES[axis]);
    ModelQuad {
        positions: [Vec3::ZERO, u, u + v, v].map(|at| at + side.normal().max(Vec3::ZERO)),
        uvs: [Vec2::ZERO; 4],
        direction: side,
        cull_face: Some(side),
        layer: Layer::Solid,
        tint_index: None,
        shade: true,
        light_emission: 0,
    }
}
