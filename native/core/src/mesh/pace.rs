//! Keeps a fill to its budget.

use glam::DVec3;

use crate::Pose;
use crate::client::Budget;
use crate::grid::Grid;

/// What one thread does between two looks at the time: under a millisecond's work.
const BRICKS_PER_BATCH: usize = 48;
/// Bricks that a thread takes at a time.
pub(super) const BRICKS_PER_CHUNK: usize = 12;

/// Each stage of a fill does one batch whatever the time, so an edit always shows at once.
pub(super) struct Pace<'a, 'b> {
    budget: Option<&'a mut Budget<'b>>,
    /// In the grid's frame.
    eye: DVec3,
    pub(super) batch: usize,
}

impl<'a, 'b> Pace<'a, 'b> {
    pub(super) fn new(budget: Option<&'a mut Budget<'b>>, pose: &Pose, threads: usize) -> Self {
        let eye = budget.as_ref().map_or(DVec3::ZERO, |budget| pose.to_local(budget.eye));
        // With no budget, batches only bound the scratch memory.
        let batch = BRICKS_PER_BATCH * threads * if budget.is_some() { 1 } else { 16 };
        Self { budget, eye, batch }
    }

    pub(super) fn is_limited(&self) -> bool {
        self.budget.is_some()
    }

    pub(super) fn has_time(&mut self) -> bool {
        self.budget.as_mut().is_none_or(|budget| (budget.has_time)())
    }

    /// Sorts `slots` by distance from the eye, where not all may get their turn.
    pub(super) fn put_nearest_first(&self, slots: &mut [usize], grid: &Grid) {
        if self.is_limited() && slots.len() > self.batch {
            let distance = |slot: usize| {
                self.eye.distance_squared(grid.bricks()[slot].corner().as_dvec3() + 4.0)
            };
            slots.sort_by_cached_key(|&slot| distance(slot) as u64);
        }
    }

    /// Calls `work` with one batch of `items` after another while there is time. Returns how many
    /// items that was.
    pub(super) fn in_batches<T>(
        &mut self,
        items: &mut [T],
        mut work: impl FnMut(&mut [T]),
    ) -> usize {
        let mut done = 0;
        for batch in items.chunks_mut(self.batch) {
            if done > 0 && !self.has_time() {
                break;
            }
            work(batch);
            done += batch.len();
        }
        done
    }
}
