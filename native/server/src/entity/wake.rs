//! Where a group has lately been. A client that lags, or whose link has stalled, draws it there.

use std::collections::VecDeque;

use glam::DVec3;
use zarith_core::Pose;

/// How long a wake is, and how long it outlasts the last player aboard.
const TICKS: u64 = 200;
/// A wake of fewer ticks is guessed back to this many, for a player who has just boarded.
const LEAST_TICKS: usize = 20;
/// The share of a guessed way by which the guess may be wrong.
const DOUBT: f64 = 0.2;

#[derive(Debug, Default)]
pub(super) struct Wake {
    /// The poses that each tick went between, the newest first. No step spans a teleport.
    steps: VecDeque<(Pose, Pose)>,
    followed: Option<u64>,
    needed: u64,
}

impl Wake {
    pub(super) fn keep(&mut self, now: u64) {
        self.needed = now;
    }

    /// Takes in a tick's step. Returns whether the wake is still needed.
    pub(super) fn follow(&mut self, now: u64, step: (Pose, Pose)) -> bool {
        if self.followed.replace(now) != Some(now) {
            self.steps.push_front(step);
            self.steps.truncate(TICKS as usize);
        }
        now <= self.needed + TICKS
    }

    /// The place nearest to `point` where something aboard has been, and how far off that may be.
    /// `place` says where the thing is at a pose.
    pub(super) fn nearest(
        &self,
        point: DVec3,
        place: impl Fn(&Pose) -> DVec3,
    ) -> Option<(DVec3, f64)> {
        let (mut best, mut last) = (None::<(DVec3, f64)>, None::<(Pose, DVec3)>);
        for (age, (from, to)) in self.steps.iter().enumerate() {
            let end = last.filter(|(pose, _)| pose == to).map_or_else(|| place(to), |it| it.1);
            let start = if from == to { end } else { place(from) };
            last = Some((*from, start));
            let is_oldest = age + 1 == self.steps.len();
            let steps = if is_oldest { LEAST_TICKS.saturating_sub(age).max(1) } else { 1 };
            let back = start - end;
            let share = (point - end).dot(back) / back.length_squared().max(f64::MIN_POSITIVE);
            let share = share.clamp(0.0, steps as f64);
            let found = end + back * share;
            if best.is_none_or(|(best, _)| found.distance(point) < best.distance(point)) {
                best = Some((found, (share - 1.0).max(0.0) * back.length() * DOUBT));
            }
        }
        best
    }
}
