use glam::IVec3;

use crate::bytes::{DecodeError, Put, Reader};
use crate::grid::Grid;

/// The most places at which one group burns at a time.
pub const SPOTS_PER_GROUP: usize = 1024;

/// The empty grid positions at which a group burns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FireSpots(Vec<IVec3>);

impl FireSpots {
    /// Ordered by x, then y, then z.
    pub fn as_slice(&self) -> &[IVec3] {
        &self.0
    }

    /// Whether nothing burns.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn encode(&self, out: &mut Vec<u8>) {
        out.put_count(self.0.len());
        self.0.iter().for_each(|&spot| Self::put_spot(out, spot));
    }

    pub(crate) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        Ok(input.list(SPOTS_PER_GROUP, "fire count", Self::read_spot)?.into_iter().collect())
    }

    pub(crate) fn put_spot(out: &mut Vec<u8>, spot: IVec3) {
        spot.to_array().into_iter().for_each(|part| out.put_i16(part as i16));
    }

    pub(crate) fn read_spot(input: &mut Reader) -> Result<IVec3, DecodeError> {
        let mut part = || input.i16("fire spot").map(i32::from);
        Grid::checked_position(IVec3::new(part()?, part()?, part()?), "fire spot")
    }
}

impl FromIterator<IVec3> for FireSpots {
    fn from_iter<I: IntoIterator<Item = IVec3>>(spots: I) -> Self {
        let mut spots = Vec::from_iter(spots);
        spots.sort_unstable_by_key(IVec3::to_array);
        spots.dedup();
        Self(spots)
    }
}
