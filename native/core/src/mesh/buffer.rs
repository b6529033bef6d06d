use std::marker::PhantomData;
use std::ops::Range;

use super::{PackedQuad, Vertex};

/// The host's memory for one group's quads.
pub(crate) enum Buffer<'a> {
    Vertices(&'a mut [[Vertex; 4]]),
    Packed(&'a mut [PackedQuad]),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Format {
    #[default]
    Vertices,
    Packed,
}

impl Buffer<'_> {
    /// How many quads it holds.
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Vertices(quads) => quads.len(),
            Self::Packed(quads) => quads.len(),
        }
    }

    pub(crate) fn quad_bytes(&self) -> usize {
        match self {
            Self::Vertices(_) => size_of::<[Vertex; 4]>(),
            Self::Packed(_) => size_of::<PackedQuad>(),
        }
    }

    pub(super) fn format(&self) -> Format {
        match self {
            Self::Vertices(_) => Format::Vertices,
            Self::Packed(_) => Format::Packed,
        }
    }
}

/// The same, while several threads write different parts of it.
pub(super) struct SharedBuffer<'a, T> {
    start: *mut T,
    len: usize,
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: the only access is through `slice`, whose callers keep to parts of their own.
unsafe impl<T: Send> Sync for SharedBuffer<'_, T> {}

impl<'a, T> SharedBuffer<'a, T> {
    pub(super) fn new(quads: &'a mut [T]) -> Self {
        Self { start: quads.as_mut_ptr(), len: quads.len(), borrow: PhantomData }
    }

    /// # Safety
    /// No other slice that overlaps `quads` is in use while this one is.
    pub(super) unsafe fn slice(&self, quads: Range<usize>) -> &'a mut [T] {
        assert!(
            quads.start <= quads.end && quads.end <= self.len,
            "{quads:?} is outside the buffer"
        );
        // SAFETY: the range is within the borrowed buffer, and the caller has it alone.
        unsafe { std::slice::from_raw_parts_mut(self.start.add(quads.start), quads.len()) }
    }
}
