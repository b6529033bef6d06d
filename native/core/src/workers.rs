//! Shares large batches of work among threads.

use std::sync::Mutex;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// The calling thread, and any helpers.
#[derive(Debug, Default)]
pub(crate) struct Workers {
    helpers: Option<ThreadPool>,
}

impl Workers {
    /// `threads` workers, the caller included. If the system refuses threads, the caller works alone.
    pub(crate) fn new(threads: usize) -> Self {
        let start = |helpers| {
            let pool = ThreadPoolBuilder::new().num_threads(helpers);
            let pool = pool.thread_name(|index| format!("zarith-mesh-{index}")).build();
            pool.inspect_err(|error| log::warn!("meshing on one thread only: {error}")).ok()
        };
        Self { helpers: threads.checked_sub(1).filter(|&helpers| helpers > 0).and_then(start) }
    }

    pub(crate) fn size(&self) -> usize {
        1 + self.helpers.as_ref().map_or(0, ThreadPool::current_num_threads)
    }

    /// Calls `work` for each item. A thread takes `chunk` items at a time, so fewer than that wake
    /// no helper. Each thread has its own entry of `scratch`. A helper's panic reaches the caller.
    pub(crate) fn for_each<S: Default + Send, T: Send>(
        &self,
        scratch: &mut Vec<S>,
        items: &mut [T],
        chunk: usize,
        work: impl Fn(&mut S, &mut T) + Sync,
    ) {
        scratch.resize_with(self.size(), S::default);
        let Some(helpers) = self.helpers.as_ref().filter(|_| items.len() > chunk) else {
            return items.iter_mut().for_each(|item| work(&mut scratch[0], item));
        };
        let chunks = Mutex::new(items.chunks_mut(chunk));
        let next = || chunks.lock().ok()?.next();
        let run = |scratch: &mut S| {
            std::iter::from_fn(next).flatten().for_each(|item| work(scratch, item));
        };
        let (own, others) = scratch.split_at_mut(1);
        helpers.in_place_scope(|scope| {
            for scratch in others {
                scope.spawn(|_| {
                    crate::fault::trap("mesh worker");
                    run(scratch);
                });
            }
            run(&mut own[0]);
        });
    }
}

/// The `items` at `slots`, which must ascend.
pub(crate) fn choose<'a, T>(
    items: &'a mut [T],
    slots: &[usize],
) -> impl Iterator<Item = (usize, &'a mut T)> {
    slots.iter().scan((items.iter_mut(), 0), |(rest, next), &slot| {
        Some((slot, rest.nth(slot - std::mem::replace(next, slot + 1))?))
    })
}
