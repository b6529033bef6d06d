//! Decodes requests. An operation names the types it takes, and gets them only if all are sound.

use zarith_core::block::{BlockFacts, BlockModel};
use zarith_core::bytes::{DecodeError, Reader};
use zarith_core::glam::{DQuat, DVec3, IVec3, Vec3};
use zarith_core::{CellId, GroupId, Pose, StateId, limits};

/// The bytes of a request.
#[derive(Clone, Copy)]
pub struct Request<'a>(pub &'a [u8]);

/// Something a request can hold. A tuple is its fields in a row.
pub trait Field<'a>: Sized {
    fn read(input: &mut Reader<'a>) -> Result<Self, DecodeError>;
}

impl<'a> Request<'a> {
    /// Reads the whole request.
    pub fn read<T: Field<'a>>(self) -> Result<T, DecodeError> {
        let mut input = Reader::new(self.0);
        let value = T::read(&mut input)?;
        input.finish()?;
        Ok(value)
    }
}

/// Implements [`Field`] for each `Type => |input| expression`.
macro_rules! fields {
    ($($type:ty => |$input:ident| $read:expr,)*) => {$(
        impl<'a> $crate::request::Field<'a> for $type {
            fn read(
                $input: &mut zarith_core::bytes::Reader<'a>,
            ) -> std::result::Result<Self, zarith_core::bytes::DecodeError> {
                $read
            }
        }
    )*};
}
pub(crate) use fields;

fields! {
    () => |_input| Ok(()),
    bool => |input| input.bool("flag"),
    u8 => |input| input.u8("number"),
    u32 => |input| input.u32("number"),
    i32 => |input| input.i32("number"),
    i64 => |input| input.i64("number"),
    f32 => |input| input.f32("number"),
    f64 => |input| input.f64("number"),
    &'a str => |input| input.str("text"),
    &'a [u8] => |input| input.blob(usize::MAX, "bytes"),
    IVec3 => |input| input.ivec3("position"),
    Vec3 => |input| input.vec3("vector"),
    DVec3 => |input| input.dvec3("vector"),
    GroupId => |input| input.u32("group").map(GroupId),
    StateId => |input| input.u32("state").map(StateId),
    CellId => |input| input.u32("cell").map(CellId),
    BlockFacts => |input| BlockFacts::decode(input),
    BlockModel => |input| BlockModel::decode(input),
    // Whoever takes the pose checks its range and its length.
    Pose => |input| {
        let (origin, axis) = (input.dvec3("origin")?, input.dvec3("rotation")?);
        Ok(Pose { origin, rotation: DQuat::from_vec4(axis.extend(input.f64("rotation")?)) })
    },
}

impl<'a, T: Field<'a>> Field<'a> for Vec<T> {
    fn read(input: &mut Reader<'a>) -> Result<Self, DecodeError> {
        input.list(limits::BLOCKS_PER_GROUP, "length of a list", T::read)
    }
}

impl<'a, T: Field<'a>> Field<'a> for Option<T> {
    fn read(input: &mut Reader<'a>) -> Result<Self, DecodeError> {
        input.bool("presence flag")?.then(|| T::read(input)).transpose()
    }
}

macro_rules! tuples {
    ($(($($part:ident),*))*) => {$(
        impl<'a, $($part: Field<'a>),*> Field<'a> for ($($part,)*) {
            fn read(input: &mut Reader<'a>) -> Result<Self, DecodeError> {
                Ok(($($part::read(input)?,)*))
            }
        }
    )*};
}

tuples!((A, B)(A, B, C)(A, B, C, D)(A, B, C, D, E)(A, B, C, D, E, F));
