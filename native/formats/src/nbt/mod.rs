//! NBT, read in place.
//!
//! `fastnbt`'s decoder recurses without a bound and builds a tree many times the file's size. These
//! views borrow the bytes instead, which also lets block entity data pass through untouched.

mod cursor;
mod writer;

use std::borrow::Cow;

use fastnbt::Tag;

use crate::error::excerpt;
use crate::{FormatError, limits};
use cursor::Cursor;
pub(crate) use writer::Writer;

/// A compound's entries in the order of the file. Everything inside it is well-formed.
pub(crate) struct Compound<'a>(pub Vec<Value<'a>>);

impl<'a> Compound<'a> {
    /// Checks a whole document. `depth` counts the levels it will be nested in.
    pub fn root(bytes: &'a [u8], depth: usize) -> Result<Self, FormatError> {
        let mut cursor = Cursor(bytes);
        match cursor.entry()? {
            Some((Tag::Compound, _)) => {}
            _ => return Err(FormatError::Corrupt("its NBT does not start with a compound".into())),
        }
        let root = Self::parse(&mut cursor, depth)?;
        // Damage can end the root early, and whatever follows would be lost without a word.
        if cursor.0.iter().any(|byte| *byte != 0 && !byte.is_ascii_whitespace()) {
            return Err(FormatError::Corrupt("there is more data after the end of its NBT".into()));
        }
        Ok(root)
    }

    /// Of two entries with one key the last counts, as in the game.
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        self.0.iter().rfind(|value| value.key == key.as_bytes()).copied()
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn require(&self, key: &str) -> Result<Value<'a>, FormatError> {
        self.get(key).ok_or_else(|| FormatError::Corrupt(format!("{key:?} is missing")))
    }

    pub fn optional_int(&self, key: &str) -> Result<Option<i32>, FormatError> {
        self.get(key).map(Value::int).transpose()
    }

    /// The items of a list that may be left out.
    pub fn optional_list(&self, key: &str) -> Result<List<'a>, FormatError> {
        let empty = List { key: &[], tag: Tag::End, remaining: 0, cursor: Cursor(&[]) };
        self.get(key).map_or(Ok(empty), Value::list)
    }

    /// The entries `x`, `y` and `z`.
    pub fn xyz(&self) -> Result<[i32; 3], FormatError> {
        Ok([self.require("x")?.int()?, self.require("y")?.int()?, self.require("z")?.int()?])
    }

    fn parse(cursor: &mut Cursor<'a>, depth: usize) -> Result<Self, FormatError> {
        let mut entries = Vec::new();
        while let Some((tag, key)) = cursor.entry()? {
            limits::check("keys in an NBT compound", entries.len() + 1, limits::COMPOUND_KEYS)?;
            entries.push(Value { key, tag, payload: cursor.payload(tag, depth + 1)? });
        }
        Ok(Self(entries))
    }
}

/// A well-formed value and its key. The items of a list carry the list's key.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub key: &'a [u8],
    tag: Tag,
    payload: &'a [u8],
}

impl<'a> Value<'a> {
    pub fn with_key(self, key: &'a str) -> Self {
        Self { key: key.as_bytes(), ..self }
    }

    pub fn key_text(self) -> Result<Cow<'a, str>, FormatError> {
        self.decode(self.key)
    }

    pub fn int(self) -> Result<i32, FormatError> {
        match (self.tag, self.payload) {
            (Tag::Byte, &[a]) => Ok(a.cast_signed().into()),
            (Tag::Short, &[a, b]) => Ok(i16::from_be_bytes([a, b]).into()),
            (Tag::Int, &[a, b, c, d]) => Ok(i32::from_be_bytes([a, b, c, d])),
            _ => Err(self.is_not("an integer")),
        }
    }

    pub fn long(self) -> Result<i64, FormatError> {
        match (self.tag, self.payload.try_into()) {
            (Tag::Long, Ok(bytes)) => Ok(i64::from_be_bytes(bytes)),
            _ => self.int().map(i64::from),
        }
    }

    /// A list of three finite doubles.
    pub fn point(self) -> Result<[f64; 3], FormatError> {
        let mut list = self.list()?;
        let mut next = || Some(f64::from_be_bytes(list.next()?.payload.try_into().ok()?));
        let parts = [next(), next(), next()].map(|part| part.filter(|part| part.is_finite()));
        match parts {
            [Some(x), Some(y), Some(z)] if list.tag == Tag::Double => Ok([x, y, z]),
            _ => Err(self.is_not("a position")),
        }
    }

    /// An integer, where a short has no sign.
    pub fn unsigned_short(self) -> Result<i32, FormatError> {
        Ok(if self.tag == Tag::Short { self.int()? & 0xffff } else { self.int()? })
    }

    pub fn text(self) -> Result<Cow<'a, str>, FormatError> {
        self.decode(self.open(Tag::String, "a string")?.string()?)
    }

    pub fn compound(self) -> Result<Compound<'a>, FormatError> {
        Compound::parse(&mut self.open(Tag::Compound, "a compound")?, 0)
    }

    pub fn list(self) -> Result<List<'a>, FormatError> {
        let mut cursor = self.open(Tag::List, "a list")?;
        Ok(List { key: self.key, tag: cursor.tag()?, remaining: cursor.length()?, cursor })
    }

    pub fn bytes(self) -> Result<&'a [u8], FormatError> {
        let mut cursor = self.open(Tag::ByteArray, "a byte array")?;
        cursor.length()?;
        Ok(cursor.0)
    }

    /// The big-endian words of a long array.
    pub fn longs(self) -> Result<&'a [[u8; 8]], FormatError> {
        let mut cursor = self.open(Tag::LongArray, "a long array")?;
        cursor.length()?;
        Ok(cursor.0.as_chunks().0)
    }

    /// Three integers, as an array or a list: writers differ.
    pub fn triple(self) -> Result<[i32; 3], FormatError> {
        let mut cursor = Cursor(self.payload);
        let holds_ints =
            self.tag == Tag::IntArray || (self.tag == Tag::List && cursor.tag()? == Tag::Int);
        if !holds_ints || cursor.length()? != 3 {
            return Err(self.is_not("three integers"));
        }
        let (ints, _) = cursor.0.as_chunks();
        Ok([0, 1, 2].map(|axis| i32::from_be_bytes(ints[axis])))
    }

    fn open(self, tag: Tag, expected: &str) -> Result<Cursor<'a>, FormatError> {
        if self.tag == tag { Ok(Cursor(self.payload)) } else { Err(self.is_not(expected)) }
    }

    fn decode(self, bytes: &'a [u8]) -> Result<Cow<'a, str>, FormatError> {
        cesu8::from_java_cesu8(bytes).map_err(|_| self.is_not("valid text"))
    }

    fn is_not(self, expected: &str) -> FormatError {
        let key = excerpt(&String::from_utf8_lossy(self.key));
        FormatError::Corrupt(format!("{key:?} does not hold {expected}"))
    }
}

/// The items of a list.
pub(crate) struct List<'a> {
    key: &'a [u8],
    tag: Tag,
    remaining: usize,
    cursor: Cursor<'a>,
}

impl<'a> Iterator for List<'a> {
    type Item = Value<'a>;

    fn next(&mut self) -> Option<Value<'a>> {
        self.remaining = self.remaining.checked_sub(1)?;
        let payload = self.cursor.payload(self.tag, 0).expect("the root checked these bytes");
        Some(Value { key: self.key, tag: self.tag, payload })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for List<'_> {}
