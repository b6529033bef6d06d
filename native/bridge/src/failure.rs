//! Why a call failed.

use std::any::Any;

use zarith_core::bytes::DecodeError;

/// How a call ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Status {
    /// It worked.
    Ok,
    /// The server or client turned down a packet, a file or an edit.
    Refused,
    /// The other side of the connection speaks another protocol.
    VersionMismatch,
    /// The operation, the handle, the thread, a buffer or the request was wrong. Nothing ran.
    BadCall,
    /// A bug stopped the operation. No block has changed, and the object has recovered.
    Panic,
}

/// A status other than [`Status::Ok`], and a sentence for people.
#[derive(Debug)]
pub struct Failure {
    pub status: Status,
    pub message: String,
}

pub type Result<T = ()> = std::result::Result<T, Failure>;

impl Failure {
    pub fn new(status: Status, message: impl ToString) -> Self {
        Self { status, message: message.to_string() }
    }

    pub fn refused(message: impl ToString) -> Self {
        Self::new(Status::Refused, message)
    }

    pub fn bad_call(message: impl ToString) -> Self {
        Self::new(Status::BadCall, message)
    }

    pub fn panicked(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| payload.downcast_ref::<&str>().copied());
        let text = text.unwrap_or("no message");
        Self::new(Status::Panic, format!("the native library panicked: {text}"))
    }
}

impl From<DecodeError> for Failure {
    fn from(error: DecodeError) -> Self {
        Self::bad_call(format!("the request is unreadable: {error}"))
    }
}
