//! Operations on what flies or falls at a server's groups: projectiles and rain.

use bytemuck::CheckedBitPattern;
use zarith_core::wire::{ArrowPose, Pin};
use zarith_server::{ArrowEvent, Flight, Server, Strike};

use crate::failure::Result;
use crate::reply::{Reply, list, replies};
use crate::request::{Request, fields};

/// Operations on projectiles and rain. An arrow is a u32 entity id. A pin is a group, then a point
/// and a heading in its grid as 3 f32 each. An arrow pose is 3 f64, f32 yaw and f32 pitch in degrees.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum ArrowOp {
    /// 3 f64 from, 3 f64 to, bool first tick of the flight -> optional (pin, position of the block,
    /// 3 f64 in the world, side in the world)
    Strike = 0x900,
    /// arrow, pin, position of the block -> optional arrow pose, if the block holds it
    Pin,
    /// arrow
    Unpin,
    /// -> [one of]
    /// - u8 0, arrow, group, arrow pose: it has moved
    /// - u8 1, arrow, 3 f64 blocks per tick: its block has gone
    /// - u8 2, the same: its group has gone
    Follow,
    /// position in the world -> bool whether a resting group keeps the rain off it
    IsSheltered,
}

pub fn run(op: ArrowOp, server: &mut Server, request: Request, out: &mut Vec<u8>) -> Result {
    match op {
        ArrowOp::Strike => {
            let (from, to, is_first) = request.read()?;
            server.strike(&Flight { from, to, is_first }).write(out);
        }
        ArrowOp::Pin => {
            let (arrow, pin, block) = request.read()?;
            server.pin(arrow, pin, block)?.write(out);
        }
        ArrowOp::Unpin => _ = server.unpin(request.read()?),
        ArrowOp::Follow => request.read().map(|()| list(server.follow_arrows(), out))?,
        ArrowOp::IsSheltered => server.is_sheltered(request.read()?).write(out),
    }
    Ok(())
}

fields! {
    Pin => |input| {
        let group = crate::request::Field::read(input)?;
        Ok(Pin { group, point: input.vec3("pin")?, heading: input.vec3("heading")? })
    },
}

replies! {
    ArrowPose => |pose, out| (pose.point, pose.yaw, pose.pitch).write(out),
    Strike => |strike, out| {
        let Pin { group, point, heading } = strike.pin;
        (group, point, heading, strike.block, strike.point, strike.side as u8).write(out);
    },
    ArrowEvent => |event, out| match *event {
        ArrowEvent::Moved { arrow, group, pose } => (0u8, arrow, group, pose).write(out),
        ArrowEvent::Freed { arrow, motion } => (1u8, arrow, motion).write(out),
        ArrowEvent::Stranded { arrow, motion } => (2u8, arrow, motion).write(out),
    },
}
