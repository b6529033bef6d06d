//! The made-up game: the block set, two biomes, and light given by a function.

use glam::IVec3;
use zarith_core::StateId;
use zarith_core::block::{BlockFacts, BlockModel};
use zarith_core::client::Host;
use zarith_core::light::LightSection;

use crate::blocks;

pub const WEST_TINT: u32 = 0x40_c020;
pub const EAST_TINT: u32 = 0xc0_a010;

/// Block light, sky light, and whether the cell is rock.
pub type Cell = (u8, u8, bool);

pub struct World {
    pub cells: Box<dyn Fn(IVec3) -> Cell>,
    pub sections_given: usize,
    pub pairs_given: Vec<(StateId, StateId)>,
}

impl World {
    pub fn new(cells: impl Fn(IVec3) -> Cell + 'static) -> Self {
        Self { cells: Box::new(cells), sections_given: 0, pairs_given: Vec::new() }
    }

    pub fn open_sky() -> Self {
        Self::new(|_| (0, 15, false))
    }

    /// Light that differs from each cell to the next, and repeats every 5 × 7 × 11 blocks.
    pub fn dappled() -> Self {
        Self::new(|at| {
            let at = at.rem_euclid(IVec3::new(5, 7, 11));
            ((at.x + at.z) as u8, 3 + (at.x + at.y) as u8, false)
        })
    }
}

impl Host for World {
    fn state(&mut self, state: StateId) -> (BlockFacts, BlockModel) {
        (blocks::facts(state), blocks::model(state))
    }

    fn skipped_faces(&mut self, state: StateId, neighbour: StateId) -> u8 {
        self.pairs_given.push((state, neighbour));
        if state == neighbour { 0b11_1111 } else { 0 }
    }

    fn tint(&mut self, _: StateId, _: u8, position: IVec3) -> u32 {
        if position.x < 100 { WEST_TINT } else { EAST_TINT }
    }

    fn light(&mut self, section: IVec3) -> LightSection {
        self.sections_given += 1;
        let mut light = LightSection::uniform(0, 0);
        for at in crate::scene::cuboid(section * 16, IVec3::splat(16)) {
            let (block, sky, is_rock) = (self.cells)(at);
            light.set(at, block, sky, is_rock);
        }
        light
    }
}
