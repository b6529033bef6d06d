//! Operations on what a client's groups do to the world around them: pinned arrows and shade.

use std::iter;

use bytemuck::CheckedBitPattern;
use zarith_core::block::BlockFacts;
use zarith_core::client::Client;
use zarith_core::shade::{ShadeChange, ShadeTile, ShadeUpdate};

use crate::failure::Result;
use crate::reply::{Reply, list, replies};
use crate::request::Request;

/// Operations on a client's pinned arrows and shade.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum SceneryOp {
    /// f64 partial tick -> [arrow, 3 f32 blocks per tick] freed since the last call,
    /// [arrow, arrow pose] as drawn
    Arrows = 0xA00,
    /// [state, facts] -> one of
    /// - u8 1, [state]: call again with the facts of these
    /// - u8 0, [i32 x, i32 z, optional tile, optional (position, position)] of changed chunks. A tile
    ///   is 256 i16 rain heights, then 256 x 8 i16 heights below which a level of sky light is lost,
    ///   by column x + 16z. The positions span the cells whose light has changed.
    Shade,
}

pub fn run(op: SceneryOp, client: &mut Client, request: Request, out: &mut Vec<u8>) -> Result {
    match op {
        SceneryOp::Arrows => {
            let partial_tick = request.read()?;
            list(iter::from_fn(|| client.poll_freed_arrow()), out);
            list(client.replica().pinned_arrows(partial_tick), out);
        }
        SceneryOp::Shade => {
            let states: Vec<(_, BlockFacts)> = request.read()?;
            states.iter().for_each(|(state, facts)| client.supply_shade_facts(*state, facts));
            match client.update_shade() {
                ShadeUpdate::Needs(states) => {
                    1u8.write(out);
                    list(states, out);
                }
                ShadeUpdate::Done(changes) => {
                    0u8.write(out);
                    list(changes, out);
                }
            }
        }
    }
    Ok(())
}

replies! {
    ShadeTile => |tile, out| {
        let heights = tile.rain.iter().chain(tile.steps.as_flattened());
        out.extend(heights.flat_map(|height| height.to_le_bytes()));
    },
    ShadeChange => |change, out| {
        let [x, z] = change.chunk.to_array().map(i32::cast_unsigned);
        (x, z, change.tile.as_deref(), change.relit).write(out);
    },
}
