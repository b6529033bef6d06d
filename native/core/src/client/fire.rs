//! Fire as the player sees it and aims at it.

use glam::IVec3;

use super::Client;
use crate::fire::{FireFrame, Flame, FuelGrid};
use crate::pick::{self, Hit, Ray};
use crate::replica::ReplicaGroup;
use crate::{GroupId, Pose};

#[doc(hidden)]
impl Client {
    /// The fire blocks to draw on a group, if it burns, and how they stand in its grid.
    pub fn flames(
        &self,
        id: GroupId,
        partial_tick: f64,
    ) -> Option<(FireFrame, impl Iterator<Item = Flame>)> {
        let group = self.replica.group(id).filter(|group| !group.fire_spots().is_empty())?;
        let frame = FireFrame::of(group.render_pose(partial_tick).rotation);
        let fuel_grid = FuelGrid::new(group.grid(), &self.facts.fuels, frame);
        Some((
            frame,
            group.fire_spots().as_slice().iter().filter_map(move |&spot| fuel_grid.flame(spot)),
        ))
    }

    /// As [`Replica::put_out`](crate::replica::Replica::put_out).
    pub fn put_out(&mut self, group: GroupId, spot: IVec3) -> bool {
        self.replica.put_out(group, spot)
    }

    pub(super) fn pick_fire(&self, group: &ReplicaGroup, pose: &Pose, ray: &Ray) -> Option<Hit> {
        let spots = Some(group.fire_spots().as_slice()).filter(|spots| !spots.is_empty())?;
        let fuel_grid =
            FuelGrid::new(group.grid(), &self.facts.fuels, FireFrame::of(pose.rotation));
        pick::cast_at_fire(group.grid(), spots, pose, ray, |spot| fuel_grid.support(spot))
    }
}
