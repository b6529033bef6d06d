//! The types for which Java has a primitive or a class of its own.

use std::sync::Arc;

use zarith_core::block::{BlockFacts, BlockModel, GridBox, Layer};
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::client::Sampling;
use zarith_core::collide::WorldBox;
use zarith_core::glam::{Affine3A, DQuat, DVec3, IVec3, Mat4, Vec3};
use zarith_core::light::LightSection;
use zarith_core::mesh::Camera;
use zarith_core::shade::ShadeTile;
use zarith_core::vehicle::{Condition, Drive};
use zarith_core::{CellId, Direction, GroupId, PlayerId, Pose, StateId};
use zarith_server::sea::Site;
use zarith_server::{Climate, GroupFlags, Lack};

use super::{Decode, Encode, Type, Wire};

/// Java's class keeps millions of blocks without an object for each.
pub struct BlockList(pub Vec<(IVec3, StateId)>);
/// Bytes that are encoded already.
pub struct LastReply(pub Vec<u8>);

/// `Type: layout, Java's type, how Java reads it, how Java writes it`, then the ways it travels.
macro_rules! values {
    ($(
        $type:ty: $layout:literal, $java:literal, $read:literal, $write:literal
        $(, request |$input:ident, $name:pat_param| $decode:expr)?
        $(=> reply |$value:ident, $out:ident| $encode:expr)?;
    )*) => {$(
        impl Wire for $type {
            fn describe() -> Type {
                Type::Plain { layout: $layout, java: $java, read: $read, write: $write }
            }
        }
        $(impl<'a> Decode<'a> for $type {
            fn decode($input: &mut Reader<'a>, $name: &'static str) -> Result<Self, DecodeError> {
                $decode
            }
        })?
        $(impl Encode for $type {
            fn encode(&self, $out: &mut Vec<u8>) {
                let $value = self;
                $encode
            }
        })?
    )*};
}

values! {
    (): "nothing", "void", "", "" => reply |_nothing, _out| ();
    bool: "bool", "boolean", "in.bool()", "out.bool($)",
        request |input, name| input.bool(name) => reply |it, out| out.put_bool(*it);
    u8: "u8", "int", "in.u8()", "out.u8($)";
    i8: "i8", "int", "(byte) in.u8()", "" => reply |it, out| out.put_i8(*it);
    u32: "u32", "int", "in.i32()", "out.i32($)",
        request |input, name| input.u32(name) => reply |it, out| out.put_u32(*it);
    i32: "i32", "int", "in.i32()", "out.i32($)",
        request |input, name| input.i32(name) => reply |it, out| out.put_i32(*it);
    usize: "u32", "int", "in.i32()", "out.i32($)",
        request |input, name| Ok(input.u32(name)? as usize)
        => reply |it, out| out.put_u32(*it as u32);
    u64: "u64", "long", "in.i64()", "out.i64($)",
        request |input, name| input.u64(name) => reply |it, out| out.put_u64(*it);
    i64: "i64", "long", "", "out.i64($)", request |input, name| input.i64(name);
    u128: "u128", "UUID", "in.uuid()", "out.uuid($)",
        request |input, name| input.u128(name) => reply |it, out| out.put_u128(*it);
    f32: "f32", "float", "in.f32()", "out.f32($)",
        request |input, name| input.f32(name) => reply |it, out| out.put_f32(*it);
    f64: "f64", "double", "in.f64()", "out.f64($)",
        request |input, name| input.f64(name) => reply |it, out| out.put_f64(*it);
    String: "text", "String", "in.string()", "out.string($)",
        request |input, name| input.str(name).map(str::to_owned) => reply |it, out| out.put_str(it);
    Arc<str>: "text", "String", "in.string()", "" => reply |it, out| out.put_str(it);

    GroupId: "u32", "int", "in.i32()", "out.i32($)",
        request |input, name| input.u32(name).map(GroupId) => reply |it, out| out.put_u32(it.0);
    PlayerId: "u32", "int", "in.i32()", "out.i32($)",
        request |input, name| input.u32(name).map(PlayerId) => reply |it, out| out.put_u32(it.0);
    CellId: "u32", "int", "in.i32()", "out.i32($)",
        request |input, name| input.u32(name).map(CellId) => reply |it, out| out.put_u32(it.0);
    // Java tells a server the facts of each state before the first request that names it.
    StateId: "u32", "int", "in.i32()", "out.state($)",
        request |input, name| input.u32(name).map(StateId) => reply |it, out| out.put_u32(it.0);
    GroupFlags: "u8", "int", "in.u8()", "out.u8($)",
        request |input, name| input.u8(name).map(Self::from_bits_truncate)
        => reply |it, out| out.put_u8(it.bits());
    Climate: "u8", "int", "", "out.u8($)",
        request |input, name| input.u8(name).map(Self::from_bits_truncate);
    Direction: "u8", "Side", "Side.read(in)", "out.u8($.index())",
        request |input, name| input.choice(&Self::ALL, name)
        => reply |it, out| out.put_u8(*it as u8);
    Site: "u8", "Site", "in.choice(Site.ALL)", "" => reply |it, out| out.put_u8(*it as u8);
    Drive: "u8", "Drive", "in.choice(Drive.ALL)", "out.u8($.index())",
        request |input, name| input.choice(&Self::ALL, name)
        => reply |it, out| out.put_u8(*it as u8);
    Condition: "u8", "Condition", "in.choice(Condition.ALL)", ""
        => reply |it, out| out.put_u8(*it as u8);
    Lack: "u8", "Lack", "in.choice(Lack.ALL)", "" => reply |it, out| out.put_u8(*it as u8);
    Sampling: "u8", "", "", "" => reply |it, out| out.put_u8(*it as u8);
    Layer: "u8", "", "", "" => reply |it, out| out.put_u8(*it as u8);

    IVec3: "3 i32", "Pos", "Pos.read(in)", "$.write(out)",
        request |input, name| input.ivec3(name) => reply |it, out| out.put_ivec3(*it);
    Vec3: "3 f32", "Vec3", "Vec3.readFloats(in)", "$.writeFloats(out)",
        request |input, name| input.vec3(name) => reply |it, out| out.put_vec3(*it);
    DVec3: "3 f64", "Vec3", "Vec3.read(in)", "$.write(out)",
        request |input, name| input.dvec3(name) => reply |it, out| out.put_dvec3(*it);
    DQuat: "4 f64", "Rotation", "Rotation.read(in)", "",
        request |input, name| Ok(Self::from_vec4(input.dvec3(name)?.extend(input.f64(name)?)))
        => reply |it, out| (it.xyz(), it.w).encode(out);
    // Whoever takes a pose checks its range and its length.
    Pose: "(origin: 3 f64, rotation: 4 f64)", "Pose", "Pose.read(in)", "$.write(out)",
        request |input, _| {
            Ok(Self { origin: input.dvec3("origin")?, rotation: DQuat::decode(input, "rotation")? })
        } => reply |it, out| (it.origin, it.rotation).encode(out);
    GridBox: "(min: 3 f32, max: 3 f32)", "GridBox", "GridBox.read(in)", ""
        => reply |it, out| (it.min, it.max).encode(out);
    WorldBox: "(min: 3 f64, max: 3 f64)", "WorldBox", "WorldBox.read(in)", "$.write(out)",
        request |input, name| Ok(Self { min: input.dvec3(name)?, max: input.dvec3(name)? })
        => reply |it, out| (it.min, it.max).encode(out);
    Affine3A: "12 f32", "", "", "" => reply |it, out| f32::encode_all(&it.to_cols_array(), out);

    BlockFacts: "facts (text, u16, 5 u8, 2 f32, [6 f32], [6 f32], [6 f32])", "BlockFacts", "",
        "$.write(out)", request |input, _| Self::decode(input);
    BlockModel: "model (2 bool, optional (8 f32, 2 u8), [(20 f32, 6 u8)])", "", "", "", request |input, _| Self::decode(input);
    Camera: "(eye: 3 f64, view_projection: 16 f32)", "Camera", "", "$.write(out)",
        request |input, name| {
            let position = input.dvec3(name)?;
            Ok(Self { position, view_projection: Mat4::from_cols_array(&floats(input, name)?) })
        };
    [f32; 6]: "6 f32", "float[]", "", "out.floats($)", request |input, name| floats(input, name);
    BlockList: "[(3 i32, u32)]", "BlockList", "", "out.blocks($)",
        request |input, name| Decode::decode(input, name).map(Self);
    LastReply: "that reply", "", "", "" => reply |it, out| out.extend_from_slice(&it.0);
    LightSection: "light", "", "", "";
    ShadeTile: "(rain: 256 i16, steps: 2048 i16)", "ShadeTile", "new ShadeTile(in)", ""
        => reply |it, out| it.rain.iter().chain(it.steps.as_flattened()).for_each(|y| out.put_i16(*y));
}

impl<'a> Decode<'a> for &'a LightSection {
    fn decode(input: &mut Reader<'a>, name: &'static str) -> Result<Self, DecodeError> {
        input.take(size_of::<LightSection>(), name).map(bytemuck::from_bytes)
    }
}

impl Decode<'_> for u8 {
    fn decode(input: &mut Reader, name: &'static str) -> Result<Self, DecodeError> {
        input.u8(name)
    }

    fn decode_list(input: &mut Reader, name: &'static str) -> Result<Vec<u8>, DecodeError> {
        input.blob(usize::MAX, name).map(Vec::from)
    }
}

impl Encode for u8 {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(*self);
    }

    fn encode_all(bytes: &[u8], out: &mut Vec<u8>) {
        out.extend_from_slice(bytes);
    }
}

fn floats<const N: usize>(input: &mut Reader, name: &'static str) -> Result<[f32; N], DecodeError> {
    let mut values = [0.0; N];
    for value in &mut values {
        *value = input.f32(name)?;
    }
    Ok(values)
}
