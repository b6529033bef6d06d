//! Disjoint sets.

/// Sets of the numbers below some count, which can be joined.
#[derive(Debug)]
pub(crate) struct Sets(Vec<usize>);

impl Sets {
    pub(crate) fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The number that stands for the set of `member`.
    pub(crate) fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// The number that stood for the set of `keeper` stands for both.
    pub(crate) fn join(&mut self, keeper: usize, other: usize) {
        let (keeper, other) = (self.find(keeper), self.find(other));
        self.0[other] = keeper;
    }
}
