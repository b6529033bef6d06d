//! Groups that players drive. `docs/play/vehicles.md` gives the rules.

mod api;
mod helm;
mod parts;
mod sharing;
mod situation;
mod step;
mod stock;
mod wheels;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use helm::Build;
pub use helm::{Lack, Survey};
use parts::Memory;
use parts::righting::Righting;
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::prelude::PhysicsWorld;
pub use stock::{car_blocks, stock_blocks};
use wheels::Wheels;
pub use wheels::fitting::wheels_for;
use zarith_core::StateId;
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::vehicle::{Controls, Drive, Gauges, Vehicle, VehicleData, VehicleState};

use crate::level::feature::*;
use crate::physics::{Drives, Medium, PhysicsBody};

pub(crate) const VEHICLE: [u8; 4] = *b"VHCL";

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
    wheels: Wheels,
    memory: Memory,
    righting: Righting,
    /// Whether it follows its blocks, and they have changed since its last survey.
    is_stale: bool,
    /// The first tick on which it may be surveyed again.
    next_survey: u64,
    /// The state that trackers have.
    sent: VehicleState,
}

impl MountedVehicle {
    fn new(data: VehicleData) -> Self {
        Self {
            sent: data.state.clone(),
            data,
            unknown_state: None,
            driver: None,
            controls: Controls::default(),
            wheels: Wheels::default(),
            memory: Memory::default(),
            righting: Righting::default(),
            is_stale: false,
            next_survey: 0,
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
        // A car stands still with its wheels turned, but the others turn on the spot.
        let turns = right != 0.0 && !self.wheels.is_grounded();
        let is_steering = turns || self.data.state.gauges.steering != f64::from(right);
        let is_at_work = self.righting.is_active() || self.memory.tank.is_filling;
        accelerate != 0.0 || lift != 0.0 || is_steering || is_at_work
    }
}

impl Vehicles {
    pub(crate) fn is_on_wheels(&self, id: GroupId) -> bool {
        self.mounted.get(&id).is_some_and(|mounted| mounted.wheels.is_grounded())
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
        self.mounted.get(&id).and_then(|mounted| mounted.wheels.reach(mounted.vehicle()))
    }

    fn push(
        &mut self,
        id: GroupId,
        body: &PhysicsBody,
        medium: Medium,
        world: &mut PhysicsWorld,
        is_new: bool,
    ) {
        self.mounted.entry(id).and_modify(|mounted| mounted.step(body, medium, world, is_new));
    }
}

impl Feature for Vehicles {
    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited) {
        self.note_edit(level, id, edited);
    }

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
        if vehicle.drive() == Drive::Rocket {
            out.put_f32(mounted.memory.tank.burnt as f32);
        }
        Ok(())
    }

    fn on_load(&mut self, _: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        let Some(mut mounted) = save.take(VEHICLE, read_saved)? else { return Ok(()) };
        let missing = || DecodeError::invalid("wheel state", "the palette has no such entry");
        let (state, unknown_state) =
            save.state(mounted.vehicle().wheel_state.0).ok_or_else(missing)?;
        mounted.data.vehicle.wheel_state = state;
        // It may have been saved between an edit and its survey.
        let is_stale = mounted.vehicle().follows_blocks;
        self.mounted.insert(id, MountedVehicle { unknown_state, is_stale, ..mounted });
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

    fn on_recover(&mut self, _: &mut Level) {}
}

fn read_saved(input: &mut Reader) -> Result<MountedVehicle, DecodeError> {
    let mut data = VehicleData::parked(Vehicle::decode(input)?);
    for wheel in &mut data.state.wheels {
        wheel.suspension = input.f32("suspension")?.into();
    }
    let mut mounted = MountedVehicle::new(data);
    if mounted.vehicle().drive() == Drive::Rocket {
        mounted.memory.tank.burnt = input.f32("fuel")?.clamp(0.0, 1.0).into();
    }
    Ok(mounted)
}
