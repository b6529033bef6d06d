//! Turning and mirroring a save about its entity, as a structure block does with all that it places.

use std::f64::consts::FRAC_PI_2;

use glam::{DQuat, DVec3};
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::limits;
use zarith_core::rooms::Water;
use zarith_core::vehicle::Vehicle;

use crate::damage::load::{History, LOAD};
use crate::damage::{fire::FIRE, split::CUTS};
use crate::group::trim::Trim;
use crate::level::mod_data::{MOD_DATA, Values};
use crate::level::{floating::TRIM, simulation::BODY};
use crate::physics::SavedBody;
use crate::save::attached::{ATTACHED, Attached};
use crate::save::{Save, SaveError, mirrored, put_position, read_position};
use crate::vehicle::VEHICLE;

#[doc(hidden)]
impl Save {
    /// Turns it clockwise as seen from above. The grid stays as it is.
    pub fn turn(&mut self, quarter_turns: u8) -> Result<(), SaveError> {
        let turn = DQuat::from_rotation_y(-FRAC_PI_2 * f64::from(quarter_turns));
        let exactly =
            |vector| (0..quarter_turns).fold(vector, |it: DVec3, _| it.with_x(-it.z).with_z(it.x));
        self.pose.origin = self.anchor + exactly(self.pose.origin - self.anchor);
        self.pose.rotation = (turn * self.pose.rotation).normalize();
        self.redirect(exactly, exactly)
    }

    /// Swaps east and west, in the world and in the grid. The host must mirror the palette's states.
    pub fn mirror(&mut self) -> Result<(), SaveError> {
        let (point, axis) = (|it: DVec3| it.with_x(-it.x), |it: DVec3| (-it).with_x(it.x));
        let rotation = self.pose.rotation;
        self.pose.origin = self.anchor + point(self.pose.origin - self.anchor);
        self.pose.rotation = DQuat::from_vec4(axis(rotation.xyz()).extend(rotation.w));
        self.mirror_blocks();
        self.redirect(point, axis)?;
        self.rewrite(CUTS, |input, out| mirror_list(input, 0, out))?;
        self.rewrite(FIRE, |input, out| mirror_list(input, 1, out))?;
        self.rewrite(LOAD, |input, out| {
            History::decode(input)?.moved(mirrored).encode(out);
            Ok(())
        })?;
        self.rewrite(ATTACHED, |input, out| {
            let mut attached = Attached::decode(input)?;
            attached.mirror();
            attached.encode(out);
            Ok(())
        })?;
        self.rewrite(Water::TAG, |input, out| {
            let mut water = Water::decode(input, usize::MAX)?;
            let rooms = water.levels.iter_mut().map(|(cell, _)| cell);
            let cells = water.caulk.iter_mut().chain(&mut water.breaches).chain(rooms);
            cells.for_each(|cell| *cell = mirrored(*cell));
            water.encode(out);
            Ok(())
        })?;
        self.rewrite(MOD_DATA, |input, out| {
            Values::decode(input)?.mirrored().encode(out);
            Ok(())
        })?;
        self.rewrite(TRIM, |input, out| {
            let trim = Trim::decode(input)?;
            Trim { shift: point(trim.shift), ..trim }.encode(out);
            Ok(())
        })?;
        self.rewrite(VEHICLE, |input, out| {
            Vehicle::decode(input)?.mirrored().encode(out);
            while !input.is_empty() {
                out.put_u8(input.u8("vehicle")?);
            }
            Ok(())
        })
    }

    fn redirect(
        &mut self,
        linear: impl Fn(DVec3) -> DVec3,
        angular: impl Fn(DVec3) -> DVec3,
    ) -> Result<(), SaveError> {
        self.rewrite(BODY, |input, out| {
            let mut body = SavedBody::decode(input)?;
            if let Some(it) = &mut body.velocity {
                (it.linear, it.angular) = (linear(it.linear), angular(it.angular));
            }
            body.encode(out);
            Ok(())
        })
    }
}

/// A list of positions, each with `more` bytes after it.
fn mirror_list(input: &mut Reader, more: usize, out: &mut Vec<u8>) -> Result<(), DecodeError> {
    let count = input.count(limits::BLOCKS_PER_GROUP, "position count")?;
    out.put_count(count);
    for _ in 0..count {
        put_position(out, mirrored(read_position(input)?));
        out.put_bytes(input.take(more, "entry")?);
    }
    Ok(())
}
