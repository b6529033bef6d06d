//! What code and drivers can ask of vehicles, and what trackers hear of them.

use zarith_core::GroupId;
use zarith_core::vehicle::{Controls, MAX_SHIFTS, Vehicle, VehicleData, VehicleState};
use zarith_core::wire::ToClient;

use super::wheels::gearbox;
use super::{MountedVehicle, Vehicles};
use crate::error::Result;
use crate::level::Level;
use crate::{PhysicsError, PlayerId};

/// Input about a group whose bounds are farther than this from the sender's eyes is ignored.
const FARTHEST_DRIVER: f64 = 64.0;
/// How far outside its group's bounds a seat or a hub may be fitted.
const FARTHEST_FITTING: f32 = 8.0;

impl Vehicles {
    pub(crate) fn set_vehicle(
        &mut self,
        level: &mut Level,
        id: GroupId,
        vehicle: Option<Vehicle>,
    ) -> Result {
        let bounds = level.groups.require(id)?.blocks.bounds();
        if let Some(vehicle) = &vehicle {
            vehicle.check().map_err(PhysicsError::BadVehicle)?;
            let is_near = |at: glam::Vec3| {
                bounds
                    .is_some_and(|all| at.distance(at.clamp(all.min, all.max)) <= FARTHEST_FITTING)
            };
            let hubs = vehicle.wheels.iter().map(|wheel| wheel.hub());
            let seats = vehicle.seat.iter().chain(&vehicle.passenger_seats).copied();
            if let Some(at) = hubs.chain(seats).find(|&at| !is_near(at)) {
                return Err(PhysicsError::FarFitting(at, FARTHEST_FITTING).into());
            }
        }
        self.replace(level, id, vehicle.map(VehicleData::parked).map(MountedVehicle::new));
        Ok(())
    }

    pub(crate) fn vehicle(&self, id: GroupId) -> Option<&Vehicle> {
        self.mounted.get(&id).map(MountedVehicle::vehicle)
    }

    pub(crate) fn vehicle_state(&self, id: GroupId) -> Option<&VehicleState> {
        self.mounted.get(&id).map(|mounted| &mounted.data.state)
    }

    pub(crate) fn driver(&self, id: GroupId) -> Option<PlayerId> {
        self.mounted.get(&id)?.driver
    }

    pub(crate) fn set_driver(
        &mut self,
        level: &mut Level,
        id: GroupId,
        driver: Option<PlayerId>,
    ) -> Result {
        let has_seat = self.vehicle(id).is_some_and(|vehicle| vehicle.seat.is_some());
        if driver.is_some() && !has_seat {
            return Err(PhysicsError::NoSeat(id).into());
        }
        if self.driver(id) != driver {
            driver.into_iter().for_each(|player| self.unseat(level, player));
            self.mounted.entry(id).and_modify(|mounted| {
                (mounted.driver, mounted.controls) = (driver, Controls::default());
                mounted.gauges().gear = i8::from(driver.is_some());
            });
            level.physics.wake(id);
        }
        Ok(())
    }

    pub(crate) fn drive(
        &mut self,
        level: &mut Level,
        player: PlayerId,
        id: GroupId,
        controls: Controls,
        shifts: i8,
    ) -> bool {
        let eye = level.view(player).map(|view| view.eye);
        let distance = || {
            let group = level.groups.get(id)?;
            Some(group.distance(eye?, group.blocks.bounds()?))
        };
        let is_near = distance().is_some_and(|distance| distance <= FARTHEST_DRIVER);
        let mounted = self.mounted.get_mut(&id);
        let Some(mounted) = mounted.filter(|mounted| is_near && mounted.driver == Some(player))
        else {
            return false;
        };
        mounted.controls = controls.clamped();
        let VehicleData { vehicle, state } = &mut mounted.data;
        gearbox::shift(&vehicle.engine, &mut state.gauges, shifts.clamp(-MAX_SHIFTS, MAX_SHIFTS));
        level.physics.wake(id);
        true
    }

    /// Hands the controls to the passenger at the helm, or with no helm to their lead, if that is a
    /// player and there is a seat.
    pub(crate) fn choose_driver(&mut self, level: &mut Level, id: GroupId) {
        let passengers = level.groups.get(id).map_or(&[][..], |group| &group.tracked.passengers);
        let first = match self.vehicle(id).filter(|vehicle| vehicle.follows_blocks) {
            Some(vehicle) => {
                // An edit may move the seat, and the driver follows it a tick later.
                let is_aboard =
                    |driver: &PlayerId| passengers.iter().any(|one| one.entity == driver.0);
                vehicle.helmsman(passengers).map(PlayerId).or(self.driver(id).filter(is_aboard))
            }
            None => level.groups.get(id).and_then(|group| group.tracked.lead),
        };
        // It is refused only for lack of a seat.
        _ = self.set_driver(level, id, first.filter(|player| level.players.contains_key(player)));
    }

    /// Parks whatever a player drives.
    pub(super) fn unseat(&mut self, level: &mut Level, player: PlayerId) {
        let driven = self.mounted.iter().find(|(_, mounted)| mounted.driver == Some(player));
        if let Some((&id, _)) = driven {
            self.set_driver(level, id, None).expect("a seat can always be left");
        }
    }

    pub(super) fn replace(
        &mut self,
        level: &mut Level,
        id: GroupId,
        mounted: Option<MountedVehicle>,
    ) {
        let old = self.mounted.remove(&id);
        if old.is_none() && mounted.is_none() {
            return;
        }
        let game_time = level.stamp.unwrap_or_default();
        let data = mounted.as_ref().map(|mounted| Box::new(mounted.data.clone()));
        level.broadcast(id, &ToClient::Vehicle { group: id, game_time, data });
        if let Some(mut mounted) = mounted {
            // The client sends only changes, so the controls must stay as they are.
            if let Some(old) = old.filter(|_| mounted.vehicle().seat.is_some()) {
                (mounted.driver, mounted.controls) = (old.driver, old.controls);
                mounted.gauges().gear = old.data.state.gauges.gear;
            }
            self.mounted.insert(id, mounted);
            if self.driver(id).is_none() {
                self.choose_driver(level, id);
            }
        }
        level.physics.wake(id);
    }

    /// Queues the wheels of each vehicle that has been simulated in this tick, or has just stopped.
    pub(crate) fn send_wheels(&mut self, level: &mut Level, game_time: i64) {
        for (&id, mounted) in &mut self.mounted {
            let (is_awake, pace) = (level.physics.is_live(id), level.physics.pace(id));
            if !is_awake {
                mounted.gauges().speed = 0.0;
            }
            // Clients count whole turns by the speed, so it slows and stops with the simulation.
            let mut state = mounted.data.state.clone();
            state.gauges.speed *= pace;
            if (is_awake && pace > 0.0) || mounted.sent != state {
                mounted.sent = state.clone();
                level.broadcast(id, &ToClient::Wheels { group: id, game_time, state });
            }
        }
    }
}
