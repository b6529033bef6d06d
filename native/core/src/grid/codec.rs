//! A grid as bytes, for spawn data and saves. `docs/dev/protocol.md` gives the layout.

use glam::IVec3;

use super::{Brick, Grid, GridError, Mask};
use crate::bytes::{DecodeError, Put, Reader};
use crate::{StateId, limits};

impl Grid {
    /// Appends every brick by ascending slot, removed blocks too, so that cell ids survive.
    #[doc(hidden)]
    pub fn encode(&self, out: &mut Vec<u8>) {
        out.put_count(self.bricks.len());
        self.bricks.iter().for_each(|brick| encode_brick(brick, out));
    }

    /// Reads what [`encode`](Self::encode) wrote, refusing a grid that no edits could have made.
    #[doc(hidden)]
    pub fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let mut grid = Self::default();
        for _ in 0..input.count(limits::BRICKS_PER_GROUP, "brick count")? {
            let brick = decode_brick(input)?;
            if grid.slot(brick.position).is_some() {
                let reason = format!("two bricks are at {}", brick.position);
                return Err(DecodeError::invalid("brick position", reason));
            }
            grid.add_brick(brick).map_err(|error| DecodeError::invalid("grid", error))?;
        }
        Ok(grid)
    }

    /// Refuses a decoded position that no grid reaches.
    pub(crate) fn checked_position(at: IVec3, field: &'static str) -> Result<IVec3, DecodeError> {
        let too_far = || DecodeError::invalid(field, GridError::OutOfReach(at));
        Self::reaches(at).then_some(at).ok_or_else(too_far)
    }

    /// The states of all blocks, removed ones too: ascending, each once.
    pub fn states(&self) -> Vec<StateId> {
        let mut states: Vec<_> = self.bricks.iter().flat_map(Brick::palette).copied().collect();
        states.sort_unstable();
        states.dedup();
        states
    }
}

fn encode_brick(brick: &Brick, out: &mut Vec<u8>) {
    brick.position.to_array().into_iter().for_each(|part| out.put_i16(part as i16));
    out.put_count(brick.palette.len());
    brick.palette.iter().for_each(|state| out.put_varint(state.0));

    let layers = (0..8).filter(|&layer| brick.present.0[layer] != 0);
    out.put_u8(layers.clone().map(|layer| 1 << layer).sum());
    for layer in layers {
        for mask in [&brick.present, &brick.live, &brick.collides, &brick.weighs] {
            out.put_u64(mask.0[layer]);
        }
    }

    let Some(indices) = &brick.indices else { return };
    let width = index_width(brick.palette.len());
    let (mut bits, mut held) = (0u32, 0);
    for place in brick.present.places() {
        bits |= u32::from(indices[place]) << held;
        held += width;
        while held >= 8 {
            out.put_u8(bits as u8);
            (bits, held) = (bits >> 8, held - 8);
        }
    }
    if held > 0 {
        out.put_u8(bits as u8);
    }
}

fn decode_brick(input: &mut Reader) -> Result<Brick, DecodeError> {
    let mut coordinate = || input.i16("brick position").map(i32::from);
    let mut brick = Brick::new(IVec3::new(coordinate()?, coordinate()?, coordinate()?));
    Grid::checked_position(brick.corner(), "brick position")?;
    brick.palette = input.list(512, "palette size", |input| input.varint("state").map(StateId))?;
    if brick.palette.is_empty() {
        return Err(DecodeError::invalid("palette", "it is empty"));
    }
    if let Some(state) = repeated_state(&brick.palette) {
        return Err(DecodeError::invalid("palette", format!("{state} is listed twice")));
    }

    decode_masks(input, &mut brick)?;
    if brick.palette.len() > 1 {
        brick.indices = Some(decode_indices(input, brick.present, &brick.palette)?);
    }
    Ok(brick)
}

fn decode_masks(input: &mut Reader, brick: &mut Brick) -> Result<(), DecodeError> {
    let require = |holds: bool, fault: &str| {
        if holds { Ok(()) } else { Err(DecodeError::invalid("brick masks", fault)) }
    };
    let layers = input.u8("brick layers")?;
    require(layers != 0, "the brick has no layer")?;
    for layer in (0..8).filter(|layer| layers >> layer & 1 == 1) {
        for mask in [&mut brick.present, &mut brick.live, &mut brick.collides, &mut brick.weighs] {
            mask.0[layer] = input.u64("brick masks")?;
        }
        require(brick.present.0[layer] != 0, "a listed layer is empty")?;
    }
    require((brick.live & !brick.present).is_empty(), "a cell is live but not present")?;
    require((brick.weighs & !brick.present).is_empty(), "a cell weighs but is not present")?;
    require((brick.collides & !brick.weighs).is_empty(), "a cell collides but does not weigh")
}

fn decode_indices(
    input: &mut Reader,
    present: Mask,
    palette: &[StateId],
) -> Result<Box<[u16; 512]>, DecodeError> {
    const FIELD: &str = "palette indices";
    let width = index_width(palette.len());
    let mut indices = Box::new([0; 512]);
    let mut used = [false; 512];
    let (mut bits, mut held) = (0u32, 0);
    for place in present.places() {
        while held < width {
            bits |= u32::from(input.u8(FIELD)?) << held;
            held += 8;
        }
        let index = (bits & ((1 << width) - 1)) as usize;
        if index >= palette.len() {
            let reason = format!("{index} is not below {}", palette.len());
            return Err(DecodeError::invalid(FIELD, reason));
        }
        (indices[place], used[index]) = (index as u16, true);
        (bits, held) = (bits >> width, held - width);
    }
    if bits != 0 {
        return Err(DecodeError::invalid(FIELD, "the padding is not zero"));
    }
    match palette.iter().zip(used).find(|(_, used)| !used) {
        Some((state, _)) => Err(DecodeError::invalid("palette", format!("no cell has {state}"))),
        None => Ok(indices),
    }
}

/// Bits per index for a palette of two or more.
fn index_width(palette_size: usize) -> u32 {
    (palette_size - 1).ilog2() + 1
}

fn repeated_state(palette: &[StateId]) -> Option<StateId> {
    let mut sorted = palette.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}
