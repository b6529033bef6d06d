//! Arrows that stick in groups.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec3;

use super::Replica;
use crate::wire::{ArrowPose, Pin};
use crate::{GroupId, limits};

/// For a host that never polls them, only the newest freed arrows are kept.
const MAX_FREED: usize = 4096;
/// In blocks a tick along each axis: four times what physics allows. The game walks an arrow's way.
const FASTEST_FREED: Vec3 = Vec3::splat(16.0);

#[derive(Debug, Default)]
pub(super) struct Pins {
    stuck: BTreeMap<u32, Pin>,
    freed: VecDeque<(u32, Vec3)>,
}

impl Pins {
    pub(super) fn unpin(&mut self, arrow: u32, motion: Option<Vec3>) {
        if let Some((_, motion)) = self.stuck.remove(&arrow).zip(motion) {
            if self.freed.len() == MAX_FREED {
                self.freed.pop_front();
            }
            self.freed.push_back((arrow, motion.clamp(-FASTEST_FREED, FASTEST_FREED)));
        }
    }

    pub(super) fn keep_in(&mut self, is_known: impl Fn(GroupId) -> bool) {
        self.stuck.retain(|_, pin| is_known(pin.group));
    }
}

#[doc(hidden)]
impl Replica {
    /// The stuck arrows by ascending entity id, where a frame `partial_tick` after the last tick
    /// draws them.
    pub fn pinned_arrows(&self, partial_tick: f64) -> impl Iterator<Item = (u32, ArrowPose)> {
        self.pins.stuck.iter().filter_map(move |(&arrow, pin)| {
            Some((arrow, pin.at(&self.group(pin.group)?.render_pose(partial_tick))))
        })
    }

    /// The next arrow that has lost its block, and its motion in blocks per tick.
    pub fn poll_freed_arrow(&mut self) -> Option<(u32, Vec3)> {
        self.pins.freed.pop_front()
    }

    pub(super) fn pin(&mut self, arrow: u32, pin: Pin) {
        let stuck = &self.pins.stuck;
        let has_room = stuck.len() < limits::ENTITIES_PER_CLIENT || stuck.contains_key(&arrow);
        if has_room && self.knows_of(pin.group) {
            self.pins.stuck.insert(arrow, pin);
        }
    }
}
