use bytemuck::{Pod, Zeroable};
use glam::IVec3;

use super::Sample;

/// Cells in a section.
pub(super) const CELLS: usize = 4096;

/// The light of 16×16×16 cells of the world, laid out as the game holds it: a cell's index is
/// `y << 8 | z << 4 | x`, and the lower index takes a byte's lower bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct LightSection {
    /// Block light, four bits a cell.
    pub block: [u8; CELLS / 2],
    /// Sky light, four bits a cell.
    pub sky: [u8; CELLS / 2],
    /// One bit a cell: whether its block darkens the corners beside it.
    pub darkens: [u8; CELLS / 8],
}

impl LightSection {
    /// Air under the open sky.
    pub const OPEN_SKY: Self = Self::uniform(0, 15);

    /// Air with the same levels, 0 to 15, in every cell.
    pub const fn uniform(block: u8, sky: u8) -> Self {
        Self {
            block: [(block & 15) * 0x11; CELLS / 2],
            sky: [(sky & 15) * 0x11; CELLS / 2],
            darkens: [0; CELLS / 8],
        }
    }

    /// Sets the cell that the world position `cell` has in its section.
    pub fn set(&mut self, cell: IVec3, block: u8, sky: u8, darkens: bool) {
        let cell = cell & 15;
        let index = (cell.y << 8 | cell.z << 4 | cell.x) as usize;
        let put = |byte: &mut u8, bits: u8, shift: usize, value: u8| {
            *byte = *byte & !(bits << shift) | (value & bits) << shift;
        };
        put(&mut self.block[index / 2], 15, index % 2 * 4, block);
        put(&mut self.sky[index / 2], 15, index % 2 * 4, sky);
        put(&mut self.darkens[index / 8], 1, index % 8, darkens.into());
    }

    /// What every cell holds, if they all hold the same.
    pub(super) fn as_uniform(&self) -> Option<Sample> {
        let (block, sky, darkens) = (self.block[0] & 15, self.sky[0] & 15, self.darkens[0] & 1);
        let uniform = Self { darkens: [darkens * 0xff; CELLS / 8], ..Self::uniform(block, sky) };
        (bytemuck::bytes_of(self) == bytemuck::bytes_of(&uniform))
            .then(|| Sample::of_cell(block, sky, darkens == 1))
    }

    /// Writes one word for each cell.
    pub(super) fn unpack(&self, cells: &mut [Sample; CELLS]) {
        let levels = self.block.as_chunks::<4>().0.iter().zip(self.sky.as_chunks::<4>().0);
        let octets = cells.as_chunks_mut::<8>().0.iter_mut().zip(levels).zip(self.darkens);
        for ((cells, (block, sky)), darkens) in octets {
            let (block, sky) = (u32::from_le_bytes(*block), u32::from_le_bytes(*sky));
            *cells = std::array::from_fn(|i| {
                let level = |nibbles: u32| (nibbles >> (4 * i)) as u8 & 15;
                Sample::of_cell(level(block), level(sky), darkens >> i & 1 == 1)
            });
        }
    }
}
