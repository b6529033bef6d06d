//! The operations. Each enum here becomes part of the C header, and has a twin in Java whose
//! constants come in the same order.

mod server;

use bytemuck::CheckedBitPattern;
use bytemuck::checked::try_cast;
use server::ServerOp;
use zarith_server::Server;

use crate::failure::{Failure, Result};
use crate::request::Request;

/// Operations on the library itself.
#[derive(Clone, Copy, Debug, CheckedBitPattern)]
#[repr(u32)]
#[allow(dead_code, reason = "made from numbers, which the compiler does not see")]
pub enum BridgeOp {
    /// -> u64 handle, for this thread only
    NewServer = 1,
    /// Drops the handle's object.
    Close,
    /// -> the reply to the handle's last operation, again
    TakeReply,
    /// -> u64 open handles
    CountHandles,
    /// text. Logs it, to show that logging works.
    Log,
    /// text. Panics with it while holding the handle's object, to show that panics stay inside.
    Panic,
}

/// What a handle stands for.
pub enum Object {
    Server(Box<Server>),
}

/// An operation on an object.
#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Server(ServerOp),
}

impl Object {
    pub fn server() -> Self {
        Self::Server(Box::default())
    }
}

impl Operation {
    pub fn from_number(number: u32) -> Result<Self> {
        try_cast(number)
            .map(Self::Server)
            .map_err(|_| Failure::bad_call(format!("there is no operation {number}")))
    }

    pub fn run(
        self,
        object: &mut Object,
        request: Request,
        out: &mut Vec<u8>,
        _vertices: &mut [u8],
    ) -> Result {
        match (self, object) {
            (Self::Server(op), Object::Server(server)) => server::run(op, server, request, out),
        }
    }
}
