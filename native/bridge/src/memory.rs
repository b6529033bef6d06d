//! Counts the library's memory, for tests of leaks. A release build keeps the system's allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering};

static BYTES: AtomicUsize = AtomicUsize::new(0);

#[cfg_attr(debug_assertions, global_allocator)]
#[allow(dead_code, reason = "a release build does not install it")]
static ALLOCATOR: Counting = Counting;

struct Counting;

/// How many bytes are allocated.
pub fn bytes() -> usize {
    BYTES.load(Ordering::Relaxed)
}

/// Notes that a block of `old` bytes now has `new`, unless `block` says that this has failed.
fn count(block: *mut u8, old: usize, new: usize) -> *mut u8 {
    if !block.is_null() {
        BYTES.fetch_add(new.wrapping_sub(old), Ordering::Relaxed);
    }
    block
}

// SAFETY: each method passes its arguments to the system's allocator, and returns its answer.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the contract is the caller's.
        count(unsafe { System.alloc(layout) }, 0, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the contract is the caller's.
        count(unsafe { System.alloc_zeroed(layout) }, 0, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the contract is the caller's.
        count(unsafe { System.realloc(block, layout, size) }, layout.size(), size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the contract is the caller's.
        unsafe { System.dealloc(count(block, layout.size(), 0), layout) };
    }
}
