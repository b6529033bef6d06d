//! Groups that players drive.

use glam::IVec3;
use zarith_core::vehicle::{Controls, Drive, Vehicle, VehicleState};
use zarith_core::{Direction, GroupId, Pose, StateId};

use crate::error::Result;
use crate::group::Group;
use crate::physics::weigh;
use crate::vehicle::Build;
use crate::{GroupFlags, PlayerId, Server, Survey};

impl Server {
    /// Gives a group seats, wheels and parts in place of any it had, or takes them off. They work while
    /// the group is [simulated](crate::Mode::Simulated). A driver stays if there is still a seat.
    pub fn set_vehicle(&mut self, id: GroupId, vehicle: Option<Vehicle>) -> Result {
        self.features.vehicles.set_vehicle(&mut self.level, id, vehicle)
    }

    /// What [`fit_helm`](Self::fit_helm) would make of a group.
    pub fn survey(&self, id: GroupId, helm: IVec3, facing: Direction) -> Result<Survey> {
        Ok(Build::of(&self.level, id)?.with_helm(helm, facing)?.1)
    }

    /// The same for blocks that are no group yet.
    pub fn survey_blocks(
        &self,
        blocks: impl IntoIterator<Item = (IVec3, StateId)>,
        helm: IVec3,
        facing: Direction,
    ) -> Result<Survey> {
        let facts = &self.level.groups.facts;
        let group = Group::of_states(facts, blocks, Pose::default(), GroupFlags::empty())?;
        let grid = group.blocks.grid();
        let kilograms = weigh(grid, &group.extras, facts).mass();
        Ok(Build { grid, facts, kilograms }.with_helm(helm, facing)?.1)
    }

    /// Makes a group the airship, car or boat that its blocks call for, now and after every edit.
    /// It is steered at the block `helm`, by a driver who looks toward `facing`.
    pub fn fit_helm(&mut self, id: GroupId, helm: IVec3, facing: Direction) -> Result<Survey> {
        self.features.vehicles.fit_helm(&mut self.level, id, helm, facing)
    }

    /// Makes a vehicle of a group of [`stock_blocks`](crate::stock_blocks).
    #[doc(hidden)]
    pub fn fit_stock(&mut self, id: GroupId, drive: Drive, wheel_state: StateId) -> Result {
        let vehicle = Build::of(&self.level, id)?.stock(drive, wheel_state)?;
        self.set_vehicle(id, Some(vehicle))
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
