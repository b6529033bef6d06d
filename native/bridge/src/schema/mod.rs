//! What crosses the bridge. One declaration gives a type's codec and its description, from which
//! `generate` writes the Java side and the C header.

mod codec;
mod declare;
mod operation;
mod values;

use std::fmt;

pub use codec::{Decode, Encode, Raw};
pub(crate) use declare::{choice, codec, described, mirror, operations, or_unit, record};
pub use operation::{Call, Canvas, Operation, Subject, Target};
pub use values::{BlockList, LastReply};

/// A type that requests or replies can hold.
pub trait Wire {
    fn describe() -> Type;
}

/// How a value lies in bytes, and what Java makes of it.
#[derive(Clone)]
#[cfg_attr(not(test), expect(dead_code, reason = "only the generator reads Java's side"))]
pub enum Type {
    /// Java has a class or a primitive for it already. `write` calls the value `$`.
    Plain {
        layout: &'static str,
        java: &'static str,
        read: &'static str,
        write: &'static str,
    },
    List(Box<Type>),
    Optional(Box<Type>),
    /// A value, or else what the host must supply first.
    Answer(Box<Type>, Box<Type>),
    /// Java gets or gives the bytes.
    Raw(Box<Type>),
    /// A list of pairs is a `Map` in Java. Any other tuple must be inside a `Raw`.
    Tuple(Vec<Type>),
    Record(Record),
    /// A tag byte, then one of the records.
    Choice(Record, Vec<Record>),
}

/// Named values in a row.
#[derive(Clone)]
#[cfg_attr(not(test), expect(dead_code, reason = "only the generator reads Java's side"))]
pub struct Record {
    pub name: &'static str,
    /// The Rust module that declares it.
    pub module: &'static str,
    pub doc: &'static [&'static str],
    pub fields: Vec<(&'static str, Type)>,
}

/// The whole layout, as the C header gives it.
impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain { layout, .. } => write!(out, "{layout}"),
            Self::List(item) => write!(out, "[{item}]"),
            Self::Optional(value) => write!(out, "optional {value}"),
            Self::Answer(value, need) => write!(out, "one of (0 {value}, 1 {need})"),
            Self::Raw(value) => write!(out, "{value}"),
            Self::Tuple(parts) => write!(out, "({})", join(parts)),
            Self::Record(record) => write!(out, "{record}"),
            Self::Choice(_, variants) => {
                let tagged = variants.iter().enumerate();
                let tagged = tagged.map(|(tag, it)| format!("{tag} {} {it}", it.name));
                write!(out, "one of ({})", join(tagged))
            }
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({})", join(self.fields.iter().map(|(name, it)| format!("{name}: {it}"))))
    }
}

/// The items, with commas between them.
pub fn join(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}
