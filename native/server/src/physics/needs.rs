//! The terrain that the coming tick needs.

use std::collections::BTreeSet;

use glam::IVec3;
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rustc_hash::FxHashSet;
use zarith_core::GroupId;

use super::{Drives, Physics, SectionRange, TICK, TOP_SPEED};
use crate::group::table::Groups;

/// Terrain is asked for this far around a body's way, so that it seldom has to wait.
pub(super) const ASKED_MARGIN: f64 = 2.0;
/// A group that edits have stretched over more sections than this waits.
pub(super) const MAX_SECTIONS: f64 = 200_000.0;
/// Spreads the building of colliders over several ticks.
const NEEDS_PER_CALL: usize = 64;
/// A body slower than this many m/s wakes no dormant one.
const ROUSING_SPEED: f64 = 0.1;
/// A blow at more than this many m/s can send a body past [`ASKED_MARGIN`] within the tick.
const HURLING_SPEED: f64 = 30.0;

impl Physics {
    pub(crate) fn needs(&mut self, groups: &Groups, drives: &impl Drives) -> Vec<IVec3> {
        if self.is_paused {
            return Vec::new();
        }
        self.sync(groups);
        let (mut needs, mut seen, mut targets) =
            (Vec::new(), FxHashSet::default(), BTreeSet::new());
        let mut queue: Vec<_> = self.awake.iter().rev().copied().collect();
        for (glider, way) in
            Vec::from_iter(self.moved.iter().filter_map(|&id| self.glide(groups, id)))
        {
            queue.extend(self.warn(glider.id, way, glider.speed, &mut targets));
        }
        while let Some(id) = queue.pop() {
            let Some((way, speed)) = self.way(drives, id) else { continue };
            queue.extend(self.warn(id, way, speed, &mut targets));
            let flight = if targets.contains(&id) { TOP_SPEED * TICK } else { 0.0 };
            let range = Some(SectionRange::around(&way, ASKED_MARGIN + flight));
            let lacking = range.filter(|range| range.count() <= MAX_SECTIONS).into_iter();
            let lacking = lacking.flat_map(|range| self.terrain.lacking(range));
            let room = NEEDS_PER_CALL - needs.len();
            needs.extend(lacking.filter(|&section| seen.insert(section)).take(room));
        }
        self.has_backlog = needs.len() == NEEDS_PER_CALL;
        needs
    }

    /// The box that an awake body may pass through in the coming tick, and its fastest point's speed.
    pub(super) fn way(&self, drives: &impl Drives, id: GroupId) -> Option<(Aabb, f64)> {
        let body = self.bodies.get(&id).filter(|body| !body.is_asleep(&self.world))?;
        let (area, velocity) = (body.area(&body.pose(&self.world))?, body.velocity(&self.world));
        let area = self.drive_area(drives, id).map_or(area, |wheels| area.merged(&wheels));
        let swing = velocity.angular.length() * body.form.radius();
        let way = area.merged(&area.translated(velocity.linear * TICK)).loosened(swing * TICK);
        Some((way, velocity.fastest(body.form.radius())))
    }

    /// Wakes and returns the bodies in the `way` of another. Those that it may hurl join `targets`.
    fn warn(
        &mut self,
        id: GroupId,
        way: Aabb,
        speed: f64,
        targets: &mut BTreeSet<GroupId>,
    ) -> Vec<GroupId> {
        let mut woken = if speed > ROUSING_SPEED { self.rouse(way) } else { Vec::new() };
        if speed > HURLING_SPEED {
            let hit = self.groups_in(way).filter(|&it| it != id && self.is_simulated(it));
            for other in Vec::from_iter(hit.filter(|&it| targets.insert(it))) {
                self.wake(other);
                woken.push(other);
            }
        }
        woken
    }
}
