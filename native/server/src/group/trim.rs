use glam::DVec3;
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::limits::{BLOCKS_PER_GROUP, GRID_REACH};

/// How a ship's buoyancy is adjusted, so that it floats as it was built. Its mass is not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trim {
    /// How many times their volume its rooms and its blocks displace.
    pub(crate) air_lift: f64,
    pub(crate) block_lift: f64,
    /// The m³ of buoyancy that a ship gives up which would ride too high...
    pub(crate) ballast: f64,
    /// ...all of it once it displaces this many, and before that its share.
    pub(crate) displacement: f64,
    /// How far the buoyancy is moved in the grid.
    pub(crate) shift: DVec3,
}

impl Trim {
    /// Enough for a hull of iron.
    pub(crate) const MOST_AIR_LIFT: f64 = 12.0;
    /// Too little for solid stone.
    pub(crate) const MOST_BLOCK_LIFT: f64 = 2.0;
    pub(crate) const NONE: Self = Self {
        air_lift: 1.0,
        block_lift: 1.0,
        ballast: 0.0,
        displacement: 0.0,
        shift: DVec3::ZERO,
    };

    /// For a part with this `share` of the mass. Rooms keep their lift, but a splinter floats as
    /// what it is made of.
    pub(crate) fn shared(self, share: f64) -> Self {
        Self {
            air_lift: self.air_lift,
            block_lift: 1.0 + (self.block_lift - 1.0) * share,
            ballast: self.ballast * share * share,
            displacement: self.displacement * share,
            shift: self.shift * share,
        }
    }

    /// The share of the buoyancy that the ballast leaves when `volume` m³ are displaced.
    pub(crate) fn unballasted(&self, volume: f64) -> f64 {
        if self.ballast > 0.0 { 1.0 - self.ballast / volume.max(self.displacement) } else { 1.0 }
    }

    pub(crate) fn encode(&self, out: &mut Vec<u8>) {
        let numbers = [self.air_lift, self.block_lift, self.displacement, self.ballast];
        numbers.into_iter().for_each(|number| out.put_f64(number));
        out.put_dvec3(self.shift);
    }

    pub(crate) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let mut number = |field, least: f64, most: f64| {
            let value = input.f64(field)?;
            let error =
                || DecodeError::invalid(field, format!("{value} is not from {least} to {most}"));
            Some(value).filter(|value| (least..=most).contains(value)).ok_or_else(error)
        };
        let air_lift = number("lift of rooms", 1.0, Self::MOST_AIR_LIFT)?;
        let block_lift = number("lift of blocks", 1.0, Self::MOST_BLOCK_LIFT)?;
        let width = f64::from(2 * GRID_REACH);
        let displacement = number("displacement", 0.0, BLOCKS_PER_GROUP as f64 * width)?;
        let ballast = number("ballast", 0.0, displacement)?;
        let mut shift = || number("shift of buoyancy", -width, width);
        let shift = DVec3::new(shift()?, shift()?, shift()?);
        Ok(Self { air_lift, block_lift, ballast, displacement, shift })
    }
}

impl Default for Trim {
    fn default() -> Self {
        Self::NONE
    }
}
