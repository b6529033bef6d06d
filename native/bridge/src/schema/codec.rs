//! Decodes requests and encodes replies: the traits, and the types that hold others.

use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::collide::Need;
use zarith_core::limits;

use super::{Type, Wire};

/// Something a request can hold. `name` is for the error.
pub trait Decode<'a>: Wire + Sized {
    fn decode(input: &mut Reader<'a>, name: &'static str) -> Result<Self, DecodeError>;

    /// Bytes override it, to be copied at once.
    fn decode_list(input: &mut Reader<'a>, name: &'static str) -> Result<Vec<Self>, DecodeError> {
        input.list(limits::BLOCKS_PER_GROUP, name, |input| Self::decode(input, name))
    }
}

/// Something a reply can hold.
pub trait Encode: Wire {
    fn encode(&self, out: &mut Vec<u8>);

    /// Bytes override it, to be copied at once.
    fn encode_all(items: &[Self], out: &mut Vec<u8>)
    where
        Self: Sized,
    {
        items.iter().for_each(|item| item.encode(out));
    }
}

/// What Java reads or writes by hand, because a frame must allocate nothing.
pub struct Raw<T>(pub T);

/// Describes each `<parameters> Type => description`.
macro_rules! describe {
    ($(<$($parameter:ident),*> $type:ty => $description:expr,)*) => {$(
        impl<$($parameter: Wire),*> Wire for $type {
            fn describe() -> Type {
                $description
            }
        }
    )*};
}

describe! {
    <T> Vec<T> => Type::List(T::describe().into()),
    <T> [T] => Type::List(T::describe().into()),
    <T> Option<T> => Type::Optional(T::describe().into()),
    <T> Result<T, Need> => Type::Answer(T::describe().into(), Need::describe().into()),
    <T> Raw<T> => Type::Raw(T::describe().into()),
    <T> Box<T> => T::describe(),
}

impl<T: Wire + ?Sized> Wire for &T {
    fn describe() -> Type {
        T::describe()
    }
}

impl<'a, T: Decode<'a>> Decode<'a> for Vec<T> {
    fn decode(input: &mut Reader<'a>, name: &'static str) -> Result<Self, DecodeError> {
        T::decode_list(input, name)
    }
}

impl<'a> Decode<'a> for &'a [u8] {
    fn decode(input: &mut Reader<'a>, name: &'static str) -> Result<Self, DecodeError> {
        input.blob(usize::MAX, name)
    }
}

impl<'a, T: Decode<'a>> Decode<'a> for Option<T> {
    fn decode(input: &mut Reader<'a>, name: &'static str) -> Result<Self, DecodeError> {
        input.bool(name)?.then(|| T::decode(input, name)).transpose()
    }
}

impl<'a, T: Decode<'a>> Decode<'a> for Raw<T> {
    fn decode(input: &mut Reader<'a>, name: &'static str) -> Result<Self, DecodeError> {
        T::decode(input, name).map(Raw)
    }
}

/// Encodes each `<parameters> Type => |value, out| expression`.
macro_rules! encode {
    ($(<$($parameter:ident),*> $type:ty => |$value:ident, $out:ident| $write:expr,)*) => {$(
        impl<$($parameter: Encode),*> Encode for $type {
            fn encode(&self, $out: &mut Vec<u8>) {
                let $value = self;
                $write
            }
        }
    )*};
}

encode! {
    <T> [T] => |items, out| {
        out.put_count(items.len());
        T::encode_all(items, out);
    },
    <T> Vec<T> => |items, out| items.as_slice().encode(out),
    <T> Option<T> => |value, out| {
        out.put_bool(value.is_some());
        value.iter().for_each(|value| value.encode(out));
    },
    <T> Result<T, Need> => |answer, out| match answer {
        Ok(value) => (false, value).encode(out),
        Err(need) => (true, need).encode(out),
    },
    <T> Raw<T> => |raw, out| raw.0.encode(out),
    <T> Box<T> => |boxed, out| T::encode(boxed, out),
}

impl<T: Encode + ?Sized> Encode for &T {
    fn encode(&self, out: &mut Vec<u8>) {
        T::encode(self, out);
    }
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        describe!(<$($part),*> ($($part,)*) => Type::Tuple(vec![$($part::describe()),*]),);
        encode!(<$($part),*> ($($part,)*) => |parts, out| { $(parts.$index.encode(out);)* },);

        impl<'a, $($part: Decode<'a>),*> Decode<'a> for ($($part,)*) {
            fn decode(input: &mut Reader<'a>, name: &'static str) -> Result<Self, DecodeError> {
                Ok(($($part::decode(input, name)?,)*))
            }
        }
    )*};
}

tuples!((A 0, B 1)(A 0, B 1, C 2)(A 0, B 1, C 2, D 3)(A 0, B 1, C 2, D 3, E 4));
