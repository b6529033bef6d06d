//! An operation, and what it can act on.

use zarith_core::client::Client;
use zarith_server::Server;

use super::{Record, Type};
use crate::failure::{Failure, Result};
use crate::handles::Object;

/// One function that callers can run.
pub struct Operation {
    /// Its name, and its arguments as the fields.
    pub request: Record,
    pub reply: Type,
    pub subject: Subject,
    /// Whether Java throws a panic at its caller, or else answers with a reply of zeros.
    pub throws_panic: bool,
    pub run: fn(Call, &[u8], &mut Vec<u8>) -> Result,
}

/// What a call brings besides its request.
pub struct Call<'a> {
    pub handle: u64,
    /// The handle's object, unless the subject is the library.
    pub object: Option<&'a mut Object>,
    pub vertices: &'a mut [u8],
}

/// What an operation's first parameter is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The handle as a number, which may be zero.
    Library,
    /// A server. Only one that may have changed must recover from a panic.
    Server {
        changes: bool,
    },
    Client,
    /// A client, and a vertex buffer.
    Canvas,
}

/// A client, and the vertex buffer that the caller has lent.
pub struct Canvas<'a>(pub &'a mut Client, pub &'a mut [u8]);

/// The first parameter of an operation.
pub trait Target<'a>: Sized {
    const SUBJECT: Subject;

    fn of(call: Call<'a>) -> Result<Self>;
}

impl Operation {
    /// It follows from the name and the layout, so a caller of another layout finds nothing.
    pub fn number(&self) -> u32 {
        let Record { module, name, .. } = self.request;
        crc32fast::hash(format!("{module}::{name}{} {}", self.request, self.reply).as_bytes())
    }
}

/// Makes a target of each `Type: subject => |call| expression`.
macro_rules! targets {
    ($($type:ty: $subject:expr => |$call:ident| $target:expr,)*) => {$(
        impl<'a> Target<'a> for $type {
            const SUBJECT: Subject = $subject;

            fn of($call: Call<'a>) -> Result<Self> {
                Ok($target)
            }
        }
    )*};
}

targets! {
    u64: Subject::Library => |call| call.handle,
    &'a Server: Subject::Server { changes: false } => |call| server(call.object)?,
    &'a mut Server: Subject::Server { changes: true } => |call| server(call.object)?,
    &'a mut Client: Subject::Client => |call| client(call.object)?,
    Canvas<'a>: Subject::Canvas => |call| Canvas(client(call.object)?, call.vertices),
}

fn server(object: Option<&mut Object>) -> Result<&mut Server> {
    match object {
        Some(Object::Server(server)) => Ok(server),
        _ => Err(Failure::bad_call("the operation needs a server, and the handle is a client's")),
    }
}

fn client(object: Option<&mut Object>) -> Result<&mut Client> {
    match object {
        Some(Object::Client(client)) => Ok(client),
        _ => Err(Failure::bad_call("the operation needs a client, and the handle is a server's")),
    }
}
