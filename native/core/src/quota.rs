use rustc_hash::FxHashMap;

use crate::GroupId;

/// Shares `LIMIT` of something among groups: first come, first served.
#[derive(Debug, Default)]
pub(crate) struct Quota<const LIMIT: usize> {
    shares: FxHashMap<GroupId, usize>,
    total: usize,
}

impl<const LIMIT: usize> Quota<LIMIT> {
    pub(crate) fn share(&self, group: GroupId) -> usize {
        self.shares.get(&group).copied().unwrap_or(0)
    }

    /// The most that a group could have, its present share included.
    pub(crate) fn spare(&self, group: GroupId) -> usize {
        LIMIT - self.total + self.share(group)
    }

    /// Sets a group's share, and returns whether there was room for that.
    pub(crate) fn claim(&mut self, group: GroupId, share: usize) -> bool {
        let fits = share <= self.spare(group);
        if fits {
            self.total = self.total - self.shares.insert(group, share).unwrap_or(0) + share;
        }
        fits
    }

    pub(crate) fn release(&mut self, group: GroupId) {
        self.total -= self.shares.remove(&group).unwrap_or(0);
    }
}
