use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::GroupId;

/// Hands out network ids, for a host that has none of its own. Its clones share the count, so
/// levels that run on different threads never give one id twice.
#[derive(Clone, Debug, Default)]
pub struct GroupIds(Arc<AtomicU32>);

impl GroupIds {
    /// Counts up from `first`.
    pub fn starting_at(first: u32) -> Self {
        Self(Arc::new(first.into()))
    }

    /// The next id, unless they have run out. `u32::MAX` is never given.
    pub fn allocate(&self) -> Option<GroupId> {
        let next = |id: u32| id.checked_add(1);
        self.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, next).ok().map(GroupId)
    }
}

/// A random (version 4) UUID.
pub fn new_uuid() -> u128 {
    uuid::Uuid::new_v4().as_u128()
}
