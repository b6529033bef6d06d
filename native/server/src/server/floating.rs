//! Rooms, their water, trim, and what gives way to a ship.

use glam::{DVec3, IVec3};
use zarith_core::GroupId;
use zarith_core::collide::WorldBox;
use zarith_core::rooms::Bilge;

use crate::error::Result;
use crate::group::trim::Trim;
use crate::{RiderWeight, Server};

impl Server {
    /// Adjusts a group's buoyancy so that it floats level, and pumps out the rooms that are then dry.
    /// Later cargo and damage count from there. Its mass stays as it is.
    ///
    /// It floats at `waterline`, a height in its grid. If there is none, or that would swamp it or
    /// the deck that the block at `helm` stands on, it floats with that deck dry. Returns false, and
    /// changes nothing, for what is too heavy to be a boat, such as solid stone.
    pub fn trim(&mut self, id: GroupId, helm: IVec3, waterline: Option<f64>) -> Result<bool> {
        self.level.physics.trim(&mut self.level.groups, id, helm, waterline)
    }

    /// Sets whether flowing water and lava push groups. They do at first.
    pub fn set_currents(&mut self, are_on: bool) {
        self.level.physics.set_currents(are_on);
    }

    /// Says who stands or sits on groups, in place of all that was said before.
    #[doc(hidden)]
    pub fn weigh_riders(&mut self, riders: &[RiderWeight]) {
        self.level.physics.weigh_riders(&self.level.groups, riders);
    }

    /// Whether a group has been [trimmed](Self::trim).
    pub fn is_trimmed(&self, id: GroupId) -> bool {
        self.level.groups.get(id).is_some_and(|group| group.hold.trim != Trim::NONE)
    }

    /// The grid height of the water in the room that a cell is in: minus infinity if it is dry.
    /// `None` outside a group's rooms, where the world's water counts.
    pub fn water_level(&self, id: GroupId, cell: IVec3) -> Option<f32> {
        let group = self.level.groups.get(id)?;
        group.hold.interior.water_level(group.blocks.grid(), cell)
    }

    /// How many blocks of a room's water stand above a world point: 0 or less where it is dry.
    /// `None` outside a group's rooms.
    pub fn room_water(&self, id: GroupId, point: DVec3) -> Option<f64> {
        let local = self.level.groups.get(id)?.motion.pose().to_local(point);
        Some(f64::from(self.water_level(id, local.floor().as_ivec3())?) - local.y)
    }

    /// How an entity stands in a room, if it is in one. One that `trails` has not moved with its
    /// group in the last tick.
    #[doc(hidden)]
    pub fn bilge(&self, feet: DVec3, eye_height: f64, trails: bool) -> Option<Bilge> {
        self.features.riding.near(WorldBox { min: feet, max: feet }).find_map(|id| {
            let group = self.level.groups.get(id)?;
            let (before, now) = group.motion.last_tick();
            let pose = if trails { before } else { now };
            group.hold.interior.bilge(group.blocks.grid(), &pose, feet, eye_height)
        })
    }

    /// The blocks of the world that groups have run into and that do not hold them, such as lily
    /// pads. Call it after each tick, and break those that the group may break.
    pub fn crushed_blocks(&mut self) -> Vec<(GroupId, IVec3)> {
        self.level.physics.crushed(&self.level.groups, self.level.ticks)
    }
}
