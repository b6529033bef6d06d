use std::sync::atomic::{AtomicU64, Ordering};

/// Tells the states of something apart. Each default is a number that has never been used, so a
/// thing that is made afresh is not taken for the one it replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Revision(pub(super) u64);

impl Default for Revision {
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
