//! Operations on the library itself.

use peak_alloc::PeakAlloc;
use zarith_core::fault;
use zarith_core::wire::Greeting;

use crate::handles::{self, Object};
use crate::logger;
use crate::schema::{LastReply, Raw, operations};

/// Counts the library's memory, for tests of leaks. A release build keeps the system's allocator.
#[cfg_attr(debug_assertions, global_allocator)]
static ALLOCATOR: PeakAlloc = PeakAlloc;

operations!(
    mod throws_on_panic {
        /// Gives a handle, for this thread only.
        fn new_server(_: u64) -> u64 {
            handles::insert(Object::Server(Box::default()))
        }

        /// Gives a handle, for this thread only.
        fn new_client(_: u64) -> u64 {
            handles::insert(Object::Client(Box::default()))
        }

        /// Drops the handle's object.
        fn close(handle: u64) {
            handles::borrow(handle)?.close();
        }

        /// The reply to the handle's last operation, again.
        fn take_reply(handle: u64) -> Raw<LastReply> {
            Raw(LastReply(handles::borrow(handle)?.entry().reply.clone()))
        }

        /// Names the library's version and protocol.
        fn version(_: u64) -> String {
            Greeting::ours().to_string()
        }

        /// Equals the constant of that name in code that was generated from this library.
        fn digest(_: u64) -> u32 {
            super::digest()
        }

        /// How many servers and clients are open in this process.
        fn count_handles(_: u64) -> usize {
            handles::count()
        }

        /// How many bytes the library has allocated. A release build does not count, and gives 0.
        fn count_bytes(_: u64) -> u64 {
            ALLOCATOR.current_usage() as u64
        }

        /// Logs a line, to show that logging works.
        fn log(_: u64, line: String) {
            log::info!("{line}");
        }

        /// Panics while holding the handle's object, to show that panics stay inside.
        fn panic(handle: u64) {
            let _loan = handles::borrow(handle)?;
            panic_on_purpose();
        }

        /// Makes the place of that name panic so many times, and gives how many panics the last trap
        /// had left. A release build has no such places.
        fn trap(_: u64, place: String, times: u32) -> u32 {
            logger::forget_panics();
            fault::arm(&place, times)
        }
    }
);

fn panic_on_purpose() {
    panic!("on purpose");
}
