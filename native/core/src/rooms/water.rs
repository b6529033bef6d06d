use glam::IVec3;

use crate::bytes::{DecodeError, Put, Reader};
use crate::grid::Grid;

/// What a grid does not tell about its rooms, as it is saved and sent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Water {
    /// More cells that count as whole walls, though they never held a block.
    pub caulk: Vec<IVec3>,
    /// The cells that count as walls, though their blocks have gone.
    pub breaches: Vec<IVec3>,
    /// A cell of each wet room, and the grid height of its water.
    pub levels: Vec<(IVec3, f32)>,
}

impl Water {
    /// Names its section, in saves and in spawn data.
    pub const TAG: [u8; 4] = *b"WATR";
    /// The most entries of each list that a client is sent.
    pub const MOST_SENT: usize = 32_768;

    /// Whether it tells nothing.
    pub fn is_empty(&self) -> bool {
        self.caulk.is_empty() && self.breaches.is_empty() && self.levels.is_empty()
    }

    /// Appends the three lists.
    pub fn encode(&self, out: &mut Vec<u8>) {
        for cells in [&self.caulk, &self.breaches] {
            out.put_count(cells.len());
            cells.iter().for_each(|&cell| put_cell(out, cell));
        }
        out.put_count(self.levels.len());
        for &(cell, level) in &self.levels {
            put_cell(out, cell);
            out.put_f32(level);
        }
    }

    /// Reads what [`encode`](Self::encode) wrote, with at most `limit` entries in each list.
    pub fn decode(input: &mut Reader, limit: usize) -> Result<Self, DecodeError> {
        let level = |input: &mut Reader| Ok((cell(input)?, input.f32("water level")?));
        Ok(Self {
            caulk: input.list(limit, "count of caulked cells", cell)?,
            breaches: input.list(limit, "breach count", cell)?,
            levels: input.list(limit, "count of wet rooms", level)?,
        })
    }
}

fn put_cell(out: &mut Vec<u8>, cell: IVec3) {
    cell.to_array().into_iter().for_each(|part| out.put_i16(part as i16));
}

fn cell(input: &mut Reader) -> Result<IVec3, DecodeError> {
    const FIELD: &str = "cell of a room";
    let cell =
        IVec3::from([input.i16(FIELD)?, input.i16(FIELD)?, input.i16(FIELD)?].map(i32::from));
    Grid::checked_position(cell, FIELD)
}
