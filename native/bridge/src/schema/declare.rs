//! The macros that declare operations, and the structs and enums that they take and give.
//!
//! Call them with round brackets, so that rustfmt formats what is inside.

/// Declares a module's operations. A body may use `?`.
///
/// The first parameter is a [`Target`](super::Target), and the rest are the request. Each function
/// stands in one of two sections, by what Java's caller gets if it panics:
/// - `blank_on_panic`: an empty list, no value, zero or false, as if there were nothing to do.
/// - `throws_on_panic`: an exception. For where a blank would lose or double blocks, or make the
///   caller ask for ever.
macro_rules! operations {
    ($(mod $section:ident {$(
        $(#[doc = $doc:literal])*
        fn $name:ident($target:tt: $kind:ty $(, $argument:ident: $type:ty)* $(,)?) $(-> $reply:ty)?
        $body:block
    )*})*) => {
        #[allow(non_upper_case_globals, dead_code, reason = "they name the two sections")]
        #[allow(unused_braces, reason = "a body is a block")]
        #[allow(clippy::unit_arg, reason = "many a body gives nothing")]
        pub fn operations() -> Vec<$crate::schema::Operation> {
            use $crate::schema::{Decode, Encode, Operation, Target, Wire, described, or_unit};
            const blank_on_panic: bool = false;
            const throws_on_panic: bool = true;
            vec![$($(Operation {
                request: described!($name, [$($doc)*], $($argument: $type),*),
                reply: <or_unit!($($reply)?)>::describe(),
                subject: <$kind>::SUBJECT,
                throws_panic: $section,
                run: |call, request, out| {
                    let $target = <$kind>::of(call)?;
                    #[allow(unused_mut, reason = "some take no arguments")]
                    let mut input = zarith_core::bytes::Reader::new(request);
                    $(let $argument: $type = Decode::decode(&mut input, stringify!($argument))?;)*
                    input.finish()?;
                    let reply: or_unit!($($reply)?) = $body;
                    reply.encode(out);
                    Ok(())
                },
            },)*)*]
        }
    };
}

/// Lets structs that exist already cross, as a `request`, a `reply` or both. Java gets a record of
/// the listed fields.
macro_rules! mirror {
    ($(
        $(#[doc = $doc:literal])*
        #[crosses($($way:ident),*)]
        struct $name:ident $(<$life:lifetime>)? { $($field:ident: $type:ty),* $(,)? }
    )*) => {$(
        impl $(<$life>)? $crate::schema::Wire for $name $(<$life>)? {
            fn describe() -> $crate::schema::Type {
                let record = $crate::schema::described!($name, [$($doc)*], $($field: $type),*);
                $crate::schema::Type::Record(record)
            }
        }
        $crate::schema::codec!([$($way)*] $name $(<$life>)? { $($field: $type),* });
    )*};
}

/// Defines structs for the bridge alone, and [mirrors](mirror) them.
macro_rules! record {
    ($(
        $(#[doc = $doc:literal])*
        #[crosses($($way:ident),*)]
        struct $name:ident $(<$life:lifetime>)? { $($field:ident: $type:ty),* $(,)? }
    )*) => {$(
        pub struct $name $(<$life>)? { $(pub $field: $type),* }
        $crate::schema::mirror!(
            $(#[doc = $doc])* #[crosses($($way),*)] struct $name $(<$life>)? { $($field: $type),* }
        );
    )*};
}

/// Lets enums cross, as a `request` or a `reply`. Java gets a sealed interface with a record for each
/// variant. A tuple variant's field is `name: Type = 0`.
macro_rules! choice {
    ($(
        $(#[doc = $doc:literal])*
        #[crosses($way:ident)]
        enum $name:ident $(<$life:lifetime>)? {$(
            $(#[doc = $variant_doc:literal])*
            $variant:ident { $($field:ident: $type:ty $(= $index:tt)?),* $(,)? }
        ),* $(,)?}
    )*) => {$(
        impl $(<$life>)? $crate::schema::Wire for $name $(<$life>)? {
            fn describe() -> $crate::schema::Type {
                use $crate::schema::described;
                // A variant that is not declared fails to compile here.
                let _ = |value: Self| match value { $(Self::$variant { .. } => ()),* };
                let variants = vec![$(described!($variant, [$($variant_doc)*], $($field: $type),*)),*];
                $crate::schema::Type::Choice(described!($name, [$($doc)*],), variants)
            }
        }
        $crate::schema::codec!(
            $way enum $name $(<$life>)? { $($variant { $($field: $type $(= $index)?),* }),* }
        );
    )*};
}

macro_rules! codec {
    ([] $($rest:tt)*) => {};
    ([request $($way:ident)?] $name:ident { $($field:ident: $type:ty),* }) => {
        impl $crate::schema::Decode<'_> for $name {
            fn decode(
                input: &mut zarith_core::bytes::Reader,
                _: &'static str,
            ) -> std::result::Result<Self, zarith_core::bytes::DecodeError> {
                Ok(Self { $($field: $crate::schema::Decode::decode(input, stringify!($field))?),* })
            }
        }
        $crate::schema::codec!([$($way)?] $name { $($field: $type),* });
    };
    ([reply] $name:ident $(<$life:lifetime>)? { $($field:ident: $type:ty),* }) => {
        impl $(<$life>)? $crate::schema::Encode for $name $(<$life>)? {
            fn encode(&self, out: &mut Vec<u8>) {
                $(<$type as $crate::schema::Encode>::encode(&self.$field, out);)*
            }
        }
    };
    (request enum $name:ident {
        $($variant:ident { $($field:ident: $type:ty $(= $index:tt)?),* }),*
    }) => {
        impl $crate::schema::Decode<'_> for $name {
            fn decode(
                input: &mut zarith_core::bytes::Reader,
                name: &'static str,
            ) -> std::result::Result<Self, zarith_core::bytes::DecodeError> {
                #[derive(Clone, Copy)]
                enum Tag { $($variant),* }
                Ok(match input.choice(&[$(Tag::$variant),*], name)? {$(
                    Tag::$variant => {
                        $(let $field = $crate::schema::Decode::decode(input, stringify!($field))?;)*
                        Self::$variant { $($($index:)? $field),* }
                    }
                )*})
            }
        }
    };
    (reply enum $name:ident $(<$life:lifetime>)? {
        $($variant:ident { $($field:ident: $type:ty $(= $index:tt)?),* }),*
    }) => {
        impl $(<$life>)? $crate::schema::Encode for $name $(<$life>)? {
            fn encode(&self, out: &mut Vec<u8>) {
                enum Tag { $($variant),* }
                match self {$(
                    Self::$variant { $($($index:)? $field,)* .. } => {
                        out.push(Tag::$variant as u8);
                        $(<$type as $crate::schema::Encode>::encode($field, out);)*
                    }
                )*}
            }
        }
    };
}

macro_rules! described {
    ($name:ident, [$($doc:literal)*], $($field:ident: $type:ty),*) => {
        $crate::schema::Record {
            name: stringify!($name),
            module: module_path!(),
            doc: &[$($doc),*],
            fields: vec![$((stringify!($field), <$type as $crate::schema::Wire>::describe())),*],
        }
    };
}

macro_rules! or_unit {
    () => {
        ()
    };
    ($type:ty) => {
        $type
    };
}

pub(crate) use {choice, codec, described, mirror, operations, or_unit, record};
