//! Bedrock's little-endian fields.

use zarith_core::bytes::Put;

use super::BedrockVersion;

/// Bits of [`Field::Flags`]. With neither gravity nor collision, an actor stays where it is put.
pub(super) const ON_FIRE: u32 = 1;
pub(super) const SHOWS_NAME: u32 = 1 << 14 | 1 << 15;
pub(super) const IMMOBILE: u32 = 1 << 16;

/// A field of an actor's metadata, with its value.
#[derive(Clone, Copy, Debug)]
pub(super) enum Field<'a> {
    Flags(u32),
    /// A falling block's runtime id.
    Variant(u32),
    Name(&'a str),
    Scale(f32),
    Width(f32),
    Height(f32),
    AlwaysShowsName(bool),
}

/// The start of a packet about the actor with this runtime id.
pub(super) fn packet(packet_id: u8, actor: u32) -> Vec<u8> {
    let mut out = vec![packet_id];
    out.put_varint(actor);
    out
}

/// A zigzag varint. Unique ids are such numbers, and ours equal the runtime ids.
pub(super) fn put_signed(out: &mut Vec<u8>, value: impl Into<i64>) {
    let value = value.into();
    let bits = (value << 1 ^ value >> 63) as u64;
    if bits < 0x80 {
        return out.put_u8(bits as u8);
    }
    // Our numbers have 33 bits at most, so the rest fits.
    out.put_u8(bits as u8 | 0x80);
    out.put_varint((bits >> 7) as u32);
}

/// Metadata, then the two empty lists of properties that always follow it.
pub(super) fn put_metadata(out: &mut Vec<u8>, version: BedrockVersion, data: &[Field]) {
    let (byte, int, float, string, long) = (0, 2, 3, 4, 7);
    out.put_count(data.len());
    for datum in data {
        let (key, kind) = match datum {
            Field::Flags(_) => (0, long),
            Field::Variant(_) => (2, int),
            Field::Name(_) => (4, string),
            Field::Scale(_) => (38, float),
            Field::Width(_) => (53, float),
            Field::Height(_) => (54, float),
            Field::AlwaysShowsName(_) => (81, byte),
        };
        out.put_bytes(&[key, kind]);
        if version >= BedrockVersion::V1_26_40 {
            out.put_u8(kind);
        }
        match *datum {
            Field::Flags(flags) => put_signed(out, flags),
            Field::Variant(state) => put_signed(out, state as i32),
            Field::Name(name) => out.put_str(name),
            Field::Scale(size) | Field::Width(size) | Field::Height(size) => out.put_f32(size),
            Field::AlwaysShowsName(on) => out.put_bool(on),
        }
    }
    out.put_bytes(&[0, 0]);
}
