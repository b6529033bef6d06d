//! Operations on a server's simulation: bodies, terrain, splits, explosions and dragging.

use std::collections::BTreeSet;

use bytemuck::CheckedBitPattern;
use zarith_core::glam::{IVec2, IVec3};
use zarith_core::{GroupId, StateId};
use zarith_server::{
    Aim, Blasted, Explosion, Extra, Mode, PhysicsStats, PlayerView, Server, ServerError, Velocity,
};

use crate::failure::{Failure, Result};
use crate::reply::{Reply, list, replies};
use crate::request::{Request, fields};

/// Operations on a server's simulation. A vector is 3 f64 in the world's frame. A velocity is two:
/// m/s of the centre of mass, and rad/s. A UUID is 16 bytes, least significant first.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum PhysicsOp {
    /// group, bool
    SetSimulated = 0x600,
    /// group -> bool simulated, bool asleep
    State,
    /// group -> f64 kilograms, 3 f64 centre of mass in the grid
    Mass,
    /// group -> velocity
    Velocity,
    /// group, velocity
    SetVelocity,
    /// group, vector in newton seconds, optional vector where it acts
    ApplyImpulse,
    /// group, vector in newtons, optional vector where it acts
    ApplyForce,
    /// group, bool
    SetAsleep,
    /// group, f64
    SetGravityScale,
    /// group, f64
    SetFriction,
    /// group -> optional UUID
    Owner,
    /// group, optional UUID
    SetOwner,
    /// bool
    SetPaused,
    /// -> u32 awake, u32 waiting, u32 asleep, u32 sections, f64 pace
    Stats,
    /// [group] -> [group, pose, optional box] of those and of all that the last tick moved
    Moved,
    /// -> [position] of sections
    TerrainNeeds,
    /// [position of a section, [state] as its palette, bytes]. The bytes are a u16 index for each
    /// cell, or none for a palette of one state. An empty palette says that it is not loaded.
    SupplyTerrain,
    /// [i32 x, i32 z] of chunks that were loaded or unloaded, [position, state] of changed blocks
    /// -> u32 sections that are still mirrored
    ChangeTerrain,
    /// -> optional (group, u32 pieces)
    PollSplit,
    /// group, [group] for its pieces
    CommitSplit,
    /// vector centre, f64 power -> [position] of sections
    ExplosionNeeds,
    /// vector centre, f64 power, i64 seed -> [group, position, cell, state, extra] of the blocks
    /// that it would break
    Explode,
    /// player, bool
    SetDragMode,
    /// player, vector eye, f64 reach, vector look, bool sneaking
    UpdateAim,
    /// player, group -> bool whether the player holds it now
    PickUp,
}

pub fn run(op: PhysicsOp, server: &mut Server, request: Request, out: &mut Vec<u8>) -> Result {
    let missing = ServerError::NoSuchGroup;
    match op {
        PhysicsOp::SetSimulated => match request.read()? {
            (group, true) => server.set_mode(group, Mode::Simulated)?,
            (group, false) => server.set_mode(group, Mode::Driven)?,
        },
        PhysicsOp::State => {
            let group = request.read()?;
            let mode = server.mode(group).ok_or(missing(group))?;
            (mode == Mode::Simulated, server.is_asleep(group)).write(out);
        }
        PhysicsOp::Mass => {
            let group = request.read()?;
            let mass = server.mass(group).ok_or(missing(group))?;
            (mass.kilograms, mass.centre).write(out);
        }
        PhysicsOp::Velocity => {
            let group = request.read()?;
            let velocity = server.velocity(group).ok_or(missing(group))?;
            (velocity.linear, velocity.angular).write(out);
        }
        PhysicsOp::SetVelocity => {
            let (group, linear, angular) = request.read()?;
            server.set_velocity(group, Velocity { linear, angular })?;
        }
        PhysicsOp::ApplyImpulse => {
            let (group, impulse, at) = request.read()?;
            server.apply_impulse(group, impulse, at)?;
        }
        PhysicsOp::ApplyForce => {
            let (group, force, at) = request.read()?;
            server.apply_force(group, force, at)?;
        }
        PhysicsOp::SetAsleep => match request.read()? {
            (group, true) => server.sleep(group)?,
            (group, false) => server.wake(group)?,
        },
        PhysicsOp::SetGravityScale => {
            let (group, scale) = request.read()?;
            server.set_gravity_scale(group, scale)?;
        }
        PhysicsOp::SetFriction => {
            let (group, friction) = request.read()?;
            server.set_friction(group, friction)?;
        }
        PhysicsOp::Owner => server.owner(request.read()?).write(out),
        PhysicsOp::SetOwner => {
            let (group, owner) = request.read()?;
            server.set_owner(group, owner)?;
        }
        PhysicsOp::SetPaused => server.set_paused(request.read()?),
        PhysicsOp::Stats => request.read().map(|()| server.physics_stats().write(out))?,
        PhysicsOp::Moved => moved(server, request.read()?, out),
        PhysicsOp::TerrainNeeds => request.read().map(|()| list(server.terrain_needs(), out))?,
        PhysicsOp::SupplyTerrain => supply_terrain(server, request.read()?)?,
        PhysicsOp::ChangeTerrain => {
            let (chunks, blocks): (Vec<(i32, i32)>, Vec<_>) = request.read()?;
            for chunk in chunks.into_iter().map(IVec2::from) {
                server.unload_chunk(chunk);
                server.load_chunk(chunk);
            }
            blocks.into_iter().for_each(|(at, state)| server.set_terrain_block(at, state));
            (server.physics_stats().sections as u32).write(out);
        }
        PhysicsOp::PollSplit => {
            let split = request.read().map(|()| server.poll_split())?;
            split.map(|split| (split.group, split.pieces.len() as u32)).write(out);
        }
        PhysicsOp::CommitSplit => {
            let (group, pieces): (_, Vec<_>) = request.read()?;
            server.commit_split(group, &pieces)?;
        }
        PhysicsOp::ExplosionNeeds => {
            let (centre, power) = request.read()?;
            list(server.explosion_needs(&Explosion::new(centre, power)?), out);
        }
        PhysicsOp::Explode => {
            let (centre, power, seed): (_, _, i64) = request.read()?;
            let blocks = server.explode(&Explosion::new(centre, power)?, seed.cast_unsigned());
            blasted(server, &blocks, out);
        }
        PhysicsOp::SetDragMode => {
            let (player, on) = request.read()?;
            server.set_drag_mode(player, on);
        }
        PhysicsOp::UpdateAim => {
            let (player, eye, reach, look, is_sneaking) = request.read()?;
            server.update_player(player, PlayerView { eye, reach })?;
            server.update_aim(player, Aim { look, is_sneaking })?;
        }
        PhysicsOp::PickUp => {
            let (player, group) = request.read()?;
            server.pick_up(player, group).write(out);
        }
    }
    Ok(())
}

fn moved(server: &Server, asked: Vec<GroupId>, out: &mut Vec<u8>) {
    let groups: BTreeSet<_> = server.moved_groups().chain(asked).collect();
    list(groups.into_iter().filter_map(|id| Some((id, server.pose(id)?, server.bounds(id)))), out);
}

fn supply_terrain(server: &mut Server, sections: Vec<(IVec3, Vec<StateId>, &[u8])>) -> Result {
    if sections.iter().any(|(.., bytes)| !bytes.len().is_multiple_of(2)) {
        return Err(Failure::bad_call("a section's indices end in half of one"));
    }
    for (section, palette, bytes) in sections {
        let indices: Vec<_> = bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
        if palette.is_empty() {
            server.terrain_unloaded(section);
        } else {
            server.supply_terrain(section, &palette, &indices)?;
        }
    }
    Ok(())
}

fn blasted(server: &Server, blocks: &[Blasted], out: &mut Vec<u8>) {
    let none = Extra::default();
    let described = blocks.iter().filter_map(|&Blasted { group, cell, state, .. }| {
        let position = server.grid(group)?.position(cell)?;
        Some((group, position, cell, state, server.extra(group, position).unwrap_or(&none)))
    });
    list(described, out);
}

fields! {
    u128 => |input| {
        let (low, high) = (input.i64("UUID")?.cast_unsigned(), input.i64("UUID")?.cast_unsigned());
        Ok(u128::from(high) << 64 | u128::from(low))
    },
}

replies! {
    u128 => |uuid, out| out.extend(uuid.to_le_bytes()),
    PhysicsStats => |stats, out| {
        for count in [stats.awake, stats.waiting, stats.asleep, stats.sections] {
            (count as u32).write(out);
        }
        stats.pace.write(out);
    },
}
