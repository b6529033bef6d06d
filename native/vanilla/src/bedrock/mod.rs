//! Bedrock has no block display: each block is a `falling_block`, which is moved but never turned.

mod fields;

use fields::{Field, IMMOBILE, ON_FIRE, SHOWS_NAME, packet, put_metadata, put_signed};
use glam::{DQuat, DVec3};
use zarith_core::bytes::Put;

use crate::edition::{Block, Edition, Frame, Link, Packets, Place, Travel};

// The same in all supported releases. Bedrock has no `--reports` to generate them from.
const ADD_ACTOR: u8 = 0x0D;
const REMOVE_ACTOR: u8 = 0x0E;
const MOVE_ACTOR_ABSOLUTE: u8 = 0x12;
const SET_ACTOR_DATA: u8 = 0x27;
const SET_ACTOR_MOTION: u8 = 0x28;
const SET_ACTOR_LINK: u8 = 0x29;
const MOVE_ACTOR_DELTA: u8 = 0x6F;

/// The tick of the client's prediction that a packet corrects. It matters for players only.
const NO_TICK: u32 = 0;

/// A release of Bedrock, and those after it up to the next one here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum BedrockVersion {
    /// 1.26.30.
    V1_26_30,
    /// 1.26.40 and 1.26.45.
    V1_26_40,
    /// 1.26.51.
    V1_26_51,
    /// 1.26.60.
    V1_26_60,
}

impl BedrockVersion {
    fn add_actor(self, id: u32, kind: &str, place: &Place, data: &[Field]) -> Vec<u8> {
        let mut out = vec![ADD_ACTOR];
        put_signed(&mut out, id);
        out.put_varint(id);
        out.put_str(kind);
        out.put_vec3(place.position.as_vec3());
        out.put_vec3(place.velocity.as_vec3());
        let [yaw, pitch] = place.degrees();
        [pitch, yaw, yaw, yaw].into_iter().for_each(|angle| out.put_f32(angle));
        let (attributes, links, rides_block) = (0, 0, false);
        out.put_count(attributes);
        put_metadata(&mut out, self, data);
        out.put_count(links);
        if self >= Self::V1_26_60 {
            out.put_bool(rides_block);
        }
        out
    }

    /// Despite its name it holds absolute values: those that have changed. Nothing, if none has.
    fn move_delta(self, id: u32, from: &Place, to: &Place) -> Option<Vec<u8>> {
        let parts = |place: &Place| {
            let [x, y, z] =
                place.position.as_vec3().to_array().map(|part| part.to_le_bytes().into());
            [x, y, z, vec![place.pitch as u8], vec![place.yaw as u8], vec![place.yaw as u8]]
        };
        let (old, new) = (parts(from), parts(to));
        let changed =
            (0..6).fold(0u16, |bits, part| bits | u16::from(old[part] != new[part]) << part);
        if changed == 0 {
            return None;
        }
        let mut out = packet(MOVE_ACTOR_DELTA, id);
        let has_flag_word = self < Self::V1_26_40;
        if has_flag_word {
            out.put_u16(changed | u16::from(to.on_ground) << 6);
        }
        for (part, bytes) in new.iter().enumerate() {
            let is_sent = changed >> part & 1 == 1;
            if !has_flag_word {
                out.put_bool(is_sent);
            }
            if is_sent {
                out.put_bytes(bytes);
            }
        }
        if !has_flag_word {
            let forced = [0; 3];
            out.put_bool(to.on_ground);
            out.put_bytes(&forced);
        }
        if self >= Self::V1_26_51 {
            out.put_varint(NO_TICK);
        }
        Some(out)
    }
}

impl Edition for BedrockVersion {
    fn add_marker(&self, out: &mut Packets, id: u32, _: u128, place: &Place) {
        // An invisible actor would hide its name too; one of no size does not.
        let data =
            [Field::Flags(IMMOBILE), Field::Scale(0.0), Field::Width(0.0), Field::Height(0.0)];
        out.push(self.add_actor(id, "minecraft:armor_stand", place, &data));
    }

    fn move_marker(&self, out: &mut Packets, id: u32, from: &Place, to: &Place, how: Travel) {
        if how == Travel::Relative {
            return out.extend(self.move_delta(id, from, to));
        }
        let mut absolute = packet(MOVE_ACTOR_ABSOLUTE, id);
        absolute.put_u8(u8::from(to.on_ground) | u8::from(how == Travel::Teleport) << 1);
        absolute.put_vec3(to.position.as_vec3());
        absolute.put_bytes(&[to.pitch as u8, to.yaw as u8, to.yaw as u8]);
        out.push(absolute);
    }

    fn set_velocity(&self, out: &mut Packets, id: u32, velocity: DVec3) {
        let mut motion = packet(SET_ACTOR_MOTION, id);
        motion.put_vec3(velocity.as_vec3());
        motion.put_varint(NO_TICK);
        out.push(motion);
    }

    fn label(&self, out: &mut Packets, id: u32, name: Option<&str>, burning: bool) {
        let flags = IMMOBILE | name.map_or(0, |_| SHOWS_NAME) | if burning { ON_FIRE } else { 0 };
        let (text, shown) = (name.unwrap_or_default(), name.is_some());
        let mut label = packet(SET_ACTOR_DATA, id);
        let data = [Field::Flags(flags), Field::Name(text), Field::AlwaysShowsName(shown)];
        put_metadata(&mut label, *self, &data);
        label.put_varint(NO_TICK);
        out.push(label);
    }

    fn link(&self, out: &mut Packets, seat: u32, passenger: u32, link: Link) {
        let mut bytes = vec![SET_ACTOR_LINK];
        put_signed(&mut bytes, seat);
        put_signed(&mut bytes, passenger);
        let (at_once, by_the_rider, spin) = (1, 0, 0.0);
        bytes.put_bytes(&[link as u8, at_once, by_the_rider]);
        bytes.put_f32(spin);
        out.push(bytes);
    }

    fn remove(&self, out: &mut Packets, ids: &[u32]) {
        for &id in ids {
            let mut removal = vec![REMOVE_ACTOR];
            put_signed(&mut removal, id);
            out.push(removal);
        }
    }

    fn carries_blocks(&self) -> bool {
        false
    }

    fn add_block(&self, out: &mut Packets, block: &Block, frame: &Frame) {
        let data = [Field::Flags(IMMOBILE), Field::Variant(block.state)];
        out.push(self.add_actor(block.id, "minecraft:falling_block", &place(block, frame), &data));
    }

    fn change_block(&self, out: &mut Packets, block: &Block, frame: &Frame) {
        self.remove(out, &[block.id]);
        self.add_block(out, block, frame);
    }

    fn load_carrier(&self, _: &mut Packets, _: u32, _: &[u32]) {}

    fn move_block(&self, out: &mut Packets, block: &Block, from: &Frame, to: &Frame, ticks: u32) {
        let how = if ticks == 0 { Travel::Teleport } else { Travel::Relative };
        self.move_marker(out, block.id, &place(block, from), &place(block, to), how);
    }
}

/// On the network a falling block stands at its middle.
fn place(block: &Block, frame: &Frame) -> Place {
    Place::new(frame.pose.to_world(block.position.as_dvec3() + 0.5), DQuat::IDENTITY, false)
}
