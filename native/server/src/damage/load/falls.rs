//! Notices buildings that damage has robbed of their footing.

use std::collections::BTreeMap;

use glam::DVec3;

use super::strain::Culprits;
use crate::level::feature::*;

/// A group has fallen once its middle is this many blocks lower, and sinks by this many m/s.
const DROP: f64 = 1.5;
const SINKING: f64 = 2.0;
/// What falls more ticks than this after the damage does so for another reason, and so
/// does what was still steady after the fewer.
const WATCH_TICKS: u64 = 200;
const STEADY_TICKS: u64 = 40;

/// The groups that were damaged while they stood, until they are at rest again.
#[derive(Debug, Default)]
pub(super) struct Falls(BTreeMap<GroupId, Watch>);

#[derive(Debug)]
struct Watch {
    /// A point of the grid, and the height that it had.
    middle: DVec3,
    height: f64,
    since: u64,
    culprits: Culprits,
}

impl Falls {
    pub(super) fn watch(&mut self, level: &Level, id: GroupId, culprits: Culprits) {
        if let Some(group) = level.groups.get(id) {
            let (middle, since) = (group.blocks.centre(), level.ticks);
            let height = group.motion.pose().to_world(middle).y;
            self.0.insert(id, Watch { middle, height, since, culprits });
        }
    }

    pub(super) fn on_split(&mut self, level: &Level, id: GroupId, pieces: &[GroupId]) {
        if let Some(culprits) = self.0.get(&id).map(|watch| watch.culprits.clone()) {
            pieces.iter().chain([&id]).for_each(|&part| self.watch(level, part, culprits.clone()));
        }
    }

    pub(super) fn forget(&mut self, id: GroupId) {
        self.0.remove(&id);
    }

    /// One that has fallen, and is watched no more.
    pub(super) fn take_fallen(&mut self, level: &Level) -> Option<(GroupId, Culprits)> {
        let mut fallen = None;
        self.0.retain(|&id, watch| {
            let Some(group) = level.groups.get(id) else { return false };
            let span = if level.physics.is_steady(id) { STEADY_TICKS } else { WATCH_TICKS };
            let is_over = level.ticks > watch.since + span || group.rest.is_held;
            if is_over || level.physics.is_asleep(id) || !level.physics.is_simulated(id) {
                return false;
            }
            let has_dropped = group.motion.pose().to_world(watch.middle).y < watch.height - DROP;
            let sinks = || {
                level.physics.velocity(&level.groups, id).is_some_and(|it| it.linear.y < -SINKING)
            };
            let is_taken = has_dropped && sinks() && fallen.is_none();
            if is_taken {
                fallen = Some((id, std::mem::take(&mut watch.culprits)));
            }
            !is_taken
        });
        fallen
    }
}
