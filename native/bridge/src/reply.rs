//! Encodes replies.

use zarith_core::block::GridBox;
use zarith_core::bytes::Put;
use zarith_core::glam::{DVec3, IVec3, Vec3};
use zarith_core::{CellId, GroupId, Pose, StateId};

/// Something a reply can hold. A tuple is its fields in a row.
pub trait Reply {
    fn write(&self, out: &mut Vec<u8>);
}

/// Implements [`Reply`] for each `Type => |value, out| expression`.
macro_rules! replies {
    ($($type:ty => |$value:ident, $out:ident| $write:expr,)*) => {$(
        impl $crate::reply::Reply for $type {
            fn write(&self, $out: &mut Vec<u8>) {
                let $value = self;
                $write
            }
        }
    )*};
}
pub(crate) use replies;

replies! {
    bool => |value, out| out.put_bool(*value),
    u8 => |value, out| out.put_u8(*value),
    u32 => |value, out| out.put_u32(*value),
    u64 => |value, out| out.put_u64(*value),
    f32 => |value, out| out.put_f32(*value),
    f64 => |value, out| out.put_f64(*value),
    str => |value, out| out.put_str(value),
    Vec<u8> => |bytes, out| out.put_blob(bytes),
    IVec3 => |value, out| out.put_ivec3(*value),
    Vec3 => |value, out| out.put_vec3(*value),
    DVec3 => |value, out| out.put_dvec3(*value),
    GroupId => |id, out| out.put_u32(id.0),
    StateId => |id, out| out.put_u32(id.0),
    CellId => |id, out| out.put_u32(id.0),
    GridBox => |bounds, out| (bounds.min, bounds.max).write(out),
    Pose => |pose, out| (pose.origin, pose.rotation.xyz(), pose.rotation.w).write(out),
}

/// Appends a count, then the items.
pub fn list<T: Reply>(items: impl IntoIterator<Item = T>, out: &mut Vec<u8>) {
    let start = out.len();
    let count = items.into_iter().map(|item| item.write(out)).count();
    // The count is known last, and its length varies.
    let end = out.len();
    out.put_count(count);
    let count_bytes = out.len() - end;
    out[start..].rotate_right(count_bytes);
}

impl<T: Reply + ?Sized> Reply for &T {
    fn write(&self, out: &mut Vec<u8>) {
        T::write(self, out);
    }
}

impl<T: Reply> Reply for Option<T> {
    fn write(&self, out: &mut Vec<u8>) {
        out.put_bool(self.is_some());
        self.iter().for_each(|value| value.write(out));
    }
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        impl<$($part: Reply),*> Reply for ($($part,)*) {
            fn write(&self, out: &mut Vec<u8>) {
                $(self.$index.write(out);)*
            }
        }
    )*};
}

tuples!((A 0, B 1)(A 0, B 1, C 2)(A 0, B 1, C 2, D 3)(A 0, B 1, C 2, D 3, E 4)(A 0, B 1, C 2, D 3, E 4, F 5));
