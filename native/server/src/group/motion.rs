//! Where groups are, and when clients need to be told.

use glam::DVec3;
use zarith_core::Pose;

/// A group whose middle moves this many blocks in one tick has teleported.
const TELEPORT_DISTANCE: f64 = 8.0;

/// A group's pose over the last two ticks and the coming one.
///
/// The layout keeps the coming pose, which hosts write for every group, in one cache line.
#[derive(Debug, Default)]
#[repr(C, align(64))]
pub(crate) struct Motion {
    next: Pose,
    ticked: Pose,
    previous: Pose,
    teleports: bool,
    has_moved: bool,
    /// Whether the coming tick sends the pose even if it is unchanged.
    must_send: bool,
    /// Whether the host has yet to hear where the group is.
    must_report: bool,
}

/// A pose that trackers need.
pub(crate) struct Step {
    pub(crate) pose: Pose,
    pub(crate) teleported: bool,
}

impl Motion {
    pub(crate) fn new(pose: Pose) -> Self {
        Self { previous: pose, ticked: pose, next: pose, must_report: true, ..Self::default() }
    }

    pub(crate) fn pose(&self) -> Pose {
        self.next
    }

    pub(crate) fn prefetch_pose(&self) {
        zarith_core::prefetch(&self.next.origin.x);
    }

    /// The pose as of the last tick, which is what trackers have.
    pub(crate) fn ticked_pose(&self) -> Pose {
        self.ticked
    }

    /// The poses that the last tick went between.
    pub(crate) fn last_tick(&self) -> (Pose, Pose) {
        (self.previous, self.ticked)
    }

    /// Whether the last tick changed the pose at all, be it by a teleport.
    pub(crate) fn has_moved(&self) -> bool {
        self.has_moved
    }

    pub(crate) fn teleports(&self) -> bool {
        self.teleports
    }

    pub(crate) fn teleport(&mut self) {
        self.teleports = true;
    }

    pub(crate) fn send_again(&mut self) {
        self.must_send = true;
    }

    pub(crate) fn report_again(&mut self) {
        self.must_report = true;
    }

    pub(crate) fn take_report(&mut self) -> bool {
        std::mem::take(&mut self.must_report)
    }

    pub(crate) fn set(&mut self, pose: Pose) {
        self.next = pose;
    }

    pub(crate) fn tick(&mut self, centre: DVec3) -> Option<Step> {
        let moved = self.next != self.ticked;
        let distance = || self.ticked.to_world(centre).distance(self.next.to_world(centre));
        let teleported = moved && (self.teleports || distance() >= TELEPORT_DISTANCE);
        self.previous = if teleported { self.next } else { self.ticked };
        (self.ticked, self.teleports, self.has_moved) = (self.next, false, moved);
        self.must_report |= moved;
        // A move is followed by one more pose, which shows that the group has stopped.
        let must_send = std::mem::replace(&mut self.must_send, moved);
        (moved || must_send).then_some(Step { pose: self.ticked, teleported })
    }
}
