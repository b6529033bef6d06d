//! Keeps a bug from ending the host, and lets tests provoke one.
//! `docs/dev/architecture.md` gives the rules.

use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};

const TRAP_AT: &str = "trap at ";

static TRAP: Mutex<String> = Mutex::new(String::new());
static PANICS_LEFT: AtomicU32 = AtomicU32::new(0);

/// Runs `work`, and gives `None` if it panics. The caller must then replace all that it changed.
///
/// A development build contains only a [`trap`], so that a real bug fails the test that meets it.
pub fn contain<T>(work: impl FnOnce() -> T) -> Option<T> {
    let is_trap = |cause: &String| cause.starts_with(TRAP_AT);
    match panic::catch_unwind(AssertUnwindSafe(work)) {
        Err(cause) if cfg!(debug_assertions) && !cause.downcast_ref().is_some_and(is_trap) => {
            panic::resume_unwind(cause)
        }
        outcome => outcome.ok(),
    }
}

/// Makes the next `times` calls of [`trap`] with this `site` panic, on any thread, and those with
/// any other site no longer. Returns how many panics the last call had left.
pub fn arm(site: &str, times: u32) -> u32 {
    site.clone_into(&mut TRAP.lock().unwrap_or_else(PoisonError::into_inner));
    PANICS_LEFT.swap(times, Ordering::Relaxed)
}

/// Marks a place where tests provoke a panic. In a release build it is nothing.
#[inline]
#[track_caller]
pub fn trap(site: impl Display) {
    if cfg!(debug_assertions) && PANICS_LEFT.load(Ordering::Relaxed) > 0 {
        let site = site.to_string();
        let is_armed = *TRAP.lock().unwrap_or_else(PoisonError::into_inner) == site;
        let take =
            || PANICS_LEFT.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |n| n.checked_sub(1));
        assert!(!is_armed || take().is_err(), "{TRAP_AT}{site}");
    }
}
