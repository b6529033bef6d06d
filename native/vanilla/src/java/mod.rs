//! Java Edition: each block is a `block_display` that rides one of its group's carriers, empty ones.

mod fields;
mod ids;

use fields::{Field, metadata, packet};
use glam::DVec3;
use ids::PacketIds;
use zarith_core::bytes::Put;

use crate::edition::{Block, Edition, Frame, Link, Packets, Place, Travel, entity_uuid};

/// The entity type, which is the same in all supported versions.
const BLOCK_DISPLAY: u32 = 15;
/// How long a marker glides to each new place: a tick, and one to spare for a late packet.
const MOVE_TICKS: u32 = 2;
/// Displays are drawn up to this many times 64 blocks away, so tracking decides what is seen.
const VIEW_RANGE: f32 = 8.0;

/// A protocol of Java Edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JavaVersion {
    /// Minecraft 1.21.11.
    P774,
    /// Minecraft 26.1 to 26.1.2.
    P775,
    /// Minecraft 26.2.
    P776,
}

impl JavaVersion {
    /// The version with this number in its handshake, if it is supported.
    pub fn from_protocol(protocol: u32) -> Option<Self> {
        match protocol {
            774 => Some(Self::P774),
            775 => Some(Self::P775),
            776 => Some(Self::P776),
            _ => None,
        }
    }

    fn ids(self) -> &'static PacketIds {
        match self {
            Self::P774 => &ids::p774::IDS,
            Self::P775 => &ids::p775::IDS,
            Self::P776 => &ids::p776::IDS,
        }
    }

    fn add_display(self, id: u32, uuid: u128, place: &Place) -> Vec<u8> {
        let mut out = packet(self.ids().add_entity, id);
        out.put_bytes(&uuid.to_be_bytes());
        out.put_varint(BLOCK_DISPLAY);
        fields::put_doubles(&mut out, place.position);
        fields::put_velocity(&mut out, place.velocity);
        let (head_yaw, data) = (0, 0);
        out.put_bytes(&[place.pitch as u8, place.yaw as u8, head_yaw, data]);
        out
    }

    fn sync(self, id: u32, place: &Place) -> Vec<u8> {
        let mut out = packet(self.ids().entity_position_sync, id);
        fields::put_doubles(&mut out, place.position);
        fields::put_doubles(&mut out, place.velocity);
        fields::put_floats(&mut out, &place.degrees());
        out.put_bool(place.on_ground);
        out
    }

    /// Nothing, if the client would not notice.
    fn relative_move(self, id: u32, from: &Place, to: &Place) -> Option<Vec<u8>> {
        // Both ends are rounded, and as Java rounds, so that the client's sum never strays.
        let fixed = |place: &Place| (place.position * 4096.0 + 0.5).floor();
        let delta = (fixed(to) - fixed(from)).as_i16vec3().to_array();
        let (moves, turns) = (delta != [0; 3], (from.yaw, from.pitch) != (to.yaw, to.pitch));
        let packet_id = match (moves, turns) {
            (true, true) => self.ids().move_entity_pos_rot,
            (true, false) => self.ids().move_entity_pos,
            (false, true) => self.ids().move_entity_rot,
            (false, false) => return None,
        };
        let mut out = packet(packet_id, id);
        if moves {
            out.extend(delta.into_iter().flat_map(i16::to_be_bytes));
        }
        if turns {
            out.put_bytes(&[to.yaw as u8, to.pitch as u8]);
        }
        out.put_bool(to.on_ground);
        Some(out)
    }
}

impl Edition for JavaVersion {
    fn add_marker(&self, out: &mut Packets, id: u32, uuid: u128, place: &Place) {
        out.push(self.add_display(id, uuid, place));
        out.push(metadata(*self, id, &[Field::MoveTicks(MOVE_TICKS)]));
    }

    fn move_marker(&self, out: &mut Packets, id: u32, from: &Place, to: &Place, how: Travel) {
        let glide = |ticks| metadata(*self, id, &[Field::MoveTicks(ticks)]);
        match how {
            Travel::Relative => out.extend(self.relative_move(id, from, to)),
            Travel::Absolute => out.push(self.sync(id, to)),
            Travel::Teleport => out.extend([glide(0), self.sync(id, to), glide(MOVE_TICKS)]),
        }
    }

    fn set_velocity(&self, out: &mut Packets, id: u32, velocity: DVec3) {
        let mut motion = packet(self.ids().set_entity_motion, id);
        fields::put_velocity(&mut motion, velocity);
        out.push(motion);
    }

    fn label(&self, out: &mut Packets, id: u32, name: Option<&str>, burning: bool) {
        let data = [Field::Burning(burning), Field::Name(name), Field::NameVisible(name.is_some())];
        out.push(metadata(*self, id, &data));
    }

    fn link(&self, out: &mut Packets, seat: u32, passenger: u32, link: Link) {
        self.load_carrier(out, seat, (link != Link::Leaves).then_some(passenger).as_slice());
    }

    fn remove(&self, out: &mut Packets, ids: &[u32]) {
        let mut removal = Vec::new();
        removal.put_varint(self.ids().remove_entities);
        fields::put_ids(&mut removal, ids);
        out.push(removal);
    }

    fn carries_blocks(&self) -> bool {
        true
    }

    fn add_block(&self, out: &mut Packets, block: &Block, frame: &Frame) {
        // A display's own yaw and pitch would turn it a second time, so they stay zero.
        let place = Place::new(frame.pose.to_world(frame.anchor), glam::DQuat::IDENTITY, false);
        out.push(self.add_display(block.id, entity_uuid(frame.uuid, block.id), &place));
        let [translation, rotation] = transformation(block, frame);
        let (range, state) = (Field::ViewRange(VIEW_RANGE), Field::BlockState(block.state));
        out.push(metadata(*self, block.id, &[translation, rotation, range, state]));
    }

    fn change_block(&self, out: &mut Packets, block: &Block, _: &Frame) {
        out.push(metadata(*self, block.id, &[Field::BlockState(block.state)]));
    }

    fn load_carrier(&self, out: &mut Packets, carrier: u32, blocks: &[u32]) {
        let mut passengers = packet(self.ids().set_passengers, carrier);
        fields::put_ids(&mut passengers, blocks);
        out.push(passengers);
    }

    fn move_block(&self, out: &mut Packets, block: &Block, _: &Frame, to: &Frame, ticks: u32) {
        let [translation, rotation] = transformation(block, to);
        let data = [Field::StartGlide, Field::TurnTicks(ticks), translation, rotation];
        out.push(metadata(*self, block.id, &data));
    }
}

/// A display turns about its block's corner, and is then moved from its carrier.
fn transformation(block: &Block, frame: &Frame) -> [Field<'static>; 2] {
    let rotation = frame.pose.rotation;
    let translation = rotation * (block.position.as_dvec3() - frame.anchor);
    [Field::Translation(translation.as_vec3().into()), Field::Rotation(rotation.as_quat().into())]
}
