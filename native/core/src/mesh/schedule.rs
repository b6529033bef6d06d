//! Decides which bricks to shade again as time passes.

use crate::Pose;

/// A still group looks at all of its bricks in this many ticks.
pub(super) const SWEEP_TICKS: u64 = 40;
/// A moving group skips a tick for each this many quads...
const QUADS_PER_TICK: usize = 131_072;
/// ...but no more ticks than this.
const MAX_SKIPPED_TICKS: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Schedule {
    /// The pose at which all bricks were last shaded.
    pose: Pose,
    /// The tick of the last work given out.
    tick: u64,
}

pub(super) enum Due {
    Nothing,
    /// The group has moved.
    Everything,
    /// The bricks whose light may have changed: `count` slots from `first`, wrapping round.
    Share {
        first: usize,
        count: usize,
    },
}

impl Schedule {
    pub(super) fn new(pose: Pose, tick: u64) -> Self {
        Self { pose, tick }
    }

    /// What the ticks since the last call have made due.
    pub(super) fn due(&mut self, pose: Pose, tick: u64, bricks: usize, quads: usize) -> Due {
        let has_moved = pose != self.pose;
        let skipped = if has_moved { (quads / QUADS_PER_TICK).min(MAX_SKIPPED_TICKS) } else { 0 };
        if tick <= self.tick + skipped as u64 {
            return Due::Nothing;
        }
        let last = std::mem::replace(self, Self { pose, tick }).tick;
        if has_moved {
            return Due::Everything;
        }
        let swept = |tick: u64| (tick * bricks as u64 / SWEEP_TICKS) as usize;
        Due::Share { first: swept(last), count: (swept(tick) - swept(last)).min(bricks) }
    }
}
