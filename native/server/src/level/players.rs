//! What every player has.

use glam::Vec2;
use zarith_core::GroupId;
use zarith_core::limits::{PACKET_BURST, PACKETS_PER_TICK};
use zarith_core::track::View;
use zarith_core::wire::VersionMismatch;

use crate::PlayerView;

/// What a client made of a group flagged [`REPORTS_MESH`](crate::GroupFlags::REPORTS_MESH).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct MeshReport {
    /// The group.
    pub group: GroupId,
    /// The blocks that arrived.
    pub blocks: u32,
    /// The quads of its mesh.
    pub quads: u32,
}

/// A player's push of a group, or landing on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    pub(crate) group: GroupId,
    pub(crate) force: Force,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Force {
    Push(Vec2),
    Landing(f32),
}

/// The first two fields are those that every tick reads.
#[derive(Debug, Default)]
#[repr(C, align(64))]
pub(crate) struct Player {
    /// Until the host says where the player is, nothing is in reach.
    pub(crate) view: Option<PlayerView>,
    pub(crate) range: ViewRange,
    /// The first ticks on which their next push and their next landing count.
    pub(crate) next_push: u64,
    pub(crate) next_landing: u64,
    /// The push or landing that waits for the host's consent.
    pub(crate) touch: Option<Touch>,
    pub(crate) lacks_hands: bool,
    pub(crate) mesh_report: Option<MeshReport>,
    pub(crate) mismatch: Option<VersionMismatch>,
    pub(crate) throttle: Throttle,
}

/// How far a player sees, in chunks.
#[derive(Debug, Default)]
pub(crate) struct ViewRange {
    pub(crate) distance: Option<u32>,
    /// What the tracker has.
    pub(crate) filed: Option<View>,
}

/// A leaky bucket. It drains by ticks, so a flood gets no more of a tick by making it last longer.
#[derive(Debug, Default)]
pub(crate) struct Throttle {
    packets: u64,
    /// The tick count at the last packet.
    ticks: u64,
}

impl Throttle {
    pub(crate) fn admits(&mut self, ticks: u64) -> bool {
        let passed = ticks - std::mem::replace(&mut self.ticks, ticks);
        self.packets = self.packets.saturating_sub(passed * PACKETS_PER_TICK as u64);
        let has_room = self.packets < PACKET_BURST as u64;
        self.packets += u64::from(has_room);
        has_room
    }
}
