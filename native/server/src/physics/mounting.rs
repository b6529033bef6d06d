//! Gives large bodies the colliders of the bricks that something is near.

use std::collections::{BTreeMap, BTreeSet};

use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::math::Pose as RapierPose;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::QueryFilter;
use zarith_core::GroupId;

use super::body::to_rapier;
use super::plan::Plan;
use super::{Drives, Physics, TICK};
use crate::group::table::Groups;

/// A brick is mounted this many blocks before anything can reach it at its present speed.
const MARGIN: f64 = 2.0;
/// It stays for this many ticks after, so that passing things do not have it built again and again.
const LINGERING_TICKS: u64 = 200;
const SWEEP_TICKS: u64 = 20;

/// A box, and the frame that it is in.
type Obstacle = (Aabb, RapierPose);

impl Physics {
    /// Looks around all that moves or has changed.
    pub(super) fn mount(&mut self, groups: &Groups, drives: &impl Drives, plan: &Plan, ticks: u64) {
        let still = std::mem::take(&mut self.changed).into_iter().map(|id| (id, 0.0));
        let runners = plan.runners.iter().map(|it| (it.id, it.speed));
        let gliders = plan.gliders.iter().map(|it| (it.id, it.speed));
        let movers: BTreeMap<_, _> = still.chain(runners).chain(gliders).collect();
        let mut lying = Vec::from_iter(plan.runners.iter().map(|it| it.id));
        lying.retain(|&id| self.review_stance(id, movers[&id], ticks));
        let mut braced = Vec::new();
        for (&id, &speed) in &movers {
            // Of two that meet, the faster looks far enough for both.
            let margin = MARGIN + 2.0 * speed * TICK;
            let Some(own) = self.obstacle(drives, id) else { continue };
            let (terrain, others) =
                self.surroundings(id, own.0.transform_by(&own.1).loosened(margin));
            self.mount_on_terrain(groups, id, &terrain, margin, ticks);
            for other in others {
                braced.extend(self.brace(other, id, speed).then_some(other));
                self.mount_near(groups, other, own, margin, ticks);
                if let Some(obstacle) = self.obstacle(drives, other) {
                    self.mount_near(groups, id, obstacle, margin, ticks);
                }
            }
        }
        for id in braced {
            let Some(own) = self.obstacle(drives, id) else { continue };
            let area = own.0.transform_by(&own.1).loosened(MARGIN);
            self.mount_on_terrain(groups, id, &self.surroundings(id, area).0, MARGIN, ticks);
        }
        let swept =
            movers.keys().filter(|id| (ticks + u64::from(id.0)).is_multiple_of(SWEEP_TICKS));
        let swept = swept.map(|&id| (id, ticks.saturating_sub(LINGERING_TICKS)));
        for (id, since) in swept.chain(lying.into_iter().map(|id| (id, ticks))) {
            if let Some(body) = self.bodies.get_mut(&id) {
                let mut owner = body.owner(&mut self.world);
                body.form.colliders.unmount(since, &mut owner);
            }
        }
    }

    /// Around a body and all that its drive can touch.
    fn obstacle(&self, drives: &impl Drives, id: GroupId) -> Option<Obstacle> {
        let body = self.bodies.get(&id)?;
        let bounds = body.form.bounds?;
        let all = drives.reach(id).map_or(bounds, |wheels| bounds.merged(&wheels));
        Some((all, to_rapier(&body.pose(&self.world))))
    }

    /// The boxes of terrain and the groups in `area` that a body can collide with, where either
    /// side has bricks to mount.
    fn surroundings(&self, id: GroupId, area: Aabb) -> (Vec<Aabb>, BTreeSet<GroupId>) {
        let (mut terrain, mut others) = (Vec::new(), BTreeSet::new());
        let (is_large, is_simulated) = (self.bodies[&id].form.is_large(), self.is_simulated(id));
        for (_, collider) in self.world.intersect_aabb_conservative(area, QueryFilter::default()) {
            match collider.parent().and_then(|body| self.id_of(body)) {
                None if is_large && is_simulated => terrain.push(collider.compute_aabb()),
                Some(other) if other != id && (is_large || collider.is_sensor()) => {
                    others.insert(other);
                }
                _ => {}
            }
        }
        others.retain(|&it| (is_simulated || self.is_simulated(it)) && !self.tangles.joins(id, it));
        (terrain, others)
    }

    /// Of a body that [lies still](super::resting::Stance), only the feet.
    fn mount_on_terrain(
        &mut self,
        groups: &Groups,
        id: GroupId,
        terrain: &[Aabb],
        margin: f64,
        ticks: u64,
    ) {
        let Some((body, group)) = self.bodies.get_mut(&id).zip(groups.get(id)) else { return };
        let pose = to_rapier(&body.pose(&self.world));
        let Some(feet) = body.stance.feet() else {
            for &area in terrain {
                self.mount_near(groups, id, (area, RapierPose::IDENTITY), margin, ticks);
            }
            return;
        };
        feet.retain(|&slot| {
            let area =
                body.form.brick_bounds(slot).map(|it| it.transform_by(&pose).loosened(margin));
            area.is_some_and(|area| terrain.iter().any(|it| it.intersects(&area)))
        });
        for slot in feet.clone() {
            let mut owner = body.owner(&mut self.world);
            body.form.mount(slot, ticks, group, &groups.facts, &mut owner);
        }
    }

    fn mount_near(
        &mut self,
        groups: &Groups,
        id: GroupId,
        near: Obstacle,
        margin: f64,
        ticks: u64,
    ) {
        let body = self.bodies.get_mut(&id).filter(|body| body.form.is_large());
        let Some((body, group)) = body.zip(groups.get(id)) else { return };
        let into_grid = to_rapier(&body.pose(&self.world)).inv_mul(&near.1);
        let (near, out_of_grid) = (near.0.loosened(margin), into_grid.inverse());
        let slots = body.form.bricks_in(group.blocks.grid(), near.transform_by(&into_grid));
        let slots = slots.filter(|(_, bounds)| bounds.transform_by(&out_of_grid).intersects(&near));
        let mut owner = body.owner(&mut self.world);
        for (slot, _) in Vec::from_iter(slots) {
            body.form.mount(slot, ticks, group, &groups.facts, &mut owner);
        }
    }
}
