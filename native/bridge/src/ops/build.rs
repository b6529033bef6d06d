//! Operations that keep builds: block entity data, saves, structure files, assembling.

use std::collections::HashMap;

use bytemuck::CheckedBitPattern;
use zarith_core::glam::IVec3;
use zarith_core::pick::Ray;
use zarith_core::wire::Greeting;
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::sea::{Arrival, Region, Site};
use zarith_server::{Extra, Save, SaveError, Server, ServerError};

use crate::failure::{Failure, Result};
use crate::reply::{Reply, list, replies};
use crate::request::Request;

/// More operations on a server. An extra is optional bytes of block entity data, then the optional
/// text of a state that the host does not know. A region is a position as its size, then bytes: a
/// site for each cell (air, block, waterlogged, water, lava, flow).
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum BuildOp {
    /// group, position -> optional (cell, state, extra)
    BlockAt = 0x300,
    /// group, [position, bytes]
    SetData,
    /// group -> [position, extra]
    Extras,
    /// group -> [state] of its blocks and its wheels
    States,
    /// group, i32 data version, 3 f64 anchor, [state, text] -> bytes
    Save,
    /// save, i32 the game's data version -> i32 data version, pose, 3 f64 anchor, box, [text] of
    /// the palette, [bytes] of block entity data if the save is older than the game
    Inspect,
    /// group, save, pose, stand-in state, [text, optional state] for the palette, [bytes] in place
    /// of the block entity data or none
    Load,
    /// bytes of a structure file -> save
    ImportStructure,
    /// save -> bytes of a Sponge file
    ExportSponge,
    /// group -> u8 quarter turns, [world position, grid position, state]
    Landing,
    /// region -> [u32 index, bool taken, bool dried, u8 site left] of the cells that change
    Depart,
    /// region, [u32 index] of the arriving blocks -> [u32 index, bool drained or else soaked]
    Arrive,
    /// 3 f64 origin, 3 f64 direction, f64 reach -> optional group
    Pick,
    /// player -> optional (group, u32 blocks, u32 quads)
    MeshReport,
    /// -> text that names the library's version and protocol
    Version,
}

type LoadRequest<'a> =
    (GroupId, &'a [u8], Pose, StateId, Vec<(&'a str, Option<StateId>)>, Vec<&'a [u8]>);

pub fn run(op: BuildOp, server: &mut Server, request: Request, out: &mut Vec<u8>) -> Result {
    match op {
        BuildOp::BlockAt => {
            let (group, position) = request.read()?;
            let found =
                server.grid(group).and_then(|it| it.cell_at(position).zip(it.block_at(position)));
            let none = Extra::default();
            let extra = server.extra(group, position).unwrap_or(&none);
            found.map(|(cell, block)| (cell, block.state, extra)).write(out);
        }
        BuildOp::SetData => {
            let (group, entries): (_, Vec<(IVec3, &[u8])>) = request.read()?;
            for (position, data) in entries {
                server.set_block_data(group, position, data.to_vec())?;
            }
        }
        BuildOp::Extras => list(server.extras(request.read()?), out),
        BuildOp::States => {
            let group = request.read()?;
            let blocks = server.grid(group).into_iter().flat_map(|grid| grid.states());
            list(blocks.chain(server.vehicle(group).map(|vehicle| vehicle.wheel_state)), out);
        }
        BuildOp::Save => {
            let (group, version, anchor, names): (_, _, _, Vec<_>) = request.read()?;
            server.save(group, version, anchor, &names.into_iter().collect())?.encode().write(out);
        }
        BuildOp::Inspect => {
            let (save, current) = request.read()?;
            inspect(&Save::decode(save)?, current, out);
        }
        BuildOp::Load => load(server, request.read()?)?,
        BuildOp::ImportStructure => Save::from_structure_file(request.read()?)?.encode().write(out),
        BuildOp::ExportSponge => Save::decode(request.read()?)?.to_sponge()?.write(out),
        BuildOp::Landing => {
            let group = request.read()?;
            let found = server.landing(group).zip(server.grid(group));
            let (landing, grid) = found.ok_or(ServerError::NoSuchGroup(group))?;
            landing.quarter_turns.write(out);
            list(grid.blocks().map(|(_, at, block)| (landing.to_world(at), at, block.state)), out);
        }
        BuildOp::Depart => {
            let (size, sites) = request.read()?;
            let cells = (0u32..).zip(region(size, sites)?.depart());
            list(cells.filter_map(|(at, it)| Some((at, it.taken, it.dried, it.left? as u8))), out);
        }
        BuildOp::Arrive => {
            let (size, sites, cells) = request.read()?;
            let cells = (0u32..).zip(arrive(size, sites, cells)?);
            let changed = cells.filter(|cell| cell.1 != Arrival::Unchanged);
            list(changed.map(|(at, arrival)| (at, arrival == Arrival::Drained)), out);
        }
        BuildOp::Pick => {
            let (origin, direction, reach) = request.read()?;
            server.pick(&Ray { origin, direction, reach }).map(|(group, _)| group).write(out);
        }
        BuildOp::MeshReport => {
            let report = server.mesh_report(request.read()?);
            report.map(|report| (report.group, report.blocks, report.quads)).write(out);
        }
        BuildOp::Version => request.read().map(|()| Greeting::ours().to_string().write(out))?,
    }
    Ok(())
}

fn inspect(save: &Save, current: i32, out: &mut Vec<u8>) {
    (save.data_version.cast_unsigned(), save.pose, save.anchor, save.bounds()).write(out);
    list(save.palette().iter().map(String::as_str), out);
    list(save.data().filter(|_| save.data_version < current).map(|(_, data)| data.to_vec()), out);
}

fn load(server: &mut Server, (group, save, pose, stand_in, palette, data): LoadRequest) -> Result {
    let mut save = Save::decode(save)?;
    if palette.len() != save.palette().len() || ![0, save.data().len()].contains(&data.len()) {
        return Err(Failure::bad_call("the palette or the data is not as long as the save's"));
    }
    save.pose = pose;
    save.palette_mut().iter_mut().zip(&palette).for_each(|(old, new)| *old = new.0.to_owned());
    save.data_mut().zip(data).for_each(|(old, new)| *old = new.to_vec());
    let states: HashMap<_, _> = palette.into_iter().collect();
    Ok(server.load(group, save, stand_in, |name| states[name])?)
}

fn region(size: IVec3, sites: &[u8]) -> Result<Region> {
    let sites = sites.iter().map(|&site| Site::ALL.get(usize::from(site)).copied());
    let region = sites.collect::<Option<_>>().and_then(|sites| Region::new(size.as_uvec3(), sites));
    region.ok_or_else(|| Failure::bad_call("the region needs one site for each of its cells"))
}

fn arrive(size: IVec3, sites: &[u8], cells: Vec<u32>) -> Result<Vec<Arrival>> {
    let arrivals = region(size, sites)?.arrive(cells.into_iter().map(|cell| cell as usize));
    arrivals.ok_or_else(|| Failure::bad_call("an arriving block is outside the region"))
}

replies! {
    Extra => |extra, out| (extra.data.as_ref(), extra.unknown_state.as_deref()).write(out),
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        Self::refused(error)
    }
}
