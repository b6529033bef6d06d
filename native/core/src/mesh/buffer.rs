use std::marker::PhantomData;
use std::ops::Range;

use super::Vertex;

/// The host's vertex buffer, while several threads write different parts of it.
pub(super) struct SharedBuffer<'a> {
    start: *mut [Vertex; 4],
    len: usize,
    borrow: PhantomData<&'a mut [[Vertex; 4]]>,
}

// SAFETY: the only access is through `slice`, whose callers keep to parts of their own.
unsafe impl Sync for SharedBuffer<'_> {}

impl<'a> SharedBuffer<'a> {
    pub(super) fn new(quads: &'a mut [[Vertex; 4]]) -> Self {
        Self { start: quads.as_mut_ptr(), len: quads.len(), borrow: PhantomData }
    }

    /// # Safety
    /// No other slice that overlaps `quads` is in use while this one is.
    pub(super) unsafe fn slice(&self, quads: Range<usize>) -> &'a mut [[Vertex; 4]] {
        assert!(
            quads.start <= quads.end && quads.end <= self.len,
            "{quads:?} is outside the buffer"
        );
        // SAFETY: the range is within the borrowed buffer, and the caller has it alone.
        unsafe { std::slice::from_raw_parts_mut(self.start.add(quads.start), quads.len()) }
    }
}
