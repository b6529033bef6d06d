//! Java Edition's big-endian fields. Its VarInt is the same as ours.

use glam::DVec3;
use zarith_core::bytes::Put;

use super::JavaVersion;

const END_OF_METADATA: u8 = 0xFF;
const NBT_STRING: u8 = 8;

/// A field of an entity's metadata, with its value.
#[derive(Clone, Copy, Debug)]
pub(super) enum Field<'a> {
    Burning(bool),
    Name(Option<&'a str>),
    NameVisible(bool),
    /// Starts a glide from the transformation that the client shows to the one it has been sent.
    StartGlide,
    TurnTicks(u32),
    MoveTicks(u32),
    Translation([f32; 3]),
    Rotation([f32; 4]),
    /// In units of 64 blocks.
    ViewRange(f32),
    BlockState(u32),
}

/// The start of a packet about one entity.
pub(super) fn packet(packet_id: u32, entity: u32) -> Vec<u8> {
    let mut out = Vec::with_capacity(64);
    out.put_varint(packet_id);
    out.put_varint(entity);
    out
}

pub(super) fn put_doubles(out: &mut Vec<u8>, vector: DVec3) {
    out.extend(vector.to_array().into_iter().flat_map(f64::to_be_bytes));
}

pub(super) fn put_floats(out: &mut Vec<u8>, floats: &[f32]) {
    out.extend(floats.iter().flat_map(|float| float.to_be_bytes()));
}

pub(super) fn put_ids(out: &mut Vec<u8>, ids: &[u32]) {
    out.put_count(ids.len());
    ids.iter().for_each(|&id| out.put_varint(id));
}

/// Three 15-bit fractions of a whole number, which takes two bits and perhaps a VarInt.
pub(super) fn put_velocity(out: &mut Vec<u8>, velocity: DVec3) {
    let largest = velocity.abs().max_element();
    if largest < 1.0 / 32_766.0 {
        return out.put_u8(0);
    }
    let scale = largest.ceil() as u32;
    let fractions = ((velocity / f64::from(scale) + 1.0) * 16_383.0).round().as_u64vec3();
    let marks = u64::from(scale & 3 | u32::from(scale > 3) << 2);
    let bits = marks | fractions.x << 3 | fractions.y << 18 | fractions.z << 33;
    out.put_u16(bits as u16);
    out.put_bytes(&((bits >> 16) as u32).to_be_bytes());
    if scale > 3 {
        out.put_varint(scale >> 2);
    }
}

pub(super) fn metadata(version: JavaVersion, entity: u32, data: &[Field]) -> Vec<u8> {
    // The numbers of the game's serializers. 26.1 put four new ones before the last two.
    let (byte, int, float, optional_text, boolean, block_state) = (0, 1, 3, 6, 8, 14);
    let (vector, quaternion) = if version == JavaVersion::P774 { (35, 36) } else { (39, 40) };
    let mut out = packet(version.ids().set_entity_data, entity);
    for datum in data {
        out.put_bytes(&match datum {
            Field::Burning(_) => [0, byte],
            Field::Name(_) => [2, optional_text],
            Field::NameVisible(_) => [3, boolean],
            Field::StartGlide => [8, int],
            Field::TurnTicks(_) => [9, int],
            Field::MoveTicks(_) => [10, int],
            Field::Translation(_) => [11, vector],
            Field::Rotation(_) => [13, quaternion],
            Field::ViewRange(_) => [17, float],
            Field::BlockState(_) => [23, block_state],
        });
        match *datum {
            Field::Burning(on) | Field::NameVisible(on) => out.put_bool(on),
            Field::Name(name) => put_optional_text(&mut out, name),
            Field::StartGlide => out.put_varint(0),
            Field::TurnTicks(n) | Field::MoveTicks(n) | Field::BlockState(n) => out.put_varint(n),
            Field::Translation(parts) => put_floats(&mut out, &parts),
            Field::Rotation(parts) => put_floats(&mut out, &parts),
            Field::ViewRange(range) => put_floats(&mut out, &[range]),
        }
    }
    out.put_u8(END_OF_METADATA);
    out
}

/// A bare NBT string is a text component that holds nothing but that text.
fn put_optional_text(out: &mut Vec<u8>, text: Option<&str>) {
    out.put_bool(text.is_some());
    if let Some(bytes) = text.map(cesu8::to_java_cesu8) {
        let length = u16::try_from(bytes.len()).expect("names are cut to `NAME_CHARS`");
        out.put_u8(NBT_STRING);
        out.put_bytes(&length.to_be_bytes());
        out.put_bytes(&bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn velocity(x: f64, y: f64, z: f64) -> Vec<u8> {
        let mut out = Vec::new();
        put_velocity(&mut out, DVec3::new(x, y, z));
        out
    }

    #[test]
    fn velocities_are_the_bytes_that_the_game_writes() {
        assert_eq!(velocity(0.5, -1.0, 0.0), [0xF9, 0xFF, 0x7F, 0xFE, 0x00, 0x02]);
        assert_eq!(velocity(0.0, 0.00003, 0.0), [0]);
    }

    #[test]
    fn text_is_in_the_modified_utf8_of_java() {
        let mut out = Vec::new();
        put_optional_text(&mut out, Some("\0\u{1F6A2}"));
        assert_eq!(out, [1, 8, 0, 8, 0xC0, 0x80, 0xED, 0xA0, 0xBD, 0xED, 0xBA, 0xA2]);
    }
}
