//! The operations. Each enum here becomes part of the C header, and has a twin in Java whose
//! constants come in the same order.

mod build;
mod client;
mod fire;
mod physics;
mod server;

use build::BuildOp;
use bytemuck::CheckedBitPattern;
use bytemuck::checked::try_cast;
use client::ClientOp;
use fire::FireOp;
use physics::PhysicsOp;
use server::ServerOp;
use zarith_core::client::Client;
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
    /// -> u64 handle, for this thread only
    NewClient,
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
    Client(Box<Client>),
}

/// An operation on an object.
#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Server(ServerOp),
    Build(BuildOp),
    Physics(PhysicsOp),
    Fire(FireOp),
    Client(ClientOp),
}

impl Object {
    pub fn server() -> Self {
        Self::Server(Box::default())
    }

    pub fn client() -> Self {
        Self::Client(Box::default())
    }
}

impl Operation {
    pub fn from_number(number: u32) -> Result<Self> {
        try_cast(number)
            .map(Self::Server)
            .or_else(|_| try_cast(number).map(Self::Build))
            .or_else(|_| try_cast(number).map(Self::Physics))
            .or_else(|_| try_cast(number).map(Self::Fire))
            .or_else(|_| try_cast(number).map(Self::Client))
            .map_err(|_| Failure::bad_call(format!("there is no operation {number}")))
    }

    pub fn run(
        self,
        object: &mut Object,
        request: Request,
        out: &mut Vec<u8>,
        vertices: &mut [u8],
    ) -> Result {
        match (self, object) {
            (Self::Server(op), Object::Server(server)) => server::run(op, server, request, out),
            (Self::Build(op), Object::Server(server)) => build::run(op, server, request, out),
            (Self::Physics(op), Object::Server(server)) => physics::run(op, server, request, out),
            (Self::Fire(op), Object::Server(server)) => fire::run(op, server, request, out),
            (Self::Client(op), Object::Client(client)) => {
                client::run(op, client, request, out, vertices)
            }
            (Self::Server(_) | Self::Build(_) | Self::Physics(_) | Self::Fire(_), _) => Err(Failure::bad_call(format!(
                "{self:?} needs a server, and the handle is a client's"
            ))),
            (Self::Client(op), _) => Err(Failure::bad_call(format!(
                "{op:?} needs a client, and the handle is a server's"
            ))),
        }
    }
}
