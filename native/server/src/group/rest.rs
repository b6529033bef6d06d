use zarith_core::block::GridBox;
use zarith_core::{Pose, playback};

use super::motion::Motion;

/// How long a group has been still, by the rule that clients use.
#[derive(Debug)]
pub(crate) struct Rest {
    /// Where the last movement ended. Measuring from here lets a slow drift add up.
    anchor: Pose,
    still_ticks: u32,
    pub(crate) is_held: bool,
}

impl Rest {
    pub(crate) fn new(pose: Pose) -> Self {
        Self { anchor: pose, still_ticks: 0, is_held: false }
    }

    /// Returns whether the group is at rest.
    pub(crate) fn tick(&mut self, motion: &Motion, bounds: GridBox) -> bool {
        let pose = motion.ticked_pose();
        if motion.has_moved() && playback::is_movement(&self.anchor, &pose, bounds) {
            (self.anchor, self.still_ticks) = (pose, 0);
        } else {
            self.still_ticks = self.still_ticks.saturating_add(1);
        }
        self.still_ticks >= playback::REST_TICKS && !self.is_held
    }
}
