//! Operations on a [`Client`].

use std::iter;
use std::ops::Range;
use std::time::{Duration, Instant};

use bytemuck::CheckedBitPattern;
use zarith_core::block::{BlockFacts, BlockModel};
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::client::{Budget, Client, Fill, Needs, Settings};
use zarith_core::glam::{DVec3, IVec3, Mat4};
use zarith_core::light::LightSection;
use zarith_core::mesh::{Camera, DrawRange, SpecialBlock};
use zarith_core::pick::{Hit, Ray};
use zarith_core::replica::{ReplicaError, ReplicaGroup};
use zarith_core::{Direction, GroupId, StateId};

use crate::failure::{Failure, Result, Status};
use crate::reply::{Reply, list, replies};
use crate::request::{Request, fields};

/// Operations on a client, each with its request and, after the arrow, its reply.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum ClientOp {
    /// bytes
    Receive = 0x200,
    /// -> [group] that it holds afterwards, ascending
    Tick,
    /// -> [bytes]
    DrainOutgoing,
    /// f64 partial tick -> [view], ascending. A view is group, pose, u32 blocks, u8 flags,
    /// u32 still ticks, optional box.
    Survey,
    /// group, f64 partial tick -> optional view
    View,
    /// group, cell -> optional state, if the block is live
    StateOf,
    /// group
    Forget,
    /// 3 f64 origin, 3 f64 direction, f64 reach, f64 partial tick, [group] to skip -> optional
    /// (group, cell, state, position, u8 side, 3 f64 in the grid, 3 f64 in the world, f64 distance,
    /// bool whether it is a fire on that side of the block)
    Pick,
    /// group, cell -> bool whether there is such a block
    BreakBlock,
    /// group, cell, u8 side, bool off hand -> bool whether there is such a block
    UseBlock,
    /// group, cell, u8 side, 3 f32 point, bool off hand -> bool whether there is such a block
    PlaceBlock,
    /// group, optional (3 f64 eye, u32 microseconds to spend), with its vertex buffer -> one of
    /// - u8 0: there is no such group
    /// - u8 1, [u32 first quad, u32 quads] written: the buffer can be drawn
    /// - u8 2, u32 quads: bring a buffer this large; nothing needs to be copied
    /// - u8 3, [state], [state, neighbour], position, [state, u8 tint index], [position] of
    ///   sections: supply these
    Fill,
    /// group, [state, facts, model], [state, neighbour, u8 skipped sides],
    /// [state, u8 tint index, u32 0xRRGGBB], [position of a section, 4608 bytes of light]
    Supply,
    /// group, f64 partial tick, optional (3 f64 eye, 16 f32 view-projection by columns) -> optional
    /// pose, [u8 layer, u8 facing or 255, u32 first quad, u32 quads],
    /// [position, state, u16 block light, u16 sky light] of special blocks
    Draw,
    /// [position] of sections
    InvalidateLight,
    /// group
    ForgetMesh,
    /// Drops all that was supplied about states, and every mesh.
    ForgetStates,
    /// bool smooth light, 6 f32 face shades
    SetSettings,
    /// -> bool whether the player is in drag mode
    DragMode,
    /// bool throw, or else drop -> bool whether the player holds a group
    Release,
    /// u8 threads that share large meshing jobs, the caller included
    SetThreads,
    /// -> [group, 4 f64 rotation of a fire block about its middle, [position, u8 a bit for each
    /// side that it clings to]] of the groups that burn
    Flames,
    /// group, position -> bool whether there is such a fire
    PutOut,
    /// group, u32 entity -> optional 3 f64: where its seat is drawn at the end of the tick
    Seat,
}

const NO_FACING: u8 = 255;
/// Among a view's flags, as among those of spawn data.
const IS_VEHICLE: u8 = 1 << 4;

type Supplies<'a> = (
    GroupId,
    Vec<(StateId, BlockFacts, BlockModel)>,
    Vec<(StateId, StateId, u8)>,
    Vec<(StateId, u8, u32)>,
    Vec<(IVec3, &'a LightSection)>,
);

pub fn run(
    op: ClientOp,
    client: &mut Client,
    request: Request,
    out: &mut Vec<u8>,
    vertices: &mut [u8],
) -> Result {
    match op {
        ClientOp::Receive => client.receive(request.read()?)?,
        ClientOp::Tick => {
            request.read().map(|()| client.tick())?;
            list(client.replica().groups().map(|(id, _)| id), out);
        }
        ClientOp::DrainOutgoing => {
            request.read().map(|()| list(iter::from_fn(|| client.poll_outgoing()), out))?;
        }
        ClientOp::Survey => {
            let partial_tick = request.read()?;
            list(client.replica().groups().map(|(id, group)| view(id, group, partial_tick)), out);
        }
        ClientOp::View => {
            let (id, partial_tick) = request.read()?;
            client.replica().group(id).map(|group| view(id, group, partial_tick)).write(out);
        }
        ClientOp::StateOf => {
            let (id, cell) = request.read()?;
            let grid = client.replica().group(id).map(ReplicaGroup::grid);
            let block = grid.filter(|grid| grid.is_live(cell)).and_then(|grid| grid.block(cell));
            block.map(|block| block.state).write(out);
        }
        ClientOp::Forget => client.forget(request.read()?),
        ClientOp::Pick => {
            let (origin, direction, reach, partial_tick, skipped): (_, _, _, _, Vec<GroupId>) =
                request.read()?;
            let ray = Ray { origin, direction, reach };
            client.pick(&ray, partial_tick, |id| skipped.contains(&id)).write(out);
        }
        ClientOp::BreakBlock => {
            let (id, cell) = request.read()?;
            client.break_block(id, cell).write(out);
        }
        ClientOp::UseBlock => {
            let (id, cell, side, off_hand) = request.read()?;
            client.use_block(id, cell, side, off_hand).write(out);
        }
        ClientOp::PlaceBlock => {
            let (id, cell, side, point, off_hand) = request.read()?;
            client.place_block(id, cell, side, point, off_hand).write(out);
        }
        ClientOp::Fill => fill(client, request.read()?, vertices, out)?,
        ClientOp::Supply => supply(client, request.read()?),
        ClientOp::Draw => {
            let (id, partial_tick, camera): (_, _, Option<Camera>) = request.read()?;
            client.replica().group(id).map(|group| group.render_pose(partial_tick)).write(out);
            let drawn = client.draw_list(id, partial_tick, camera.as_ref());
            list(&drawn.ranges, out);
            list(&drawn.special_blocks, out);
        }
        ClientOp::InvalidateLight => {
            request.read::<Vec<_>>()?.into_iter().for_each(|at| client.invalidate_light(at));
        }
        ClientOp::ForgetMesh => client.forget_mesh(request.read()?),
        ClientOp::ForgetStates => request.read().map(|()| client.forget_states())?,
        ClientOp::SetThreads => client.set_threads(request.read::<u8>()?.into()),
        ClientOp::Flames => request.read().map(|()| super::fire::flames(client, out))?,
        ClientOp::PutOut => request.read().map(|(id, spot)| client.put_out(id, spot).write(out))?,
        ClientOp::SetSettings => client.set_settings(request.read()?),
        ClientOp::Seat => {
            let (group, entity): (GroupId, u32) = request.read()?;
            client.replica().seat_of(group, entity).write(out);
        }
        ClientOp::DragMode => request.read().map(|()| client.replica().drag_mode().write(out))?,
        ClientOp::Release if request.read()? => client.throw_held().write(out),
        ClientOp::Release => client.drop_held().write(out),
    }
    Ok(())
}

fn view(id: GroupId, group: &ReplicaGroup, partial_tick: f64) -> impl Reply {
    let (blocks, flags) = (group.grid().len() as u32, group.flags().bits());
    let flags = flags | group.vehicle().map_or(0, |_| IS_VEHICLE);
    (id, group.render_pose(partial_tick), blocks, flags, group.still_ticks(), group.bounds())
}

fn fill(
    client: &mut Client,
    (id, limit): (GroupId, Option<(DVec3, u32)>),
    bytes: &mut [u8],
    out: &mut Vec<u8>,
) -> Result {
    let (misaligned, vertices, _) = bytemuck::pod_align_to_mut(bytes);
    if !misaligned.is_empty() {
        return Err(Failure::bad_call("the vertex buffer is not aligned to 4 bytes"));
    }
    if client.replica().group(id).is_none() {
        out.put_u8(0);
        return Ok(());
    }
    let start = Instant::now();
    let allowed = Duration::from_micros(limit.map_or(0, |(_, micros)| micros.into()));
    let has_time = &mut || start.elapsed() < allowed;
    let budget = limit.map(|(eye, _)| Budget { eye, has_time });
    match client.fill_within(id, vertices, budget).map_err(Failure::refused)? {
        Fill::Done(written) => {
            out.put_u8(1);
            list(written, out);
        }
        Fill::Grow { quads } => (2u8, quads as u32).write(out),
        Fill::Needs(needs) => (3u8, needs).write(out),
    }
    Ok(())
}

fn supply(client: &mut Client, (id, states, pairs, tints, light): Supplies) {
    states.into_iter().for_each(|(state, facts, model)| client.supply_state(state, facts, model));
    for (state, neighbour, sides) in pairs {
        client.supply_skipped_faces(state, neighbour, sides);
    }
    tints.into_iter().for_each(|(state, index, rgb)| client.supply_tint(id, state, index, rgb));
    light.into_iter().for_each(|(section, light)| client.supply_light(section, light));
}

fn floats<const N: usize>(
    input: &mut Reader,
    field: &'static str,
) -> std::result::Result<[f32; N], DecodeError> {
    let mut values = [0.0; N];
    for value in &mut values {
        *value = input.f32(field)?;
    }
    Ok(values)
}

fields! {
    Direction => |input| input.choice(&Direction::ALL, "side"),
    &'a LightSection => |input| {
        input.take(size_of::<LightSection>(), "light section").map(bytemuck::from_bytes)
    },
    Camera => |input| Ok(Camera {
        position: input.dvec3("camera position")?,
        view_projection: Mat4::from_cols_array(&floats(input, "view-projection matrix")?),
    }),
    Settings => |input| {
        let mut settings = Settings::default();
        settings.smooth_light = input.bool("smooth light flag")?;
        settings.face_shades = floats(input, "face shade")?;
        Ok(settings)
    },
}

replies! {
    Range<u32> => |quads, out| (quads.start, quads.len() as u32).write(out),
    DrawRange => |range, out| {
        let facing = range.facing.map_or(NO_FACING, |side| side as u8);
        (range.layer as u8, facing, &range.quads).write(out);
    },
    SpecialBlock => |block, out| {
        (block.position, block.state).write(out);
        block.light.into_iter().for_each(|level| out.put_u16(level));
    },
    Hit => |hit, out| {
        (hit.cell, hit.state, hit.position, hit.side as u8).write(out);
        (hit.local_point, hit.point, hit.distance, hit.fire.is_some()).write(out);
    },
    Needs => |needs, out| {
        list(&needs.states, out);
        list(&needs.state_pairs, out);
        needs.tint_position.write(out);
        list(&needs.tints, out);
        list(&needs.light_sections, out);
    },
}

impl From<ReplicaError> for Failure {
    fn from(error: ReplicaError) -> Self {
        match error {
            ReplicaError::Version(_) => Self::new(Status::VersionMismatch, error),
            _ => Self::refused(error),
        }
    }
}
