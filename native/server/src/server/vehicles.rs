//! Groups on wheels.

use zarith_core::GroupId;
use zarith_core::vehicle::{Controls, Vehicle, VehicleState};

use crate::error::Result;
use crate::{PlayerId, Server};

impl Server {
    /// Gives a group a seat and wheels in place of any it had, or takes them off. They work while
    /// the group is [simulated](crate::Mode::Simulated). A driver stays if there is still a seat.
    pub fn set_vehicle(&mut self, id: GroupId, vehicle: Option<Vehicle>) -> Result {
        self.features.vehicles.set_vehicle(&mut self.level, id, vehicle)
    }

    /// How a group's vehicle is built.
    pub fn vehicle(&self, id: GroupId) -> Option<&Vehicle> {
        self.features.vehicles.vehicle(id)
    }

    /// Says who sits in a vehicle's seat. A change lets go of the controls, and with nobody it
    /// parks. A player drives one vehicle at most. [`set_passengers`](Self::set_passengers) calls it.
    pub fn set_driver(&mut self, id: GroupId, driver: Option<PlayerId>) -> Result {
        self.features.vehicles.set_driver(&mut self.level, id, driver)
    }

    /// Acts on a driver's input, as [`receive`](Self::receive) does. Returns whether `player`
    /// drives that group.
    pub fn drive(&mut self, player: PlayerId, id: GroupId, controls: Controls, shifts: i8) -> bool {
        self.features.vehicles.drive(&mut self.level, player, id, controls, shifts)
    }

    /// How a group's vehicle stands. Its wheels' rolls have their whole turns.
    pub fn vehicle_state(&self, id: GroupId) -> Option<&VehicleState> {
        self.features.vehicles.vehicle_state(id)
    }

    /// Whose input a vehicle obeys.
    pub fn driver(&self, id: GroupId) -> Option<PlayerId> {
        self.features.vehicles.driver(id)
    }
}
