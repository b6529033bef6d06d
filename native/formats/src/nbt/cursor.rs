//! Steps over NBT bytes, checking them and allocating nothing.

use fastnbt::Tag;

use crate::{FormatError, limits};

/// The bytes not yet read.
pub(super) struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn tag(&mut self) -> Result<Tag, FormatError> {
        let [id] = self.array()?;
        Tag::try_from(id).map_err(|()| FormatError::Corrupt(format!("{id} is not an NBT tag type")))
    }

    /// The length of a list or an array.
    pub fn length(&mut self) -> Result<usize, FormatError> {
        let length = i32::from_be_bytes(self.array()?);
        usize::try_from(length)
            .map_err(|_| FormatError::Corrupt(format!("an NBT length is negative ({length})")))
    }

    /// A string, still in Java's modified UTF-8.
    pub fn string(&mut self) -> Result<&'a [u8], FormatError> {
        let length = u16::from_be_bytes(self.array()?);
        self.take(length.into())
    }

    /// The type and key of a compound's next entry, or `None` at its end.
    pub fn entry(&mut self) -> Result<Option<(Tag, &'a [u8])>, FormatError> {
        match self.tag()? {
            Tag::End => Ok(None),
            tag => Ok(Some((tag, self.string()?))),
        }
    }

    /// All the bytes of one value that lies inside `depth` lists and compounds.
    pub fn payload(&mut self, tag: Tag, depth: usize) -> Result<&'a [u8], FormatError> {
        let start = self.0;
        self.skip(tag, 1, depth)?;
        Ok(&start[..start.len() - self.0.len()])
    }

    fn skip(&mut self, tag: Tag, count: usize, depth: usize) -> Result<(), FormatError> {
        let width = match tag {
            Tag::End if count > 0 => {
                return Err(FormatError::Corrupt("an NBT list has items but no type".into()));
            }
            Tag::Byte => 1,
            Tag::Short => 2,
            Tag::Int | Tag::Float => 4,
            Tag::Long | Tag::Double => 8,
            _ => return (0..count).try_for_each(|_| self.skip_sized(tag, depth)),
        };
        self.take(count.saturating_mul(width)).map(drop)
    }

    /// Skips a value whose own bytes say how long it is.
    fn skip_sized(&mut self, tag: Tag, depth: usize) -> Result<(), FormatError> {
        if matches!(tag, Tag::List | Tag::Compound) {
            limits::check("levels of nested NBT", depth + 1, limits::NBT_DEPTH)?;
        }
        let item = match tag {
            Tag::String => return self.string().map(drop),
            Tag::Compound => {
                while let Some((tag, _)) = self.entry()? {
                    self.skip(tag, 1, depth + 1)?;
                }
                return Ok(());
            }
            Tag::ByteArray => Tag::Byte,
            Tag::IntArray => Tag::Int,
            Tag::LongArray => Tag::Long,
            _ => self.tag()?,
        };
        let count = self.length()?;
        self.skip(item, count, depth + 1)
    }

    fn take(&mut self, count: usize) -> Result<&'a [u8], FormatError> {
        self.0.split_off(..count).ok_or(CUT)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], FormatError> {
        self.take(N)?.try_into().map_err(|_| CUT)
    }
}

const CUT: FormatError = FormatError::Cut("NBT data");
