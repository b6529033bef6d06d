//! Arrows that stick in groups.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec3;

use super::Replica;
use crate::GroupId;
use crate::wire::{ArrowPose, Pin};

/// For a host that never polls them, only the newest freed arrows are kept.
const MOST_FREED: usize = 4096;

#[derive(Debug, Default)]
pub(super) struct Pins {
    stuck: BTreeMap<u32, Pin>,
    freed: VecDeque<(u32, Vec3)>,
}

impl Pins {
    pub(super) fn unpin(&mut self, arrow: u32, motion: Option<Vec3>) {
        if let Some((_, motion)) = self.stuck.remove(&arrow).zip(motion) {
            if self.freed.len() == MOST_FREED {
                self.freed.pop_front();
            }
            self.freed.push_back((arrow, motion));
        }
    }

    pub(super) fn forget(&mut self, group: GroupId) {
        self.stuck.retain(|_, pin| pin.group != group);
    }
}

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
        if self.knows_of(pin.group) {
            self.pins.stuck.insert(arrow, pin);
        }
    }
}
