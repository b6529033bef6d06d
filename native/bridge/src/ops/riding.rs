//! Operations that move entities on groups.

use bytemuck::CheckedBitPattern;
use zarith_core::block::BlockFacts;
use zarith_core::client::Client;
use zarith_core::collide::{Body, Carried, Changes, Need, Ride, Stride, Terrain, Walked, WorldBox};
use zarith_core::glam::DVec3;
use zarith_core::replica::DrawnRider;
use zarith_core::wire::Spot;
use zarith_core::{GroupId, StateId};
use zarith_server::{Aboard, PlayerId, Server};

use crate::failure::Result;
use crate::reply::{Reply, list, replies};
use crate::request::{Field, Request, fields};

/// Operations on a server that move entities on groups.
///
/// - A region is 3 f64 lowest and 3 f64 highest corner.
/// - A ride is group, u8 moves astray.
/// - A body is 3 f64 feet, f64 width, f64 height, 3 f64 velocity, f64 step height, bool on ground,
///   bool holds edges, optional ride.
/// - Terrain is the region asked for, then [region] of its boxes.
/// - An answer is u8 0 and the result; u8 1, [state] whose facts are needed; or u8 2, the region
///   whose terrain is needed.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum RideOp {
    /// -> [group, region] that are active, [group] that are gone, [player] who claim to be aboard
    Survey = 0xD80,
    /// body, 3 f64 motion, optional terrain -> answer: 3 f64 shift, optional (3 f64 motion,
    /// 2 f64 velocity, bool blocked), 3 f64 inherited velocity, optional ride, bool climbs
    Walk,
    /// u32 entity, body, optional terrain -> answer: optional (3 f64 shift, f64 yaw, 3 f64 velocity)
    Carry,
    /// player, body -> answer: optional (group, 3 f32 feet in the grid, 3 f64 in the world,
    /// bool climbs)
    CheckAboard,
    /// player -> optional f64
    TakeRise,
    /// player, optional (group, 3 f32 feet in the grid) -> optional 3 f64 in the world
    Board,
}

/// The same on a client.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum ClientRideOp {
    /// -> [group, region] that are active, [group] that are gone, bool the player is boarding,
    /// [u32 entity, and 3 f64 each for from, carried, to and goal]
    Survey = 0xD00,
    /// bool it is the local player, then as on a server
    Walk,
    /// body, optional terrain -> as on a server
    Carry,
    /// [state, facts]
    SupplyFacts,
    /// Tells the server that the player rides nothing.
    Disembark,
}

pub fn run(op: RideOp, server: &mut Server, request: Request, out: &mut Vec<u8>) -> Result {
    match op {
        RideOp::Survey => {
            request.read().map(|()| server.survey_decks().write(out))?;
            list(server.players_aboard().map(|player| player.0), out);
        }
        RideOp::Walk => {
            let (body, motion, terrain): (_, _, Option<_>) = request.read()?;
            answer(server.walk_entity(&body, motion, terrain.as_ref()), out);
        }
        RideOp::Carry => {
            let (entity, body, terrain): (_, _, Option<_>) = request.read()?;
            answer(server.carry_entity(entity, &body, terrain.as_ref()), out);
        }
        RideOp::CheckAboard => {
            let (player, body) = request.read()?;
            answer(server.check_aboard(PlayerId(player), &body), out);
        }
        RideOp::TakeRise => server.take_rise(PlayerId(request.read()?)).write(out),
        RideOp::Board => {
            let (player, spot) = request.read()?;
            server.board(PlayerId(player), spot).write(out);
        }
    }
    Ok(())
}

pub fn run_on_client(
    op: ClientRideOp,
    client: &mut Client,
    request: Request,
    out: &mut Vec<u8>,
) -> Result {
    match op {
        ClientRideOp::Survey => {
            request.read().map(|()| client.survey_decks().write(out))?;
            client.replica().is_boarding().write(out);
            list(client.replica().riders(), out);
        }
        ClientRideOp::Walk => {
            let (is_player, body, motion, terrain): (bool, _, _, Option<_>) = request.read()?;
            let walked = if is_player {
                client.walk_player(&body, motion, terrain.as_ref())
            } else {
                client.walk(&body, motion, terrain.as_ref())
            };
            answer(walked, out);
        }
        ClientRideOp::Carry => {
            let (body, terrain): (_, Option<_>) = request.read()?;
            answer(client.carry(&body, terrain.as_ref()), out);
        }
        ClientRideOp::SupplyFacts => {
            let states: Vec<(StateId, BlockFacts)> = request.read()?;
            states.into_iter().for_each(|(state, facts)| client.supply_facts(state, facts));
        }
        ClientRideOp::Disembark => request.read().map(|()| client.disembark())?,
    }
    Ok(())
}

fn answer(result: std::result::Result<impl Reply, Need>, out: &mut Vec<u8>) {
    match result {
        Ok(value) => (0u8, value).write(out),
        Err(Need::States(states)) => {
            1u8.write(out);
            list(states, out);
        }
        Err(Need::Terrain(region)) => (2u8, region).write(out),
    }
}

fields! {
    WorldBox => |input| <(DVec3, DVec3)>::read(input).map(|(min, max)| WorldBox { min, max }),
    Terrain => |input| Ok(Terrain { region: Field::read(input)?, boxes: Field::read(input)? }),
    Spot => |input| Ok(Spot { group: GroupId::read(input)?, feet: input.vec3("spot")? }),
    Ride => |input| Ok(Ride { group: GroupId::read(input)?, moves_astray: input.u8("moves")? }),
    Body => |input| Ok(Body {
        feet: input.dvec3("feet")?,
        width: input.f64("width")?,
        height: input.f64("height")?,
        velocity: input.dvec3("velocity")?,
        step_height: input.f64("step height")?,
        on_ground: input.bool("ground flag")?,
        holds_edges: input.bool("edge flag")?,
        ride: Field::read(input)?,
    }),
}

replies! {
    WorldBox => |region, out| (region.min, region.max).write(out),
    Ride => |ride, out| (ride.group, ride.moves_astray).write(out),
    Stride => |it, out| (it.motion, it.velocity.x, it.velocity.y, it.is_blocked).write(out),
    Walked => |it, out| (it.shift, it.stride, it.inherited, it.ride, it.climbs).write(out),
    Carried => |it, out| (it.shift, it.yaw, it.velocity).write(out),
    Aboard => |it, out| (it.spot.group, it.spot.feet, it.feet, it.climbs).write(out),
    DrawnRider => |it, out| (it.entity, it.from, it.carried, it.to, it.goal).write(out),
    Changes => |changes, out| {
        list(&changes.active, out);
        list(&changes.gone, out);
    },
}
