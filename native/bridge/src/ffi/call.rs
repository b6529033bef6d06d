//! The one call behind the JNI and C exports.

use std::panic::{self, AssertUnwindSafe};

use zarith_core::fault;

use super::buffer::Buffer;
use crate::failure::{Failure, Result, Status};
use crate::handles::{self, Entry, Object};
use crate::ops;
use crate::schema::{Call, Subject};

/// The least that a reply buffer holds.
pub const MIN_REPLY_BYTES: usize = 256;
/// An object keeps no more than this for its replies between calls.
const KEPT_REPLY_BYTES: usize = 1 << 20;

/// The memory of one call. Only `reply` and `vertices` are written.
pub struct Buffers {
    pub request: Buffer,
    pub reply: Buffer,
    pub vertices: Buffer,
}

/// Runs an operation and returns the length of its reply. A reply that is longer than the buffer
/// is not written, but waits for the operation `take_reply`.
pub fn call(op: u32, handle: u64, buffers: Buffers) -> Result<usize> {
    catch(|| run(op, handle, buffers))
}

fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|payload| Err(Failure::panicked(&*payload)))
}

fn run(op: u32, handle: u64, buffers: Buffers) -> Result<usize> {
    let Buffers { request, mut reply, mut vertices } = buffers;
    if reply.len() < MIN_REPLY_BYTES {
        let held = reply.len();
        let message = format!("the reply buffer holds {held} bytes, and needs {MIN_REPLY_BYTES}");
        return Err(Failure::bad_call(message));
    }
    request.check_apart(&reply)?;
    request.check_apart(&vertices)?;
    reply.check_apart(&vertices)?;
    // SAFETY: the three do not overlap, as has just been checked.
    let (request, reply, vertices) =
        unsafe { (request.bytes(), reply.bytes_mut(), vertices.bytes_mut()) };

    let operation = ops::find(op)?;
    if operation.subject == Subject::Library {
        let mut answer = Vec::new();
        (operation.run)(Call { handle, object: None, vertices }, request, &mut answer)?;
        return Ok(deliver(&answer, reply));
    }
    let mut loan = handles::borrow(handle)?;
    let Entry { object, reply: answer } = loan.entry();
    answer.clear();
    answer.shrink_to(KEPT_REPLY_BYTES);
    catch(|| {
        fault::trap(format_args!("operation {op}"));
        (operation.run)(Call { handle, object: Some(object), vertices }, request, answer)
    })
    .inspect_err(|failure| {
        answer.clear();
        if let (Status::Panic, Object::Server(server)) = (failure.status, object)
            && operation.subject == (Subject::Server { changes: true })
        {
            server.recover();
        }
    })?;
    Ok(deliver(answer, reply))
}

fn deliver(answer: &[u8], reply: &mut [u8]) -> usize {
    if let Some(room) = reply.get_mut(..answer.len()) {
        room.copy_from_slice(answer);
    }
    answer.len()
}
