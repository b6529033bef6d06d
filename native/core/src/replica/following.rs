//! Poses and passengers, which also reach groups that are still arriving.

use glam::DVec3;

use super::Replica;
use crate::GroupId;
use crate::bytes::DecodeError;
use crate::playback::Clock;
use crate::wire::{Baseline, Move, Passenger, PoseUpdate};

/// What the server's next move of a group builds on.
#[derive(Clone, Copy, Debug)]
pub(super) struct LastPose {
    baseline: Baseline,
    solid: bool,
}

impl Replica {
    /// Who rides a group, the driver first.
    pub fn passengers(&self, group: GroupId) -> &[Passenger] {
        self.passengers.get(&group).map_or(&[], Vec::as_slice)
    }

    /// Where in the world a passenger's seat is drawn at the end of this tick.
    pub fn seat_of(&self, group: GroupId, entity: u32) -> Option<DVec3> {
        let passenger = self.passengers(group).iter().find(|one| one.entity == entity)?;
        Some(self.group(group)?.render_pose(1.0).to_world(passenger.seat.as_dvec3()))
    }

    pub(super) fn seat(&mut self, group: GroupId, passengers: Vec<Passenger>) {
        if self.knows_of(group) {
            self.passengers.insert(group, passengers);
        }
    }

    pub(super) fn take_pose(&mut self, group: GroupId, update: &PoseUpdate) {
        self.follow(group, update, Baseline::Full(update.pose));
    }

    /// Takes all moves, or none if one is bad.
    pub(super) fn take_moves(&mut self, game_time: i64, moves: &[Move]) -> Result<(), DecodeError> {
        let mut taken = Vec::with_capacity(moves.len());
        for next in moves {
            if let Some(LastPose { baseline, solid }) = self.last_poses.get(&next.group) {
                let (baseline, pose) = baseline.after(next)?;
                let update = PoseUpdate { game_time, pose, solid: *solid, teleported: false };
                taken.push((next.group, update, baseline));
            }
        }
        taken.iter().for_each(|(group, update, baseline)| self.follow(*group, update, *baseline));
        Ok(())
    }

    pub(super) fn knows_of(&self, group: GroupId) -> bool {
        self.groups.contains_key(&group) || self.transfers.is_open(group)
    }

    fn follow(&mut self, id: GroupId, update: &PoseUpdate, baseline: Baseline) {
        if !self.knows_of(id) {
            self.last_poses.remove(&id);
            return;
        }
        self.last_poses.insert(id, LastPose { baseline, solid: update.solid });
        if self.clock.is_set_back(update.game_time) {
            self.clock = Clock::default();
            self.groups.values_mut().for_each(|group| group.track.restart(update.game_time));
        }
        self.clock.observe(update.game_time);
        self.transfers.add_pose(id, update);
        if let Some(group) = self.groups.get_mut(&id) {
            group.follow(update);
        }
    }
}
