//! Operations on vehicles: building them on a server, and driving and drawing them on a client.

use bytemuck::CheckedBitPattern;
use zarith_core::bytes::{DecodeError, Put};
use zarith_core::client::Client;
use zarith_core::glam::{Affine3A, Vec3};
use zarith_core::pick::Ray;
use zarith_core::vehicle::{
    Controls, DrawnVehicle, Gauges, HandlingSetting, Key, Settings, Vehicle,
};
use zarith_core::{Direction, GroupId, StateId};
use zarith_server::{Server, ServerError, car_blocks, wheels_for};

use crate::failure::{Failure, Result};
use crate::reply::{Reply, list, replies};
use crate::request::Request;

/// Operations on a server's vehicles. Settings are [text, f32], by the names in docs/mod/java.md.
/// Gauges are f64 speed, f64 rpm, i8 gear.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum VehicleOp {
    /// group -> optional (optional 3 f32 seat, gauges)
    Describe = 0x700,
    /// group, optional (optional 3 f32 seat, side that is the front, wheel state, settings,
    /// optional [settings] of the wheels, or else it gets wheels that suit its blocks)
    Set,
    /// -> [position] of the stock car's blocks, 3 f32 its seat. It faces south.
    StockCar,
    /// 3 f64 origin, 3 f64 direction, f64 reach -> optional position of the block that it meets
    PickBlock,
}

/// Operations on a client's vehicles.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum DrivingOp {
    /// group, f32 accelerate, f32 right, bool handbrake, f32 lift, i32 gears to shift up
    /// -> optional (gauges, bool whether it hovers), if the group has a driver's seat
    Drive = 0x780,
    /// Says that the player has left the seat.
    StopDriving,
    /// group, f64 partial tick -> state, [12 f32] for each block of a wheel: the images of the
    /// model's x, y and z and of its corner, in the grid
    Wheels,
}

type Named<'a> = Vec<(&'a str, f32)>;
type Plan<'a> = (Option<Vec3>, Direction, StateId, Named<'a>, Option<Vec<Named<'a>>>);

pub fn run(op: VehicleOp, server: &mut Server, request: Request, out: &mut Vec<u8>) -> Result {
    match op {
        VehicleOp::Describe => {
            let group = request.read()?;
            let found = server.vehicle(group).zip(server.vehicle_state(group));
            found.map(|(vehicle, state)| (vehicle.seat, state.gauges)).write(out);
        }
        VehicleOp::Set => {
            let (group, plan): (_, Option<Plan>) = request.read()?;
            let vehicle = plan.map(|plan| build(server, group, plan)).transpose()?;
            server.set_vehicle(group, vehicle)?;
        }
        VehicleOp::StockCar => {
            let (blocks, seat) = request.read().map(|()| car_blocks())?;
            list(blocks, out);
            seat.write(out);
        }
        VehicleOp::PickBlock => {
            let (origin, direction, reach) = request.read()?;
            server.pick(&Ray { origin, direction, reach }).map(|(_, hit)| hit.position).write(out);
        }
    }
    Ok(())
}

pub fn drive(op: DrivingOp, client: &mut Client, request: Request, out: &mut Vec<u8>) -> Result {
    match op {
        DrivingOp::Drive => {
            let (group, accelerate, right, handbrake, lift, shifts) = request.read()?;
            let drives =
                client.drive(group, Controls { accelerate, right, handbrake, lift }, shifts);
            let vehicle = drawn(client, group).filter(|_| drives);
            vehicle.map(|it| (it.gauges(), it.vehicle().can_hover())).write(out);
        }
        DrivingOp::StopDriving => request.read().map(|()| client.stop_driving())?,
        DrivingOp::Wheels => {
            let (group, partial_tick) = request.read()?;
            let vehicle = drawn(client, group);
            vehicle.map(|it| it.vehicle().wheel_state).unwrap_or_default().write(out);
            let wheels = vehicle.into_iter().flat_map(|it| it.wheels(partial_tick));
            list(wheels.flat_map(|wheel| wheel.blocks), out);
        }
    }
    Ok(())
}

fn drawn(client: &Client, group: GroupId) -> Option<&DrawnVehicle> {
    client.replica().group(group)?.vehicle()
}

fn build(server: &Server, group: GroupId, plan: Plan) -> Result<Vehicle> {
    let (seat, facing, wheel_state, settings, wheels) = plan;
    let grid = server.grid(group).ok_or(ServerError::NoSuchGroup(group))?;
    let is_handling = |setting: &(&str, f32)| HandlingSetting::named(setting.0).is_some();
    let (handling, engine) = settings.into_iter().partition(is_handling);
    let mut vehicle = Vehicle::new(seat, facing, wheel_state);
    (vehicle.handling, vehicle.engine) = (named(handling)?, named(engine)?);
    vehicle.wheels = match wheels {
        Some(wheels) => wheels.into_iter().map(named).collect::<Result<_>>()?,
        None => wheels_for(grid, facing).map_err(Failure::refused)?,
    };
    Ok(vehicle)
}

/// A value out of range is the caller's to refuse, not a broken call.
fn named<K: Key>(values: Named) -> Result<Settings<K>> {
    let settings = values.into_iter().try_fold(Settings::default(), |all, (name, value)| {
        let unknown = || DecodeError::invalid("setting", format!("there is none called {name:?}"));
        all.with(K::named(name).ok_or_else(unknown)?, value)
    });
    settings.map_err(Failure::refused)
}

replies! {
    Gauges => |gauges, out| (gauges.speed, gauges.rpm, gauges.gear as u8).write(out),
    Affine3A => |matrix, out| matrix.to_cols_array().into_iter().for_each(|part| out.put_f32(part)),
}
