//! Operations on fire.

use std::collections::HashMap;

use bytemuck::CheckedBitPattern;
use zarith_core::GroupId;
use zarith_core::client::Client;
use zarith_core::fire::Flame;
use zarith_core::glam::{DVec3, IVec3};
use zarith_server::{Burn, Climate, Server};

use crate::failure::Result;
use crate::reply::{Reply, list, replies};
use crate::request::{Request, fields};

/// Operations on a server's fire, each with its request and, after the arrow, its reply.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum FireOp {
    /// i64
    Seed = 0x800,
    /// group, position, optional player -> bool whether a fire has started
    Ignite,
    /// group, position -> bool whether there was a fire
    PutOut,
    /// group -> [position]
    Spots,
    /// -> [position] in the world that the next step asks about
    Needs,
    /// u8 difficulty, [position in the world, u8 climate] -> [group, position, state, optional
    /// player] of blocks to burn, [3 f64] where water has put fire out. The climate's bits: 1 fire
    /// spreads, 2 rain, 4 humid, 8 water, 16 lava there or just below.
    Step,
    /// group, position -> bool whether the block has gone
    CommitBurn,
    /// -> [group, 3 f64 lowest corner, 3 f64 highest] of where entities may touch fire
    Burning,
    /// group, [u32 entity, 3 f64 lowest corner, 3 f64 highest] -> [bool] whether it is in fire
    Touch,
}

pub fn run(op: FireOp, server: &mut Server, request: Request, out: &mut Vec<u8>) -> Result {
    match op {
        FireOp::Seed => server.seed_fire(request.read::<i64>()?.cast_unsigned()),
        FireOp::Ignite => {
            let (group, spot, lighter) = request.read()?;
            server.ignite(group, spot, lighter).write(out);
        }
        FireOp::PutOut => {
            let (group, spot) = request.read()?;
            server.put_out(group, spot).write(out);
        }
        FireOp::Spots => list(server.fire_spots(request.read()?).map(|(spot, _)| spot), out),
        FireOp::Needs => request.read().map(|()| list(server.fire_needs(), out))?,
        FireOp::Step => {
            let (difficulty, known): (_, Vec<(IVec3, Climate)>) = request.read()?;
            let known: HashMap<_, _> = known.into_iter().collect();
            let step =
                server.step_fire(difficulty, |at| known.get(&at).copied().unwrap_or_default());
            list(step.burns, out);
            list(step.quenched, out);
        }
        FireOp::CommitBurn => {
            let (group, position) = request.read()?;
            server.commit_burn(group, position).write(out);
        }
        FireOp::Burning => request.read().map(|()| list(server.burning(), out))?,
        FireOp::Touch => {
            let (id, entities): (_, Vec<(u32, DVec3, DVec3)>) = request.read()?;
            let touches = |(entity, min, max)| server.is_in_fire(id, entity, min, max);
            list(entities.into_iter().map(touches), out);
        }
    }
    Ok(())
}

/// The reply to `ClientOp::Flames`.
pub fn flames(client: &Client, out: &mut Vec<u8>) {
    let of_group = |id: GroupId| {
        let (frame, flames) = client.flames(id, 1.0)?;
        let turn = frame.rotation().as_dquat();
        Some((id, turn.xyz(), turn.w, Flames(flames.collect())))
    };
    list(client.replica().groups().filter_map(|(id, _)| of_group(id)), out);
}

struct Flames(Vec<Flame>);

fields! {
    Climate => |input| input.u8("climate").map(Climate::from_bits_truncate),
}

replies! {
    Burn => |burn, out| (burn.group, burn.position, burn.state, burn.lighter).write(out),
    Flames => |flames, out| list(flames.0.iter().map(|flame| (flame.spot, flame.sides)), out),
}
