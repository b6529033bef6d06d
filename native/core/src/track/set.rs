use smallvec::SmallVec;

/// A set of ids, ascending. The first few are held inline, where a tick reads them without
/// following a pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct IdSet<Id>(SmallVec<[Id; 6]>);

impl<Id: Copy + Ord> IdSet<Id> {
    /// Returns whether it was new.
    pub fn insert(&mut self, id: Id) -> bool {
        self.0.binary_search(&id).map_err(|at| self.0.insert(at, id)).is_err()
    }

    /// Returns whether it was there.
    pub fn remove(&mut self, id: Id) -> bool {
        self.0.binary_search(&id).map(|at| self.0.remove(at)).is_ok()
    }

    /// Whether it holds `id`.
    pub fn contains(&self, id: Id) -> bool {
        self.0.binary_search(&id).is_ok()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Starts loading the ids, which lie elsewhere once they have been many.
    pub fn prefetch(&self) {
        self.0.first().into_iter().for_each(crate::prefetch);
    }

    /// The ids, ascending.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Id> {
        self.0.iter().copied()
    }
}

impl<Id> Default for IdSet<Id> {
    fn default() -> Self {
        Self(SmallVec::new())
    }
}
