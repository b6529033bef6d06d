//! What code and drivers can ask of vehicles, and what trackers hear of them.

use zarith_core::GroupId;
use zarith_core::vehicle::{Controls, MAX_SHIFTS, Vehicle, VehicleData, VehicleState};
use zarith_core::wire::ToClient;

use super::{MountedVehicle, gearbox};
use crate::physics::body::State;
use crate::{PhysicsError, PlayerId, Server, ServerError};

/// Input about a group whose bounds are farther than this from the sender's eyes is ignored.
const FARTHEST_DRIVER: f64 = 64.0;
/// How far outside its group's bounds a seat or a hub may be fitted.
const FARTHEST_FITTING: f32 = 8.0;

impl Server {
    /// Gives a group a seat and wheels in place of any it had, or takes them off. They work while
    /// the group is [simulated](crate::Mode::Simulated). A driver stays if there is still a seat.
    pub fn set_vehicle(
        &mut self,
        id: GroupId,
        vehicle: Option<Vehicle>,
    ) -> Result<(), ServerError> {
        let bounds = self.groups.require(id)?.blocks.bounds();
        if let Some(vehicle) = &vehicle {
            vehicle.check().map_err(PhysicsError::BadVehicle)?;
            let is_near = |at: glam::Vec3| {
                bounds
                    .is_some_and(|all| at.distance(at.clamp(all.min, all.max)) <= FARTHEST_FITTING)
            };
            let hubs = vehicle.wheels.iter().map(|wheel| wheel.hub());
            if let Some(at) = hubs.chain(vehicle.seat).find(|&at| !is_near(at)) {
                return Err(PhysicsError::FarFitting(at, FARTHEST_FITTING).into());
            }
        }
        self.replace_rig(id, vehicle.map(VehicleData::parked).map(MountedVehicle::new));
        Ok(())
    }

    /// How a group's vehicle is built.
    pub fn vehicle(&self, id: GroupId) -> Option<&Vehicle> {
        self.physics.rigs.get(&id).map(MountedVehicle::vehicle)
    }

    /// How a group's vehicle stands. Its wheels' rolls have their whole turns.
    pub fn vehicle_state(&self, id: GroupId) -> Option<&VehicleState> {
        self.physics.rigs.get(&id).map(|rig| &rig.data.state)
    }

    /// Whose input a vehicle obeys.
    pub fn driver(&self, id: GroupId) -> Option<PlayerId> {
        self.physics.rigs.get(&id)?.driver
    }

    /// Says who sits in a vehicle's seat. A change lets go of the controls, and with nobody it
    /// parks. A player drives one vehicle at most. [`set_passengers`](Self::set_passengers) calls it.
    pub fn set_driver(&mut self, id: GroupId, driver: Option<PlayerId>) -> Result<(), ServerError> {
        let has_seat = self.vehicle(id).is_some_and(|vehicle| vehicle.seat.is_some());
        if driver.is_some() && !has_seat {
            return Err(PhysicsError::NoSeat(id).into());
        }
        if self.driver(id) != driver {
            driver.into_iter().for_each(|player| self.unseat(player));
            self.physics.rigs.entry(id).and_modify(|rig| {
                (rig.driver, rig.controls) = (driver, Controls::default());
                rig.gauges().gear = i8::from(driver.is_some());
            });
            self.physics.wake(id);
        }
        Ok(())
    }

    /// Acts on a driver's input, as [`receive`](Self::receive) does. Returns whether `player`
    /// drives that group.
    pub fn drive(&mut self, player: PlayerId, id: GroupId, controls: Controls, shifts: i8) -> bool {
        let eye = self.players.get(&player).and_then(|player| player.view).map(|view| view.eye);
        let distance = || {
            let group = self.groups.get(id)?;
            Some(group.distance(eye?, group.blocks.bounds()?))
        };
        let is_near = distance().is_some_and(|distance| distance <= FARTHEST_DRIVER);
        let rig = self.physics.rigs.get_mut(&id);
        let Some(rig) = rig.filter(|rig| is_near && rig.driver == Some(player)) else {
            return false;
        };
        rig.controls = controls.clamped();
        let VehicleData { vehicle, state } = &mut rig.data;
        gearbox::shift(&vehicle.engine, &mut state.gauges, shifts.clamp(-MAX_SHIFTS, MAX_SHIFTS));
        self.physics.wake(id);
        true
    }

    /// Hands the controls to the first passenger, if that is a player and there is a seat.
    pub(crate) fn choose_driver(&mut self, id: GroupId) {
        let first = self.passengers(id).first().map(|passenger| PlayerId(passenger.entity));
        // It is refused only for lack of a seat.
        _ = self.set_driver(id, first.filter(|player| self.players.contains_key(player)));
    }

    /// Parks whatever a player drives.
    pub(crate) fn unseat(&mut self, player: PlayerId) {
        let driven = self.physics.rigs.iter().find(|(_, rig)| rig.driver == Some(player));
        if let Some((&id, _)) = driven {
            self.set_driver(id, None).expect("a seat can always be left");
        }
    }

    pub(super) fn replace_rig(&mut self, id: GroupId, rig: Option<MountedVehicle>) {
        let old = self.physics.rigs.remove(&id);
        let Some(group) = self.groups.get(id).filter(|_| old.is_some() || rig.is_some()) else {
            return;
        };
        let game_time = self.stamp.unwrap_or_default();
        let data = rig.as_ref().map(|rig| Box::new(rig.data.clone()));
        self.outbox.broadcast(id, group, &ToClient::Vehicle { group: id, game_time, data });
        if let Some(mut rig) = rig {
            // The client sends only changes, so the controls must stay as they are.
            if let Some(old) = old.filter(|_| rig.vehicle().seat.is_some()) {
                (rig.driver, rig.controls) = (old.driver, old.controls);
                rig.gauges().gear = old.data.state.gauges.gear;
            }
            self.physics.rigs.insert(id, rig);
            if self.driver(id).is_none() {
                self.choose_driver(id);
            }
        }
        self.physics.wake(id);
    }

    /// Queues the wheels of each vehicle that has been simulated in this tick, or has just stopped.
    pub(crate) fn send_wheels(&mut self, game_time: i64) {
        let physics = &mut self.physics;
        for (&id, rig) in &mut physics.rigs {
            let body = physics.bodies.get(&id).filter(|body| body.state == State::Live);
            let is_awake = body.is_some_and(|body| !body.is_asleep(&physics.world));
            if !is_awake {
                rig.gauges().speed = 0.0;
            }
            // Clients count whole turns by the speed, so it slows and stops with the simulation.
            let mut state = rig.data.state.clone();
            state.gauges.speed *= physics.pace;
            let is_due = (is_awake && physics.pace > 0.0) || rig.sent != state;
            if let Some(group) = self.groups.get(id).filter(|_| is_due) {
                rig.sent = state;
                let packet = ToClient::Wheels { group: id, game_time, state: rig.sent.clone() };
                self.outbox.broadcast(id, group, &packet);
            }
        }
    }
}
