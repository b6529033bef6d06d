//! Memory that the caller lends for the length of one call.

use crate::failure::{Failure, Result};

/// Lent memory. It is only a slice while in use, and after it is known not to overlap another.
pub struct Buffer {
    name: &'static str,
    start: *mut u8,
    length: usize,
}

impl Buffer {
    pub fn empty(name: &'static str) -> Self {
        Self { name, start: std::ptr::dangling_mut(), length: 0 }
    }

    /// # Safety
    /// Unless `start` is null, `length` bytes from it must stay valid, and untouched by other
    /// threads, while the buffer lives. They must be writable if [`Self::bytes_mut`] is called.
    pub unsafe fn new(name: &'static str, start: *mut u8, length: usize) -> Result<Self> {
        match length {
            0 => Ok(Self::empty(name)),
            _ if start.is_null() => Err(Failure::bad_call(format!("the {name} buffer is null"))),
            _ if isize::try_from(length).is_err() => {
                Err(Failure::bad_call(format!("the {name} buffer cannot hold {length} bytes")))
            }
            _ => Ok(Self { name, start, length }),
        }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    /// Keeps the first `length` bytes.
    pub fn shorten(self, length: i64) -> Result<Self> {
        let Self { name, length: held, .. } = self;
        match usize::try_from(length) {
            Ok(length) if length <= held => Ok(Self { length, ..self }),
            _ => Err(Failure::bad_call(format!(
                "the {name} buffer holds {held} bytes, not {length}"
            ))),
        }
    }

    pub fn check_apart(&self, other: &Self) -> Result {
        let end = |buffer: &Self| buffer.start.addr().saturating_add(buffer.length);
        if self.start.addr().max(other.start.addr()) < end(self).min(end(other)) {
            let message = format!("the {} and {} buffers overlap", self.name, other.name);
            return Err(Failure::bad_call(message));
        }
        Ok(())
    }

    /// # Safety
    /// No mutable slice of an overlapping buffer may be alive.
    pub unsafe fn bytes(&self) -> &[u8] {
        // SAFETY: `new` demands valid memory, and the caller rules out aliasing.
        unsafe { std::slice::from_raw_parts(self.start, self.length) }
    }

    /// # Safety
    /// No slice of an overlapping buffer may be alive.
    pub unsafe fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: `new` demands valid, writable memory, and the caller rules out aliasing.
        unsafe { std::slice::from_raw_parts_mut(self.start, self.length) }
    }
}
