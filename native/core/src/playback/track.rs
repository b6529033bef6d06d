use std::collections::VecDeque;

use glam::DVec3;

use super::between;
use crate::Pose;
use crate::block::GridBox;

/// A group is at rest after this many still ticks.
pub const REST_TICKS: u32 = 20;
/// Snapshots kept; beyond that the oldest go.
const CAPACITY: usize = 40;
/// Poses more server ticks apart than this had a wait between them, not a slow move.
const GAP: f64 = 3.0;
/// A change that moves no block this far, in metres, is no movement.
const STILL_DISTANCE: f64 = 0.001;

/// One group's recent poses, and where it is drawn.
#[derive(Clone, Debug)]
pub struct Track {
    /// The newest snapshot that playback has passed, or the first of all.
    base: Snapshot,
    /// The snapshots after it, by rising time.
    ahead: VecDeque<Snapshot>,
    /// Where a teleport that playback has passed since the last tick ended.
    landing: Option<Pose>,
    previous: Pose,
    current: Pose,
    /// Where the last movement ended. Measuring from here lets a slow drift add up.
    anchor: Pose,
    /// What the snapshots gave on the last tick, however little it differed.
    sampled: Pose,
    still_ticks: u32,
}

#[derive(Clone, Copy, Debug)]
struct Snapshot {
    time: f64,
    pose: Pose,
    teleported: bool,
}

impl Track {
    /// A group that is at `pose` until `game_time`.
    pub fn new(game_time: i64, pose: Pose) -> Self {
        Self {
            base: Snapshot { time: game_time as f64, pose, teleported: false },
            ahead: VecDeque::new(),
            landing: None,
            previous: pose,
            current: pose,
            anchor: pose,
            sampled: pose,
            still_ticks: 0,
        }
    }

    /// Adds a pose, and returns whether it did: one older than the newest is ignored.
    pub fn push(&mut self, game_time: i64, pose: Pose, teleported: bool) -> bool {
        let (time, last) = (game_time as f64, *self.ahead.back().unwrap_or(&self.base));
        if time < last.time {
            return false;
        }
        if time - last.time > GAP {
            self.ahead.push_back(Snapshot { time: time - 1.0, teleported: false, ..last });
        }
        if time > last.time || pose != last.pose {
            self.ahead.push_back(Snapshot { time, pose, teleported });
        }
        while self.snapshots() > CAPACITY {
            self.pass_snapshot();
        }
        true
    }

    /// Skips to the newest pose and dates it before `game_time`, for a server whose time was set back.
    pub(crate) fn restart(&mut self, game_time: i64) {
        while !self.ahead.is_empty() {
            self.pass_snapshot();
        }
        self.base.time = game_time as f64 - 1.0;
    }

    /// Advances one client tick, to the server time `time`. `bounds` holds the group's blocks.
    pub fn tick(&mut self, time: f64, bounds: GridBox) {
        while self.ahead.front().is_some_and(|next| next.time <= time) {
            self.pass_snapshot();
        }
        let pose = self.sample(time, bounds.centre().as_dvec3());
        let has_stopped = std::mem::replace(&mut self.sampled, pose) == pose;
        let landing = self.landing.take();
        if is_movement(&self.anchor, &pose, bounds) {
            self.previous = landing.unwrap_or(self.current);
            (self.current, self.anchor, self.still_ticks) = (pose, pose, 0);
            return;
        }
        self.previous = self.current;
        self.still_ticks = self.still_ticks.saturating_add(1);
        if has_stopped && self.ahead.is_empty() {
            // The last fraction of a millimetre, so that a group rests exactly where the server's does.
            self.current = pose;
        }
    }

    /// The pose of a frame `partial_tick` into the tick. The grid point `pivot` moves in a line.
    pub fn render_pose(&self, partial_tick: f64, pivot: DVec3) -> Pose {
        between(&self.previous, &self.current, partial_tick, pivot)
    }

    /// The newest pose, which playback may not have reached yet.
    pub fn newest_pose(&self) -> Pose {
        self.ahead.back().unwrap_or(&self.base).pose
    }

    /// Whether playback has yet to pass a teleport.
    pub(crate) fn has_teleport_ahead(&self) -> bool {
        self.landing.is_some() || self.ahead.iter().any(|next| next.teleported)
    }

    /// Ticks since a block last moved by a millimetre.
    pub fn still_ticks(&self) -> u32 {
        self.still_ticks
    }

    /// How many snapshots it holds.
    pub fn snapshots(&self) -> usize {
        self.ahead.len() + 1
    }

    fn pass_snapshot(&mut self) {
        if let Some(next) = self.ahead.pop_front() {
            self.base = next;
            self.landing = next.teleported.then_some(next.pose).or(self.landing);
        }
    }

    fn sample(&self, time: f64, pivot: DVec3) -> Pose {
        let base = &self.base;
        match self.ahead.front() {
            Some(next) if !next.teleported && time > base.time => {
                between(&base.pose, &next.pose, (time - base.time) / (next.time - base.time), pivot)
            }
            _ => base.pose,
        }
    }
}

/// Whether going from one pose to another moves any point of `bounds` by a millimetre.
pub fn is_movement(from: &Pose, to: &Pose, bounds: GridBox) -> bool {
    // No point of a box moves farther than one of its corners.
    let distance = |corner: DVec3| from.to_world(corner).distance(to.to_world(corner));
    from != to
        && bounds.corners().iter().any(|corner| distance(corner.as_dvec3()) >= STILL_DISTANCE)
}
