//! What Java and Bedrock both have to say, each in its own packets.

use glam::{DQuat, DVec3, IVec3};
use zarith_core::Pose;

/// A change of velocity smaller than this, in blocks a tick, is not worth a packet.
const VELOCITY_STEP: f64 = 0.02;
/// A move this long, in blocks, goes as an absolute position.
const LONGEST_MOVE: f64 = 7.99;
/// An absolute position follows this many relative moves, as in the game.
const REFRESH_MOVES: u32 = 400;

/// Whole packets: an id and fields, with no length in front.
pub(crate) type Packets = Vec<Vec<u8>>;

/// One edition's packets. A *marker* is an entity that draws nothing: a carrier or a seat.
pub(crate) trait Edition: Send + Sync {
    fn add_marker(&self, out: &mut Packets, id: u32, uuid: u128, place: &Place);
    fn move_marker(&self, out: &mut Packets, id: u32, from: &Place, to: &Place, how: Travel);
    fn set_velocity(&self, out: &mut Packets, id: u32, velocity: DVec3);
    fn label(&self, out: &mut Packets, id: u32, name: Option<&str>, burning: bool);
    fn link(&self, out: &mut Packets, seat: u32, passenger: u32, link: Link);
    fn remove(&self, out: &mut Packets, ids: &[u32]);

    /// Whether blocks go where their carrier goes, and so need to be told of turns only.
    fn carries_blocks(&self) -> bool;
    fn add_block(&self, out: &mut Packets, block: &Block, frame: &Frame);
    fn change_block(&self, out: &mut Packets, block: &Block, frame: &Frame);
    /// Follows added blocks, with all that the carrier now has.
    fn load_carrier(&self, out: &mut Packets, carrier: u32, blocks: &[u32]);
    /// The move takes `ticks`; a teleport takes 0.
    fn move_block(&self, out: &mut Packets, block: &Block, from: &Frame, to: &Frame, ticks: u32);
}

/// A block that has an entity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    pub(crate) id: u32,
    pub(crate) position: IVec3,
    /// The client's number.
    pub(crate) state: u32,
}

/// Where a group's blocks are shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) uuid: u128,
    pub(crate) pose: Pose,
    /// The grid point at which the carrier stands.
    pub(crate) anchor: DVec3,
}

/// A marker's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub(crate) position: DVec3,
    /// In blocks a tick.
    pub(crate) velocity: DVec3,
    /// In 256ths of a turn; 0 faces +z.
    pub(crate) yaw: i8,
    /// In 256ths of a turn; positive faces down.
    pub(crate) pitch: i8,
    pub(crate) on_ground: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Travel {
    Relative,
    Absolute,
    Teleport,
}

/// Numbered as Bedrock does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Leaves,
    Drives,
    Rides,
}

/// A marker, and what the client has of it.
#[derive(Debug)]
pub(crate) struct Marker {
    pub(crate) id: u32,
    sent: Place,
    relative_moves: u32,
}

impl Place {
    /// Standing still, and facing where `rotation` turns +z.
    pub(crate) fn new(position: DVec3, rotation: DQuat, on_ground: bool) -> Self {
        let ahead = rotation * DVec3::Z;
        let steps = |radians: f64| (radians / std::f64::consts::TAU * 256.0).round() as i32 as i8;
        let (yaw, pitch) = ((-ahead.x).atan2(ahead.z), (-ahead.y).atan2(ahead.x.hypot(ahead.z)));
        Self { position, velocity: DVec3::ZERO, yaw: steps(yaw), pitch: steps(pitch), on_ground }
    }

    /// The yaw and the pitch.
    pub(crate) fn degrees(&self) -> [f32; 2] {
        [self.yaw, self.pitch].map(|steps| f32::from(steps) * 360.0 / 256.0)
    }
}

impl Marker {
    pub(crate) fn add(
        edition: &dyn Edition,
        out: &mut Packets,
        id: u32,
        uuid: u128,
        at: Place,
    ) -> Self {
        edition.add_marker(out, id, entity_uuid(uuid, id), &at);
        Self { id, sent: at, relative_moves: 0 }
    }

    /// Call it once per tick, since it takes the step for the velocity.
    pub(crate) fn follow(
        &mut self,
        edition: &dyn Edition,
        out: &mut Packets,
        to: Place,
        teleported: bool,
    ) {
        let from = self.sent;
        let step = if teleported { DVec3::ZERO } else { to.position - from.position };
        let is_new = step.distance(from.velocity) >= VELOCITY_STEP || step == DVec3::ZERO;
        self.sent = Place { velocity: if is_new { step } else { from.velocity }, ..to };
        if self.sent.velocity != from.velocity {
            edition.set_velocity(out, self.id, step);
        }
        if (Place { velocity: to.velocity, ..from }) == to {
            return;
        }
        let is_due = self.relative_moves >= REFRESH_MOVES || to.on_ground != from.on_ground;
        let how = if teleported {
            Travel::Teleport
        } else if is_due || step.abs().max_element() >= LONGEST_MOVE {
            Travel::Absolute
        } else {
            Travel::Relative
        };
        self.relative_moves = if how == Travel::Relative { self.relative_moves + 1 } else { 0 };
        edition.move_marker(out, self.id, &from, &self.sent, how);
    }
}

/// No two entities of one client get the same, whatever UUIDs their groups have.
pub(crate) fn entity_uuid(group: u128, id: u32) -> u128 {
    group >> 32 << 32 | u128::from(id)
}
