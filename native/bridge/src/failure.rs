//! Why a call failed.

use std::any::Any;

use zarith_core::bytes::DecodeError;
use zarith_core::client::FillError;
use zarith_core::grid::GridError;
use zarith_core::replica::ReplicaError;
use zarith_server::{PhysicsError, SaveError, ServerError};

/// How a call ended. All after `Panic` are refusals, which change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Status {
    /// It worked.
    Ok,
    /// The operation, the handle, the thread, a buffer or the request was wrong. Nothing ran.
    BadCall,
    /// A bug stopped the operation. No block has changed, and the object has recovered.
    Panic,
    /// The other side of the connection speaks another protocol.
    VersionMismatch,
    /// There is no such group or block.
    NotFound,
    /// It would pass one of the limits.
    OverLimit,
    /// A packet, a save or a file cannot be read.
    Unreadable,
    /// The group is not simulated, or cannot be.
    NotSimulated,
    /// An argument is out of its range, or does not fit the others.
    BadValue,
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

    pub fn bad_call(message: impl ToString) -> Self {
        Self::new(Status::BadCall, message)
    }

    pub fn bad_value(message: impl ToString) -> Self {
        Self::new(Status::BadValue, message)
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

impl From<ServerError> for Failure {
    fn from(error: ServerError) -> Self {
        use {PhysicsError as P, ServerError as E};
        let status = match error {
            E::Version(_) => Status::VersionMismatch,
            E::NoSuchGroup(_) | E::NoBlock(..) | E::NoBlockAt(..) => Status::NotFound,
            E::Physics(P::TooManyJoints(_)) => Status::OverLimit,
            E::ModValueTooLarge(_) | E::TooMuchModData(_) => Status::OverLimit,
            E::Grid(GridError::NoSuchCell(_)) | E::Physics(P::NoSuchJoint) => Status::NotFound,
            E::Grid(_) | E::TooMuchData(..) | E::TooManyPassengers(..) => Status::OverLimit,
            E::Decode(..) | E::BadFires(_) | E::Physics(P::BadSave(_)) => Status::Unreadable,
            E::Physics(P::NotSimulated(_) | P::TooWide(..)) => Status::NotSimulated,
            _ => Status::BadValue,
        };
        Self::new(status, error)
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        let is_too_large = matches!(error, SaveError::Grid(_));
        Self::new(if is_too_large { Status::OverLimit } else { Status::Unreadable }, error)
    }
}

impl From<ReplicaError> for Failure {
    fn from(error: ReplicaError) -> Self {
        let status = match error {
            ReplicaError::Version(_) => Status::VersionMismatch,
            ReplicaError::Backlog(_) | ReplicaError::NoRoom(..) => Status::OverLimit,
            _ => Status::Unreadable,
        };
        Self::new(status, error)
    }
}

impl From<FillError> for Failure {
    fn from(error: FillError) -> Self {
        let is_bug = matches!(error, FillError::Bug(_));
        Self::new(if is_bug { Status::Panic } else { Status::OverLimit }, error)
    }
}
