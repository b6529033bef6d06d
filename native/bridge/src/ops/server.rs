//! Operations on a [`Server`].

use std::iter;

use bytemuck::CheckedBitPattern;
use zarith_core::bytes::Put;
use zarith_core::glam::IVec3;
use zarith_core::{CellId, StateId};
use zarith_server::{
    GroupFlags, Intent, Outgoing, PlayerId, PlayerView, Recipient, Server, ServerError,
};

use crate::failure::{Failure, Result, Status};
use crate::reply::{Reply, list, replies};
use crate::request::{Request, fields};

/// Operations on a server, each with its request and, after the arrow, its reply.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum ServerOp {
    /// [state] -> [state] whose facts have not been supplied
    MissingFacts = 0x100,
    /// [state, facts]
    SupplyFacts,
    /// Forgets all facts.
    ForgetFacts,
    /// group, pose, u8 flags, [position, state]
    Spawn,
    /// group -> bool whether there was one
    Despawn,
    /// -> [group]
    Groups,
    /// group -> [cell, position, state] of the live blocks
    Blocks,
    /// group -> optional (u32 blocks, u8 flags, optional box)
    Describe,
    /// group, position, state -> cell
    SetBlock,
    /// group, [cell] -> u32 removed
    RemoveBlocks,
    /// group, pose, bool teleport
    SetPose,
    /// group, bool
    SetSolid,
    /// group -> optional pose
    Pose,
    /// group, f64 partial tick -> optional pose
    RenderPose,
    /// player, 3 f64 eye, f64 reach, bool has hands
    UpdatePlayer,
    /// player
    RemovePlayer,
    /// player, group
    StartTracking,
    /// player, group
    StopTracking,
    /// group -> [player]
    Trackers,
    /// player, bytes -> bool whether it was read, or else dropped as part of a flood
    Receive,
    /// -> optional (u8 0, player, group, cell, state, 3 f64 place, u32 longest break ticks),
    /// or (u8 1, player, group, position, u8 side, 3 f64 point, bool off hand) to place a block,
    /// or (u8 2, player, group, position, u8 side, bool off hand) to use one,
    /// or (u8 3, player, group, position) to put out a fire
    PollIntent,
    /// player, group, cell
    CommitMine,
    /// i64 game time
    Tick,
    /// -> [bool to trackers, group or player, bytes]
    DrainOutgoing,
}

pub fn run(op: ServerOp, server: &mut Server, request: Request, out: &mut Vec<u8>) -> Result {
    match op {
        ServerOp::MissingFacts => list(server.missing_facts(request.read::<Vec<StateId>>()?), out),
        ServerOp::SupplyFacts => {
            for (state, facts) in request.read::<Vec<_>>()? {
                server.supply_facts(state, facts);
            }
        }
        ServerOp::ForgetFacts => request.read().map(|()| server.forget_facts())?,
        ServerOp::Spawn => {
            let (group, pose, flags, blocks): (_, _, _, Vec<(IVec3, StateId)>) = request.read()?;
            server.spawn(group, blocks, pose, flags)?;
        }
        ServerOp::Despawn => server.despawn(request.read()?).write(out),
        ServerOp::Groups => request.read().map(|()| list(server.groups(), out))?,
        ServerOp::Blocks => {
            let blocks = server.grid(request.read()?).into_iter().flat_map(|grid| grid.blocks());
            list(blocks.map(|(cell, position, block)| (cell, position, block.state)), out);
        }
        ServerOp::Describe => {
            let group = request.read()?;
            let found = server.grid(group).zip(server.flags(group));
            found.map(|(grid, flags)| (grid.len() as u32, flags, server.bounds(group))).write(out);
        }
        ServerOp::SetBlock => {
            let (group, position, state) = request.read()?;
            server.set_block(group, position, state)?.write(out);
        }
        ServerOp::RemoveBlocks => {
            let (group, cells): (_, Vec<CellId>) = request.read()?;
            (server.remove_blocks(group, cells)? as u32).write(out);
        }
        ServerOp::SetPose => match request.read()? {
            (group, pose, true) => server.teleport(group, pose)?,
            (group, pose, false) => server.set_pose(group, pose)?,
        },
        ServerOp::SetSolid => {
            let (group, solid) = request.read()?;
            server.set_solid(group, solid)?;
        }
        ServerOp::Pose => server.pose(request.read()?).write(out),
        ServerOp::RenderPose => {
            let (group, partial_tick) = request.read()?;
            server.render_pose(group, partial_tick).write(out);
        }
        ServerOp::UpdatePlayer => {
            let (player, eye, reach, has_hands) = request.read()?;
            server.set_has_hands(player, has_hands);
            server.update_player(player, PlayerView { eye, reach })?;
        }
        ServerOp::RemovePlayer => server.remove_player(request.read()?),
        ServerOp::StartTracking => {
            let (player, group) = request.read()?;
            server.start_tracking(player, group)?;
        }
        ServerOp::StopTracking => {
            let (player, group) = request.read()?;
            server.stop_tracking(player, group);
        }
        ServerOp::Trackers => list(server.trackers(request.read()?), out),
        ServerOp::Receive => {
            let (player, payload) = request.read()?;
            match server.receive(player, payload) {
                Err(ServerError::Throttled(_)) => false.write(out),
                outcome => outcome.map(|()| true.write(out))?,
            }
        }
        ServerOp::PollIntent => request.read().map(|()| server.poll_intent().write(out))?,
        ServerOp::CommitMine => {
            let (player, group, cell) = request.read()?;
            server.commit_mine(player, group, cell)?;
        }
        ServerOp::Tick => server.tick(request.read()?),
        ServerOp::DrainOutgoing => {
            request.read().map(|()| list(iter::from_fn(|| server.poll_outgoing()), out))?;
        }
    }
    Ok(())
}

fields! {
    PlayerId => |input| input.u32("player").map(PlayerId),
    GroupFlags => |input| input.u8("group flags").map(GroupFlags::from_bits_truncate),
}

replies! {
    PlayerId => |id, out| out.put_u32(id.0),
    GroupFlags => |flags, out| out.put_u8(flags.bits()),
    Outgoing => |outgoing, out| {
        match outgoing.to {
            Recipient::Player(player) => (false, player).write(out),
            Recipient::Trackers(group) => (true, group).write(out),
        }
        out.put_blob(&outgoing.payload);
    },
    Intent => |intent, out| match intent {
        Intent::Mine { player, group, cell, state, world_position, longest_break_ticks, .. } => {
            (0u8, (player, group, cell, state, world_position, longest_break_ticks)).write(out);
        }
        Intent::Place { player, group, against, side, point, off_hand, .. } => {
            (1u8, (player, group, against, *side as u8, point.as_dvec3(), off_hand)).write(out);
        }
        Intent::Use { player, group, position, side, off_hand, .. } => {
            (2u8, player, group, position, *side as u8, off_hand).write(out);
        }
        Intent::PutOut { player, group, spot, .. } => (3u8, player, group, spot).write(out),
        _ => unreachable!("{intent:?} has no reply"),
    },
}

impl From<ServerError> for Failure {
    fn from(error: ServerError) -> Self {
        match error {
            ServerError::Version(_) => Self::new(Status::VersionMismatch, error),
            _ => Self::refused(error),
        }
    }
}
