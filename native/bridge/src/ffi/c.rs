//! The C exports.

use std::sync::{PoisonError, RwLock};

use super::buffer::Buffer;
use super::call::{Buffers, call};
use crate::failure::{Result, Status};
use crate::logger;

/// Takes one log line of `length` bytes of UTF-8, with no terminator, on any thread. `level` is 1
/// for an error, 2 for a warning and 3 for information.
pub type LogCallback = Option<unsafe extern "C" fn(level: u32, line: *const u8, length: usize)>;

static CALLBACK: RwLock<LogCallback> = RwLock::new(None);

/// Runs the operation `op` on the object `handle`, and sets `*reply_length`.
///
/// If that exceeds `reply_capacity`, the operation has run but nothing was written: fetch the reply
/// with `ZARITH_LIBRARY_TAKE_REPLY`. On any status but `Ok`, the reply is a message in UTF-8, cut to fit.
///
/// # Safety
/// Each pointer must be null, or valid for its length until the call returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zarith_call(
    op: u32,
    handle: u64,
    request: *const u8,
    request_length: usize,
    reply: *mut u8,
    reply_capacity: usize,
    reply_length: *mut usize,
    vertices: *mut u8,
    vertex_bytes: usize,
) -> Status {
    // SAFETY: the caller vouches for the memory, and the request is never written.
    let lend = |name, start, length| unsafe { Buffer::new(name, start, length) };
    let attempt = || -> Result<usize> {
        let request = lend("request", request.cast_mut(), request_length)?;
        let reply = lend("reply", reply, reply_capacity)?;
        call(
            op,
            handle,
            Buffers { request, reply, vertices: lend("vertex", vertices, vertex_bytes)? },
        )
    };
    if reply_length.is_null() {
        return Status::BadCall;
    }
    let (status, length) = match attempt() {
        Ok(length) => (Status::Ok, length),
        Err(failure) => {
            let mut reply = lend("reply", reply, reply_capacity).unwrap_or(Buffer::empty("reply"));
            let length = failure.message.floor_char_boundary(reply.len());
            // SAFETY: the call is over, so no other slice is alive.
            let room = unsafe { &mut reply.bytes_mut()[..length] };
            room.copy_from_slice(&failure.message.as_bytes()[..length]);
            (failure.status, length)
        }
    };
    // SAFETY: it is not null, so the caller vouches for it.
    unsafe { reply_length.write(length) };
    status
}

/// Sends log lines and panic reports to `callback`, or drops them if it is null.
///
/// # Safety
/// `callback` must stay callable from any thread, and must not unwind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zarith_set_log(callback: LogCallback) {
    *CALLBACK.write().unwrap_or_else(PoisonError::into_inner) = callback;
    logger::forward_to(|level, line| {
        let callback = *CALLBACK.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(callback) = callback {
            // SAFETY: whoever set the callback vouches for it, and `line` outlives the call.
            unsafe { callback(level as u32, line.as_ptr(), line.len()) };
        }
    });
}
