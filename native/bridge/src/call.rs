//! The one call behind the JNI and C exports.

use std::panic::{self, AssertUnwindSafe};

use bytemuck::checked::try_cast;
use zarith_core::fault;

use crate::buffer::Buffer;
use crate::failure::{Failure, Result, Status};
use crate::handles::{self, Entry};
use crate::ops::{BridgeOp, Object, Operation};
use crate::reply::Reply;
use crate::request::Request;
use crate::{logger, memory};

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
/// is not written, but waits for [`BridgeOp::TakeReply`].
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
        unsafe { (Request(request.bytes()), reply.bytes_mut(), vertices.bytes_mut()) };

    if let Ok(op) = try_cast(op) {
        return run_on_table(op, handle, request, reply);
    }
    let operation = Operation::from_number(op)?;
    let mut loan = handles::borrow(handle)?;
    let Entry { object, reply: answer } = loan.entry();
    answer.clear();
    answer.shrink_to(KEPT_REPLY_BYTES);
    catch(|| {
        fault::trap(format_args!("operation {op}"));
        operation.run(object, request, answer, vertices)
    })
    .inspect_err(|failure| {
        answer.clear();
        if let (Status::Panic, Object::Server(server)) = (failure.status, object)
            && !operation.only_reads()
        {
            server.recover();
        }
    })?;
    Ok(deliver(answer, reply))
}

fn run_on_table(op: BridgeOp, handle: u64, request: Request, reply: &mut [u8]) -> Result<usize> {
    let mut answer = Vec::new();
    if !matches!(op, BridgeOp::Log | BridgeOp::Panic | BridgeOp::Trap) {
        request.read::<()>()?;
    }
    match op {
        BridgeOp::NewServer => handles::insert(Object::server()).write(&mut answer),
        BridgeOp::NewClient => handles::insert(Object::client()).write(&mut answer),
        BridgeOp::Close => handles::borrow(handle)?.close(),
        BridgeOp::TakeReply => return Ok(deliver(&handles::borrow(handle)?.entry().reply, reply)),
        BridgeOp::CountHandles => (handles::count() as u64).write(&mut answer),
        BridgeOp::Log => log::info!("{}", request.read::<&str>()?),
        BridgeOp::Panic => {
            let _loan = handles::borrow(handle)?;
            panic!("{}", request.read::<&str>()?);
        }
        BridgeOp::Trap => {
            let (site, times) = request.read()?;
            logger::forget_panics();
            fault::arm(site, times).write(&mut answer);
        }
        BridgeOp::CountBytes => (memory::bytes() as u64).write(&mut answer),
    }
    Ok(deliver(&answer, reply))
}

fn deliver(answer: &[u8], reply: &mut [u8]) -> usize {
    if let Some(room) = reply.get_mut(..answer.len()) {
        room.copy_from_slice(answer);
    }
    answer.len()
}
