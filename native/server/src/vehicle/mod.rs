//! Groups on wheels. `docs/play/vehicles.md` gives the rules.

mod api;
mod chassis;
mod fitting;
mod gearbox;
mod hover;
mod loads;
mod sharing;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use fitting::{car_blocks, wheels_for};
use glam::DVec3;
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::PhysicsWorld;
use zarith_core::StateId;
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::vehicle::{Controls, Gauges, Vehicle, VehicleData, VehicleState, WheelSetting};

use crate::level::feature::*;
use crate::physics::{Drives, Load, PhysicsBody};

const VEHICLE: [u8; 4] = *b"VHCL";

#[derive(Debug, Default)]
pub(crate) struct Vehicles {
    mounted: BTreeMap<GroupId, MountedVehicle>,
}

/// A group's vehicle, as the server holds it.
#[derive(Debug)]
struct MountedVehicle {
    data: VehicleData,
    /// The state that the wheels really have, if the host does not know it and shows a stand-in.
    unknown_state: Option<Arc<str>>,
    driver: Option<PlayerId>,
    controls: Controls,
    /// Where the steering wheel is: −1 to 1, following the controls.
    steering: f64,
    /// Around all that the wheels can touch, in the grid's frame.
    reach: Option<Aabb>,
    /// What the wheels did to the body in the last step, and its mass then, unless that was a repeat.
    load: Option<(Load, f64)>,
    /// The state that trackers have.
    sent: VehicleState,
}

impl MountedVehicle {
    fn new(data: VehicleData) -> Self {
        let reach = data.vehicle.wheels.iter().map(|wheel| {
            let down = f64::from(wheel.get(WheelSetting::Radius)) + chassis::sag(&data.vehicle);
            let hub = wheel.hub().as_dvec3();
            Aabb::new(
                hub - DVec3::Y * down,
                hub + DVec3::Y * f64::from(wheel.get(WheelSetting::Travel)),
            )
        });
        Self {
            reach: reach.reduce(|all, wheel| all.merged(&wheel)),
            sent: data.state.clone(),
            data,
            unknown_state: None,
            driver: None,
            controls: Controls::default(),
            steering: 0.0,
            load: None,
        }
    }

    fn vehicle(&self) -> &Vehicle {
        &self.data.vehicle
    }

    fn gauges(&mut self) -> &mut Gauges {
        &mut self.data.state.gauges
    }

    /// Whether it must stay awake although it may stand still.
    fn is_busy(&self) -> bool {
        let Controls { accelerate, right, lift, .. } = self.controls;
        accelerate != 0.0 || lift != 0.0 || self.steering != f64::from(right)
    }
}

impl Drives for Vehicles {
    fn groups(&self) -> impl Iterator<Item = (GroupId, bool)> {
        self.mounted.iter().map(|(&id, mounted)| (id, mounted.is_busy()))
    }

    fn acts_on(&self, id: GroupId) -> bool {
        self.mounted.contains_key(&id)
    }

    fn reach(&self, id: GroupId) -> Option<Aabb> {
        self.mounted.get(&id)?.reach
    }

    fn push(&mut self, id: GroupId, body: &PhysicsBody, world: &mut PhysicsWorld, is_new: bool) {
        self.mounted.entry(id).and_modify(|mounted| mounted.step(body, world, is_new));
    }
}

impl Feature for Vehicles {
    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        self.share(level, id, pieces);
    }

    fn on_save(&self, _: &Level, id: GroupId, save: &mut Saving) -> Result {
        let Some(mounted) = self.mounted.get(&id) else { return Ok(()) };
        let index =
            save.palette_index(mounted.vehicle().wheel_state, mounted.unknown_state.as_deref())?;
        let (mut vehicle, out) = (mounted.vehicle().clone(), save.section(VEHICLE));
        vehicle.wheel_state = StateId(index);
        vehicle.encode(out);
        mounted.data.state.wheels.iter().for_each(|wheel| out.put_f32(wheel.suspension as f32));
        Ok(())
    }

    fn on_load(&mut self, _: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        let Some(mut data) = save.take(VEHICLE, read_saved)? else { return Ok(()) };
        let missing = || DecodeError::invalid("wheel state", "the palette has no such entry");
        let (state, unknown_state) = save.state(data.vehicle.wheel_state.0).ok_or_else(missing)?;
        data.vehicle.wheel_state = state;
        self.mounted.insert(id, MountedVehicle { unknown_state, ..MountedVehicle::new(data) });
        Ok(())
    }

    fn on_new_viewer(&mut self, _: &Level, id: GroupId, viewer: &mut NewViewer) {
        viewer.extras.vehicle = self.mounted.get(&id).map(|mounted| mounted.data.clone());
    }

    fn on_player_left(&mut self, level: &mut Level, player: PlayerId) {
        self.unseat(level, player);
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.mounted.remove(&id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_edit(&mut self, _: &mut Level, _: GroupId, _: &Edited) {}
    fn on_recover(&mut self, _: &mut Level) {}
}

fn read_saved(input: &mut Reader) -> Result<VehicleData, DecodeError> {
    let mut data = VehicleData::parked(Vehicle::decode(input)?);
    for wheel in &mut data.state.wheels {
        wheel.suspension = input.f32("suspension")?.into();
    }
    Ok(data)
}
