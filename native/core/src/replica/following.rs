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
    game_time: i64,
}

#[doc(hidden)]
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
        if !self.is_late(group, update.game_time) {
            self.follow(group, update, Baseline::Full(update.pose));
        }
    }

    /// A bad move costs only its own group: the next moves of the others build on these.
    pub(super) fn take_moves(&mut self, game_time: i64, moves: &[Move]) -> Result<(), DecodeError> {
        let errors = moves.iter().filter_map(|next| self.take_move(game_time, next).err());
        errors.reduce(|first, _| first).map_or(Ok(()), Err)
    }

    fn take_move(&mut self, game_time: i64, next: &Move) -> Result<(), DecodeError> {
        // A move is a difference, so one that is taken twice would shift all that follow.
        let last = self.last_poses.get(&next.group).filter(|last| last.game_time < game_time);
        if let Some(&LastPose { baseline, solid, .. }) = last {
            let (baseline, pose) = baseline.after(next)?;
            let update = PoseUpdate { game_time, pose, solid, teleported: false };
            self.follow(next.group, &update, baseline);
        }
        Ok(())
    }

    /// Whether a later pose has come first. The server's next move builds on that one.
    fn is_late(&self, group: GroupId, game_time: i64) -> bool {
        let is_overtaken =
            self.last_poses.get(&group).is_some_and(|last| last.game_time > game_time);
        is_overtaken && !self.clock.is_set_back(game_time)
    }

    pub(super) fn knows_of(&self, group: GroupId) -> bool {
        self.groups.contains_key(&group) || self.transfers.is_open(group)
    }

    fn follow(&mut self, id: GroupId, update: &PoseUpdate, baseline: Baseline) {
        if !self.knows_of(id) {
            self.last_poses.remove(&id);
            return;
        }
        if self.clock.is_set_back(update.game_time) {
            self.clock = Clock::default();
            self.groups.values_mut().for_each(|group| group.track.restart(update.game_time));
            self.last_poses.values_mut().for_each(|last| last.game_time = i64::MIN);
        }
        let PoseUpdate { solid, game_time, .. } = *update;
        self.last_poses.insert(id, LastPose { baseline, solid, game_time });
        self.clock.observe(update.game_time);
        self.transfers.add_pose(id, update);
        if let Some(group) = self.groups.get_mut(&id) {
            group.follow(update);
        }
    }
}
