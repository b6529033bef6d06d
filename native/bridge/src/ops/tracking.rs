//! Operations on who sees what. The host pairs its own entities, so it acts on the sightings.

use bytemuck::CheckedBitPattern;
use zarith_core::wire::Passenger;
use zarith_core::{GroupId, PlayerId};
use zarith_server::vanilla::{JavaVersion, Viewer};
use zarith_server::{PlayerView, Server};

use crate::failure::{Failure, Result};
use crate::reply::Reply;
use crate::request::{Request, fields};

/// Operations on a server's tracking.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum TrackingOp {
    /// [player, 3 f64 eye, f64 reach, u32 view distance in chunks]
    SetViews = 0xC00,
    /// -> optional (player, group, bool whether it has come into sight or has left it)
    PollSighting,
    /// player, u32 protocol of Java Edition, u32 most blocks shown. Their payloads are then the
    /// game's own packets.
    AddVanillaPlayer,
    /// group, optional text
    SetName,
    /// group, [u32 entity, 3 f64 seat in the grid]
    SetPassengers,
}

pub fn run(op: TrackingOp, server: &mut Server, request: Request, out: &mut Vec<u8>) -> Result {
    match op {
        TrackingOp::SetViews => {
            server.leave_sightings_to_host();
            for (player, eye, reach, chunks) in request.read::<Vec<_>>()? {
                server.update_player(player, PlayerView { eye, reach })?;
                server.set_view_distance(player, chunks);
            }
        }
        TrackingOp::PollSighting => {
            request.read::<()>()?;
            server.poll_sighting().map(|seen| (seen.player, seen.group, seen.sees)).write(out);
        }
        TrackingOp::AddVanillaPlayer => {
            let (player, protocol, budget): (PlayerId, u32, u32) = request.read()?;
            let unknown = || Failure::refused(format!("protocol {protocol} is not supported"));
            let version = JavaVersion::from_protocol(protocol).ok_or_else(unknown)?;
            server.add_vanilla_player(player, Viewer::java(version).with_budget(budget as usize));
        }
        TrackingOp::SetName => {
            let (group, name): (GroupId, Option<&str>) = request.read()?;
            server.set_name(group, name.map(str::to_owned))?;
        }
        TrackingOp::SetPassengers => {
            let (group, passengers) = request.read()?;
            server.set_passengers(group, passengers)?;
        }
    }
    Ok(())
}

fields! {
    Passenger => |input| {
        Ok(Passenger { entity: input.u32("passenger")?, seat: input.dvec3("seat")?.as_vec3() })
    },
}
